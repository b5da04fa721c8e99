sudoku-board = Tablero de sudoku
given = inicial
notes = notas
conflict = conflicto

panel = Números y herramientas
digit-button = { $digit }, { $placed } en el tablero
erase = Borrar
note-mode = Notas
keyboard-mode = Escribir con el teclado
select-first = Elige primero una casilla y luego un número.
given-stays = Esta casilla viene dada y no se puede cambiar. Elige una vacía.
no-hint = Aquí no hay pista. Prueba un número y deshazlo si lleva a una contradicción.
typing-is-on = Escribe con el teclado; ahora los botones solo resaltan. Pulsa «{ $button }» para volver a escribir con ellos.
allow-clashes = Permitir números repetidos

novice = Novato
medium = Medio
hard = Difícil
expert = Experto
master = Maestro
novice-needs = No hacen falta notas
medium-needs = Únicos y eliminación cruzada
hard-needs = Pares, tríos, peces y alas
expert-needs = Unicidad y cadenas cortas
master-needs = Cadenas largas y forzadas

own-puzzle = Tu propio sudoku
open-puzzle = Abrir
type-on-board = Escribirlo en el tablero
bad-link = No se puede leer el pasatiempo de este enlace. { $cause }

solve = Resolver
solution-shown = Esta es la solución. Con «Deshacer» se quita.
nothing-to-solve = En este sudoku ya no queda nada por resolver.
no-solution = Este sudoku no tiene solución.
several-solutions = Este sudoku tiene varias soluciones.
# «O bien», porque ante un 8 la «o» sola tendría que ser «u».
either = { $first-digit } o bien { $second-digit }

show-mistakes = Señalar los errores al momento
tidy-notes = Limpiar las notas al poner un número
centre-notes = Notas de esquina y centrales
digit-first = Primero el número, luego la casilla
show-tools = Colores y más herramientas
tools = Modos y colores
digit-mode = Escribir números
corner-mode = Notas de esquina
centre-mode = Notas de candidatos
paint-cells = Colorear casillas
paint-notes = Colorear candidatos
blue = azul
orange = naranja
violet = violeta
grey = gris
in-corners = esquinas
wrong = incorrecto
fill-notes = Anotar todos los candidatos
check-progress = Comprobar cómo voy
all-right = Por ahora no hay errores.
mistakes =
    { $count ->
        [one] { $count } número incorrecto, tachado en el tablero.
       *[other] { $count } números incorrectos, tachados en el tablero.
    }
set-bookmark = Poner un marcador
back-to-bookmark = Volver al marcador
bookmark-set = Marcador puesto. Puedes volver aquí desde el menú.
keys = Teclas
keys-move = Flechas, Inicio, Fin
keys-move-do = Moverse
keys-select = Mayús + flechas, Ctrl + clic
keys-select-do = Seleccionar más casillas
keys-digit = 1 … 9
keys-digit-do = Escribir un número
keys-note = Mayús + 1 … 9
keys-note-do = Anotarlo
keys-erase = 0, Supr
keys-erase-do = Borrar
keys-note-mode = N
keys-note-mode-do = Activar o desactivar las notas
keys-modes = Z, X, C
keys-modes-do = Números, notas de esquina, candidatos
keys-paint-cells = V
keys-paint-cells-do = Colorear casillas con 1 … 4
keys-paint-notes = B
keys-paint-notes-do = Colorear candidatos; Mayús + 1 … 4 elige el color
keys-fill = F
keys-fill-do = Anotar todos los candidatos
keys-hint = H
keys-hint-do = Pista; otra vez para saber más
keys-bookmark = M, R
keys-bookmark-do = Poner un marcador y volver a él
keys-pause = P
keys-pause-do = Pausa
keys-undo = Ctrl + Z, Ctrl + Y
keys-undo-do = Deshacer, rehacer
keys-deselect = Esc
keys-deselect-do = Quitar la selección
keys-sheet = ?
keys-sheet-do = Esta lista
edit-clues = Editar los números iniciales
own-puzzle-ways = Pégalo, abre un archivo o escríbelo
paste-here = Pega una línea, una cuadrícula, un enlace o celdas de una hoja de cálculo
notes-here = Notas:
differ-here = Dos de ellas difieren en las casillas marcadas.
