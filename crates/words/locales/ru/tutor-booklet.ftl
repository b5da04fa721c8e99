booklet-rules = Правила
booklet-every-puzzle = Во всех задачах
booklet-usual-rule = Заполните все клетки так, чтобы цифры не повторялись ни в строке, ни в столбце, ни в блоке или области с жирной границей. Дополнительные правила названы под задачей.
booklet-solutions = Ответы
booklet-solution-on = Ответ: с. { $page }
booklet-date =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }

booklet = Буклет
booklet-title = Название
booklet-first = С номера
booklet-last = По номер
# The same for any count.
booklet-bad-range = Укажите номера от 1 до { $count }, сначала меньший. Задач в буклете может быть не больше { $most }.
booklet-left-out = Пропущены задачи, у которых не найдено единственное решение: № { $numbers }.
booklet-as-pdf = Чтобы получить файл, выберите вместо принтера «Сохранить как PDF».

booklet-unchecked-link = ссылок слишком много, и проверить эту не хватило времени; откройте её отдельно
booklet-my-puzzles = Мои задачи
booklet-new-collection = Создать
booklet-add = Добавить
booklet-added = Добавлено под № { $number }.
booklet-already-added = Задача уже есть под № { $number }.
booklet-no-room = Не хватает места. Удалите сборник или несколько игр и повторите.
