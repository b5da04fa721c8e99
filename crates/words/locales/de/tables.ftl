read-place = Blatt „{ $sheet }“, { $range }
read-size = { $rows }×{ $columns }
read-lines = aus den Textzeilen { $first }–{ $last }, ohne Titel und Beschriftungen
read-walls =
    { $count ->
        [0] keine Wände
        [one] { $count } Wand
       *[other] { $count } Wände
    }
read-holes =
    { $count ->
        [one] { $count } leere Zelle gesperrt
       *[other] { $count } leere Zellen gesperrt
    }
read-hidden =
    { $count ->
        [one] { $count } ausgeblendete Zeile oder Spalte ausgelassen
       *[other] { $count } ausgeblendete Zeilen oder Spalten ausgelassen
    }

what-was-read = Gelesen: { $facts }.
first-part-of =
    { $megabytes ->
        [one] { $title } (nur das erste MB)
       *[other] { $title } (nur die ersten { $megabytes } MB)
    }
has-other-tables = Die Datei enthält noch andere Tabellen.
choose-cells = Zellen wählen
tables-found = Gefundene Tabellen
sheet = Blatt
range = Bereich
press-corners = Tippe auf zwei gegenüberliegende Ecken oder gib den Bereich ein.
press-opposite-corner = Tippe jetzt auf die gegenüberliegende Ecke.
range-example = Gib den Bereich in der Form A1:T20 an.
read-these-cells = Diese Zellen lesen
