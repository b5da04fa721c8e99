nudge-houses = Посмотрите на { SAY($houses, case: "accusative") }.
nudge-cells = Посмотрите на { $cells }.
nudge-cell = Посмотрите на клетку { $place }.
step-places = Значит, в { $cell } стоит { $digit }.
step-removes = Вычеркните { SAY($removals, separator: "; ") }.
step-removal = { $digits } из { $cells }

wrong-digit-nudge = Сначала исправьте ошибку { $place }.
wrong-digit-title = Неверная { symbol }
wrong-digit-sentence = { CAPITALISE(symbol) } { $digit } { $place } стоит неверно. Сотрите её.
lost-note-nudge = Сначала дополните заметки { $place }.
lost-note-title = Потерян кандидат
lost-note-sentence = В заметках { $place } нет верной { symbol.genitive }. Верните всех ⟦кандидатов|candidate⟧, которых допускает поле.

step-naked-single = Для клетки { $place } осталась только { symbol } { $digit }: остальные туда не подходят.
step-full-house = В { $house } не хватает только { symbol.genitive } { $digit }. Поставьте её в последнюю пустую клетку { $place }.
step-hidden-single = В { $house } для { symbol.genitive } { $digit } осталась только клетка { $place }: в другие она не подходит.
step-direct = Тогда в { $house } для { symbol.genitive } { $digit } остаётся одно место: { $cell }.
step-sum = Сумма { symbol.plural-genitive } в { $house } равна { $total }, а поставленные дают { $placed }.
step-sum-last = Значит, в { $cell } стоит { $total } − { $placed } = { $digit }.
step-sum-pair = В ⟦паре|pair⟧ { $cells } стоят { $digits }, вместе { $paired }. Значит, в { $cell } стоит { $total } − ({ $placed } + { $paired }) = { $digit }.

step-intersection = В { $from } все места для { symbol.genitive } { $digit } лежат в { $into }, поэтому в остальных клетках { SAY($into, case: "genitive") } её нет.
step-naked-subset = В клетках { $cells } возможны только { $digits }, поэтому других мест для этих { symbol.plural-genitive } в { $houses } нет.
step-hidden-subset = В { $house } { symbol.plural } { $digits } помещаются только в { $cells }, поэтому другим { symbol.plural-dative } там нет места.
step-fish = В { $base } { symbol } { $digit } возможна только в { $cover }. Значит, в { $cover } она займёт клетки пересечений и никакие другие.
step-finned-fish = В { $base } { symbol } { $digit } возможна только в { $cover } или в ⟦плавнике|fin⟧ { $fins }. Либо она в плавнике, либо работает ⟦рыба|fish⟧, и из некоторых клеток её можно вычеркнуть в обоих случаях.
step-wing = Если в { $pivot } стоит { $x }, то в { $first } — { $digit }. Если { $y }, то { $digit } стоит в { $second }.
step-wing-of-three = Иначе { $digit } стоит в ней самой. В клетках, которые ⟦видят|see⟧ все три, этой { symbol.genitive } нет.
step-wing-of-two = В клетках, которые ⟦видят|see⟧ и { $first }, и { $second }, этой { symbol.genitive } быть не может.
step-almost-locked = Здесь два ⟦почти закрытых набора|almost-locked⟧. Первый: { $one }. Второй: { $other }.
step-almost-locked-set = { $cells } ({ $digits })
step-almost-locked-once = { CAPITALISE(symbol) } { $link } достанется лишь одному набору, и второму придётся взять все остальные свои { symbol.plural }. Поэтому любая другая общая { symbol } стоит в одном из них.
step-almost-locked-twice = { CAPITALISE(symbol.plural) } { $links } не могут стоять в обоих, поэтому каждый берёт одну из них и все свои остальные { symbol.plural }.
step-sue-de-coq = Возьмём { $core }, а также { $one } в { $line } и { $other } в { $box }. Чтобы заполнить эти клетки, понадобятся все { symbol.plural } { $digits }, каждая в своей линии или блоке.
step-exclusion = Переберём все способы заполнить { $cells }. С некоторыми ⟦кандидатами|candidate⟧ всякий раз либо повторяется { symbol }, либо ничего не остаётся для { $witnesses }.

