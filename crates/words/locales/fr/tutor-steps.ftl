nudge-houses = Regardez { $houses }.
nudge-cells = Regardez { $cells }.
nudge-cell = Regardez la case en { $place }.
step-places = Donc { $cell } vaut { $digit }.
step-removes = Éliminez { SAY($removals, separator: " ; ") }.
step-removal = { $digits } de { $cells }

## Erreurs

wrong-digit-nudge = Avant tout, il y a une erreur en { $place }.
wrong-digit-title = Erreur de { symbol }
wrong-digit-sentence = Le { $digit } en { $place } ne fait pas partie de la solution. Effacez-le.
lost-note-nudge = Avant tout, les notes en { $place } sont incomplètes.
lost-note-title = Il manque une note
lost-note-sentence = Les notes en { $place } ont perdu { symbol.definite } de la solution. Remettez-y les ⟦candidats|candidate⟧ que la grille permet.

## Singletons

step-naked-single = En { $place }, il ne reste que le { $digit } : { symbol.all } les autres { symbol.plural } y sont impossibles.
step-full-house = Dans { $house }, une seule case est vide, et il ne manque que le { $digit }. Il va en { $place }.
step-hidden-single = Dans { $house }, le { $digit } n’a plus qu’une place : en { $place }. Il est exclu des autres cases vides.
step-direct = Le { $digit } n’a donc plus qu’une place dans { $house } : { $cell }.
step-sum = La somme { SAY($house, after: "de") } doit faire { $total }, et les cases déjà remplies font { $placed }.
step-sum-last = Donc { $cell } vaut { $total } − { $placed } = { $digit }.
step-sum-pair = La ⟦paire|pair⟧ { $cells } contient { $digits }, qui font { $paired }. Donc { $cell } vaut { $total } − ({ $placed } + { $paired }) = { $digit }.

## Ensembles, poissons et ailes

step-intersection = Dans { $from }, toutes les places du { $digit } sont dans { $into } : il est donc exclu du reste { SAY($into, after: "de") }.
step-naked-subset = Les cases { $cells } ne peuvent contenir que { $digits } : elles se réservent donc ces { symbol.plural } dans { $houses }.
step-hidden-subset = Dans { $house }, les { symbol.plural } { $digits } ne peuvent aller qu’en { $cells } : ces cases n’ont donc pas de place pour d’autres { symbol.plural }.
step-fish = Dans { $base }, le { $digit } ne peut aller que dans { $cover }. C’est donc à ces croisements, et nulle part ailleurs, que { $cover } reçoivent leur { $digit }.
step-finned-fish = Dans { $base }, le { $digit } ne peut aller que dans { $cover }, ou dans la ⟦nageoire|fin⟧ { $fins }. Soit la nageoire vaut { $digit }, soit le ⟦poisson|fish⟧ est valable ; dans les deux cas, certaines cases ne peuvent pas valoir { $digit }.
step-wing = Si { $pivot } vaut { $x }, alors { $first } vaut { $digit }. Si { $pivot } vaut { $y }, alors { $second } vaut { $digit }.
step-wing-of-three = Sinon, c’est le pivot lui-même qui vaut { $digit }. Aucune case qui ⟦voit|see⟧ ces trois cases ne peut donc valoir { $digit }.
step-wing-of-two = Aucune case qui ⟦voit|see⟧ à la fois { $first } et { $second } ne peut donc valoir { $digit }.
step-almost-locked = Voici deux ⟦ensembles presque verrouillés|almost-locked⟧ : d’une part { $one }, d’autre part { $other }.
step-almost-locked-set = { $cells } ({ $digits })
step-almost-locked-once = Un seul des deux ensembles peut avoir le { $link } ; l’autre doit alors prendre tous ses autres candidats. Tout autre candidat commun aux deux se trouve donc dans l’un d’eux.
step-almost-locked-twice = Aucun des candidats { $links } ne peut être dans les deux ensembles à la fois : chaque ensemble prend donc l’un des deux, et tous ses autres candidats.
step-sue-de-coq = Prenons { $core }, avec { $one } dans { $line } et { $other } dans { $box }. Pour remplir ces cases, il faut utiliser tous les candidats { $digits }, chacun dans sa ligne, sa colonne ou son bloc.
step-exclusion = Essayons toutes les façons de remplir { $cells }. Avec certains ⟦candidats|candidate⟧, chacune répète { symbol.indefinite } dans une ⟦zone|house⟧, ou ne laisse rien pour { $witnesses }.

## Unicité

