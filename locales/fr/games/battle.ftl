battle-title = La bataille de l'alphabet
battle-welcome = C'est la bataille de l'alphabet !
battle-goal = Chacun retourne une carte. La lettre qui est le plus loin dans l'alphabet gagne.
battle-rules = Les deux jokers sont plus forts que les lettres. Deux cartes pareilles, c'est une bataille : on en retourne d'autres, et le perdant paie une carte. À la fin, pour gagner, il faut avoir le plus de cartes.
option-turn-over = On retourne !

## Turning the cards

battle-say-the-word = Dis « on retourne » !
battle-ready = On retourne ?
    .b = On continue ?
    .c = On y va ?
    .d = Encore ?
    .e = La suite ?
battle-go = Hop !
    .b = Et hop !
    .c = Voyons !
    .d = Et zou !
    .e = Attention !
battle-last-round = Attention, dernière manche !
battle-hint = Dis « on retourne », et on verra les cartes.
battle-hand = Tu as { $count ->
        [one] une carte cachée
       *[other] { $count } cartes cachées
    }. Même toi, tu ne les connais pas !
battle-letter-of = { $letter } comme { $card }
battle-you-turns = Pour toi, { $card }.
battle-child-turns = Pour { $player }, { $card }.
battle-friend-turns = Pour moi, { $card }.
    .b = Chez moi, { $card }.
battle-joker = { $card }, c'est un joker : plus fort que toutes les lettres !
battle-best-joker = { $card }, c'est le grand joker : personne n'est plus fort !

## The question and its lesson

battle-which = Quelle lettre est le plus loin : { $letters } ?
    .b = Laquelle vient après : { $letters } ?
    .c = Laquelle est plus loin : { $letters } ?
battle-listen = Écoute.
battle-right = Oui, c'est { $letter } !
    .b = { $letter }, bravo !
    .c = Bien trouvé, c'est { $letter } !
    .d = Mais oui, { $letter } !
    .e = Tout juste, { $letter } !
battle-recite = { $letters }.
battle-places = { $places }.
battle-place = { $letter } est { $part ->
        [start] vers le début
        [middle] vers le milieu
       *[end] vers la fin
    }
battle-answer = { $letter } est plus loin.

## Who takes the cards

battle-tie = Deux fois { $card } !
battle-fight = Bataille ! On retourne encore.
battle-you-takes = Tu gagnes les { $count } cartes !
    .b = Les cartes sont pour toi !
    .c = Tu ramasses !
    .d = Tout est à toi !
battle-child-takes = { $player } gagne les { $count } cartes !
    .b = Les cartes sont pour { $player } !
battle-friend-takes = À moi les { $count } cartes !
    .b = Hop, je ramasse !
    .c = C'est pour moi !
battle-you-pays = Tu donnes aussi une carte { TO($winner) }.
battle-child-pays = { $player } donne aussi une carte { TO($winner) }.
battle-friend-pays = Et je te donne une carte de plus, { $winner }.
battle-you-is-out = Tu n'as plus de carte à retourner.
battle-child-is-out = { $player } n'a plus de carte à retourner.
battle-friend-is-out = Je n'ai plus de carte à retourner !
battle-taken-back = Chacun reprend ses cartes.
