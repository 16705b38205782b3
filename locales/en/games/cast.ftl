# Shared by the four alphabet games.

cast-echo = { $card }!
cast-number = number { $number }
