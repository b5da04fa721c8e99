intro-rules = Les règles
intro-rules-goal = Remplissez la grille avec les chiffres de 1 à 9, sans en répéter aucun dans une ligne, une colonne ou un bloc 3×3. Une grille correcte a une solution et une seule, et le raisonnement suffit pour la trouver.
intro-rules-method = Commencez par la ligne, la colonne ou le bloc le plus rempli. Suivez ensuite le chiffre le plus présent dans les blocs où il manque. Quand cela ne donne plus rien, notez les candidats de chaque case, et éliminez-les peu à peu.
intro-terms = Comment lire les indices
intro-terms-houses = Un indice désigne les cases importantes par des lettres. Les autres sont repérées par leur ligne et leur colonne : L2C7 est en ligne 2, colonne 7. Un réglage permet de nommer ainsi toutes les cases.
intro-terms-links = Deux candidats ont un lien fort quand l’un des deux est forcément vrai, et un lien faible quand ils ne peuvent pas l’être tous les deux. Sur les schémas, un lien fort est une flèche pleine, et un lien faible une flèche en pointillés.
intro-history = Un peu d’histoire
intro-history-ancestors = Le plus lointain ancêtre est le Lo Shu, le carré magique chinois 3×3. Au XVIIIe siècle, Leonhard Euler étudie les carrés latins : des lettres qui ne se répètent jamais dans une ligne ou une colonne, sans blocs.
intro-history-modern = Les blocs apparaissent en 1979, dans un jeu américain appelé Number Place. Dans les années 1980, Maki Kaji lui donne son nom au Japon : su, chiffre, et doku, unique. En 2012, une recherche par ordinateur prouve que 16 chiffres de départ ne suffisent jamais. Aujourd’hui, les magazines publient d’autres formes à côté de la grille classique.

title-full-house = Dernière case
lesson-full-house = Partez de la ligne, de la colonne ou du bloc le plus rempli. Quand une seule case y est vide, elle reçoit le seul chiffre qui manque.

title-hidden-single = Singleton caché
lesson-hidden-single = Choisissez un chiffre, de préférence le plus présent, et un bloc, une ligne ou une colonne où il manque. Écartez les cases qui le ⟦voient|see⟧ déjà : c’est le balayage. S’il ne reste qu’une case, c’est là que va le chiffre.

title-direct-pointing = Candidats pointants directs
lesson-direct-pointing = Une élimination croisée sans notes. Dans un bloc, un chiffre se limite à une ligne ou à une colonne, qui écarte toutes ses places sauf une dans le bloc voisin.

title-direct-claiming = Réduction ligne/bloc directe
lesson-direct-claiming = Dans une ligne ou une colonne, un chiffre se limite à un bloc. Cela écarte le reste du bloc, et ne laisse au chiffre qu’une place dans une ligne ou une colonne parallèle.

title-direct-hidden-pair = Paire cachée directe
lesson-direct-hidden-pair = Deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ⟦zone|house⟧. Ces cases étant prises, un troisième chiffre n’a plus qu’une place.

title-naked-single = Singleton nu
lesson-naked-single = Notez les ⟦candidats|candidate⟧ d’une case, puis retirez-en les chiffres de sa ligne, de sa colonne et de son bloc. S’il n’en reste qu’un, c’est le chiffre de la case.

title-rule-of-45 = Règle des 45
lesson-rule-of-45 = Chaque ⟦zone|house⟧ a pour somme 45 : ses chiffres manquants font donc 45 moins les autres. Avec trois cases vides, dont une paire connue, la troisième vaut 45 moins la paire et les chiffres placés. Cette règle ne trouve rien qui échappe aux autres techniques ; c’est une autre façon de voir une étape.

title-direct-hidden-triple = Triplet caché direct
lesson-direct-hidden-triple = Trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ⟦zone|house⟧. Ces cases étant prises, un quatrième chiffre n’a plus qu’une place.

title-pointing = Candidats pointants
lesson-pointing = Une élimination croisée à partir d’un bloc, aussi appelée paire pointante. Si toutes les places d’un chiffre dans un bloc sont sur une même ligne ou colonne, celle-ci reçoit le chiffre dans ce bloc, et nulle part ailleurs.

title-claiming = Réduction ligne/bloc
lesson-claiming = Une élimination croisée à partir d’une ligne ou d’une colonne. Si toutes les places qu’un chiffre y a sont dans un même bloc, ce bloc reçoit le chiffre sur cette ligne ou colonne, et nulle part ailleurs.

