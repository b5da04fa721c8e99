chapter-first-steps = Sans notes
chapter-notes = Notes et alignements
chapter-subsets = Paires et triplets
chapter-strong-links = Liens forts
chapter-fish = Poissons
chapter-wings = Ailes
chapter-rectangles = Rectangles
chapter-colouring = Coloriage
chapter-chains = Chaînes
chapter-trial = En dernier recours

course-rules = Les règles
course-cross-hatching = Le balayage
course-notes = Les notes
course-quads = Quadruplets

tagline-full-house = Commencer par la ligne la plus remplie
opening-full-house = Remplissez la grille pour que chaque ligne, chaque colonne et chaque ⟦bloc|box⟧ contienne une fois chaque chiffre de 1 à 9. Il n’y a qu’une façon d’y arriver, et vous n’aurez jamais à deviner. Le plus simple est de commencer là où il ne manque qu’un chiffre.
spotting-full-house = Cherchez la ligne, la colonne ou le bloc le plus rempli, et comptez de 1 à 9 pour trouver ce qui lui manque. Après chaque chiffre placé, regardez de nouveau : il ne reste peut-être plus qu’un trou ailleurs.

tagline-hidden-single = Une seule place pour un chiffre
opening-hidden-single = Chaque ⟦bloc|box⟧ a besoin de tous les chiffres. Un chiffre déjà placé ne peut plus revenir dans sa ligne ni dans sa colonne. Souvent, cela ne lui laisse qu’une place dans un autre bloc : c’est ce qu’on appelle un singleton caché.
spotting-hidden-single = Prenez le chiffre le plus présent, et passez en revue les blocs où il manque. Balayez du regard les lignes et les colonnes où il figure déjà. Quand les blocs ne donnent plus rien, faites de même avec les lignes et les colonnes.

tagline-naked-single = Un seul chiffre pour une case
opening-naked-single = Quand le balayage ne donne plus rien, retournez la question : quels chiffres cette case pourrait-elle recevoir ? Notez-les en petit. Ce sont les ⟦candidats|candidate⟧ de la case. Une case qui n’en a qu’un est un singleton nu.
spotting-naked-single = Essayez les cases au croisement d’une ligne et d’une colonne bien remplies. Une fois vos notes écrites, cherchez une case qui n’en a qu’une. Chaque fois que vous placez un chiffre, barrez-le des notes de sa ligne, de sa colonne et de son bloc.

tagline-pointing = Un bloc pointe le long d’une ligne
opening-pointing = Pas besoin de savoir exactement où va un chiffre pour s’en servir. Si toutes ses places dans un ⟦bloc|box⟧ sont sur une même ligne ou une même colonne, elles la montrent du doigt.
spotting-pointing = Choisissez un chiffre et avancez bloc par bloc. Cherchez deux ou trois places alignées, sans aucune autre dans le bloc. Prolongez ensuite cet alignement hors du bloc.

tagline-claiming = Une ligne réclame le chiffre d’un bloc
opening-claiming = Ce sont les candidats pointants à l’envers. Si toutes les places d’un chiffre dans une ligne ou une colonne sont dans un même ⟦bloc|box⟧, cette ligne ou colonne se réserve le chiffre de ce bloc.
spotting-claiming = Choisissez un chiffre et avancez ligne par ligne, puis colonne par colonne. Cherchez-en une dont toutes les places tombent dans le même bloc. Regardez ensuite le reste de ce bloc.

tagline-direct-pointing = Les candidats pointants, sans notes
opening-direct-pointing = Maintenant que vous connaissez les candidats pointants, vous pouvez les utiliser de tête. Deux places alignées excluent des cases du ⟦bloc|box⟧ voisin, tout comme le ferait un chiffre placé.
spotting-direct-pointing = Quand le balayage laisse deux ou trois places dans un bloc, ne passez pas tout de suite à la suite. Si elles sont alignées, prolongez l’alignement dans les blocs voisins, et balayez-les de nouveau.

