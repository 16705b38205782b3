## Les nouvelles cartes. Ce que fait chacune est dans cards.toml.

meet-universe = Un nouvel univers s'ouvre : { $universe } ! Écoute.
    .b = Chut ! Voici un endroit tout neuf : { $universe }.
meet-first = Écoute { $universe } !
    .b = Voici { $universe } !
meet-more = { $count ->
        [one] Une nouvelle carte arrive
       *[other] { $count } nouvelles cartes arrivent
    } dans { $universe } !
    .b = Il y a du nouveau dans { $universe } !
    .c = Écoute qui arrive dans { $universe } !
meet-card = { $card } { $doing }.
meet-name = { $card }.
sizes-largest = Le grand univers, c'est { $universe }, avec { $count } cartes.
    .b = Cette fois, { $universe } a { $count } cartes.
sizes-largest-wins = Alors c'est le grand univers qui décide : { $universe } !

## L'aimant, qui mène une partie du menu à sa fin

magnet = L'aimant
magnet-comes = Clac ! Voilà l'aimant ! Maintenant, celui qui donne une carte donne aussi ses autres cartes du même univers.
magnet-rule = Vers la fin, un aimant peut arriver, et tu gagnes alors plusieurs cartes d'un coup.
magnet-pulls-for-you = Clic ! L'aimant t'apporte aussi { $cards }.
    .b = Clic, clic ! Tu gagnes aussi { $cards }.
magnet-pulls = Clic ! Avec l'aimant, { $player } prend aussi { $cards }.
    .b = Clic, clic ! { $player } gagne aussi { $cards }.

## Pour aider la mémoire

option-who-asked = Qui a demandé quoi ?
option-contents = Il y a quoi dans l'univers ?
recall-contents = Dans l'univers { OF($universe) }, il y a { $count } cartes : { $cards }.
recall-you-has = C'est toi qui as gagné { $card }.
recall-player-has = C'est { $player } qui a gagné { $card }.
recall-you-wanted = Tu as demandé { $card }, pour rien.
recall-player-wanted = { $player } a demandé { $card }, pour rien.
recall-perhaps = C'est peut-être chez { $player }.
    .b = Moi, j'essaierais { $player }.
    .c = { $player } l'a peut-être.
recall-nobody = Personne n'a demandé { $card }, ces derniers tours.
recall-nothing = Il n'y a rien à retenir pour l'instant.
remark-asked = Dans la bataille des univers, je peux te dire qui a demandé quoi.

## Un ami vient jouer : la première fois, puis les suivantes

robot-hello = Bip ! Je suis { $player }, le robot.
robot-again = Bip, bip ! { $player } est allumé.
    .b = C'est moi, { $player }, tout bien huilé !
    .c = Ici { $player }. Batterie pleine !
teddy-hello = Coucou ! Je suis { $player }, le nounours.
teddy-again = C'est { $player } ! J'ai fini ma sieste.
    .b = Voilà { $player }, les pattes pleines de miel.
    .c = Une petite place pour { $player } ? Je suis tout doux !
alien-hello = Zib zab ! Je suis { $player }, l'extraterrestre.
alien-again = Glorp ! { $player } vient d'atterrir.
    .b = C'est { $player } ! Ma soucoupe est sur ton toit.
    .c = Ici { $player }. Bonjour, la Terre !
unicorn-hello = Cataclop ! Je suis { $player }, la licorne.
unicorn-again = Cataclop, cataclop, voilà { $player } !
    .b = C'est { $player } ! J'ai brossé ma crinière.
    .c = Ici { $player }. J'arrive au grand galop !
dragon-hello = Atchoum ! Je suis { $player }, le bébé dragon.
dragon-again = C'est { $player } ! Promis, je ne brûle pas les cartes.
    .b = Flap, flap, boum. { $player } est là !
    .c = Ça sent le pain grillé ? C'est moi, { $player } !
dinosaur-hello = Boum, boum ! Je suis { $player }, le dinosaure.
dinosaur-again = Le plancher tremble ? C'est { $player } !
    .b = Voilà { $player }. Attention à ma queue !
    .c = Graou ! Ça veut dire bonjour, de la part { OF($player) }.
