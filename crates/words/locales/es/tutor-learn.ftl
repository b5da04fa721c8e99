course-title = De novato a maestro
lessons-done =
    { $count ->
        [one] { $done } de { $count } lección
       *[other] { $done } de { $count } lecciones
    }
so-many-of = { $done } de { $count }
next-up = Siguiente
start-course = Empezar
continue-course = Continuar
course-finished = Has terminado todas las lecciones.
all-lessons = Lecciones
lesson-parts = Partes de la lección
part-done = completada
reference-tagline = Con imágenes, términos y un poco de historia
search-techniques = Buscar
nothing-found = Ninguna técnica coincide con la búsqueda.
glossary = Glosario
techniques = Todas las técnicas
mixed-practice = Repasar
nothing-shaky = Por ahora no hay nada que repasar. Aquí volverán las técnicas en las que falles o necesites una pista.
finish-practice = Terminar
practise = Practicar
another-position = Otra posición
take-lesson = Ir a la lección

part-idea = Idea
part-puzzle = Sudoku
idea-of = Idea { $number } de { $count }
drill-of = Ejercicio { $number } de { $count }
slide-next = Seguir
slide-back = Atrás
only-this-digit = Solo se muestran las notas del { $digit }.
how-to-spot = Cómo reconocerlo
to-drills = Prueba tú
next-drill = Otro ejercicio
to-puzzle = Ir al sudoku
puzzle-waits = Ahora, un sudoku entero. Requiere lo que acabas de aprender y nada más difícil. Resuélvelo, con pistas si quieres, para terminar la lección.
puzzle-solved = Has resuelto el sudoku de esta lección.
play-puzzle = Jugar el sudoku
leave-for-later = Más tarde
next-lesson = Siguiente lección

task-pattern = Busca el patrón y toca cada una de sus casillas.
task-pointing = Busca un número cuyos lugares en una ⟦caja|box⟧ estén en línea, y toca esos lugares.
task-claiming = Busca un número cuyos lugares en una línea estén en la misma ⟦caja|box⟧, y toca esos lugares.
task-sum = Busca una fila, columna o caja con tres casillas vacías, y toca las dos que forman un ⟦par|pair⟧.
task-twins = Busca dos casillas gemelas unidas por un ⟦enlace fuerte|strong-link⟧, y toca solo las gemelas.
task-cluster = Busca una ⟦red|cluster⟧ que elimine un candidato, y toca todas sus casillas, de los dos colores.
task-chain = Busca una ⟦cadena|chain⟧ que elimine un candidato, y toca cada una de sus casillas.
task-highlight = Toca una tecla de abajo para resaltar un número.
task-full-house = Busca una fila, columna o ⟦caja|box⟧ con una sola casilla vacía. Elige esa casilla y luego el número que falta.
task-hidden-single = Busca un número al que solo le quede un lugar en una ⟦caja|box⟧, fila o columna. Elige esa casilla y luego el número.
task-naked-single = Busca una casilla en la que solo quepa un número. Elígela y luego el número.
task-place = Busca un número que se pueda colocar con esta técnica. Elige su casilla y luego el número.
task-strike = Busca los ⟦candidatos|candidate⟧ que elimina esta técnica. Elige una casilla y luego el número que hay que tachar.
task-trial = Prueba mentalmente un ⟦candidato|candidate⟧. Cuando uno lleve a una ⟦contradicción|contradiction⟧, elige su casilla y luego el número que hay que tachar.
task-then-place = ¿Qué número te permite colocar ahora? Elige su casilla y luego el número.
task-then-strike = Ahora tacha todo lo que elimina: elige una casilla y luego el número.
two-candidates = Casillas con dos notas
two-candidates-key = dos notas
cell-marked = marcada
cell-missed = sin marcar
help-me = Ayuda
show-answer = Ver la respuesta
help-digit = Fíjate en el { $digit }.
help-pairs = Fíjate en las casillas con dos ⟦candidatos|candidate⟧.
help-start = La casilla violeta es una de ellas.
help-targets =
    { $count ->
        [one] Fíjate en la casilla violeta.
       *[other] Fíjate en las casillas de color violeta.
    }
help-revealed = Aquí está. Míralo bien y pulsa «Comprobar».
nothing-marked = Aún no has marcado nada.
no-such-candidate = En esa casilla no hay ningún { $digit } que tachar.
pattern-right = Sí, esas son las casillas.
pattern-too-few = Buen comienzo. Lo que te falta tiene un borde discontinuo: tócalo también.
pattern-too-many = El patrón está ahí, pero lo que tiene borde rojo no forma parte de él. Tócalo otra vez para quitarlo.
pattern-nearly = Casi. Lo que te falta tiene un borde discontinuo, y lo que sobra, un borde rojo.
pattern-astray = Esas casillas no forman el patrón, o ahí no sirve de nada. Tócalas otra vez para quitarlas y busca en otra parte.
result-partly = Vas bien, pero hay más. Lo que te falta tiene un borde discontinuo.
right-answer = ¡Correcto!
unproved = Tienes razón con el { $digit } de { $place }, pero no se deduce con el método de esta lección. Vuelve a mirar.
wrongly-placed = No, el { $digit } no va en { $place }.
wrongly-repeated = No, el { $digit } se repetiría: ya hay uno en { $place }.
wrongly-struck = No, no se puede eliminar el { $digit } de { $place }.
lesson-cancelled = Esta lección no se ha abierto. Recarga la página o ve a la lista de lecciones.
