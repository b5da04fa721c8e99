fault-in-terminal = { SAY($fault, quotes: "plain") }
apostrophe =
    { $quotes ->
        [plain] '
       *[typographic] ’
    }

## A Sudoku

fault-cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
fault-too-few-cells =
    { $by ->
        [1] { $cells }, eines zu wenig
       *[other] { $cells }, { $by } zu wenig
    }
fault-too-many-cells =
    { $by ->
        [1] { $cells }, eines zu viel
       *[other] { $cells }, { $by } zu viel
    }
fault-symbol = in Feld { $position } steht „{ $character }“; das ist weder eine Ziffer dieses Rätsels noch ein Zeichen für ein leeres Feld
fault-regions = bei einem Chaos-Sudoku müssen auf die Felder ein `/` und 81 Gebietsnummern folgen, jede von 1 bis 9 neunmal
fault-candidate = { $quoted } ist kein Kandidat; schreibe Ziffer, Zeile und Spalte, etwa 436
fault-unknown-name = zur Wahl stehen: { $names }
fault-clash =
    { $count ->
        [2] { $digit } steht zweimal { $place }
        [3] { $digit } steht dreimal { $place }
       *[other] { $digit } steht mehrmals { $place }
    }
fault-in-box = in Block { $number }
fault-in-region = in Gebiet { $number }
fault-in-row = in Zeile { $number }
fault-in-column = in Spalte { $number }
fault-in-diagonal = in Diagonale { $number }

## A file of Sudoku

fault-at-line = Textzeile { $line }: { $cause }
fault-row-length = diese Zeile hat die Länge { $found } statt { $expected }
fault-rows =
    { $found ->
        [one] das Gitter, das hier beginnt, hat { $found } Zeile statt { $expected }
       *[other] das Gitter, das hier beginnt, hat { $found } Zeilen statt { $expected }
    }
fault-cell = „{ $text }“ ist weder eine Ziffer dieses Rätsels noch ein Zeichen für ein leeres Feld
fault-state = der Spielstand passt nicht zu seinem Rätsel
fault-two-puzzles = hier steht mehr als ein Rätsel; schreibe jedes in eine eigene Zeile
fault-no-puzzle = hier steht kein Rätsel
fault-rounded = eine Tabellenkalkulation hat das Rätsel zu einer Zahl gerundet; formatiere die Spalte als Text
fault-damaged = der Link oder die ID ist beschädigt
fault-xml = das XML ist fehlerhaft
fault-xml-too-deep =
    { $levels ->
        [one] das XML ist mehr als { $levels } Ebene tief verschachtelt
       *[other] das XML ist mehr als { $levels } Ebenen tief verschachtelt
    }
fault-xml-too-large = eine XML-Datei darf höchstens 32 MiB groß sein
fault-unsupported = das ist { $form } und lässt sich nicht lesen
fault-form-killer = ein Killer-Sudoku
fault-form-tatham-seed = keine Spiel-ID, sondern ein Zufallsstartwert für Tathams Solo
fault-form-other-shape = ein Sudoku in einer anderen Form
fault-form-sudoku-wiki-packed = das gepackte Format von SudokuWiki
fault-form-sudoku-pad = ein Link zu SudokuPad oder f-puzzles
fault-form-open-sudoku-version = eine neuere Version des OpenSudoku-Formats
fault-form-other-xml = XML oder HTML in einem anderen Format als dem von OpenSudoku
fault-form-archive = eine Arbeitsmappe oder ein Archiv
fault-form-binary = ein Bild, ein PDF oder eine andere Binärdatei
fault-form-samurai = ein Samurai-Sudoku
fault-form-tall-boxes = ein 6×6-Sudoku mit Blöcken aus drei Zeilen und zwei Spalten
fault-form-latex = ein Gitter in LaTeX
fault-form-html = eine Tabelle in HTML
fault-form-side-by-side = eine Reihe nebeneinanderstehender Gitter
fault-json-syntax = das JSON ist hier fehlerhaft; suche nach einem überzähligen Komma oder einem fehlenden Anführungszeichen
fault-json = das JSON ist abgeschnitten oder zu tief verschachtelt
fault-size = das ist ein { $side }×{ $side }-Sudoku, und diese Größe wird nicht unterstützt

## What a Sudoku was read as

read-as-size = { $side }×{ $side }
read-as-size-in = { $side }×{ $side } mit { $symbols }

## A table of numbers

fault-no-numbers = hier stehen keine Zahlen
fault-table-too-large =
    { $side ->
        [one] eine Tabelle darf höchstens { $side } Zeile und Spalte haben
       *[other] eine Tabelle darf höchstens { $side } Zeilen und Spalten haben
    }
