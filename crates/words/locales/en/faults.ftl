### Why input can't be used. Each is a clause: the command prints it as it is, and the page
### makes a sentence of it with `sentence`.

# How the command and the libraries' errors say a fault.
# $fault (Message)
fault-in-terminal = { SAY($fault, quotes: "plain") }
apostrophe =
    { $quotes ->
        [plain] '
       *[typographic] ’
    }

## A Sudoku

# $count (Number)
fault-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
# $cells (Message), $by (Number)
fault-too-few-cells =
    { $by ->
        [1] { $cells }, one short
       *[other] { $cells }, { $by } short
    }
# $cells (Message), $by (Number)
fault-too-many-cells =
    { $by ->
        [1] { $cells }, one too many
       *[other] { $cells }, { $by } too many
    }
# $position (Number), $character (Display)
fault-symbol = cell { $position } is “{ $character }”, which is neither a digit of this puzzle nor an empty mark
fault-regions = a jigsaw{ apostrophe }s cells must be followed by `/` and 81 region numbers, nine each of 1 to 9
# $quoted (String)
fault-candidate = { $quoted } is not a candidate; write its digit, row and column, like 436
# $names (String)
fault-unknown-name = expected one of: { $names }
# $count (Number), $digit (Display), $place (Message)
fault-clash =
    { $count ->
        [2] two { $digit }s { $place }
        [3] three { $digit }s { $place }
       *[other] several { $digit }s { $place }
    }
# $number (Number)
fault-in-box = in box { $number }
# $number (Number)
fault-in-region = in region { $number }
# $number (Number)
fault-in-row = in row { $number }
# $number (Number)
fault-in-column = in column { $number }
# $number (Number)
fault-in-diagonal = in diagonal { $number }

## A file of Sudoku

# $line (Number), $cause (Message)
fault-at-line = line { $line }: { $cause }
# $found (Number), $expected (Number)
fault-row-length = this row{ apostrophe }s length is { $found }, but it should be { $expected }
# $found (Number), $expected (Number)
fault-rows =
    { $found ->
        [one] the grid that begins here has { $found } row, but it should have { $expected }
       *[other] the grid that begins here has { $found } rows, but it should have { $expected }
    }
# $text (String)
fault-cell = “{ $text }” is neither a digit of this puzzle nor an empty mark
fault-state = the saved state doesn{ apostrophe }t fit its puzzle
fault-two-puzzles = there is more than one puzzle; put each on its own line
fault-no-puzzle = there is no puzzle here
fault-rounded = a spreadsheet has rounded the puzzle to a number; format its column as text
fault-damaged = the link or id is damaged
fault-xml = the XML is broken
# $levels (Number)
fault-xml-too-deep = the XML is nested more than { $levels } deep
fault-xml-too-large = an XML file may have at most 32 MiB
# $form (Message)
fault-unsupported = this is { $form }, which can{ apostrophe }t be read
fault-form-killer = a Killer Sudoku
fault-form-tatham-seed = a random seed for Tatham{ apostrophe }s Solo, not its game id
fault-form-other-shape = a Sudoku of some other shape
fault-form-sudoku-wiki-packed = SudokuWiki{ apostrophe }s packed form
fault-form-sudoku-pad = a link to SudokuPad or f-puzzles
fault-form-open-sudoku-version = a later version of OpenSudoku{ apostrophe }s format
fault-form-other-xml = XML or HTML of another kind than OpenSudoku{ apostrophe }s
fault-form-archive = a spreadsheet or an archive
fault-form-binary = a picture, a PDF or another binary file
fault-form-samurai = a Samurai Sudoku
fault-form-tall-boxes = a 6x6 with boxes of three rows by two columns
fault-form-latex = a grid in LaTeX
fault-form-html = a table in HTML
fault-form-side-by-side = a row of grids side by side
fault-json-syntax = the JSON is broken here; look for a stray comma or a missing quote
fault-json = the JSON is cut short, or nested too deep
# $side (Number)
fault-size = this is a { $side }x{ $side } Sudoku, and that size is not supported

## What a Sudoku was read as

# $side (Number)
read-as-size = { $side }×{ $side }
# $side (Number), $symbols (String)
read-as-size-in = { $side }×{ $side } in { $symbols }

