hint = Indice
close-hint = Fermer l’indice
name-it = La technique ?
show-it = Montrer
apply = Appliquer

walk-through = Suivre la solution pas à pas
back-to-game = Retour à la partie
no-steps = Cette grille ne permet aucune déduction.
steps-found = étapes : { $count }

learn = Cours
check-answer = Vérifier
name-cells = Cases notées L5C6 dans les indices
