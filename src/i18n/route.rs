use loshu_table::Spot;

use super::{one_few_many, one_or_more};

messages! {
    route_rules =>
        "Walk to the bottom right corner, moving only right or down, and collect the greatest sum.",
        "Дойдите до правого нижнего угла, двигаясь только вправо или вниз, и соберите наибольшую сумму.";
    new_table => "New table", "Новая таблица";
    table_size => "Size N, from 1 to 12", "Размер N, от 1 до 12";
    size_out_of_range => "N must be a whole number from 1 to 12.", "N должно быть целым числом от 1 до 12.";
    not_classic =>
        "The table must be a square of digits, N from 1 to 12.",
        "Таблица должна быть квадратной, из цифр, N от 1 до 12.";
    edit_table => "Edit the table", "Изменить таблицу";
    editing_table => "Pick a cell and enter a new digit.", "Выберите клетку и введите новую цифру.";
    digits => "Digits", "Цифры";
    right_or_down => "Only right or down from where you stand.", "Отсюда можно только вправо или вниз.";
    your_sum => "Your sum", "Ваша сумма";
    best_sum => "Best sum", "Лучшая сумма";
    show_best => "Show the best route", "Показать лучший маршрут";
    best_found => "That is the best possible sum.", "Это наибольшая возможная сумма.";
    points_short(points: u64) =>
        "{points} {} short" [one_or_more(points, "point", "points")],
        "На {points} {} меньше" [one_few_many(points, ["очко", "очка", "очков"])];
    best_route => "The best route", "Лучший маршрут";
    with_dead_ends(most: i64, fewest: i64) =>
        "If the route may end in any dead end, the sums are {most} and {fewest}.",
        "Если финиш возможен в любом тупике, суммы — {most} и {fewest}.";
    best_shown => "The dashed line is the best route.", "Пунктир — лучший маршрут.";
    on_your_route => "on your route", "на вашем маршруте";
    walker_here => "you are here", "вы здесь";
    on_best_route => "on the best route", "на лучшем маршруте";
    came_from_above => "from above", "сверху";
    came_from_left => "from the left", "слева";

    how_found => "How the best route is found", "Как находят лучший маршрут";
    table_a => "A: the table", "A: исходная таблица";
    table_b => "B: the best sum up to each cell", "B: лучшая сумма до каждой клетки";
    table_a_with_route => "A with the route", "A с маршрутом";
    list_c => "C: the cells of the route", "C: клетки маршрута";
    table_u => "U: 0 from above, 1 from the left", "U: 0 — сверху, 1 — слева";
    show_u => "Show U", "Показать U";
    richer_route_exists => "There is a richer route.", "Есть маршрут с большей суммой.";

    plain_table => "Random table", "Случайная таблица";
    greed_loses => "On these tables, always taking the larger neighbour loses.", "Здесь не выиграть, если всегда идти к большему числу.";
    go_back_to(spot: Spot) => "Points are lost already. Go back to {spot}.", "Очки уже потеряны. Вернитесь в клетку {spot}.";
    first_lost(number: usize, spot: Spot) =>
        "You first lost points at move {number}, to {spot}.",
        "Первая потеря — на ходу {number}, в клетке {spot}.";

    start_cell => "The route starts here.", "Здесь маршрут начинается.";
    only_from_above => "It can be entered only from above.", "Сюда можно прийти только сверху.";
    only_from_left => "It can be entered only from the left.", "Сюда можно прийти только слева.";
    above_is_larger => "The sum above is larger, so the dash goes up.", "Сумма сверху больше, поэтому чёрточка идёт вверх.";
    left_is_larger => "The sum on the left is larger, so the dash goes left.", "Сумма слева больше, поэтому чёрточка идёт влево.";
    tie_goes_up =>
        "A tie: both are as good, and left wins only when strictly larger, so the dash goes up.",
        "Суммы равны, а левую выбирают, только если она строго больше. Чёрточка идёт вверх.";
    walking_back => "Follow the dashes back from the corner.", "Идём по чёрточкам назад от угла.";
    lesson_end(sum: i64) => "The route is complete, with the sum {sum}.", "Маршрут готов, его сумма — {sum}.";
    speed => "Speed", "Скорость";
    your_turn => "Your turn: fill B yourself", "Ваш ход: заполните B сами";
    next_cell_of_b => "The next cell of B", "Следующая клетка B";
    what_is_b(spot: Spot) => "What is B{spot}? Type it and press Enter.", "Чему равно B{spot}? Введите число и нажмите Enter.";
    slip(answer: i64, why: &str) => "Not {answer}. {why}", "Не {answer}. {why}";
    slips =>
        "You took the smaller neighbour.|You forgot to add the cell’s own number from A.|A route comes from one neighbour, not from both.|Take the neighbour’s sum from B, not its number from A.|Add the cell’s number in A to the larger of the sums above and to the left in B.",
        "Вы взяли меньшего соседа.|Вы забыли прибавить число самой клетки из A.|Маршрут приходит от одного соседа, а не от обоих.|Берите сумму соседа из B, а не его число из A.|Сложите число клетки из A и наибольшую из двух сумм в таблице B: сверху и слева.";
    class_set => "Print a set for a class", "Напечатать варианты для класса";
    pupils => "Tables, up to 40", "Вариантов, до 40";

    own_table => "Own table", "Своя таблица";
    open_file => "Open a file", "Открыть файл";
    reading_file => "Reading the file…", "Читаю файл…";
    wall_right => "wall on the right", "стена справа";
    wall_below => "wall below", "стена снизу";
    unreachable => "unreachable", "недостижима";
    finish => "Finish", "Финиш";
    corner => "The corner", "В углу";
    dead_end => "Any dead end", "В любом тупике";
    greatest_sum => "Greatest sum", "Наибольшая сумма";
    least_sum => "Least sum (dashed)", "Наименьшая (пунктир)";
    no_route => "No route reaches the finish.", "До финиша нет ни одного маршрута.";
    walls_unread =>
        "Cell borders can’t be read from this format, so any walls are missing. Save the file as .xlsx or .ods, or draw the walls here.",
        "Из этого формата нельзя прочитать границы клеток, поэтому стен здесь нет. Сохраните файл как .xlsx или .ods либо нарисуйте стены.";
    answer_anyway => "Answer with these walls", "Решить с этими стенами";
    table_too_large => "A table here may have at most 100 rows and columns.", "Здесь в таблице может быть не больше 100 строк и столбцов.";
    value_too_large(spot: Spot) => "The number at {spot} is beyond ±10¹¹.", "Число в клетке {spot} больше 10¹¹ по модулю.";
    sheet_cell(cell: &str, text: &str) =>
        "Cell {cell} holds “{text}”, which is not a whole number.",
        "В ячейке {cell} стоит «{text}» — это не целое число.";
    sheet_gap(cell: &str) =>
        "Cell {cell} is empty, but lies among the numbers. Fill it, or delete what is no part of the table.",
        "Ячейка {cell} пуста, а вокруг неё числа. Заполните её или удалите всё, что не входит в таблицу.";
    sheet_formula(cell: &str) =>
        "Cell {cell} is a formula with no saved value. Open the file and save it again.",
        "В ячейке {cell} формула без сохранённого значения. Откройте файл и сохраните его заново.";
    sheet_labels =>
        "The first column may be row labels or numbers. Delete the labels.",
        "В первом столбце то ли подписи рядов, то ли числа. Удалите подписи.";
    file_unreadable =>
        "No table can be read from this file. It must be text, .xlsx, .ods or .xls.",
        "Из этого файла не удалось прочитать таблицу. Нужен текст, .xlsx, .ods или .xls.";
    one_best_route => "There is only one best route.", "Лучший маршрут один.";
    best_routes(count: &str) => "There are {count} best routes.", "Лучших маршрутов: {count}.";
    greedy_gets(sum: i64) =>
        "Always taking the larger neighbour gives {sum}.", "Если всегда идти к большему числу, выйдет {sum}.";
    go_right => "A best route goes right from here.", "Лучший маршрут идёт отсюда вправо.";
    go_down => "A best route goes down from here.", "Лучший маршрут идёт отсюда вниз.";
    lesson_start => "We go right or down through A, from corner to corner, for the greatest sum. B gets the best sum up to each cell. Step forward to fill it.",
        "Идём по таблице A из угла в угол, вправо или вниз, и ищем наибольшую сумму. В таблицу B запишем лучшую сумму до каждой клетки. Нажмите «›».";
    route_c => "Route C:", "Маршрут C:";
    add_that_neighbour => "Add the cell’s number in A to that neighbour’s sum in B.",
        "Сложите число клетки из A и сумму этого соседа из B.";
    copy_from_a => "So the sum is just its number in A.", "Поэтому сумма равна самому числу из A.";
    b_complete(sum: i64) => "B is complete, and the best sum is {sum}. Step forward to trace the route back.",
        "Таблица B заполнена, лучшая сумма — {sum}. Нажмите «›», чтобы восстановить маршрут.";
    walls_help(walls: usize) => "Walls: {walls}. Press between two cells to add or remove one, or use the keys R and B.",
        "Стен: {walls}. Нажмите на границу клеток, чтобы поставить или убрать стену. На клавиатуре — R и B.";
    type_table => "Type or paste integers, one row per line", "Введите или вставьте целые числа, каждый ряд с новой строки";
}
