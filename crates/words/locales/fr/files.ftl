choose-file = Choisir un fichier
show-on-board = Afficher sur la grille
nothing-to-read = Il n’y a pas encore de grille ici.
file-too-large = Ce fichier dépasse 64 Mo, ou il est illisible.
collection = Recueil
to-collection = Vers le recueil
no-collection = Ouvrez un fichier de grilles, ou déposez-le ici, pour y faire votre choix.
last-file = Les fichiers de grilles que vous avez ouverts
collection-not-kept = La place manque pour le garder : rouvrez-le ou recollez-le la prochaine fois.
my-collections = Mes recueils
shown-above = Affiché ci-dessus
delete-collection = Supprimer ce recueil
really-delete-collection = Le recueil « { $title } » sera supprimé. Vos parties et vos résultats sont conservés.
puzzle-count =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
unread = Grilles illisibles, laissées de côté : { $count }
improper = Aucune solution unique trouvée
solved-mark = résolue
started-mark = en cours
go-to-number = Aller au numéro
number-sign = N°
go = OK
previous-page = Page précédente
next-page = Page suivante
as-text = Format texte
puzzle-text = Texte pour un forum ou un autre programme
save-text = Enregistrer le texte
too-much = Il contient une ligne de plus de 4 Mo, ou trop de grilles.
not-opened = Ouverture impossible. { $cause }
