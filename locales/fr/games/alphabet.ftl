alphabet-title = Le jeu de l'alphabet
alphabet-welcome = C'est le jeu de l'alphabet !
alphabet-goal = Pose un personnage qui a une de mes lettres dans son nom. Pour gagner, pose toutes tes cartes !
alphabet-rules = Si rien ne va, tu pioches, ou tu poses un joker. Si tu poses la même carte que sur la table, tu rejoues. Et quand il ne te reste qu'une carte, dis « { $zamotza } », sinon tu en pioches deux !
alphabet-dealt = { $count } cartes chacun. Je retourne { $top }.
option-draw = Je pioche
option-pass = Je passe

## A child's turn

alphabet-wanted = Sur { $top }, il faut { $letters }.
alphabet-needs = { $player }, il faut { $letters }.
alphabet-on-top = Sur la table, il y a { $top }.
alphabet-extra = Tu peux rejouer.
alphabet-follow = Tu peux poser une carte de plus.
alphabet-twin-follows = Son jumeau peut le suivre !
alphabet-wild = Sur un joker, tu poses ce que tu veux.
alphabet-which = Tu poses qui ?
    .b = Tu choisis qui ?
    .c = Laquelle ?
    .d = Ton choix ?
    .e = Quelle carte ?
    .f = Qui ça ?
alphabet-lay-it = Tu poses cette carte ?
alphabet-say-draw = Dis « je pioche ».
alphabet-joker-or-draw = Tu poses ton joker, ou tu pioches ?
alphabet-lay-or-draw = Tu poses une carte, ou tu pioches ?
alphabet-help = Dis le nom d'une de tes cartes, ou sa première lettre. Si rien ne va, dis « je pioche ».

## Hands and hints

alphabet-hand = Tu as { $cards }.
alphabet-some = Peut-être { $cards }.
alphabet-held = { $count ->
        [one] { $card }
       *[other] deux fois { $card }
    }
alphabet-why = { $card } : { $spelling }. Voilà le { $letter } !
alphabet-why-initial = { $card } commence par { $letter }.
alphabet-why-double = Tu as { $card }, comme sur la table !
alphabet-why-twin = Tu as { $card }, son jumeau.
alphabet-any-of = Par exemple { $cards }.
alphabet-nothing-fits = Tu n'as pas de { $letters }.
    .b = Pas de { $letters } chez toi.
alphabet-has-joker = { $card }, c'est un joker !

## Zamotza

alphabet-say-zamotza = Plus qu'une carte ! Vite, dis « { $zamotza } » !
alphabet-last-card = Plus qu'une carte ! Qu'est-ce qu'on dit ?
alphabet-hint-zamotza = Le mot magique, c'est « { $zamotza } ».
alphabet-did-you-call = Tu as dit « { $zamotza } » ?
alphabet-called-early = C'est noté !
alphabet-child-calls = { $zamotza } ! Bien joué.
alphabet-child-forgets = Oh, il fallait dire « { $zamotza } » !

## What came of a move

alphabet-laid = Oui, avec le { $letter }.
    .b = Bravo, il y a bien le { $letter }.
    .c = Ça marche, grâce au { $letter }.
    .d = Bien vu, le { $letter } !
    .e = Eh oui, le { $letter } !
alphabet-laid-double = Deux fois la même carte !
alphabet-laid-twin = Les jumeaux sont ensemble !
alphabet-laid-joker = Et hop, un joker.
alphabet-reversed = On change de sens !
alphabet-you-draw = Tu pioches { $cards }.
alphabet-no-use = Ça ne va pas.
    .b = Pour plus tard.
    .c = Pas encore.
    .d = Tant pis.
alphabet-child-draws = Tu pioches une carte.
alphabet-child-passes = D'accord, tu gardes tes cartes.
alphabet-child-is-stuck = La pioche est vide, alors tu passes.

## In a computer friend's own voice

alphabet-then = { $first }, puis { $last }
alphabet-friend-lays = Je pose { $cards }.
    .b = Voilà { $cards } !
    .c = Hop, { $cards } !
    .d = Je joue { $cards }.
    .e = Voici { $cards } !
    .f = Je sors { $cards }.
    .g = Allez, { $cards } !
alphabet-friend-joker = Joker ! Je pose { $cards }.
alphabet-friend-draws = Je pioche.
    .b = Rien ne va, je pioche.
alphabet-friend-passes = Je passe.
alphabet-friend-is-stuck = La pioche est vide, je passe.
alphabet-friend-calls = { $zamotza } ! Plus qu'une carte !
alphabet-friend-forgets = Oh non, j'ai oublié de dire « { $zamotza } » ! Je pioche deux cartes.

## Moves that the rules refuse

alphabet-does-not-fit = { $card } : { $spelling }. Pas de { $letters }.
alphabet-not-held = { $card } n'est pas dans tes cartes.
alphabet-only-drawn-card = Tu peux seulement poser la carte que tu viens de piocher.
alphabet-only-twin-or-double = { $card } devra attendre ton prochain tour.
alphabet-no-joker-now = Quand on rejoue, on ne peut pas poser de joker.
alphabet-joker-not-needed = Garde ton joker : tu as une carte qui va !
alphabet-cannot-draw = Pas besoin de piocher : tu as une carte qui va !
alphabet-cannot-pass = Il faut d'abord poser une carte sur ton joker.
alphabet-cannot-zamotza = Pas encore ! On dit « { $zamotza } » quand il ne reste qu'une carte.
