puzzles = Jeux
sudoku = Sudoku
route = Chemin
magic = Carré
route-title = Le chemin de Tchebourachka
magic-title = Carré magique idéal
for-a-class = Pour une classe
not-found = Page introuvable
no-such-page = Cette page n’existe pas. Choisissez un jeu ci-dessus.

settings = Réglages
language = Langue
theme = Thème
automatic = Auto
light = Clair
dark = Sombre
show-timer = Afficher le chrono

close = Fermer
cancel = Annuler
delete = Supprimer
retry = Réessayer
reload = Recharger
done = Terminé
copy = Copier
copied = Copié
more = Plus
undo = Annuler
redo = Rétablir
new-game = Nouvelle partie
restart = Recommencer
time-played = Temps de jeu

thinking = Réflexion…
making-puzzle = Création de la grille…
tried = essais : { $count }
worker-failed = Le solveur ne répond plus. Votre partie est intacte.
worker-gave-up = Le solveur a renoncé, car cette grille demande trop de temps.

row-and-column = Ligne { $row }, colonne { $column }
empty = vide

sentence = { CAPITALISE($clause) }.

new-short = Nouveau
typing-short = Saisir
more-tools = Autres outils
more-settings = Autres réglages
sound = Son
vibration = Vibration
