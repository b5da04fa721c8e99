edit-title = Editor de sudokus
edit-grid = Tablero
edit-play = Jugar
edit-play-it = Jugarlo
edit-draw = Dibujar
edit-tools = Herramientas de dibujo
edit-new = Nuevo sudoku
edit-embed = Insertar

edit-no-solution = Sin solución
edit-one-solution = Solución única
edit-solutions =
    { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    }
edit-many-solutions = Muchas soluciones
edit-unknown = Soluciones sin contar
edit-unknown-help = La búsqueda era demasiado larga para terminarla. Con algunos datos más será más corta.
edit-ready = El sudoku está listo.
edit-differ = Las soluciones difieren en las casillas marcadas.
edit-some-differ = Las halladas hasta ahora difieren en las casillas marcadas.
edit-show-differences = Ver dónde difieren las soluciones
edit-show-solution = Ver la solución
edit-solution-shown = La solución aparece en color. No forma parte del enunciado.
edit-also = En todo el tablero: { $rules }.

edit-find-typo = Buscar una errata
edit-seeking-typo = Buscando el dato erróneo…
edit-place = la fila { $row }, columna { $column }
edit-check-cell = Revisa { $place }.
edit-check-rule = { $rule }: revisa lo que hay en { $place }.
edit-should-be = Quizá debería ser { $number }.
edit-belongs = Quizá su número vaya en { $place }.
edit-swapped = Quizá su número se intercambió con el de { $place }.
edit-opposite = Quizá debería ser al revés.
edit-extra = Quizá ahí no vaya nada.
edit-missing = Quizá ahí falte un número.
edit-next-suspect = Otro sospechoso
edit-conflict = Una sola errata no lo explica, pero los datos marcados no pueden ser todos correctos.
edit-hopeless = Con estas regiones y reglas no hay solución, sean cuales sean los datos.
edit-no-typo = Una sola errata no lo explica. Puede que aún falten datos.
edit-no-suspect = La búsqueda era demasiado larga para dar con el dato erróneo.

edit-suggest = Sugerir un número
edit-suggestion =
    { $partners ->
        [0] Prueba con { $symbol } en { $place }.
        [one] Prueba con { $symbol } en { $place }, y con su simétrico.
       *[other] Prueba con { $symbol } en { $place }, y con sus simétricos.
    }
edit-add = Añadir
edit-another = Otro
edit-no-suggestion = No se ha encontrado ningún número que ayude.
edit-mark-spare = Marcar los datos que sobran
edit-spare = Puedes quitar uno cualquiera de los datos marcados. Al borrarlo, se vuelven a comprobar los demás.
edit-none-spare = Todos los datos son necesarios.
edit-none-spare-in-pattern = No se puede quitar ningún dato sin romper la simetría.
edit-undecided =
    { $count ->
        [one] Un dato era demasiado difícil de evaluar.
       *[other] { $count } datos eran demasiado difíciles de evaluar.
    }
edit-owed = La simetría pide números en las casillas de borde discontinuo.

edit-cell-owed = la simetría pide un número aquí
edit-cell-spare = sobra
edit-cell-suspect = sospechosa
edit-cell-blamed = revisa esta
edit-cell-suggested = sugerencia
edit-cell-solved = de la solución
edit-cell-differs = las soluciones difieren: { $symbols }

edit-size = Tamaño
edit-size-help = Al cambiar de tamaño empieza un sudoku nuevo. Este se queda en tus borradores.
edit-symmetry = Simetría
edit-no-symmetry = Ninguna
edit-half-turn = Giro de 180°
edit-quarter-turn = Giro de 90°
edit-mirror = Izquierda y derecha
edit-diagonal-mirror = Respecto a la diagonal
edit-grid-rules = Reglas para todo el tablero
edit-uneven =
    { $count ->
        [one] La región { $region } tiene { $count } casilla y necesita { $size }.
       *[other] La región { $region } tiene { $count } casillas y necesita { $size }.
    }
edit-restore-boxes = Cajas normales
edit-clear-regions = Sin regiones

edit-digits = Números
edit-digits-are = Los números iniciales
edit-cages = Jaulas
edit-cages-are = Jaulas de killer y sus sumas
edit-regions = Regiones
edit-regions-are = Formas irregulares en vez de cajas
edit-lines = Líneas
edit-lines-are = Termómetros, flechas y otras
edit-marks = Marcas
edit-marks-are = Puntos, X y V, signos, par e impar
edit-outside = Margen
edit-outside-are = Sumas de sándwich y de diagonales
edit-thermo = Termo
edit-arrow = Flecha
edit-whisper = Susurros
edit-renban = Renban
edit-palindrome = Palíndromo
edit-white-dot = Blanco
edit-black-dot = Negro
edit-x = Suma 10
edit-v = Suma 5
edit-greater = Mayor
edit-even = Par
edit-odd = Impar
edit-extra-region = Sin repetir
edit-sandwich-row = Sándwich en una fila
edit-sandwich-column = Sándwich en una columna
edit-down-right = Diagonal que baja a la derecha
edit-down-left = Diagonal que baja a la izquierda
edit-up-right = Diagonal que sube a la derecha
edit-up-left = Diagonal que sube a la izquierda
edit-help-digit = Elige una casilla y luego su número.
edit-help-typing = Con teclado, escribe fila tras fila, con 0 o un espacio en los huecos.
edit-help-cage = Arrastra por las casillas de la jaula y escribe su suma. Arrastra desde una jaula para ampliarla.
edit-help-region = Arrastra desde una región para extenderla, o pon en una casilla el número de su región.
edit-help-from-circle = Arrastra desde el extremo redondo. Desde la punta puedes seguir, o retroceder para acortar.
edit-help-line = Arrastra por las casillas. Arrastra desde la última para seguir.
edit-help-edge = Toca dos casillas vecinas o arrastra de una a otra. Repítelo para quitar la marca.
edit-help-greater = Toca la casilla del número mayor y luego su vecina, o arrastra de una a otra.
edit-help-cell = Toca una casilla para marcarla, y otra vez para quitar la marca.
edit-help-sandwich = Elige una casilla de la línea y escribe la suma de lo que hay entre su 1 y su número mayor.
edit-help-diagonal = Elige una casilla de la diagonal y escribe su suma.
edit-too-long = No puede ir por ahí: admite { $size } casillas como máximo, sin repetir ninguna.
edit-keys = Con Mayús y las flechas se dibuja. La barra espaciadora añade la casilla del cursor, también en diagonal. Si repites la tecla de una herramienta, pasas a la siguiente de su tipo, y con Esc vuelves a los números.

edit-drafts = Mis borradores
edit-no-drafts = Todo lo que escribas se guarda aquí.
edit-clue-count =
    { $count ->
        [one] { $count } dato
       *[other] { $count } datos
    }
edit-delete = Eliminar este borrador
edit-really-delete = Se perderán sus números y sus dibujos.
edit-link-to-play = Enlace para jugarlo
edit-link-to-edit = Enlace para editarlo
edit-improper = No consta que este sudoku tenga solución única.
edit-collect = Añadir a una colección
edit-partly-read = Se han leído las reglas del enlace, pero no sus dibujos ni su texto, que pueden contener más.
