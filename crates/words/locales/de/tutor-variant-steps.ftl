## Names of steps

variant-title-last-cell = Letztes Feld im Käfig
variant-title-combinations = Kombinationen im Käfig
variant-title-single-innie = Einzelner Innie oder Outie
variant-title-cage-candidates = Kombinationen und Kandidaten
variant-title-locked = Gebundene Ziffer
variant-title-overlap = Käfig trifft Einheit
variant-title-innies = Innies und Outies
variant-title-splitting = Käfig teilen
variant-title-killer-subset = Killer-Paar oder -Tripel
variant-title-starving = Unverträgliche Kombinationen
variant-title-difference = Innies minus Outies
variant-title-thermo = Thermometer
variant-title-arrow = Pfeil
variant-title-kropki = Kropki-Punkte
variant-title-no-dot = Kein Punkt
variant-title-xv = X und V
variant-title-no-xv = Weder X noch V
variant-title-greater-than = Größer als
variant-title-parity = Gerade und ungerade
variant-title-allowed = Erlaubte Ziffern
variant-title-non-consecutive = Nicht aufeinanderfolgend
variant-title-whisper = Flüsterlinie
variant-title-renban = Renban-Linie
variant-title-palindrome = Palindrom
variant-title-sandwich = Sandwich
variant-title-little-killer = Little Killer
variant-title-two-partners = Ein Partner für zwei Felder
variant-title-parity-count = Gerade und ungerade abzählen
variant-title-mirrored-peers = Spiegelfelder sehen gemeinsam
variant-title-needed-digit = Notwendige Ziffer

## Pieces

variant-sentences = { SAY($sentences, separator: " ") }
variant-full-stop = { CAPITALISE($clause) }.
variant-set = { SAY($digits, separator: "+") }
variant-run = { SAY($digits, separator: "-") }
variant-more-sets =
    { $count ->
        [one] eine weitere
       *[other] { $count } weitere
    }
variant-addition =
    { $count ->
        [0] { $total }
        [1] { $total }
       *[other] { SAY($terms, separator: " + ") } = { $total }
    }
variant-likewise = Bei den übrigen ist es genauso.
variant-keeps = Behalte nur { SAY($parts, separator: "; ") }.
variant-kept = { $digits } in { $cells }
variant-house-extra =
    { $case ->
        [accusative] das Zusatzgebiet ab { $cell }
       *[dative] dem Zusatzgebiet ab { $cell }
    }
variant-house-implied =
    { $case ->
        [accusative] das versteckte Gebiet ab { $cell }
       *[dative] dem versteckten Gebiet ab { $cell }
    }
variant-implied-house = Jede Linie, die ein Fenster kreuzt, enthält jede Ziffer einmal, und jedes Fenster verbraucht jede Ziffer einmal. In den getönten Feldern, die neben den Fenstern übrig bleiben, steht also ebenfalls jede Ziffer einmal: ein verstecktes Gebiet.

## Why cells must differ

variant-by-house = die Felder liegen zusammen in { $house }
variant-by-cage = die Felder liegen im selben ⟦Käfig|cage⟧
variant-by-region = die Felder liegen im selben Zusatzgebiet
variant-by-line = die Felder liegen auf einer Linie, auf der keine Ziffer doppelt steht
variant-by-knight = die Felder liegen einen Springerzug auseinander
variant-by-king = die Felder berühren sich über Eck
variant-rules-out = Die { $digit } in { $holder } sperrt { $cells }, denn { $why }.
variant-would-rule-out = Steht die { $digit } in { $place }, dann nicht in { $cells }, denn { $why }.
variant-sees-digits = { $cell } ⟦sieht|see⟧ { $digits }, denn { $why }.
variant-sees-all = In jedem dieser Fälle ist die { $digit } in { $cells } ausgeschlossen.

## Houses

variant-naked-single = In { $cell } ist nur noch ein ⟦Kandidat|candidate⟧ übrig.
variant-hidden-single = In { $house } hat die { $digit } nur noch einen Platz.
variant-used-up = In welcher Reihenfolge auch immer: { $digits } sind damit vergeben und passen in kein Feld, das alle diese Felder ⟦sieht|see⟧.

