battle-title = Alphabet battle
battle-welcome = It's the alphabet battle!
battle-goal = We each turn over a card. The letter later in the alphabet wins.
battle-rules = The two jokers beat all the letters. Two cards the same make a battle: you turn over more, and the loser pays one card. At the end, whoever has the most cards wins.
option-turn-over = Turn over!

## Turning the cards

battle-say-the-word = Say "turn over"!
battle-ready = Ready?
    .b = Next cards?
    .c = Shall we turn over?
    .d = Again?
    .e = Here we go?
battle-go = Flip!
    .b = Here goes!
    .c = And… flip!
    .d = Over they go!
    .e = Let's see!
battle-listen = Listen.
battle-last-round = This is the last round!
battle-hint = Say "turn over", and we'll see the cards.
battle-hand = You have { $count ->
        [one] one card
       *[other] { $count } cards
    }, face down. Even you can't peek!
battle-letter-of = { $letter } for { $card }
battle-you-turns = You have { $card }.
battle-child-turns = { $player } has { $card }.
battle-friend-turns = I have { $card }.
    .b = Mine is { $card }.
battle-joker = { $card } is a joker, and beats every letter!
battle-best-joker = { $card } is the big joker, and beats everyone!

## The question and its lesson

battle-which = Which letter comes later in the alphabet: { $letters }?
    .b = Which comes later: { $letters }?
    .c = Which is later: { $letters }?
battle-right = Yes, it's { $letter }!
    .b = { $letter }, well done!
    .c = That's right, { $letter }!
    .d = Yes, { $letter }!
    .e = Good, it's { $letter }!
battle-recite = { $letters }.
battle-places = { $places }.
battle-place = { $letter } is { $part ->
        [start] near the start
        [middle] near the middle
       *[end] near the end
    }
battle-answer = { $letter } comes later.

## Who takes the cards

battle-tie = { $card } twice!
battle-fight = Battle! Turn over again.
battle-you-takes = You win the { $count } cards!
    .b = The cards are yours!
    .c = You take them!
    .d = All yours!
battle-child-takes = { $player } wins the { $count } cards!
    .b = The cards go to { $player }!
battle-friend-takes = I get the { $count } cards!
    .b = Those are mine!
    .c = I'll take those!
battle-you-pays = You also give { $winner } a card.
battle-child-pays = { $player } also gives { $winner } a card.
battle-friend-pays = And here's one more card for you, { $winner }.
battle-you-is-out = You have no card left to turn.
battle-child-is-out = { $player } has no card left to turn.
battle-friend-is-out = I have no card left to turn!
battle-taken-back = Everyone takes their cards back.
