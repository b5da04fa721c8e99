route-rules = Rejoignez le coin en bas à droite, en allant seulement vers la droite ou le bas, avec la plus grande somme possible.
new-table = Autre tableau
table-size = Taille N, de 1 à 12
size-out-of-range = N doit être un entier de 1 à 12.
not-classic = Le tableau doit être un carré de chiffres, de côté N compris entre 1 et 12.
edit-table = Modifier le tableau
editing-table = Choisissez une case et saisissez un nouveau chiffre.
digits = Chiffres
right-or-down = Seulement vers la droite ou le bas, depuis votre case.
your-sum = Votre somme
best-sum = Maximum
show-best = Voir le meilleur chemin
best-found = C’est la meilleure somme possible.
points-short =
    { $points ->
        [one] Il manque { $points } point
       *[other] Il manque { $points } points
    }
best-route = Le meilleur chemin
with-dead-ends = Si le chemin peut finir dans n’importe quelle impasse, les sommes sont { $most } et { $fewest }.
best-shown = Le meilleur chemin est en pointillés.
on-your-route = sur votre chemin
walker-here = vous êtes ici
on-best-route = sur le meilleur chemin
came-from-above = par le haut
came-from-left = par la gauche

how-found = Comment trouver le meilleur chemin
table-a = A : le tableau
table-b = B : la meilleure somme jusqu’à chaque case
table-a-with-route = A avec le chemin
list-c = C : les cases du chemin
table-u = U : 0 par le haut, 1 par la gauche
show-u = Afficher U
richer-route-exists = Un autre chemin rapporte plus.

plain-table = Tableau au hasard
greed-loses = Sur ces tableaux, on perd à toujours prendre le plus grand voisin.
go-back-to = Vous avez déjà perdu des points. Revenez en { $spot }.
first-lost = Vous avez perdu vos premiers points au coup { $number }, en allant en { $spot }.

own-table = Mon tableau
open-file = Ouvrir un fichier
reading-file = Lecture du fichier…
wall-right = mur à droite
wall-below = mur en bas
unreachable = inaccessible
finish = Arrivée
corner = Le coin
dead-end = Toute impasse
greatest-sum = Somme maximale
least-sum = Somme minimale (cercles)
on-richest-route = sur le chemin de somme maximale
on-poorest-route = sur le chemin de somme minimale
start = Départ
top-left = En haut à gauche
top-right = En haut à droite
bottom-left = En bas à gauche
bottom-right = En bas à droite
forbidden = interdite
forbidden-number = Nombre interdit
forbid-whole-number = Le nombre interdit doit être entier. Laissez le champ vide pour ne rien interdire.
avoids-cells =
    { $count ->
        [one] { $count } case est interdite : aucun chemin n’y passe.
       *[other] { $count } cases sont interdites : aucun chemin n’y passe.
    }
keep-this-table = Garder ce tableau
link-to-table = Lien vers ce tableau, avec ses murs et ses règles
no-route = Aucun chemin n’atteint l’arrivée.
walls-unread = Les bordures des cellules sont illisibles dans un format aussi ancien : s’il y avait des murs, ils manquent. Enregistrez le fichier en .xlsx ou en .ods, ou tracez les murs ici.
answer-anyway = Calculer avec ces murs
table-too-large = Ici, un tableau ne peut pas dépasser 100 lignes et colonnes.
value-too-large = Le nombre en { $spot } dépasse ±10¹¹.
table-file-too-large = Ce fichier est trop gros : la limite est de 4 Mo pour du texte, et de 64 Mo pour un classeur.
reader-failed = La partie de Loshu qui lit ces fichiers ne s’est pas chargée, ou s’est arrêtée. Réessayez.
one-best-route = Il n’y a qu’un seul chemin optimal.
best-routes = Il y a { $count } chemins optimaux.
greedy-gets = Toujours prendre le plus grand voisin donne { $sum }.
go-right = D’ici, un chemin optimal part vers la droite.
go-down = D’ici, un chemin optimal part vers le bas.
walls-help = Murs : { $walls }. Pour en ajouter ou en retirer, appuyez entre deux cases, glissez le long d’un trait, ou utilisez les touches R (droite) et B (bas).
type-table = Saisissez ou collez des entiers, ligne par ligne
