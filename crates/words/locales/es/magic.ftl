square-of-order = Cuadrado mágico de orden { $order }
step-back = Paso anterior
step-forward = Paso siguiente
play-steps = Reproducir
pause = Pausa
step-of = Paso { $step } de { $steps }

turn = Girar
mirror = Reflejar
row-name = Fila { $number }
column-name = Columna { $number }
main-diagonal = Diagonal { $arrow }{ "\uFE0E" }
broken-diagonal = Diagonal quebrada { $arrow }{ "\uFE0E" }{ "\u00A0" }{ $column }
opposite-sum = Con su opuesta

normal = Normal
is-magic = Mágico
associative = Asociativo
pandiagonal = Pandiagonal
normal-means = contiene del 1 al { $largest }, sin repetir
semi-magic = Semimágico
not-magic = No es mágico
ideal = Ideal
semi-magic-means = filas y columnas deben sumar { $sum }
magic-means = las dos diagonales deben sumar lo mismo
ideal-means = asociativo y pandiagonal, sin repeticiones
associative-means = las casillas opuestas deben sumar siempre lo mismo
pandiagonal-means = las diagonales quebradas también deben ser mágicas
yes = sí
no = no

lesson = Lección
play-tab = Jugar
build-tab = Construir
check-tab = Verificar
order = Orden
another-one = Otro
order-range = El orden debe ser un número entero entre 1 y 100.
why-not-two = Ningún cuadrado mágico de orden 2 tiene todos sus números distintos. El más pequeño es el Lo Shu, y el menor de los ideales es de orden 5.
why-not-three = En el orden 3, las cuatro líneas que pasan por cualquier casilla cubren todo el cuadrado, y eso haría iguales todas las casillas. El cuadrado ideal más pequeño es de orden 5.
why-not-four = Un cuadrado de orden 4 puede ser pandiagonal o asociativo, pero si fuera las dos cosas tendría dos casillas iguales. El cuadrado ideal más pequeño es de orden 5.
show-order-five = Ver el orden 5
non-traditional = No tradicional: en el orden 4k + 2, los números de 1 a n² no pueden formar un cuadrado ideal, porque la suma de una cuarta parte de las casillas no sería entera. Este usa otros números.

zoom-in = Acercar
zoom-out = Alejar
slide = Desplazar en ciclo
slide-left = Desplazar a la izquierda
slide-right = Desplazar a la derecha
slide-up = Desplazar hacia arriba
slide-down = Desplazar hacia abajo
diagonals-make = Diagonales: { $falling } y { $rising }
show-path = Unir los números en orden
show-colours = Colorear por valor
for-spreadsheet = Texto para una hoja de cálculo
link-to-square = Enlace a este cuadrado
save-csv = Guardar CSV

famous = Cuadrados famosos
famous-lo-shu = Lo Shu
famous-durer = Durero
famous-khajuraho = Khajuraho
famous-parker = Parker
famous-franklin = Franklin
type-square = Escribe o pega un cuadrado, una fila por línea
not-square = Esta tabla es de { $rows }×{ $columns }. Debe ser cuadrada, de 100×100 como máximo.
faults = Qué falla
repeated = repetido
repeated-numbers = Repetidos
missing-numbers = Faltan

plain-rules = Cada fila, columna y diagonal suma { $sum }. Usa del 1 al { $largest }, sin repetir.
ideal-rules = Las diagonales siguen por el borde contrario, y las casillas opuestas respecto al centro suman { $pair }.
margins-show = Los márgenes indican cuánto le falta a cada línea.
still-lacks = Lo que falta
unused-numbers = Números sin usar
fill-opposites = Autocompletar las casillas opuestas
fill-in-novice-needs = El último hueco de una línea
fill-in-medium-needs = También diagonales quebradas
fill-in-hard-needs = Cruces de líneas con dos huecos
not-a-fill-in = Debe ser un cuadrado de orden 3, 4, 5, 7, 8 o 9, con 0 en los huecos, que se complete con pasos obligados.
wrong-number = Este { $number } está mal. Bórralo.
number-too-large = { $number } es demasiado: los números llegan hasta { $most }. Solo se ha escrito la última cifra.
by-centre = El centro es su propio opuesto, así que vale la mitad de { $pair }: { $number }.
by-opposite = Las casillas opuestas suman { $pair }, así que aquí va { $pair } − { $other } = { $number }.
by-last-blank = { $line }: es su último hueco, así que aquí va { $sum } − { $filled } = { $number }.
by-crossing = A sus líneas con dos huecos les falta: { $lacks }. Solo el { $number } le deja a cada una un número sin usar.
too-much-by =
    { $excess ->
        [one] sobra { $excess }
       *[other] sobran { $excess }
    }
short-by =
    { $lack ->
        [one] falta { $lack }
       *[other] faltan { $lack }
    }
no-room = suma ya alcanzada
lacks =
    { $blanks ->
        [one] necesita { $sum } en { $blanks } casilla
       *[other] necesita { $sum } en { $blanks } casillas
    }
