universes-title = La bataille des univers
universes-welcome = C'est la bataille des univers !
    .b = En route pour les univers !
    .c = On va construire des univers !
    .d = La bataille des univers ! Je mélange.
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
    .d = Tu choisis quoi ?
    .e = Tu essaies laquelle ?
    .f = Tu veux quoi ?
    .g = Tu cherches quoi ?
    .h = Laquelle ?
    .i = Ce sera quoi ?
    .j = Ton choix ?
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
    .b = Pour { $universe }, il te faut { $cards }.
    .c = Il te manque { $cards }, pour { $universe }.
    .d = Pour finir { $universe }, trouve { $cards }.
    .e = { $universe } attend encore { $cards }.
universes-missing-some = Pour { $universe }, essaie { $cards }.
    .b = Pour { $universe }, peut-être { $cards }.
    .c = Essaie { $cards }, pour { $universe }.
    .d = Pour { $universe }, demande { $cards }.
    .e = Dans { $universe }, cherche { $cards }.
universes-missing-count = Pour { $universe }, il te manque encore { $count } cartes. Essaie { $cards }.
universes-nothing-else = C'est tout !
universes-one-more = Plus qu'une pour { $universe } !
    .b = Encore une, et tu as { $universe } !
    .c = Tu as presque fini { $universe } !

## What came of a request

universes-echo = { $card } ?
universes-given = Oui ! { $player } te donne sa carte.
    .b = Gagné ! { $player } te passe sa carte.
    .c = Oui ! C'est pour toi. Merci, { $player }.
    .d = Bien vu ! { $player } te l'offre.
    .e = Trouvé ! Merci, { $player }.
universes-not-given = Non, { $player } n'a pas cette carte.
    .b = Non, pas chez { $player }.
    .c = Non, { $player } ne l'a pas.
    .d = Pas de chance avec { $player }.
    .e = Eh non, rien chez { $player }.
universes-you-draw = Tu pioches { $card }.
    .b = Tu pêches { $card }.
    .c = Tu sors { $card }.
    .d = Tu trouves { $card }.
    .e = Tu reçois { $card }.
    .f = Tu tires { $card }.
    .g = Tu attrapes { $card }.
universes-you-draw-hidden = Tu pioches une carte.
universes-you-lucky = Tu pioches… { $card } ! Quelle chance !
    .b = Tu pioches… { $card } ! Pile la bonne !
    .c = Tu pioches… { $card } ! Incroyable !
universes-you-refill = Plus de cartes : tu pioches { $card }.
universes-refill = { $player } n'a plus de cartes, et pioche.
universes-you-built = Tu as construit { $universe } !
    .b = Bravo, voilà { $universe } au complet !
    .c = Ça y est, tu as fini { $universe } !
    .d = Et voilà { $universe }, rien qu'à toi !
    .e = Hourra, tu as réuni { $universe } !
universes-built = { $player } construit { $universe } !

## In a computer friend's own voice

universes-friend-takes = { $player }, tu me donnes { $cards }. Merci !
    .b = { $player }, je te prends { $cards } !
    .c = { $player }, je gagne aussi { $cards } !
    .d = { $player }, à moi { $cards }. Merci !
universes-friend-asks = { $player }, tu as { $card } ?
    .b = { $player }, est-ce que tu as { $card } ?
    .c = { $player }, tu aurais { $card } ?
    .d = { $player }, je peux avoir { $card } ?
    .e = { $player }, as-tu { $card } ?
    .f = { $player }, tu caches { $card } ?
    .g = { $player }, aurais-tu { $card } ?
    .h = Dis, { $player }, tu as { $card } ?
universes-friend-thanks = Merci !
    .b = Oh, merci !
    .c = Pile ce qu'il me fallait !
    .d = C'est gentil !
    .e = Chouette !
    .f = Merci beaucoup !
    .g = Je le savais !
    .h = Parfait !
    .i = Mille mercis !
universes-friend-gives = Oui, tiens !
    .b = Oh non… tiens.
    .c = Comment tu as su ? Tiens !
    .d = Oui, c'est pour toi !
    .e = Attrape !
    .f = Oui ! Prends-en soin.
    .g = Bien trouvé. Tiens !
    .h = Bon, d'accord, tiens.
    .i = Bien vu ! C'est à toi.
    .j = Oui, cadeau !
    .k = Eh oui. Voilà !
universes-friend-sends-fishing = Non. Pioche !
    .b = Eh non ! Pioche !
    .c = Je regarde… pioche !
    .d = Pas chez moi. Pioche !
    .e = Pas moi ! Pioche !
    .f = Voyons… non. Pioche !
    .g = Bien essayé ! Pioche !
    .h = J'aimerais bien ! Pioche !
    .i = Hélas ! Pioche !
universes-friend-lacks = Non, je ne l'ai pas.
    .b = Pas chez moi !
    .c = Eh non, pas moi !
    .d = J'ai beau chercher, non.
universes-friend-misses = { $player }, tu as { $card } ? Non ?
    .b = { $player }, je demande { $card }. Raté !
    .c = { $player }, tu caches { $card } ? Eh non !
    .d = { $player }, tu aurais { $card } ? Tant pis !
universes-friend-draws = Je pioche.
    .b = Hop, je pioche.
    .c = Je plonge dans la pioche !
    .d = Je pêche.
    .e = Une pour moi.
    .f = À la pêche !
    .g = Vite, le bol !
universes-friend-built = J'ai construit { $universe } !
    .b = Regarde, voilà { $universe } au complet !
    .c = Ça y est, j'ai fini { $universe } !
    .d = Et hop, à moi { $universe } !
universes-friend-lucky = Je pioche… c'est la bonne !
    .b = Je pioche… pile celle que je voulais !
    .c = Je pioche… quelle chance !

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
