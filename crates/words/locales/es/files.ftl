choose-file = Elegir archivo
show-on-board = Verlo en el tablero
nothing-to-read = Aquí aún no hay ningún sudoku.
file-too-large = Este archivo supera los 64 MB o no se puede leer.
collection = Colección
to-collection = A la colección
no-collection = Abre un archivo de sudokus, o arrástralo hasta aquí, para elegir uno.
last-file = Los archivos de sudokus que has abierto
collection-not-kept = No hay espacio para guardarla, así que la próxima vez tendrás que abrirla o pegarla de nuevo.
my-collections = Mis colecciones
shown-above = Se muestra arriba
delete-collection = Eliminar esta colección
really-delete-collection = Se eliminará «{ $title }». Tus partidas y resultados se conservan.
puzzle-count =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
unread = Sudokus omitidos porque no se pueden leer: { $count }
improper = No se halló solución única
solved-mark = resuelto
started-mark = en curso
go-to-number = Ir al número
number-sign = N.º
go = Ir
previous-page = Página anterior
next-page = Página siguiente
as-text = Formato de texto
puzzle-text = Texto para un foro u otro programa
save-text = Guardar el texto
too-much = Tiene una línea de más de 4 MB o demasiados sudokus.
not-opened = No se ha podido abrir. { $cause }
