fault-in-terminal = { $fault }
apostrophe = ’

fault-cells =
    { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }
# The same for any count.
fault-too-few-cells = { $cells }, на { $by } меньше нужного
# The same for any count.
fault-too-many-cells = { $cells }, на { $by } больше нужного
fault-symbol = в клетке { $position } стоит «{ $character }» — это не цифра этой головоломки и не знак пустой клетки
fault-regions = в фигурном судоку после клеток нужны «/» и 81 номер области: от 1 до 9, по девять раз
fault-candidate = { $quoted } — не кандидат; запишите его цифру, строку и столбец, например 436
fault-unknown-name = допустимо одно из: { $names }
fault-clash = { $place } повторяется { $digit }
fault-in-box = в блоке { $number }
fault-in-region = в области { $number }
fault-in-row = в строке { $number }
fault-in-column = в столбце { $number }
fault-in-diagonal = на диагонали { $number }

fault-at-line = строка { $line }: { $cause }
fault-row-length = клеток в этом ряду { $found }, а нужно { $expected }
# The same for any count.
fault-rows = в сетке, которая здесь начинается, рядов { $found }, а нужно { $expected }
fault-cell = «{ $text }» — не цифра этой головоломки и не знак пустой клетки
fault-state = сохранённая позиция не подходит к условию
fault-two-puzzles = здесь несколько головоломок; запишите каждую на своей строке
fault-no-puzzle = здесь нет головоломки
fault-rounded = таблица округлила головоломку как число; задайте столбцу текстовый формат
fault-damaged = ссылка или код игры повреждены
fault-xml = XML повреждён
fault-xml-too-deep = вложенность XML больше { $levels }
fault-xml-too-large = файл XML не может быть больше 32 МБ
fault-unsupported = это { $form }, такой формат не поддерживается
fault-form-killer = судоку с суммами (Killer)
fault-form-tatham-seed = зерно генератора Solo, а не код игры
fault-form-other-shape = судоку другого вида
fault-form-sudoku-wiki-packed = сжатая запись SudokuWiki
fault-form-sudoku-pad = ссылка на SudokuPad или f-puzzles
fault-form-open-sudoku-version = новая версия файла OpenSudoku
fault-form-other-xml = XML или HTML не из OpenSudoku
fault-form-archive = электронная таблица или архив
fault-form-binary = картинка, PDF или другой двоичный файл
fault-form-samurai = судоку «Самурай»
fault-form-tall-boxes = судоку 6×6 с блоками в три строки и два столбца
fault-form-latex = сетка в LaTeX
fault-form-html = таблица в HTML
fault-form-side-by-side = несколько сеток бок о бок
fault-json-syntax = здесь ошибка в JSON; поищите лишнюю запятую или пропущенную кавычку
fault-json = JSON оборван или вложен слишком глубоко
fault-size = это судоку { $side }×{ $side }, такой размер не поддерживается

read-as-size = { $side }×{ $side }
read-as-size-in = { $side }×{ $side } в символах { $symbols }

fault-no-numbers = здесь нет чисел
fault-table-too-large =
    { $side ->
        [one] в таблице может быть не больше { $side } строки и столбца
       *[other] в таблице может быть не больше { $side } строк и столбцов
    }
fault-brackets = строка { $line }: в скобках должна быть одна таблица: ряды чисел, не глубже двух уровней
fault-markup = это разметка { $language }, она не читается; скопируйте саму таблицу
fault-totals = в ряду или столбце «{ $name }» стоят итоги; удалите его
fault-sums = в последнем ряду или столбце стоят итоги; удалите его
fault-second-table = строка { $line }: похоже, здесь начинается вторая таблица; оставьте одну или удалите пустую строку выше
fault-at-place = ряд { $row }, столбец { $column } (строка текста { $line }): { $flaw }
fault-not-a-number = «{ $text }» — не целое число
fault-ambiguous = «{ $text }» можно прочитать двояко; запишите число одними цифрами
fault-ragged = чисел в этом ряду { $found }, а в первом { $expected }
fault-gap = пропущено число
fault-labels = в первом столбце то ли подписи рядов, то ли числа; удалите подписи
fault-wall = черты стоят не так, как в первом ряду; стены читаются из электронных таблиц, а не из текста

fault-sheet-unreadable = эту электронную таблицу не удалось прочитать: { $detail }
fault-sheet-unpacked = после распаковки файл больше 128 МБ или вырастает в сто раз
fault-sheet-too-many-cells = от A1 до последней заполненной ячейки листа больше миллиона ячеек; удалите случайные ячейки вдали от таблицы
fault-sheet-crowded =
    { $most ->
        [one] на листе больше { $most } заполненной ячейки; скопируйте таблицу в отдельный файл
       *[other] на листе больше { $most } заполненных ячеек; скопируйте таблицу в отдельный файл
    }
fault-range-too-large =
    { $side ->
        [one] в диапазоне { $range } больше { $side } строки или столбца, а здесь это предел
       *[other] в диапазоне { $range } больше { $side } строк или столбцов, а здесь это предел
    }
sheet-unread = лист «{ $name }» не прочитан: { $why }
fault-sheet-empty = в таблице нет чисел
fault-sheet-cell = в ячейке { $cell } стоит «{ $text }» — это не целое число
fault-sheet-gap = ячейка { $cell } пуста, а вокруг неё числа; заполните её или удалите всё, что не входит в таблицу
fault-sheet-formula = в ячейке { $cell } формула без сохранённого значения; откройте файл и сохраните его заново
fault-no-such-sheet = среди видимых листов нет листа «{ $name }»
fault-not-a-range = «{ $text }» — не диапазон ячеек вида A1:T20
fault-outside-sheet = диапазон { $range } выходит за пределы заполненных ячеек { $used }

fault-classic-size = N должно быть от 1 до 12
fault-value-too-large = число в клетке { $spot } больше { $largest } по модулю
fault-not-a-wall = { $quoted } после таблицы — не стена одной из её клеток и не `dead-end`

fault-order-out-of-range = порядок должен быть от 1 до { $largest }
fault-order-two = магического квадрата порядка 2 из разных чисел не бывает; самый маленький — Ло Шу, порядка 3
fault-order-three = при порядке 3 четыре линии через клетку покрывают весь квадрат, и все числа оказались бы равны; самый маленький идеальный квадрат имеет порядок 5
fault-order-four = при порядке 4 пандиагональность вместе с ассоциативностью делает две клетки равными; самый маленький идеальный квадрат имеет порядок 5
fault-chain-needs-odd-order = цепочкой строят только квадраты нечётного порядка
fault-only-non-traditional = идеальный квадрат порядка 4k+2 не сложить из чисел 1…n²: сумма четверти клеток вышла бы дробной; но есть нетрадиционный
# The same for any count.
fault-not-square = строк в таблице { $rows }, а столбцов { $columns }, поэтому это не квадрат
fault-not-a-fill-in = нужен квадрат порядка 3, 4, 5, 7, 8 или 9 с нулями в пустых клетках, который решается без перебора

fault-data-damaged = данные повреждены
fault-data-newer = данные созданы более новой версией Loshu
