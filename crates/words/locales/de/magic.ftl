square-of-order = Magisches Quadrat der Ordnung { $order }
step-back = Schritt zurück
step-forward = Schritt vor
play-steps = Abspielen
pause = Pause
step-of = Schritt { $step } von { $steps }

turn = Drehen
mirror = Spiegeln
row-name = Zeile { $number }
column-name = Spalte { $number }
main-diagonal = Diagonale { $arrow }{ "\uFE0E" }
broken-diagonal = Gebrochene Diagonale { $arrow }{ "\uFE0E" }{ "\u00A0" }{ $column }
opposite-sum = Mit dem Gegenfeld

normal = Normal
is-magic = Magisch
associative = Symmetrisch
pandiagonal = Pandiagonal
normal-means = enthält 1 bis { $largest } je einmal
semi-magic = Semimagisch
not-magic = Nicht magisch
ideal = Ideal
semi-magic-means = Zeilen und Spalten müssen { $sum } ergeben
magic-means = auch beide Diagonalen müssen diese Summe ergeben
ideal-means = symmetrisch und pandiagonal, keine Zahl doppelt
associative-means = gegenüberliegende Felder müssen stets dieselbe Summe ergeben
pandiagonal-means = auch die gebrochenen Diagonalen müssen die magische Summe ergeben
yes = ja
no = nein

lesson = Lektion
play-tab = Rätsel
build-tab = Bauen
check-tab = Prüfen
order = Ordnung
another-one = Noch eins
order-range = Die Ordnung muss eine ganze Zahl von 1 bis 100 sein.
why-not-two = Es gibt kein magisches Quadrat der Ordnung 2 aus verschiedenen Zahlen. Das kleinste ist das Lo-Shu, und das kleinste ideale hat die Ordnung 5.
why-not-three = Bei Ordnung 3 überdecken die vier Linien durch ein beliebiges Feld das ganze Quadrat, sodass alle Zahlen gleich sein müssten. Das kleinste ideale Quadrat hat die Ordnung 5.
why-not-four = Ein Quadrat der Ordnung 4 kann pandiagonal oder symmetrisch sein. Wäre es beides, so wären zwei Zahlen gleich. Das kleinste ideale Quadrat hat die Ordnung 5.
show-order-five = Ordnung 5 zeigen
non-traditional = Kein normales Quadrat: Bei der Ordnung 4k + 2 ergeben die Zahlen 1 bis n² nie ein ideales, denn ein Viertel der Felder hätte keine ganzzahlige Summe. Dieses Quadrat verwendet andere Zahlen.

zoom-in = Vergrößern
zoom-out = Verkleinern
slide = Über den Rand verschieben
slide-left = Nach links schieben
slide-right = Nach rechts schieben
slide-up = Nach oben schieben
slide-down = Nach unten schieben
diagonals-make = Diagonalen: { $falling } und { $rising }
show-path = Zahlen der Reihe nach verbinden
show-colours = Nach Wert färben
for-spreadsheet = Text für eine Tabellenkalkulation
link-to-square = Link zu diesem Quadrat
save-csv = Als CSV speichern

famous = Berühmte Quadrate
famous-lo-shu = Lo-Shu
famous-durer = Dürer
famous-khajuraho = Khajuraho
famous-parker = Parker
famous-franklin = Franklin
type-square = Tippe ein Quadrat Zeile für Zeile ein oder füge es ein
not-square = Diese Tabelle hat die Größe { $rows }×{ $columns }. Sie muss quadratisch sein, höchstens 100×100.
faults = Was nicht stimmt
repeated = mehrfach
repeated-numbers = Mehrfach
missing-numbers = Fehlend

plain-rules = Jede Zeile, Spalte und Diagonale ergibt { $sum }. Verwende 1 bis { $largest } je einmal.
ideal-rules = Diagonalen laufen über den Rand weiter, und Felder, die sich über die Mitte gegenüberliegen, ergeben { $pair }.
margins-show = Am Rand steht, was jeder Linie noch fehlt.
still-lacks = Es fehlen noch
unused-numbers = Übrige Zahlen
fill-opposites = Gegenfelder für mich ausfüllen
fill-in-novice-needs = Die letzte Lücke einer Linie
fill-in-medium-needs = Auch gebrochene Diagonalen
fill-in-hard-needs = Gekreuzte Linien mit je zwei Lücken
not-a-fill-in = Es muss ein Quadrat der Ordnung 3, 4, 5, 7, 8 oder 9 sein, mit 0 für jede Lücke, das sich ohne Raten ausfüllen lässt.
wrong-number = Die { $number } ist hier falsch. Lösche sie.
number-too-large = { $number } ist zu groß: Die Zahlen gehen bis { $most }. Nur die letzte Ziffer wurde eingetragen.
by-centre = Die Mitte ist ihr eigenes Gegenfeld. Dort steht also die Hälfte von { $pair }: { $number }.
by-opposite = Gegenüberliegende Felder ergeben { $pair }, also steht hier { $pair } − { $other } = { $number }.
by-last-blank = { $line }: Das ist die letzte Lücke, also steht hier { $sum } − { $filled } = { $number }.
by-crossing = Den Linien mit zwei Lücken, die sich hier kreuzen, fehlt noch: { $lacks }. Nur mit der { $number } bleibt für jede eine passende Zahl übrig.
too-much-by = { $excess } zu viel
short-by = { $lack } zu wenig
no-room = Summe schon erreicht
lacks =
    { $blanks ->
        [one] noch { $sum } in { $blanks } Feld
       *[other] noch { $sum } in { $blanks } Feldern
    }
