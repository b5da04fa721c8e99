### Booklets, and adding to a collection.

booklet-rules = Rules
booklet-every-puzzle = Every puzzle
booklet-usual-rule = Fill every cell, so that no digit repeats in a row, in a column, or in a box or region within heavy lines. Any further rules are named under the puzzle.
booklet-solutions = Solutions
# $page (Number)
booklet-solution-on = Solution: p. { $page }
# $day (Number), $month (Number), $year (Display)
booklet-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## The booklet’s page

booklet = Booklet
booklet-title = Title
booklet-first = From puzzle
booklet-last = To puzzle
# $count (Number), $most (Number)
booklet-bad-range =
    { $most ->
        [one] Choose numbers from 1 to { $count }, the smaller first. A booklet takes at most { $most } puzzle.
       *[other] Choose numbers from 1 to { $count }, the smaller first. A booklet takes at most { $most } puzzles.
    }
# $numbers (String)
booklet-left-out = Left out, as no unique solution was found: No. { $numbers }.
booklet-as-pdf = For a file, choose “Save as PDF” as the printer.

## A collection

booklet-unchecked-link = there was no time to check this link among so many; open it by itself
booklet-my-puzzles = My puzzles
booklet-new-collection = A new one
booklet-add = Add
# $number (Number)
booklet-added = Added as No. { $number }.
# $number (Number)
booklet-already-added = It is there already, as No. { $number }.
booklet-no-room = There is no room to keep it. Delete a collection or some games, and try again.