step-deadly = Если бы в { $cells } стояли только { $digits }, их можно было бы поменять местами и получить второе решение. Это ⟦запретный узор|deadly⟧.
step-deadly-by-itself = В { $houses } { symbol } { $digit } возможна лишь в этих четырёх клетках. Окажись она в { $struck }, она стояла бы и в противоположном углу, а два других угла довершили бы этот узор.
step-deadly-by-other = В { $houses } { symbol } { $digit } возможна лишь в этих клетках. Поэтому { $other-digit } в { $struck } неизбежно привела бы к этому узору.
step-grave = Без { $extras } в каждой клетке было бы по два ⟦кандидата|candidate⟧, а у каждой { symbol.genitive } — по два места в строке, столбце и блоке. У такого поля не бывает единственного решения.
escape-one-cell = Помешать этому может только другая { symbol } в { $roof }.
escape-one-digit = Чтобы этого не случилось, в { $roof } должна стоять { $digit }.
escape-subset = Поэтому в { $roof } стоит одна из лишних { symbol.plural-genitive }, и вместе с { $cells } эта клетка займёт в { $house } { symbol.plural } { $digits }.
escape-locked = Поэтому в { $roof } стоит лишняя { symbol }, а в другой из этих клеток — { $digit }: других мест для неё в { $houses } нет.

claim-is = в { $cells } стоит { $digit }
# The same for any count.
claim-is-not = в { $cells } нет { $digit }
step-remote-pair = В клетках { $path } { symbol.plural } { $digits } чередуются. В клетке, которая ⟦видит|see⟧ и чётную, и нечётную из них, нет ни той, ни другой.
step-loop = ⟦Цепочка|chain⟧ от { $first } до { $last } замыкается в кольцо. В какую сторону его ни обходи, один конец каждой ⟦слабой связи|weak-link⟧ верен.
step-chain-to-itself = Допустим, { $not_first }. Тогда по ⟦цепочке|chain⟧ выходит, что { $last }, а это ⟦противоречие|contradiction⟧.
step-short-chain = Если { $not_first }, то { $second }; тогда { $not_third }, а { $last }. Значит, либо { $first }, либо { $last }.
step-chain = Если { $not_first }, то по ⟦цепочке|chain⟧ { $last }. Значит, либо { $first }, либо { $last }. Всё, что отпадает в обоих случаях, можно вычеркнуть.
step-colouring = Раскрасим ⟦сильные связи|strong-link⟧ { symbol.genitive } { $digit }: синим — { $one }, оранжевым — { $other }. Верен ровно один цвет.
step-second-cluster = Вторая ⟦раскраска|cluster⟧: фиолетовым — { $one }, серым — { $other }.
step-colour-wrap = Две клетки одного цвета ⟦видят|see⟧ друг друга, значит, этот цвет неверен.
step-colour-trap = В клетке, которая ⟦видит|see⟧ оба цвета, этой { symbol.genitive } нет.
step-clusters-wrap = Один цвет ⟦видит|see⟧ оба цвета другой раскраски, значит, он неверен.
step-clusters-trap = Синий ⟦видит|see⟧ фиолетовый, и вместе они верны быть не могут. Значит, верен оранжевый или серый, и в клетке, которая видит оба, этой { symbol.genitive } нет.

step-contradiction =
    { $trials ->
        [0] Допустим, { $assumption }. Тогда шаг за шагом выходит, что { $end }.
        [one] Допустим, { $assumption }. Тогда ещё через { $trials } пробу выходит, что { $end }.
        [few] Допустим, { $assumption }. Тогда ещё через { $trials } пробы выходит, что { $end }.
       *[other] Допустим, { $assumption }. Тогда ещё через { $trials } проб выходит, что { $end }.
    }
step-either-way = Стоит в { $cell } { symbol } { $digit } или нет, вывод один и тот же.
step-each-digit = В { $cell } стоит { $digits }, и в любом случае вывод один и тот же.
step-each-place = { CAPITALISE(symbol) } { $digit } в { $house } стоит в { $cells }, и в любом случае вывод один и тот же.
fact-is = в { $cell } стоит { $digit }
fact-is-not = в { $cell } нет { $digit }
fact-is-both = { symbol } { $digit } и должна, и не может стоять в { $cell }
proof-case = Если { $first }, то { $last }.
proof-contradiction = ⟦Противоречие|contradiction⟧: { $fact }.
proof-assumed = Допустим, { $fact }.
proof-excluded = Тогда { $fact }, ведь { $cause }.
proof-after =
    { $count ->
        [0] { "" }
       *[other] { "" }, если учесть { $cells }
    }
proof-last-candidate = Тогда { $fact }: других ⟦кандидатов|candidate⟧ там не осталось{ $after }.
proof-last-place = Тогда { $fact }: других мест для неё в { $house } не осталось{ $after }.
proof-pattern = Тогда { $fact }: в { $houses } срабатывает приём «{ $technique }»{ $after }.
proof-refuted = Тогда { $fact }: такая проба ведёт к противоречию.
