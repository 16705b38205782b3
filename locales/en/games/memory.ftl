memory-title = Memory
memory-welcome = Memory! Cards are hiding under the numbers 1 to { $count }.
memory-goal = Find two that are the same!
memory-rules = When you find a pair, you go again. If not, the cards hide again in the same places, so remember where! Whoever finds the most pairs wins.
memory-twins = { $cards } are twins, so they make a pair too.

## A child's turn

memory-first = Which number do you turn over?
    .b = Which number?
    .c = Where do you start?
    .d = What number?
memory-second = And the other one?
    .b = And with it?
    .c = And the second?
    .d = Which goes with it?
memory-echo = Number { $place }.
memory-which-number = Yes! Tell me its number.
memory-help = To hear all the numbers, ask: "what's left?"
memory-face-up = You turned over number { $place }: it's { $card }.
memory-child-flips = It's { $card }.
memory-child-matches = A pair, well done!
    .b = Yes, a pair!
    .c = You found a pair!
    .d = They match!
    .e = Two the same! Bravo.
memory-child-finds-twins = The twins! That's a pair.
memory-child-misses = Not the same.
    .b = That's not a pair.
    .c = Not this time.
    .d = No match.
    .e = Two different ones.

## Places and hints

memory-place = { $place }
memory-run = { $first } to { $last }
memory-places = We still have { $places }.
memory-try = You could try { $places }.
memory-nudge = We've seen the other one! It's { $places }.
memory-recall = Number { $place } is { $card }.
memory-unseen = Nobody has turned over number { $place } yet.
memory-friend-finds = { $count ->
        [one] I found a pair
       *[other] I found { $count } pairs
    }: { $cards }!
memory-won = You have found { $cards }.
memory-none-won = You don't have a pair yet.
memory-no-such-place = There's no { $place }: the numbers stop at { $last }.
memory-already-taken = Number { $place } has already been won.
memory-already-turned = Number { $place } is already turned over.

## In a computer friend's own voice

memory-friend-flips = { $place } is { $card }.
memory-friend-misses = Missed!
    .b = Oh, no.
    .c = Bother!

## The score

memory-pairs-you = { $count ->
        [0] you have no pairs
        [one] you have one pair
       *[other] you have { $count } pairs
    }
memory-pairs-of = { $player } { $count ->
        [0] has no pairs
        [one] has one pair
       *[other] has { $count } pairs
    }
memory-pointing = I can't see which one. Tell me its number.