title-naked-pair = Paire nue
lesson-naked-pair = Deux cases d’une ⟦zone|house⟧ ont les deux mêmes ⟦candidats|candidate⟧, et aucun autre. Elles prendront ces deux chiffres, que les autres cases de la zone perdent donc. On dit aussi paire isolée.

title-hidden-pair = Paire cachée
lesson-hidden-pair = Deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ⟦zone|house⟧. Ils rempliront ces deux cases, qui perdent donc tous leurs autres ⟦candidats|candidate⟧.

title-x-wing = X-Wing
lesson-x-wing = Dans deux lignes, un chiffre ne peut aller que dans les deux mêmes colonnes. Il occupera deux coins opposés de ce rectangle : le reste des deux colonnes le perd donc. Lignes et colonnes peuvent échanger leurs rôles.

title-naked-triple = Triplet nu
lesson-naked-triple = Trois cases d’une ⟦zone|house⟧ n’ont que trois ⟦candidats|candidate⟧ en tout, sans que chacune doive avoir les trois. Les autres cases de la zone perdent ces chiffres.

title-swordfish = Swordfish
lesson-swordfish = L’espadon est un X-Wing à trois : dans trois lignes, un chiffre ne peut aller que dans les trois mêmes colonnes. Le reste de ces colonnes le perd.

title-hidden-triple = Triplet caché
lesson-hidden-triple = Trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ⟦zone|house⟧. Ces cases perdent tous leurs autres ⟦candidats|candidate⟧.

title-skyscraper = Gratte-ciel
lesson-skyscraper = Un chiffre a deux places dans chacune de deux lignes, ou de deux colonnes, et une place de l’une est au même niveau qu’une place de l’autre. Ces deux-là ne peuvent pas le contenir ensemble : il est donc à l’une des deux autres extrémités. Les cases qui ⟦voient|see⟧ ces deux extrémités le perdent.

title-two-string-kite = Cerf-volant
lesson-two-string-kite = Un chiffre a deux places dans une ligne et deux dans une colonne, avec une extrémité de chacune dans le même bloc. L’une des deux extrémités libres contient le chiffre : la case qui ⟦voit|see⟧ les deux le perd donc.

title-turbot-fish = Turbot Fish
lesson-turbot-fish = Deux ⟦liens forts|strong-link⟧ quelconques sur un même chiffre, par exemple l’un dans un bloc et l’autre dans une ligne, dont deux extrémités se ⟦voient|see⟧. Les cases qui voient les deux extrémités libres perdent le chiffre.

title-xy-wing = XY-Wing
lesson-xy-wing = Un ⟦pivot|pivot⟧ de ⟦candidats|candidate⟧ x et y ⟦voit|see⟧ une case qui a x et z, et une autre qui a y et z. Quel que soit le chiffre du pivot, l’une des deux vaut z. Les cases qui voient les deux perdent z.

title-finned-x-wing = X-Wing à nageoire
lesson-finned-x-wing = Un X-Wing gâché par une ou deux places en trop dans un bloc : la ⟦nageoire|fin⟧. Soit la nageoire contient le chiffre, soit le X-Wing est valable. On élimine donc le chiffre des cases que le X-Wing nettoierait et qui ⟦voient|see⟧ aussi la nageoire.

title-sashimi-x-wing = X-Wing sashimi
lesson-sashimi-x-wing = Un X-Wing à nageoire auquel manque le coin voisin de la ⟦nageoire|fin⟧. Le raisonnement est le même : les cases alignées avec ce coin qui ⟦voient|see⟧ la nageoire perdent le chiffre.

title-empty-rectangle = Rectangle vide
lesson-empty-rectangle = Dans un bloc, toutes les places d’un chiffre tiennent sur une ligne et une colonne. Ajoutez un ⟦lien fort|strong-link⟧ qui a une extrémité sur l’une des deux. La case de l’autre qui est alignée avec l’extrémité libre du lien perd le chiffre.

title-grouped-turbot-fish = Turbot Fish groupé
lesson-grouped-turbot-fish = Un gratte-ciel, un cerf-volant ou un Turbot Fish dont une extrémité est un groupe : deux ou trois cases alignées dans un même bloc, à lire comme « l’une de celles-ci ».

