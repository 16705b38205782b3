# Les noms de ce qui est sur la table, dans la page en images.

table-number = numéro { $number }
table-back = une carte cachée
table-gap = place vide
table-pairs = Les paires : { $player }
table-bowl = Le bol
table-pile = La pioche
table-letters = Les lettres à trouver
table-alphabet = L'alphabet
table-reversed = Dans l'autre sens !
table-cards = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
table-points-universes = { $count ->
        [one] { $count } univers
       *[other] { $count } univers
    }
table-points-memory = { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
table-points-zassiette = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
table-points-riddles = { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
table-points-team = { $count ->
        [one] { $count } univers
       *[other] { $count } univers
    }
