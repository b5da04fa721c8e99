fault-in-terminal = { $fault }
apostrophe = ’

fault-cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
fault-too-few-cells =
    { $by ->
        [1] hay { $cells }: falta una
       *[other] hay { $cells }: faltan { $by }
    }
fault-too-many-cells =
    { $by ->
        [1] hay { $cells }: sobra una
       *[other] hay { $cells }: sobran { $by }
    }
fault-symbol = la casilla { $position } contiene «{ $character }», que no es un número de este sudoku ni una marca de casilla vacía
fault-regions = tras las casillas de un sudoku irregular deben ir `/` y 81 números de región, del 1 al 9, nueve de cada uno
fault-candidate = { $quoted } no es un candidato; escribe su número, su fila y su columna, como en 436
fault-unknown-name = se esperaba uno de estos valores: { $names }
fault-clash =
    { $count ->
        [2] hay dos { $digit } { $place }
        [3] hay tres { $digit } { $place }
       *[other] hay más de tres { $digit } { $place }
    }
fault-in-box = en la caja { $number }
fault-in-region = en la región { $number }
fault-in-row = en la fila { $number }
fault-in-column = en la columna { $number }
fault-in-diagonal = en la diagonal { $number }

fault-at-line = línea { $line }: { $cause }
fault-row-length = la longitud de esta fila es { $found }, pero debería ser { $expected }
fault-rows =
    { $found ->
        [one] la cuadrícula que empieza aquí tiene { $found } fila, pero debería tener { $expected }
       *[other] la cuadrícula que empieza aquí tiene { $found } filas, pero debería tener { $expected }
    }
fault-cell = «{ $text }» no es un número de este sudoku ni una marca de casilla vacía
fault-state = el estado guardado no corresponde a su sudoku
fault-two-puzzles = hay más de un sudoku; pon cada uno en su propia línea
fault-no-puzzle = aquí no hay ningún sudoku
fault-rounded = una hoja de cálculo ha redondeado el sudoku como si fuera un número; dale formato de texto a su columna
fault-damaged = el enlace o el identificador está dañado
fault-xml = el XML está mal formado
fault-xml-too-deep =
    { $levels ->
        [one] el XML tiene más de { $levels } nivel de anidación
       *[other] el XML tiene más de { $levels } niveles de anidación
    }
fault-xml-too-large = un archivo XML puede ocupar 32 MiB como máximo
fault-unsupported = esto es { $form }, y no se puede leer
fault-form-killer = un sudoku killer
fault-form-tatham-seed = una semilla aleatoria del Solo de Tatham, no el identificador de la partida
fault-form-other-shape = un sudoku de otro tipo
fault-form-sudoku-wiki-packed = el formato comprimido de SudokuWiki
fault-form-sudoku-pad = un enlace a SudokuPad o a f-puzzles
fault-form-open-sudoku-version = una versión posterior del formato de OpenSudoku
fault-form-other-xml = un XML o un HTML distinto del de OpenSudoku
fault-form-archive = una hoja de cálculo o un archivo comprimido
fault-form-binary = una imagen, un PDF u otro archivo binario
fault-form-samurai = un sudoku samurái
fault-form-tall-boxes = un 6×6 con cajas de tres filas por dos columnas
fault-form-latex = una cuadrícula en LaTeX
fault-form-html = una tabla en HTML
fault-form-side-by-side = una serie de cuadrículas, una al lado de otra
fault-json-syntax = aquí el JSON está mal formado; mira si sobra una coma o faltan unas comillas
fault-json = el JSON está incompleto o tiene demasiados niveles de anidación
fault-size = este sudoku es de { $side }×{ $side }, y ese tamaño no se admite

read-as-size = { $side }×{ $side }
read-as-size-in = { $side }×{ $side } con { $symbols }

fault-no-numbers = no hay números
fault-table-too-large =
    { $side ->
        [one] una tabla puede tener como máximo { $side } fila y columna
       *[other] una tabla puede tener como máximo { $side } filas y columnas
    }
