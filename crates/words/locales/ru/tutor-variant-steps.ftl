variant-title-last-cell = Последняя клетка зоны
variant-title-combinations = Комбинации зоны
variant-title-single-innie = Одна клетка внутри или снаружи
variant-title-cage-candidates = Комбинации и кандидаты
variant-title-locked = Запертая цифра
variant-title-overlap = Пересечение зоны и группы
variant-title-innies = Клетки внутри и снаружи
variant-title-splitting = Разбиение зоны
variant-title-killer-subset = Киллер-пара или тройка
variant-title-starving = Несовместимые комбинации
variant-title-difference = Разность внутренних и внешних клеток
variant-title-thermo = Термометр
variant-title-arrow = Стрелка
variant-title-kropki = Точки кропки
variant-title-no-dot = Точки нет
variant-title-xv = Знаки X и V
variant-title-no-xv = Нет ни X, ни V
variant-title-greater-than = Больше и меньше
variant-title-parity = Чёт и нечет
variant-title-allowed = Допустимые цифры
variant-title-non-consecutive = Без последовательных
variant-title-whisper = Линия шёпота
variant-title-renban = Линия ренбан
variant-title-palindrome = Палиндром
variant-title-sandwich = Сэндвич
variant-title-little-killer = Маленький киллер
variant-title-two-partners = Одна пара на две клетки
variant-title-parity-count = Подсчёт чётных и нечётных
variant-title-mirrored-peers = Зеркальные клетки видят вместе
variant-title-needed-digit = Обязательная цифра

variant-sentences = { SAY($sentences, separator: " ") }
variant-full-stop = { CAPITALISE($clause) }.
variant-set = { SAY($digits, separator: "+") }
variant-run = { SAY($digits, separator: "-") }
variant-more-sets = ещё { $count }
variant-addition =
    { $count ->
        [0] { $total }
        [1] { $total }
       *[other] { SAY($terms, separator: " + ") } = { $total }
    }
variant-likewise = С остальными точно так же.
variant-keeps = Оставьте только { SAY($parts, separator: "; ") }.
variant-kept = { $digits } в { $cells }
variant-house-extra =
    { $case ->
        [accusative] дополнительную область с клеткой { $cell }
       *[prepositional] дополнительной области с клеткой { $cell }
    }
variant-house-implied =
    { $case ->
        [accusative] скрытую область с клеткой { $cell }
       *[prepositional] скрытой области с клеткой { $cell }
    }
variant-implied-house = В каждой линии каждая цифра встречается один раз, и каждое окно забирает по одной. Поэтому в выделенных клетках, которые остаются от окон, все цифры тоже встречаются по разу: это скрытая область.

variant-by-house = они вместе в { SAY($house, case: "prepositional") }
variant-by-cage = они в одной ⟦зоне|cage⟧
variant-by-region = они в одной дополнительной области
variant-by-line = они на одной линии, где цифры не повторяются
variant-by-knight = между ними ход коня
variant-by-king = они касаются углами
variant-rules-out = Цифра { $digit } в { $holder } исключает { $cells }: { $why }.
variant-would-rule-out = Если { $digit } стоит в { $place }, то в { $cells } её нет: { $why }.
variant-sees-digits = Клетка { $cell } ⟦видит|see⟧ { $digits }: { $why }.
variant-sees-all = Где бы она ни оказалась, в { $cells } цифры { $digit } уже не будет.

variant-naked-single = В { $cell } остался только один ⟦кандидат|candidate⟧.
variant-hidden-single = В { $house } для цифры { $digit } осталось одно место.
variant-used-up = В любом порядке они займут { $digits }, и клеткам, которые ⟦видят|see⟧ их все, эти цифры не достанутся.

variant-nudge-cage = Посмотрите на ⟦зону|cage⟧ с суммой { $total }, которая начинается { $place }.
variant-cage = Сумма в ⟦зоне|cage⟧ из { $cells } равна { $total }.
variant-take-off = Уже стоящие там цифры дают { $placed }, так что на { $cells } остаётся { $total } − { $placed } = { $rest }.
variant-sets =
    { $count ->
        [1] Без повторов заполнить { $cells } можно только так: { $sets }.
       *[other] Без повторов заполнить { $cells } можно так: { $sets }.
    }
variant-sets-that-fit = ⟦Кандидаты|candidate⟧ в { $cells } допускают только { $sets }.
variant-only-digits = В { $cell } может стоять только { $digits }.
variant-set-lacks = Набор { $set } отпадает: здесь некуда поставить { $digits }.
variant-set-leaves-out = Набор { $set } отпадает: в нём нет ничего для { $cell }.
variant-set-crowds = Набор { $set } отпадает: его цифрам не хватает подходящих клеток.
variant-misfit-pair = Если поставить в { $cell } { $digits }, в { $other } понадобится { $partners }, а это невозможно.
variant-misfit = Если поставить в { $cell } { $digits }, остальное в { $others } не набрать.
variant-needs = В каждом варианте есть цифра { $digit }, и стоять она может только в { $cells }.
variant-confined = Значит, цифра { $digit } обязательно попадёт сюда, и остаётся только { $sets }.
variant-starves = Но { $greedy } ничего не оставит для { $cells }. Остаётся { $kept }.
variant-killer-subset = Значит, каждая из этих частей забирает { $any }. Вместе они займут { $all } в { $house }.

