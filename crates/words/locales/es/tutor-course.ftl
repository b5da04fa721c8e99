chapter-first-steps = Sin notas
chapter-notes = Notas y líneas
chapter-subsets = Pares y tríos
chapter-strong-links = Enlaces fuertes
chapter-fish = Peces
chapter-wings = Alas (wings)
chapter-rectangles = Rectángulos
chapter-colouring = Coloreado
chapter-chains = Cadenas
chapter-trial = El último recurso

course-rules = Las reglas
course-cross-hatching = Barrido cruzado
course-notes = Notas
course-quads = Cuartetos

tagline-full-house = Empieza por la fila más llena
opening-full-house = Completa la cuadrícula de modo que cada fila, cada columna y cada ⟦caja|box⟧ tenga los números del 1 al 9, una vez cada uno. Solo hay una manera de lograrlo, y nunca hace falta adivinar. Lo más fácil es empezar donde falta un solo número.
spotting-full-house = Busca la fila, columna o caja más llena y cuenta del 1 al 9 para ver qué le falta. Cada vez que escribas un número, vuelve a mirar: puede que otra se haya quedado con un solo hueco.

tagline-hidden-single = A un número le queda un solo lugar
opening-hidden-single = Cada ⟦caja|box⟧ necesita todos los números. Uno que ya está en el tablero no puede repetirse en toda su fila ni en toda su columna. A menudo eso le deja un solo lugar en otra caja: es lo que se llama un único oculto.
spotting-hidden-single = Elige el número que más veces aparece y visita cada caja en la que falta. Barre con la vista las filas y columnas donde ya está. Cuando las cajas no den más, prueba del mismo modo con filas y columnas.

tagline-naked-single = A una casilla le queda un solo número
opening-naked-single = Cuando el barrido ya no dé más, hazte la pregunta al revés: ¿qué números pueden ir en esta casilla? Escríbelos en pequeño, como notas. Son los ⟦candidatos|candidate⟧ de la casilla. Si solo tiene uno, es un único desnudo.
spotting-naked-single = Prueba donde se cruzan una fila y una columna bastante llenas. Con las notas ya escritas, busca una casilla que tenga solo una. Cada vez que coloques un número, táchalo de las notas de su fila, su columna y su caja.

tagline-pointing = Una caja apunta a lo largo de una línea
opening-pointing = No hace falta saber dónde va exactamente un número para sacarle partido. Si todos sus lugares en una ⟦caja|box⟧ están en la misma línea, apuntan a lo largo de ella como un dedo.
spotting-pointing = Elige un número y ve caja por caja. Busca dos o tres lugares en línea recta, sin ningún otro en la caja. Luego sigue esa línea fuera de la caja.

tagline-claiming = Una línea le reclama un número a una caja
opening-claiming = Es el apuntador al revés. Si todos los lugares de un número en una fila o columna están en la misma ⟦caja|box⟧, esa línea le reclama ese número a la caja.
spotting-claiming = Elige un número y ve fila por fila, y luego columna por columna. Busca una línea cuyos lugares caigan todos en una caja. Después mira el resto de esa caja.

tagline-direct-pointing = El apuntador, sin notas
opening-direct-pointing = Ahora que conoces el apuntador, puedes usarlo de cabeza. Dos lugares en línea descartan casillas de la ⟦caja|box⟧ vecina, igual que un número ya escrito.
spotting-direct-pointing = Cuando el barrido deje dos o tres lugares en una caja, no pases de largo. Si están en línea, prolóngala hasta las cajas vecinas y repite ahí el barrido.

tagline-naked-pair = Dos casillas, los mismos dos números
opening-naked-pair = Dos casillas con los mismos dos ⟦candidatos|candidate⟧ se repartirán esos dos números si están en la misma fila, columna o caja. Ninguna otra casilla de ahí podrá llevarlos.
spotting-naked-pair = Resalta las casillas con dos candidatos y busca gemelas en una fila, columna o caja. Si comparten a la vez línea y caja, limpian las dos.

tagline-rule-of-45 = Que la suma te diga el número
opening-rule-of-45 = Los números del 1 al 9 suman 45, y lo mismo suma cada fila, columna y caja. Si sabes cuánto suman todas sus casillas menos una, la que falta es la diferencia. No descubre nada nuevo, pero hay quien lo ve antes así.
spotting-rule-of-45 = Busca una fila, columna o caja con tres casillas vacías, dos de las cuales formen un ⟦par|pair⟧. No necesitas saber en qué orden va el par: su suma es la misma.

tagline-hidden-pair = Dos números, las mismas dos casillas
opening-hidden-pair = Un ⟦par|pair⟧ puede esconderse entre otros ⟦candidatos|candidate⟧. Si dos números solo caben en las mismas dos casillas de una fila, columna o caja, en ellas no queda lugar para nada más.
spotting-hidden-pair = En una fila, columna o caja, cuenta los lugares de cada número que falta. Fíjate en los que tienen exactamente dos. Si dos de esos números comparten ambos lugares, ya lo tienes.

