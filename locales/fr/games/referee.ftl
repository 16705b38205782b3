# With printed cards. The referee holds none, so it says what it heard or counted, and never more.

real-cards-title = Les vraies cartes
menu-about-real-cards = Tu tiens des cartes imprimées, avec un autre enfant ou un adulte, et moi, je fais l'arbitre.
referee-which-game = Vous avez sorti quel jeu : { $games } ?
referee-needs-two = Pour les vraies cartes, il faut être au moins deux. Un adulte peut jouer aussi !
referee-add-a-player = Pour ajouter quelqu'un, dis « changer de joueurs ».
referee-welcome = Vous tenez les cartes, et je fais l'arbitre. Dites-moi tout à voix haute !
referee-cannot-see = Je ne vois pas tes cartes.
referee-cannot-choose = Je ne vois pas tes cartes, alors c'est toi qui choisis.
referee-look = Vérifiez les cartes ensemble, puis dites-moi.
referee-say-name = Je ne sais pas qui parle. Dis ton prénom !
referee-first-this = Un instant ! Réponds-moi d'abord.
referee-overruled = D'accord ! C'est vous qui avez les cartes.
    .b = Je vous crois !
referee-my-mistake = Alors j'ai tout mélangé. On continue !
referee-counts = Si j'ai bien compté, { $counts }.
referee-lost-count = J'ai perdu le compte. Comptez-les ensemble !

## Putting the referee right

referee-corrections = Dire à l'arbitre
option-wrong-turn = Pas le bon tour
option-no-cards = Plus de cartes
option-has-cards = J'ai encore des cartes
option-bowl-empty = Le bol est vide
option-bowl-not-empty = Il reste des cartes dans le bol
option-wrong-top = Pas la bonne carte dessus
option-recount = Compte mes cartes
option-nobody = Personne
referee-if-wrong = Si j'ai mal compris, dis « annule ».
referee-if-wrong-turn = Si je me trompe, dis « pas le bon tour ».
referee-whose = { OF($player) }
referee-whose-turn = Qui doit jouer : { $players } ?
referee-thought-turn = Ah, je croyais que c'était { TO($player) } de jouer.
referee-who-no-cards = Qui n'a plus de cartes : { $players } ?
referee-who-has-cards = Qui a encore des cartes : { $players } ?
referee-no-cards = D'accord, { $player } n'a plus de cartes.
referee-has-cards = D'accord, { $player } a encore des cartes.
referee-bowl-empty = D'accord, le bol est vide.
referee-bowl-not-empty = D'accord, il reste des cartes dans le bol.

## Universes Battle: the deal

referee-take = Prenez les cartes de 1 à { $count }, dans { $universes }.
referee-take-all = Prenez toutes les cartes, dans { $universes }.
referee-deal = { $player }, mélange-les, et donne { $count ->
        [one] une carte
       *[other] { $count } cartes
    } à chacun, face cachée. Mets le reste dans un bol.
referee-say-ready = Quand c'est fait, dites « c'est prêt ».
option-dealt = C'est prêt
referee-say-built = Quand tu as tout un univers, dis « j'ai un univers ».
option-built = J'ai un univers !

## Universes Battle: a turn

referee-again = Rejoue, { $player }.
    .b = Encore à toi, { $player }.
referee-request-help = Choisis une de tes cartes, et demandes-en une autre du même univers. Si je me trompe, dis « annule ».
referee-whom = À qui tu demandes { $card } : { $players } ?
referee-do-you-have = { $player }, tu as cette carte ?
    .b = Tu as cette carte, { $player } ?
referee-answer-help = Si tu as { $card }, donne ta carte { TO($player) }, et dis « tiens ». Sinon, dis « pioche ».
referee-given = { $giver } donne { $card } { TO($taker) }.
    .b = { $giver } passe { $card } { TO($taker) }.
referee-draw = { $player }, pioche une carte.
    .b = Prends une carte dans le bol, { $player }.
referee-draw-unless = { $player }, pioche une carte si ce n'est pas déjà fait.
referee-did-you-draw = C'est { $card } ?
    .b = Tu as eu { $card } ?
referee-draw-help = Si tu as pioché { $card }, dis « oui ». Sinon, dis « non », et garde ta carte secrète.
referee-lucky = Bonne pioche ! Quelle chance !
referee-unlucky = Pas cette fois.
    .b = Garde ta carte secrète !
    .c = Tant pis.
referee-refill = { $player }, si ta main est vide, pioche une carte.
referee-bowl-emptied = Si j'ai bien compté, le bol est vide.
referee-out = Si j'ai bien compté, { $player } n'a plus de cartes.
referee-any-in-bowl = Il reste des cartes dans le bol ?
referee-was-asking = { $asker } demandait { $card } { TO($player) }.

