term-box = Bloc
meaning-box = L’un des neuf carrés 3×3 délimités par les traits épais. Les blocs sont numérotés dans le sens de la lecture : de gauche à droite, puis de haut en bas.

term-house = Zone
meaning-house = Une ligne, une colonne ou un bloc. Chaque zone contient chaque chiffre une fois et une seule.

term-see = Se voir
meaning-see = Deux cases se voient quand elles sont dans la même ligne, la même colonne ou le même bloc. Elles ne peuvent pas contenir le même chiffre.

term-candidate = Candidat
meaning-candidate = Un chiffre qu’une case vide pourrait encore recevoir. On écrit les candidats en petit, en notes, et on les barre quand ils se révèlent impossibles.

term-pair = Paire
meaning-pair = Deux cases d’une même ligne, d’une même colonne ou d’un même bloc qui doivent recevoir deux chiffres précis, dans un ordre ou dans l’autre.

term-strong-link = Lien fort
meaning-strong-link = Deux possibilités dont l’une est forcément vraie : les deux seules places d’un chiffre dans une ligne, une colonne ou un bloc, ou les deux seuls candidats d’une case. Écartez l’une, et l’autre est certaine.

term-weak-link = Lien faible
meaning-weak-link = Deux possibilités qui ne peuvent pas être vraies ensemble : un même chiffre dans deux cases qui se voient, ou deux chiffres dans une même case. Si l’une est vraie, l’autre est fausse.

term-chain = Chaîne
meaning-chain = Un raisonnement dont chaque étape force la suivante : ceci est faux, donc cela est vrai, donc ceci encore est faux, et ainsi de suite.

term-fish = Poisson
meaning-fish = Des lignes où un chiffre ne peut aller que dans autant de colonnes, ou l’inverse. Avec deux lignes, c’est un X-Wing ; avec trois, un Swordfish ; avec quatre, un Jellyfish.

term-fin = Nageoire
meaning-fin = Une place en trop pour le chiffre, qui gâche un poisson. Soit le chiffre est dans la nageoire, soit le poisson est valable.

term-pivot = Pivot
meaning-pivot = La case centrale d’une aile (wing). Elle voit les deux autres cases, et le chiffre qu’elle prend, quel qu’il soit, décide de l’une d’elles.

term-deadly = Motif interdit
meaning-deadly = Des cases où l’on pourrait échanger deux chiffres sans enfreindre aucune règle. Une grille à solution unique n’y aboutit jamais.

term-cluster = Réseau
meaning-cluster = Les places d’un chiffre que des liens forts relient entre elles. Si on les colorie en alternant deux couleurs, toutes les cases d’une couleur contiennent le chiffre, et aucune de l’autre.

term-almost-locked = Ensemble presque verrouillé
meaning-almost-locked = Des cases d’une même ligne, d’une même colonne ou d’un même bloc qui comptent un candidat de plus que de cases. Retirez-leur n’importe quel chiffre, et elles doivent prendre tous les autres.

term-contradiction = Contradiction
meaning-contradiction = Une situation que les règles interdisent, comme une case sans aucun chiffre possible. Une hypothèse qui y conduit est fausse.

term-cage = Cage
meaning-cage = Des cases entourées de pointillés. Leurs chiffres ont pour somme le petit nombre inscrit dans le coin, et aucun ne s’y répète.

term-innie = Case rentrante (innie)
meaning-innie = Une case qui reste dans une ligne, une colonne ou un bloc, ou dans plusieurs, quand on retire les cages qui y tiennent entièrement.

term-outie = Case sortante (outie)
meaning-outie = Une case qui dépasse, dans les cages qui recouvrent une ligne, une colonne ou un bloc, ou plusieurs.
