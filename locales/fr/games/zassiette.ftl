zassiette-title = Zassiette
zassiette-welcome = On joue à { $zassiette } !
zassiette-goal = Prends des cartes pour faire des paires. Si tu ne finis pas avec { $zassiette }, tu marques un point !
zassiette-rules = Les cartes sont cachées : tu en choisis une par son numéro. Si tu poses toutes tes cartes, tu marques un point. Pour gagner, il faut avoir le plus de points.

## A deal

zassiette-deal = Manche { $number }.
zassiette-last-deal = Dernière manche !
zassiette-pairs-go-down = Je pose les premières paires.
zassiette-dealt-to-you = Chut, tu as { $zassiette } !

## Taking a card

zassiette-which = { $count ->
        [one] { $player } n'a plus qu'une carte. Dis « je la prends ».
        [2] { $player } te tend deux cartes. Numéro 1, ou numéro 2 ?
       *[other] { $player } te tend ses cartes. Quel numéro, de 1 à { $count } ?
    }
zassiette-which-again = { $count ->
        [one] Dis « je la prends ».
        [2] Numéro 1, ou 2 ?
       *[other] Laquelle, de 1 à { $count } ?
    }
zassiette-echo = Numéro { $number }.
zassiette-no-such-position = Il n'y a pas de numéro { $number }.
zassiette-hint = Personne ne peut savoir, c'est la chance qui décide ! Essaie le numéro { $number }.
zassiette-hand = Tu as { $cards }.
zassiette-friend-takes = Je pioche chez { $player }.
    .b = Je t'en prends une, { $player } !
zassiette-friend-picks = À moi !
    .b = Am, stram, gram…
    .c = Celle-là !
    .d = Je pioche !
zassiette-got-card = C'est { $card }. Pas de paire.
    .b = { $card }. Pas de paire.
    .c = Voilà { $card }, sans sa paire.
zassiette-got-zassiette = Oh oh ! C'est { $zassiette } !
    .b = Aïe aïe aïe, voilà { $zassiette } !
zassiette-gave-card = C'était { $card }.
    .b = Tu perds { $card }.
    .c = Et { $card } s'en va.
zassiette-gave-zassiette = Hi hi, c'était { $zassiette } !
    .b = Au revoir, { $zassiette } !
zassiette-no-pair = Pas de paire.
zassiette-you-pairs = { $card } : une paire !
    .b = { $card }, la paire !
zassiette-child-pairs = C'est { $card } ! { $player } pose la paire.
zassiette-friend-pairs = { $card } ! Une paire !
    .b = Deux { $card } !

## The end of a deal

zassiette-you-is-safe = Ouf, tu n'as plus de cartes. Un point pour toi !
zassiette-you-scores = Tu marques !
zassiette-child-scores = Un point pour { $player } !
zassiette-friend-scores = Je marque !
zassiette-child-is-safe = { $player } n'a plus de cartes, et marque un point !
zassiette-friend-is-safe = Ouf, je n'ai plus de cartes !
zassiette-you-loses = Patatras, { $zassiette } reste chez toi !
    .b = Oh, { $zassiette } ne veut plus te quitter !
zassiette-child-loses = Patatras, { $zassiette } reste chez { $player } !
zassiette-friend-loses = Oh non, { $zassiette } reste chez moi !
    .b = Zut, c'est moi qui ai { $zassiette } !

## The score

zassiette-safe-you = { $count ->
        [0] tu n'as pas de point
        [one] tu as un point
       *[other] tu as { $count } points
    }
zassiette-safe-of = { $player } { $count ->
        [0] n'a pas de point
        [one] a un point
       *[other] a { $count } points
    }
