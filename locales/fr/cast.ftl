# Shared by the four alphabet games.

cast-echo = { $card } !
cast-number = numéro { $number }
cast-tally = { $counts }.
cast-cards-you = { $count ->
        [0] tu n'as plus de cartes
        [one] tu as une carte
       *[other] tu as { $count } cartes
    }
cast-cards-of = { $player } { $count ->
        [0] n'a plus de cartes
        [one] a une carte
       *[other] a { $count } cartes
    }

## The picture page

cast-table = Sur la table
cast-hand = Les cartes { OF($player) }
cast-pairs = Les paires { OF($player) }
cast-status = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
