read-place = hoja «{ $sheet }», { $range }
read-size = { $rows }×{ $columns }
read-lines = de las líneas { $first }–{ $last }, sin títulos ni rótulos
read-walls =
    { $count ->
        [0] sin paredes
        [one] { $count } pared
       *[other] { $count } paredes
    }
read-holes =
    { $count ->
        [one] { $count } celda vacía prohibida
       *[other] { $count } celdas vacías prohibidas
    }
read-hidden =
    { $count ->
        [one] se omite { $count } fila o columna oculta
       *[other] se omiten { $count } filas o columnas ocultas
    }

what-was-read = Se ha leído: { $facts }.
first-part-of =
    { $megabytes ->
        [one] { $title } (solo el primer MB)
       *[other] { $title } (solo los primeros { $megabytes } MB)
    }
has-other-tables = El archivo tiene más tablas.
choose-cells = Elegir las celdas
tables-found = Tablas encontradas
sheet = Hoja
range = Rango
press-corners = Pulsa dos esquinas opuestas o escribe el rango.
press-opposite-corner = Ahora pulsa la esquina opuesta.
range-example = Escribe el rango así: A1:T20.
read-these-cells = Leer estas celdas
