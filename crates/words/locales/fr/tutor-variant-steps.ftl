variant-title-last-cell = Dernière case d’une cage
variant-title-combinations = Combinaisons d’une cage
variant-title-single-innie = Case rentrante ou sortante
variant-title-cage-candidates = Combinaisons et candidats
variant-title-locked = Chiffre verrouillé
variant-title-overlap = Intersection cage/zone
variant-title-innies = Cases rentrantes et sortantes
variant-title-splitting = Découpage d’une cage
variant-title-killer-subset = Paire ou triplet Killer
variant-title-starving = Combinaisons incompatibles
variant-title-difference = Rentrantes moins sortantes
variant-title-thermo = Thermomètre
variant-title-arrow = Flèche
variant-title-kropki = Points Kropki
variant-title-no-dot = Absence de point
variant-title-xv = X et V
variant-title-no-xv = Absence de X ou de V
variant-title-greater-than = Inégalité
variant-title-parity = Pair et impair
variant-title-allowed = Chiffres permis
variant-title-non-consecutive = Non consécutif
variant-title-whisper = Ligne de murmures
variant-title-renban = Ligne Renban
variant-title-palindrome = Palindrome
variant-title-sandwich = Sandwich
variant-title-little-killer = Little Killer
variant-title-two-partners = Un partenaire pour deux cases
variant-title-parity-count = Décompte des pairs et des impairs
variant-title-mirrored-peers = Les cases symétriques voient ensemble
variant-title-needed-digit = Chiffre obligatoire

variant-sentences = { SAY($sentences, separator: " ") }
variant-full-stop = { $clause }.
variant-set = { SAY($digits, separator: "+") }
variant-run = { SAY($digits, separator: "-") }
variant-more-sets =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
variant-addition =
    { $count ->
        [0] { $total }
        [1] { $total }
       *[other] { SAY($terms, separator: " + ") } = { $total }
    }
variant-likewise = Il en va de même pour les autres.
variant-keeps = Ne gardez que { SAY($parts, separator: " ; ") }.
variant-kept = { $digits } en { $cells }
variant-house-extra =
    { $after ->
        [de] de la région supplémentaire qui commence en { $cell }
       *[none] la région supplémentaire qui commence en { $cell }
    }
variant-house-implied =
    { $after ->
        [de] de la région cachée qui commence en { $cell }
       *[none] la région cachée qui commence en { $cell }
    }
variant-implied-house = Les lignes et les colonnes qui traversent une fenêtre contiennent chacune une fois chaque chiffre, et chaque fenêtre en prend un de chaque. Les cases ombrées, que les fenêtres laissent de côté, contiennent donc une fois chaque chiffre : c’est une région cachée.

variant-by-house = ces cases sont ensemble dans { $house }
variant-by-cage = ces cases sont dans la même ⟦cage|cage⟧
variant-by-region = ces cases sont dans la même région supplémentaire
variant-by-line = ces cases sont sur un même tracé, où aucun chiffre ne se répète
variant-by-knight = ces cases sont à un saut de cavalier
variant-by-king = ces cases se touchent par un coin
variant-rules-out = Le { $digit } en { $holder } exclut { $cells } : { $why }.
variant-would-rule-out = Si { $place } vaut { $digit }, cela exclut { $cells } : { $why }.
variant-sees-digits = { $cell } ⟦voit|see⟧ { $digits } : { $why }.
variant-sees-all = Dans tous les cas, cela exclut le { $digit } en { $cells }.

variant-naked-single = Il ne reste qu’un ⟦candidat|candidate⟧ en { $cell }.
variant-hidden-single = Dans { $house }, le { $digit } n’a plus qu’une place.
variant-used-up = Quel que soit l’ordre, elles prennent { $digits }, que perd toute case qui les ⟦voit|see⟧ toutes.

variant-nudge-cage = Regardez la ⟦cage|cage⟧ de { $total } qui commence en { $place }.
variant-cage = La ⟦cage|cage⟧ formée de { $cells } a pour somme { $total }.
variant-take-off = Les chiffres déjà placés font { $placed }, ce qui laisse { $total } − { $placed } = { $rest } pour { $cells }.
variant-sets =
    { $count ->
        [1] Sans répéter de chiffre, une seule combinaison remplit { $cells } : { $sets }.
       *[other] Sans répéter de chiffre, on peut remplir { $cells } avec { $sets }.
    }
variant-sets-that-fit = Les ⟦candidats|candidate⟧ de { $cells } ne permettent que { $sets }.
variant-only-digits = { $cell } ne peut valoir que { $digits }.
variant-set-lacks = { $set } est impossible : aucune de ces cases ne peut valoir { $digits }.
variant-set-leaves-out = { $set } est impossible : rien n’y convient à { $cell }.
variant-set-crowds = { $set } est impossible : ses chiffres ne peuvent pas avoir chacun leur case.
variant-misfit-pair = Si { $cell } valait { $digits }, { $other } devrait valoir { $partners }, ce qui est impossible.
variant-misfit = Si { $cell } valait { $digits }, { $others } ne pourraient pas faire le complément.
variant-needs = Chaque possibilité comporte un { $digit }, qui doit aller en { $cells }.
variant-confined = Ces cases doivent donc prendre le { $digit }, ce qui ne laisse que { $sets }.
variant-starves = Mais avec { $greedy }, il ne resterait rien pour { $cells }. Il reste donc { $kept }.
variant-killer-subset = Chacun de ces groupes prend donc { $any }. Ensemble, ils se réservent { $all } dans { $house }.

