embed-title = Ein Rätsel für deine Website
embedding-needs-host = Zum Einbetten muss Loshu auf einem Webserver liegen. Diese Kopie ist eine einzelne Datei.
puzzle = Rätsel
level-label = Stufe
player-chooses = Frei wählbar
own-puzzles = Eigene Rätsel, eines pro Zeile (optional)
accent-colour = Einträge und Schaltflächen
saved-as = Name für den Spielstand
offer-hints = Tipps anbieten
offer-solve = Lösung anbieten
snippet = Code für deine Seite
snippet-form = Code
with-script = Mit Skript
plain-frame = Nur Frame

wrong-option = { $name }=„{ $value }“ ist ungültig. Erwartet wird: { $expected }.
any-colour = eine CSS-Farbe, etwa #0a7d55
# The same for any count.
at-most-characters = höchstens { $most } Byte
wrong-puzzle = Das Rätsel lässt sich nicht lesen. { $cause }
wrong-listed-puzzle = Rätsel { $number } der Liste lässt sich nicht lesen. { $cause }
# The same for any count.
too-many-puzzles = Die Liste darf höchstens { $most } Rätsel enthalten.
no-clues = Es hat keine Vorgaben.
