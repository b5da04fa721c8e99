variant-mixture = Sudoku-Variante
classic-sudoku = Klassisches Sudoku
own-variant-ways = Link von f-puzzles oder SudokuPad einfügen oder selbst zeichnen
form-fpuzzles = f-puzzles-Link
killer-novice-needs = Kombinationen im Käfig, mit einigen Vorgaben
killer-medium-needs = Die 45er-Regel, ohne Vorgaben
killer-hard-needs = Innies, Outies und geteilte Käfige
killer-expert-needs = Killer-Paare und Ketten
variant-novice-needs = Die Regel selbst und Einer
variant-medium-needs = Gebundene Ziffern
variant-hard-needs = Paare, Tripel und Fische
variant-expert-needs = Wings und Ketten
variant-lines-rule = In keiner Zeile und keiner Spalte darf eine Ziffer doppelt stehen.
cage-ways =
    { $cells ->
        [one] { $total } in { $cells } Feld: { $sets }
       *[other] { $total } in { $cells } Feldern: { $sets }
    }
cage-has-no-way = Für diesen Käfig sind keine passenden Ziffern mehr übrig.
selection-total =
    { $cells ->
        [one] In diesem Feld steht die { $total }.
       *[other] Diese { $cells } Felder ergeben zusammen { $total }.
    }
variant-unknown-form = Das ist weder ein Killer-Sudoku noch eine andere Variante in einem Format, das Loshu lesen kann.
variant-open-first = Dieser Link enthält Zeichnungen, Text oder eine Lösung, die erst geprüft werden müssen. Öffne ihn als eigenes Rätsel und nimm dann den Link aus „Exportieren“.
variant-no-solution = das Rätsel hat keine Lösung
variant-several-solutions = das Rätsel hat mehrere Lösungen
variant-unsettled = der Löser hat aufgegeben, bevor feststand, ob das Rätsel genau eine Lösung hat
