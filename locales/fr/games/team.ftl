team-title = Les univers en équipe
team-welcome = { $players }, vous faites équipe, contre { $rival } !
team-goal = Vous partagez vos cartes. Réunissez tout un univers pour le construire !
team-rules = Ton équipe partage ses cartes. Chacun son tour, on demande une carte à { $rival }. Il faut déjà en avoir une du même univers. Si on te la donne, tu rejoues. Sinon, tu pioches. Avec plus d'univers que { $rival }, vous gagnez !
team-friend-drew = On a { $card } !
    .b = C'est { $card }, pour notre équipe !
team-is-a-mate = { $player } est dans ton équipe ! Demande à { $rival }.
team-score = Ton équipe { $ours ->
        [0] n'a pas d'univers
        [one] a un univers
       *[other] a { $ours } univers
    }, et { $rival } { $theirs ->
        [0] n'en a pas
        [one] en a un
       *[other] en a { $theirs }
    }.
team-cards = Ton équipe a { $ours ->
        [0] zéro carte
        [one] une carte
       *[other] { $ours } cartes
    }, et { $rival } en a { $theirs ->
        [0] zéro
        [one] une
       *[other] { $theirs }
    }.
team-won = Vous avez gagné ensemble ! Quelle équipe !
team-lost = Ce n'est pas pour cette fois, mais vous faites une belle équipe.
setup-no-rival = { $game } : il faut un ami de l'ordinateur comme adversaire.