variant-nudge-total = Additionnez les ⟦cages|cage⟧ { SAY($houses, after: "de") }.
variant-houses-total =
    { $count ->
        [1] { CAPITALISE($houses) } contient les chiffres de 1 à { $size }, dont la somme est { $whole }.
       *[other] { CAPITALISE($houses) } contiennent { $count } fois les chiffres de 1 à { $size } : leur somme est donc { $count } × { $each } = { $whole }.
    }
variant-cages-inside = Les ⟦cages|cage⟧ qui y tiennent entièrement font { $total }.
variant-cages-covering = Les ⟦cages|cage⟧ qui recouvrent cette partie de la grille font { $total }.
variant-cages-mostly-inside = Les ⟦cages|cage⟧ qui coïncident presque avec cette partie de la grille font { $total }.
variant-innies =
    { $count ->
        [1] Il reste { $whole } − { $caged } = { $total } pour la ⟦case rentrante|innie⟧, { $cells }.
       *[other] Il reste { $whole } − { $caged } = { $total } pour les ⟦cases rentrantes|innie⟧, { $cells }.
    }
variant-outies =
    { $count ->
        [1] L’excédent, { $caged } − { $whole } = { $total }, est dans la ⟦case sortante|outie⟧, { $cells }.
       *[other] L’excédent, { $caged } − { $whole } = { $total }, est dans les ⟦cases sortantes|outie⟧, { $cells }.
    }
variant-difference = Elles laissent { $innies } à l’intérieur, et prennent { $outies } à l’extérieur. L’intérieur moins l’extérieur vaut donc { $whole } − { $caged } = { $total }.
variant-split = C’est une partie d’une ⟦cage|cage⟧ de { $sum }, où il reste { $sum } − { $part } = { $total } pour { $cells }.
variant-implied-total = Les cages { SAY($houses, after: "de") } laissent un total de { $total } pour { $cells }.
variant-implied-difference = D’après les cages { SAY($houses, after: "de") }, le total de { $innies } moins celui de { $outies } vaut { $total }.

variant-arrow =
    { $count ->
        [1] Le cercle { $circle } est la somme de sa flèche, { $cells }.
       *[other] Le nombre que forment { $circle } est la somme de leur flèche, { $cells }.
    }
variant-little-killer = La diagonale { $cells } a pour somme { $total }.
variant-one-open = Seule la case { $cell } est encore vide, et un seul chiffre donne le bon total.
variant-exactly =
    { $count ->
        [1] { $cells } vaut { $total }
       *[other] { $cells } font { $total }
    }
variant-at-least =
    { $count ->
        [1] { $cells } vaut au moins { $total }
       *[other] { $cells } font au moins { $total }
    }
variant-at-most =
    { $count ->
        [1] { $cells } vaut au plus { $total }
       *[other] { $cells } font au plus { $total }
    }
variant-without-repeats = { $clause }, puisque des cases qui se ⟦voient|see⟧ sont différentes
variant-so-at-least = Donc { $cell } vaut au moins { $least }.
variant-so-at-most = Donc { $cell } vaut au plus { $most }.
variant-bounds = Chaque case est limitée par le plus petit et le plus grand total des autres.
variant-filling = Possibilité { $number } sur { $count } : { $parts }.
variant-no-way = Passons en revue les façons de remplir ces cases : certains ⟦candidats|candidate⟧ ne figurent dans aucune.

variant-white-dot = Le point blanc indique que { $cells } diffèrent de { $gap }.
variant-black-dot =
    { $ratio ->
        [2] Le point noir indique que l’une des cases { $cells } vaut le double de l’autre.
       *[other] Le point noir indique que l’une des cases { $cells } vaut { $ratio } fois l’autre.
    }
variant-no-white-dot = Il n’y a pas de point entre { $cells } : leurs chiffres ne sont donc pas consécutifs.
variant-no-black-dot = Il n’y a pas de point entre { $cells } : aucune ne vaut donc le double de l’autre.
variant-xv = Le { $mark } indique que { $cells } ont pour somme { $total }.
variant-no-xv = Il n’y a ni X ni V entre { $cells } : leur somme n’est donc ni 10 ni 5.
variant-non-consecutive = { $cells } sont voisines : leurs chiffres ne peuvent donc être ni égaux ni consécutifs.
variant-whisper = Le long du tracé { $cells }, deux chiffres voisins diffèrent d’au moins { $gap }.
variant-palindrome = { $cells } sont symétriques sur un palindrome : elles contiennent donc le même chiffre.
variant-no-partner =
    { $count ->
        [1] Le { $digits } n’a aucun partenaire possible.
       *[other] Les chiffres { $digits } n’ont aucun partenaire possible.
    }