fault-brackets = línea { $line }: los corchetes deben contener una sola tabla, es decir, filas de números con dos niveles como máximo
fault-markup = esto es código { $language }, y no se puede leer; copia la tabla tal como se ve
fault-totals = la fila o columna «{ $name }» contiene totales; elimínala
fault-sums = la última fila o columna contiene totales; elimínala
fault-second-table = línea { $line }: parece que empieza otra tabla; deja solo una o elimina la línea vacía anterior
fault-at-place = fila { $row }, columna { $column } (línea { $line }): { $flaw }
fault-not-a-number = «{ $text }» no es un número entero
fault-ambiguous = «{ $text }» se puede leer de dos maneras; escríbelo solo con cifras
fault-ragged = la longitud de esta fila es { $found }, pero la de la primera es { $expected }
fault-gap = falta un número
fault-labels = la primera columna puede ser de rótulos o de números; elimina los rótulos
fault-wall = las barras no coinciden con las de la primera fila; las paredes se leen de las hojas de cálculo, no del texto

fault-sheet-unreadable = no es una hoja de cálculo que se pueda leer: { $detail }
fault-sheet-unpacked = al descomprimirse ocupa más de 128 MiB, o cien veces su tamaño
fault-sheet-too-many-cells = una hoja abarca más de un millón de celdas desde A1 hasta la última usada; elimina las celdas sueltas que estén lejos de la tabla
fault-sheet-crowded =
    { $most ->
        [one] una hoja tiene más de { $most } celda con datos; copia la tabla en un archivo aparte
       *[other] una hoja tiene más de { $most } celdas con datos; copia la tabla en un archivo aparte
    }
fault-range-too-large =
    { $side ->
        [one] { $range } tiene más de { $side } fila o columna, que aquí es el límite
       *[other] { $range } tiene más de { $side } filas o columnas, que aquí es el límite
    }
sheet-unread = no se ha leído la hoja «{ $name }»: { $why }
fault-sheet-empty = no tiene números
fault-sheet-cell = la celda { $cell } contiene «{ $text }», que no es un número entero
fault-sheet-gap = la celda { $cell } está vacía, pero queda entre los números; rellénala o elimina lo que no sea parte de la tabla
fault-sheet-formula = la celda { $cell } es una fórmula sin valor guardado; abre el archivo y vuelve a guardarlo
fault-no-such-sheet = no tiene ninguna hoja visible llamada «{ $name }»
fault-not-a-range = «{ $text }» no es un rango de celdas como A1:T20
fault-outside-sheet = { $range } se sale de las celdas usadas, que son { $used }

fault-classic-size = N debe estar entre 1 y 12
fault-value-too-large = el número de { $spot } está fuera del límite de ±{ $largest }
fault-not-a-wall = { $quoted }, después de la tabla, no es una pared de una de sus casillas ni `dead-end`

fault-order-out-of-range = el orden debe estar entre 1 y { $largest }
fault-order-two = ningún cuadrado mágico de orden 2 tiene todos sus números distintos; el más pequeño es el Lo Shu, de orden 3
fault-order-three = en el orden 3, las cuatro líneas que pasan por una casilla cubren el cuadrado, y eso hace iguales todas las casillas; el cuadrado ideal más pequeño es de orden 5
fault-order-four = en el orden 4, ser a la vez pandiagonal y asociativo hace iguales dos casillas; el cuadrado ideal más pequeño es de orden 5
fault-chain-needs-odd-order = con una cadena solo se construyen órdenes impares
fault-only-non-traditional = ningún cuadrado ideal de orden 4k+2 contiene 1…n², porque la suma de una cuarta parte de sus casillas no sería entera; sí existe uno no tradicional
# The same for any count.
fault-not-square = la tabla es de { $rows }×{ $columns }, así que no es un cuadrado
fault-not-a-fill-in = el pasatiempo debe ser un cuadrado de orden 3, 4, 5, 7, 8 o 9, con 0 en los huecos, que se complete con pasos obligados

fault-data-damaged = los datos están dañados
fault-data-newer = los datos son de una versión más reciente de Loshu
