### Playing Sudoku.

sudoku-board = Sudoku board
given = given
notes = notes
conflict = conflict

panel = Digits and tools
# $digit (Display), $placed (Number)
digit-button = { $digit }, { $placed } on the board
erase = Erase
note-mode = Notes
keyboard-mode = Type with the keyboard
select-first = Pick a cell first, then a digit.
given-stays = This cell is given and can’t be changed. Pick an empty one.
no-hint = There is no hint for this position. Try a digit, and undo it if it leads to a clash.
# $button (String)
typing-is-on = Type on the keyboard; the buttons now only highlight. Press “{ $button }” to write with them again.
allow-clashes = Let a clashing digit stand

novice = Novice
medium = Medium
hard = Hard
expert = Expert
master = Master
novice-needs = No notes needed
medium-needs = Singles and cross elimination
hard-needs = Pairs, triples, fish and wings
expert-needs = Uniqueness and short chains
master-needs = Long and forcing chains

own-puzzle = Your own puzzle
open-puzzle = Open
type-on-board = Type it on the board
# $cause (String)
bad-link = The puzzle in this link can’t be read. { $cause }

solve = Solve
solution-shown = This is the solution. Undo takes it back.
nothing-to-solve = This puzzle has nothing left to solve.
no-solution = This puzzle has no solution.
several-solutions = This puzzle has several solutions.
# $first-digit (Display), $second-digit (Display)
either = { $first-digit } or { $second-digit }

show-mistakes = Show mistakes as I go
tidy-notes = Tidy notes when a digit is placed
centre-notes = Corner and centre marks
digit-first = Digit first, then cells
show-tools = Colours and more tools
tools = Modes and colours
digit-mode = Write digits
corner-mode = Corner marks
centre-mode = Candidate marks
paint-cells = Colour cells
paint-notes = Colour candidates
blue = blue
orange = orange
violet = violet
grey = grey
in-corners = corners
wrong = wrong
fill-notes = Fill in all candidates
check-progress = Check my progress
all-right = No wrong digits so far.
# $count (Number)
mistakes =
    { $count ->
        [one] { $count } wrong digit, crossed out on the board.
       *[other] { $count } wrong digits, crossed out on the board.
    }
set-bookmark = Bookmark this position
back-to-bookmark = Back to the bookmark
bookmark-set = Bookmarked. The menu brings you back here.
keys = Keys
keys-move = Arrows, Home, End
keys-move-do = Move
keys-select = Shift + arrows, Ctrl + click
keys-select-do = Select more cells
keys-digit = 1 … 9
keys-digit-do = Enter a digit
keys-note = Shift + 1 … 9
keys-note-do = Note it
keys-erase = 0, Delete
keys-erase-do = Erase
keys-note-mode = N
keys-note-mode-do = Notes on or off
keys-modes = Z, X, C
keys-modes-do = Digits, corner marks, candidates
keys-paint-cells = V
keys-paint-cells-do = Colour cells with 1 … 4
keys-paint-notes = B
keys-paint-notes-do = Colour candidates; Shift + 1 … 4 picks the colour
keys-fill = F
keys-fill-do = Fill in all candidates
keys-hint = H
keys-hint-do = Hint; again for more
keys-bookmark = M, R
keys-bookmark-do = Bookmark, and return to it
keys-pause = P
keys-pause-do = Pause
keys-undo = Ctrl + Z, Ctrl + Y
keys-undo-do = Undo, redo
keys-deselect = Esc
keys-deselect-do = Clear the selection
keys-sheet = ?
keys-sheet-do = This sheet
edit-clues = Edit the clues
own-puzzle-ways = Paste it, open a file, or type it in
paste-here = Paste a line, a grid, a link or cells from a spreadsheet
notes-here = Notes:
differ-here = Two of them differ in the marked cells.
