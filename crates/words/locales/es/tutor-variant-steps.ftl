variant-title-last-cell = Última casilla de una jaula
variant-title-combinations = Combinaciones de una jaula
variant-title-single-innie = Una casilla interior o exterior
variant-title-cage-candidates = Combinaciones y candidatos
variant-title-locked = Número bloqueado
variant-title-overlap = Cruce de jaula y unidad
variant-title-innies = Casillas interiores y exteriores
variant-title-splitting = División de una jaula
variant-title-killer-subset = Par o trío killer
variant-title-starving = Combinaciones incompatibles
variant-title-difference = Interiores menos exteriores
variant-title-thermo = Termómetro
variant-title-arrow = Flecha
variant-title-kropki = Puntos Kropki
variant-title-no-dot = Ausencia de punto
variant-title-xv = X y V
variant-title-no-xv = Ausencia de X y V
variant-title-greater-than = Mayor que
variant-title-parity = Pares e impares
variant-title-allowed = Números permitidos
variant-title-non-consecutive = No consecutivos
variant-title-whisper = Línea de susurros
variant-title-renban = Línea renban
variant-title-palindrome = Palíndromo
variant-title-sandwich = Sándwich
variant-title-little-killer = Little killer
variant-title-two-partners = Una pareja para dos casillas
variant-title-parity-count = Recuento de pares e impares
variant-title-mirrored-peers = Casillas simétricas que ven juntas
variant-title-needed-digit = Número obligado

variant-sentences = { SAY($sentences, separator: " ") }
variant-full-stop = { $clause }.
variant-set = { SAY($digits, separator: "+", article: "none") }
variant-run = { SAY($digits, separator: "-", article: "none") }
variant-more-sets =
    { $count ->
        [one] una combinación más
       *[other] { $count } combinaciones más
    }
variant-addition =
    { $count ->
        [0] { $total }
        [1] { $total }
       *[other] { SAY($terms, separator: " + ") } = { $total }
    }
variant-likewise = En los demás casos se razona igual.
variant-keeps = Deja solo { SAY($parts, separator: "; ") }.
variant-kept = { $digits } en { $cells }
variant-house-extra = la región extra que empieza en { $cell }
variant-house-implied = la región oculta que empieza en { $cell }
variant-implied-house = Las líneas que cruzan una ventana contienen cada número una vez por línea, y cada ventana se queda con uno de cada. Así que las casillas sombreadas, las que las ventanas dejan libres, contienen cada número una vez: son una región oculta.

variant-by-house = comparten { $house }
variant-by-cage = están en la misma ⟦jaula|cage⟧
variant-by-region = están en la misma región extra
variant-by-line = están en una misma línea, que no admite repeticiones
variant-by-knight = están a un salto de caballo
variant-by-king = se tocan por una esquina
variant-rules-out = El { $digit } de { $holder } descarta { $cells }: { $why }.
variant-would-rule-out = Si { $place } es { $digit }, ese número no puede ir en { $cells }: { $why }.
variant-sees-digits = { $cell } ⟦ve|see⟧ { $digits }: { $why }.
variant-sees-all = Vaya donde vaya, el { $digit } queda descartado en { $cells }.

variant-naked-single = En { $cell } solo queda un ⟦candidato|candidate⟧.
variant-hidden-single = En { $house }, al { $digit } solo le queda un lugar.
variant-used-up = En cualquier orden, acaparan { $digits }, que no pueden ir en ninguna casilla que las ⟦vea|see⟧ a todas.

variant-nudge-cage = Fíjate en la ⟦jaula|cage⟧ de suma { $total } que empieza en { $place }.
variant-cage = La ⟦jaula|cage⟧ de { $cells } suma { $total }.
variant-take-off = Lo que ya está colocado suma { $placed }, y eso deja { $total } − { $placed } = { $rest } para { $cells }.
variant-sets =
    { $count ->
        [1] Sin repetir números, solo hay una forma de llenar { $cells }: { $sets }.
       *[other] Sin repetir números, podemos llenar { $cells } con { $sets }.
    }
variant-sets-that-fit = Los ⟦candidatos|candidate⟧ de { $cells } solo permiten { $sets }.
variant-only-digits = En { $cell } solo puede ir { $digits }.
variant-set-lacks = { $set } no sirve: ninguna de estas casillas admite { $digits }.
variant-set-leaves-out = { $set } no sirve: no tiene nada para { $cell }.
variant-set-crowds = { $set } no sirve: no se puede dar a cada número su propia casilla.
variant-misfit-pair = Si { $cell } llevara { $digits }, { $other } tendría que llevar { $partners }, y no puede.
variant-misfit = Si { $cell } llevara { $digits }, no se podría completar el resto con { $others }.
variant-needs = Todas las combinaciones llevan el { $digit }, que tiene que ir en { $cells }.
variant-confined = Así que estas casillas tienen que incluir el { $digit }, y eso solo deja { $sets }.
variant-starves = Pero con { $greedy } no quedaría nada para { $cells }. Eso deja { $kept }.
variant-killer-subset = Así que cada una de estas partes lleva { $any }. Entre todas acaparan { $all } en { $house }.

