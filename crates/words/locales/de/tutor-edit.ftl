edit-title = Rätsel-Editor
edit-grid = Gitter
edit-play = Spielen
edit-play-it = Jetzt spielen
edit-draw = Zeichnen
edit-tools = Zeichenwerkzeuge
edit-new = Neues Rätsel
edit-embed = Einbetten

## The verdict

edit-no-solution = Keine Lösung
edit-one-solution = Eine Lösung
edit-solutions =
    { $count ->
        [one] { $count } Lösung
       *[other] { $count } Lösungen
    }
edit-many-solutions = Viele Lösungen
edit-unknown = Lösungen nicht gezählt
edit-unknown-help = Die Suche hätte zu lange gedauert. Mit ein paar Vorgaben mehr wird sie kürzer.
edit-ready = Das Rätsel ist fertig.
edit-differ = Die Lösungen unterscheiden sich in den markierten Feldern.
edit-some-differ = Die bisher gefundenen unterscheiden sich in den markierten Feldern.
edit-show-differences = Unterschiede der Lösungen zeigen
edit-show-solution = Lösung zeigen
edit-solution-shown = Die Lösung ist farbig eingetragen. Sie gehört nicht zum Rätsel.
edit-also = Im ganzen Gitter: { $rules }.

## Slips

edit-find-typo = Tippfehler suchen
edit-seeking-typo = Ich suche die falsche Vorgabe …
edit-place = Zeile { $row }, Spalte { $column }
edit-check-cell = Prüfe { $place }.
edit-check-rule = { $rule }: Prüfe die Vorgabe in { $place }.
edit-should-be = Vielleicht muss es { $number } heißen.
edit-belongs = Vielleicht gehört die Ziffer in { $place }.
edit-swapped = Vielleicht wurde die Ziffer mit der in { $place } vertauscht.
edit-opposite = Vielleicht muss es umgekehrt sein.
edit-extra = Vielleicht gehört dort gar keine Vorgabe hin.
edit-missing = Vielleicht fehlt dort eine Ziffer.
edit-next-suspect = Nächster Verdacht
edit-conflict = Ein einzelner Fehler erklärt es nicht, aber die markierten Vorgaben können nicht alle stimmen.
edit-hopeless = Mit diesen Gebieten und Regeln gibt es keine Lösung, egal mit welchen Vorgaben.
edit-no-typo = Ein einzelner Fehler erklärt es nicht. Vielleicht fehlen noch Vorgaben.
edit-no-suspect = Die Suche nach der falschen Vorgabe hätte zu lange gedauert.

## Setting

edit-suggest = Vorgabe vorschlagen
edit-suggestion =
    { $partners ->
        [0] Probiere { $symbol } in { $place }.
        [one] Probiere { $symbol } in { $place }, samt Gegenstück.
       *[other] Probiere { $symbol } in { $place }, samt Gegenstücken.
    }
edit-add = Eintragen
edit-another = Andere
edit-no-suggestion = Es hat sich keine hilfreiche Ziffer gefunden.
edit-mark-spare = Überflüssige Vorgaben markieren
edit-spare = Jede einzelne der markierten Vorgaben ist entbehrlich. Lösche eine, dann werden die anderen neu geprüft.
edit-none-spare = Jede Vorgabe wird gebraucht.
edit-none-spare-in-pattern = Solange die Symmetrie bleiben soll, kann keine Vorgabe weg.
edit-undecided =
    { $count ->
        [one] Eine Vorgabe war zu schwer zu beurteilen.
       *[other] { $count } Vorgaben waren zu schwer zu beurteilen.
    }
edit-owed = Für die Symmetrie fehlen Ziffern in den gestrichelten Feldern.

## What a screen reader says of a cell

edit-cell-owed = für die Symmetrie fehlt hier eine Ziffer
edit-cell-spare = überflüssig
edit-cell-suspect = verdächtig
edit-cell-blamed = bitte prüfen
edit-cell-suggested = vorgeschlagen
edit-cell-solved = aus der Lösung
edit-cell-differs = Lösungen unterscheiden sich: { $symbols }

## The grid

