today = Hoy
todays-puzzles = Retos de hoy
today-waits = El reto de hoy ya está listo.
play-today = Jugar
resume = Continuar
back-to-today = Volver a hoy
previous-month = Mes anterior
next-month = Mes siguiente
no-streak = Resuelve un reto cada día para lograr una racha.
streak-unit =
    { $count ->
        [one] día de racha
       *[other] días de racha
    }
days-in-a-row = { $count } { streak-unit }
streak-line = { $count } { streak-unit } · tu récord: { $longest }
bad-day = El día debe ser una fecha como 2026-12-24.
day-to-come = Ese día aún no ha llegado.
no-such-daily = No hay reto del día con ese nivel y ese tipo.

solved-in = Resuelto en { $time }
next-puzzle = Siguiente
your-best = tu récord
hints-unit =
    { $count ->
        [one] pista
       *[other] pistas
    }
first-of-level = { $level }: tu primera vez sin pistas
first-with-hints = { $level }: tu primera vez con pistas
new-best = Nuevo récord: { $time } menos de lo habitual
faster-than-usual = { $time } menos de lo habitual
slower-than-usual = { $time } más de lo habitual
as-usual = Justo tu tiempo habitual
played-again = Partida repetida. El tiempo que cuenta es el primero: { $time }.
shared-result =
    { $hints ->
        [0] Resuelto en { $time }, sin pistas.
        [one] Resuelto en { $time }, con { $hints } pista.
       *[other] Resuelto en { $time }, con { $hints } pistas.
    }
link-copied = Enlace copiado. Pégalo en un mensaje.

solved-total =
    { $count ->
        [one] resuelto
       *[other] resueltos
    }
time-total = de juego
longest-streak = mejor racha
usual-time = Habitual
trend-from-to =
    { $count ->
        [one] tiempo habitual en { $count } partida: de { $from } a { $to }
       *[other] tiempo habitual en { $count } partidas: de { $from } a { $to }
    }
chart-legend = Cada barra es una partida; en las claras hubo pistas. La línea es tu tiempo habitual en cinco partidas.
past-games = Partidas anteriores
past-game =
    { $count ->
        [0] { $date } · { $time }
       *[other] { $date } · { $time } · { $count } { hints-unit }
    }
play-again = Repetir
review = Análisis
