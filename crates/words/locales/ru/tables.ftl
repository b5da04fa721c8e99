read-place = лист «{ $sheet }», { $range }
read-size = { $rows }×{ $columns }
read-lines = из строк { $first }–{ $last }, без заголовков и подписей
read-walls =
    { $count ->
        [0] без стен
        [one] { $count } стена
        [few] { $count } стены
       *[many] { $count } стен
    }
read-holes =
    { $count ->
        [one] { $count } пустая клетка закрыта
        [few] { $count } пустые клетки закрыты
       *[many] { $count } пустых клеток закрыто
    }
# The same for any count.
read-hidden = пропущено скрытых строк и столбцов: { $count }

what-was-read = Прочитано: { $facts }.
first-part-of =
    { $megabytes ->
        [one] { $title } (только первый { $megabytes } МБ)
       *[other] { $title } (только первые { $megabytes } МБ)
    }
has-other-tables = В файле есть и другие таблицы.
choose-cells = Выбрать ячейки
tables-found = Найденные таблицы
sheet = Лист
range = Диапазон
press-corners = Нажмите на два противоположных угла или введите диапазон.
press-opposite-corner = Теперь нажмите на противоположный угол.
range-example = Запишите диапазон так: A1:T20.
read-these-cells = Прочитать эти ячейки
