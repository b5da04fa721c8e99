use loshu_game::Day;

messages! {
    paused => "Paused", "Пауза";
    carry_on => "Continue", "Продолжить";
    daily_puzzle => "Today’s puzzle, the same for everybody", "Головоломка дня, одна на всех";
    random => "Random", "Случайная";
    of_the_day => "Today’s", "Задача дня";
    daily(level: &str) => "Daily · {level}", "Задача дня · {level}";
    my_games => "My games", "Мои игры";
    in_progress(count: usize) => "in progress: {count}", "начато: {count}";
    no_games => "No other games are in progress.", "Других начатых игр нет.";
    game_summary(time: &str, moves: usize, day: Day) => "{time} · moves: {moves} · {day}", "{time} · ходов: {moves} · {day}";
    delete_game => "Delete this game", "Удалить эту игру";

    statistics => "Statistics", "Статистика";
    no_records => "Solve a puzzle, and it will show here.", "Решите головоломку, и она появится здесь.";
    without_hints => "Without hints", "Без подсказок";
    with_hints => "With hints", "С подсказками";
    solved_count => "Solved", "Решено";
    best_time => "Best", "Рекорд";
    median_time => "Median", "Медиана";

    back_up => "Back up to a file", "Сохранить всё в файл";
    restore => "Restore", "Восстановить";
    restored(count: usize) => "Restored. Entries added or updated: {count}.", "Готово. Добавлено или обновлено записей: {count}.";
    not_a_backup =>
        "This file is not a Loshu backup, or it is damaged. Nothing was changed.",
        "Это не резервная копия Loshu, или файл повреждён. Ничего не изменилось.";
    backup_too_new =>
        "This backup comes from a newer Loshu. Update the app first.",
        "Эта копия создана более новой версией Loshu. Сначала обновите приложение.";
    backup_too_large => "This file is over 20 MB, so it is no backup.", "Файл больше 20 МБ — это не резервная копия.";
    cannot_save =>
        "This browser can’t save your games: its storage is blocked or full. You can play on.",
        "Браузер не может сохранять игры: хранилище закрыто или заполнено. Играть можно.";
    set_aside =>
        "Some saved data is damaged or comes from a newer version. It has been set aside, not deleted.",
        "Часть сохранённых данных повреждена или создана более новой версией. Она отложена, но не удалена.";

    share => "Share", "Поделиться";
    link_to_puzzle => "Link to the puzzle", "Ссылка на головоломку";
    link_to_position => "Link to this position, with notes", "Ссылка на позицию с заметками";
    bad_position => "Its position is damaged.", "Позиция в ней повреждена.";
    save_svg => "Save as SVG", "Сохранить SVG";
    save_png => "Save as PNG", "Сохранить PNG";
    print => "Print", "Печать";
    print_now => "Print", "Напечатать";
    this_puzzle => "This puzzle", "Эта головоломка";
    how_many => "How many", "Сколько";
    per_page => "Per page", "На странице";
    paper_size => "Paper", "Бумага";
    with_solutions => "Solutions at the end", "Решения в конце";
    solution_of(number: usize) => "Solution {number}", "Решение {number}";
    really_delete => "Delete this game for good?", "Удалить эту игру насовсем?";
    go_back => "Back", "Назад";
}