## A table of numbers

fault-no-numbers = there are no numbers
# $side (Number)
fault-table-too-large =
    { $side ->
        [one] a table may have at most { $side } row and column
       *[other] a table may have at most { $side } rows and columns
    }
# $line (Number)
fault-brackets = line { $line }: the brackets must hold one table: rows of numbers, two levels deep at most
# $language (String)
fault-markup = this is { $language } source, which can't be read; copy the table as it is shown
# $name (String)
fault-totals = the row or column “{ $name }” holds totals; delete it
fault-sums = the last row or column holds totals; delete it
# $line (Number)
fault-second-table = line { $line }: a second table seems to begin; keep one, or delete the empty line above
# $row (Number), $column (Number), $line (Number), $flaw (Message)
fault-at-place = row { $row }, column { $column } (line { $line }): { $flaw }
# $text (String)
fault-not-a-number = “{ $text }” is not a whole number
# $text (String)
fault-ambiguous = “{ $text }” can be read in two ways; write it with digits alone
# $found (Number), $expected (Number)
fault-ragged = this row{ apostrophe }s length is { $found }, but the first row{ apostrophe }s is { $expected }
fault-gap = a number is missing
fault-labels = the first column may be row labels or numbers; delete the labels
fault-wall = the bars differ from the first row{ apostrophe }s; walls are read from spreadsheets, not from text

## A spreadsheet

# $detail (String)
fault-sheet-unreadable = it is not a spreadsheet that can be read: { $detail }
fault-sheet-unpacked = it unpacks to more than 128 MiB, or to a hundred times its size
fault-sheet-too-many-cells = a sheet spans more than a million cells from A1 to its last used one; delete any stray cell far from the table
# $most (Number)
fault-sheet-crowded =
    { $most ->
        [one] a sheet has more than { $most } filled cell; copy the table into a file of its own
       *[other] a sheet has more than { $most } filled cells; copy the table into a file of its own
    }
# $range (Display), $side (Number)
fault-range-too-large =
    { $side ->
        [one] { $range } has more than { $side } row or column, which is the limit here
       *[other] { $range } has more than { $side } rows or columns, which is the limit here
    }
# $name (String), $why (Message)
sheet-unread = the sheet “{ $name }” was not read: { $why }
fault-sheet-empty = it has no numbers
# $cell (String), $text (String)
fault-sheet-cell = cell { $cell } holds “{ $text }”, which is not a whole number
# $cell (String)
fault-sheet-gap = cell { $cell } is empty, but lies among the numbers; fill it, or delete what is no part of the table
# $cell (String)
fault-sheet-formula = cell { $cell } is a formula with no saved value; open the file and save it again
# $name (String)
fault-no-such-sheet = it has no sheet “{ $name }” in view
# $text (String)
fault-not-a-range = “{ $text }” is not a range of cells like A1:T20
# $range (Display), $used (Display)
fault-outside-sheet = { $range } reaches past the cells in use, which are { $used }

## A route

fault-classic-size = N must be from 1 to 12
# $spot (Display), $largest (Number)
fault-value-too-large = the number at { $spot } is beyond ±{ $largest }
# $quoted (String)
fault-not-a-wall = { $quoted } after the table is neither a wall of one of its cells nor `dead-end`

## A magic square

# $largest (Number)
fault-order-out-of-range = the order must be from 1 to { $largest }
fault-order-two = no magic square of order 2 has distinct numbers; the smallest is the Lo Shu, of order 3
fault-order-three = in order 3 the four lines through a cell cover the square, which makes all cells equal; the smallest ideal square has order 5
fault-order-four = in order 4, being both pandiagonal and associative makes two cells equal; the smallest ideal square has order 5
fault-chain-needs-odd-order = a chain builds only odd orders
fault-only-non-traditional = no ideal square of order 4k+2 holds 1…n², because a quarter of its cells would have a fractional sum; a non-traditional one exists
# $rows (Number), $columns (Number)
fault-not-square =
    the table has { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } and { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }, so it is not a square
fault-not-a-fill-in = a puzzle is a square of order 3, 4, 5, 7, 8 or 9, with 0 for a blank, that forced steps complete

## Stored data

fault-data-damaged = the data is damaged
fault-data-newer = the data comes from a newer version of Loshu
