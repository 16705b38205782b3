# Shared by the four alphabet games.

cast-echo = { $card }!
cast-number = number { $number }
cast-tally = { $counts }.
cast-cards-you = { $count ->
        [0] you have no cards left
        [one] you have one card
       *[other] you have { $count } cards
    }
cast-cards-of = { $player } { $count ->
        [0] has no cards left
        [one] has one card
       *[other] has { $count } cards
    }

## The picture page

cast-table = On the table
cast-hand = { $player }'s cards
cast-pairs = { $player }'s pairs
cast-status = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
