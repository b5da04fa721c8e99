course-title = De débutant à maître
lessons-done =
    { $done ->
        [one] { $done } leçon sur { $count }
       *[other] { $done } leçons sur { $count }
    }
so-many-of = { $done } sur { $count }
next-up = À suivre
start-course = Commencer
continue-course = Continuer
course-finished = Vous avez terminé toutes les leçons.
all-lessons = Toutes les leçons
lesson-parts = Parties de la leçon
part-done = terminé
reference-tagline = Avec des schémas, le vocabulaire et un peu d’histoire
search-techniques = Rechercher
nothing-found = Aucune technique ne correspond.
glossary = Glossaire
techniques = Toutes les techniques
mixed-practice = Réviser
nothing-shaky = Rien à réviser pour l’instant. Les techniques qui vous font trébucher, ou vous demandent un indice, reviendront ici.
finish-practice = Terminer
practise = S’exercer
another-position = Autre position
take-lesson = Suivre la leçon

## Une leçon de sudoku

part-idea = Idée
part-puzzle = Grille
idea-of = Idée { $number } sur { $count }
drill-of = Exercice { $number } sur { $count }
slide-next = Suivant
slide-back = Retour
only-this-digit = Parmi les notes, seuls les { $digit } sont affichés.
how-to-spot = Pour le repérer
to-drills = À vous d’essayer
next-drill = Exercice suivant
to-puzzle = Passer à la grille
puzzle-waits = Place à une grille entière. Elle demande ce que vous venez d’apprendre, et rien de plus difficile. Résolvez-la, avec des indices si vous voulez, pour terminer la leçon.
puzzle-solved = Vous avez résolu la grille de cette leçon.
play-puzzle = Jouer la grille
leave-for-later = Plus tard
next-lesson = Leçon suivante

## Exercices

task-pattern = Trouvez le motif, et touchez chacune de ses cases.
task-pointing = Trouvez un chiffre dont les places dans un ⟦bloc|box⟧ sont alignées, et touchez ces places.
task-claiming = Trouvez un chiffre dont les places dans une ligne ou une colonne tiennent dans un seul ⟦bloc|box⟧, et touchez ces places.
task-sum = Trouvez une ligne, une colonne ou un bloc à trois cases vides, et touchez les deux qui forment une ⟦paire|pair⟧.
task-twins = Trouvez deux cases jumelles reliées par un ⟦lien fort|strong-link⟧, et ne touchez que les jumelles.
task-cluster = Trouvez un ⟦réseau|cluster⟧ qui élimine un candidat, et touchez toutes ses cases, des deux couleurs.
task-chain = Trouvez une ⟦chaîne|chain⟧ qui élimine un candidat, et touchez chacune de ses cases.
task-highlight = Appuyez sur un chiffre ci-dessous pour le surligner.
task-full-house = Trouvez une ligne, une colonne ou un ⟦bloc|box⟧ avec une seule case vide. Choisissez-la, puis le chiffre qui manque.
task-hidden-single = Trouvez un chiffre qui n’a plus qu’une place dans un ⟦bloc|box⟧, une ligne ou une colonne. Choisissez la case, puis le chiffre.
task-naked-single = Trouvez une case où un seul chiffre convient. Choisissez-la, puis le chiffre.
task-place = Trouvez un chiffre que cette technique permet de placer. Choisissez sa case, puis le chiffre.
task-strike = Trouvez les ⟦candidats|candidate⟧ que cette technique élimine. Choisissez une case, puis le chiffre à barrer.
task-trial = Essayez un ⟦candidat|candidate⟧ de tête. S’il mène à une ⟦contradiction|contradiction⟧, choisissez sa case, puis le chiffre à barrer.
task-then-place = Quel chiffre pouvez-vous placer, maintenant ? Choisissez sa case, puis le chiffre.
task-then-strike = Barrez maintenant tout ce qui est éliminé : choisissez une case, puis le chiffre.
two-candidates = Cases à deux notes
two-candidates-key = deux notes
cell-marked = marquée
cell-missed = oubliée
help-me = Aidez-moi
show-answer = Voir la réponse
help-digit = Regardez les { $digit }.
help-pairs = Regardez les cases à deux ⟦candidats|candidate⟧.
help-start = La case violette en fait partie.
help-targets =
    { $count ->
        [one] Regardez la case violette.
       *[other] Regardez les cases violettes.
    }
help-revealed = Voici la réponse. Examinez-la, puis appuyez sur « Vérifier ».
nothing-marked = Rien n’est encore marqué.
no-such-candidate = Cette case n’a pas de { $digit } à barrer.
pattern-right = Oui, ce sont les bonnes cases.
pattern-too-few = Bon début. Ce que vous avez oublié est entouré de pointillés : touchez-le aussi.
pattern-too-many = Le motif y est, mais ce qui est entouré de rouge n’en fait pas partie. Touchez-le de nouveau pour le retirer.
pattern-nearly = Presque. Ce que vous avez oublié est entouré de pointillés, et ce qui est en trop, de rouge.
pattern-astray = Ces cases ne forment pas le motif, ou il n’y donne rien. Touchez-les de nouveau pour les retirer, et cherchez ailleurs.
result-partly = C’est juste, mais ce n’est pas tout. Ce que vous avez oublié est entouré de pointillés.
right-answer = Exact !
unproved = Vous avez raison pour le { $digit } en { $place }, mais la méthode de cette leçon ne le prouve pas. Regardez encore.
wrongly-placed = Non, le chiffre en { $place } n’est pas un { $digit }.
wrongly-repeated = Non, le { $digit } serait en double : il y en a déjà un en { $place }.
wrongly-struck = Non, le { $digit } en { $place } ne peut pas être éliminé.
lesson-cancelled = Cette leçon n’a pas été ouverte. Rechargez la page, ou allez à la liste des leçons.
