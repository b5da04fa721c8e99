nudge-houses = Sieh dir { SAY($houses, case: "accusative") } an.
nudge-cells = Sieh dir { $cells } an.
nudge-cell = Sieh dir { $place } an.
step-places = Also steht in { $cell } { symbol.the } { $digit }.
step-removes = Streiche { SAY($removals, separator: "; ") }.
step-removal = { $digits } in { $cells }

## Mistakes

wrong-digit-nudge = Zuerst: In { $place } steckt ein Fehler.
wrong-digit-title =
    { $symbols ->
        [letters] Falscher { symbol }
       *[digits] Falsche { symbol }
    }
wrong-digit-sentence = { CAPITALISE(symbol.the) } { $digit } in { $place } gehört nicht zur Lösung. Lösche { symbol.it }.
lost-note-nudge = Zuerst: Die Notizen in { $place } sind unvollständig.
lost-note-title = Eine Notiz fehlt
lost-note-sentence = In { $place } fehlt ausgerechnet die richtige Notiz. Trag wieder alle ⟦Kandidaten|candidate⟧ ein, die das Gitter dort zulässt.

## Singles

step-naked-single = Für { $place } bleibt nur { symbol.the } { $digit }: Alle anderen { symbol.plural } sind dort ausgeschlossen.
step-full-house = In { $house } ist nur noch ein Feld frei, und es fehlt { symbol.the } { $digit }. { CAPITALISE(symbol.it) } gehört in { $place }.
step-hidden-single = In { $house } hat { symbol.the } { $digit } nur noch einen Platz: { $place }. In den anderen freien Feldern ist { symbol.it } ausgeschlossen.
step-direct = Damit bleibt in { $house } nur ein Platz für { symbol.the } { $digit }: { $cell }.
step-sum = Die { symbol.plural } in { $house } müssen zusammen { $total } ergeben, und die eingetragenen ergeben { $placed }.
step-sum-last = Für { $cell } bleibt also { $total } − { $placed } = { $digit }.
step-sum-pair = Das ⟦Paar|pair⟧ { $cells } enthält { $digits }, zusammen { $paired }. Für { $cell } bleibt also { $total } − ({ $placed } + { $paired }) = { $digit }.

## Sets, fish and wings

step-intersection = In { $from } liegen alle Plätze für { symbol.the } { $digit } in { $into }. Im Rest von { $into } kann { symbol.it } deshalb nicht stehen.
step-naked-subset = In die Felder { $cells } passen nur { $digits }. Damit sind diese { symbol.plural } in { $houses } vergeben.
step-hidden-subset = In { $house } passen die { symbol.plural } { $digits } nur in { $cells }. Für andere { symbol.plural } ist in diesen Feldern also kein Platz.
step-fish = In { $base } passt { symbol.the } { $digit } nur in { SAY($cover, case: "accusative") }. In { $cover } steht { symbol.it } also an den Kreuzungen mit diesen Linien und nirgends sonst.
step-finned-fish = In { $base } passt { symbol.the } { $digit } nur in { SAY($cover, case: "accusative") } oder in die ⟦Flosse|fin⟧ { $fins }. Entweder steht { symbol.it } in der Flosse, oder der ⟦Fisch|fish⟧ gilt. Manche Felder scheiden in beiden Fällen aus.
step-wing = Steht in { $pivot } { symbol.the } { $x }, dann steht in { $first } { symbol.the } { $digit }. Steht dort { symbol.the } { $y }, dann steht { symbol.the } { $digit } in { $second }.
step-wing-of-three = Sonst steht { symbol.the } { $digit } im Angelpunkt selbst. In ein Feld, das alle drei ⟦sieht|see⟧, passt also { symbol.no } { $digit }.
step-wing-of-two = In ein Feld, das sowohl { $first } als auch { $second } ⟦sieht|see⟧, passt also { symbol.no } { $digit }.
step-almost-locked = Hier gibt es zwei ⟦Almost Locked Sets|almost-locked⟧. Das eine ist { $one }, das andere { $other }.
step-almost-locked-set = { $cells } ({ $digits })
step-almost-locked-once = Nur ein Set kann { symbol.the } { $link } enthalten, das andere braucht also alle seine übrigen { symbol.plural }. Jeder weitere gemeinsame Kandidat steht deshalb in einem der beiden.
step-almost-locked-twice = { $links } können jeweils nur in einem Set stehen. Also bekommt jedes Set einen dieser beiden Kandidaten und dazu alle seine übrigen { symbol.plural }.
step-sue-de-coq = Nimm { $core }, dazu { $one } in { $line } und { $other } in { $box }. Um diese Felder zu füllen, braucht man alle Kandidaten { $digits }, jeden in seiner Linie oder seinem Block.
step-exclusion = Probiere alle Möglichkeiten durch, { $cells } zu füllen. Bei manchen ⟦Kandidaten|candidate⟧ steht jedes Mal etwas doppelt in einer ⟦Einheit|house⟧, oder für { $witnesses } bleibt nichts übrig.

