menu-title = On joue ?
menu-language = Pour jouer en français, dis « français ».
menu-hello = Bonjour !
menu-resume = Il reste une partie à finir : { $game }. On la continue ?
menu-which-game = On joue à quoi : { $games } ?
menu-more-games = { $games } ?
menu-all-games = Il y a { $games }.
menu-help = Dis le nom d'un jeu, ou « c'est quoi les jeux ? » Si quelqu'un arrive ou s'en va, dis « changer de joueurs ».
menu-letters = Les lettres
menu-reading = La lecture
menu-braille = Le braille
menu-which-deck = On prend quelles cartes : { $decks } ?
menu-length = On fait une petite partie ? Sinon, dis « grande partie ».
menu-again = On rejoue ?
menu-again-help = Dis « encore », ou « un autre jeu ».
menu-first-this = Dans un instant ! D'abord, une question.
option-other-language = Changer de langue
option-other-players = Changer de joueurs
option-join = Quelqu'un arrive
option-leave = Quelqu'un s'en va
option-rename = Changer un prénom
option-usual-deck = Les cartes du jeu
option-quick-game = Petite partie
option-full-game = Grande partie
option-keep-name = Garder tel quel

## What each game is

menu-about-universes = C'est comme les sept familles. Tu demandes des cartes, pour réunir toute une famille.
menu-about-alphabet = Tu poses tes cartes grâce aux lettres de leur nom. Je t'aide !
menu-about-battle = Chacun retourne une carte, et la lettre qui est le plus loin gagne.
menu-about-memory = Des cartes se cachent sous des numéros, et tu cherches les deux pareilles.
menu-about-zassiette = Tu fais des paires. Attention, ne garde pas une assiette coquine !
menu-about-riddles = Je te donne des indices, et tu devines qui c'est.
menu-about-team = On réunit les univers en équipe, contre un de mes amis.
menu-about-letters = On joue avec les lettres, les sons et les rimes.

## Who plays

players-same = { $count ->
        [one] C'est toi, { $players } ?
       *[other] C'est { $players } qui jouent ?
    }
players-how-many = Il y a combien d'enfants qui jouent ?
players-count = { $count ->
        [one] Un enfant
       *[other] { $count } enfants
    }
players-who = { $place ->
        [0] Choisis ton nom
       *[other] Enfant numéro { $place }, choisis ton nom
    } : { $names } ?
players-help = Dis le nom qui te plaît. Un adulte peut aussi taper ton vrai prénom.
players-not-by-ear = Joli prénom ! Il faut qu'un adulte me le tape. En attendant, on fait semblant.
players-what-changes = Dis « quelqu'un arrive », « quelqu'un s'en va », ou « changer un prénom ».
players-who-joins = Qui arrive : { $names } ?
players-who-leaves = Qui s'en va : { $names } ?
players-whose-name = On change quel prénom : { $names } ?
players-new-name = Un adulte peut taper le nouveau prénom. Sinon, choisis : { $names } ?
players-same-child = Est-ce que { $player }, c'est le nouveau prénom { OF($old) } ?
players-full = Il n'y a plus de place autour de la table !
players-goodbye = Au revoir, { $player } !
players-hello = Bienvenue, { $player } !
players-said-well = { $player }. Je le prononce bien ?
players-respell = Tapez le prénom comme il se prononce. Pour corriger une faute de frappe, tapez « retour ».

## For the adult

name-too-long = Ce prénom est trop long : { $most } caractères au plus.
name-unsayable = Un prénom doit contenir au moins une lettre, et aucun caractère invisible.
name-twice = Deux joueurs s'appellent { $name }. Ajoutez une initiale ou un surnom, pour que le jeu les distingue.
too-many-friends = L'ordinateur n'a que { $most } amis à proposer.
nothing-to-resume = Il n'y a pas de partie à reprendre.
