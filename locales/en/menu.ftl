menu-title = Let's play!
menu-language = To play in English, say "English".
menu-hello = Hello!
menu-resume = We have a game to finish: { $game }. Shall we carry on with it?
menu-which-game = What shall we play: { $games }?
menu-more-games = { $games }?
menu-letters = Letters
menu-which-deck = Which cards shall we use: { $decks }?
menu-length = Shall we play a short game? If not, say "long game".
menu-again = Shall we play again?
menu-another = Would you like a different game?
option-other-language = Change language
option-usual-deck = The usual cards
option-quick-game = Short game
option-full-game = Long game
option-keep-name = Keep it as it is

## Who plays

players-same = { $count ->
        [one] Is that you, { $players }?
       *[other] Are { $players } playing?
    }
players-how-many = How many children are playing?
players-count = { $count ->
        [one] One child
       *[other] { $count } children
    }
players-adult-can-type = A grown-up can type a new name.
players-who = { $place ->
        [0] What's your name for this game
       *[other] Child number { $place }, what's your name
    }: { $names }?
players-hello = Welcome, { $player }!
players-said-well = { $player }. Did I say it right?
players-respell = Type the name the way it sounds.

## For the adult

name-too-long = That name is too long: { $most } characters at most.
name-unsayable = A name needs at least one letter, and no invisible characters.
name-twice = Two players are called { $name }. Add an initial or a nickname, so that the game can tell them apart.
too-many-friends = The computer has only { $most } friends to offer.
nothing-to-resume = There is no game to resume.
