# Printed cards, and their braille labels.

braille-no-sign = « { $text } » n'a pas d'étiquette en braille, car il n'y a pas de signe pour « { $character } ». Écrivez ce nom avec les lettres de A à Z pour en avoir une.
braille-too-long = L'étiquette en braille de « { $text } » est coupée : une carte a de la place pour { $lines } lignes de dix cellules.
braille-format = Le braille va dans un fichier pour embosseuse : le nom doit finir par .brf, ce qui n'est pas le cas de { $path }. La page de cartes laisse toujours la place des étiquettes : enlevez --braille pour l'obtenir.
braille-written = { $path } est prêt pour une embosseuse : 30 cellules sur 25 lignes, avec la table nord-américaine (US).
print-alphabet-alone = Le jeu de l'alphabet s'imprime en entier. Enlevez le fichier, --universes et --cards.
print-one-deck = On imprime un paquet à la fois. Avec --later-universes, enlevez le fichier et --alphabet.

## The adults' page

print-referee-about = Deux joueurs ou plus tiennent des cartes imprimées, et le jeu arbitre à l'oreille. Un adulte peut être l'un d'eux.
print-referee-game = { $game }, avec de vraies cartes
print-referee-later = Jouer avec les nouveaux univers : l'orchestre, la forêt, la ville, le coffre à jouets et le royaume
print-about = Chaque lot comprend un plateau et la liste de ses cartes. Toutes les cartes se reconnaissent au toucher, et ont de la place pour une étiquette en braille.
print-set-quick = La partie courte
print-about-quick = Les cartes 1 à 4 des cinq premiers univers. Commencez par celles-ci.
print-set-full = La partie longue
print-about-full = Toutes les cartes des trois premiers univers.
print-set-all = Tout le paquet
print-about-all = Il sert aux deux parties. L'arbitre dit quelles cartes prendre.
print-set-later-quick = La partie courte, avec les nouveaux univers
print-about-later-quick = Les cartes 1 à 4 de l'orchestre, de la forêt, de la ville, du coffre à jouets et du royaume.
print-set-later = Tous les nouveaux univers
print-about-later = Toutes les cartes de ces cinq univers, pour une partie courte ou longue.
print-set-alphabet = Le jeu de l'alphabet
print-about-alphabet = Les 26 personnages en double, et deux jokers.
print-one-side = Imprimer en recto
print-both-sides = Imprimer avec les dos
print-labels = Étiquettes en braille (.brf)

## The sheets

print-help-size = Prenez du papier épais, et une échelle de 100 %, pour que les points braille aient leur vraie taille.
print-help-backs = Imprimez en recto verso, avec retournement sur le bord long.
print-help-touch = Pour un enfant qui lit avec les doigts, coupez aussi le coin en haut à droite et les encoches qui indiquent l'univers, puis collez une étiquette en braille sur les points. Les listes, à la fin, montrent comment poinçonner chaque étiquette à la tablette.
print-alphabet-name = alphabet
print-joker = joker
print-played = Les cartes posées
print-as-read = Le braille, tel qu'il se lit
print-as-punched = À la tablette, de droite à gauche
print-edge-pointed = { $count ->
        [one] 1 encoche pointue
       *[other] { $count } encoches pointues
    }
print-edge-square = { $count ->
        [one] 1 encoche carrée
       *[other] { $count } encoches carrées
    }
print-edge-round = { $count ->
        [one] 1 encoche ronde
       *[other] { $count } encoches rondes
    }
print-credit = Fait avec voicegame. Images des émojis : Twemoji, par Twitter, Inc. et d'autres contributeurs, sous licence CC BY 4.0 (creativecommons.org/licenses/by/4.0).
