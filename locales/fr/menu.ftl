menu-title = On joue ?
menu-language = Pour jouer en français, dis « français ».
menu-hello = Bonjour !
menu-resume = Il reste une partie à finir : { $game }. On la continue ?
menu-which-game = On joue à quoi : { $games } ?
menu-more-games = { $games } ?
menu-letters = Les lettres
menu-which-deck = On prend quelles cartes : { $decks } ?
menu-length = On fait une petite partie ? Sinon, dis « grande partie ».
menu-again = On rejoue ?
menu-another = Tu veux faire un autre jeu ?
option-other-language = Changer de langue
option-usual-deck = Les cartes du jeu
option-quick-game = Petite partie
option-full-game = Grande partie
option-keep-name = Garder tel quel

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
players-adult-can-type = Un adulte peut taper un nouveau prénom.
players-who = { $place ->
        [0] Tu t'appelles comment, pour jouer
       *[other] Enfant numéro { $place }, tu t'appelles comment
    } : { $names } ?
players-hello = Bienvenue, { $player } !
players-said-well = { $player }. Je le prononce bien ?
players-respell = Tapez le prénom comme il se prononce.

## For the adult

name-too-long = Ce prénom est trop long : { $most } caractères au plus.
name-unsayable = Un prénom doit contenir au moins une lettre, et aucun caractère invisible.
name-twice = Deux joueurs s'appellent { $name }. Ajoutez une initiale ou un surnom, pour que le jeu les distingue.
too-many-friends = L'ordinateur n'a que { $most } amis à proposer.
nothing-to-resume = Il n'y a pas de partie à reprendre.
