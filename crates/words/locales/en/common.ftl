### What every page says.

puzzles = Puzzles
sudoku = Sudoku
route = Route
magic = Square
route-title = Cheburashka’s route
magic-title = Ideal magic square
for-a-class = For a class
not-found = Page not found
no-such-page = There is no such page. Pick a puzzle above.

settings = Settings
language = Language
theme = Theme
automatic = Auto
light = Light
dark = Dark
show-timer = Show the timer

close = Close
cancel = Cancel
delete = Delete
retry = Try again
reload = Reload
done = Done
copy = Copy
copied = Copied
more = More
undo = Undo
redo = Redo
new-game = New game
restart = Start over
time-played = Time played

thinking = Thinking…
making-puzzle = Making a puzzle…
# $count (Number)
tried = tried: { $count }
worker-failed = The solver stopped working. Your game is safe.
worker-gave-up = The solver gave up: this puzzle takes too long.

# $row (Number), $column (Number)
row-and-column = Row { $row }, column { $column }
empty = empty

# Makes a sentence of a fault, which the command prints as it is.
# $clause (Message)
sentence = { CAPITALISE($clause) }.

new-short = New
typing-short = Type
more-tools = More tools
more-settings = More settings
sound = Sound
vibration = Vibration
