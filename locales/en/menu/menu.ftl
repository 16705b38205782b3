menu-title = Let's play!
menu-language = To play in English, say "English".
menu-hello = Hello!
menu-resume = We have a game to finish: { $game }. Shall we carry on with it?
menu-which-game = What shall we play: { $games }?
menu-more-games = { $games }?
menu-all-games = We can play { $games }.
menu-help = Say the name of a game, or "what games are there?" If someone comes or goes, say "change players".
menu-letters = Letters
menu-reading = Reading
menu-braille = Braille
menu-which-deck = Which cards shall we use: { $decks }?
menu-length = Shall we play a short game? If not, say "long game".
menu-again = Shall we play again?
menu-again-help = Say "again", or "another game".
menu-first-this = In a moment! First, tell me this.
option-other-language = Change language
option-other-players = Change players
option-join = Someone is joining
option-leave = Someone is leaving
option-rename = Change a name
option-usual-deck = The usual cards
option-quick-game = Short game
option-full-game = Long game
option-keep-name = Keep it as it is

## What each game is

menu-about-universes = It's like go fish. You ask for cards, to gather a whole family of them.
menu-about-alphabet = You play your cards by the letters in their names. I help you!
menu-about-battle = We each turn over a card, and the later letter wins.
menu-about-memory = Cards hide under numbers, and you find the two that match.
menu-about-zassiette = It's like old maid. You make pairs, and try not to be left with a cheeky plate!
menu-about-riddles = I give you clues, and you guess who it is.
menu-about-team = You gather universes as a team, against one of my friends.
menu-about-letters = We play with letters, sounds and rhymes.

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
players-who = { $place ->
        [0] Pick your name
       *[other] Child number { $place }, pick your name
    }: { $names }?
players-help = Say the name that you like. A grown-up can also type your real name.
players-not-by-ear = What a nice name! A grown-up has to type it for me. Until then, we can pretend.
players-what-changes = Say "someone is joining", "someone is leaving", or "change a name".
players-who-joins = Who is joining: { $names }?
players-who-leaves = Who is leaving: { $names }?
players-whose-name = Whose name do we change: { $names }?
players-new-name = A grown-up can type the new name. Or pick one: { $names }?
players-same-child = Is { $player } a new name for { $old }?
players-full = There's no room for one more!
players-goodbye = Bye, { $player }!
players-hello = Welcome, { $player }!
players-said-well = { $player }. Did I say it right?
players-respell = Type the name the way it sounds. To correct a typing mistake, type "go back".

## For the adult

name-too-long = That name is too long: { $most } characters at most.
name-unsayable = A name needs at least one letter, and no invisible characters.
name-twice = Two players are called { $name }. Add an initial or a nickname, so that the game can tell them apart.
too-many-friends = The computer has only { $most } friends to offer.
nothing-to-resume = There is no game to resume.