tagline-naked-pair = Deux cases, les deux mêmes chiffres
opening-naked-pair = Deux cases qui ont les deux mêmes ⟦candidats|candidate⟧ se partagent ces deux chiffres si elles sont dans une même ligne, une même colonne ou un même bloc. Aucune autre case ne peut alors y recevoir l’un ou l’autre.
spotting-naked-pair = Surlignez les cases à deux candidats, et cherchez des jumelles dans une ligne, une colonne ou un bloc. Des jumelles à la fois alignées et dans le même bloc font le ménage des deux côtés.

tagline-rule-of-45 = La somme désigne le chiffre
opening-rule-of-45 = La somme des chiffres de 1 à 9 est 45 : c’est donc aussi celle de chaque ligne, de chaque colonne et de chaque bloc. Si vous connaissez la somme de toutes ses cases sauf une, la dernière s’obtient par différence. Cela ne trouve rien de nouveau, mais certains le voient plus vite ainsi.
spotting-rule-of-45 = Cherchez une ligne, une colonne ou un bloc à trois cases vides, dont deux forment une ⟦paire|pair⟧. Peu importe dans quel ordre se place la paire : sa somme est la même.

tagline-hidden-pair = Deux chiffres, les deux mêmes cases
opening-hidden-pair = Une ⟦paire|pair⟧ peut se cacher parmi d’autres ⟦candidats|candidate⟧. Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc, ces cases n’ont de place pour rien d’autre.
spotting-hidden-pair = Dans une ligne, une colonne ou un bloc, comptez les places de chaque chiffre manquant. Retenez ceux qui en ont exactement deux. Si deux d’entre eux ont les deux mêmes places, vous tenez votre paire.

tagline-naked-triple = Trois cases, trois chiffres
opening-naked-triple = Ce qui marche pour deux cases marche aussi pour trois. Trois cases d’une ligne, d’une colonne ou d’un bloc qui n’ont que trois ⟦candidats|candidate⟧ en tout les prendront tous les trois.
spotting-naked-triple = Regardez les cases à deux ou trois candidats. Aucune n’a besoin d’avoir les trois chiffres : 12, 23 et 13 forment aussi un triplet, et c’est celui qu’on rate le plus souvent.

tagline-hidden-triple = Trois chiffres, trois cases
opening-hidden-triple = Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne, d’une colonne ou d’un bloc, ils rempliront ces cases. Tout autre ⟦candidat|candidate⟧ peut en être éliminé.
spotting-hidden-triple = Choisissez une ligne, une colonne ou un bloc qui a beaucoup de cases vides. Relevez les chiffres qui n’y ont que deux ou trois places, et cherchez-en trois qui se limitent aux trois mêmes cases.

tagline-naked-quad = La même chose à quatre
opening-naked-quad = Quatre cases qui n’ont que quatre ⟦candidats|candidate⟧ en tout forment un quadruplet nu. Quatre chiffres qui ne peuvent aller que dans quatre cases forment un quadruplet caché. Voici un exemple de chaque.
spotting-naked-quad = Les quadruplets sont rares : cherchez-les en dernier, et seulement dans une ligne, une colonne ou un bloc à huit ou neuf cases vides. S’il y en a moins, les autres cases forment une paire ou un triplet, plus facile à voir.

tagline-skyscraper = Deux tours sur un même sol
opening-skyscraper = À partir d’ici, nous suivons un seul chiffre à la fois. Quand il n’a que deux places dans une ligne, une colonne ou un bloc, l’une des deux est forcément la bonne : c’est un ⟦lien fort|strong-link⟧. Un gratte-ciel, ce sont deux de ces liens côte à côte, comme deux tours de hauteurs différentes posées sur le même sol.
spotting-skyscraper = Surlignez un chiffre. Trouvez deux lignes, ou deux colonnes, où il a exactement deux places. Une extrémité de l’une doit être alignée avec une extrémité de l’autre : c’est le sol. Les deux autres sont les toits. Barrez le chiffre des cases qui ⟦voient|see⟧ les deux toits. Le gratte-ciel peut aussi être couché, ou avoir la tête en bas.

