course-title = Vom Anfänger zum Meister
lessons-done =
    { $count ->
        [one] { $done } von { $count } Lektion
       *[other] { $done } von { $count } Lektionen
    }
so-many-of = { $done } von { $count }
next-up = Als Nächstes
start-course = Anfangen
continue-course = Weiter
course-finished = Du hast alle Lektionen geschafft.
all-lessons = Alle Lektionen
lesson-parts = Teile der Lektion
part-done = geschafft
reference-tagline = Mit Bildern, Begriffen und etwas Geschichte
search-techniques = Suchen
nothing-found = Dazu passt keine Technik.
glossary = Glossar
techniques = Alle Techniken
mixed-practice = Wiederholen
nothing-shaky = Im Moment musst du nichts wiederholen. Hier erscheinen Techniken, bei denen du dich vertust oder einen Tipp brauchst.
finish-practice = Beenden
practise = Üben
another-position = Anderes Beispiel
take-lesson = Zur Lektion

## A Sudoku lesson

part-idea = Idee
part-puzzle = Rätsel
idea-of = Idee { $number } von { $count }
drill-of = Übung { $number } von { $count }
slide-next = Weiter
slide-back = Zurück
only-this-digit = Von den Notizen ist nur die { $digit } zu sehen.
how-to-spot = So erkennst du es
to-drills = Jetzt du
next-drill = Nächste Übung
to-puzzle = Zum Rätsel
puzzle-waits = Jetzt ein ganzes Rätsel. Du brauchst dafür, was du gerade gelernt hast, und nichts Schwereres. Löse es, gern auch mit Tipps, dann ist die Lektion geschafft.
puzzle-solved = Du hast das Rätsel dieser Lektion gelöst.
play-puzzle = Rätsel spielen
leave-for-later = Später
next-lesson = Nächste Lektion

## Drills

task-pattern = Finde das Muster und tippe jedes seiner Felder an.
task-pointing = Finde eine Ziffer, deren Plätze in einem ⟦Block|box⟧ auf einer Linie liegen, und tippe diese Plätze an.
task-claiming = Finde eine Ziffer, deren Plätze auf einer Linie alle in einem ⟦Block|box⟧ liegen, und tippe diese Plätze an.
task-sum = Finde eine Zeile, eine Spalte oder einen Block mit drei freien Feldern und tippe die beiden an, die ein ⟦Paar|pair⟧ bilden.
task-twins = Finde zwei Zwillingsfelder, zwischen denen eine ⟦starke Verbindung|strong-link⟧ liegt, und tippe nur die Zwillinge an.
task-cluster = Finde einen ⟦Cluster|cluster⟧, der einen Kandidaten ausschließt, und tippe alle seine Felder an, von beiden Farben.
task-chain = Finde eine ⟦Kette|chain⟧, die einen Kandidaten ausschließt, und tippe jedes ihrer Felder an.
task-highlight = Tippe unten auf eine Taste, um eine Ziffer hervorzuheben.
task-full-house = Finde eine Zeile, eine Spalte oder einen ⟦Block|box⟧ mit nur einem freien Feld. Wähle es, dann die fehlende Ziffer.
task-hidden-single = Finde eine Ziffer, die in einem ⟦Block|box⟧, einer Zeile oder Spalte nur noch einen Platz hat. Wähle das Feld, dann die Ziffer.
task-naked-single = Finde ein Feld, in das nur eine Ziffer passt. Wähle es, dann die Ziffer.
task-place = Finde eine Ziffer, die sich mit dieser Technik eintragen lässt. Wähle ihr Feld, dann die Ziffer.
task-strike = Finde die ⟦Kandidaten|candidate⟧, die diese Technik ausschließt. Wähle ein Feld, dann die Ziffer, die du streichen willst.
task-trial = Probiere im Kopf einen ⟦Kandidaten|candidate⟧ aus. Führt er zu einem ⟦Widerspruch|contradiction⟧, wähle sein Feld und streiche ihn.
task-then-place = Welche Ziffer kannst du damit eintragen? Wähle ihr Feld, dann die Ziffer.
task-then-strike = Streiche jetzt alles, was dadurch ausscheidet: Wähle ein Feld, dann die Ziffer.
two-candidates = Felder mit zwei Notizen
two-candidates-key = zwei Notizen
cell-marked = markiert
cell-missed = übersehen
help-me = Hilf mir
show-answer = Lösung zeigen
help-digit = Achte auf die { $digit }.
help-pairs = Sieh dir die Felder mit zwei ⟦Kandidaten|candidate⟧ an.
help-start = Das violette Feld gehört dazu.
help-targets =
    { $count ->
        [one] Sieh dir das violette Feld an.
       *[other] Sieh dir die violetten Felder an.
    }
help-revealed = Hier ist die Lösung. Sieh sie dir an und tippe dann auf „Prüfen“.
nothing-marked = Du hast noch nichts markiert.
no-such-candidate = In diesem Feld gibt es keine { $digit } zu streichen.
pattern-right = Ja, das sind die Felder.
pattern-too-few = Ein guter Anfang. Was du übersehen hast, ist gestrichelt umrandet: Tippe es auch an.
pattern-too-many = Das Muster ist dabei, aber was rot umrandet ist, gehört nicht dazu. Tippe es noch einmal an, um es abzuwählen.
pattern-nearly = Fast. Was du übersehen hast, ist gestrichelt umrandet, und was nicht dazugehört, rot.
pattern-astray = Diese Felder bilden das Muster nicht, oder es bringt dort nichts. Tippe sie noch einmal an, um sie abzuwählen, und such woanders.
result-partly = Bis hierher richtig, aber da ist noch mehr. Was du übersehen hast, ist gestrichelt umrandet.
right-answer = Richtig!
unproved = Mit der { $digit } in { $place } hast du recht, aber aus der Methode dieser Lektion folgt das nicht. Sieh noch einmal hin.
wrongly-placed = Nein, in { $place } steht nicht die { $digit }.
wrongly-repeated = Nein, die { $digit } stünde doppelt: In { $place } steht schon eine.
wrongly-struck = Nein, die { $digit } in { $place } lässt sich nicht streichen.
lesson-cancelled = Diese Lektion wurde nicht geöffnet. Lade die Seite neu oder geh zur Liste der Lektionen.