## Cages

variant-nudge-cage = Sieh dir den ⟦Käfig|cage⟧ mit der Summe { $total } an, der in { $place } beginnt.
variant-cage = Der ⟦Käfig|cage⟧ aus { $cells } hat die Summe { $total }.
variant-take-off = Was schon dasteht, ergibt { $placed }. Für { $cells } bleibt also { $total } − { $placed } = { $rest }.
variant-sets =
    { $count ->
        [1] Ohne doppelte Ziffer gibt es für { $cells } nur eine Möglichkeit: { $sets }.
       *[other] Ohne doppelte Ziffer gibt es für { $cells } diese Möglichkeiten: { $sets }.
    }
variant-sets-that-fit = Die ⟦Kandidaten|candidate⟧ in { $cells } erlauben nur { $sets }.
variant-only-digits = In { $cell } kann nur { $digits } stehen.
variant-set-lacks = { $set } scheidet aus: In keinem dieser Felder kann { $digits } stehen.
variant-set-leaves-out = { $set } scheidet aus: Für { $cell } ist nichts dabei.
variant-set-crowds = { $set } scheidet aus: Nicht jede dieser Ziffern fände ein eigenes Feld.
variant-misfit-pair = Stünde in { $cell } die { $digits }, müsste in { $other } die { $partners } stehen, und das geht nicht.
variant-misfit = Stünde in { $cell } die { $digits }, ließe sich der Rest mit { $others } nicht erreichen.
variant-needs = Die { $digit } ist jedes Mal dabei, und sie muss in { $cells } stehen.
variant-confined = Diese Felder müssen also die { $digit } enthalten. Übrig bleibt nur: { $sets }.
variant-starves = Aber mit { $greedy } bliebe nichts für { $cells }. Übrig bleibt: { $kept }.
variant-killer-subset = Jeder dieser Teile enthält also { $any }. Damit sind { $all } in { $house } vergeben.

## The rule of 45

variant-nudge-total = Addiere die ⟦Käfige|cage⟧ in { $houses }.
variant-houses-total =
    { $count ->
        [1] In { $houses } stehen die Ziffern 1 bis { $size }, zusammen { $whole }.
       *[other] In { $houses } stehen jeweils die Ziffern 1 bis { $size }, zusammen also { $count } · { $each } = { $whole }.
    }
variant-cages-inside = Die ⟦Käfige|cage⟧, die ganz darin liegen, ergeben { $total }.
variant-cages-covering = Die ⟦Käfige|cage⟧, die diesen Bereich abdecken, ergeben { $total }.
variant-cages-mostly-inside = Die ⟦Käfige|cage⟧, die sich fast mit diesem Bereich decken, ergeben { $total }.
variant-innies =
    { $count ->
        [1] Für den ⟦Innie|innie⟧ { $cells } bleibt { $whole } − { $caged } = { $total }.
       *[other] Für die ⟦Innies|innie⟧ { $cells } bleibt { $whole } − { $caged } = { $total }.
    }
variant-outies =
    { $count ->
        [1] Der Überschuss von { $caged } − { $whole } = { $total } steckt im ⟦Outie|outie⟧, der herausragt: { $cells }.
       *[other] Der Überschuss von { $caged } − { $whole } = { $total } steckt in den ⟦Outies|outie⟧, die herausragen: { $cells }.
    }
variant-difference = Innen lassen sie { $innies } aus, außen nehmen sie { $outies } dazu. Innen minus außen ist also { $whole } − { $caged } = { $total }.
variant-split = Das ist ein Teil eines ⟦Käfigs|cage⟧ mit der Summe { $sum }. Für { $cells } bleibt also { $sum } − { $part } = { $total }.
variant-implied-total = Die Käfige in { $houses } lassen für { $cells } die Summe { $total } übrig.
variant-implied-difference = Aus den Käfigen in { $houses } folgt: Die Summe in { $innies } minus die in { $outies } ist { $total }.

## Totals in which digits may repeat

variant-arrow =
    { $count ->
        [1] Im Kreis { $circle } steht die Summe seines Pfeils: { $cells }.
       *[other] Die Zahl, die { $circle } bilden, ist die Summe ihres Pfeils: { $cells }.
    }