variant-nudge-total = Сложите суммы ⟦зон|cage⟧ в { $houses }.
variant-houses-total =
    { $count ->
        [1] В { $houses } стоят цифры от 1 до { $size }, их сумма равна { $whole }.
       *[other] В { $houses } стоят цифры от 1 до { $size }, так что общая сумма равна { $count } × { $each } = { $whole }.
    }
variant-cages-inside = ⟦Зоны|cage⟧, лежащие целиком внутри, дают { $total }.
variant-cages-covering = ⟦Зоны|cage⟧, покрывающие этот участок, дают { $total }.
variant-cages-mostly-inside = ⟦Зоны|cage⟧, почти совпадающие с этим участком, дают { $total }.
variant-innies =
    { $count ->
        [1] На ⟦внутреннюю клетку|innie⟧ { $cells } остаётся { $whole } − { $caged } = { $total }.
       *[other] На ⟦внутренние клетки|innie⟧ { $cells } остаётся { $whole } − { $caged } = { $total }.
    }
variant-outies =
    { $count ->
        [1] Излишек, { $caged } − { $whole } = { $total }, приходится на ⟦внешнюю клетку|outie⟧ { $cells }.
       *[other] Излишек, { $caged } − { $whole } = { $total }, приходится на ⟦внешние клетки|outie⟧ { $cells }.
    }
variant-difference = Внутри они не покрывают { $innies }, а снаружи захватывают { $outies }. Значит, внутренние клетки минус внешние дают { $whole } − { $caged } = { $total }.
variant-split = Это часть ⟦зоны|cage⟧ с суммой { $sum }, так что на { $cells } остаётся { $sum } − { $part } = { $total }.
variant-implied-total = По суммам зон в { $houses } на { $cells } приходится { $total }.
variant-implied-difference = По суммам зон в { $houses } выходит, что сумма в { $innies } минус сумма в { $outies } равна { $total }.

variant-arrow =
    { $count ->
        [1] Цифра в кружке { $circle } равна сумме на стрелке: { $cells }.
       *[other] Число, записанное в { $circle }, равно сумме на стрелке: { $cells }.
    }
variant-little-killer = Сумма на диагонали { $cells } равна { $total }.
variant-one-open = Пуста только клетка { $cell }, и сумма сходится лишь с одной цифрой.
variant-exactly =
    { $count ->
        [1] в { $cells } стоит { $total }
       *[other] сумма в { $cells } равна { $total }
    }
variant-at-least =
    { $count ->
        [1] цифра в { $cells } не меньше { $total }
       *[other] сумма в { $cells } не меньше { $total }
    }
variant-at-most =
    { $count ->
        [1] цифра в { $cells } не больше { $total }
       *[other] сумма в { $cells } не больше { $total }
    }
variant-without-repeats = { $clause }, ведь в клетках, которые ⟦видят|see⟧ друг друга, цифры разные
variant-so-at-least = Значит, цифра в { $cell } не меньше { $least }.
variant-so-at-most = Значит, цифра в { $cell } не больше { $most }.
variant-bounds = Каждую клетку ограничивают наименьшая и наибольшая суммы остальных.
variant-filling = Вариант { $number } из { $count }: { $parts }.
variant-no-way = Переберём способы заполнить эти клетки: некоторых ⟦кандидатов|candidate⟧ нет ни в одном.

variant-white-dot = Белая точка говорит, что цифры в { $cells } отличаются на { $gap }.
variant-black-dot =
    { $ratio ->
        [2] Чёрная точка говорит, что одна из цифр в { $cells } вдвое больше другой.
       *[other] Чёрная точка говорит, что отношение цифр в { $cells } равно { $ratio }.
    }
variant-no-white-dot = Между { $cells } нет точки, поэтому их цифры не идут подряд.
variant-no-black-dot = Между { $cells } нет точки, поэтому одна цифра не может быть вдвое больше другой.
variant-xv = Знак { $mark } говорит, что сумма в { $cells } равна { $total }.
variant-no-xv = Между { $cells } нет ни X, ни V, поэтому их сумма не равна ни 10, ни 5.
variant-non-consecutive = Клетки { $cells } соседние, поэтому их цифры не совпадают и не идут подряд.
variant-whisper = На линии { $cells } соседние цифры отличаются хотя бы на { $gap }.
variant-palindrome = Клетки { $cells } симметричны на палиндроме, поэтому цифра в них одна и та же.
variant-no-partner =
    { $count ->
        [1] Для цифры { $digits } такой пары не найти.
       *[other] Для цифр { $digits } такой пары не найти.
    }
