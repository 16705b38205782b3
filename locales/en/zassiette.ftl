zassiette-title = Zassiette
zassiette-welcome = Let's play { $zassiette }!
zassiette-goal = Take cards from the others to make pairs. But watch out for { $zassiette }, who has no pair: don't get left with that card!
zassiette-rules = The cards are hidden, so you pick one by its number. If you get rid of all your cards, you score a point. Whoever has the most points wins.

## A deal

zassiette-deal = Round { $number }.
zassiette-last-deal = Last round!
zassiette-pairs-go-down = The pairs go down.
zassiette-you-lays = You put down { $count ->
        [one] one pair
       *[other] { $count } pairs
    }.
zassiette-child-lays = { $player } puts down { $count ->
        [one] one pair
       *[other] { $count } pairs
    }.
zassiette-friend-lays = I have { $count ->
        [one] one pair
       *[other] { $count } pairs
    }.
zassiette-you-lays-named = You already have { $count ->
        [one] a pair
       *[other] { $count } pairs
    }: { $cards }.
zassiette-child-lays-named = { $player } already has { $count ->
        [one] a pair
       *[other] { $count } pairs
    }: { $cards }.
zassiette-friend-lays-named = I have { $count ->
        [one] a pair
       *[other] { $count } pairs
    }: { $cards }.
zassiette-dealt-to-you = Hush, you have { $zassiette }!

## Taking a card

zassiette-which = { $count ->
        [one] { $player } has just one card left. Say "I'll take it".
        [2] { $player } holds out two cards. Number 1, or number 2?
       *[other] { $player } holds out some cards. Which number, from 1 to { $count }?
    }
zassiette-which-again = { $count ->
        [one] One card left. Say "I'll take it".
        [2] Number 1, or number 2?
       *[other] Which card, from 1 to { $count }?
    }
zassiette-echo = Number { $number }.
zassiette-no-such-position = There's no number { $number }.
zassiette-hint = Nobody can know, it's all luck! Try number { $number }.
zassiette-hand = You have { $cards }.
zassiette-friend-takes = My turn to pick from { $player }.
    .b = My pick, { $player }!
zassiette-got-card = It's { $card }. No pair.
zassiette-got-zassiette = Uh oh! It's { $zassiette }!
    .b = Oh dear, here comes { $zassiette }!
zassiette-gave-card = That was { $card }.
zassiette-gave-zassiette = Hee hee, that was { $zassiette }!
    .b = Bye bye, { $zassiette }!
zassiette-no-pair = No pair.
zassiette-you-pairs = It's { $card }: a pair!
    .b = { $card }! You put down the pair.
zassiette-child-pairs = It's { $card }! { $player } puts down the pair.
zassiette-friend-pairs = A pair with { $card }!
    .b = { $card } makes a pair!

## The end of a deal

zassiette-you-is-safe = Phew, you have no cards left. A point for you!
zassiette-child-is-safe = { $player } has no cards left, and scores a point!
zassiette-friend-is-safe = Phew, I have no cards left!
zassiette-you-loses = Oops, { $zassiette } stays with you.
    .b = { $zassiette } sticks with you!
zassiette-child-loses = Oops, { $zassiette } stays with { $player }.
zassiette-friend-loses = I'm left with { $zassiette }!
    .b = { $zassiette } sticks with me!

## The score and the picture page

zassiette-safe-you = { $count ->
        [0] you have no points
        [one] you have one point
       *[other] you have { $count } points
    }
zassiette-safe-of = { $player } { $count ->
        [0] has no points
        [one] has one point
       *[other] has { $count } points
    }
zassiette-status = { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
