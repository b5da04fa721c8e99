### The review of a finished game.

your-game = Your game
replay = Replay
no-review = Only a puzzle with one solution can be reviewed.
time-before-each = Time before each digit. Darker cells took longer.
no-times = This game was saved without its times.
steady-game = A steady game: no long wait, no hint and no wrong digit.
# $time (String), $number (Number)
stall-before = { $time } before move { $number }
# $number (Number)
hint-before = A hint before move { $number }
was-waiting = You could have used:
way-on = The way on:
wrong-digit-stood = A wrong digit was on your board then. It is left out here.
# $digit (Display)
wrong-entry = A wrong { $digit }
# $time (String)
stood-for = It was wrong, and stood for { $time }.
# $count (Number)
stood-through =
    { $count ->
        [0] It was wrong, and went at once.
        [one] It was wrong, and stood while you wrote { $count } more digit.
       *[other] It was wrong, and stood while you wrote { $count } more digits.
    }
# $count (Number)
digits-ahead =
    { $count ->
        [one] { $count } digit ahead of the tutor
       *[other] { $count } digits ahead of the tutor
    }
ahead-means = Right, though no simple step led there yet.
ahead-of-tutor = You were ahead of the tutor: no simple step led there yet.
# $number (Number), $digit (Display), $place (String)
digit-written = Move { $number }. { $place }: { $digit }.
# $time (String)
after-wait = It came after { $time }.
# $technique (String)
practise-this = Practise: { $technique }