tagline-naked-triple = Tres casillas, tres números
opening-naked-triple = Lo que vale para dos casillas vale para tres. Si tres casillas de una fila, columna o caja solo tienen tres ⟦candidatos|candidate⟧ entre todas, usarán los tres.
spotting-naked-triple = Mira las casillas con dos o tres candidatos. No hace falta que ninguna tenga los tres números: 12, 23 y 13 también forman un trío, y ese es el que suele pasarse por alto.

tagline-hidden-triple = Tres números, tres casillas
opening-hidden-triple = Si tres números solo caben en las mismas tres casillas de una fila, columna o caja, las ocuparán. Cualquier otro ⟦candidato|candidate⟧ de esas casillas sobra.
spotting-hidden-triple = Elige una fila, columna o caja con muchas casillas vacías. Anota los números que ahí solo tienen dos o tres lugares, y busca tres que no salgan de las mismas tres casillas.

tagline-naked-quad = Lo mismo, con cuatro
opening-naked-quad = Cuatro casillas con solo cuatro ⟦candidatos|candidate⟧ entre todas forman un cuarteto desnudo. Cuatro números que solo caben en cuatro casillas forman un cuarteto oculto. Aquí tienes uno de cada tipo.
spotting-naked-quad = Los cuartetos son raros: déjalos para el final y búscalos solo en una fila, columna o caja con ocho o nueve casillas vacías. Si hay menos, las restantes forman un par o un trío más fácil de ver.

tagline-skyscraper = Dos torres sobre la misma base
opening-skyscraper = A partir de aquí seguiremos un solo número cada vez. Cuando solo tiene dos lugares en una fila, columna o caja, uno de ellos tiene que ser el correcto: eso es un ⟦enlace fuerte|strong-link⟧. Un rascacielos son dos de esos enlaces en paralelo, como dos torres de distinta altura sobre la misma base.
spotting-skyscraper = Resalta un número. Busca dos filas, o dos columnas, en las que tenga exactamente dos lugares. Un extremo de una debe alinearse con uno de la otra: esa es la base. Los otros dos extremos son los techos. Tacha el número en las casillas que ⟦ven|see⟧ ambos techos. La figura también puede estar de lado o boca abajo.

tagline-two-string-kite = Una fila y una columna, atadas en una caja
opening-two-string-kite = Una cometa también son dos ⟦enlaces fuertes|strong-link⟧, pero uno va por una fila y el otro por una columna. Son sus cuerdas, y están atadas en una ⟦caja|box⟧.
spotting-two-string-kite = Resalta un número. Busca una fila y una columna en las que tenga exactamente dos lugares, con un extremo de cada una en la misma caja. Mira la casilla que queda en línea con los dos extremos libres.

tagline-x-wing = Dos filas comparten dos columnas
opening-x-wing = Si los dos techos de un rascacielos también se alinean, sus cuatro casillas forman un rectángulo. El número tiene que ocupar dos esquinas opuestas, siguiendo uno u otro trazo de una X.
spotting-x-wing = Resalta un número. Busca dos filas con exactamente dos lugares cada una, en las mismas dos columnas, y limpia el resto de esas columnas. Luego prueba cambiando filas por columnas.

tagline-swordfish = Tres filas comparten tres columnas
opening-swordfish = El X-Wing es el ⟦pez|fish⟧ más pequeño. El siguiente, el Swordfish o pez espada, tiene tres filas en las que un número no sale de las mismas tres columnas, o tres columnas en las que no sale de tres filas.
spotting-swordfish = Resalta un número y fíjate en las filas donde tiene dos o tres lugares. Busca tres que, entre todas, usen solo tres columnas. No hace falta que cada fila use las tres.

tagline-finned-x-wing = Un X-Wing con un lugar de más
opening-finned-x-wing = A menudo un X-Wing se estropea por un lugar de más junto a una esquina: es la ⟦aleta|fin⟧. Sigue sirviendo, pero solo para las casillas que también ⟦ven|see⟧ la aleta.
spotting-finned-x-wing = Cuando un X-Wing falle por poco, mira si los lugares que sobran están en la misma caja que una esquina. Si es así, busca en esa caja, en la línea que el X-Wing habría limpiado.

tagline-xy-wing = En ambos casos, el mismo número
opening-xy-wing = Tomemos tres casillas con dos ⟦candidatos|candidate⟧ cada una. La del medio, el ⟦pivote|pivot⟧, ⟦ve|see⟧ a las otras dos. No sabemos qué número lleva, así que probamos los dos y miramos qué no cambia.
spotting-xy-wing = Resalta las casillas con dos candidatos. Toma una como pivote, por ejemplo 12. Entre las que ve, busca 13 y 23: cada una comparte un número con el pivote, y las dos tienen el mismo tercer número. Ese es el que se tacha.

