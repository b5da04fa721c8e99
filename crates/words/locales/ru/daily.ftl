today = Сегодня
todays-puzzles = Задачи дня
today-waits = Сегодняшняя задача уже готова.
play-today = Играть
resume = Продолжить
back-to-today = К сегодняшнему дню
previous-month = Предыдущий месяц
next-month = Следующий месяц
no-streak = Решите задачу дня, и начнётся серия.
streak-unit =
    { $count ->
        [one] день подряд
        [few] дня подряд
       *[many] дней подряд
    }
days-in-a-row = { $count } { streak-unit }
streak-line = { $count } { streak-unit } · лучшая серия: { $longest }
bad-day = День нужно записать как 2026-12-24.
day-to-come = Этот день ещё не наступил.
no-such-daily = Задачи дня с таким уровнем и такой формой нет.

solved-in = Решено за { $time }
next-puzzle = Следующая задача
your-best = ваш рекорд
hints-unit =
    { $count ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
first-of-level = { $level }: впервые без подсказок
first-with-hints = { $level }: первая игра с подсказками
new-best = Новый рекорд: на { $time } быстрее обычного
faster-than-usual = На { $time } быстрее обычного
slower-than-usual = На { $time } дольше обычного
as-usual = Ровно ваше обычное время
played-again = Это повторная игра. В зачёт идёт первое время: { $time }.
shared-result =
    { $hints ->
        [0] Решено за { $time }, без подсказок.
        [one] Решено за { $time }, с { $hints } подсказкой.
       *[many] Решено за { $time }, с { $hints } подсказками.
    }
link-copied = Ссылка скопирована. Вставьте её в сообщение.

solved-total = решено
time-total = в игре
longest-streak = лучшая серия
usual-time = Обычно
trend-from-to =
    { $count ->
        [one] обычное время за { $count } игру: было { $from }, стало { $to }
        [few] обычное время за { $count } игры: было { $from }, стало { $to }
       *[many] обычное время за { $count } игр: было { $from }, стало { $to }
    }
chart-legend = Столбик — одна игра, светлый — с подсказками. Линия — ваше обычное время за пять игр.
past-games = Прошлые игры
past-game =
    { $count ->
        [0] { $date } · { $time }
       *[other] { $date } · { $time } · { $count } { hints-unit }
    }
play-again = Ещё раз
review = Разбор
