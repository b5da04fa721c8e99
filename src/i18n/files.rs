messages! {
    choose_file => "Choose a file", "Выбрать файл";
    show_on_board => "Show it on the board", "Показать на поле";
    nothing_to_read => "There is no puzzle here yet.", "Здесь пока нет головоломки.";
    file_too_large => "This file is over 64 MB, or can’t be read.", "Файл больше 64 МБ или не читается.";
    collection => "Collection", "Сборник";
    to_collection => "To the collection", "К сборнику";
    last_file => "The last file that you opened", "Последний открытый файл";
    no_collection => "Open a file of puzzles, or drop it here, to pick from it.",
        "Откройте файл с головоломками или перетащите его сюда.";
    puzzle_count(count: u64) => "{count} puzzles",
        "{count} {}" [super::one_few_many(count, ["головоломка", "головоломки", "головоломок"])];
    collection_not_kept => "It is too large to keep, so open the file again next time. What you solve is remembered.",
        "Сборник слишком велик для хранения: в следующий раз откройте файл снова. Решённые запомнятся.";
    unread(count: usize) => "Left out, because they can’t be read: {count}", "Не удалось прочитать, пропущено: {count}";
    improper => "No unique solution", "С ошибкой";
    solved_mark => "solved", "решена";
    started_mark => "in progress", "начата";
    go_to_number => "Go to number", "К номеру";
    previous_page => "Previous page", "Предыдущая страница";
    next_page => "Next page", "Следующая страница";
    as_text => "Text format", "Формат текста";
    puzzle_text => "Text for a forum or another program", "Текст для форума или другой программы";
    form_line => "A line", "Строка";
    form_grid => "A grid", "Сетка";
    form_marks => "Pencil marks", "Сетка с кандидатами";
    save_text => "Save the text", "Сохранить текст";
    too_much => "It has a line of over 4 MB, or too many puzzles.", "В нём есть строка длиннее 4 МБ или слишком много головоломок.";
    not_opened(cause: &str) => "Couldn’t open it. {cause}", "Открыть не удалось. {cause}";
}
