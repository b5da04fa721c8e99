### Opening files, and collections of puzzles.

choose-file = Choose a file
show-on-board = Show it on the board
nothing-to-read = There is no puzzle here yet.
file-too-large = This file is over 64 MB, or can’t be read.
collection = Collection
to-collection = To the collection
no-collection = Open a file of puzzles, or drop it here, to pick from it.
last-file = The files of puzzles that you opened
collection-not-kept = There is no room to keep it, so open or paste it again next time.
my-collections = My collections
shown-above = Shown above
delete-collection = Delete this collection
# $title (String)
really-delete-collection = “{ $title }” will be deleted. Your games and results stay.
# $count (Number)
puzzle-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
# $count (Number)
unread = Left out, because they can’t be read: { $count }
improper = No unique solution found
solved-mark = solved
started-mark = in progress
go-to-number = Go to number
number-sign = No.
go = Go
previous-page = Previous page
next-page = Next page
as-text = Text format
puzzle-text = Text for a forum or another program
save-text = Save the text
too-much = It has a line of over 4 MB, or too many puzzles.
# $cause (String)
not-opened = Couldn’t open it. { $cause }
