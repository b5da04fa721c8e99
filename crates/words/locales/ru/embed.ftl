embed-title = Головоломка на вашем сайте
embedding-needs-host = Для встраивания Loshu должен лежать на веб-сервере, а эта копия — отдельный файл.
puzzle = Головоломка
level-label = Уровень
player-chooses = На выбор игрока
own-puzzles = Свои головоломки, по одной в строке (необязательно)
accent-colour = Цифры игрока и кнопки
saved-as = Имя для сохранения игры
offer-hints = Предлагать подсказки
offer-solve = Предлагать решение
snippet = Код для вашей страницы
snippet-form = Код
with-script = Со скриптом
plain-frame = Только фрейм

wrong-option = Значение { $name }=«{ $value }» не подходит. Допустимо: { $expected }.
any-colour = цвет CSS, например #0a7d55
at-most-characters =
    { $most ->
        [one] не более { $most } байта
       *[other] не более { $most } байт
    }
wrong-puzzle = Не удалось прочитать головоломку. { $cause }
wrong-listed-puzzle = Не удалось прочитать головоломку № { $number } из списка. { $cause }
too-many-puzzles =
    { $most ->
        [one] В списке может быть не более { $most } головоломки.
       *[other] В списке может быть не более { $most } головоломок.
    }
no-clues = В ней нет ни одной цифры.
