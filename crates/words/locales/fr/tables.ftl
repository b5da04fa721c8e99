read-place = feuille « { $sheet } », { $range }
read-size = { $rows }×{ $columns }
read-lines = lignes { $first } à { $last }, sans titres ni en-têtes
read-walls =
    { $count ->
        [0] aucun mur
        [one] { $count } mur
       *[other] { $count } murs
    }
read-holes =
    { $count ->
        [one] { $count } case vide interdite
       *[other] { $count } cases vides interdites
    }
read-hidden =
    { $count ->
        [one] { $count } ligne ou colonne masquée ignorée
       *[other] { $count } lignes ou colonnes masquées ignorées
    }

what-was-read = Lu : { $facts }.
first-part-of =
    { $megabytes ->
        [1] { $title } (seulement le premier Mo)
       *[other] { $title } (seulement les { $megabytes } premiers Mo)
    }
has-other-tables = Le fichier contient d’autres tableaux.
choose-cells = Choisir les cellules
tables-found = Tableaux trouvés
sheet = Feuille
range = Plage
press-corners = Appuyez sur deux coins opposés, ou saisissez la plage.
press-opposite-corner = Appuyez maintenant sur le coin opposé.
range-example = Écrivez la plage sous la forme A1:T20.
read-these-cells = Lire ces cellules