title-xyz-wing = XYZ-Wing
lesson-xyz-wing = Un ⟦pivot|pivot⟧ qui a x, y et z ⟦voit|see⟧ une case qui a x et z, et une autre qui a y et z. L’une des trois vaut z : les cases qui voient les trois le perdent donc.

title-remote-pair = Paires distantes
lesson-remote-pair = Au moins quatre cases aux deux mêmes ⟦candidats|candidate⟧ forment un chemin, où chacune voit la suivante. Les chiffres y alternent : une case qui en ⟦voit|see⟧ une de rang pair et une de rang impair les perd donc tous les deux.

title-w-wing = W-Wing
lesson-w-wing = Deux cases ont les deux mêmes ⟦candidats|candidate⟧, x et y, et chacune ⟦voit|see⟧ une extrémité d’un ⟦lien fort|strong-link⟧ sur x. Elles ne peuvent pas valoir x toutes les deux, donc l’une vaut y. Les cases qui voient les deux perdent y.

title-unique-rectangle-1 = Rectangle unique, type 1
lesson-unique-rectangle-1 = Quatre cases réparties sur deux lignes, deux colonnes et deux blocs ne peuvent pas se limiter aux deux mêmes chiffres : les échanger donnerait une seconde solution. Quand trois coins n’ont que ces deux chiffres, le quatrième les perd tous les deux.

title-unique-rectangle-2 = Rectangle unique, type 2
lesson-unique-rectangle-2 = Deux coins voisins du rectangle ont un seul et même ⟦candidat|candidate⟧ en plus. L’un des deux doit le prendre : les cases qui ⟦voient|see⟧ les deux le perdent donc.

title-unique-rectangle-4 = Rectangle unique, type 4
lesson-unique-rectangle-4 = Deux coins ont des ⟦candidats|candidate⟧ en plus, et l’un des chiffres du rectangle n’a pas d’autre place dans leur ⟦zone|house⟧. L’un des deux prend ce chiffre : aucun ne peut donc prendre l’autre chiffre du rectangle.

title-unique-rectangle-3 = Rectangle unique, type 3
lesson-unique-rectangle-3 = Deux coins d’une même ⟦zone|house⟧ ont des ⟦candidats|candidate⟧ en plus, et l’un des deux doit en prendre un. Comptez-les comme une seule case qui aurait ces candidats, et cherchez un ensemble nu qui la contient.

title-unique-rectangle-5 = Rectangle unique, type 5
lesson-unique-rectangle-5 = Comme le type 2, mais l’unique ⟦candidat|candidate⟧ en plus est dans deux coins opposés, ou dans trois coins. Les cases qui les ⟦voient|see⟧ tous le perdent.

title-unique-rectangle-6 = Rectangle unique, type 6
lesson-unique-rectangle-6 = Deux coins opposés ont des ⟦candidats|candidate⟧ en plus, et l’un des chiffres du rectangle n’a pas d’autre place dans ses lignes et ses colonnes. Dans ces coins, il forcerait le ⟦motif interdit|deadly⟧ : ils le perdent donc.

title-hidden-rectangle = Rectangle caché
lesson-hidden-rectangle = Un coin n’a que les deux chiffres du rectangle. Si l’un d’eux se limite au rectangle dans la ligne et dans la colonne du coin opposé, ce dernier perd l’autre chiffre.

title-unique-loop = Boucle unique
lesson-unique-loop = Une cousine plus longue du rectangle unique : au moins six cases, toujours par deux dans chaque ⟦zone|house⟧ où elles figurent. Elles ne peuvent pas se limiter aux deux mêmes chiffres, et les quatre mêmes issues s’appliquent.

title-naked-quad = Quadruplet nu
lesson-naked-quad = Quatre cases d’une ⟦zone|house⟧ n’ont que quatre ⟦candidats|candidate⟧ en tout. Les autres cases de la zone perdent ces chiffres.

title-simple-colouring = Coloriage simple
lesson-simple-colouring = Prenez deux crayons de couleur et un chiffre. Partout où il n’a que deux places dans une ⟦zone|house⟧, donnez-leur des couleurs différentes, et continuez à partir des deux. L’une des couleurs est vraie partout. Une couleur qui se ⟦voit|see⟧ elle-même est fausse, tout comme une case qui voit les deux couleurs.

title-jellyfish = Jellyfish
lesson-jellyfish = La méduse est un X-Wing à quatre : dans quatre lignes, un chiffre ne peut aller que dans les quatre mêmes colonnes. Le reste de ces colonnes le perd.

