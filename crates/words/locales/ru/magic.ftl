square-of-order = Магический квадрат порядка { $order }
step-back = Шаг назад
step-forward = Шаг вперёд
play-steps = Воспроизвести
pause = Пауза
step-of = Шаг { $step } из { $steps }

turn = Повернуть
mirror = Отразить
row-name = Строка { $number }
column-name = Столбец { $number }
main-diagonal = Диагональ { $arrow }{ "\uFE0E" }
broken-diagonal = Разломанная диагональ { $arrow }{ "\uFE0E" }{ "\u00A0" }{ $column }
opposite-sum = Сумма с противоположной

normal = Традиционный
is-magic = Магический
associative = Ассоциативный
pandiagonal = Пандиагональный
normal-means = числа от 1 до { $largest } по разу
semi-magic = Полумагический
not-magic = Не магический
ideal = Идеальный
semi-magic-means = строки и столбцы должны давать { $sum }
magic-means = обе диагонали должны давать ту же сумму
ideal-means = ассоциативный и пандиагональный, без повторов
associative-means = суммы противоположных клеток должны быть равны
pandiagonal-means = разломанные диагонали должны давать ту же сумму
yes = да
no = нет

lesson = Урок
play-tab = Игра
build-tab = Любой порядок
check-tab = Проверка
order = Порядок
another-one = Ещё один
order-range = Порядок должен быть целым числом от 1 до 100.
why-not-two = Магического квадрата порядка 2 из разных чисел не бывает. Самый маленький — Ло Шу, а самый маленький идеальный имеет порядок 5.
why-not-three = При порядке 3 четыре линии через любую клетку покрывают весь квадрат, и все числа оказались бы равны. Самый маленький идеальный квадрат имеет порядок 5.
why-not-four = Квадрат порядка 4 бывает пандиагональным или ассоциативным, но оба свойства сразу сделали бы две клетки равными. Самый маленький идеальный имеет порядок 5.
show-order-five = Показать порядок 5
non-traditional = Нетрадиционный: при порядке 4k + 2 из чисел от 1 до n² идеальный квадрат не сложить — сумма четверти клеток вышла бы дробной. Здесь взяты другие числа.

zoom-in = Крупнее
zoom-out = Мельче
slide = Сдвинуть по кругу
slide-left = Сдвинуть влево
slide-right = Сдвинуть вправо
slide-up = Сдвинуть вверх
slide-down = Сдвинуть вниз
diagonals-make = Диагонали: { $falling } и { $rising }
show-path = Соединить числа по порядку
show-colours = Раскрасить по величине
for-spreadsheet = Текст для электронной таблицы
link-to-square = Ссылка на этот квадрат
save-csv = Сохранить CSV

famous = Известные
famous-lo-shu = Ло Шу
famous-durer = Дюрер
famous-khajuraho = Кхаджурахо
famous-parker = Паркер
famous-franklin = Франклин
type-square = Введите или вставьте квадрат, каждый ряд с новой строки
not-square = Размер таблицы — { $rows }×{ $columns }, а нужен квадрат не больше 100×100.
faults = Что не сходится
repeated = повтор
repeated-numbers = Повторяются
missing-numbers = Не хватает

plain-rules = Сумма каждой строки, столбца и диагонали — { $sum }. Расставьте числа от 1 до { $largest }.
ideal-rules = Диагонали продолжаются через край, а клетки, противоположные относительно центра, дают { $pair }.
margins-show = На полях — сколько не хватает каждой линии.
still-lacks = Не хватает
unused-numbers = Свободные числа
fill-opposites = Заполнять противоположные клетки
fill-in-novice-needs = Последняя клетка линии
fill-in-medium-needs = Ещё и разломанные диагонали
fill-in-hard-needs = Пересечения линий с двумя пропусками
not-a-fill-in = Нужен квадрат порядка 3, 4, 5, 7, 8 или 9 с нулями в пустых клетках, который решается без перебора.
wrong-number = Число { $number } здесь неверно. Сотрите его.
number-too-large = { $number } — слишком много: числа здесь не больше { $most }. Записана только последняя цифра.
by-centre = Центр противоположен сам себе, поэтому в нём половина от { $pair }: { $number }.
by-opposite = Противоположные клетки дают { $pair }, значит, здесь { $pair } − { $other } = { $number }.
by-last-blank = { $line }: других пустых клеток нет, значит, здесь { $sum } − { $filled } = { $number }.
by-crossing = Линиям с двумя пропусками не хватает: { $lacks }. Только { $number } оставляет для каждой свободное число.
too-much-by = перебор на { $excess }
short-by = недобор на { $lack }
no-room = сумма уже набрана
lacks =
    { $blanks ->
        [one] нужно { $sum } в { $blanks } клетке
        [few] нужно { $sum } в { $blanks } клетках
       *[many] нужно { $sum } в { $blanks } клетках
    }
