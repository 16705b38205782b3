alphabet-title = The alphabet game
alphabet-welcome = It's the alphabet game!
alphabet-goal = Play a character that has one of my letters in its name. Play all your cards to win!
alphabet-rules = If nothing fits, you draw a card, or play a joker. If you play the same card as the one on the table, you go again. And when you have just one card left, say "{ $zamotza }", or you draw two!
alphabet-dealt = { $count } cards each. I turn over { $top }.
option-draw = Draw a card
option-pass = Pass

## A child's turn

alphabet-wanted = On { $top }, you need { $letters }.
alphabet-needs = { $player }, you need { $letters }.
alphabet-on-top = { $top } is on top.
alphabet-extra = You can go again.
alphabet-follow = You can play one more card.
alphabet-twin-follows = The other twin can follow!
alphabet-wild = Anything goes on a joker.
alphabet-which = Which card?
    .b = Who goes down?
    .c = Your pick?
    .d = Which one?
    .e = Who's next?
    .f = Your choice?
alphabet-lay-it = Do you play it?
alphabet-say-draw = Say "draw".
alphabet-joker-or-draw = Will you play your joker, or draw a card?
alphabet-lay-or-draw = Will you play a card, or draw one?
alphabet-help = Say the name of one of your cards, or its first letter. If nothing fits, say "draw a card".

## Hands and hints

alphabet-hand = You have { $cards }.
alphabet-some = Maybe { $cards }.
alphabet-held = { $count ->
        [one] { $card }
       *[other] { $card } twice
    }
alphabet-why = { $card }: { $spelling }. There's { $letter }!
alphabet-why-initial = { $card } starts with { $letter }.
alphabet-why-double = You have { $card }, the same as on the table!
alphabet-why-twin = You have { $card }, the other twin.
alphabet-any-of = You could play { $cards }.
alphabet-nothing-fits = You have no { $letters }.
    .b = No { $letters } in your cards.
alphabet-has-joker = { $card } is a joker!

## Zamotza

alphabet-say-zamotza = One card left! Quick, say "{ $zamotza }"!
alphabet-last-card = One card left! What do you say?
alphabet-hint-zamotza = The magic word is "{ $zamotza }".
alphabet-did-you-call = Did you say "{ $zamotza }"?
alphabet-called-early = Got it!
alphabet-child-calls = { $zamotza }! Well done.
alphabet-child-forgets = Oh, the word was "{ $zamotza }"!

## What came of a move

alphabet-laid = Yes, with the { $letter }.
    .b = Well done, it has the { $letter }.
    .c = That fits, thanks to the { $letter }.
    .d = Yes, there's the { $letter }!
    .e = Good, the { $letter }!
alphabet-laid-double = The same card twice!
alphabet-laid-twin = The twins are together!
alphabet-laid-joker = Down goes a joker.
alphabet-reversed = Now we go round the other way!
alphabet-you-draw = You draw { $cards }.
alphabet-no-use = No luck.
    .b = Keep it for later.
    .c = Not yet.
    .d = Maybe later.
alphabet-child-draws = You draw a card.
alphabet-child-passes = Okay, you keep your cards.
alphabet-child-is-stuck = There's nothing left to draw, so you pass.

## In a computer friend's own voice

alphabet-then = { $first }, then { $last }
alphabet-friend-lays = I play { $cards }.
    .b = Here comes { $cards }!
    .c = { $cards }, off you go!
    .d = I choose { $cards }.
    .e = Down goes { $cards }.
    .f = Here's { $cards }!
alphabet-friend-joker = Joker! I play { $cards }.
alphabet-friend-draws = I draw.
    .b = Nothing fits: I draw.
alphabet-friend-passes = I pass.
alphabet-friend-is-stuck = There's nothing to draw, so I pass.
alphabet-friend-calls = { $zamotza }! One card left!
alphabet-friend-forgets = Oh no, I forgot to say "{ $zamotza }"! Two more cards for me.

## Moves that the rules refuse

alphabet-does-not-fit = { $card }: { $spelling }. There's no { $letters }.
alphabet-not-held = You don't have { $card }.
alphabet-only-drawn-card = You can only play the card that you just drew.
alphabet-only-twin-or-double = { $card } has to wait for your next turn.
alphabet-no-joker-now = You can't play a joker on an extra go.
alphabet-joker-not-needed = Save your joker: you have a card that fits!
alphabet-cannot-draw = No need to draw: you have a card that fits!
alphabet-cannot-pass = First, put a card on your joker.
alphabet-cannot-zamotza = Not yet! Say "{ $zamotza }" when you have just one card left.
