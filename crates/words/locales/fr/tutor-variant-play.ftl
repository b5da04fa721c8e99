variant-mixture = Variante de sudoku
classic-sudoku = Sudoku classique
own-variant-ways = Collez un lien f-puzzles ou SudokuPad, ou dessinez-la
form-fpuzzles = Lien f-puzzles
killer-novice-needs = Combinaisons, avec quelques chiffres donnés
killer-medium-needs = Règle des 45, sans chiffre donné
killer-hard-needs = Rentrantes, sortantes et cages découpées
killer-expert-needs = Paires Killer et chaînes
variant-novice-needs = La règle elle-même, et des singletons
variant-medium-needs = Chiffres verrouillés
variant-hard-needs = Paires, triplets et poissons
variant-expert-needs = Ailes et chaînes
variant-lines-rule = Aucun chiffre ne se répète dans une ligne ou une colonne.
cage-ways =
    { $cells ->
        [one] { $total } en { $cells } case : { $sets }
       *[other] { $total } en { $cells } cases : { $sets }
    }
cage-has-no-way = Plus aucune combinaison ne convient à cette cage.
selection-total =
    { $cells ->
        [1] Cette case vaut { $total }.
       *[other] Ces { $cells } cases ont pour somme { $total }.
    }
variant-unknown-form = Ce n’est ni un Killer ni une variante dans un format que Loshu sait lire.
variant-open-first = Ce lien a des dessins, du texte ou une solution à vérifier. Ouvrez-le avec « Votre grille », puis utilisez le lien donné par « Exporter ».
variant-no-solution = la grille n’a pas de solution
variant-several-solutions = la grille a plusieurs solutions
variant-unsettled = le solveur a abandonné avant de savoir si la grille a une solution unique
