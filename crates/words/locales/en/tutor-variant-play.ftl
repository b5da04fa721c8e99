### Playing Killer and variant Sudoku.

variant-mixture = Variant Sudoku
classic-sudoku = Classic Sudoku
own-variant-ways = Paste an f-puzzles or SudokuPad link, or draw it
form-fpuzzles = f-puzzles link
killer-novice-needs = Cage combinations, with some digits given
killer-medium-needs = The rule of 45, and no digits given
killer-hard-needs = Innies, outies and split cages
killer-expert-needs = Killer pairs and chains
variant-novice-needs = The rule itself, and singles
variant-medium-needs = Locked digits
variant-hard-needs = Pairs, triples and fish
variant-expert-needs = Wings and chains
variant-lines-rule = No row or column may repeat a digit.
# $total (Display)
# $cells (Number)
# $sets (String)
cage-ways =
    { $cells ->
        [one] { $total } in { $cells } cell: { $sets }
       *[other] { $total } in { $cells } cells: { $sets }
    }
cage-has-no-way = No digits are left that fit this cage.
# $cells (Number)
# $total (Display)
selection-total =
    { $cells ->
        [one] This cell is { $total }.
       *[other] These { $cells } cells add up to { $total }.
    }
variant-unknown-form = This is no Killer or variant puzzle in a form that Loshu reads.
variant-open-first = This link has drawings, text or a solution that must be checked. Open it as your own puzzle, and use the link from Export.
variant-no-solution = the puzzle has no solution
variant-several-solutions = the puzzle has several solutions
variant-unsettled = the solver gave up before it knew whether the puzzle has one solution
