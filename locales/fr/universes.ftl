universes-title = La bataille des univers
universes-welcome = C'est la bataille des univers !
universes-goal = Pour construire un univers, il te faut toutes ses cartes. Demande aux autres celles qui te manquent !
universes-rules = Il faut déjà avoir une carte de l'univers. Si on te donne la carte, tu rejoues. Sinon, tu pioches. À la fin, on compte les univers : pour gagner, il faut en avoir le plus.

## A child's turn

universes-request = dans l'univers { OF($universe) }, je demande { $card }
universes-example = Dis par exemple : « { $request } ».
universes-which-card = Tu demandes quelle carte ?
    .b = Tu veux quelle carte ?
universes-whom = Tu demandes { $card } { TO($first) } ou { TO($second) } ?
universes-card-in = { $card }, { OF($universe) }
universes-card-from = { $card }, { TO($player) }
universes-other-universe = { $card }, c'est dans l'univers { OF($universe) }. Tu demandes { $card } ?

## Hands and hints

universes-summary = Tu as { $counts }.
universes-count-first = { $count ->
        [one] une carte
       *[other] { $count } cartes
    } { OF($universe) }
universes-count = { $count ->
        [one] une
       *[other] { $count }
    } { OF($universe) }
universes-ask-for-detail = Pour les entendre, dis : « mes cartes { OF($universe) } ».
universes-held = Dans l'univers { OF($universe) }, tu as { $cards }.
universes-none-held = Tu n'as pas de carte { OF($universe) }.
universes-missing = Pour { $universe }, il te manque { $cards }.
universes-missing-some = Pour { $universe }, il te manque par exemple { $cards }.
universes-one-more = Plus qu'une pour { $universe } !

## What came of a request

universes-echo = { $card } ?
universes-given = Oui ! { $player } te donne sa carte.
    .b = Gagné ! { $player } te passe sa carte.
    .c = Oui, { $player } a cette carte. Elle est pour toi !
universes-not-given = Non, { $player } n'a pas cette carte.
    .b = Non, pas chez { $player }.
universes-you-draw = Tu pioches { $card }.
universes-you-draw-hidden = Tu pioches une carte.
universes-you-lucky = Tu pioches… { $card } ! Quelle chance !
universes-you-refill = Tu n'as plus de cartes, alors tu pioches.
universes-it-is = C'est { $card }.
universes-refill = { $player } n'a plus de cartes, et pioche.
universes-you-built = Bravo, tu as construit l'univers { OF($universe) } !
    .b = Super, tu as toutes les cartes { OF($universe) } ! Ton univers est construit.
universes-built = { $player } construit l'univers { OF($universe) }.

## In a computer friend's own voice

universes-friend-takes = { $player }, tu me donnes { $cards }. Merci !
    .b = { $player }, je te prends { $cards } !
universes-friend-misses = { $player }, tu as { $card } ? Non ?
    .b = { $player }, je demande { $card }. Raté !
universes-friend-draws = Je pioche.
universes-friend-lucky = Je pioche… c'est la bonne !

## Requests that the rules refuse

universes-not-in-play = On ne joue pas avec { $card } cette fois.
universes-already-built = { $card } ? L'univers { OF($universe) } est déjà construit.
universes-already-held = Tu as déjà { $card } !
universes-universe-not-held = Pour demander { $card }, il te faut déjà une carte { OF($universe) }.
universes-asked-self = { $player }, c'est toi ! Demande à quelqu'un d'autre.
universes-target-has-no-cards = { $player } n'a plus de cartes. Demande à quelqu'un d'autre.

## The score and the picture page

universes-no-score = Personne n'a encore construit d'univers.
universes-score = { $scores }.
universes-score-you = { $count ->
        [0] tu n'as pas d'univers
        [one] tu as un univers
       *[other] tu as { $count } univers
    }
universes-score-of = { $player } { $count ->
        [0] n'a pas d'univers
        [one] a un univers
       *[other] a { $count } univers
    }
universes-status = { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }, { $built } univers
universes-built-by = { $universe } : { $player }
universes-gap = à trouver
