messages! {
    embed_title => "Put a puzzle on your site", "Головоломка на вашем сайте";
    embedding_needs_host =>
        "Embedding needs Loshu on a web server. This copy is a single file.",
        "Для встраивания Loshu должен лежать на веб-сервере, а эта копия — отдельный файл.";
    puzzle => "Puzzle", "Головоломка";
    level_label => "Level", "Уровень";
    player_chooses => "The player chooses", "На выбор игрока";
    own_puzzles => "Your own puzzles, one per line (optional)", "Свои головоломки, по одной в строке (необязательно)";
    accent_colour => "Accent colour, like #0a7d55", "Цвет акцента, например #0a7d55";
    saved_as => "Name to save the game under", "Имя для сохранения игры";
    offer_hints => "Offer hints", "Предлагать подсказки";
    offer_solve => "Offer the solution", "Предлагать решение";
    snippet => "Code for your page", "Код для вашей страницы";
    snippet_form => "Code", "Код";
    with_script => "With a script", "Со скриптом";
    plain_frame => "Plain frame", "Только фрейм";

    wrong_option(name: &str, value: &str, expected: &str) =>
        "{name}=“{value}” can’t be used. Expected: {expected}.",
        "Значение {name}=«{value}» не подходит. Допустимо: {expected}.";
    any_colour => "a CSS colour, like #0a7d55", "цвет CSS, например #0a7d55";
    at_most_characters(most: usize) => "at most {most} bytes", "не более {most} байт";
    wrong_puzzle(cause: &str) => "The puzzle can’t be read. {cause}", "Не удалось прочитать головоломку. {cause}";
    wrong_listed_puzzle(number: usize, cause: &str) =>
        "Puzzle {number} of the list can’t be read. {cause}",
        "Не удалось прочитать головоломку № {number} из списка. {cause}";
    too_many_puzzles(most: usize) =>
        "The list may hold at most {most} puzzles.", "В списке может быть не более {most} головоломок.";
    no_clues => "It has no clues.", "В ней нет ни одной цифры.";
}
