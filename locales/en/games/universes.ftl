universes-title = Universes Battle
universes-welcome = This is Universes Battle!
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
universes-missing-some = For { $universe }, try { $cards }.
universes-missing-count = For { $universe }, you need { $count } more. Try { $cards }.
universes-nothing-else = That's all!
universes-one-more = Just one more for { $universe }!

## What came of a request

universes-echo = { $card }?
universes-given = Yes! { $player } gives it to you.
    .b = Got it! { $player } hands it over.
universes-not-given = No, { $player } doesn't have it.
    .b = No, { $player } hasn't got it.
universes-you-draw = You draw { $card }.
universes-you-draw-hidden = You draw a card.
universes-you-lucky = You draw… { $card }! Lucky you!
universes-you-refill = No cards left, so you draw { $card }.
universes-refill = { $player } has no cards left, and draws.
universes-you-built = You've built { $universe }!
    .b = Hooray, { $universe } is yours!
universes-built = { $player } builds { $universe }!

## In a computer friend's own voice

universes-friend-takes = { $player }, I'll have { $cards }. Thanks!
    .b = { $player }, you give me { $cards }. Thank you!
universes-friend-asks = { $player }, do you have { $card }?
    .b = { $player }, have you got { $card }?
    .c = { $player }, can I have { $card }?
universes-friend-thanks = Thank you!
    .b = Thanks!
    .c = Just what I needed!
    .d = How kind!
    .e = Lovely!
universes-friend-gives = Yes, here you go!
    .b = Oh no… take it.
    .c = How did you know? Here!
    .d = Yes, it's yours!
    .e = Catch!
universes-friend-sends-fishing = No. Go fish!
    .b = Nope! Go fish!
    .c = Let me look… go fish!
    .d = Not here. Go fish!
universes-friend-lacks = No, I don't have it.
    .b = Not here!
universes-friend-misses = { $player }, do you have { $card }? No?
    .b = { $player }, I ask for { $card }. No luck!
universes-friend-draws = I draw.
    .b = Off I go fishing.
    .c = Into the bowl I go!
universes-friend-built = I've built { $universe }!
    .b = Look, { $universe } is finished!
universes-friend-lucky = I draw… it's the one!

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