variant-partners =
    { $count ->
        [1] { $from } vaut { $digits }, donc { $to } doit valoir { $partners }.
       *[other] { $from } ne peut valoir que { $digits }, donc { $to } doit valoir { $partners }.
    }
variant-bans =
    { $count ->
        [1] { $from } vaut { $digits }, donc { $to } ne peut pas valoir { $banned }.
       *[other] Que { $from } contienne { $digits }, { $to } ne peut pas valoir { $banned }.
    }
variant-odd-to-even = Il relie donc un chiffre impair à un chiffre pair.
variant-low-to-high = Petits et grands chiffres alternent donc.
variant-same-partner = Si { $cell } valait { $digits }, { $ends } devraient toutes deux valoir { $partner }. Or elles se ⟦voient|see⟧.
variant-twins-see-all = Un { $digit } à la fois en { $cells } exclurait toutes ces places.

variant-thermo = À partir du réservoir, les chiffres croissent le long de { $cells }.
variant-greater-than = Le signe indique que { $larger } vaut plus que { $smaller }.
variant-chain-of-signs = Les signes forment une chaîne, qui monte comme un thermomètre : { SAY($cells, separator: " < ") }.
variant-rooms = Chaque case doit laisser de la place aux chiffres plus petits avant elle, et aux plus grands après elle.
variant-room-above =
    { $after ->
        [1] Il faut un chiffre plus grand après { $cell }, qui vaut donc au plus { $most }.
       *[other] Il faut { $after } chiffres plus grands après { $cell }, qui vaut donc au plus { $most }.
    }
variant-room-below =
    { $before ->
        [1] Il faut un chiffre plus petit avant { $cell }, qui vaut donc au moins { $least }.
       *[other] Il faut { $before } chiffres plus petits avant { $cell }, qui vaut donc au moins { $least }.
    }
variant-room =
    { $cell } a { $before ->
        [one] { $before } case
       *[other] { $before } cases
    } avant elle et { $after } après : elle vaut donc de { $least } à { $most }.

variant-even = Seuls des chiffres pairs peuvent aller en { $cells }.
variant-odd = Seuls des chiffres impairs peuvent aller en { $cells }.
variant-without = La grille interdit le { $digits } en { $cells }.
variant-parity-missing =
    { $parity ->
        [even] Parmi les chiffres pairs, il manque encore { $digits } dans { $house }.
       *[odd] Parmi les chiffres impairs, il manque encore { $digits } dans { $house }.
    }
variant-parity-sure =
    { $parity ->
        [even] En { $cells }, seuls des chiffres pairs sont possibles.
       *[odd] En { $cells }, seuls des chiffres impairs sont possibles.
    }
variant-parity-pair = Un point blanc relie un impair à un pair : à elles deux, { $cells } en prennent donc un.
variant-parity-spent =
    { $parity ->
        [even] Il n’en reste plus : les autres cases sont donc impaires.
       *[odd] Il n’en reste plus : les autres cases sont donc paires.
    }

variant-renban = Le tracé { $cells } contient une suite de { $count } chiffres consécutifs, dans n’importe quel ordre.
variant-reach = { $cell } vaut { $digits }, et aucun chiffre de la suite ne s’en écarte de plus de { $reach }. Ils sont donc tous compris entre { $least } et { $most }.
variant-sandwich = Dans { $house }, les chiffres placés entre le { $low } et le { $high } ont pour somme { $total }.
variant-lengths = Pour atteindre ce total, le nombre de cases entre le { $low } et le { $high } doit être { $lengths }.
variant-no-other-crust = L’un ne peut donc pas se placer là où l’autre n’a aucune place à cette distance, comme en { $cells }.
variant-nothing = aucun chiffre
variant-layout =
    { $count ->
        [1] Le { $low } et le { $high } ne peuvent être qu’en { $ends }. Entre eux : { $filling }.
       *[other] Le { $low } et le { $high } pourraient être en { $ends }. Entre eux : { $filling }.
    }
variant-outside = Les autres chiffres vont à l’extérieur, et ont pour somme { $whole } − { $total } = { $rest }.

variant-refuted = Essayons le { $digit } en { $cell } : en appliquant les règles, on aboutit à une ⟦contradiction|contradiction⟧.
variant-trial-single = { $cell } vaut maintenant { $digits }, chiffre que perd toute case qui la ⟦voit|see⟧.
variant-trial-house = Chaque chiffre doit avoir une place dans { $house }.
variant-trial-then = Donc { SAY($parts, separator: " ; ") }.
variant-trial-left = { $cell } doit valoir { $digits }
variant-trial-emptied = Il ne reste alors rien pour { $cell } : c’est une ⟦contradiction|contradiction⟧.
variant-trial-no-place = Or il n’en reste aucune pour le { $digits } : c’est une ⟦contradiction|contradiction⟧.
variant-trial-broken = Or les candidats qui restent ne le permettent pas : c’est une ⟦contradiction|contradiction⟧.
variant-searched = Il ne reste aucun raisonnement court. Une recherche exhaustive montre qu’en { $cell }, tous les candidats échouent, sauf un.