variant-nudge-total = Suma las ⟦jaulas|cage⟧ de { $houses }.
variant-houses-total =
    { $count ->
        [1] { CAPITALISE($houses) } contiene los números del 1 al { $size }, que suman { $whole }.
       *[other] { CAPITALISE($houses) } contienen cada una los números del 1 al { $size }, así que suman { $count } × { $each } = { $whole }.
    }
variant-cages-inside = Las ⟦jaulas|cage⟧ que quedan enteras dentro suman { $total }.
variant-cages-covering = Las ⟦jaulas|cage⟧ que cubren esta zona suman { $total }.
variant-cages-mostly-inside = Las ⟦jaulas|cage⟧ que casi coinciden con esta zona suman { $total }.
variant-innies =
    { $count ->
        [1] Eso deja { $whole } − { $caged } = { $total } para la ⟦casilla interior|innie⟧, { $cells }.
       *[other] Eso deja { $whole } − { $caged } = { $total } para las ⟦casillas interiores|innie⟧, { $cells }.
    }
variant-outies =
    { $count ->
        [1] El exceso, { $caged } − { $whole } = { $total }, está en la ⟦casilla exterior|outie⟧, { $cells }.
       *[other] El exceso, { $caged } − { $whole } = { $total }, está en las ⟦casillas exteriores|outie⟧, { $cells }.
    }
variant-difference = Por dentro dejan sin cubrir { $innies }, y por fuera abarcan { $outies }. Así que lo de dentro menos lo de fuera es { $whole } − { $caged } = { $total }.
variant-split = Eso es parte de una ⟦jaula|cage⟧ de suma { $sum }, lo que deja { $sum } − { $part } = { $total } para { $cells }.
variant-implied-total = Las jaulas de { $houses } dejan un total de { $total } para { $cells }.
variant-implied-difference = Según las jaulas de { $houses }, el total de { $innies } menos el de { $outies } es { $total }.

variant-arrow =
    { $count ->
        [1] El círculo { $circle } es la suma de su flecha: { $cells }.
       *[other] El número que forman { $circle } es la suma de su flecha: { $cells }.
    }
variant-little-killer = La diagonal de { $cells } suma { $total }.
variant-one-open = Solo { $cell } sigue vacía, y un único número hace que la suma cuadre.
variant-exactly =
    { $count ->
        [1] { $cells } vale { $total }
       *[other] { $cells } suman { $total }
    }
variant-at-least =
    { $count ->
        [1] { $cells } vale al menos { $total }
       *[other] { $cells } suman al menos { $total }
    }
variant-at-most =
    { $count ->
        [1] { $cells } vale como máximo { $total }
       *[other] { $cells } suman como máximo { $total }
    }
variant-without-repeats = { $clause }, porque las casillas que ⟦se ven|see⟧ llevan números distintos
variant-so-at-least = Así que { $cell } vale al menos { SAY($least, article: "none") }.
variant-so-at-most = Así que { $cell } vale como máximo { SAY($most, article: "none") }.
variant-bounds = Cada casilla está limitada por la suma mínima y la máxima de las demás.
variant-filling = Forma { $number } de { $count }: { $parts }.
variant-no-way = Repasa las formas de llenar estas casillas: algunos ⟦candidatos|candidate⟧ no aparecen en ninguna.

variant-white-dot = El punto blanco indica que { $cells } difieren en { $gap }.
variant-black-dot =
    { $ratio ->
        [2] El punto negro entre { $cells } indica que una vale el doble que la otra.
       *[other] El punto negro entre { $cells } indica que una vale { $ratio } veces lo que la otra.
    }
variant-no-white-dot = No hay punto entre { $cells }, así que sus números no son consecutivos.
variant-no-black-dot = No hay punto entre { $cells }, así que ninguna vale el doble que la otra.
variant-xv = La { $mark } indica que { $cells } suman { $total }.
variant-no-xv = No hay X ni V entre { $cells }, así que no suman ni 10 ni 5.
variant-non-consecutive = { $cells } son vecinas, así que no pueden llevar números iguales ni consecutivos.
variant-whisper = En la línea de { $cells }, las casillas vecinas difieren al menos en { $gap }.
variant-palindrome = { $cells } son simétricas en un palíndromo, así que llevan el mismo número.
variant-no-partner =
    { $count ->
        [1] Ningún número puede formar una pareja así con { $digits }.
       *[other] { CAPITALISE($digits) } no pueden formar una pareja así con ningún número.
    }
