magic-lesson-tagline = Del Lo Shu al orden 9 y las cadenas de Aleksándrov
magic-part-torus = El toro
magic-part-impossible = Ni 3, ni 4, ni 6
magic-part-grow = Orden 9
magic-part-turn = Te toca
magic-part-square = El cuadrado
magic-part-why = Por qué funciona
magic-part-knight = El caballo
magic-part-chains = Cadenas
way-finished-square = Ver el cuadrado terminado
way-play-square = Completar un cuadrado

three-legend = Este es el Lo Shu. Cuenta una leyenda china que se vio por primera vez en el caparazón de una tortuga del río Lo.
three-is-magic = Contiene los números del 1 al 9, y cada fila, columna y diagonal suma 15. Un cuadrado así se llama mágico. Su lado, que aquí es 3, es su orden.
three-why-15 = ¿Podría la suma no ser 15? Las tres filas contienen los nueve números y se reparten el total a partes iguales.
three-why-5 = ¿Podría el centro, x, no ser 5? Suma las cuatro líneas que pasan por él. Cuentan cada casilla una vez, y el centro, tres veces más.
three-pairs = Así que dos casillas opuestas respecto al centro siempre suman 10.
sum-any-order = Lo mismo vale para cualquier orden n. Empareja el primer número con el último, el segundo con el penúltimo, y así sucesivamente: el total es n²(n² + 1) / 2. Se reparte entre n filas, así que la constante mágica es:
sum-numbers = Números
sum-total = Total

torus-broken = En este cuadrado de orden 5, la constante mágica es 65. Sigue una diagonal hasta salir por un borde y continúa por el borde opuesto: eso es una diagonal quebrada. Aquí también suman 65. Elige cualquier casilla.
torus-glued = Pega el borde de arriba con el de abajo, y el izquierdo con el derecho. El cuadrado se convierte en un anillo, que en geometría se llama toro. En él ninguna diagonal se quiebra: todas son líneas cerradas.
torus-pandiagonal = Un cuadrado en el que todas ellas suman la constante mágica se llama pandiagonal.
torus-opposite = Toma ahora dos casillas opuestas respecto al centro. Elijas las que elijas, suman n² + 1. Un cuadrado así se llama asociativo.
torus-ideal = Un cuadrado que es a la vez pandiagonal y asociativo es ideal. ¿En qué órdenes existe?

no-three = En el orden 3, no. Contando las diagonales quebradas, por cualquier casilla x pasan cuatro líneas que cubren el cuadrado, igual que ocurría con el centro.
no-three-so = Así que todas las casillas tendrían que valer 5.
no-six-quarters = Veamos un orden par, por ejemplo 6, con constante mágica S. Llamemos X, Y y Z a las sumas de las casillas con cada letra. X e Y llenan tres filas. X y Z llenan tres columnas. Y y Z llenan tres diagonales, contando las quebradas.
no-six = Por tanto, X, Y y Z son iguales, y cada una es la mitad de 3S. Pero con los números del 1 al 36, S es 111.
no-six-so = Una suma de enteros no puede dar una fracción. Lo mismo pasa con 10, 14 y cualquier orden 4k + 2, donde n / 2 y S son impares.
no-four-quarter = En el orden 4, el mismo razonamiento dice que estas cuatro casillas suman la mitad de 2S, es decir, 34. Es un entero, así que hay que seguir buscando.
no-four = Estas dos diagonales comparten dos casillas y suman lo mismo, así que lo que queda de ellas también es igual:
no-four-so = Pero las casillas a, e son opuestas, así que también a + e = 17, de donde d = e. Ningún número puede repetirse, de modo que el orden 4 no sirve. El cuadrado ideal más pequeño es de orden 5.

grow-idea = Entre los órdenes impares, los difíciles son los múltiplos de 3. G. Aleksándrov descubrió que el de orden 9 crece a partir del Lo Shu.
lesson-lo-shu = Separa sus filas para que ocupen una de cada tres.
lesson-starts = Divide los números del 1 al 81 en nueve tramos: del 1 al 9, del 10 al 18, etc. Cada número L del Lo Shu se sustituye por el primero del tramo L, su valor inicial:
lesson-run = Los números del { $start } al { $end } se reparten desde su valor inicial formando otro Lo Shu, estirado a una de cada tres columnas. La tabla de incrementos indica cuánto le suma cada casilla al { $start }.
lesson-done = El cuadrado ideal de G. Aleksándrov, nacido del Lo Shu. Elige cualquier casilla para ver sus sumas.
lo-shu = Lo Shu
offsets = Incrementos

