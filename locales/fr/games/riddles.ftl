riddles-title = Les devinettes
riddles-welcome = On joue aux devinettes !
    .b = C'est l'heure des devinettes !
    .c = Ouvre tes oreilles : des devinettes !
    .d = J'ai des devinettes pour toi !
riddles-how = Si tu ne trouves pas, dis « un autre indice ».
riddles-rules = Je décris une carte, et tu devines laquelle. Tu as droit à trois indices. Chaque carte trouvée, c'est une étoile !
riddles-help = Dis à quoi tu penses, ou dis « un autre indice ». Tu peux aussi dire « je donne ma langue au chat ».
option-next-clue = Un autre indice
setup-riddles = Avec ces cartes, chacun peut avoir de { $least } à { $most } devinettes, et pas { $given }.

## Les indices. Les devinettes elles-mêmes sont dans riddles.csv.

riddles-who-am-i = Qui suis-je ?
    .b = Je suis qui ?
    .c = Tu devines ?
    .d = Qui te parle ?
    .e = Quel est mon nom ?
    .f = Tu me reconnais ?
riddles-what-is-it = Qu'est-ce que c'est ?
riddles-cry = Ça fait : { $sound }
riddles-blank = { $count ->
        [one] bidule
       *[other] bidules
    }
riddles-starts = Le nom commence par { $letter }.
riddles-ends = Le nom finit par { $letter }.
riddles-no-clue = C'est un mystère.
riddles-either = C'est { $cards } ?
riddles-among = Choisis : { $cards }.
    .b = C'est { $cards }. Ou dis « je donne ma langue au chat ».
riddles-whose-cry = Ha ha ! Et qui fait ce bruit ?
riddles-find-out = Ça, c'est à toi de le trouver ! Tu peux dire « un autre indice ».

## Les réponses

riddles-found = Oui, { $card } !
    .b = { $card } ! C'est moi !
    .c = { $card } ! Tu as trouvé !
    .d = Bravo, c'est { $card } !
    .e = { $card } ! Bien deviné !
    .f = Mais oui, { $card } !
    .g = { $card } ! Tout juste !
riddles-missed = { $card } ? Non, pas cette fois.
    .b = Bien essayé, mais ce n'est pas { $card }.
    .c = Pas { $card }, mais ça aurait pu.
    .d = { $card } ? Bonne idée, mais non.
riddles-not-that = Non, pas cette fois.
riddles-told = C'était { $card } !
riddles-already-tried = Tu as déjà essayé { $card }.
riddles-friend-misses = { $card } ? Non ?
    .b = Peut-être { $card } ? Raté !
riddles-friend-finds = Je sais, { $card } !

## Le score

riddles-you-found = Tu as trouvé { $cards }.
riddles-none-found = Tu n'as pas encore trouvé de carte.
riddles-stars-you = { $count ->
        [0] tu n'as pas d'étoile
        [one] tu as une étoile
       *[other] tu as { $count } étoiles
    }
riddles-stars-of = { $player } { $count ->
        [0] n'a pas d'étoile
        [one] a une étoile
       *[other] a { $count } étoiles
    }
riddles-well-played = Bien joué, { $player } !
riddles-finds = Les trouvailles { OF($player) }