fault-brackets = Textzeile { $line }: in den Klammern muss genau eine Tabelle stehen, also Zeilen aus Zahlen, höchstens zwei Ebenen tief
fault-markup = das ist { $language }-Quelltext und lässt sich nicht lesen; kopiere die Tabelle so, wie sie angezeigt wird
fault-totals = die Zeile oder Spalte „{ $name }“ enthält Summen; lösche sie
fault-sums = die letzte Zeile oder Spalte enthält Summen; lösche sie
fault-second-table = Textzeile { $line }: hier scheint eine zweite Tabelle zu beginnen; behalte nur eine oder lösche die Leerzeile darüber
fault-at-place = Zeile { $row }, Spalte { $column } (Textzeile { $line }): { $flaw }
fault-not-a-number = „{ $text }“ ist keine ganze Zahl
fault-ambiguous = „{ $text }“ lässt sich auf zwei Arten lesen; schreibe die Zahl nur mit Ziffern
fault-ragged = diese Zeile hat die Länge { $found }, die erste aber die Länge { $expected }
fault-gap = eine Zahl fehlt
fault-labels = in der ersten Spalte könnten Beschriftungen oder Zahlen stehen; lösche die Beschriftungen
fault-wall = die senkrechten Striche stehen anders als in der ersten Zeile; Wände werden nur aus Arbeitsmappen gelesen, nicht aus Text

## A spreadsheet

fault-sheet-unreadable = das ist keine lesbare Arbeitsmappe: { $detail }
fault-sheet-unpacked = entpackt wäre die Datei größer als 128 MiB oder hundertmal so groß wie jetzt
fault-sheet-too-many-cells = ein Blatt umfasst von A1 bis zur letzten benutzten Zelle mehr als eine Million Zellen; lösche verirrte Zellen weitab der Tabelle
fault-sheet-crowded =
    { $most ->
        [one] ein Blatt hat mehr als { $most } gefüllte Zelle; kopiere die Tabelle in eine eigene Datei
       *[other] ein Blatt hat mehr als { $most } gefüllte Zellen; kopiere die Tabelle in eine eigene Datei
    }
fault-range-too-large =
    { $side ->
        [one] { $range } hat mehr als die hier erlaubte { $side } Zeile oder Spalte
       *[other] { $range } hat mehr als die hier erlaubten { $side } Zeilen oder Spalten
    }
sheet-unread = das Blatt „{ $name }“ wurde nicht gelesen: { $why }
fault-sheet-empty = es enthält keine Zahlen
fault-sheet-cell = in Zelle { $cell } steht „{ $text }“, und das ist keine ganze Zahl
fault-sheet-gap = Zelle { $cell } ist leer, liegt aber zwischen den Zahlen; fülle sie aus oder lösche, was nicht zur Tabelle gehört
fault-sheet-formula = Zelle { $cell } enthält eine Formel ohne gespeicherten Wert; öffne die Datei und speichere sie erneut
fault-no-such-sheet = es gibt kein sichtbares Blatt „{ $name }“
fault-not-a-range = „{ $text }“ ist kein Zellbereich wie A1:T20
fault-outside-sheet = { $range } reicht über den benutzten Bereich { $used } hinaus

## A route

fault-classic-size = N muss zwischen 1 und 12 liegen
fault-value-too-large = die Zahl in { $spot } liegt außerhalb von ±{ $largest }
fault-not-a-wall = { $quoted } nach der Tabelle ist weder eine Wand an einem ihrer Felder noch `dead-end`

## A magic square

fault-order-out-of-range = die Ordnung muss zwischen 1 und { $largest } liegen
fault-order-two = es gibt kein magisches Quadrat der Ordnung 2 aus verschiedenen Zahlen; das kleinste ist das Lo-Shu mit der Ordnung 3
fault-order-three = bei Ordnung 3 überdecken die vier Linien durch ein Feld das ganze Quadrat, sodass alle Zahlen gleich wären; das kleinste ideale Quadrat hat die Ordnung 5
fault-order-four = wäre ein Quadrat der Ordnung 4 pandiagonal und symmetrisch, so wären zwei Zahlen gleich; das kleinste ideale Quadrat hat die Ordnung 5
fault-chain-needs-odd-order = mit einer Kette lassen sich nur Quadrate ungerader Ordnung bauen
fault-only-non-traditional = es gibt kein ideales Quadrat der Ordnung 4k+2 aus den Zahlen 1…n², denn ein Viertel seiner Felder hätte keine ganzzahlige Summe; mit anderen Zahlen gibt es eines
# The same for any count.
fault-not-square = die Tabelle hat die Größe { $rows }×{ $columns }, ist also kein Quadrat
fault-not-a-fill-in = ein Rätsel ist ein Quadrat der Ordnung 3, 4, 5, 7, 8 oder 9 mit 0 für jede Lücke, das sich ohne Raten ausfüllen lässt

## Stored data

fault-data-damaged = die Daten sind beschädigt
fault-data-newer = die Daten stammen aus einer neueren Version von Loshu
