today = Aujourd’hui
todays-puzzles = Grilles du jour
today-waits = La grille du jour est prête.
play-today = Jouer
resume = Reprendre
back-to-today = Revenir à aujourd’hui
previous-month = Mois précédent
next-month = Mois suivant
no-streak = Résolvez chaque jour une grille du jour pour lancer une série.
streak-unit =
    { $count ->
        [one] jour de suite
       *[other] jours de suite
    }
days-in-a-row = { $count } { streak-unit }
streak-line = { $count } { streak-unit } · votre record : { $longest }
bad-day = Son jour doit être une date de la forme 2026-12-24.
day-to-come = Son jour n’est pas encore arrivé.
no-such-daily = Aucune grille du jour n’a ce niveau et cette forme.

solved-in = Résolu en { $time }
next-puzzle = Grille suivante
your-best = votre record
hints-unit =
    { $count ->
        [one] indice
       *[other] indices
    }
first-of-level = { $level } : votre première grille sans indice
first-with-hints = { $level } : votre première grille avec indices
new-best = Nouveau record : { $time } de moins que d’habitude
faster-than-usual = { $time } de moins que d’habitude
slower-than-usual = { $time } de plus que d’habitude
as-usual = Tout juste votre temps habituel
played-again = Grille rejouée. Seul votre premier temps compte : { $time }.
shared-result =
    { $hints ->
        [0] Résolu en { $time }, sans indice.
        [one] Résolu en { $time }, avec { $hints } indice.
       *[other] Résolu en { $time }, avec { $hints } indices.
    }
link-copied = Le lien est copié. Collez-le dans un message.

solved-total =
    { $count ->
        [one] résolue
       *[other] résolues
    }
time-total = de jeu
longest-streak = meilleure série
usual-time = Habituel
trend-from-to =
    { $count ->
        [one] temps habituel sur { $count } partie : de { $from } à { $to }
       *[other] temps habituel sur { $count } parties : de { $from } à { $to }
    }
chart-legend = Chaque barre est une partie, pâle si vous avez pris des indices. La courbe est votre temps habituel sur cinq parties.
past-games = Parties passées
past-game =
    { $count ->
        [0] { $date } · { $time }
       *[other] { $date } · { $time } · { $count } { hints-unit }
    }
play-again = Rejouer
review = Analyse
