use super::Language;
use crate::address::Page;

messages! {
    tag => "en", "ru";
    own_name => "English", "Русский";
    puzzles => "Puzzles", "Головоломки";
    sudoku => "Sudoku", "Судоку";
    route => "Route", "Маршрут";
    magic => "Square", "Квадрат";
    route_title => "Cheburashka’s route", "Задача «Чебурашка»";
    magic_title => "Ideal magic square", "Идеальный магический квадрат";
    not_found => "Page not found", "Страница не найдена";
    no_such_page =>
        "There is no such page. Pick a puzzle above.",
        "Такой страницы нет. Выберите головоломку вверху.";

    settings => "Settings", "Настройки";
    language => "Language", "Язык";
    theme => "Theme", "Тема";
    automatic => "Auto", "Авто";
    light => "Light", "Светлая";
    dark => "Dark", "Тёмная";
    show_timer => "Show the timer", "Показывать таймер";

    close => "Close", "Закрыть";
    cancel => "Cancel", "Отмена";
    retry => "Try again", "Повторить";
    done => "Done", "Готово";
    copy => "Copy", "Скопировать";
    copied => "Copied", "Скопировано";
    more => "More", "Ещё";
    undo => "Undo", "Отменить";
    redo => "Redo", "Вернуть";
    new_game => "New game", "Новая игра";
    restart => "Start over", "Начать заново";
    time_played => "Time played", "Время игры";
    solved_in(time: &str) => "Solved in {time}.", "Решено за {time}.";

    thinking => "Thinking…", "Думаю…";
    making_puzzle => "Making a puzzle…", "Составляю головоломку…";
    tried(count: u64) => "tried: {count}", "проверено: {count}";
    worker_failed =>
        "The solver stopped working. Your game is safe.",
        "Решатель перестал отвечать. Ваша игра не пострадала.";

    place(row: usize, column: usize) =>
        "Row {}, column {}" [row + 1, column + 1],
        "Строка {}, столбец {}" [row + 1, column + 1];
    empty => "empty", "пусто";
}

impl Language {
    pub fn page_name(self, page: Page) -> &'static str {
        match page {
            Page::Route => self.route(),
            Page::Magic => self.magic(),
            _ => self.page_title(page),
        }
    }

    pub fn page_title(self, page: Page) -> &'static str {
        match page {
            Page::Sudoku => self.sudoku(),
            Page::Route => self.route_title(),
            Page::Magic => self.magic_title(),
            Page::Learn => self.learn(),
            Page::Embed => self.embed_title(),
            Page::Collection => self.collection(),
            Page::Widget => self.puzzle(),
            Page::Unknown => self.not_found(),
        }
    }
}
