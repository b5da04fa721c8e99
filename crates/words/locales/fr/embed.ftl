embed-title = Ajoutez un jeu à votre site
embedding-needs-host = Pour l’intégrer, il faut que Loshu soit sur un serveur web. Cette copie est un simple fichier.
puzzle = Jeu
level-label = Niveau
player-chooses = Au choix du joueur
own-puzzles = Vos propres grilles, une par ligne (facultatif)
accent-colour = Saisies et boutons
saved-as = Nom sous lequel enregistrer la partie
offer-hints = Proposer des indices
offer-solve = Proposer la solution
snippet = Code pour votre page
snippet-form = Code
with-script = Avec script
plain-frame = Cadre simple

wrong-option = { $name }="{ $value }" est inutilisable. Valeur attendue : { $expected }.
any-colour = une couleur CSS, comme #0a7d55
at-most-characters =
    { $most ->
        [one] { $most } octet au plus
       *[other] { $most } octets au plus
    }
wrong-puzzle = La grille est illisible. { $cause }
wrong-listed-puzzle = La grille { $number } de la liste est illisible. { $cause }
too-many-puzzles =
    { $most ->
        [one] La liste ne peut pas dépasser { $most } grille.
       *[other] La liste ne peut pas dépasser { $most } grilles.
    }
no-clues = Elle n’a aucun chiffre de départ.