## Uniqueness

step-deadly = Stünden in { $cells } nur { $digits }, könnte man die beiden vertauschen, und das Rätsel hätte zwei Lösungen: ein ⟦tödliches Muster|deadly⟧.
step-deadly-by-itself = In { $houses } passt { symbol.the } { $digit } nur in diese vier Felder. Stünde { symbol.it } in { $struck }, dann auch in der Ecke gegenüber, und die beiden anderen Ecken würden das Muster vollenden.
step-deadly-by-other = In { $houses } passt { symbol.the } { $digit } nur in diese Felder. { CAPITALISE(symbol.a) } { $other-digit } in { $struck } würde also den Rest des Musters erzwingen.
step-grave = Ohne { $extras } hätte jedes Feld zwei ⟦Kandidaten|candidate⟧ und jeder Kandidat in jeder ⟦Einheit|house⟧ zwei Plätze. Ein solches Gitter hat nie genau eine Lösung.
escape-one-cell = Das lässt sich nur verhindern, wenn in { $roof } etwas anderes steht.
escape-one-digit = Damit das nicht passiert, muss in { $roof } { symbol.the } { $digit } stehen.
escape-subset = Also steht in { $roof } einer der zusätzlichen Kandidaten. Zusammen mit { $cells } sind damit { $digits } in { $house } vergeben.
escape-locked = Also steht in { $roof } der zusätzliche Kandidat und im anderen Feld { symbol.the } { $digit }, denn { symbol.it } hat in { $houses } keinen anderen Platz.

## Chains and colouring. A claim or a fact puts its verb where the sentence asks: second by itself,
## "first" after „dann“ or „also“, and "last" after „wenn“, „dass“ or „weil“.

claim-is =
    { $verb ->
        [first] steht in { $cells } { symbol.the } { $digit }
       *[second] in { $cells } steht { symbol.the } { $digit }
        [last] in { $cells } { symbol.the } { $digit } steht
    }
# The same for any count.
claim-is-not =
    { $verb ->
        [first] steht in { $cells } { symbol.no } { $digit }
       *[second] in { $cells } steht { symbol.no } { $digit }
        [last] in { $cells } { symbol.no } { $digit } steht
    }