tagline-two-string-kite = Une ligne et une colonne nouées dans un bloc
opening-two-string-kite = Un cerf-volant, ce sont encore deux ⟦liens forts|strong-link⟧, mais l’un suit une ligne et l’autre une colonne. Ce sont ses ficelles, et elles sont nouées dans un même ⟦bloc|box⟧.
spotting-two-string-kite = Surlignez un chiffre. Trouvez une ligne et une colonne où il a exactement deux places, avec une extrémité de chacune dans le même bloc. Regardez la case alignée avec les deux extrémités libres.

tagline-x-wing = Deux lignes se partagent deux colonnes
opening-x-wing = Si les deux toits d’un gratte-ciel sont alignés eux aussi, ses quatre cases forment un rectangle. Le chiffre doit en occuper deux coins opposés, sur l’une ou l’autre branche d’un X.
spotting-x-wing = Surlignez un chiffre. Trouvez deux lignes où il a exactement deux places, dans les deux mêmes colonnes, et éliminez-le du reste de ces colonnes. Essayez ensuite en échangeant lignes et colonnes.

tagline-swordfish = Trois lignes se partagent trois colonnes
opening-swordfish = Le X-Wing est le plus petit des ⟦poissons|fish⟧. Le suivant, le Swordfish ou espadon, a trois lignes où un chiffre se limite aux trois mêmes colonnes, ou trois colonnes où il se limite à trois lignes.
spotting-swordfish = Surlignez un chiffre, et relevez les lignes où il a deux ou trois places. Cherchez-en trois qui n’utilisent que trois colonnes en tout. Une ligne n’a pas besoin de les utiliser toutes les trois.

tagline-finned-x-wing = Un X-Wing avec une place de trop
opening-finned-x-wing = Un X-Wing est souvent gâché par une place en trop près d’un coin, qu’on appelle une ⟦nageoire|fin⟧. Il fonctionne encore, mais seulement sur les cases qui ⟦voient|see⟧ aussi la nageoire.
spotting-finned-x-wing = Quand un X-Wing échoue de peu, vérifiez si les places en trop sont dans le même bloc que l’un des coins. Si oui, regardez dans ce bloc, le long de la ligne ou de la colonne que le X-Wing aurait nettoyée.

tagline-xy-wing = Dans les deux cas, le même chiffre
opening-xy-wing = Prenons trois cases à deux ⟦candidats|candidate⟧. Celle du milieu, le ⟦pivot|pivot⟧, ⟦voit|see⟧ les deux autres. Nous ignorons quel chiffre elle contient : essayons donc les deux, et voyons ce qui ne change pas.
spotting-xy-wing = Surlignez les cases à deux candidats. Prenez-en une comme pivot, disons 12. Parmi les cases qu’elle voit, cherchez 13 et 23 : chacune reprend l’un de ses chiffres, et toutes deux ont le même troisième. C’est ce troisième chiffre qu’il faut barrer.

tagline-xyz-wing = Un pivot à trois chiffres
opening-xyz-wing = Cette fois, le ⟦pivot|pivot⟧ a lui aussi le chiffre commun : il y a donc trois cas à essayer. Une case ne perd ce chiffre que si elle ⟦voit|see⟧ les trois cases de l’aile.
spotting-xyz-wing = Prenez une case à trois candidats, disons 123. Cherchez 13 dans son bloc, et 23 dans sa ligne ou sa colonne. Regardez ensuite les cases de cette ligne ou colonne qui sont dans le bloc.

tagline-w-wing = Des jumelles reliées par un lien fort
opening-w-wing = Deux cases qui ont les deux mêmes ⟦candidats|candidate⟧ ne forment pas une ⟦paire|pair⟧ si elles ne se ⟦voient|see⟧ pas. Mais un ⟦lien fort|strong-link⟧ entre elles peut en faire presque autant.
spotting-w-wing = Surlignez les cases à deux candidats, et trouvez des jumelles qui ne se voient pas. Pour l’un de leurs chiffres, cherchez une ligne, une colonne ou un bloc à deux places, chacune vue par l’une des jumelles. Barrez l’autre chiffre des cases qui voient les deux jumelles.

