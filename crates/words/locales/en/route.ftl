### Cheburashka’s route.

route-rules = Walk to the bottom right corner, moving only right or down, and collect the greatest sum.
new-table = New table
table-size = Size N, from 1 to 12
size-out-of-range = N must be a whole number from 1 to 12.
not-classic = The table must be a square of digits, N from 1 to 12.
edit-table = Edit the table
editing-table = Pick a cell and enter a new digit.
digits = Digits
right-or-down = Only right or down from where you stand.
your-sum = Your sum
best-sum = Best sum
show-best = Show the best route
best-found = That is the best possible sum.
# $points (Number)
points-short =
    { $points ->
        [one] { $points } point short
       *[other] { $points } points short
    }
best-route = The best route
# $most (Number), $fewest (Number)
with-dead-ends = If the route may end in any dead end, the sums are { $most } and { $fewest }.
best-shown = The dashed line is the best route.
on-your-route = on your route
walker-here = you are here
on-best-route = on the best route
came-from-above = from above
came-from-left = from the left

how-found = How the best route is found
table-a = A: the table
table-b = B: the best sum up to each cell
table-a-with-route = A with the route
list-c = C: the cells of the route
table-u = U: 0 from above, 1 from the left
show-u = Show U
richer-route-exists = There is a richer route.

plain-table = Random table
greed-loses = On these tables, always taking the larger neighbour loses.
# $spot (Display)
go-back-to = Points are lost already. Go back to { $spot }.
# $number (Number), $spot (Display)
first-lost = You first lost points at move { $number }, to { $spot }.

own-table = Own table
open-file = Open a file
reading-file = Reading the file…
wall-right = wall on the right
wall-below = wall below
unreachable = unreachable
finish = Finish
corner = The corner
dead-end = Any dead end
greatest-sum = Greatest sum
least-sum = Least sum (ringed)
on-richest-route = on the route of the greatest sum
on-poorest-route = on the route of the least sum
start = Start
top-left = Top left
top-right = Top right
bottom-left = Bottom left
bottom-right = Bottom right
forbidden = forbidden
forbidden-number = Forbidden number
forbid-whole-number = The forbidden number must be whole. Leave the field empty to forbid none.
# $count (Number)
avoids-cells =
    { $count ->
        [one] { $count } cell is forbidden, and no route enters it.
       *[other] { $count } cells are forbidden, and no route enters them.
    }
keep-this-table = Keep this table
link-to-table = Link to this table, with its walls and rules
no-route = No route reaches the finish.
walls-unread = Cell borders can’t be read from a file this old, so any walls are missing. Save the file as .xlsx or .ods, or draw the walls here.
answer-anyway = Answer with these walls
table-too-large = A table here may have at most 100 rows and columns.
# $spot (Display)
value-too-large = The number at { $spot } is beyond ±10¹¹.
table-file-too-large = This file is too large: a table as text may have 4 MB, and a spreadsheet 64 MB.
reader-failed = The part of Loshu that reads such files failed to load, or stopped. Try again.
one-best-route = There is only one best route.
# The count is 2 or more. It is text, because it can exceed any integer, so it chooses no plural.
# $count (String)
best-routes = There are { $count } best routes.
# $sum (Number)
greedy-gets = Always taking the larger neighbour gives { $sum }.
go-right = A best route goes right from here.
go-down = A best route goes down from here.
# $walls (Number)
walls-help = Walls: { $walls }. To add or remove them, press between two cells, drag along a line, or use the keys R and B.
type-table = Type or paste integers, one row per line
