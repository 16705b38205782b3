# Said in any of the games.

your-turn = À toi, { $player }.
    .b = { $player }, à toi !
    .c = Ton tour, { $player }.
    .d = Vas-y, { $player } !
    .e = Joue, { $player } !
    .f = { $player }, c'est toi !
    .g = On t'écoute, { $player }.
    .h = Allez, { $player } !
    .i = { $player }, tu joues.
turn-of = Au tour { OF($player) }.
    .b = C'est { TO($player) }.
turn-is = C'est à toi, { $player }.
friends-turn = { TO($player) } !
friend-says = { $player } : { $text }
undone = D'accord, on revient en arrière.
nothing-to-undo = Il n'y a rien à annuler.
resuming = On reprend la partie : { $game }, avec { $players }.
kept-for-later = Je garde la partie pour plus tard.
tally = { $counts }.
cards-you = { $count ->
        [0] tu n'as plus de cartes
        [one] tu as une carte
       *[other] tu as { $count } cartes
    }
cards-of = { $player } { $count ->
        [0] n'a plus de cartes
        [one] a une carte
       *[other] a { $count } cartes
    }

## Secret hands

secret-how = Tes cartes sont secrètes. Pour les entendre, dis « mes cartes », ou « un indice ».
cover-ears = C'est un secret pour { $player }. Les autres, bouchez vos oreilles ! Un, deux, trois.
uncover-ears = C'est bon, tout le monde peut écouter.
refused-in-secret = Tu ne peux pas jouer ça. Tu peux dire « un indice ».

## The end

game-over = La partie est finie !
result-all = Égalité ! Tout le monde gagne.
result-you = Tu as gagné ! Bravo, { $player } !
    .b = Bravo, { $player }, c'est toi qui gagnes !
    .c = Hourra pour { $player } ! Tu as gagné !
    .d = Quelle partie, { $player } ! Tu gagnes !
result-children = { $count ->
        [one] { $players } gagne
       *[other] { $players } gagnent
    } ! Bravo à tout le monde !
result-friend = Cette fois, { $count ->
        [one] c'est { $players } qui gagne
       *[other] { $players } gagnent
    }. Tu as bien joué !

## For the adult: a game that cannot be dealt

setup-players = { $game } se joue de { $least } à { $most } joueurs, amis de l'ordinateur compris, et pas à { $given }.
setup-too-few-cards = { $game } demande au moins { $least } cartes, et il y en a { $given }.
setup-hand = Il faut distribuer au moins { $least } carte, et pas { $given }.
setup-no-turn = { $game } finirait avant le tour d'un enfant. Ajoutez des cartes, ou jouez avec moins d'amis de l'ordinateur.
setup-universes = Avec ces cartes, on peut jouer avec { $least } à { $most } univers, et pas { $given }.
setup-cards = Avec ce jeu, un univers peut avoir de { $least } à { $most } cartes, et pas { $given }.
setup-duplicate-cards = Une carte figure deux fois dans ce jeu de cartes. « voicegame deck check » indique laquelle.
setup-small-universe = Chaque univers doit avoir au moins { $least } cartes. « voicegame deck check » indique celui qui est trop petit.
setup-pairs = { $game } se joue ici avec { $least } à { $most } paires, et pas { $given }.
setup-rounds = Il faut au moins { $least } manche, et pas { $given }.
setup-deals = Il faut au moins { $least } donne, et pas { $given }.
