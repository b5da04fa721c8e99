use loshu_sudoku::{Colour, Digit, Level};

use super::{Language, one_few_many, one_or_more};

messages! {
    sudoku_board => "Sudoku board", "Поле судоку";
    given => "given", "дано";
    notes => "notes", "заметки";
    conflict => "conflict", "конфликт";

    panel => "Digits and tools", "Цифры и инструменты";
    digit_button(digit: Digit, placed: usize) =>
        "{digit}, {placed} on the board", "{digit}, на поле: {placed}";
    erase => "Erase", "Стереть";
    note_mode => "Notes", "Заметки";
    keyboard_mode => "Type with the keyboard", "Ввод с клавиатуры";
    select_first => "Pick a cell first, then a digit.", "Сначала выберите клетку, затем цифру.";
    allow_clashes => "Let a clashing digit stand", "Разрешать повторы цифр";

    novice => "Novice", "Новичок";
    medium => "Medium", "Средний";
    hard => "Hard", "Повышенная сложность";
    expert => "Expert", "Эксперт";
    master => "Master", "Мастер";
    novice_needs => "No notes needed", "Заметки не нужны";
    medium_needs => "Singles and cross elimination", "Одиночки и перекрёстное исключение";
    hard_needs => "Pairs, triples, fish and wings", "Пары, тройки, «рыбы» и «крылья»";
    expert_needs => "Uniqueness and short chains", "Единственность и короткие цепочки";
    master_needs => "Long and forcing chains", "Длинные и форсирующие цепочки";

    own_puzzle => "Your own puzzle", "Своя головоломка";
    open_puzzle => "Open", "Открыть";
    type_on_board => "Type it on the board", "Ввести на поле";
    drafting => "Enter the clues, then press Play.", "Введите исходные цифры и нажмите «Играть».";
    play_draft => "Play", "Играть";
    bad_link(cause: &str) =>
        "The puzzle in this link can’t be read. {cause}",
        "Не удалось прочитать головоломку из ссылки. {cause}";

    solve => "Solve", "Решить";
    solution_shown =>
        "This is the solution. Undo takes it back.",
        "Вот решение. Кнопка «Отменить» уберёт его.";
    no_solution => "This puzzle has no solution.", "У этой головоломки нет решения.";
    several_solutions =>
        "This puzzle has several solutions.",
        "У этой головоломки несколько решений.";
    either(first: Digit, second: Digit) => "{first} or {second}", "{first} или {second}";

    show_mistakes => "Show mistakes as I go", "Сразу показывать ошибки";
    tidy_notes => "Tidy notes when a digit is placed", "Чистить заметки после хода";
    centre_notes => "Corner and centre marks", "Заметки по углам и в центре";
    digit_first => "Digit first, then cells", "Сначала цифра, потом клетки";
    show_tools => "Colours and more tools", "Цвета и другие инструменты";
    tools => "Modes and colours", "Режимы и цвета";
    digit_mode => "Write digits", "Писать цифры";
    corner_mode => "Corner marks", "Заметки по углам";
    centre_mode => "Candidate marks", "Заметки-кандидаты";
    paint_cells => "Colour cells", "Красить клетки";
    paint_notes => "Colour candidates", "Красить кандидатов";
    blue => "blue", "синий";
    orange => "orange", "оранжевый";
    violet => "violet", "фиолетовый";
    grey => "grey", "серый";
    in_corners => "corners", "по углам";
    wrong => "wrong", "ошибка";
    fill_notes => "Fill in all candidates", "Вписать всех кандидатов";
    check_progress => "Check my progress", "Проверить ходы";
    all_right => "No wrong digits so far.", "Неверных цифр пока нет.";
    mistakes(count: u64) =>
        "{count} wrong {}, crossed out on the board." [one_or_more(count, "digit", "digits")],
        "На поле {count} {}." [one_few_many(count, ["неверная цифра, она зачёркнута", "неверные цифры, они зачёркнуты", "неверных цифр, они зачёркнуты"])];
    set_bookmark => "Bookmark this position", "Поставить закладку";
    back_to_bookmark => "Back to the bookmark", "Вернуться к закладке";
    bookmark_set => "Bookmarked. The menu brings you back here.", "Закладка поставлена. Вернуться к ней можно из меню.";
    keys => "Keys", "Клавиши";
    key_sheet =>
        "Arrows, Home, End=Move|Shift + arrows, Ctrl + click=Select more cells|1 … 9=Enter a digit|Shift + 1 … 9=Note it|0, Delete=Erase|N=Notes on or off|Z, X, C=Digits, corner marks, candidates|V=Colour cells with 1 … 4|B=Colour candidates; Shift + 1 … 4 picks the colour|F=Fill in all candidates|H=Hint; again for more|M, R=Bookmark, and return to it|P=Pause|Ctrl + Z, Ctrl + Y=Undo, redo|Esc=Clear the selection|?=This sheet",
        "Стрелки, Home, End=Перемещение|Shift + стрелки, Ctrl + щелчок=Выбрать ещё клетки|1 … 9=Поставить цифру|Shift + 1 … 9=Заметка|0, Delete=Стереть|N=Режим заметок|Z, X, C=Цифры, заметки по углам, кандидаты|V=Красить клетки цифрами 1 … 4|B=Красить кандидатов; цвет — Shift + 1 … 4|F=Вписать всех кандидатов|H=Подсказка; ещё раз — подробнее|M, R=Закладка и возврат к ней|P=Пауза|Ctrl + Z, Ctrl + Y=Отменить, вернуть|Esc=Снять выделение|Shift + /=Эта памятка";
    edit_clues => "Edit the clues", "Исправить условие";
    own_puzzle_ways => "Paste it, open a file, or type it in", "Вставьте, откройте файл или введите";
    paste_here => "Paste a line, a grid, a link or cells from a spreadsheet",
        "Вставьте строку, сетку, ссылку или ячейки из таблицы";
    notes_here => "Notes:", "Заметки:";
    differ_here => "Two of them differ in the marked cells.", "Два из них различаются в отмеченных клетках.";
}

impl Language {
    pub fn level(self, level: Level) -> &'static str {
        [Self::novice, Self::medium, Self::hard, Self::expert, Self::master][level as usize](self)
    }

    pub fn colour(self, colour: Colour) -> &'static str {
        [Self::blue, Self::orange, Self::violet, Self::grey][colour.index()](self)
    }

    pub fn level_needs(self, level: Level) -> &'static str {
        match level {
            Level::Novice => self.novice_needs(),
            Level::Medium => self.medium_needs(),
            Level::Hard => self.hard_needs(),
            Level::Expert => self.expert_needs(),
            Level::Master => self.master_needs(),
        }
    }
}
