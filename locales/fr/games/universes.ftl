universes-title = La bataille des univers
universes-welcome = C'est la bataille des univers !
universes-goal = Demande les cartes qui te manquent, pour construire un univers.
option-give = Tiens !
option-go-fish = Pioche !
universes-rules = Il faut déjà avoir une carte de l'univers. Si on te donne la carte, tu rejoues. Sinon, tu pioches. À la fin, on compte les univers : pour gagner, il faut en avoir le plus.

## A child's turn

universes-request = dans l'univers { OF($universe) }, je demande { $card }
universes-example = Dis : « { $request } ».
universes-which-card = Quelle carte ?
    .b = Tu demandes quoi ?
    .c = Tu veux laquelle ?
universes-whom = Tu demandes { $card } { $players } ?
universes-to = { TO($player) }
universes-not-fishing = Pas encore ! D'abord, tu demandes une carte.
universes-answer-first = Un instant ! { $player } attend ta réponse.
universes-card-in = { $card }, { OF($universe) }
universes-card-from = { $card }, { TO($player) }
universes-other-universe = { $card }, c'est dans l'univers { OF($universe) }. Tu demandes { $card } ?

## Hands and hints

universes-count-first = { $count ->
        [one] une carte
       *[other] { $count } cartes
    } { OF($universe) }
universes-hand = Tu as { $cards }.
universes-count = { $count ->
        [one] une
       *[other] { $count }
    } { OF($universe) }
universes-ask-for-detail = Pour les entendre, dis : « mes cartes { OF($universe) } ».
universes-held = Dans l'univers { OF($universe) }, tu as { $cards }.
universes-none-held = Tu n'as pas de carte { OF($universe) }.
universes-missing = Pour { $universe }, il te manque { $cards }.
universes-missing-some = Pour { $universe }, essaie { $cards }.
universes-missing-count = Pour { $universe }, il te manque encore { $count } cartes. Essaie { $cards }.
universes-nothing-else = C'est tout !
universes-one-more = Plus qu'une pour { $universe } !

## What came of a request

universes-echo = { $card } ?
universes-given = Oui ! { $player } te donne sa carte.
    .b = Gagné ! { $player } te passe sa carte.
universes-not-given = Non, { $player } n'a pas cette carte.
    .b = Non, pas chez { $player }.
universes-you-draw = Tu pioches { $card }.
universes-you-draw-hidden = Tu pioches une carte.
universes-you-lucky = Tu pioches… { $card } ! Quelle chance !
universes-you-refill = Plus de cartes : tu pioches { $card }.
universes-refill = { $player } n'a plus de cartes, et pioche.
universes-you-built = Tu as construit { $universe } !
    .b = Bravo, voilà { $universe } au complet !
universes-built = { $player } construit { $universe } !

## In a computer friend's own voice

universes-friend-takes = { $player }, tu me donnes { $cards }. Merci !
    .b = { $player }, je te prends { $cards } !
universes-friend-asks = { $player }, tu as { $card } ?
    .b = { $player }, est-ce que tu as { $card } ?
    .c = { $player }, tu aurais { $card } ?
universes-friend-thanks = Merci !
    .b = Oh, merci !
    .c = Pile ce qu'il me fallait !
    .d = C'est gentil !
    .e = Chouette !
universes-friend-gives = Oui, tiens !
    .b = Oh non… tiens.
    .c = Comment tu as su ? Tiens !
    .d = Oui, c'est pour toi !
    .e = Attrape !
universes-friend-sends-fishing = Non. Pioche !
    .b = Eh non ! Pioche !
    .c = Je regarde… pioche !
    .d = Pas chez moi. Pioche !
universes-friend-lacks = Non, je ne l'ai pas.
    .b = Pas chez moi !
universes-friend-misses = { $player }, tu as { $card } ? Non ?
    .b = { $player }, je demande { $card }. Raté !
universes-friend-draws = Je pioche.
    .b = Hop, je pioche.
    .c = Je plonge dans la pioche !
universes-friend-built = J'ai construit { $universe } !
    .b = Regarde, voilà { $universe } au complet !
universes-friend-lucky = Je pioche… c'est la bonne !

## The child's answer to a friend

universes-say-give = Oui, tu l'as. Dis « tiens ! »
universes-say-go-fish = Tu ne l'as pas. Dis « pioche ! »
universes-tell-give = Mais d'abord, { $player } veut { $card }, et tu l'as. Dis « tiens ! »
universes-tell-go-fish = Mais d'abord, { $player } veut { $card }, et tu ne l'as pas. Dis « pioche ! »
universes-reply-help = Si tu as la carte, dis « tiens ». Sinon, dis « pioche ». Tu peux aussi dire « réponds pour moi ».
universes-truth-give = Oui, tu l'as. Tu donnes ta carte.
universes-truth-go-fish = Non, tu ne l'as pas.
universes-not-give = C'est gentil ! Mais tu n'as pas { $card }.
universes-not-go-fish = Oh si, tu l'as ! Tu donnes { $card }.
universes-answering-for-you = D'accord, je réponds pour toi.

## Requests that the rules refuse

universes-not-in-play = On ne joue pas avec { $card } cette fois.
universes-already-built = { $card } ? L'univers { OF($universe) } est déjà construit.
universes-already-held = Tu as déjà { $card } !
universes-universe-not-held = Pour demander { $card }, il te faut déjà une carte { OF($universe) }.
universes-asked-self = { $player }, c'est toi ! Demande à quelqu'un d'autre.
universes-target-has-no-cards = { $player } n'a plus de cartes. Demande à quelqu'un d'autre.

## The score

universes-no-score = Personne n'a encore construit d'univers.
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
