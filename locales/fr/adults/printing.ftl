braille-no-sign = « { $text } » ne peut pas être écrit en braille, car le braille français n'a pas de signe pour « { $character } ». Écrivez-le avec les lettres de A à Z.
print-referee-about = Deux joueurs ou plus tiennent des cartes imprimées, et le jeu arbitre à l'oreille. Un adulte peut être l'un d'eux.
print-referee-game = { $game }, avec de vraies cartes
