fault-in-terminal = { $fault }
apostrophe = ’

## Un sudoku

fault-cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
fault-too-few-cells =
    { $by ->
        [1] { $cells }, il en manque une
       *[other] { $cells }, il en manque { $by }
    }
fault-too-many-cells =
    { $by ->
        [1] { $cells }, soit une de trop
       *[other] { $cells }, soit { $by } de trop
    }
fault-symbol = la case { $position } contient « { $character } », qui n’est ni un chiffre de cette grille ni un signe de case vide
fault-regions = les cases d’un sudoku irrégulier doivent être suivies de `/` et de 81 numéros de région, neuf fois chacun de 1 à 9
fault-candidate = { $quoted } n’est pas un candidat ; écrivez son chiffre, sa ligne et sa colonne, par exemple 436
fault-unknown-name = valeurs possibles : { $names }
fault-clash =
    { $count ->
        [2] deux { $digit } { $place }
        [3] trois { $digit } { $place }
       *[other] plusieurs { $digit } { $place }
    }
fault-in-box = dans le bloc { $number }
fault-in-region = dans la région { $number }
fault-in-row = dans la ligne { $number }
fault-in-column = dans la colonne { $number }
fault-in-diagonal = dans la diagonale { $number }

## Un fichier de sudokus

fault-at-line = ligne { $line } : { $cause }
fault-row-length = cette ligne est de longueur { $found } au lieu de { $expected }
fault-rows =
    { $found ->
        [one] la grille qui commence ici a { $found } ligne au lieu de { $expected }
       *[other] la grille qui commence ici a { $found } lignes au lieu de { $expected }
    }
fault-cell = « { $text } » n’est ni un chiffre de cette grille ni un signe de case vide
fault-state = l’état enregistré ne correspond pas à sa grille
fault-two-puzzles = il y a plusieurs grilles ; mettez-en une seule par ligne
fault-no-puzzle = il n’y a pas de grille ici
fault-rounded = un tableur a pris la grille pour un nombre et l’a arrondie ; mettez sa colonne au format texte
fault-damaged = le lien ou l’identifiant est endommagé
fault-xml = le XML est mal formé
fault-xml-too-deep =
    { $levels ->
        [one] le XML a plus de { $levels } niveau d’imbrication
       *[other] le XML a plus de { $levels } niveaux d’imbrication
    }
fault-xml-too-large = un fichier XML ne peut pas dépasser 32 Mio
fault-unsupported = ce contenu ne peut pas être lu : c’est { $form }
fault-form-killer = un Killer Sudoku
fault-form-tatham-seed = une graine aléatoire du Solo de Tatham, et non son identifiant de partie
fault-form-other-shape = un sudoku d’une autre forme
fault-form-sudoku-wiki-packed = le format compact de SudokuWiki
fault-form-sudoku-pad = un lien vers SudokuPad ou f-puzzles
fault-form-open-sudoku-version = une version plus récente du format d’OpenSudoku
fault-form-other-xml = du XML ou du HTML autre que celui d’OpenSudoku
fault-form-archive = un classeur ou une archive
fault-form-binary = une image, un PDF ou un autre fichier binaire
fault-form-samurai = un sudoku samouraï
fault-form-tall-boxes = un 6×6 aux blocs de trois lignes sur deux colonnes
fault-form-latex = une grille en LaTeX
fault-form-html = un tableau en HTML
fault-form-side-by-side = une rangée de grilles côte à côte
fault-json-syntax = le JSON est mal formé ici ; cherchez une virgule en trop ou un guillemet manquant
fault-json = le JSON est tronqué, ou trop imbriqué
fault-size = c’est un sudoku { $side }×{ $side }, et cette taille n’est pas prise en charge

## Ce qui a été lu

read-as-size = { $side }×{ $side }
read-as-size-in = { $side }×{ $side } avec { $symbols }

## Un tableau de nombres

fault-no-numbers = il n’y a aucun nombre
fault-table-too-large =
    { $side ->
        [one] un tableau ne peut pas dépasser { $side } ligne et colonne
       *[other] un tableau ne peut pas dépasser { $side } lignes et colonnes
    }
