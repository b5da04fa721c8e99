## Singles

frame-one-blank = In { $house } ist nur noch ein Feld frei: { $cell }.
frame-one-missing = { $others } sind schon da. Es fehlt nur { symbol.the } { $digit }, also gehört { symbol.it } in { $cell }.
frame-where = In { $house } steht noch { symbol.no } { $digit }. In welches der freien Felder passt { symbol.it }?
frame-hatch = { CAPITALISE(symbol.the) } { $digit } in { $holder } sperrt den Rest von { $house }.
frame-struck-before = In { $cells } haben wir { symbol.the } { $digit } schon früher gestrichen.
frame-last-place = Übrig bleibt nur { $cell }. Dorthin gehört also { symbol.the } { $digit } von { $house }.
frame-which = Welche { symbol.plural } passen in { $cell }? Beginne mit allen und streiche die, die das Feld ⟦sieht|see⟧.
frame-house-has = In { $house } gibt es schon { $digits }.
frame-notes-struck-before = Schon früher haben wir hier { $digits } gestrichen.
frame-last-digit = Ein ⟦Kandidat|candidate⟧ bleibt übrig, also steht in { $cell } { symbol.the } { $digit }.
frame-sum-pair = In { $cells } passen nur { $digits }. Was wo steht, wissen wir nicht, aber die Summe ist so oder so dieselbe.

## Sets and wings

frame-places = In { $house } passt { symbol.the } { $digit } nur in { $cells }.
frame-all-within = { $cells } liegen auch in { $house }. In welchem dieser Felder { symbol.the } { $digit } auch steht: { CAPITALISE(symbol.it) } ist zugleich { symbol.the } { $digit } von { $house }.
frame-no-room = Also passt { symbol.the } { $digit } in kein anderes Feld von { $house }.
frame-hidden-subset = Also teilen sich { $digits } die Felder { $cells }, und für anderes ist dort kein Platz.
frame-only-digits = { $cells } haben nur die ⟦Kandidaten|candidate⟧ { $digits }.
frame-pair-case = Steht in { $one } { symbol.the } { $digit }, dann bleibt für { $other } { symbol.the } { $rest }.
frame-as-many = Diese Felder ⟦sehen|see⟧ einander, brauchen also lauter verschiedene { symbol.plural }. Die reichen gerade so: { $digits } werden alle gebraucht.
frame-used-up = In welcher Reihenfolge auch immer: { $digits } sind vergeben und passen in kein anderes Feld von { $houses }.
frame-pivot = { $pivot } ist der ⟦Angelpunkt|pivot⟧: Dort steht { $choices }. Er ⟦sieht|see⟧ { $pincers }, die je zwei ⟦Kandidaten|candidate⟧ haben, darunter { symbol.the } { $digit }.
frame-pincer = Steht { symbol.the } { $shared-digit } in { $pivot }, dann nicht in { $pincer }. Für { $pincer } bleibt also { symbol.the } { $digit }.
frame-pivot-itself = Bleibt noch der Fall, dass { symbol.the } { $digit } in { $pivot } selbst steht.
frame-one-of = In jedem Fall steht also in { $cells } { symbol.a } { $digit }.
frame-first-sees = Wenn { SAY($claim, verb: "last") }, passt { symbol.it } in kein Feld, das { symbol.it } ⟦sieht|see⟧, also nicht in { $victims }.
frame-next-sees = Und wenn { SAY($claim, verb: "last") }, ist { symbol.the } { $digit } in { $victims } genauso ausgeschlossen.
frame-rules-out = Wenn { SAY($claim, verb: "last") }, können wir { $victims } ausschließen.
frame-every-case = Welcher Fall zutrifft, wissen wir nicht, aber das Ergebnis ist dasselbe.
frame-almost-locked = Nimm { $cells } mit den Kandidaten { $digits }. Das ist einer zu viel: ein ⟦Almost Locked Set|almost-locked⟧.
frame-restricted = { CAPITALISE(symbol.each) } { $digit } des einen Sets ⟦sieht|see⟧ { symbol.each } { $digit } des anderen, also kann { symbol.it } nicht in beiden stehen.
frame-core = { $cells } liegen dort, wo eine Linie einen ⟦Block|box⟧ kreuzt. Ihre ⟦Kandidaten|candidate⟧ sind { $digits }.
frame-helpers = Nimm in { $house } noch { $cells } mit { $digits } dazu.
frame-sue-de-coq = Um diese Felder zu füllen, braucht man alle Kandidaten { $digits }, jeden in seiner Linie oder seinem Block.
frame-witnesses = Von { $witnesses } aus ⟦sieht|see⟧ man { $cells }. Wie wir diese Felder auch füllen, für { $witnesses } muss etwas übrig bleiben.
way-empties = Mit { $filling } bleibt für { $cell } nichts übrig.
way-repeats = Mit { $filling } steht { symbol.a } { symbol } doppelt in einer ⟦Einheit|house⟧.
frame-no-way = Jede Möglichkeit scheitert.

