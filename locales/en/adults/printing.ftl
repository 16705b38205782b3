# Printed cards, and their braille labels.

braille-no-sign = "{ $text }" has no braille label, because there is no sign for "{ $character }". Write it with the letters A to Z to get one.
braille-too-long = The braille label of "{ $text }" is cut short: a card has room for { $lines } lines of ten cells.
braille-format = Braille goes in a file for an embosser, so the name must end with .brf, which { $path } does not. The page of cards always has room for the labels: leave out --braille to make it.
braille-written = { $path } is ready for an embosser: 30 cells by 25 lines, in North American Braille ASCII.
print-alphabet-alone = The alphabet deck is printed whole. Leave out the file, --universes and --cards.
print-one-deck = One deck is printed at a time. With --later-universes, leave out the file and --alphabet.

## The adults' page

print-referee-about = Two or more players hold printed cards, and the game referees by ear. A grown-up can be one of them.
print-referee-game = { $game }, with real cards
print-referee-later = Use the later universes: the orchestra, the forest, the town, the toy box and the kingdom
print-about = Each set comes with a board and a list of its cards. Every card can be told by touch, and has room for a braille label.
print-set-quick = The short game
print-about-quick = Cards 1 to 4 of the first five universes. Start with these.
print-set-full = The long game
print-about-full = All the cards of the first three universes.
print-set-all = The whole deck
print-about-all = It holds both games. The referee says which cards to take.
print-set-later-quick = The short game, with the later universes
print-about-later-quick = Cards 1 to 4 of the orchestra, the forest, the town, the toy box and the kingdom.
print-set-later = All the later universes
print-about-later = All the cards of those five, for a short game or a long one.
print-set-alphabet = The alphabet game
print-about-alphabet = Two of each of the 26 characters, and two jokers.
print-one-side = Print on one side
print-both-sides = Print with the backs
print-labels = Braille labels (.brf)

## The sheets

print-help-size = Use stiff paper, and a scale of 100%, so that the braille dots are life size.
print-help-backs = Print on both sides, flipping on the long edge.
print-help-touch = For a child who reads by touch, also cut off the top right corner, cut out the notches that tell the universe, and stick a braille label over the dots. The lists at the end show how to punch each label with a slate.
print-alphabet-name = alphabet
print-joker = joker
print-played = The played cards
print-as-read = Braille, as it is read
print-as-punched = On a slate, from right to left
print-edge-pointed = { $count ->
        [one] 1 pointed notch
       *[other] { $count } pointed notches
    }
print-edge-square = { $count ->
        [one] 1 square notch
       *[other] { $count } square notches
    }
print-edge-round = { $count ->
        [one] 1 round notch
       *[other] { $count } round notches
    }
print-credit = Made with voicegame. Emoji pictures: Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0 (creativecommons.org/licenses/by/4.0).
