universes-title = Universes Battle
universes-welcome = This is Universes Battle!
    .b = Time for Universes Battle!
    .c = Let's build some universes!
    .d = Universes Battle! I'll shuffle.
universes-goal = Ask for the cards you're missing, to build a whole universe.
option-give = Here you go!
option-go-fish = Go fish!
universes-rules = You must already have one card of that universe. If you get the card, you go again. If not, you draw. At the end, whoever has built the most universes wins.

## A child's turn

universes-request = in universe { BARE($universe) }, I ask for { $card }
universes-example = Say: "{ $request }".
universes-which-card = Which card?
    .b = Which one do you want?
    .c = What do you ask for?
    .d = Your choice?
    .e = Your pick?
    .f = Which one?
    .g = Which next?
    .h = What's your wish?
universes-whom = Who do you ask for { $card }: { $players }?
universes-to = { $player }
universes-not-fishing = Not yet! First, you ask for a card.
universes-answer-first = One moment! { $player } is waiting for your answer.
universes-card-in = { $card }, from { $universe }
universes-card-from = { $card }, and you ask { $player }
universes-other-universe = You'll find { $card } in the { BARE($universe) } universe. Do you ask for { $card }?

## Hands and hints

universes-count-first = { $count ->
        [one] one card
       *[other] { $count } cards
    } from { $universe }
universes-hand = You have { $cards }.
universes-count = { $count ->
        [one] one
       *[other] { $count }
    } from { $universe }
universes-ask-for-detail = To hear them, say: "my { BARE($universe) } cards".
universes-held = From { $universe }, you have { $cards }.
universes-none-held = You have no card from { $universe }.
universes-missing = For { $universe }, you need { $cards }.
    .b = For { $universe }, you're missing { $cards }.
    .c = You need { $cards }, for { $universe }.
    .d = To finish { $universe }, find { $cards }.
    .e = { $universe } still needs { $cards }.
universes-missing-some = For { $universe }, try { $cards }.
    .b = For { $universe }, maybe { $cards }.
    .c = Try { $cards }, for { $universe }.
    .d = For { $universe }, there's { $cards }.
    .e = In { $universe }, look for { $cards }.
universes-missing-count = For { $universe }, you need { $count } more. Try { $cards }.
universes-nothing-else = That's all!
universes-one-more = Just one more for { $universe }!
    .b = One to go for { $universe }!
    .c = You've nearly built { $universe }!

## What came of a request

universes-echo = { $card }?
universes-given = Yes! { $player } gives it to you.
    .b = Got it! { $player } hands it over.
    .c = Yes! It's yours, from { $player }.
    .d = { $player } has it. It's yours!
    .e = Found it! Thanks, { $player }.
universes-not-given = No, { $player } doesn't have it.
    .b = No, { $player } hasn't got it.
    .c = Not with { $player }.
    .d = No luck with { $player }.
    .e = No, not in { $player }'s hand.
universes-you-draw = You draw { $card }.
    .b = You fish out { $card }.
    .c = Out comes { $card }.
    .d = You get { $card }.
    .e = Up comes { $card }.
    .f = You pick up { $card }.
    .g = You catch { $card }.
universes-you-draw-hidden = You draw a card.
universes-you-lucky = You draw… { $card }! Lucky you!
    .b = You draw… { $card }! The very one!
    .c = You draw… { $card }! What luck!
universes-you-refill = No cards left, so you draw { $card }.
universes-refill = { $player } has no cards left, and draws.
universes-you-built = You've built { $universe }!
    .b = Hooray, { $universe } is yours!
    .c = You did it: { $universe } is complete!
    .d = Ta-da! You've finished { $universe }!
    .e = Well done, you've made { $universe }!
universes-built = { $player } builds { $universe }!

## In a computer friend's own voice

universes-friend-takes = { $player }, I'll have { $cards }. Thanks!
    .b = { $player }, you give me { $cards }. Thank you!
    .c = { $player }, I win { $cards } from you!
    .d = { $player }, I'm taking { $cards } too.
universes-friend-asks = { $player }, do you have { $card }?
    .b = { $player }, have you got { $card }?
    .c = { $player }, can I have { $card }?
    .d = { $player }, may I have { $card }?
    .e = { $player }, are you hiding { $card }?
    .f = { $player }, any chance of { $card }?
    .g = { $player }, could I have { $card }?
universes-friend-thanks = Thank you!
    .b = Thanks!
    .c = Just what I needed!
    .d = How kind!
    .e = Lovely!
    .f = Thanks a lot!
    .g = Oh, good!
    .h = I knew it!
    .i = Perfect!
universes-friend-gives = Yes, here you go!
    .b = Oh no… take it.
    .c = How did you know? Here!
    .d = Yes, it's yours!
    .e = Catch!
    .f = Yes! Look after it.
    .g = You found it. Here!
    .h = Oh, all right. Here!
    .i = Good guess! Take it.
    .j = Yes. Off it goes!
    .k = You caught me! Here.
universes-friend-sends-fishing = No. Go fish!
    .b = Nope! Go fish!
    .c = Let me look… go fish!
    .d = Not here. Go fish!
    .e = Sorry! Go fish!
    .f = Not me! Go fish!
    .g = Hmm… no. Go fish!
    .h = Good try! Go fish!
    .i = I wish! Go fish!
universes-friend-lacks = No, I don't have it.
    .b = Not here!
    .c = Sorry, I haven't got it.
    .d = No, not me!
universes-friend-misses = { $player }, do you have { $card }? No?
    .b = { $player }, I ask for { $card }. No luck!
    .c = { $player }, are you hiding { $card }? No!
    .d = { $player }, any sign of { $card }? No?
universes-friend-draws = I draw.
    .b = Off I go fishing.
    .c = Into the bowl I go!
    .d = Let me fish.
    .e = One for me.
    .f = Fishing time!
    .g = My draw!
universes-friend-built = I've built { $universe }!
    .b = Look, { $universe } is finished!
    .c = Ta-da! I've got all of { $universe }!
    .d = That's { $universe } done!
universes-friend-lucky = I draw… it's the one!
    .b = I draw… just what I wanted!
    .c = I draw… lucky me!

## The child's answer to a friend

universes-say-give = You do! Say "here you go!"
universes-say-go-fish = You don't. Say "go fish!"
universes-tell-give = But first, { $player } wants { $card }, and you have it. Say "here you go!"
universes-tell-go-fish = But first, { $player } wants { $card }, and you don't have it. Say "go fish!"
universes-reply-help = If you have the card, say "here you go". If not, say "go fish". Or say "answer for me".
universes-truth-give = Yes, you have it. Over it goes!
universes-truth-go-fish = No, you don't have it.
universes-not-give = That's kind! But you don't have { $card }.
universes-not-go-fish = Oh, but you do! Over goes { $card }.
universes-answering-for-you = Okay, I'll answer for you.

## Requests that the rules refuse

universes-not-in-play = We're not playing with { $card } this time.
universes-already-built = { $card }? The { BARE($universe) } universe is already built.
universes-already-held = You already have { $card }!
universes-universe-not-held = To ask for { $card }, you first need a card from { $universe }.
universes-asked-self = { $player }? That's you! Ask someone else.
universes-target-has-no-cards = { $player } has no cards left. Ask someone else.

## The score

universes-no-score = Nobody has built a universe yet.
universes-score-you = { $count ->
        [0] you have no universe
        [one] you have one universe
       *[other] you have { $count } universes
    }
universes-score-of = { $player } { $count ->
        [0] has no universe
        [one] has one universe
       *[other] has { $count } universes
    }