title-hidden-quad = Quadruplet caché
lesson-hidden-quad = Quatre chiffres ne peuvent aller que dans les quatre mêmes cases d’une ⟦zone|house⟧. Ces cases perdent tous leurs autres ⟦candidats|candidate⟧.

title-finned-swordfish = Swordfish à nageoire
lesson-finned-swordfish = Un Swordfish avec des places en trop dans un bloc : la ⟦nageoire|fin⟧. Parmi les cases que le poisson nettoierait, seules celles qui ⟦voient|see⟧ aussi la nageoire perdent le chiffre.

title-sashimi-swordfish = Swordfish sashimi
lesson-sashimi-swordfish = Un Swordfish à nageoire dont une ligne ou une colonne n’aurait qu’une place sans la ⟦nageoire|fin⟧. Les cases que le poisson nettoierait et qui ⟦voient|see⟧ la nageoire perdent quand même le chiffre.

title-three-strong-links = Trois liens forts
lesson-three-strong-links = Trois ⟦liens forts|strong-link⟧ sur un même chiffre, où une extrémité de chacun ⟦voit|see⟧ une extrémité du suivant. L’une des deux extrémités libres contient le chiffre : les cases qui voient les deux le perdent donc.

title-wxyz-wing = WXYZ-Wing
lesson-wxyz-wing = Trois cases d’une ⟦zone|house⟧ se partagent quatre ⟦candidats|candidate⟧, et une autre case n’en a que deux, x et z. Si celle-ci ⟦voit|see⟧ tous les x des trois premières, z est quelque part dans ces quatre cases. Les cases qui voient tous leurs z le perdent.

title-bug = BUG (Bivalue Universal Grave)
lesson-bug = Si chaque case vide avait deux ⟦candidats|candidate⟧, et chaque chiffre deux places dans chaque ⟦zone|house⟧, les solutions iraient par deux. L’un des rares candidats qui rompent ce motif est donc forcément vrai.

title-multi-colouring = Coloriage multiple
lesson-multi-colouring = Coloriez deux ⟦réseaux|cluster⟧ distincts d’un même chiffre, avec quatre crayons. Si une couleur de l’un ⟦voit|see⟧ une couleur de l’autre, l’une de leurs opposées est vraie, et les cases qui voient les deux opposées perdent le chiffre. Une couleur qui voit les deux couleurs de l’autre réseau est fausse.

title-finned-jellyfish = Jellyfish à nageoire
lesson-finned-jellyfish = Un Jellyfish avec des places en trop dans un bloc : la ⟦nageoire|fin⟧. Parmi les cases que le poisson nettoierait, seules celles qui ⟦voient|see⟧ aussi la nageoire perdent le chiffre.

title-sashimi-jellyfish = Jellyfish sashimi
lesson-sashimi-jellyfish = Un Jellyfish à nageoire dont une ligne ou une colonne n’aurait qu’une place sans la ⟦nageoire|fin⟧. Les cases que le poisson nettoierait et qui ⟦voient|see⟧ la nageoire perdent quand même le chiffre.

title-four-strong-links = Quatre liens forts
lesson-four-strong-links = Quatre ⟦liens forts|strong-link⟧ sur un même chiffre, mis bout à bout. L’une des deux extrémités libres contient le chiffre : les cases qui ⟦voient|see⟧ les deux le perdent donc.

title-sue-de-coq = Sue de Coq
lesson-sue-de-coq = Deux ou trois cases au croisement d’un bloc et d’une ligne (ou d’une colonne) ont au moins deux ⟦candidats|candidate⟧ de trop. Des cases de la ligne et du bloc, aux chiffres différents, comblent l’écart. Chaque chiffre est alors utilisé dans le motif, et disparaît du reste de sa ligne ou de son bloc.

title-vwxyz-wing = VWXYZ-Wing
lesson-vwxyz-wing = Un WXYZ-Wing avec une case de plus : quatre cases d’une ⟦zone|house⟧ avec cinq ⟦candidats|candidate⟧, et une case qui en a deux et ⟦voit|see⟧ toutes les places de l’un d’eux.

title-aligned-pair-exclusion = Exclusion par paire alignée
lesson-aligned-pair-exclusion = Énumérez toutes les façons de remplir deux cases. Rayez celles qui videraient une case qui ⟦voit|see⟧ les deux. Un ⟦candidat|candidate⟧ absent de toutes celles qui restent est éliminé.