tagline-unique-rectangle-1 = Une grille n’a qu’une solution
opening-unique-rectangle-1 = Une grille correcte a une solution et une seule, et vous avez le droit de vous en servir. Tout ce qui mènerait à deux solutions, c’est-à-dire à un ⟦motif interdit|deadly⟧, est forcément faux.
spotting-unique-rectangle-1 = Surlignez les cases à deux candidats. Cherchez-en trois qui ont les deux mêmes chiffres, aux coins d’un rectangle. Celui-ci doit tenir dans deux blocs seulement. Barrez les deux chiffres du quatrième coin.

tagline-unique-rectangle-2 = Deux coins, une seule issue
opening-unique-rectangle-2 = Ici, deux coins du rectangle ont le même ⟦candidat|candidate⟧ en plus. C’est le seul moyen d’échapper au ⟦motif interdit|deadly⟧ : l’un des deux doit donc le prendre.
spotting-unique-rectangle-2 = Trouvez une ⟦paire|pair⟧ dans une ligne ou une colonne. Cherchez en face deux cases qui ont ces deux chiffres et un même troisième, et qui forment avec elle un rectangle sur deux blocs. Barrez le troisième chiffre des cases qui les ⟦voient|see⟧ toutes les deux.

tagline-simple-colouring = Deux crayons, un chiffre
opening-simple-colouring = Quand un chiffre a beaucoup de ⟦liens forts|strong-link⟧, prenez deux crayons de couleur. Donnez des couleurs différentes aux deux extrémités de chaque lien. À la fin, l’une des couleurs contient le chiffre partout, et l’autre nulle part.
spotting-simple-colouring = Surlignez un chiffre qui a plusieurs liens forts, et coloriez de proche en proche à partir de l’un d’eux, aussi loin que possible. Cherchez ensuite deux cases de même couleur qui se ⟦voient|see⟧, ou une case non coloriée qui voit les deux couleurs.

tagline-three-strong-links = Un gratte-ciel avec un lien de plus
opening-three-strong-links = Un gratte-ciel est une courte ⟦chaîne|chain⟧ : deux ⟦liens forts|strong-link⟧ unis par un ⟦lien faible|weak-link⟧. Rien ne nous empêche d’en ajouter un troisième. Le raisonnement reste le même, et le résultat aussi : l’une des deux extrémités contient le chiffre.
spotting-three-strong-links = Surlignez un chiffre, et repérez tous ses liens forts. Du bout de l’un d’eux, passez à un lien qui commence dans une case qu’il ⟦voit|see⟧, puis recommencez une fois. Cherchez les cases qui voient les deux extrémités de la chaîne entière.

tagline-xy-chain = Des cases qui tombent comme des dominos
opening-xy-chain = Une case à deux ⟦candidats|candidate⟧ est comme un domino : ôtez-lui un chiffre, et elle tombe sur l’autre. Cela peut ôter un chiffre à la suivante, et ainsi de suite. Nous cherchons une ⟦chaîne|chain⟧ qui se termine sur le chiffre ôté au départ.
spotting-xy-chain = Surlignez les cases à deux candidats. Choisissez-en une, et supposez faux l’un de ses chiffres. Suivez ce que cela impose, de case en case. Quand une case est forcée de prendre ce premier chiffre, arrêtez-vous, et cherchez les cases qui ⟦voient|see⟧ les deux extrémités.

tagline-trial-and-error = Essayer au crayon, puis revenir en arrière
opening-trial-and-error = Quand plus rien ne marche, la méthode de James Crook marche toujours. Essayez un ⟦candidat|candidate⟧ au crayon, et remplissez ce qui en découle. Si vous arrivez à une ⟦contradiction|contradiction⟧, gommez tout : vous avez prouvé que ce candidat est faux.
spotting-trial-and-error = Tirez d’abord tout ce que vous pouvez des paires et des triplets. Choisissez ensuite une case à deux candidats qui en ⟦voit|see⟧ beaucoup d’autres du même genre : un échec suffira à la déterminer. En cours de partie, posez un repère avant l’essai, et revenez-y ensuite.
