booklet-rules = Regeln
booklet-every-puzzle = Für alle Rätsel
booklet-usual-rule = Fülle alle Felder so, dass in keiner Zeile, keiner Spalte und keinem dick umrandeten Block oder Gebiet eine Ziffer doppelt steht. Weitere Regeln stehen unter dem jeweiligen Rätsel.
booklet-solutions = Lösungen
booklet-solution-on = Lösung: S. { $page }
booklet-date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

## The booklet’s page

booklet = Rätselheft
booklet-title = Titel
booklet-first = Von Rätsel
booklet-last = Bis Rätsel
booklet-bad-range =
    { $most ->
        [one] Wähle Nummern von 1 bis { $count }, die kleinere zuerst. In ein Heft passt höchstens { $most } Rätsel.
       *[other] Wähle Nummern von 1 bis { $count }, die kleinere zuerst. In ein Heft passen höchstens { $most } Rätsel.
    }
booklet-left-out = Ausgelassen, weil keine eindeutige Lösung gefunden wurde: Nr. { $numbers }.
booklet-as-pdf = Für eine Datei wähle als Drucker „Als PDF speichern“.

## A collection

booklet-unchecked-link = bei so vielen Links blieb keine Zeit, diesen zu prüfen; öffne ihn einzeln
booklet-my-puzzles = Meine Rätsel
booklet-new-collection = Neue Sammlung
booklet-add = Hinzufügen
booklet-added = Als Nr. { $number } hinzugefügt.
booklet-already-added = Das Rätsel ist schon dabei, als Nr. { $number }.
booklet-no-room = Zum Speichern fehlt der Platz. Lösche eine Sammlung oder ein paar Spiele und versuch es noch einmal.
