### Widgets, and the page that makes their code.

embed-title = Put a puzzle on your site
embedding-needs-host = Embedding needs Loshu on a web server. This copy is a single file.
puzzle = Puzzle
level-label = Level
player-chooses = The player chooses
own-puzzles = Your own puzzles, one per line (optional)
accent-colour = Entries and buttons
saved-as = Name to save the game under
offer-hints = Offer hints
offer-solve = Offer the solution
snippet = Code for your page
snippet-form = Code
with-script = With a script
plain-frame = Plain frame

# $name (String), $value (String), $expected (String)
wrong-option = { $name }=“{ $value }” can’t be used. Expected: { $expected }.
any-colour = a CSS colour, like #0a7d55
# $most (Number)
at-most-characters =
    { $most ->
        [one] at most { $most } byte
       *[other] at most { $most } bytes
    }
# $cause (String)
wrong-puzzle = The puzzle can’t be read. { $cause }
# $number (Number), $cause (String)
wrong-listed-puzzle = Puzzle { $number } of the list can’t be read. { $cause }
# $most (Number)
too-many-puzzles =
    { $most ->
        [one] The list may hold at most { $most } puzzle.
       *[other] The list may hold at most { $most } puzzles.
    }
no-clues = It has no clues.
