### Today, the result card and the statistics.

today = Today
todays-puzzles = Today’s puzzles
today-waits = Today’s puzzle is ready.
play-today = Play
resume = Resume
back-to-today = Back to today
previous-month = Previous month
next-month = Next month
no-streak = Solve a daily puzzle each day to build a streak.
# $count (Number)
streak-unit =
    { $count ->
        [one] day in a row
       *[other] days in a row
    }
# $count (Number)
days-in-a-row = { $count } { streak-unit }
# $count (Number), $longest (Number)
streak-line = { $count } { streak-unit } · your longest is { $longest }
bad-day = Its day should be a date like 2026-12-24.
day-to-come = Its day has not come yet.
no-such-daily = No daily puzzle has its level and shape.

# $time (String)
solved-in = Solved in { $time }
next-puzzle = Next puzzle
your-best = your best
# $count (Number)
hints-unit =
    { $count ->
        [one] hint
       *[other] hints
    }
# $level (String)
first-of-level = { $level }: your first without hints
# $level (String)
first-with-hints = { $level }: your first with hints
# $time (String)
new-best = A new best, { $time } faster than your usual
# $time (String)
faster-than-usual = { $time } faster than your usual
# $time (String)
slower-than-usual = { $time } longer than your usual
as-usual = Just your usual time
# $time (String)
played-again = Played again. Your first time, { $time }, is the one that counts.
# $time (String), $hints (Number)
shared-result =
    { $hints ->
        [0] Solved in { $time }, with no hints.
        [one] Solved in { $time }, with { $hints } hint.
       *[other] Solved in { $time }, with { $hints } hints.
    }
link-copied = The link is copied. Paste it into a message.

# Follows the number, which is drawn apart.
# $count (Number)
solved-total = solved
time-total = played
longest-streak = longest streak
usual-time = Usual
# $count (Number), $from (String), $to (String)
trend-from-to =
    { $count ->
        [one] usual time over { $count } game: from { $from } to { $to }
       *[other] usual time over { $count } games: from { $from } to { $to }
    }
chart-legend = Each bar is a game, and a pale one had hints. The line is your usual time over five games.
past-games = Past games
# $date (String), $time (String), $count (Number)
past-game =
    { $count ->
        [0] { $date } · { $time }
       *[other] { $date } · { $time } · { $count } { hints-unit }
    }
play-again = Play again
review = Review
