use loshu_magic::{Direction, Line, magic_sum};

use super::{Language, one_few_many, one_or_more};

messages! {
    square_of_order(order: usize) => "Magic square of order {order}", "Магический квадрат порядка {order}";
    lo_shu => "Lo Shu", "Ло Шу";
    offsets => "Offsets", "Смещения";
    build_it => "Build it", "Построить";
    step_back => "Step back", "Шаг назад";
    step_forward => "Step forward", "Шаг вперёд";
    play_steps => "Play", "Воспроизвести";
    pause => "Pause", "Пауза";
    step_of(step: usize, steps: usize) => "Step {step} of {steps}", "Шаг {step} из {steps}";
    lesson_lo_shu =>
        "Begin with the Lo Shu, the 3×3 magic square. Its rows go to every third row.",
        "Начнём с Ло Шу — магического квадрата 3×3. Его строки встают в каждую третью строку.";
    lesson_starts =>
        "Each number L becomes the start value 9(L − 1) + 1.",
        "Каждое число L превращается в начальное: 9(L − 1) + 1.";
    lesson_run(start: i64) =>
        "Add each offset (a Lo Shu number minus 1) to {start}. The numbers {start} to {} go to every third column." [start + 8],
        "Прибавим к {start} смещения — числа Ло Шу, уменьшенные на 1. Числа от {start} до {} встают в каждый третий столбец." [start + 8];
    lesson_done =>
        "G. Alexandrov’s ideal square, grown from the Lo Shu. Pick any cell to see its sums.",
        "Идеальный квадрат Г. Александрова, выросший из Ло Шу. Выберите клетку, чтобы увидеть её суммы.";

    turn => "Turn", "Повернуть";
    mirror => "Mirror", "Отразить";
    row_name(number: usize) => "Row {number}", "Строка {number}";
    column_name(number: usize) => "Column {number}", "Столбец {number}";
    main_diagonal(arrow: char) => "Diagonal {arrow}\u{fe0e}", "Диагональ {arrow}\u{fe0e}";
    broken_diagonal(arrow: char, column: usize) =>
        "Broken diagonal {arrow}\u{fe0e}\u{a0}{column}", "Разломанная диагональ {arrow}\u{fe0e}\u{a0}{column}";
    opposite_sum => "With its opposite", "Сумма с противоположной";

    normal => "Normal", "Традиционный";
    is_magic => "Magic", "Магический";
    associative => "Associative", "Ассоциативный";
    pandiagonal => "Pandiagonal", "Пандиагональный";
    normal_means(largest: usize) => "holds 1 to {largest}, each once", "числа от 1 до {largest} по разу";
    semi_magic => "Semi-magic", "Полумагический";
    not_magic => "Not magic", "Не магический";
    ideal => "Ideal", "Идеальный";
    semi_magic_means(sum: i128) => "rows and columns must make {sum}", "строки и столбцы должны давать {sum}";
    magic_means => "both diagonals must make that sum too", "обе диагонали должны давать ту же сумму";
    ideal_means => "associative and pandiagonal, with no repeats", "ассоциативный и пандиагональный, без повторов";
    associative_means => "opposite cells must make one sum", "суммы противоположных клеток должны быть равны";
    pandiagonal_means => "the broken diagonals must be magic too", "разломанные диагонали должны давать ту же сумму";
    yes => "yes", "да";
    no => "no", "нет";

    lesson => "Lesson", "Урок";
    play_tab => "Puzzle", "Игра";
    build_tab => "Any order", "Любой порядок";
    check_tab => "Checker", "Проверка";
    order => "Order", "Порядок";
    another_one => "Another one", "Ещё один";
    order_range => "The order must be a whole number from 1 to 100.", "Порядок должен быть целым числом от 1 до 100.";
    why_not_two =>
        "No magic square of order 2 has distinct numbers. The smallest is the Lo Shu, and the smallest ideal one has order 5.",
        "Магического квадрата порядка 2 из разных чисел не бывает. Самый маленький — Ло Шу, а самый маленький идеальный имеет порядок 5.";
    why_not_three =>
        "In order 3 the four lines through any cell cover the whole square, which would make all cells equal. The smallest ideal square has order 5.",
        "При порядке 3 четыре линии через любую клетку покрывают весь квадрат, и все числа оказались бы равны. Самый маленький идеальный квадрат имеет порядок 5.";
    why_not_four =>
        "A square of order 4 can be pandiagonal or associative, but being both would make two cells equal. The smallest ideal square has order 5.",
        "Квадрат порядка 4 бывает пандиагональным или ассоциативным, но оба свойства сразу сделали бы две клетки равными. Самый маленький идеальный имеет порядок 5.";
    show_order_five => "Show order 5", "Показать порядок 5";
    non_traditional =>
        "Non-traditional: in order 4k + 2 the numbers 1 to n² can’t be ideal, as a quarter of the cells would have a fractional sum. This square uses other numbers.",
        "Нетрадиционный: при порядке 4k + 2 из чисел от 1 до n² идеальный квадрат не сложить — сумма четверти клеток вышла бы дробной. Здесь взяты другие числа.";

    zoom_in => "Zoom in", "Крупнее";
    zoom_out => "Zoom out", "Мельче";
    slide => "Slide, wrapping round", "Сдвинуть по кругу";
    slide_left => "Slide left", "Сдвинуть влево";
    slide_right => "Slide right", "Сдвинуть вправо";
    slide_up => "Slide up", "Сдвинуть вверх";
    slide_down => "Slide down", "Сдвинуть вниз";
    diagonals_make(falling: i128, rising: i128) => "Diagonals: {falling} and {rising}", "Диагонали: {falling} и {rising}";
    show_path => "Join the numbers in order", "Соединить числа по порядку";
    show_colours => "Colour by value", "Раскрасить по величине";
    for_spreadsheet => "Text for a spreadsheet", "Текст для электронной таблицы";
    link_to_square => "Link to this square", "Ссылка на этот квадрат";
    save_csv => "Save as CSV", "Сохранить CSV";

    famous => "Famous squares", "Известные";
    famous_squares => "Lo Shu|Dürer|Khajuraho|Parker|Franklin", "Ло Шу|Дюрер|Кхаджурахо|Паркер|Франклин";
    type_square => "Type or paste a square, one row per line", "Введите или вставьте квадрат, каждый ряд с новой строки";
    not_square(rows: usize, columns: usize) =>
        "This table is {rows}×{columns}. It must be a square, at most 100×100.",
        "Размер таблицы — {rows}×{columns}, а нужен квадрат не больше 100×100.";
    faults => "What is off", "Что не сходится";
    repeated => "repeated", "повтор";
    repeated_numbers => "Repeated", "Повторяются";
    missing_numbers => "Missing", "Не хватает";

    plain_rules(largest: usize, sum: i64) =>
        "Each row, column and diagonal makes {sum}. Use 1 to {largest}, once each.",
        "Сумма каждой строки, столбца и диагонали — {sum}. Расставьте числа от 1 до {largest}.";
    ideal_rules(pair: usize) =>
        "Diagonals wrap round the edge, and cells opposite through the centre make {pair}.",
        "Диагонали продолжаются через край, а клетки, противоположные относительно центра, дают {pair}.";
    margins_show => "The margins show what each line lacks.", "На полях — сколько не хватает каждой линии.";
    still_lacks => "Still lacking", "Не хватает";
    unused_numbers => "Unused numbers", "Свободные числа";
    fill_opposites => "Fill opposite cells for me", "Заполнять противоположные клетки";
    fill_in_levels =>
        "A line’s last blank|Broken diagonals too|Lines with two blanks that cross",
        "Последняя клетка линии|Ещё и разломанные диагонали|Пересечения линий с двумя пропусками";
    not_a_fill_in =>
        "It must be a square of order 3, 4, 5, 7, 8 or 9, with 0 for a blank, that forced steps complete.",
        "Нужен квадрат порядка 3, 4, 5, 7, 8 или 9 с нулями в пустых клетках, который решается без перебора.";
    wrong_number(number: i64) => "The {number} here is wrong. Erase it.", "Число {number} здесь неверно. Сотрите его.";
    by_centre(pair: i64, number: i64) =>
        "The centre is its own opposite, so it is half of {pair}: {number}.",
        "Центр противоположен сам себе, поэтому в нём половина от {pair}: {number}.";
    by_opposite(pair: i64, other: i64, number: i64) =>
        "Opposite cells make {pair}, so it is {pair} − {other} = {number}.",
        "Противоположные клетки дают {pair}, значит, здесь {pair} − {other} = {number}.";
    by_last_blank(line: &str, sum: i64, number: i64) =>
        "{line} has no other blank, so it is {sum} − {} = {number}." [sum - number],
        "{line}: других пустых клеток нет, значит, здесь {sum} − {} = {number}." [sum - number];
    by_crossing(lacks: &str, number: i64) =>
        "Its lines with two blanks lack: {lacks}. Only {number} leaves an unused number for each.",
        "Линиям с двумя пропусками не хватает: {lacks}. Только {number} оставляет для каждой свободное число.";
    too_much_by(excess: i64) => "too much by {excess}", "перебор на {excess}";
    short_by(lack: i64) => "short by {lack}", "недобор на {lack}";
    no_room => "no room left", "сумма уже набрана";
    lacks(sum: i64, blanks: u64) =>
        "needs {sum} in {blanks} {}" [one_or_more(blanks, "cell", "cells")],
        "нужно {sum} в {blanks} {}" [one_few_many(blanks, ["клетке", "клетках", "клетках"])];
}

impl Language {
    /// A broken diagonal goes by the column where it meets the top row.
    pub fn line_name(self, line: Line, order: usize) -> String {
        let arrow = if line.direction == Direction::Falling { '↘' } else { '↗' };
        match line.direction {
            Direction::Row => self.row_name(line.index + 1),
            Direction::Column => self.column_name(line.index + 1),
            _ if line.is_broken(order) => self.broken_diagonal(arrow, line.index + 1),
            _ => self.main_diagonal(arrow),
        }
    }

    pub fn line_lacks(self, sum: i64, blanks: u64) -> String {
        match (sum, blanks) {
            (..0, _) => self.too_much_by(-sum),
            (0, 0) => self.done().to_owned(),
            (0, _) => self.no_room().to_owned(),
            (_, 0) => self.short_by(sum),
            _ => self.lacks(sum, blanks),
        }
    }

    pub fn fill_in_rules(self, order: usize) -> String {
        let plain = self.plain_rules(order * order, magic_sum(order));
        if order < 5 { plain } else { format!("{plain} {}", self.ideal_rules(order * order + 1)) }
    }
}