variant-little-killer = Die Diagonale { $cells } hat die Summe { $total }.
variant-one-open = Nur { $cell } ist noch frei, und nur mit einer Ziffer stimmt die Summe.
variant-exactly =
    { $count ->
        [1] in { $cells } steht die { $total }
       *[other] die Summe von { $cells } ist { $total }
    }
variant-at-least =
    { $count ->
        [1] die Ziffer in { $cells } ist mindestens { $total }
       *[other] die Summe von { $cells } ist mindestens { $total }
    }
variant-at-most =
    { $count ->
        [1] die Ziffer in { $cells } ist höchstens { $total }
       *[other] die Summe von { $cells } ist höchstens { $total }
    }
variant-without-repeats = { $clause }, denn Felder, die einander ⟦sehen|see⟧, haben verschiedene Ziffern
variant-so-at-least = Also ist { $cell } mindestens { $least }.
variant-so-at-most = Also ist { $cell } höchstens { $most }.
variant-bounds = Die kleinste und die größte Summe der anderen Felder setzen jedem Feld Grenzen.
variant-filling = Möglichkeit { $number } von { $count }: { $parts }.
variant-no-way = Geh alle Möglichkeiten durch, diese Felder zu füllen: Manche ⟦Kandidaten|candidate⟧ kommen in keiner vor.

## Dots, marks and other rules between two cells

variant-white-dot = Der weiße Punkt sagt, dass sich { $cells } um { $gap } unterscheiden.
variant-black-dot =
    { $ratio ->
        [2] Der schwarze Punkt sagt, dass in { $cells } eine Ziffer das Doppelte der anderen ist.
       *[other] Der schwarze Punkt sagt, dass in { $cells } eine Ziffer das { $ratio }-Fache der anderen ist.
    }
variant-no-white-dot = Zwischen { $cells } liegt kein Punkt, also folgen ihre Ziffern nicht aufeinander.
variant-no-black-dot = Zwischen { $cells } liegt kein Punkt, also ist keine der Ziffern das Doppelte der anderen.
variant-xv = Das { $mark } sagt, dass { $cells } zusammen { $total } ergeben.
variant-no-xv = Zwischen { $cells } steht weder X noch V, also ist ihre Summe weder 10 noch 5.
variant-non-consecutive = { $cells } sind Nachbarn, ihre Ziffern dürfen also weder gleich sein noch aufeinanderfolgen.
variant-whisper = Auf der Linie { $cells } unterscheiden sich Nachbarn um mindestens { $gap }.
variant-palindrome = { $cells } liegen auf einem Palindrom spiegelbildlich, enthalten also dieselbe Ziffer.
variant-no-partner =
    { $count ->
        [1] Für die { $digits } gibt es keinen solchen Partner.
       *[other] Für { $digits } gibt es keine solchen Partner.
    }
variant-partners =
    { $count ->
        [1] In { $from } steht die { $digits }, also muss in { $to } die { $partners } stehen.
       *[other] In { $from } kann nur die { $digits } stehen, also muss in { $to } die { $partners } stehen.
    }
variant-bans =
    { $count ->
        [1] In { $from } steht die { $digits }, also kann in { $to } keine { $banned } stehen.
       *[other] Egal, ob in { $from } die { $digits } steht: In { $to } kann keine { $banned } stehen.
    }
variant-odd-to-even = Er verbindet also eine ungerade Ziffer mit einer geraden.
variant-low-to-high = Kleine und große Ziffern wechseln sich also ab.
variant-same-partner = Stünde in { $cell } die { $digits }, müsste in { $ends } jeweils die { $partner } stehen. Aber diese Felder ⟦sehen|see⟧ einander.
variant-twins-see-all = Stünde die { $digit } in { $cells } zugleich, wären alle diese Plätze gesperrt.

## Thermometers and signs