variant-partners =
    { $count ->
        [1] En { $from } va { $digits }, así que en { $to } tiene que ir { $partners }.
       *[other] En { $from } solo puede ir { $digits }, así que en { $to } tiene que ir { $partners }.
    }
variant-bans =
    { $count ->
        [1] En { $from } va { $digits }, así que en { $to } no puede ir { $banned }.
       *[other] En { $from } va { $digits }; sea cual sea, en { $to } no puede ir { $banned }.
    }
variant-odd-to-even = Así que une un número impar con uno par.
variant-low-to-high = Así que se alternan números bajos y altos.
variant-same-partner = Si { $cell } llevara { $digits }, { $ends } tendrían que llevar las dos { $partner }. Pero ⟦se ven|see⟧.
variant-twins-see-all = Un { $digit } en { $cells } a la vez descartaría todos esos lugares.

variant-thermo = Desde el bulbo, los números crecen a lo largo de { $cells }.
variant-greater-than = El signo indica que { $larger } es mayor que { $smaller }.
variant-chain-of-signs = Los signos forman una cadena que crece como un termómetro: { SAY($cells, separator: " < ") }.
variant-rooms = Cada casilla debe dejar margen para los números menores que van antes y para los mayores que van después.
variant-room-above =
    { $after ->
        [1] { $cell } necesita después un número mayor, así que vale como máximo { SAY($most, article: "none") }.
       *[other] { $cell } necesita después { $after } números mayores, así que vale como máximo { SAY($most, article: "none") }.
    }
variant-room-below =
    { $before ->
        [1] { $cell } necesita antes un número menor, así que vale al menos { SAY($least, article: "none") }.
       *[other] { $cell } necesita antes { $before } números menores, así que vale al menos { SAY($least, article: "none") }.
    }
variant-room =
    { $cell } tiene { $before ->
        [one] { $before } casilla
       *[other] { $before } casillas
    } antes y { $after } después, así que su número está entre { $least } y { $most }.

variant-even = En { $cells } solo pueden ir números pares.
variant-odd = En { $cells } solo pueden ir números impares.
variant-without = El enunciado prohíbe { $digits } en { $cells }.
variant-parity-missing =
    { $parity ->
        [even] De los números pares, { $house } aún necesita { $digits }.
       *[odd] De los números impares, { $house } aún necesita { $digits }.
    }
variant-parity-sure =
    { $parity ->
        [even] En { $cells } solo caben números pares.
       *[odd] En { $cells } solo caben números impares.
    }
variant-parity-pair = Un punto blanco une un impar con un par, así que uno de esos números va en una de las casillas { $cells }.
variant-parity-spent =
    { $parity ->
        [even] Con eso ya están todos, así que las demás casillas son impares.
       *[odd] Con eso ya están todos, así que las demás casillas son pares.
    }

variant-renban = La línea de { $cells } lleva { $count } números consecutivos, en cualquier orden.
variant-reach = En { $cell } va { $digits }, y ningún número de la serie se aleja más de { $reach }. Así que todos están entre { $least } y { $most }.
variant-sandwich = En { $house }, los números situados entre { $low } y { $high } suman { $total }.
variant-lengths = Para lograr esa suma, el número de casillas entre { $low } y { $high } tiene que ser { $lengths }.
variant-no-other-crust = Así que ninguno de los dos puede ir donde el otro no tenga lugar a esa distancia, como ocurre en { $cells }.
variant-nothing = nada
variant-layout =
    { $count ->
        [1] { CAPITALISE($low) } y { $high } solo pueden ir en { $ends }; en medio, { $filling }.
       *[other] { CAPITALISE($low) } y { $high } podrían ir en { $ends }; en medio, { $filling }.
    }
variant-outside = Los demás números van fuera y suman { $whole } − { $total } = { $rest }.

variant-refuted = Prueba el { $digit } en { $cell }: al seguir las reglas se llega a una ⟦contradicción|contradiction⟧.
variant-trial-single = Ahora { $cell } lleva { $digits }, que ya no puede ir en ninguna casilla que la ⟦vea|see⟧.
variant-trial-house = Cada número necesita un lugar en { $house }.
variant-trial-then = Entonces { SAY($parts, separator: "; ") }.
variant-trial-left = en { $cell } tiene que ir { $digits }
variant-trial-emptied = Así no queda nada para { $cell }: es una ⟦contradicción|contradiction⟧.
variant-trial-no-place = Pero no queda ninguno para { $digits }: es una ⟦contradicción|contradiction⟧.
variant-trial-broken = Pero los candidatos que quedan no lo permiten: es una ⟦contradicción|contradiction⟧.
variant-searched = Ya no queda ningún razonamiento corto. Una búsqueda exhaustiva demuestra que en { $cell } fallan todos los candidatos menos uno.
