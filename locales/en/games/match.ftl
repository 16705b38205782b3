# Said in any of the games.

your-turn = Your turn, { $player }.
    .b = { $player }, your go!
    .c = Over to you, { $player }.
    .d = You're up, { $player }.
    .e = { $player }, it's you!
    .f = Your move, { $player }.
    .g = Go on, { $player }!
    .h = Now you, { $player }.
    .i = Next, { $player }!
turn-of = It's { $player }'s turn.
    .b = Now { $player }.
turn-is = It's your turn, { $player }.
friends-turn = Now { $player }.
friend-says = { $player }: { $text }
undone = Okay, let's go back.
nothing-to-undo = There's nothing to undo.
resuming = Back to our game: { $game }, with { $players }.
kept-for-later = I'll keep our game for later.
tally = { $counts }.
cards-you = { $count ->
        [0] you have no cards left
        [one] you have one card
       *[other] you have { $count } cards
    }
cards-of = { $player } { $count ->
        [0] has no cards left
        [one] has one card
       *[other] has { $count } cards
    }

## Secret hands

secret-how = Your cards are secret. To hear them, say "my cards", or "hint".
cover-ears = This is a secret for { $player }. Everyone else, cover your ears! One, two, three.
uncover-ears = All done, everyone can listen.
refused-in-secret = You can't play that. You can say "hint".

## The end

game-over = The game is over!
result-all = It's a tie! Everybody wins.
result-you = You win! Well done, { $player }!
    .b = You've won! Bravo, { $player }!
    .c = Hooray for { $player }! You win!
    .d = What a game, { $player }! You win!
result-children = { $count ->
        [one] { $players } wins
       *[other] { $players } win
    }! Well played, everyone!
result-friend = This time, { $count ->
        [one] { $players } wins
       *[other] { $players } win
    }. You played well!

## For the adult: a game that cannot be dealt

setup-players = { $game } takes { $least } to { $most } players, computer friends included, not { $given }.
setup-too-few-cards = { $game } needs at least { $least } cards, and there are { $given }.
setup-hand = At least { $least } card must be dealt, not { $given }.
setup-no-turn = { $game } would be over before a child had a turn. Add cards, or play with fewer computer friends.
setup-universes = This deck can be played with { $least } to { $most } universes, not { $given }.
setup-cards = With this deck, a universe can have { $least } to { $most } cards, not { $given }.
setup-duplicate-cards = A card is in this deck twice. "voicegame deck check" names it.
setup-small-universe = Each universe needs at least { $least } cards. "voicegame deck check" names the one that is too small.
setup-pairs = Here, { $game } takes { $least } to { $most } pairs, not { $given }.
setup-rounds = There must be at least { $least } round, not { $given }.
setup-deals = There must be at least { $least } deal, not { $given }.
