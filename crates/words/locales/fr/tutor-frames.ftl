## Singletons

frame-one-blank = Dans { $house }, une seule case est encore vide : { $cell }.
frame-one-missing = Nous avons déjà { $others }. Il ne manque que le { $digit }, qui va donc en { $cell }.
frame-where = Il n’y a pas encore de { $digit } dans { $house }. Quelle case vide peut le recevoir ?
frame-hatch = Le { $digit } en { $holder } exclut le reste { SAY($house, after: "de") }.
frame-struck-before = Une étape précédente a éliminé le { $digit } de { $cells }.
frame-last-place = Il ne reste que { $cell }. C’est donc là que va le { $digit } { SAY($house, after: "de") }.
frame-which = Que peut contenir { $cell } ? Partons de { symbol.all } les { symbol.plural }, et barrons ce que cette case ⟦voit|see⟧.
frame-house-has = { CAPITALISE($house) } contient déjà { $digits }.
frame-notes-struck-before = Des étapes précédentes en ont éliminé { $digits }.
frame-last-digit = Il reste un seul ⟦candidat|candidate⟧ : { $cell } vaut donc { $digit }.
frame-sum-pair = { $cells } ne peuvent contenir que { $digits }. Nous ne savons pas dans quel ordre, mais la somme est la même.

## Ensembles et ailes

frame-places = Dans { $house }, le { $digit } ne peut aller qu’en { $cells }.
frame-all-within = { $cells } sont aussi dans { $house }. Celle de ces cases qui vaut { $digit } fournit donc aussi le { $digit } { SAY($house, after: "de") }.
frame-no-room = Aucune autre case { SAY($house, after: "de") } ne peut donc valoir { $digit }.
frame-hidden-subset = Donc { $digits } doivent se partager { $cells }, et rien d’autre n’y trouve place.
frame-only-digits = { $cells } n’ont pas d’autres ⟦candidats|candidate⟧ que { $digits }.
frame-pair-case = Si { $one } vaut { $digit }, alors { $other } vaut forcément { $rest }.
frame-as-many = Ces cases se ⟦voient|see⟧ toutes : leurs valeurs sont donc toutes différentes. Il y a tout juste assez de { symbol.plural }, et elles prendront { $digits }.
frame-used-up = Quel que soit l’ordre, { $digits } sont pris : aucune autre case { SAY($houses, after: "de") } ne peut les recevoir.
frame-pivot = { $pivot } est le ⟦pivot|pivot⟧ : il vaut { $choices }. Il ⟦voit|see⟧ { $pincers }, qui ont chacune deux ⟦candidats|candidate⟧, dont le { $digit }.
frame-pincer = Si { $pivot } vaut { $shared-digit }, alors { $pincer } perd ce candidat, et vaut donc { $digit }.
frame-pivot-itself = Dernière possibilité : le pivot { $pivot } vaut lui-même { $digit }.
frame-one-of = Quoi qu’il arrive, { $cells } vaut donc { $digit }.
frame-first-sees = Si { $claim }, aucune case qui la ⟦voit|see⟧ ne peut valoir { $digit }. Cela exclut { $victims }.
frame-next-sees = Et si { $claim }, cela exclut tout autant le { $digit } en { $victims }.
frame-rules-out = Si { $claim }, cela exclut { $victims }.
frame-every-case = Nous ne savons pas quel cas est le bon, mais cela ne change rien.
frame-almost-locked = Prenons { $cells }, avec les candidats { $digits }. C’est un de trop : voilà un ⟦ensemble presque verrouillé|almost-locked⟧.
frame-restricted = Chaque { $digit } d’un ensemble ⟦voit|see⟧ chaque { $digit } de l’autre : ils ne peuvent donc pas l’avoir tous les deux.
frame-core = { $cells } sont au croisement d’un ⟦bloc|box⟧ et d’une ligne ou d’une colonne. Leurs ⟦candidats|candidate⟧ sont { $digits }.
frame-helpers = Dans { $house }, ajoutons { $cells }, avec { $digits }.
frame-sue-de-coq = Pour remplir ces cases, il faut utiliser tous les candidats { $digits }, chacun dans sa ligne, sa colonne ou son bloc.
frame-witnesses = Depuis { $witnesses }, on ⟦voit|see⟧ à la fois { $cells }. De quelque façon qu’on remplisse ces dernières, il doit rester un candidat pour { $witnesses }.
way-empties = Avec { $filling }, il ne reste rien pour { $cell }.
way-repeats = Avec { $filling }, { symbol.indefinite } se répète dans une ⟦zone|house⟧.
frame-no-way = Toutes les possibilités échouent.

## Poissons

frame-fish-lines-up = Toutes ces places s’alignent dans { $cover }.
frame-x-wing-case = Si { $corner } vaut { $digit }, alors { $beside }, dans son alignement, perd ce candidat, et { $line } place son { $digit } en { $opposite }.
frame-lines-served = Ainsi, { $cover } ont chacune leur { $digit }, ce qui exclut { $victims }.
frame-fish-counts = Il faut un { $digit } dans chacune { SAY($base, after: "de") }, sans que deux soient alignés. Chacune { SAY($cover, after: "de") } en reçoit donc un, et n’a pas de place pour un autre.
frame-fish-closes = Quoi qu’il arrive, { $cover } reçoivent chacune leur { $digit } en { $body }, et n’ont pas de place pour un autre.
frame-fin = Ces places s’alignent dans { $cover }, sauf la ⟦nageoire|fin⟧ : { $fins }.
frame-without-fin = Si la nageoire ne vaut pas { $digit }, nous avons un ⟦poisson|fish⟧ ordinaire : { $cover } reçoivent leur { $digit } dans { $base }. Cela exclut { $victims }.
frame-with-fin = Et si { $fins } vaut { $digit }, toute case qui la ⟦voit|see⟧ perd ce candidat. Cela exclut encore { $victims }.

