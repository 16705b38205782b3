universes-title = Universes Battle
universes-welcome = This is Universes Battle!
universes-goal = To build a universe, you need all of its cards. Ask the others for the ones you're missing!
universes-rules = You must already have one card of that universe. If you get the card, you go again. If not, you draw. At the end, whoever has built the most universes wins.

## A child's turn

universes-request = in universe { BARE($universe) }, I ask for { $card }
universes-example = You could say: "{ $request }".
universes-which-card = Which card do you ask for?
    .b = Which card do you want?
universes-whom = Who do you ask for { $card }: { $first } or { $second }?
universes-card-in = { $card }, from { $universe }
universes-card-from = { $card }, and you ask { $player }
universes-other-universe = You'll find { $card } in the { BARE($universe) } universe. Do you ask for { $card }?

## Hands and hints

universes-summary = You have { $counts }.
universes-count-first = { $count ->
        [one] one card
       *[other] { $count } cards
    } from { $universe }
universes-count = { $count ->
        [one] one
       *[other] { $count }
    } from { $universe }
universes-ask-for-detail = To hear them, say: "my { BARE($universe) } cards".
universes-held = From { $universe }, you have { $cards }.
universes-none-held = You have no card from { $universe }.
universes-missing = For { $universe }, you need { $cards }.
universes-missing-some = For { $universe }, you need { $cards }, among others.
universes-one-more = Just one more for { $universe }!

## What came of a request

universes-echo = { $card }?
universes-given = Yes! { $player } gives you the card.
    .b = Got it! { $player } hands it over.
    .c = Yes, { $player } has that card. It's yours!
universes-not-given = No, { $player } doesn't have that card.
    .b = No, { $player } hasn't got it.
universes-you-draw = You draw { $card }.
universes-you-draw-hidden = You draw a card.
universes-you-lucky = You draw… { $card }! Lucky you!
universes-you-refill = You have no cards left, so you draw.
universes-it-is = It's { $card }.
universes-refill = { $player } has no cards left, and draws.
universes-you-built = Well done, you've built the { BARE($universe) } universe!
    .b = Hooray, you have every card from { $universe }! Your universe is built.
universes-built = { $player } builds the { BARE($universe) } universe.

## In a computer friend's own voice

universes-friend-takes = { $player }, you give me { $cards }. Thank you!
    .b = { $player }, I'll have { $cards }, please. Thanks!
universes-friend-misses = { $player }, do you have { $card }? No?
    .b = { $player }, I ask for { $card }. No luck!
universes-friend-draws = I draw.
universes-friend-lucky = I draw… it's the one!

## Requests that the rules refuse

universes-not-in-play = We're not playing with { $card } this time.
universes-already-built = { $card }? The { BARE($universe) } universe is already built.
universes-already-held = You already have { $card }!
universes-universe-not-held = To ask for { $card }, you first need a card from { $universe }.
universes-asked-self = { $player }? That's you! Ask someone else.
universes-target-has-no-cards = { $player } has no cards left. Ask someone else.

## The score and the picture page

universes-no-score = Nobody has built a universe yet.
universes-score = { $scores }.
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
universes-status = { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }, { $built ->
        [one] 1 universe
       *[other] { $built } universes
    }
universes-built-by = { $universe }: { $player }
universes-gap = still to find
