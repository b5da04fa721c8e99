variant-mixture = Variante de sudoku
classic-sudoku = Sudoku clásico
own-variant-ways = Pega un enlace de f-puzzles o SudokuPad, o dibújalo
form-fpuzzles = Enlace de f-puzzles
killer-novice-needs = Combinaciones, con números iniciales
killer-medium-needs = Regla del 45, sin números iniciales
killer-hard-needs = Interiores, exteriores y jaulas divididas
killer-expert-needs = Pares killer y cadenas
variant-novice-needs = La propia regla y los únicos
variant-medium-needs = Números bloqueados
variant-hard-needs = Pares, tríos y peces
variant-expert-needs = Alas y cadenas
variant-lines-rule = No repitas números en ninguna fila ni columna.
cage-ways =
    { $cells ->
        [one] { $total } en { $cells } casilla: { $sets }
       *[other] { $total } en { $cells } casillas: { $sets }
    }
cage-has-no-way = No quedan números que encajen en esta jaula.
selection-total =
    { $cells ->
        [one] Esta casilla vale { $total }.
       *[other] Estas { $cells } casillas suman { $total }.
    }
variant-unknown-form = Esto no es un killer ni otra variante en un formato que Loshu pueda leer.
variant-open-first = Este enlace tiene dibujos, texto o una solución que hay que comprobar. Ábrelo como sudoku propio y usa el enlace de «Exportar».
variant-no-solution = el sudoku no tiene solución
variant-several-solutions = el sudoku tiene varias soluciones
variant-unsettled = el solucionador se ha rendido antes de saber si el sudoku tiene solución única
