booklet-rules = Reglas
booklet-every-puzzle = En todos los sudokus
booklet-usual-rule = Completa todas las casillas sin repetir números en ninguna fila, columna, ni caja o región de borde grueso. Si hay más reglas, se indican debajo del sudoku.
booklet-solutions = Soluciones
booklet-solution-on = Solución: pág. { $page }
booklet-date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

booklet = Cuadernillo
booklet-title = Título
booklet-first = Desde el n.º
booklet-last = Hasta el n.º
booklet-bad-range =
    { $most ->
        [one] Elige números del 1 al { $count }, primero el menor. En un cuadernillo cabe { $most } sudoku como máximo.
       *[other] Elige números del 1 al { $count }, primero el menor. En un cuadernillo caben { $most } sudokus como máximo.
    }
booklet-left-out = Omitidos porque no se halló una solución única: n.º { $numbers }.
booklet-as-pdf = Para obtener un archivo, elige «Guardar como PDF» como impresora.

booklet-unchecked-link = entre tantos enlaces no ha habido tiempo de comprobar este; ábrelo por separado
booklet-my-puzzles = Mis sudokus
booklet-new-collection = Una nueva
booklet-add = Añadir
booklet-added = Añadido con el n.º { $number }.
booklet-already-added = Ya está ahí, con el n.º { $number }.
booklet-no-room = No hay espacio para guardarlo. Elimina una colección o algunas partidas e inténtalo de nuevo.
