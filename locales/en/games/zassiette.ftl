zassiette-title = Zassiette
zassiette-welcome = Let's play { $zassiette }!
zassiette-goal = Take cards to make pairs. Don't get left with { $zassiette }, and you score a point!
zassiette-rules = The cards are hidden, so you pick one by its number. If you get rid of all your cards, you score a point. Whoever has the most points wins.

## A deal

zassiette-deal = Round { $number }.
zassiette-last-deal = Last round!
zassiette-pairs-go-down = I put down the first pairs.
zassiette-dealt-to-you = Hush, you have { $zassiette }!

## Taking a card

zassiette-which = { $count ->
        [one] { $player } has just one card left. Say "I'll take it".
        [2] { $player } holds out two cards. Number 1, or number 2?
       *[other] { $player } holds out some cards. Which number, from 1 to { $count }?
    }
zassiette-which-again = { $count ->
        [one] Say "I'll take it".
        [2] Number 1, or 2?
       *[other] Which card, 1 to { $count }?
    }
zassiette-echo = Number { $number }.
zassiette-no-such-position = There's no number { $number }.
zassiette-hint = Nobody can know, it's all luck! Try number { $number }.
zassiette-hand = You have { $cards }.
zassiette-friend-takes = I pick from { $player }.
    .b = My pick, { $player }!
zassiette-friend-picks = My pick!
    .b = Eeny, meeny…
    .c = This one!
    .d = My turn!
zassiette-got-card = It's { $card }. No pair.
    .b = { $card }. No pair yet.
    .c = You get { $card }. No match.
zassiette-got-zassiette = Uh oh! It's { $zassiette }!
    .b = Oh dear, here comes { $zassiette }!
zassiette-gave-card = That was { $card }.
    .b = There goes { $card }.
    .c = Goodbye, { $card }.
zassiette-gave-zassiette = Hee hee, that was { $zassiette }!
    .b = Bye bye, { $zassiette }!
zassiette-no-pair = No pair.
zassiette-you-pairs = { $card }: a pair!
    .b = { $card }! That's a pair.
zassiette-child-pairs = It's { $card }! { $player } puts down the pair.
zassiette-friend-pairs = { $card }: a pair!
    .b = { $card } matches!

## The end of a deal

zassiette-you-is-safe = Phew, you have no cards left. A point for you!
zassiette-you-scores = Your point!
zassiette-child-scores = A point for { $player }!
zassiette-friend-scores = My point!
zassiette-child-is-safe = { $player } has no cards left, and scores a point!
zassiette-friend-is-safe = Phew, I have no cards left!
zassiette-you-loses = Oops, { $zassiette } stays with you.
    .b = { $zassiette } sticks with you!
zassiette-child-loses = Oops, { $zassiette } stays with { $player }.
zassiette-friend-loses = I'm left with { $zassiette }!
    .b = { $zassiette } sticks with me!

## The score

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
