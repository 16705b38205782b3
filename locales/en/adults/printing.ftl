braille-no-sign = “{ $text }” cannot be written in braille, because English braille has no sign for “{ $character }”. Please write it with the letters A to Z.
print-referee-about = Two or more players hold printed cards, and the game referees by ear. A grown-up can be one of them.
print-referee-game = { $game }, with real cards
