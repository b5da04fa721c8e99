edit-title = Éditeur de grilles
edit-grid = Grille
edit-play = Jouer
edit-play-it = Y jouer
edit-draw = Tracer
edit-tools = Outils de tracé
edit-new = Nouvelle grille
edit-embed = Intégrer
edit-collect = Ajouter à un recueil

edit-no-solution = Aucune solution
edit-one-solution = Une solution
edit-solutions =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
edit-many-solutions = Solutions nombreuses
edit-unknown = Solutions non comptées
edit-unknown-help = La recherche était trop longue pour aboutir. Quelques données de plus la raccourciront.
edit-ready = La grille est prête.
edit-differ = Les solutions diffèrent dans les cases marquées.
edit-some-differ = Celles déjà trouvées diffèrent dans les cases marquées.
edit-show-differences = Voir où les solutions diffèrent
edit-show-solution = Voir la solution
edit-solution-shown = La solution est en couleur. Elle ne fait pas partie de la grille.
edit-also = Dans toute la grille : { $rules }.

edit-find-typo = Chercher une coquille
edit-seeking-typo = Recherche de la donnée fautive…
edit-place = ligne { $row }, colonne { $column }
edit-check-cell = Vérifiez la case en { $place }.
edit-check-rule = { $rule } : à vérifier en { $place }.
edit-should-be = C’est peut-être { $number } qu’il faut.
edit-belongs = Son chiffre va peut-être en { $place }.
edit-swapped = Il y a peut-être eu un échange avec la case en { $place }.
edit-opposite = C’est peut-être l’inverse qu’il faut.
edit-extra = Il ne faut peut-être rien à cet endroit.
edit-missing = Il y manque peut-être un chiffre.
edit-next-suspect = Suspect suivant
edit-conflict = Une seule erreur ne suffit pas à l’expliquer, mais les données marquées ne peuvent pas être toutes justes.
edit-hopeless = Ces régions et ces règles n’ont pas de solution, quelles que soient les données.
edit-no-typo = Une seule erreur ne suffit pas à l’expliquer. Il manque peut-être encore des données.
edit-no-suspect = La recherche était trop longue pour trouver la donnée fautive.

edit-suggest = Suggérer un chiffre
edit-suggestion =
    { $partners ->
        [0] Essayez { $symbol } en { $place }.
        [one] Essayez { $symbol } en { $place }, avec son symétrique.
       *[other] Essayez { $symbol } en { $place }, avec ses symétriques.
    }
edit-add = Ajouter
edit-another = Un autre
edit-no-suggestion = Aucun chiffre utile n’a été trouvé.
edit-mark-spare = Marquer les données superflues
edit-spare = Vous pouvez retirer l’une des données marquées, au choix. Effacez-la, et les autres seront revérifiées.
edit-none-spare = Toutes les données sont nécessaires.
edit-none-spare-in-pattern = Aucune donnée ne peut être retirée en gardant la symétrie.
edit-undecided =
    { $count ->
        [one] { $count } donnée était trop difficile à évaluer.
       *[other] { $count } données étaient trop difficiles à évaluer.
    }
edit-owed = La symétrie demande des chiffres dans les cases en pointillés.

edit-cell-owed = la symétrie demande un chiffre ici
edit-cell-spare = superflu
edit-cell-suspect = suspect
edit-cell-blamed = à vérifier
edit-cell-suggested = suggéré
edit-cell-solved = tiré de la solution
edit-cell-differs = les solutions diffèrent : { $symbols }

edit-size = Taille
edit-size-help = Changer de taille crée une nouvelle grille. Celle-ci reste dans vos brouillons.
edit-symmetry = Symétrie
edit-no-symmetry = Aucune
edit-half-turn = Demi-tour
edit-quarter-turn = Quart de tour
edit-mirror = Gauche-droite
edit-diagonal-mirror = Selon la diagonale
edit-grid-rules = Règles pour toute la grille
edit-uneven =
    { $count ->
        [one] La région { $region } a { $count } case au lieu de { $size }.
       *[other] La région { $region } a { $count } cases au lieu de { $size }.
    }
edit-restore-boxes = Blocs habituels
edit-clear-regions = Sans régions

edit-digits = Chiffres
edit-digits-are = Les chiffres de départ
edit-cages = Cages
edit-cages-are = Les cages Killer et leurs sommes
edit-regions = Régions
edit-regions-are = Des formes irrégulières à la place des blocs
edit-lines = Tracés
edit-lines-are = Thermomètres, flèches et autres
edit-marks = Signes
edit-marks-are = Points, X et V, inégalités, pair et impair
edit-outside = Marges
edit-outside-are = Sommes des sandwichs et des diagonales
edit-thermo = Thermo
edit-arrow = Flèche
edit-whisper = Murmure
edit-renban = Renban
edit-palindrome = Palindrome
edit-white-dot = Point blanc
edit-black-dot = Point noir
edit-x = Total 10
edit-v = Total 5
edit-greater = Inégalité
edit-even = Pair
edit-odd = Impair
edit-extra-region = Distincts
edit-sandwich-row = Sandwich en ligne
edit-sandwich-column = Sandwich en colonne
edit-down-right = Diagonale, en bas à droite
edit-down-left = Diagonale, en bas à gauche
edit-up-right = Diagonale, en haut à droite
edit-up-left = Diagonale, en haut à gauche
edit-help-digit = Choisissez une case, puis son chiffre.
edit-help-typing = Au clavier, saisissez ligne après ligne, avec 0 ou une espace pour une case vide.
edit-help-cage = Glissez sur les cases d’une cage, puis saisissez sa somme. Glissez depuis une cage pour l’agrandir.
edit-help-region = Glissez depuis une région pour l’étendre, ou donnez à une case le numéro de sa région.
edit-help-from-circle = Glissez depuis le bout rond. Repartez de la pointe pour prolonger, ou reculez pour raccourcir.
edit-help-line = Glissez de case en case. Repartez de la dernière pour prolonger.
edit-help-edge = Touchez deux cases voisines, ou glissez de l’une à l’autre. Recommencez pour retirer le signe.
edit-help-greater = Touchez la case du plus grand chiffre, puis sa voisine, ou glissez de l’une à l’autre.
edit-help-cell = Touchez une case pour la marquer, et de nouveau pour retirer la marque.
edit-help-sandwich = Choisissez une case de la ligne ou de la colonne, et saisissez la somme entre son 1 et son plus grand chiffre.
edit-help-diagonal = Choisissez une case de la diagonale, et saisissez sa somme.
edit-too-long = Impossible d’aller là : { $size } cases au plus, et jamais deux fois la même.
edit-keys = Maj + flèches sert à tracer. Espace ajoute la case sous le curseur, même en diagonale. Un nouvel appui sur la touche d’un outil fait passer au suivant de sa famille, et Échap ramène aux chiffres.

edit-drafts = Mes brouillons
edit-no-drafts = Tout ce que vous saisissez est gardé ici.
edit-clue-count =
    { $count ->
        [one] { $count } donnée
       *[other] { $count } données
    }
edit-delete = Supprimer ce brouillon
edit-really-delete = Ses chiffres et ses tracés seront perdus.
edit-link-to-play = Lien pour y jouer
edit-link-to-edit = Lien pour la modifier
edit-improper = Il n’est pas établi que cette grille ait une solution unique.
edit-partly-read = Les règles du lien ont été lues, mais pas ses dessins ni son texte, qui peuvent en contenir d’autres.
