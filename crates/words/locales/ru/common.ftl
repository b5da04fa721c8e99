puzzles = Головоломки
sudoku = Судоку
route = Маршрут
magic = Квадрат
route-title = Задача «Чебурашка»
magic-title = Идеальный магический квадрат
for-a-class = Для класса
not-found = Страница не найдена
no-such-page = Такой страницы нет. Выберите головоломку вверху.

settings = Настройки
language = Язык
theme = Тема
automatic = Авто
light = Светлая
dark = Тёмная
show-timer = Показывать таймер

close = Закрыть
cancel = Отмена
delete = Удалить
retry = Повторить
reload = Обновить страницу
done = Готово
copy = Скопировать
copied = Скопировано
more = Ещё
undo = Отменить
redo = Вернуть
new-game = Новая игра
restart = Начать заново
time-played = Время игры

thinking = Думаю…
making-puzzle = Составляю головоломку…
tried = проверено: { $count }
worker-failed = Решатель перестал отвечать. Ваша игра не пострадала.
worker-gave-up = Решатель сдался: на эту головоломку нужно слишком много времени.

row-and-column = Строка { $row }, столбец { $column }
empty = пусто

sentence = { CAPITALISE($clause) }.

new-short = Новая
typing-short = Ввод
more-tools = Другие инструменты
more-settings = Другие настройки
sound = Звук
vibration = Вибрация
