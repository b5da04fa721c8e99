chapter-killer = Killer
chapter-other-rules = Autres règles
play-one = Jouer une grille
for-example = Par exemple
killer-further-step = Une technique Killer de plus, en un écran

killer-title-cages = Cages et combinaisons
killer-tagline-cages = Peu de combinaisons pour une somme
killer-opening-cages = Un Killer garde les règles du sudoku, et y ajoute des ⟦cages|cage⟧. Les chiffres d’une cage ont pour somme le nombre inscrit dans son coin, et aucun ne s’y répète. Il arrive qu’il n’y ait aucun chiffre de départ. Mais une somme très petite ou très grande ne s’obtient que de peu de façons, et cela vous donne vos premières notes.
killer-spotting-cages = Commencez par les cages qui n’ont qu’une combinaison. En deux cases, 3 est 1+2, 4 est 1+3, 16 est 7+9 et 17 est 8+9. En trois cases, 6 est 1+2+3, 7 est 1+2+4, 23 est 6+8+9 et 24 est 7+8+9. Chaque fois qu’une cage gagne un chiffre ou perd une note, repassez ses combinaisons en revue.

killer-title-single = Une case rentrante ou sortante
killer-tagline-single = La règle des 45 place un chiffre
killer-opening-single = Chaque ligne, chaque colonne et chaque bloc contient les chiffres de 1 à 9, et a donc pour somme 45. Additionnez maintenant ses ⟦cages|cage⟧. Si elles en remplissent toutes les cases sauf une, cette ⟦case rentrante|innie⟧ vaut ce qui leur manque pour faire 45. Si elles les recouvrent toutes et dépassent d’une case, cette ⟦case sortante|outie⟧ vaut ce qu’elles ont en trop.
killer-spotting-single = Longez le bord de chaque bloc, et des lignes et colonnes extérieures, en cherchant un bord qu’une seule cage traverse. Essayez ensuite par deux ou par trois, ce qui fait 90 ou 135. Une case déjà remplie ne gêne pas : soustrayez-la comme une cage.

killer-title-innies = Cages cachées et découpage
killer-tagline-innies = Plusieurs rentrantes pour une somme
killer-opening-innies = La règle des 45 laisse souvent deux, trois ou quatre cases au lieu d’une. Vous n’obtenez pas de chiffre, mais vous connaissez leur somme. Si elles se ⟦voient|see⟧ toutes, elles forment une ⟦cage|cage⟧ cachée, qui a ses combinaisons comme les autres. Et si elles font partie d’une vraie cage, elles la coupent en deux.
killer-spotting-innies = Calculez les ⟦rentrantes|innie⟧ et les ⟦sortantes|outie⟧ de chaque bloc et de chaque ligne ou colonne extérieure, et retenez celles dont la somme est très petite ou très grande. Attention aux cases qui ne se voient pas : elles peuvent contenir le même chiffre. Quand une cage traverse le bord, la somme d’une partie vous donne celle de l’autre.

killer-task-last-cell = Trouvez une ⟦cage|cage⟧ qui n’a qu’une case vide. Choisissez cette case, puis son chiffre.
killer-task-single = Trouvez une ⟦case rentrante|innie⟧ ou ⟦sortante|outie⟧ par la règle des 45. Choisissez la case, puis le chiffre.
killer-task-combinations = Barrez chaque note qui n’est dans aucune combinaison de cette somme : choisissez une case, puis le chiffre.
killer-task-candidates = Barrez chaque note que celles des autres cases ne peuvent pas compléter pour faire la somme : choisissez une case, puis le chiffre.
killer-task-innies = Touchez les ⟦rentrantes|innie⟧ ou les ⟦sortantes|outie⟧ vides dont la somme exclut une note.
killer-task-splitting = Cela coupe une cage en deux. Barrez les notes qu’exclut la somme de l’autre partie : choisissez une case, puis le chiffre.