## Fish

frame-fish-lines-up = Alle diese Plätze liegen in { $cover }.
frame-x-wing-case = Angenommen, in { $corner } steht { symbol.the } { $digit }. Dann scheidet { $beside } auf derselben Linie aus, und in { $line } bleibt für { symbol.the } { $digit } nur { $opposite }.
frame-lines-served = Jetzt ist { symbol.the } { $digit } in { $cover } vergeben und passt nicht mehr in { $victims }.
frame-fish-counts = In { $base } muss je { symbol.a } { $digit } stehen, und zwar nie zwei auf einer Linie. Sie verteilen sich also auf { SAY($cover, case: "accusative") }, und keine davon geht leer aus.
frame-fish-closes = In jedem Fall steht { symbol.the } { $digit } von { $cover } jeweils in { $body }, und für { symbol.a } { $digit } mehr ist kein Platz.
frame-fin = Diese Plätze liegen in { $cover }, bis auf die ⟦Flosse|fin⟧: { $fins }.
frame-without-fin = Angenommen, in der Flosse steht { symbol.no } { $digit }. Dann ist es ein gewöhnlicher ⟦Fisch|fish⟧: In { $cover } kann { symbol.the } { $digit } nur in { $base } stehen, also nicht in { $victims }.
frame-with-fin = Und steht { symbol.the } { $digit } in { $fins }, passt { symbol.it } in kein Feld, das die Flosse ⟦sieht|see⟧, also wieder nicht in { $victims }.

## Chains

frame-strong-link = In { $house } passt { symbol.the } { $digit } nur in { $one } oder { $other }. Eines davon muss stimmen: eine ⟦starke Verbindung|strong-link⟧.
frame-floor = { $near } liegen beide in { $house }: Das ist der Boden. Die anderen Enden, { $far }, sind die Dächer.
frame-near-ends = Die Verbindungen treffen sich in { $house }, bei { $near }. Ihre losen Enden sind { $far }.
frame-pairs-in-a-row = { $cells } haben je nur zwei ⟦Kandidaten|candidate⟧, und jedes dieser Felder ⟦sieht|see⟧ das nächste.
frame-same-ends = An beiden Enden, in { $first } und { $last }, ist { symbol.the } { $digit } möglich. Wir zeigen, dass { symbol.it } an mindestens einem steht.
frame-twins = { $cells } sind Zwillinge: Beide haben nur { $digits }.
frame-suppose = Entweder { SAY($claim, verb: "first") } oder nicht. Angenommen, { $denial }. Was folgt daraus?
link-other-digit = { $cell } hat nur zwei Kandidaten. { CAPITALISE(symbol.the) } { $gone-digit } ist es nicht, also { symbol.the } { $digit }.
link-same-cell = In { $cell } steht { symbol.the } { $digit }, also { symbol.no } { $gone-digit }.
link-other-place = { CAPITALISE($house) } braucht { symbol.a } { $digit }. In { $from } steht { symbol.it } nicht, also in { $to }.
link-same-house = In { $house } steht { symbol.the } { $digit } jetzt in { $from }, also { SAY($denial, verb: "first") }.
frame-one-end = Wenn also { SAY($denial, verb: "last") }, { SAY($last, verb: "first") }. Es bleiben nur zwei Fälle: { CAPITALISE($first) }, oder { $last }.
frame-loop = Die ⟦Kette|chain⟧ ist wieder am Anfang. Es gilt also entweder alles so oder alles genau umgekehrt. In beiden Fällen ist ein Ende jeder ⟦schwachen Verbindung|weak-link⟧ wahr.
frame-back-on-itself = Wir hatten aber angenommen, dass { SAY($denial, verb: "last") }. Diese Annahme war also falsch.
frame-alternate = Steht in { $first } { symbol.the } { $digit }, geht es abwechselnd weiter: In { $odd } steht { symbol.the } { $digit }, in { $even } { symbol.the } { $other }.
frame-remote-pair = So oder so: Ein Feld, das { $odd } ⟦sieht|see⟧ und außerdem { $even }, sieht beide { symbol.plural }.
frame-supposition-fails = Die Annahme, dass { SAY($claim, verb: "last") }, war also falsch.