fault-brackets = ligne { $line } : les crochets doivent contenir un seul tableau, fait de lignes de nombres, sur deux niveaux au plus
fault-markup = c’est du code { $language }, qui ne peut pas être lu ; copiez le tableau tel qu’il s’affiche
fault-totals = la ligne ou la colonne « { $name } » contient des totaux ; supprimez-la
fault-sums = la dernière ligne ou colonne contient des totaux ; supprimez-la
fault-second-table = ligne { $line } : un second tableau semble commencer ; n’en gardez qu’un, ou supprimez la ligne vide au-dessus
fault-at-place = ligne { $row }, colonne { $column } (ligne { $line } du texte) : { $flaw }
fault-not-a-number = « { $text } » n’est pas un nombre entier
fault-ambiguous = « { $text } » peut se lire de deux façons ; écrivez-le uniquement avec des chiffres
fault-ragged = cette ligne est de longueur { $found }, alors que la première est de longueur { $expected }
fault-gap = il manque un nombre
fault-labels = la première colonne contient peut-être des en-têtes plutôt que des nombres ; supprimez les en-têtes
fault-wall = les barres diffèrent de celles de la première ligne ; les murs se lisent dans un classeur, pas dans du texte

## Un classeur

fault-sheet-unreadable = ce n’est pas un classeur lisible : { $detail }
fault-sheet-unpacked = une fois décompressé, il dépasse 128 Mio, ou cent fois sa taille
fault-sheet-too-many-cells = une feuille couvre plus d’un million de cellules, de A1 à la dernière utilisée ; supprimez toute cellule égarée loin du tableau
fault-sheet-crowded =
    { $most ->
        [one] une feuille a plus de { $most } cellule remplie ; copiez le tableau dans un fichier à part
       *[other] une feuille a plus de { $most } cellules remplies ; copiez le tableau dans un fichier à part
    }
fault-range-too-large =
    { $side ->
        [one] { $range } dépasse la limite de { $side } ligne ou colonne
       *[other] { $range } dépasse la limite de { $side } lignes ou colonnes
    }
sheet-unread = la feuille « { $name } » n’a pas été lue : { $why }
fault-sheet-empty = aucun nombre n’y figure
fault-sheet-cell = la cellule { $cell } contient « { $text } », qui n’est pas un nombre entier
fault-sheet-gap = la cellule { $cell } est vide au milieu des nombres ; remplissez-la, ou supprimez ce qui ne fait pas partie du tableau
fault-sheet-formula = la cellule { $cell } est une formule sans valeur enregistrée ; ouvrez le fichier et enregistrez-le de nouveau
fault-no-such-sheet = aucune feuille visible ne s’appelle « { $name } »
fault-not-a-range = « { $text } » n’est pas une plage de cellules comme A1:T20
fault-outside-sheet = { $range } déborde de la plage utilisée, qui est { $used }

## Un chemin

fault-classic-size = N doit être compris entre 1 et 12
fault-value-too-large = le nombre en { $spot } dépasse ±{ $largest }
fault-not-a-wall = { $quoted }, après le tableau, n’est ni un mur de l’une de ses cases ni `dead-end`

## Un carré magique

fault-order-out-of-range = l’ordre doit être compris entre 1 et { $largest }
fault-order-two = aucun carré magique d’ordre 2 n’a des nombres distincts ; le plus petit est le Lo Shu, d’ordre 3
fault-order-three = à l’ordre 3, les quatre alignements qui passent par une case couvrent le carré, ce qui rend toutes les cases égales ; le plus petit carré idéal est d’ordre 5
fault-order-four = à l’ordre 4, un carré à la fois pandiagonal et associatif a deux cases égales ; le plus petit carré idéal est d’ordre 5
fault-chain-needs-odd-order = une chaîne ne construit que des ordres impairs
fault-only-non-traditional = aucun carré idéal d’ordre 4k+2 ne contient 1…n², car la somme d’un quart de ses cases ne serait pas entière ; il en existe un non traditionnel
# The same for any count.
fault-not-square = le tableau est de taille { $rows }×{ $columns } : ce n’est pas un carré
fault-not-a-fill-in = une grille est un carré d’ordre 3, 4, 5, 7, 8 ou 9, avec 0 pour une case vide, qui se complète par déductions successives

## Données enregistrées

fault-data-damaged = les données sont endommagées
fault-data-newer = les données viennent d’une version plus récente de Loshu
