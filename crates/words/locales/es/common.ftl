puzzles = Pasatiempos
sudoku = Sudoku
route = Camino
magic = Cuadrado
route-title = El camino de Cheburashka
magic-title = Cuadrado mágico ideal
for-a-class = Para el aula
not-found = Página no encontrada
no-such-page = Esta página no existe. Elige un pasatiempo arriba.

settings = Ajustes
language = Idioma
theme = Tema
automatic = Auto
light = Claro
dark = Oscuro
show-timer = Mostrar el cronómetro

close = Cerrar
cancel = Cancelar
delete = Eliminar
retry = Reintentar
reload = Recargar
done = Listo
copy = Copiar
copied = Copiado
more = Más
undo = Deshacer
redo = Rehacer
new-game = Nuevo juego
restart = Reiniciar
time-played = Tiempo de juego

thinking = Pensando…
making-puzzle = Creando un pasatiempo…
tried = intentos: { $count }
worker-failed = El solucionador ha dejado de funcionar. Tu partida está a salvo.
worker-gave-up = El solucionador se ha rendido: este juego lleva demasiado tiempo.

row-and-column = Fila { $row }, columna { $column }
empty = vacía

sentence = { CAPITALISE($clause) }.

new-short = Nuevo
typing-short = Teclear
more-tools = Más herramientas
more-settings = Más ajustes
sound = Sonido
vibration = Vibración