## Colouring. CAPITALISE makes a colour's noun of its adjective.

tone-blue = blau
tone-orange = orange
tone-violet = violett
tone-grey = grau
frame-first-colours = In { $house } hat { symbol.the } { $digit } nur zwei Plätze, und genau einer ist richtig. Färbe { $from } { $first } und { $to } { $second }.
frame-next-colour = In { $house } passt { symbol.the } { $digit } nur in { $from } und { $to }. Also bekommt { $to } die andere Farbe: { CAPITALISE($colour) }.
frame-one-colour = Jetzt steht { symbol.the } { $digit } entweder in allen Feldern, die { $one } sind, oder in allen, die { $other } sind.
frame-colour-sees-itself = Aber { $cells } sind beide { $colour } und ⟦sehen|see⟧ einander. { CAPITALISE(symbol.the) } { $digit } kann nicht in beiden stehen.
frame-colour-is-wrong = Also ist { CAPITALISE($colour) } die falsche Farbe.
frame-sees-both-colours = { $victim } ⟦sieht|see⟧ sowohl { $one } als auch { $other }, und in einem der beiden steht { symbol.the } { $digit }.
frame-whichever-colour = Welche Farbe richtig ist, spielt keine Rolle.
frame-sees-whole-cluster = { CAPITALISE($colour) } ⟦sieht|see⟧ beide Farben des anderen ⟦Clusters|cluster⟧, also steht in den Feldern dieser Farbe { symbol.no } { $digit }.
frame-clusters-meet = { $cells } ⟦sehen|see⟧ einander, ihre Farben können also nicht beide stimmen. Deshalb ist { CAPITALISE($one) } oder { CAPITALISE($other) } richtig.

## Uniqueness

frame-corners = Sieh dir { $cells } an. In ihren Zeilen, Spalten und Blöcken liegen sie immer zu zweit. Was wäre, wenn in allen nur { $digits } stünde?
frame-one-filling = Wir könnten { symbol.the } { $digit } in { $cells } eintragen und { symbol.the } { $other } in { $others }.
frame-swapped = Oder wir vertauschen sie, ohne eine Regel zu verletzen. Das wären zwei Lösungen, ein ⟦tödliches Muster|deadly⟧. Das Rätsel hat aber nur eine.

## A picture’s controls and legend

step-by-step = Schrittweise
all-at-once = Auf einmal
frame-back = Voriges Bild
frame-forward = Nächstes Bild
line-by-line = Ganzer Beweis
strike = { $digit } streichen
put = { $digit } eintragen
look-here = schau hierher
legend = Zeichenerklärung
legend-possible = hier möglich
legend-extra = zusätzlich
legend-true = in diesem Fall hier
legend-false = hier nicht
legend-contradiction = ⟦Widerspruch|contradiction⟧
legend-placed = eintragen
legend-struck = streichen
legend-colours = jede Farbe ist eine Gruppe
legend-strong = ⟦starke Verbindung|strong-link⟧
legend-weak = ⟦schwache Verbindung|weak-link⟧