## Universes Battle: building

referee-is-it-whole = { $player }, tu as tout l'univers { OF($universe) } ?
referee-hooray = Bravo !
referee-which-universe = Quel univers ?
referee-who-built = Qui a construit { $universe } : { $players } ?
referee-anyone-built = Quelqu'un a construit { $universe } ? Dites son prénom, ou « personne ».
referee-count-them = Comptez ensemble. { $player } a bien les { $count } cartes { OF($universe) } ?
referee-on-the-board = Pose les cartes sur le plateau.

## Universes Battle: what cannot be true

referee-doubt-already-held = Ah, je croyais que tu avais déjà { $card }.
referee-doubt-already-built = Ah, je croyais que l'univers { OF($universe) } était déjà construit.
referee-doubt-universe-not-held = Ah, je croyais que tu n'avais pas de carte { OF($universe) }.
referee-doubt-no-cards = Ah, je croyais que { $player } n'avait plus de cartes.
referee-doubt-has = Ah, { $player }, je croyais que tu avais { $card }.
referee-doubt-lacks = Ah, { $player }, je ne pensais pas que tu avais { $card }.
referee-doubt-not-whole = Ah, je croyais qu'il manquait encore une carte.
referee-ask-anyway = Tu demandes quand même { $card } ?
referee-look-again = Vérifie bien. Tu as { $card } ?
referee-lost = Alors, où se cache { $card } ? Cherchez tous dans vos cartes, et par terre aussi !

## Universes Battle: what the table has heard

referee-as-heard = Voilà ce que j'ai entendu.
referee-holder = Si j'ai bien entendu, { $player } a { $card }.
referee-no-holder = Je n'ai pas entendu qui a { $card }.
referee-if-you-hold = Pour demander cette carte, il t'en faut déjà une { OF($universe) }.
referee-was-built = { $player } a construit { $universe }.
referee-no-hint = Choisis une de tes cartes, et demandes-en une autre du même univers. Pour entendre leurs noms, dis : « il y a quoi dans { $universe } ».

## The alphabet game

referee-joker = un joker
referee-deal-letters = { $player }, mélange les cartes de l'alphabet, et donnes-en { $count } à chacun, face cachée. Le reste, c'est la pioche. Retourne sa première carte.
referee-who-is-on-top = Il y a qui sur la table ?
referee-joker-first = On ne commence pas par un joker. Remets-le dans la pioche, et retourne une autre carte.
referee-at-start = Tu poses qui ?
    .b = Quelle carte ?
referee-at-drawn = Tu peux la poser ?
    .b = Est-ce qu'elle va ?
referee-at-extra = { $player }, tu peux rejouer. Tu poses une autre carte ?
referee-at-follow = { $player }, tu poses aussi { $cards } ?
referee-at-wild = { $player }, pose la carte que tu veux sur ton joker. Laquelle ?
referee-lay-help = Dis le nom de la carte que tu poses, ou sa première lettre.
referee-draws = { $player } pioche une carte.
referee-shuffle = Si la pioche est vide, mélangez les cartes posées pour en refaire une. Laissez celle du dessus.
referee-would-fit = Par exemple { $cards }.
referee-take-it-back = Reprends ta carte : je crois qu'il y a { $top } sur la table.
referee-does-it-stay = C'est vous qui décidez. { $card } reste sur la table ?
referee-doubt-spent = Ah, j'ai déjà entendu { $card } deux fois. C'est vraiment { $card } ?
referee-one-left = { $player }, je ne te compte plus qu'une carte ! Qu'est-ce qu'on dit ?
referee-forgot = Je n'ai pas entendu « { $zamotza } ». S'il ne te reste qu'une carte, pioches-en deux.
referee-was-it-last = { $player }, c'était ta dernière carte ?
referee-who-has-one = Qui n'a plus qu'une carte : { $players } ?
referee-whose-cards = On compte les cartes de qui : { $players } ?
referee-how-many = { $player }, tu as combien de cartes ?
referee-recounted = D'accord, { $player } a { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
referee-doubt-has-cards = Ah, { $player }, je t'en comptais encore { $count }. Tu as posé toutes tes cartes ?
referee-who-is-next = Et qui joue après { $player } : { $players } ?

## For the adult

setup-real-players = Avec de vraies cartes, { $game } demande de { $least } à { $most } personnes. Un adulte peut en faire partie.
setup-real-friends = Un ami de l'ordinateur ne peut pas tenir de vraies cartes. Enlevez --bots.
setup-real-game = { $game } ne se joue pas avec de vraies cartes. La bataille des univers et le jeu de l'alphabet, oui.
setup-real-demo = Le joueur de synthèse de la démonstration ne peut pas tenir de vraies cartes. Enlevez --real-cards.
