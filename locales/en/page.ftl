# The picture page.

page-address = The picture page is at { $address }
page-no-server = The picture page could not be started ({ $reason }). You can still play without --page.

## Its own words: every "page-label-" message is sent to the browser.

page-label-name = voicegame
page-label-players = Players
page-label-captions = What the game says
page-label-table = The table
page-label-board = The board
page-label-centre = Cards in play
page-label-hand = Your cards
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
page-label-reveal = Show my choices
page-label-reveal-warning = Everyone else, close your eyes!
page-label-wait = Carry on
page-label-type = Type here
page-label-send = OK