advice-overlap = Si un chiffre figure dans toutes les combinaisons d’une ⟦cage|cage⟧, toute case qui en ⟦voit|see⟧ toutes les places le perd. Et si une ligne, une colonne ou un bloc n’a de place pour un chiffre que dans une seule cage, celle-ci perd ses combinaisons qui ne le contiennent pas.
advice-killer-subset = Une ⟦cage|cage⟧ de 5 est 1+4 ou 2+3 : elle prend donc soit le 1, soit le 2. Si une autre cage ou une autre case de la même ⟦zone|house⟧ doit aussi prendre le 1 ou le 2, elles se réservent les deux, comme le fait une ⟦paire|pair⟧.
advice-clashing = Confrontez chaque combinaison d’une ⟦cage|cage⟧ à une cage ou à une case qu’elle ⟦voit|see⟧. Celle qui ne laisserait rien à la voisine est éliminée.
advice-difference = Parfois, les cages laissent une case à l’intérieur d’une partie de la grille, et en prennent une à l’extérieur. La règle des 45 donne alors la différence entre les deux, et chacune limite l’autre.
advice-thermo = Commencez par le plus long. La troisième case vaut au moins 3, et l’avant-dernière au plus 8. Un chiffre placé en chemin fait monter tous les suivants. Un 1 ne peut être que dans un réservoir, et un 9 qu’à la pointe.
advice-arrow = Commencez par la plus longue. Trois cases qui se ⟦voient|see⟧ font au moins 1+2+3 : leur cercle vaut donc 6 ou plus. Sur une flèche, des cases qui ne se voient pas peuvent avoir le même chiffre. Un chiffre nécessaire à toutes les façons de la remplir disparaît des cases alentour.
advice-kropki = Un point noir, c’est 1 et 2, 2 et 4, 4 et 8, ou 3 et 6 : jamais 5, 7 ni 9. Deux points noirs alignés donnent 1-2-4 ou 2-4-8. Un point blanc relie un chiffre impair à un chiffre pair.
advice-all-dots = Ici, l’absence de point renseigne aussi. Après chaque chiffre, regardez ses quatre voisines : sans point, un 4 interdit 3 et 5, mais aussi 2 et 8.
advice-xv = Un V est 1+4 ou 2+3. Un X associe un petit chiffre à un grand, et n’a jamais de 5. Seules certaines grilles donnent tous les signes ; leurs règles le précisent.
advice-greater-than = Une case plus grande qu’une voisine ne vaut pas 1, et une case plus petite ne vaut pas 9. Suivez les signes qui vont dans le même sens : une telle chaîne fonctionne comme un thermomètre.
advice-even-odd = Dans chaque case marquée, barrez les chiffres de la mauvaise parité. Puis comptez : une ligne, une colonne ou un bloc n’a que quatre chiffres pairs. Dès que quatre cases doivent être paires, les cinq autres sont donc impaires.
advice-anti-knight = Le cavalier avance de deux cases, puis d’une sur le côté. Balayez comme d’habitude, en écartant aussi, pour chaque chiffre, les cases qu’un cavalier atteint depuis la sienne. Les chiffres proches du centre en atteignent le plus.
advice-anti-king = Seuls les coins apportent du nouveau, et seulement à travers un trait épais. Regardez les chiffres au bord d’un bloc : chacun exclut aussi les cases du bloc voisin qu’il touche par un coin.
advice-non-consecutive = Chaque chiffre interdit le précédent et le suivant à ses quatre voisines. Les notes aussi : une case qui vaut 4 ou 5 interdit les deux à côté d’elle, et une case qui vaut 4 ou 6 interdit le 5.
advice-windoku = Traitez chaque fenêtre comme un bloc de plus. Les fenêtres laissent aussi cinq régions cachées, qui contiennent une fois chaque chiffre ; les neuf cases au croisement des lignes 1, 5 et 9 et des colonnes 1, 5 et 9 en forment une.
advice-extra-region = Une région de neuf cases contient tous les chiffres : traitez-la comme un bloc de plus. Ses chiffres agissent dans les blocs qu’elle chevauche.
advice-diagonal = Une diagonale tracée contient tous les chiffres, comme une ligne. Regardez d’abord le bloc du milieu : les deux diagonales le traversent, et son centre les ⟦voit|see⟧ toutes les deux.
advice-whisper = Le 5 n’a pas de partenaire : il n’est donc jamais sur le tracé. Les petits chiffres, de 1 à 4, alternent avec les grands, de 6 à 9. Un 4 demande un 9 à côté de lui, et un 6 demande un 1 : on les trouve donc surtout aux extrémités.
advice-renban = Aucun chiffre ne se répète sur le tracé, et un seul suffit à limiter les autres : sur un tracé de trois cases, un 5 ne laisse que les chiffres de 3 à 7. Certains chiffres sont dans toutes les suites : cinq cases contiennent toujours un 5.
advice-palindrome = Associez les cases deux à deux depuis les extrémités. Deux cases associées ont le même chiffre, donc les mêmes notes, et ce que ⟦voit|see⟧ l’une compte pour les deux.
advice-sandwich = Cherchez d’abord où peuvent aller le 1 et le 9. Un 0 les met côte à côte, et 35 aux deux bouts. Calculez combien de cases demande la somme, puis ses combinaisons. Les chiffres extérieurs font 35 moins le nombre donné.
advice-little-killer = Commencez par les diagonales courtes, et par les sommes proches de leur minimum ou de leur maximum. Les cases d’un même bloc sont différentes : à trois, elles font donc au moins 6 et au plus 24.
advice-without = Traitez chacun comme une note déjà barrée. Quand vous cherchez la place d’un chiffre dans un bloc, sautez les cases qui l’interdisent.
