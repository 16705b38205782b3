riddles-title = Riddles
riddles-welcome = Time for riddles!
    .b = Riddle time! Open your ears.
    .c = Let's play riddles!
    .d = I've got some riddles for you!
riddles-how = If you're stuck, say "another clue".
riddles-rules = I describe a card, and you guess which one. You get three clues. Every card that you find is a star!
riddles-help = Say what you think it is, or say "another clue". You can also say "I give up".
option-next-clue = Another clue
setup-riddles = With these cards, each player can have { $least } to { $most } riddles, not { $given }.

## Clues. The riddles themselves are in riddles.csv.

riddles-who-am-i = Who am I?
    .b = What am I?
    .c = Can you guess?
    .d = Who's talking?
    .e = What's my name?
    .f = Do you know me?
riddles-what-is-it = What is it?
riddles-cry = It goes: { $sound }
riddles-blank = { $count ->
        [one] thingy
       *[other] thingies
    }
riddles-starts = The name starts with { $letter }.
riddles-ends = The name ends with { $letter }.
riddles-no-clue = It's a mystery.
riddles-either = Is it { $cards }?
riddles-among = It's one of these: { $cards }.
    .b = It's { $cards }. Or say "I give up".
riddles-whose-cry = Ha ha! And who makes that sound?
riddles-find-out = That's for you to find! You can say "another clue".

## Guesses

riddles-found = Yes, { $card }!
    .b = { $card }! That's me!
    .c = { $card }! You found me!
    .d = That's right, { $card }!
    .e = { $card }! Well guessed!
    .f = You've got it: { $card }!
    .g = { $card }! Clever you!
riddles-missed = { $card }? No, not this time.
    .b = Good try, but it's not { $card }.
    .c = Not { $card }, but that was a good guess.
    .d = { $card }? Nice idea, but no.
riddles-not-that = No, not this time.
riddles-told = It was { $card }!
riddles-already-tried = You've tried { $card } already.
riddles-friend-misses = { $card }? No?
    .b = Maybe { $card }? Oops!
riddles-friend-finds = I know, { $card }!

## The score

riddles-you-found = You've found { $cards }.
riddles-none-found = You haven't found a card yet.
riddles-stars-you = { $count ->
        [0] you have no stars
        [one] you have one star
       *[other] you have { $count } stars
    }
riddles-stars-of = { $player } { $count ->
        [0] has no stars
        [one] has one star
       *[other] has { $count } stars
    }
riddles-well-played = Well played, { $player }!
riddles-finds = Found by { $player }