variant-thermo = Von der Kugel aus steigen die Ziffern entlang von { $cells }.
variant-greater-than = Das Zeichen sagt, dass { $larger } größer ist als { $smaller }.
variant-chain-of-signs = Die Zeichen bilden eine Kette, die wie ein Thermometer steigt: { SAY($cells, separator: " < ") }.
variant-rooms = Jedes Feld muss Platz lassen für die kleineren Ziffern davor und die größeren danach.
variant-room-above =
    { $after ->
        [1] Nach { $cell } muss noch eine größere Ziffer kommen, also steht dort höchstens die { $most }.
       *[other] Nach { $cell } müssen noch { $after } größere Ziffern kommen, also steht dort höchstens die { $most }.
    }
variant-room-below =
    { $before ->
        [1] Vor { $cell } muss eine kleinere Ziffer kommen, also steht dort mindestens die { $least }.
       *[other] Vor { $cell } müssen { $before } kleinere Ziffern kommen, also steht dort mindestens die { $least }.
    }
variant-room =
    { $before ->
        [1] Vor { $cell } liegt ein Feld
       *[other] Vor { $cell } liegen { $before } Felder
    } und dahinter { $after ->
        [1] eines
       *[other] { $after }
    }, also steht dort eine Ziffer von { $least } bis { $most }.

## Even and odd

variant-even = In { $cells } dürfen nur gerade Ziffern stehen.
variant-odd = In { $cells } dürfen nur ungerade Ziffern stehen.
variant-without = Das Rätsel schließt die { $digits } in { $cells } aus.
variant-parity-missing =
    { $parity ->
        [even] Von den geraden Ziffern braucht man in { $house } noch { $digits }.
       *[odd] Von den ungeraden Ziffern braucht man in { $house } noch { $digits }.
    }
variant-parity-sure =
    { $parity ->
        [even] In { $cells } passen nur gerade Ziffern.
       *[odd] In { $cells } passen nur ungerade Ziffern.
    }
variant-parity-pair = Ein weißer Punkt verbindet eine ungerade Ziffer mit einer geraden, also steht eine der fehlenden im Paar { $cells }.
variant-parity-spent =
    { $parity ->
        [even] Mehr gibt es nicht, also sind die anderen Felder ungerade.
       *[odd] Mehr gibt es nicht, also sind die anderen Felder gerade.
    }

## Renban lines and sandwiches

variant-renban = Auf der Linie { $cells } stehen { $count } aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
variant-reach = In { $cell } steht die { $digits }, und keine Ziffer der Linie weicht um mehr als { $reach } davon ab. Also liegen alle im Bereich von { $least } bis { $most }.
variant-sandwich = In { $house } ergeben die Ziffern zwischen der { $low } und der { $high } zusammen { $total }.
variant-lengths = Für diese Summe muss die Anzahl der Felder zwischen der { $low } und der { $high } genau { $lengths } sein.
variant-no-other-crust = Die eine kann also nicht stehen, wo die andere in diesem Abstand keinen Platz hat, wie in { $cells }.
variant-nothing = nichts
variant-layout =
    { $count ->
        [1] { $low } und { $high } können nur in { $ends } stehen, und dazwischen steht { $filling }.
       *[other] { $low } und { $high } könnten in { $ends } stehen, und dazwischen stünde { $filling }.
    }
variant-outside = Die übrigen Ziffern stehen außen und ergeben zusammen { $whole } − { $total } = { $rest }.

## Trial and error

variant-refuted = Probiere die { $digit } in { $cell }: Von dort führen die Regeln zu einem ⟦Widerspruch|contradiction⟧.
variant-trial-single = Jetzt steht in { $cell } die { $digits }, also in keinem Feld, das sie ⟦sieht|see⟧.
variant-trial-house = Jede Ziffer braucht einen Platz in { $house }.
variant-trial-then = Also bleibt { SAY($parts, separator: "; ") }.
variant-trial-left = für { $cell } nur { $digits }
variant-trial-emptied = Dann bleibt nichts für { $cell }: ein ⟦Widerspruch|contradiction⟧.
variant-trial-no-place = Aber für die { $digits } ist keiner mehr übrig: ein ⟦Widerspruch|contradiction⟧.
variant-trial-broken = Aber mit den übrigen Kandidaten geht das nicht: ein ⟦Widerspruch|contradiction⟧.
variant-searched = Eine kurze Begründung gibt es nicht mehr. Eine vollständige Suche zeigt, dass in { $cell } alle Kandidaten bis auf einen scheitern.
