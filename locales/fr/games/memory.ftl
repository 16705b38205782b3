memory-title = Le mémory
memory-welcome = Le mémory ! Des cartes se cachent sous les numéros, de 1 à { $count }.
memory-goal = Trouve les deux pareilles !
memory-echo = Le { $place }.
memory-rules = Quand tu trouves une paire, tu rejoues. Sinon, les cartes se recachent à la même place : retiens bien où ! Pour gagner, il faut avoir le plus de paires.
memory-twins = { $cards } sont jumeaux : ensemble, ils font une paire.

## A child's turn

memory-first = Tu retournes quel numéro ?
    .b = Quel numéro ?
    .c = Tu choisis quel numéro ?
    .d = Tu essaies lequel ?
memory-second = Et l'autre carte ?
    .b = Et avec quel numéro ?
    .c = Et la deuxième ?
    .d = Et ensuite ?
memory-which-number = Oui ! Dis-moi son numéro.
memory-help = Pour connaître tous les numéros, demande : « il reste quoi ? »
memory-face-up = Tu as retourné le { $place } : c'est { $card }.
memory-child-flips = C'est { $card }.
memory-child-matches = Une paire, bravo !
    .b = Gagné, c'est une paire !
    .c = Tu as trouvé une paire !
    .d = Deux pareilles !
    .e = Bien retenu, une paire !
memory-child-finds-twins = Les jumeaux ! Ça fait une paire.
memory-child-misses = Pas pareil.
    .b = Ce n'est pas une paire.
    .c = Pas cette fois.
    .d = Pas les mêmes.
    .e = Tant pis, on les recache.

## Places and hints

memory-place = le { $place }
memory-run = les numéros de { $first } à { $last }
memory-places = Il reste { $places }.
memory-try = Tu peux essayer { $places }.
memory-nudge = On a déjà vu l'autre ! C'est { $places }.
memory-recall = Le { $place }, c'est { $card }.
memory-unseen = Personne n'a encore retourné le { $place }.
memory-friend-finds = { $count ->
        [one] J'ai une paire
       *[other] J'ai { $count } paires
    } : { $cards } !
memory-won = Tu as trouvé { $cards }.
memory-none-won = Tu n'as pas encore de paire.
memory-no-such-place = Il n'y a pas de { $place } : ça s'arrête à { $last }.
memory-already-taken = Le { $place } n'est plus sur la table.
memory-already-turned = Le { $place } est déjà retourné.

## In a computer friend's own voice

memory-friend-flips = Le { $place }, { $card }.
memory-friend-misses = Raté !
    .b = Oh, non.
    .c = Zut !

## The score

memory-pairs-you = { $count ->
        [0] tu n'as pas de paire
        [one] tu as une paire
       *[other] tu as { $count } paires
    }
memory-pairs-of = { $player } { $count ->
        [0] n'a pas de paire
        [one] a une paire
       *[other] a { $count } paires
    }
memory-pointing = Je ne vois pas laquelle. Dis-moi son numéro.
