square-of-order = Carré magique d’ordre { $order }
step-back = Étape précédente
step-forward = Étape suivante
play-steps = Lecture
pause = Pause
step-of = Étape { $step } sur { $steps }

turn = Rotation
mirror = Symétrie
row-name = Ligne { $number }
column-name = Colonne { $number }
main-diagonal = Diagonale { $arrow }{ "\uFE0E" }
broken-diagonal = Diagonale brisée { $arrow }{ "\uFE0E" }{ "\u00A0" }{ $column }
opposite-sum = Avec la case opposée

normal = Normal
is-magic = Magique
associative = Associatif
pandiagonal = Pandiagonal
normal-means = contient les nombres de 1 à { $largest }, une fois chacun
semi-magic = Semi-magique
not-magic = Non magique
ideal = Idéal
semi-magic-means = lignes et colonnes doivent avoir pour somme { $sum }
magic-means = les deux diagonales doivent aussi avoir cette somme
ideal-means = associatif et pandiagonal, sans répétition
associative-means = les cases opposées doivent toujours donner la même somme
pandiagonal-means = les diagonales brisées doivent aussi être magiques
yes = oui
no = non

lesson = Leçon
play-tab = Jeu
build-tab = Tout ordre
check-tab = Vérifier
order = Ordre
another-one = Un autre
order-range = L’ordre doit être un entier de 1 à 100.
why-not-two = Aucun carré magique d’ordre 2 n’a des nombres distincts. Le plus petit est le Lo Shu, et le plus petit carré idéal est d’ordre 5.
why-not-three = À l’ordre 3, les quatre alignements qui passent par une case couvrent tout le carré, ce qui rendrait toutes les cases égales. Le plus petit carré idéal est d’ordre 5.
why-not-four = Un carré d’ordre 4 peut être pandiagonal ou associatif, mais s’il était les deux, il aurait deux cases égales. Le plus petit carré idéal est d’ordre 5.
show-order-five = Voir l’ordre 5
non-traditional = Carré non traditionnel : à l’ordre 4k + 2, les nombres de 1 à n² ne peuvent pas former un carré idéal, car la somme d’un quart des cases ne serait pas entière. Celui-ci utilise d’autres nombres.

zoom-in = Agrandir
zoom-out = Réduire
slide = Décalage circulaire
slide-left = Décaler à gauche
slide-right = Décaler à droite
slide-up = Décaler vers le haut
slide-down = Décaler vers le bas
diagonals-make = Diagonales : { $falling } et { $rising }
show-path = Relier les nombres dans l’ordre
show-colours = Colorer selon la valeur
for-spreadsheet = Texte pour un tableur
link-to-square = Lien vers ce carré
save-csv = Exporter en CSV

famous = Carrés célèbres
famous-lo-shu = Lo Shu
famous-durer = Dürer
famous-khajuraho = Khajuraho
famous-parker = Parker
famous-franklin = Franklin
type-square = Saisissez ou collez un carré, ligne par ligne
not-square = Ce tableau est de taille { $rows }×{ $columns }. Il doit être carré, et ne pas dépasser 100×100.
faults = Ce qui ne va pas
repeated = répété
repeated-numbers = Répétés
missing-numbers = Manquants

plain-rules = Chaque ligne, colonne et diagonale a pour somme { $sum }. Placez les nombres de 1 à { $largest }, une fois chacun.
ideal-rules = Les diagonales se poursuivent au bord opposé, et deux cases symétriques par rapport au centre font { $pair }.
margins-show = Les marges indiquent ce qui manque à chaque ligne et colonne.
still-lacks = Il manque encore
unused-numbers = Nombres à placer
fill-opposites = Remplir les cases opposées pour moi
fill-in-novice-needs = Dernière case d’un alignement
fill-in-medium-needs = Diagonales brisées en plus
fill-in-hard-needs = Alignements croisés à deux cases vides
not-a-fill-in = Il faut un carré d’ordre 3, 4, 5, 7, 8 ou 9, avec 0 pour une case vide, qui se complète par déductions successives.
wrong-number = Ce { $number } est faux. Effacez-le.
number-too-large = { $number } est trop grand : les nombres vont jusqu’à { $most }. Seul le dernier chiffre a été écrit.
by-centre = Le centre est son propre opposé ; il vaut donc la moitié de { $pair }, soit { $number }.
by-opposite = Deux cases opposées font { $pair } ; celle-ci vaut donc { $pair } − { $other } = { $number }.
by-last-blank = { $line } : c’est sa seule case vide, qui vaut donc { $sum } − { $filled } = { $number }.
by-crossing = Voici ce qui manque à ses alignements à deux cases vides : { $lacks }. Seul { $number } laisse à chacun un nombre encore libre.
too-much-by = { $excess } de trop
short-by = il manque { $lack }
no-room = somme déjà atteinte
lacks =
    { $blanks ->
        [one] il faut { $sum } en { $blanks } case
       *[other] il faut { $sum } en { $blanks } cases
    }
