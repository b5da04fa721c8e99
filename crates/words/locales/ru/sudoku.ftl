sudoku-board = Поле судоку
given = дано
notes = заметки
conflict = конфликт

panel = Цифры и инструменты
digit-button = { $digit }, на поле: { $placed }
erase = Стереть
note-mode = Заметки
keyboard-mode = Ввод с клавиатуры
select-first = Сначала выберите клетку, затем цифру.
given-stays = Эта клетка дана в условии, её не изменить. Выберите пустую.
no-hint = Здесь подсказки нет. Попробуйте поставить цифру и отмените ход, если дойдёте до противоречия.
typing-is-on = Вводите с клавиатуры: кнопки теперь только подсвечивают. Чтобы снова писать ими, нажмите «{ $button }».
allow-clashes = Разрешать повторы цифр

novice = Новичок
medium = Средний
hard = Повышенная сложность
expert = Эксперт
master = Мастер
novice-needs = Заметки не нужны
medium-needs = Одиночки и перекрёстное исключение
hard-needs = Пары, тройки, «рыбы» и «крылья»
expert-needs = Единственность и короткие цепочки
master-needs = Длинные и форсирующие цепочки

own-puzzle = Своя головоломка
open-puzzle = Открыть
type-on-board = Ввести на поле
bad-link = Не удалось прочитать головоломку из ссылки. { $cause }

solve = Решить
solution-shown = Вот решение. Кнопка «Отменить» уберёт его.
nothing-to-solve = В этой головоломке уже нечего решать.
no-solution = У этой головоломки нет решения.
several-solutions = У этой головоломки несколько решений.
either = { $first-digit } или { $second-digit }

show-mistakes = Сразу показывать ошибки
tidy-notes = Чистить заметки после хода
centre-notes = Заметки по углам и в центре
digit-first = Сначала цифра, потом клетки
show-tools = Цвета и другие инструменты
tools = Режимы и цвета
digit-mode = Писать цифры
corner-mode = Заметки по углам
centre-mode = Заметки-кандидаты
paint-cells = Красить клетки
paint-notes = Красить кандидатов
blue = синий
orange = оранжевый
violet = фиолетовый
grey = серый
in-corners = по углам
wrong = ошибка
fill-notes = Вписать всех кандидатов
check-progress = Проверить ходы
all-right = Неверных цифр пока нет.
mistakes =
    { $count ->
        [1] На поле { $count } неверная цифра, она зачёркнута.
        [one] На поле { $count } неверная цифра, они зачёркнуты.
        [few] На поле { $count } неверные цифры, они зачёркнуты.
       *[many] На поле { $count } неверных цифр, они зачёркнуты.
    }
set-bookmark = Поставить закладку
back-to-bookmark = Вернуться к закладке
bookmark-set = Закладка поставлена. Вернуться к ней можно из меню.
keys = Клавиши
keys-move = Стрелки, Home, End
keys-move-do = Перемещение
keys-select = Shift + стрелки, Ctrl + щелчок
keys-select-do = Выбрать ещё клетки
keys-digit = 1 … 9
keys-digit-do = Поставить цифру
keys-note = Shift + 1 … 9
keys-note-do = Заметка
keys-erase = 0, Delete
keys-erase-do = Стереть
keys-note-mode = N
keys-note-mode-do = Режим заметок
keys-modes = Z, X, C
keys-modes-do = Цифры, заметки по углам, кандидаты
keys-paint-cells = V
keys-paint-cells-do = Красить клетки цифрами 1 … 4
keys-paint-notes = B
keys-paint-notes-do = Красить кандидатов; цвет — Shift + 1 … 4
keys-fill = F
keys-fill-do = Вписать всех кандидатов
keys-hint = H
keys-hint-do = Подсказка; ещё раз — подробнее
keys-bookmark = M, R
keys-bookmark-do = Закладка и возврат к ней
keys-pause = P
keys-pause-do = Пауза
keys-undo = Ctrl + Z, Ctrl + Y
keys-undo-do = Отменить, вернуть
keys-deselect = Esc
keys-deselect-do = Снять выделение
keys-sheet = Shift + /
keys-sheet-do = Эта памятка
edit-clues = Исправить условие
own-puzzle-ways = Вставьте, откройте файл или введите
paste-here = Вставьте строку, сетку, ссылку или ячейки из таблицы
notes-here = Заметки:
differ-here = Два из них различаются в отмеченных клетках.