turn-idea = El último tramo es tuyo. Sus nueve casillas están dispuestas como en la tabla de incrementos.
turn-ask = { $next } es { $start } + { $offset }. Pulsa la casilla donde va.
turn-missed = Ahí no. En la tabla de incrementos, +{ $offset } está en la fila { $row }, columna { $column }. Busca la misma fila y la misma columna entre las casillas de este tramo, que son las azules y las vacías.
turn-done = Los 81 números están en su lugar. Avanza un paso para comprobar el cuadrado.

why-digits = Resta 1 a cada número y escríbelo en base 9. Quedan dos cifras de 0 a 8: la primera indica su tramo, y la segunda, su incremento. Elige cualquier casilla.
why-first-digit = Aquí están solo las primeras cifras. Una fila o una columna contiene tres veces una línea del Lo Shu, con 1 menos en cada casilla: 3 · 12. Una diagonal contiene una vez cada cifra de 0 a 8. En ambos casos la suma es 36.
why-second-digit = Las segundas cifras son el otro Lo Shu y están igual de equilibradas. Cada línea suma 36, y las casillas opuestas suman 8. Elige cualquier casilla para comprobarlo.
why-together = Vuelve a juntar las cifras y devuélvele el 1 a cada número. Entonces cada línea y cada pareja de opuestas tienen que sumar:
why-no-repeats = En cada tramo aparece una vez cada incremento, así que ningún número se repite. El cuadrado es ideal.

knight-idea = Para el método general de Aleksándrov basta un caballo de ajedrez sobre el toro. Aquí coloca los números del 1 al 25, y puedes hacerlo tú a mano.
knight-moves = El caballo avanza una casilla hacia arriba y dos a la derecha. Si sale por un borde, entra por el opuesto. Pulsa la casilla del { $next }.
knight-jumps = Ha terminado un tramo de cinco, y la siguiente casilla del caballo está ocupada. Por eso salta una a la izquierda. Pulsa la casilla del { $next }.
knight-missed = Ahí no. Cuenta desde el número rodeado.
knight-done = Un cuadrado ideal de orden 5. Ha salido de la cadena 1 2 3 4 5, que indica en qué orden van los tramos y los números de cada tramo.

chain-label = La cadena: pulsa dos eslabones para intercambiarlos
chain-five = Pulsa dos eslabones para intercambiarlos. En el orden 5, cada línea pasa una vez por cada tramo y una vez por cada puesto del tramo, así que ninguna cadena puede estropear una línea. Las casillas opuestas exigen una cadena cuyos eslabones se emparejen desde los dos extremos.
chain-plain-nine = En el orden 9, la cadena simple falla. Algunas líneas pasan solo por uno de cada tres eslabones, y lo hacen tres veces. Por eso los tres colores deben sumar lo mismo, y de ahí que los múltiplos de 3 sean difíciles. ¿Puedes arreglar las líneas?
chain-alexandrovs = Esta es la cadena del propio Aleksándrov. Cada color es una fila del Lo Shu, y los eslabones a uno y otro lado del 5 forman parejas que suman 10, dando la vuelta al anillo. Su caballo empieza encima del centro y salta dos casillas hacia abajo.
chain-any-order = Todo orden impar tiene su cadena. Salvo en el orden 9, nuestro caballo empieza al final de la fila central y salta una casilla a la izquierda. Elige un orden y mueve el control deslizante para verlo avanzar.
chain-thirds = Sumas:
chain-is-ideal = Ideal: cada línea suma { $sum }.
chain-breaks-pairs = Todas las líneas cuadran, pero las casillas opuestas no siempre suman lo mismo.
chain-breaks-lines = Líneas que no suman la constante mágica: { $count }. Se muestra una en rojo.
chain-order-range = El orden debe ser un número impar entre 5 y 99.
chain-walk = El recorrido del caballo
chain-restore = Arréglala por mí
