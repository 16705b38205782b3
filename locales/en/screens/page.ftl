# The picture page.

page-address = The picture page is at { $address }
page-no-server = The picture page could not be started ({ $reason }). You can still play without --page.
page-adults-too-old = This browser is too old for the adults' page. It needs Safari 15.4, Chrome or Edge 92, or Firefox 90, or a later one.

## Its own words: every "page-label-" message is sent to the browser.

page-label-name = voicegame
page-label-players = Players
page-label-captions = What the game says
page-label-board = The board
page-label-hand = BY's cards
page-label-choices = Your choices
page-label-commands = Commands
page-label-active = playing now
page-label-winner = winner
page-label-missing = (missing)
page-label-listening = I'm listening!
page-label-speaking = I'm talking
page-label-waiting = You choose!
page-label-watching = Look!
page-label-over = See you soon!
page-label-closed = The game has closed. You can close this page.
page-label-talk = Talk
page-label-skip = Skip
page-label-more = More
page-label-back = Back to the game
page-label-reveal = Show my cards
page-label-reveal-warning = Everyone else, close your eyes!
page-label-conceal = Hide my cards
page-label-wait = Say nothing
page-label-type = Type here
page-label-send = OK
page-label-heard = I hear you!
page-label-play = Play
page-label-notices = For the adult
page-label-adults = Adults
page-label-sum = For adults: type, in digits, seven times eight.
page-label-not-the-sum = That is not it.
page-label-open = show these cards
page-label-rest = All the commands
page-label-something-else = Something else
page-label-further = More cards
page-label-show-captions = Captions
page-label-show-contrast = High contrast
page-label-too-old = This browser is too old for the game's page. It needs Safari 12, Chrome or Edge 80, or Firefox 78, or a later one.
page-label-story = What has just happened

## A moment in words, for a screen reader. The page fills in BY, OTHER and CARDS.

page-label-deed-asks = BY asks OTHER for CARDS
page-label-deed-gives = BY gives CARDS to OTHER
page-label-deed-refuses = BY does not have CARDS
page-label-deed-draws = BY draws CARDS
page-label-deed-plays = On the table: CARDS
page-label-deed-wins = BY wins CARDS
page-label-deed-builds = BY builds a universe: CARDS
page-label-deed-loses = BY is left with CARDS
page-label-deed-passes = BY passes
page-label-deed-calls = BY says CARDS
page-label-deed-ties = A tie: CARDS
page-label-deed-right = Right: CARDS
page-label-deed-wrong = Not this time: CARDS
page-label-deed-hint = Hint: CARDS
page-label-deed-shows = Look: CARDS
page-label-deed-hides = Only BY may look
page-label-deed-undoes = The last move is taken back
page-label-deed-wonders = The question is about: CARDS
page-label-deed-rests = The game is paused
page-label-deed-crowned = Well done, BY