tagline-xyz-wing = Un pivote con tres números
opening-xyz-wing = Esta vez el ⟦pivote|pivot⟧ también tiene el número común, así que hay que probar tres casos. Una casilla solo pierde ese número si ⟦ve|see⟧ a las tres casillas del ala.
spotting-xyz-wing = Toma una casilla con tres candidatos, por ejemplo 123. Busca 13 en su caja y 23 en su fila o su columna. Luego mira las casillas de esa línea que están dentro de la caja.

tagline-w-wing = Gemelas unidas por un enlace fuerte
opening-w-wing = Dos casillas con los mismos dos ⟦candidatos|candidate⟧ no forman un ⟦par|pair⟧ si no ⟦se ven|see⟧. Pero un ⟦enlace fuerte|strong-link⟧ entre ellas logra casi lo mismo.
spotting-w-wing = Resalta las casillas con dos candidatos y busca gemelas que no se vean. Para uno de sus números, busca una fila, columna o caja con dos lugares, de modo que cada gemela vea uno. Tacha el otro número en las casillas que ven a las dos gemelas.

tagline-unique-rectangle-1 = Un sudoku tiene una sola solución
opening-unique-rectangle-1 = Un sudoku bien planteado tiene exactamente una solución, y puedes aprovecharlo. Todo lo que lleve a dos soluciones, es decir, a un ⟦patrón mortal|deadly⟧, tiene que ser falso.
spotting-unique-rectangle-1 = Resalta las casillas con dos candidatos. Busca tres con los mismos dos números en las esquinas de un rectángulo. El rectángulo debe ocupar solo dos cajas. Tacha ambos números en la cuarta esquina.

tagline-unique-rectangle-2 = Dos esquinas, una sola salida
opening-unique-rectangle-2 = Aquí dos esquinas del rectángulo tienen el mismo ⟦candidato|candidate⟧ extra. Es la única forma de escapar del ⟦patrón mortal|deadly⟧, así que una de las dos tiene que llevarlo.
spotting-unique-rectangle-2 = Encuentra un ⟦par|pair⟧ en una fila o columna. Busca enfrente dos casillas con esos dos números y un mismo tercero, de modo que formen un rectángulo en dos cajas. Tacha el tercer número en las casillas que ⟦ven|see⟧ a ambas.

tagline-simple-colouring = Dos lápices, un número
opening-simple-colouring = Cuando un número tenga muchos ⟦enlaces fuertes|strong-link⟧, toma dos lápices de colores. Pinta de distinto color los dos extremos de cada enlace. Al final, el número irá en todas las casillas de un color y en ninguna del otro.
spotting-simple-colouring = Resalta un número con varios enlaces fuertes y, partiendo de uno, colorea hasta donde puedas. Luego busca dos casillas del mismo color que ⟦se vean|see⟧, o una sin color que vea los dos colores.

tagline-three-strong-links = Un rascacielos con un enlace más
opening-three-strong-links = Un rascacielos es una ⟦cadena|chain⟧ corta: dos ⟦enlaces fuertes|strong-link⟧ con un ⟦enlace débil|weak-link⟧ en medio. Nada impide añadir un tercero. El razonamiento es el mismo, y el resultado también: el número va en uno de los dos extremos.
spotting-three-strong-links = Resalta un número y localiza todos sus enlaces fuertes. Desde el extremo de uno, salta a otro que empiece en una casilla que ese extremo ⟦vea|see⟧, y repítelo una vez más. Busca casillas que vean los dos extremos de la cadena entera.

tagline-xy-chain = Casillas que caen como fichas de dominó
opening-xy-chain = Una casilla con dos ⟦candidatos|candidate⟧ es como una ficha de dominó: si le quitas un número, cae del lado del otro. Eso puede quitarle un número a la siguiente, y así sucesivamente. Buscamos una ⟦cadena|chain⟧ que acabe en el mismo número que quitamos al principio.
spotting-xy-chain = Resalta las casillas con dos candidatos. Elige una y supón que no lleva uno de sus números. Sigue las consecuencias de casilla en casilla. Cuando una se vea obligada a llevar ese primer número, detente y busca casillas que ⟦vean|see⟧ los dos extremos.

tagline-trial-and-error = Prueba a lápiz y da marcha atrás
opening-trial-and-error = Cuando todo lo demás falla, el método de James Crook siempre funciona. Prueba a lápiz un ⟦candidato|candidate⟧ y escribe lo que se deduzca de él. Si llegas a una ⟦contradicción|contradiction⟧, bórralo todo: has demostrado que ese candidato es falso.
spotting-trial-and-error = Agota primero los pares y los tríos. Luego elige una casilla con dos candidatos que ⟦vea|see⟧ a muchas otras como ella; así, si el ensayo falla, la casilla queda resuelta. En una partida, pon un marcador antes de probar y vuelve a él después.
