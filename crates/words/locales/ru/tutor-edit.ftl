edit-title = Редактор судоку
edit-grid = Поле
edit-play = Играть
edit-play-it = Решать
edit-draw = Рисовать
edit-tools = Инструменты
edit-new = Новая задача
edit-embed = На сайт
edit-collect = Добавить в сборник

edit-no-solution = Решений нет
edit-one-solution = Одно решение
edit-solutions =
    { $count ->
        [one] { $count } решение
        [few] { $count } решения
       *[many] { $count } решений
    }
edit-many-solutions = Много решений
edit-unknown = Решения не сосчитаны
edit-unknown-help = Перебор оказался слишком долгим. Добавьте несколько условий, и он станет короче.
edit-ready = Задача готова.
edit-differ = Решения различаются в отмеченных клетках.
edit-some-differ = Уже найденные различаются в отмеченных клетках.
edit-show-differences = Показать, где решения различаются
edit-show-solution = Показать решение
edit-solution-shown = Решение показано цветом. В условие оно не входит.
edit-also = На всём поле: { $rules }.

edit-find-typo = Найти опечатку
edit-seeking-typo = Ищу, где ошибка…
edit-place = строка { $row }, столбец { $column }
edit-check-cell = Проверьте клетку: { $place }.
edit-check-rule = Проверьте условие «{ $rule }»: { $place }.
edit-should-be = Возможно, здесь должно быть { $number }.
edit-belongs = Возможно, цифре место рядом: { $place }.
edit-swapped = Возможно, она перепутана с соседней: { $place }.
edit-opposite = Возможно, должно быть наоборот.
edit-extra = Возможно, здесь ничего быть не должно.
edit-missing = Возможно, здесь пропущена цифра.
edit-next-suspect = Где ещё
edit-conflict = Отмеченные условия несовместимы. Похоже, ошибка не одна.
edit-hopeless = С такими областями и правилами решений нет при любых цифрах.
edit-no-typo = Одной опечаткой это не объяснить. Возможно, введено ещё не всё.
edit-no-suspect = Перебор оказался слишком долгим, и ошибку найти не удалось.

edit-suggest = Предложить цифру
edit-suggestion =
    { $partners ->
        [0] Попробуйте { $symbol }: { $place }.
        [1] Попробуйте { $symbol } ({ $place }) и симметричную цифру.
       *[other] Попробуйте { $symbol } ({ $place }) и симметричные цифры.
    }
edit-add = Добавить
edit-another = Другую
edit-no-suggestion = Полезной цифры не нашлось.
edit-mark-spare = Отметить лишние условия
edit-spare = Любое одно из отмеченных условий можно стереть. Остальные проверятся заново.
edit-none-spare = Лишних условий нет.
edit-none-spare-in-pattern = Ничего нельзя убрать, сохранив симметрию.
edit-undecided =
    { $count ->
        [one] Не удалось проверить { $count } условие.
        [few] Не удалось проверить { $count } условия.
       *[many] Не удалось проверить { $count } условий.
    }
edit-owed = Для симметрии нужны цифры в клетках с пунктиром.

edit-cell-owed = для симметрии здесь нужна цифра
edit-cell-spare = лишнее
edit-cell-suspect = под подозрением
edit-cell-blamed = проверьте
edit-cell-suggested = предложена
edit-cell-solved = из решения
edit-cell-differs = решения различаются: { $symbols }

edit-size = Размер
edit-size-help = С другим размером начнётся новая задача. Эта останется в черновиках.
edit-symmetry = Симметрия
edit-no-symmetry = Нет
edit-half-turn = Поворот на 180°
edit-quarter-turn = Поворот на 90°
edit-mirror = Зеркальная
edit-diagonal-mirror = По диагонали
edit-grid-rules = Правила для всего поля
edit-uneven =
    { $count ->
        [one] В области { $region } — { $count } клетка, а нужно { $size }.
        [few] В области { $region } — { $count } клетки, а нужно { $size }.
       *[many] В области { $region } — { $count } клеток, а нужно { $size }.
    }
edit-restore-boxes = Обычные блоки
edit-clear-regions = Без областей

edit-digits = Цифры
edit-digits-are = Исходные цифры
edit-cages = Зоны
edit-cages-are = Суммы, как в киллер-судоку
edit-regions = Области
edit-regions-are = Фигурные области вместо блоков
edit-lines = Линии
edit-lines-are = Термометры, стрелки и другие
edit-marks = Знаки
edit-marks-are = Точки, X и V, неравенства, чётность
edit-outside = За полем
edit-outside-are = Сэндвичи и суммы диагоналей
edit-thermo = Термометр
edit-arrow = Стрелка
edit-whisper = Шёпот
edit-renban = Ренбан
edit-palindrome = Палиндром
edit-white-dot = Белая
edit-black-dot = Чёрная
edit-x = Сумма 10
edit-v = Сумма 5
edit-greater = Больше
edit-even = Чётная
edit-odd = Нечётная
edit-extra-region = Разные
edit-sandwich-row = Сэндвич в строке
edit-sandwich-column = Сэндвич в столбце
edit-down-right = Диагональ вправо вниз
edit-down-left = Диагональ влево вниз
edit-up-right = Диагональ вправо вверх
edit-up-left = Диагональ влево вверх
edit-help-digit = Выберите клетку, затем цифру.
edit-help-typing = С клавиатуры вводите строку за строкой: 0 или пробел — пустая клетка.
edit-help-cage = Проведите по клеткам зоны и введите сумму. Чтобы расширить зону, ведите из неё.
edit-help-region = Ведите из области, чтобы расширить её, или введите в клетку номер области.
edit-help-from-circle = Ведите от кружка. С другого конца линию можно продолжить или укоротить.
edit-help-line = Проведите по клеткам. Чтобы продолжить, ведите из последней.
edit-help-edge = Нажмите две соседние клетки или проведите между ними. Повторите, чтобы убрать знак.
edit-help-greater = Нажмите клетку с большей цифрой, затем соседнюю, или проведите между ними.
edit-help-cell = Нажмите клетку, чтобы отметить её, и ещё раз, чтобы снять отметку.
edit-help-sandwich = Выберите любую клетку ряда и введите сумму между единицей и наибольшей цифрой.
edit-help-diagonal = Выберите любую клетку диагонали и введите её сумму.
edit-too-long = Дальше нельзя: клеток не больше { $size }, и каждая только один раз.
edit-keys = Стрелки с Shift рисуют. Пробел добавляет клетку под курсором, в том числе по диагонали. Повторное нажатие клавиши инструмента берёт следующий в группе, а Esc возвращает к цифрам.

edit-drafts = Мои черновики
edit-no-drafts = Всё, что вы введёте, сохранится здесь.
edit-clue-count =
    { $count ->
        [one] { $count } условие
        [few] { $count } условия
       *[many] { $count } условий
    }
edit-delete = Удалить черновик
edit-really-delete = Его цифры и линии пропадут.
edit-link-to-play = Ссылка, чтобы решать
edit-link-to-edit = Ссылка, чтобы редактировать
edit-improper = Не доказано, что у этой задачи ровно одно решение.
edit-partly-read = Правила из ссылки прочитаны, а рисунки и текст — нет. В них могут быть другие правила.