variant-partners =
    { $count ->
        [1] В { $from } стоит { $digits }, значит, в { $to } должна быть цифра { $partners }.
       *[other] В { $from } может стоять только { $digits }, значит, в { $to } должна быть цифра { $partners }.
    }
variant-bans =
    { $count ->
        [1] В { $from } стоит { $digits }, значит, в { $to } не может быть { $banned }.
       *[other] В { $from } стоит { $digits }, и в любом случае в { $to } не может быть { $banned }.
    }
variant-odd-to-even = Значит, она соединяет нечётную цифру с чётной.
variant-low-to-high = Значит, малые и большие цифры чередуются.
variant-same-partner = Если поставить в { $cell } { $digits }, то в обеих клетках { $ends } понадобится { $partner }. Но они ⟦видят|see⟧ друг друга.
variant-twins-see-all = Цифра { $digit } сразу в { $cells } исключила бы все эти места.

variant-thermo = От колбы термометра цифры растут по клеткам { $cells }.
variant-greater-than = Знак говорит, что цифра в { $larger } больше, чем в { $smaller }.
variant-chain-of-signs = Знаки образуют цепочку, которая растёт, как термометр: { SAY($cells, separator: " < ") }.
variant-rooms = Каждая клетка должна оставить место меньшим цифрам до неё и большим после.
variant-room-above =
    { $after ->
        [one] После { $cell } нужна ещё { $after } цифра побольше, поэтому в ней не больше { $most }.
        [few] После { $cell } нужны ещё { $after } цифры побольше, поэтому в ней не больше { $most }.
       *[many] После { $cell } нужно ещё { $after } цифр побольше, поэтому в ней не больше { $most }.
    }
variant-room-below =
    { $before ->
        [one] Перед { $cell } нужна { $before } цифра поменьше, поэтому в ней не меньше { $least }.
        [few] Перед { $cell } нужны { $before } цифры поменьше, поэтому в ней не меньше { $least }.
       *[many] Перед { $cell } нужно { $before } цифр поменьше, поэтому в ней не меньше { $least }.
    }
variant-room = Клеток перед { $cell }: { $before }, после неё: { $after }. Поэтому в ней цифра от { $least } до { $most }.

variant-even = В { $cells } могут стоять только чётные цифры.
variant-odd = В { $cells } могут стоять только нечётные цифры.
variant-without = Условие запрещает цифру { $digits } в { $cells }.
variant-parity-missing =
    { $parity ->
        [even] Из чётных цифр в { $house } не хватает { $digits }.
       *[odd] Из нечётных цифр в { $house } не хватает { $digits }.
    }
variant-parity-sure =
    { $parity ->
        [even] В { $cells } возможны только чётные цифры.
       *[odd] В { $cells } возможны только нечётные цифры.
    }
variant-parity-pair = Белая точка соединяет нечётную цифру с чётной, так что одну заберут { $cells }.
variant-parity-spent =
    { $parity ->
        [even] Больше чётных нет, и в остальных клетках цифры нечётные.
       *[odd] Больше нечётных нет, и в остальных клетках цифры чётные.
    }

variant-renban = На линии { $cells } стоят последовательные цифры в любом порядке, всего их { $count }.
variant-reach = В { $cell } стоит { $digits }, а остальные цифры отличаются от неё не больше чем на { $reach }. Значит, все они от { $least } до { $most }.
variant-sandwich = В { $house } сумма цифр между { $low } и { $high } равна { $total }.
variant-lengths = Чтобы набрать такую сумму, клеток между { $low } и { $high } должно быть { $lengths }.
variant-no-other-crust = Поэтому одна из них не может стоять там, где для другой нет места на таком расстоянии, как в { $cells }.
variant-nothing = ничего нет
variant-layout =
    { $count ->
        [1] Цифры { $low } и { $high } могут стоять только в { $ends }, а между ними { $filling }.
       *[other] Цифры { $low } и { $high } могут стоять в { $ends }, а между ними { $filling }.
    }
variant-outside = Остальные цифры стоят снаружи, их сумма равна { $whole } − { $total } = { $rest }.

variant-refuted = Попробуем поставить { $digit } в { $cell }: правила приводят к ⟦противоречию|contradiction⟧.
variant-trial-single = Теперь в { $cell } стоит { $digits }, и в клетках, которые её ⟦видят|see⟧, этой цифры нет.
variant-trial-house = Каждой цифре нужно место в { $house }.
variant-trial-then = Значит, { SAY($parts, separator: "; ") }.
variant-trial-left = в { $cell } остаётся { $digits }
variant-trial-emptied = Тогда для { $cell } ничего не остаётся: ⟦противоречие|contradiction⟧.
variant-trial-no-place = Но для { $digits } места не осталось: ⟦противоречие|contradiction⟧.
variant-trial-broken = Но с оставшимися кандидатами это невозможно: ⟦противоречие|contradiction⟧.
variant-searched = Коротких рассуждений не осталось. Полный перебор показывает, что в { $cell } подходит только один кандидат.