title-x-chain = Chaîne X
lesson-x-chain = Une alternance de liens forts et de ⟦liens faibles|weak-link⟧ sur un même chiffre, avec un ⟦lien fort|strong-link⟧ à chaque bout. L’une des extrémités contient le chiffre : les cases qui ⟦voient|see⟧ les deux le perdent donc.

title-xy-chain = Chaîne XY
lesson-xy-chain = Une suite de cases à deux ⟦candidats|candidate⟧, où le chiffre de chacune force celui de la suivante. Si les deux extrémités proposent le même chiffre, l’une d’elles le contient, et les cases qui ⟦voient|see⟧ les deux le perdent.

title-uvwxyz-wing = UVWXYZ-Wing
lesson-uvwxyz-wing = Une aile de six cases : cinq dans une ⟦zone|house⟧ avec six ⟦candidats|candidate⟧, et une case qui en a deux et ⟦voit|see⟧ toutes les places de l’un d’eux.

title-aic = Chaîne d’inférences alternées
lesson-aic = Une alternance de liens forts et de ⟦liens faibles|weak-link⟧, dans des cases ou dans des zones, sur des chiffres quelconques (AIC en anglais). Si le premier ⟦candidat|candidate⟧ est faux, le dernier est vrai : tout ce qui contredit les deux est donc éliminé. Si les extrémités se rejoignent, chaque lien faible de la boucle devient fort.

title-tuvwxyz-wing = TUVWXYZ-Wing
lesson-tuvwxyz-wing = Une aile de sept cases : six dans une ⟦zone|house⟧ avec sept ⟦candidats|candidate⟧, et une case qui en a deux et ⟦voit|see⟧ toutes les places de l’un d’eux.

title-als-xz = ALS-XZ
lesson-als-xz = Un ⟦ensemble presque verrouillé|almost-locked⟧ (ALS) réunit des cases d’une ⟦zone|house⟧ qui comptent un ⟦candidat|candidate⟧ de plus que de cases. Si x ne peut être que dans un seul de deux de ces ensembles, l’autre est verrouillé : un autre chiffre z qu’ils ont en commun est donc dans l’un des deux. Les cases qui ⟦voient|see⟧ tous les z des deux ensembles le perdent.

title-aligned-triple-exclusion = Exclusion par triplet aligné
lesson-aligned-triple-exclusion = Énumérez toutes les façons de remplir trois cases. Rayez celles qui videraient une case qui ⟦voit|see⟧ les trois. Un ⟦candidat|candidate⟧ absent de toutes celles qui restent est éliminé.

title-nishio = Nishio
lesson-nishio = Suivez un seul chiffre. Supposez-le présent dans une case, ou absent, et placez-le partout où il devient forcé. Si une ⟦zone|house⟧ ne peut plus le recevoir, l’hypothèse était fausse.

title-cell-forcing-chain = Chaînes forçantes de case
lesson-cell-forcing-chain = Suivez une chaîne à partir de chaque ⟦candidat|candidate⟧ d’une case. L’un d’eux est vrai : toute conclusion commune à toutes les chaînes est donc vraie aussi.

title-region-forcing-chain = Chaînes forçantes de zone
lesson-region-forcing-chain = Suivez une chaîne à partir de chaque place d’un chiffre dans une ⟦zone|house⟧. L’une d’elles est la bonne : toute conclusion commune à toutes les chaînes est donc vraie aussi.

title-dynamic-forcing-chain = Chaînes forçantes dynamiques
lesson-dynamic-forcing-chain = Des chaînes forçantes qui ont de la mémoire : chaque déduction peut s’appuyer sur plusieurs des précédentes. Elles aboutissent à une ⟦contradiction|contradiction⟧, ou à un fait commun à tous les cas.

title-dynamic-forcing-chain-plus = Chaînes dynamiques à motifs
lesson-dynamic-forcing-chain-plus = Des chaînes forçantes dynamiques qui utilisent aussi les candidats pointants, les réductions ligne/bloc, les paires et les X-Wings rencontrés en chemin.

title-trial-and-error = Essais et erreurs
lesson-trial-and-error = La méthode de James Crook : tirez tout ce que vous pouvez des ensembles nus et cachés, puis essayez un ⟦candidat|candidate⟧ au crayon, et revenez en arrière en cas de ⟦contradiction|contradiction⟧. Les grilles les plus difficiles demandent un essai dans l’essai : la preuve est alors un arbre.
