### Magic squares.

# $order (Number)
square-of-order = Magic square of order { $order }
step-back = Step back
step-forward = Step forward
play-steps = Play
pause = Pause
# $step (Number), $steps (Number)
step-of = Step { $step } of { $steps }

turn = Turn
mirror = Mirror
# $number (Number)
row-name = Row { $number }
# $number (Number)
column-name = Column { $number }
# $arrow (Display)
main-diagonal = Diagonal { $arrow }{ "\uFE0E" }
# $arrow (Display), $column (Number)
broken-diagonal = Broken diagonal { $arrow }{ "\uFE0E" }{ "\u00A0" }{ $column }
opposite-sum = With its opposite

normal = Normal
is-magic = Magic
associative = Associative
pandiagonal = Pandiagonal
# $largest (Number)
normal-means = holds 1 to { $largest }, each once
semi-magic = Semi-magic
not-magic = Not magic
ideal = Ideal
# $sum (Display)
semi-magic-means = rows and columns must make { $sum }
magic-means = both diagonals must make that sum too
ideal-means = associative and pandiagonal, with no repeats
associative-means = opposite cells must make one sum
pandiagonal-means = the broken diagonals must be magic too
yes = yes
no = no

lesson = Lesson
play-tab = Puzzle
build-tab = Any order
check-tab = Checker
order = Order
another-one = Another one
order-range = The order must be a whole number from 1 to 100.
why-not-two = No magic square of order 2 has distinct numbers. The smallest is the Lo Shu, and the smallest ideal one has order 5.
why-not-three = In order 3 the four lines through any cell cover the whole square, which would make all cells equal. The smallest ideal square has order 5.
why-not-four = A square of order 4 can be pandiagonal or associative, but being both would make two cells equal. The smallest ideal square has order 5.
show-order-five = Show order 5
non-traditional = Non-traditional: in order 4k + 2 the numbers 1 to n² can’t be ideal, as a quarter of the cells would have a fractional sum. This square uses other numbers.

zoom-in = Zoom in
zoom-out = Zoom out
slide = Slide, wrapping round
slide-left = Slide left
slide-right = Slide right
slide-up = Slide up
slide-down = Slide down
# $falling (Display), $rising (Display)
diagonals-make = Diagonals: { $falling } and { $rising }
show-path = Join the numbers in order
show-colours = Colour by value
for-spreadsheet = Text for a spreadsheet
link-to-square = Link to this square
save-csv = Save as CSV

famous = Famous squares
famous-lo-shu = Lo Shu
famous-durer = Dürer
famous-khajuraho = Khajuraho
famous-parker = Parker
famous-franklin = Franklin
type-square = Type or paste a square, one row per line
# $rows (Number), $columns (Number)
not-square = This table is { $rows }×{ $columns }. It must be a square, at most 100×100.
faults = What is off
repeated = repeated
repeated-numbers = Repeated
missing-numbers = Missing

# $largest (Number), $sum (Number)
plain-rules = Each row, column and diagonal makes { $sum }. Use 1 to { $largest }, once each.
# $pair (Number)
ideal-rules = Diagonals wrap round the edge, and cells opposite through the centre make { $pair }.
margins-show = The margins show what each line lacks.
still-lacks = Still lacking
unused-numbers = Unused numbers
fill-opposites = Fill opposite cells for me
fill-in-novice-needs = A line’s last blank
fill-in-medium-needs = Broken diagonals too
fill-in-hard-needs = Lines with two blanks that cross
not-a-fill-in = It must be a square of order 3, 4, 5, 7, 8 or 9, with 0 for a blank, that forced steps complete.
# $number (Number)
wrong-number = The { $number } here is wrong. Erase it.
# $number (Number), $most (Number)
number-too-large = { $number } is too large: the numbers go up to { $most }. Only its last digit was written.
# $pair (Number), $number (Number)
by-centre = The centre is its own opposite, so it is half of { $pair }: { $number }.
# $pair (Number), $other (Number), $number (Number)
by-opposite = Opposite cells make { $pair }, so it is { $pair } − { $other } = { $number }.
# $line (String), $sum (Number), $filled (Number), $number (Number)
by-last-blank = { $line } has no other blank, so it is { $sum } − { $filled } = { $number }.
# $lacks (String), $number (Number)
by-crossing = Its lines with two blanks lack: { $lacks }. Only { $number } leaves an unused number for each.
# $excess (Number)
too-much-by = too much by { $excess }
# $lack (Number)
short-by = short by { $lack }
no-room = no room left
# $sum (Number), $blanks (Number)
lacks =
    { $blanks ->
        [one] needs { $sum } in { $blanks } cell
       *[other] needs { $sum } in { $blanks } cells
    }
