puzzles = Rätsel
sudoku = Sudoku
route = Weg
magic = Quadrat
route-title = Tscheburaschkas Weg
magic-title = Ideales magisches Quadrat
for-a-class = Für die Klasse
not-found = Seite nicht gefunden
no-such-page = Diese Seite gibt es nicht. Wähle oben ein Rätsel.

settings = Einstellungen
language = Sprache
theme = Design
automatic = Auto
light = Hell
dark = Dunkel
show-timer = Uhr anzeigen

close = Schließen
cancel = Abbrechen
delete = Löschen
retry = Noch einmal
reload = Neu laden
done = Fertig
copy = Kopieren
copied = Kopiert
more = Mehr
undo = Zurück
redo = Vor
new-game = Neues Spiel
restart = Von vorn
time-played = Spielzeit

thinking = Ich denke nach …
making-puzzle = Das Rätsel entsteht …
tried = Versuche: { $count }
worker-failed = Der Löser ist ausgefallen. Deinem Spiel ist nichts passiert.
worker-gave-up = Der Löser hat aufgegeben: Dieses Rätsel dauert zu lange.

row-and-column = Zeile { $row }, Spalte { $column }
empty = leer

sentence = { CAPITALISE($clause) }.

new-short = Neu
typing-short = Tastatur
more-tools = Weitere Werkzeuge
more-settings = Weitere Einstellungen
sound = Ton
vibration = Vibration
