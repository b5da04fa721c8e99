### The list of lessons, and the controls that lessons share.

course-title = From Novice to Master
# $done (Number), $count (Number)
lessons-done =
    { $count ->
        [one] { $done } of { $count } lesson
       *[other] { $done } of { $count } lessons
    }
# $done (Number), $count (Number)
so-many-of = { $done } of { $count }
next-up = Next
start-course = Start
continue-course = Continue
course-finished = You have finished every lesson.
all-lessons = All lessons
lesson-parts = Parts of the lesson
part-done = done
reference-tagline = With pictures, terms and a short history
search-techniques = Search
nothing-found = No technique matches that.
glossary = Glossary
techniques = All techniques
mixed-practice = Practise again
nothing-shaky = Nothing needs another look just now. Techniques that trip you up, or need a hint, will come back here.
finish-practice = Finish
practise = Practise
another-position = Another position
take-lesson = Take the lesson

## A Sudoku lesson

part-idea = Idea
part-puzzle = Puzzle
# $number (Number), $count (Number)
idea-of = Idea { $number } of { $count }
# $number (Number), $count (Number)
drill-of = Drill { $number } of { $count }
slide-next = Next
slide-back = Back
# $digit (Display)
only-this-digit = Of the notes, only the { $digit }s are shown.
how-to-spot = How to spot it
to-drills = Try it yourself
next-drill = Next drill
to-puzzle = On to the puzzle
puzzle-waits = Now a whole puzzle. It needs what you have just learnt, and nothing harder. Solve it, with hints if you like, to finish the lesson.
puzzle-solved = You have solved this lesson’s puzzle.
play-puzzle = Play the puzzle
leave-for-later = Later
next-lesson = Next lesson

## Drills

task-pattern = Find the pattern, and tap each of its cells.
task-pointing = Find a digit whose places in one ⟦box|box⟧ lie in a line, and tap those places.
task-claiming = Find a digit whose places in one line lie in one ⟦box|box⟧, and tap those places.
task-sum = Find a row, column or box with three empty cells, and tap the two that are a ⟦pair|pair⟧.
task-twins = Find two twin cells that a ⟦strong link|strong-link⟧ joins, and tap just the twins.
task-cluster = Find a ⟦cluster|cluster⟧ that removes a candidate, and tap all its cells, of both colours.
task-chain = Find a ⟦chain|chain⟧ that removes a candidate, and tap each of its cells.
task-highlight = Tap a key below to highlight a digit.
task-full-house = Find a row, column or ⟦box|box⟧ with just one empty cell. Pick that cell, then the missing digit.
task-hidden-single = Find a digit that has just one place left in a ⟦box|box⟧, row or column. Pick that cell, then the digit.
task-naked-single = Find a cell where just one digit fits. Pick it, then the digit.
task-place = Find a digit that this technique places. Pick its cell, then the digit.
task-strike = Find the ⟦candidates|candidate⟧ that this technique removes. Pick a cell, then the digit to strike.
task-trial = Try a ⟦candidate|candidate⟧ in your head. When one leads to a ⟦contradiction|contradiction⟧, pick its cell, then the digit to strike.
task-then-place = Now, which digit does it let you place? Pick its cell, then the digit.
task-then-strike = Now strike all that it removes: pick a cell, then the digit.
two-candidates = Cells with two notes
two-candidates-key = two notes
cell-marked = marked
cell-missed = missed
help-me = Help me
show-answer = Show the answer
# $digit (Display)
help-digit = Look at the { $digit }s.
help-pairs = Look at the cells with two ⟦candidates|candidate⟧.
help-start = The violet cell is one of them.
# $count (Number)
help-targets =
    { $count ->
        [one] Look at the violet cell.
       *[other] Look at the violet cells.
    }
help-revealed = Here it is. Look it over, then press Check.
nothing-marked = Nothing is marked yet.
# $digit (Display)
no-such-candidate = That cell has no { $digit } to strike.
pattern-right = Yes, those are the cells.
pattern-too-few = A good start. What you missed has a dashed outline: tap it too.
pattern-too-many = The pattern is there, but what is outlined in red isn’t part of it. Tap it again to drop it.
pattern-nearly = Close. What you missed has a dashed outline, and what doesn’t belong has a red one.
pattern-astray = Those cells aren’t the pattern, or it gives nothing there. Tap them again to drop them, and look elsewhere.
result-partly = Right so far, but there is more. What you missed has a dashed outline.
right-answer = Right!
# $digit (Display), $place (Message)
unproved = You are right about the { $digit } in { $place }, but this lesson’s method doesn’t show it. Look again.
# $digit (Display), $place (Message)
wrongly-placed = No, the digit in { $place } is not { $digit }.
# $digit (Display), $place (Message)
wrongly-repeated = No, the { $digit } would repeat: there is one in { $place }.
# $digit (Display), $place (Message)
wrongly-struck = No, the { $digit } in { $place } can’t be removed.
lesson-cancelled = This lesson was not opened. Reload the page, or go to the list of lessons.
