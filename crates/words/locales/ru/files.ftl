choose-file = Выбрать файл
show-on-board = Показать на поле
nothing-to-read = Здесь пока нет головоломки.
file-too-large = Файл больше 64 МБ или не читается.
collection = Сборник
to-collection = К сборнику
no-collection = Откройте файл с головоломками или перетащите его сюда.
last-file = Файлы с головоломками, которые вы открывали
collection-not-kept = Для этого сборника не хватает места: в следующий раз откройте или вставьте его снова.
my-collections = Мои сборники
shown-above = Показан выше
delete-collection = Удалить этот сборник
really-delete-collection = Сборник «{ $title }» будет удалён. Ваши игры и результаты останутся.
puzzle-count =
    { $count ->
        [one] { $count } головоломка
        [few] { $count } головоломки
       *[many] { $count } головоломок
    }
unread = Не удалось прочитать, пропущено: { $count }
improper = Единственное решение не найдено
solved-mark = решена
started-mark = начата
go-to-number = К номеру
number-sign = №
go = Перейти
previous-page = Предыдущая страница
next-page = Следующая страница
as-text = Формат текста
puzzle-text = Текст для форума или другой программы
save-text = Сохранить текст
too-much = В нём есть строка длиннее 4 МБ или слишком много головоломок.
not-opened = Открыть не удалось. { $cause }