edit-size = Größe
edit-size-help = Mit einer anderen Größe beginnt ein neues Rätsel. Dieses bleibt in deinen Entwürfen.
edit-symmetry = Symmetrie
edit-no-symmetry = Keine
edit-half-turn = Halbe Drehung
edit-quarter-turn = Vierteldrehung
edit-mirror = Links und rechts
edit-diagonal-mirror = An der Diagonale
edit-grid-rules = Regeln für das ganze Gitter
edit-uneven =
    { $count ->
        [one] Gebiet { $region } hat { $count } Feld, braucht aber { $size }.
       *[other] Gebiet { $region } hat { $count } Felder, braucht aber { $size }.
    }
edit-restore-boxes = Übliche Blöcke
edit-clear-regions = Keine Gebiete

## Tools. The names of single tools stand on small buttons.

edit-digits = Ziffern
edit-digits-are = Die vorgegebenen Ziffern
edit-cages = Käfige
edit-cages-are = Killer-Käfige und ihre Summen
edit-regions = Gebiete
edit-regions-are = Freie Formen statt Blöcken
edit-lines = Linien
edit-lines-are = Thermometer, Pfeile und mehr
edit-marks = Zeichen
edit-marks-are = Punkte, X und V, Vergleiche, gerade und ungerade
edit-outside = Rand
edit-outside-are = Sandwich- und Diagonalsummen
edit-thermo = Thermo
edit-arrow = Pfeil
edit-whisper = Flüstern
edit-renban = Renban
edit-palindrome = Palindrom
edit-white-dot = Weiß
edit-black-dot = Schwarz
edit-x = Summe 10
edit-v = Summe 5
edit-greater = Größer
edit-even = Gerade
edit-odd = Ungerade
edit-extra-region = Je einmal
edit-sandwich-row = Sandwich in einer Zeile
edit-sandwich-column = Sandwich in einer Spalte
edit-down-right = Diagonale nach rechts unten
edit-down-left = Diagonale nach links unten
edit-up-right = Diagonale nach rechts oben
edit-up-left = Diagonale nach links oben

edit-help-digit = Wähle ein Feld, dann seine Ziffer.
edit-help-typing = Mit der Tastatur tippst du Zeile für Zeile, für ein leeres Feld 0 oder die Leertaste.
edit-help-cage = Zieh über die Felder eines Käfigs und gib dann seine Summe ein. Zieh von einem Käfig aus, um ihn zu vergrößern.
edit-help-region = Zieh von einem Gebiet aus, um es zu erweitern, oder gib einem Feld die Nummer seines Gebiets.
edit-help-from-circle = Beginne am runden Ende. Zieh von der Spitze aus weiter zum Verlängern oder zurück zum Kürzen.
edit-help-line = Zieh durch die Felder. Vom letzten aus kannst du die Linie verlängern.
edit-help-edge = Tippe zwei Nachbarfelder an oder zieh vom einen zum anderen. Beim zweiten Mal verschwindet das Zeichen wieder.
edit-help-greater = Tippe erst das Feld mit der größeren Ziffer an, dann seinen Nachbarn, oder zieh vom einen zum anderen.
edit-help-cell = Tippe ein Feld an, um es zu markieren, und noch einmal, um das Zeichen zu entfernen.
edit-help-sandwich = Wähle ein Feld der Linie und gib die Summe zwischen ihrer 1 und ihrer größten Ziffer ein.
edit-help-diagonal = Wähle ein Feld der Diagonale und gib ihre Summe ein.
edit-too-long = Dorthin geht es nicht: Erlaubt sind höchstens { $size } Felder, und keines zweimal.
edit-keys = Mit Umschalt und den Pfeiltasten zeichnest du. Die Leertaste nimmt das Feld unter dem Cursor dazu, auch über Eck. Drückst du die Taste eines Werkzeugs noch einmal, kommt das nächste seiner Art, und Esc führt zurück zu den Ziffern.

## Drafts and handing out

edit-drafts = Meine Entwürfe
edit-no-drafts = Alles, was du eingibst, wird hier aufbewahrt.
edit-clue-count =
    { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
edit-delete = Diesen Entwurf löschen
edit-really-delete = Seine Ziffern und Zeichnungen gehen verloren.
edit-link-to-play = Link zum Spielen
edit-link-to-edit = Link zum Bearbeiten
edit-improper = Es steht nicht fest, dass dieses Rätsel genau eine Lösung hat.
edit-collect = Zu einer Sammlung hinzufügen
edit-partly-read = Die Regeln aus dem Link wurden gelesen, nicht aber seine Zeichnungen und sein Text. Dort könnten weitere stecken.