## Chaînes

frame-strong-link = Dans { $house }, le { $digit } ne peut aller qu’en { $one } ou en { $other }. L’une de ces places est forcément la bonne : c’est un ⟦lien fort|strong-link⟧.
frame-floor = { $near } sont toutes deux dans { $house } : c’est le sol. Les autres extrémités, { $far }, sont les toits.
frame-near-ends = Les liens se rejoignent dans { $house }, en { $near }. Leurs extrémités libres sont { $far }.
frame-pairs-in-a-row = { $cells } n’ont chacune que deux ⟦candidats|candidate⟧, et chacune de ces cases ⟦voit|see⟧ la suivante.
frame-same-ends = Les deux extrémités, { $first } et { $last }, peuvent valoir { $digit }. Montrons que c’est le cas d’au moins l’une des deux.
frame-twins = { $cells } sont jumelles : toutes deux n’ont que { $digits }.
frame-suppose = Ou bien { $claim }, ou bien ce n’est pas le cas. Voyons ce qui se passe si { $denial }.
link-other-digit = { $cell } n’a que deux candidats. Ce n’est pas le { $gone-digit }, c’est donc le { $digit }.
link-same-cell = { $cell } vaut { $digit }, et ne peut donc pas valoir aussi { $gone-digit }.
link-other-place = Il faut un { $digit } dans { $house }. Il n’est pas en { $from }, il est donc en { $to }.
link-same-house = Dès lors, { $house } a son { $digit } en { $from }, donc { $denial }.
frame-one-end = Donc si { $denial }, alors { $last }. Il ne reste que deux cas : soit { $first }, soit { $last }.
frame-loop = La ⟦chaîne|chain⟧ est revenue à son point de départ : elle se déroule donc ainsi, ou exactement à l’inverse. Dans les deux cas, chaque ⟦lien faible|weak-link⟧ a une extrémité vraie.
frame-back-on-itself = Or nous étions partis de l’hypothèse que { $denial } : elle était donc fausse.
frame-alternate = Si { $first } vaut { $digit }, les cases alternent : { $odd } valent { $digit }, et { $even } valent { $other }.
frame-remote-pair = Dans les deux cas, une case qui ⟦voit|see⟧ { $odd }, et aussi { $even }, voit les deux { symbol.plural }.
frame-supposition-fails = L’hypothèse que { $claim } était donc fausse.

## Coloriage. Une couleur se dit après « en », ou avec son article : SAY($colour, form: "definite").

tone-blue =
    { $form ->
        [definite] le bleu
       *[bare] bleu
    }
tone-orange =
    { $form ->
        [definite] l’orange
       *[bare] orange
    }
tone-violet =
    { $form ->
        [definite] le violet
       *[bare] violet
    }
tone-grey =
    { $form ->
        [definite] le gris
       *[bare] gris
    }
frame-first-colours = Dans { $house }, le { $digit } n’a que deux places, dont une seule est la bonne. Colorions { $from } en { $first }, et { $to } en { $second }.
frame-next-colour = Dans { $house }, le { $digit } ne peut aller qu’en { $from } ou en { $to }. { $to } prend donc l’autre couleur : { SAY($colour, form: "definite") }.
frame-one-colour = Le { $digit } est maintenant soit dans toutes les cases en { $one }, soit dans toutes celles en { $other }.
frame-colour-sees-itself = Or { $cells } sont toutes deux en { $colour }, et elles se ⟦voient|see⟧. Elles ne peuvent pas valoir { $digit } toutes les deux.
frame-colour-is-wrong = { CAPITALISE($colour, form: "definite") } est donc la mauvaise couleur.
frame-sees-both-colours = { $victim } ⟦voit|see⟧ à la fois { $one } et { $other }, et l’une de ces deux cases vaut { $digit }.
frame-whichever-colour = Peu importe quelle couleur est la bonne.
frame-sees-whole-cluster = Les cases en { $colour } ⟦voient|see⟧ les deux couleurs de l’autre ⟦réseau|cluster⟧ : elles ne peuvent donc pas valoir { $digit }.
frame-clusters-meet = { $cells } se ⟦voient|see⟧ : leurs couleurs ne peuvent pas être vraies toutes les deux. Donc { SAY($one, form: "definite") } ou { SAY($other, form: "definite") } est vrai.

## Unicité

frame-corners = Regardez { $cells }. Toute ligne, toute colonne et tout bloc qui contient l’une de ces cases en contient deux. Et si elles valaient toutes { $digits } ?
frame-one-filling = Nous pourrions mettre { $digit } en { $cells }, et { $other } en { $others }.
frame-swapped = Nous pourrions aussi les échanger, sans enfreindre aucune règle. Cela ferait deux solutions, un ⟦motif interdit|deadly⟧ ; or la grille n’en a qu’une.

## Commandes et légende d’un schéma

step-by-step = Pas à pas
all-at-once = D’un coup
frame-back = Schéma précédent
frame-forward = Schéma suivant
line-by-line = Ligne à ligne
strike = barrer le { $digit }
put = placer le { $digit }
look-here = regardez ici
legend = Légende
legend-possible = possible ici
legend-extra = en plus
legend-true = ici, dans ce cas
legend-false = pas ici
legend-contradiction = ⟦contradiction|contradiction⟧
legend-placed = à placer
legend-struck = à éliminer
legend-colours = une couleur par ensemble
legend-strong = ⟦lien fort|strong-link⟧
legend-weak = ⟦lien faible|weak-link⟧
