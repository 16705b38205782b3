# What the table is called on the picture page.

table-number = number { $number }
table-back = a hidden card
table-gap = empty place
table-pairs = { $player }'s pairs
table-bowl = The bowl
table-pile = The pile
table-letters = Letters to find
table-alphabet = The alphabet
table-reversed = The other way!
table-cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
table-points-universes = { $count ->
        [one] { $count } universe
       *[other] { $count } universes
    }
table-points-memory = { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }
table-points-zassiette = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
table-points-riddles = { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
table-points-team = { $count ->
        [one] { $count } universe
       *[other] { $count } universes
    }
