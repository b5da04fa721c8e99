booklet-rules = Règles
booklet-every-puzzle = Toutes les grilles
booklet-usual-rule = Remplissez toutes les cases, sans répéter de chiffre dans une ligne, une colonne, un bloc ou une région aux traits épais. Les autres règles, s’il y en a, sont indiquées sous la grille.
booklet-solutions = Solutions
booklet-solution-on = Solution : p. { $page }
booklet-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

booklet = Livret
booklet-title = Titre
booklet-first = De la grille
booklet-last = À la grille
booklet-bad-range =
    { $most ->
        [one] Choisissez des numéros de 1 à { $count }, le plus petit d’abord. Un livret ne peut pas dépasser { $most } grille.
       *[other] Choisissez des numéros de 1 à { $count }, le plus petit d’abord. Un livret ne peut pas dépasser { $most } grilles.
    }
booklet-left-out = Grilles laissées de côté, aucune solution unique n’ayant été trouvée : n° { $numbers }.
booklet-as-pdf = Pour obtenir un fichier, choisissez « Enregistrer au format PDF » comme imprimante.

booklet-unchecked-link = le temps a manqué pour vérifier ce lien parmi tant d’autres ; ouvrez-le seul
booklet-my-puzzles = Mes grilles
booklet-new-collection = Un nouveau
booklet-add = Ajouter
booklet-added = Ajoutée sous le n° { $number }.
booklet-already-added = Elle y est déjà, sous le n° { $number }.
booklet-no-room = La place manque pour la garder. Supprimez un recueil ou quelques parties, puis réessayez.