step-deadly = Si { $cells } ne contenaient que { $digits }, on pourrait les échanger, et la grille aurait deux solutions : c’est un ⟦motif interdit|deadly⟧.
step-deadly-by-itself = Dans { $houses }, le { $digit } ne peut aller que dans ces quatre cases. Si { $struck } valait { $digit }, le coin opposé aussi, et les deux autres coins compléteraient ce motif.
step-deadly-by-other = Dans { $houses }, le { $digit } ne peut aller que dans ces cases. Un { $other-digit } en { $struck } forcerait donc le reste de ce motif.
step-grave = Sans { $extras }, chaque case aurait deux ⟦candidats|candidate⟧, et chaque { symbol } deux places dans chaque ⟦zone|house⟧. Une telle grille n’a jamais de solution unique.
escape-one-cell = Seule la case { $roof } peut l’empêcher, en prenant { symbol.another }.
escape-one-digit = Pour l’éviter, { $roof } doit valoir { $digit }.
escape-subset = Donc { $roof } prend l’un de ses candidats en plus et, avec { $cells }, se réserve { $digits } dans { $house }.
escape-locked = Donc { $roof } prend son candidat en plus, et l’autre case prend le { $digit }, qui n’a pas d’autre place dans { $houses }.

## Chaînes et coloriage. Une affirmation est à l’indicatif : pas de « supposons que » devant elle.

claim-is = { $cells } vaut { $digit }
claim-is-not =
    { $count ->
        [one] { $cells } ne vaut pas { $digit }
       *[other] { $cells } ne valent pas { $digit }
    }
step-remote-pair = Le long de { $path }, les { symbol.plural } { $digits } alternent. Une case qui en ⟦voit|see⟧ une de rang pair et une de rang impair perd ces deux candidats.
step-loop = La ⟦chaîne|chain⟧ entre { $first } et { $last } se referme en boucle. Quel que soit le sens du parcours, chaque ⟦lien faible|weak-link⟧ a une extrémité vraie.
step-chain-to-itself = Faisons l’hypothèse que { $not_first }. La ⟦chaîne|chain⟧ montre alors que { $last } malgré tout.
step-short-chain = Si { $not_first }, alors { $second }, donc { $not_third }, donc { $last }. Ainsi, soit { $first }, soit { $last }.
step-chain = Si { $not_first }, la ⟦chaîne|chain⟧ montre que { $last }. Ainsi, soit { $first }, soit { $last } : on peut éliminer tout ce que les deux cas excluent.
step-colouring = Colorions les ⟦liens forts|strong-link⟧ du { $digit } : { $one } en bleu, { $other } en orange. Une couleur, et une seule, est la bonne.
step-second-cluster = Dans un second ⟦réseau|cluster⟧, colorions { $one } en violet, et { $other } en gris.
step-colour-wrap = Deux cases de la même couleur se ⟦voient|see⟧ : cette couleur est donc fausse.
step-colour-trap = Une case qui ⟦voit|see⟧ les deux couleurs perd ce candidat.
step-clusters-wrap = Une couleur ⟦voit|see⟧ les deux couleurs de l’autre réseau : elle est donc fausse.
step-clusters-trap = Le bleu ⟦voit|see⟧ le violet : ils ne peuvent pas être vrais tous les deux, donc l’orange ou le gris est vrai. Une case qui voit ces deux couleurs-là perd ce candidat.

## Chaînes forçantes, et preuves ligne à ligne

step-contradiction =
    { $trials ->
        [0] Faisons l’hypothèse que { $assumption }. Alors, de proche en proche, { $end }.
        [one] Faisons l’hypothèse que { $assumption }. Alors, après un autre essai, { $end }.
       *[other] Faisons l’hypothèse que { $assumption }. Alors, après { $trials } autres essais, { $end }.
    }
step-either-way = Que { $cell } soit un { $digit } ou non, la conclusion est la même.
step-each-digit = Que { $cell } contienne { $digits }, la conclusion est la même.
step-each-place = Le { $digit } { SAY($house, after: "de") } est en { $cells }, et chaque cas mène à la même conclusion.
fact-is = { $cell } vaut { $digit }
fact-is-not = { $cell } ne vaut pas { $digit }
fact-is-both = { $cell } devrait à la fois valoir { $digit } et ne pas valoir { $digit }
proof-case = Si { $first }, alors { $last }.
proof-contradiction = ⟦Contradiction|contradiction⟧ : { $fact }.
proof-assumed = Hypothèse : { $fact }.
proof-excluded = Alors { $fact }, car { $cause }.
proof-after =
    { $count ->
        [0] { "" }
        [one] { "" }, une fois la case { $cells } remplie
       *[other] { "" }, une fois les cases { $cells } remplies
    }
proof-last-candidate = Alors { $fact } : c’est son dernier ⟦candidat|candidate⟧{ $after }.
proof-last-place = Alors { $fact } : c’est la dernière place du { $digit } dans { $house }{ $after }.
proof-pattern = Alors { $fact }. Cela vient d’un motif dans { $houses }{ $after } : { $technique }.
proof-refuted = Alors { $fact } : l’essai échoue.