step-remote-pair = Entlang von { $path } wechseln sich die { symbol.plural } { $digits } ab. In ein Feld, das von diesen Feldern eines an gerader und eines an ungerader Stelle ⟦sieht|see⟧, passt keiner der beiden Kandidaten.
step-loop = Die ⟦Kette|chain⟧ von { $first } bis { $last } schließt sich zum Ring. In welcher Richtung man ihn auch durchläuft: Ein Ende jeder ⟦schwachen Verbindung|weak-link⟧ ist wahr.
step-chain-to-itself = Angenommen, { $not_first }. Dann zeigt die ⟦Kette|chain⟧, dass doch { SAY($last, verb: "last") }.
step-short-chain = Wenn { SAY($not_first, verb: "last") }, { SAY($second, verb: "first") }. Dann { SAY($not_third, verb: "first") }, und { $last }. Also { SAY($first, verb: "first") }, oder { $last }.
step-chain = Wenn { SAY($not_first, verb: "last") }, zeigt die ⟦Kette|chain⟧, dass { SAY($last, verb: "last") }. Also { SAY($first, verb: "first") }, oder { $last }. Was in beiden Fällen ausscheidet, kann weg.
step-colouring = Färbe die ⟦starken Verbindungen|strong-link⟧ für { symbol.the } { $digit }: { $one } blau, { $other } orange. Genau eine Farbe ist richtig.
step-second-cluster = In einem zweiten ⟦Cluster|cluster⟧ färbst du { $one } violett, { $other } grau.
step-colour-wrap = Zwei Felder derselben Farbe ⟦sehen|see⟧ einander, also ist diese Farbe falsch.
step-colour-trap = Ein Feld, das beide Farben ⟦sieht|see⟧, verliert diesen Kandidaten.
step-clusters-wrap = Eine Farbe ⟦sieht|see⟧ beide Farben des anderen Clusters, also ist sie falsch.
step-clusters-trap = Blau ⟦sieht|see⟧ Violett, beide zugleich können also nicht stimmen: Orange oder Grau ist richtig. Ein Feld, das diese beiden sieht, verliert den Kandidaten.

## Forcing chains, and proofs line by line

step-contradiction =
    { $trials ->
        [0] Angenommen, { $assumption }. Dann folgt Schritt für Schritt: { CAPITALISE($end) }.
        [one] Angenommen, { $assumption }. Dann folgt nach einem weiteren Versuch: { CAPITALISE($end) }.
       *[other] Angenommen, { $assumption }. Dann folgt nach { $trials } weiteren Versuchen: { CAPITALISE($end) }.
    }
step-either-way = Ob in { $cell } { symbol.the } { $digit } steht oder nicht, es folgt dasselbe.
step-each-digit = Ob in { $cell } nun { $digits } steht, es folgt immer dasselbe.
step-each-place = In { $house } steht { symbol.the } { $digit } in { $cells }, und in jedem Fall folgt dasselbe.
fact-is =
    { $verb ->
        [first] steht in { $cell } { symbol.the } { $digit }
       *[second] in { $cell } steht { symbol.the } { $digit }
        [last] in { $cell } { symbol.the } { $digit } steht
    }
fact-is-not =
    { $verb ->
        [first] steht in { $cell } { symbol.no } { $digit }
       *[second] in { $cell } steht { symbol.no } { $digit }
        [last] in { $cell } { symbol.no } { $digit } steht
    }
fact-is-both = in { $cell } müsste { symbol.the } { $digit } stehen und dürfte es zugleich nicht
proof-case = Wenn { SAY($first, verb: "last") }, { SAY($last, verb: "first") }.
proof-contradiction = ⟦Widerspruch|contradiction⟧: { CAPITALISE($fact) }.
proof-assumed = Angenommen, { $fact }.
proof-excluded = Dann { SAY($fact, verb: "first") }, weil { SAY($cause, verb: "last") }.
proof-after =
    { $count ->
        [0] { "" }
        [one] { "" }, sobald { $cells } ausgefüllt ist
       *[other] { "" }, sobald { $cells } ausgefüllt sind
    }
proof-last-candidate = Dann { SAY($fact, verb: "first") }: Das ist dort der letzte ⟦Kandidat|candidate⟧{ $after }.
proof-last-place = Dann { SAY($fact, verb: "first") }: Das ist in { $house } der letzte Platz für { symbol.the } { $digit }{ $after }.
proof-pattern = Dann { SAY($fact, verb: "first") }. Denn in { $houses } greift die Technik „{ $technique }“{ $after }.
proof-refuted = Dann { SAY($fact, verb: "first") }: Der Versuch damit scheitert.
