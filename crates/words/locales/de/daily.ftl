today = Heute
todays-puzzles = Rätsel des Tages
today-waits = Das Rätsel des Tages ist da.
play-today = Spielen
resume = Weiter
back-to-today = Zurück zu heute
previous-month = Voriger Monat
next-month = Nächster Monat
no-streak = Löse jeden Tag ein Tagesrätsel, dann wächst deine Serie.
streak-unit =
    { $count ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
days-in-a-row = { $count } { streak-unit }
streak-line = { $count } { streak-unit } · dein Rekord: { $longest }
bad-day = Der Tag muss in der Form 2026-12-24 angegeben sein.
day-to-come = Dieser Tag ist noch nicht gekommen.
no-such-daily = In dieser Stufe und Form gibt es kein Tagesrätsel.

solved-in = Gelöst in { $time }
next-puzzle = Nächstes Rätsel
your-best = deine Bestzeit
hints-unit =
    { $count ->
        [one] Tipp
       *[other] Tipps
    }
first-of-level = { $level }: zum ersten Mal ohne Tipps
first-with-hints = { $level }: dein erstes Spiel mit Tipps
new-best = Neue Bestzeit: { $time } schneller als sonst
faster-than-usual = { $time } schneller als sonst
slower-than-usual = { $time } länger als sonst
as-usual = Genau deine übliche Zeit
played-again = Noch einmal gespielt. Es zählt deine erste Zeit: { $time }.
shared-result =
    { $hints ->
        [0] Gelöst in { $time }, ohne Tipps.
        [one] Gelöst in { $time }, mit einem Tipp.
       *[other] Gelöst in { $time }, mit { $hints } Tipps.
    }
link-copied = Der Link ist kopiert. Füge ihn in eine Nachricht ein.

solved-total = gelöst
time-total = gespielt
longest-streak = längste Serie
usual-time = Üblich
trend-from-to =
    { $count ->
        [one] übliche Zeit im Lauf von { $count } Spiel: von { $from } auf { $to }
       *[other] übliche Zeit im Lauf von { $count } Spielen: von { $from } auf { $to }
    }
chart-legend = Jede Säule ist ein Spiel, eine blasse eines mit Tipps. Die Linie zeigt deine übliche Zeit aus je fünf Spielen.
past-games = Frühere Spiele
past-game =
    { $count ->
        [0] { $date } · { $time }
       *[other] { $date } · { $time } · { $count } { hints-unit }
    }
play-again = Noch einmal
review = Analyse
