# La page en images.

page-address = La page en images est à l'adresse { $address }
page-no-server = La page en images n'a pas pu démarrer ({ $reason }). Vous pouvez jouer sans --page.
page-adults-too-old = Ce navigateur est trop ancien pour la page des adultes. Il faut au moins Safari 15.4, Chrome ou Edge 92, ou Firefox 90.

## Ses propres mots : chaque message « page-label- » est envoyé au navigateur.

page-label-name = voicegame
page-label-players = Joueurs
page-label-captions = Ce que dit le jeu
page-label-board = Le plateau
page-label-hand = Les cartes : BY
page-label-choices = Tes choix
page-label-commands = Commandes
page-label-active = c'est son tour
page-label-winner = a gagné
page-label-missing = (carte manquante)
page-label-listening = Je t'écoute !
page-label-speaking = Je parle
page-label-waiting = À toi de choisir !
page-label-watching = Regarde !
page-label-over = À bientôt !
page-label-closed = Le jeu est fermé. Tu peux fermer cette page.
page-label-talk = Parler
page-label-skip = La suite
page-label-more = Plus
page-label-back = Retour au jeu
page-label-reveal = Voir mes cartes
page-label-reveal-warning = Les autres, fermez les yeux !
page-label-conceal = Cacher mes cartes
page-label-wait = Ne rien dire
page-label-type = Écris ici
page-label-send = OK
page-label-heard = Je t'entends !
page-label-play = Jouer
page-label-notices = Pour l'adulte
page-label-adults = Adultes
page-label-sum = Pour les adultes : écrivez, en chiffres, sept fois huit.
page-label-not-the-sum = Ce n'est pas ça.
page-label-open = voir ces cartes
page-label-rest = Toutes les commandes
page-label-something-else = Autre chose
page-label-further = Les autres cartes
page-label-show-captions = Sous-titres
page-label-show-contrast = Contraste élevé
page-label-too-old = Ce navigateur est trop ancien pour la page du jeu. Il faut au moins Safari 12, Chrome ou Edge 80, ou Firefox 78.
page-label-story = Ce qui vient de se passer

## Un événement en mots, pour un lecteur d'écran. La page remplace BY, OTHER et CARDS.

page-label-deed-asks = BY demande CARDS à OTHER
page-label-deed-gives = BY donne CARDS à OTHER
page-label-deed-refuses = BY n'a pas CARDS
page-label-deed-draws = BY pioche CARDS
page-label-deed-plays = Sur la table : CARDS
page-label-deed-wins = BY gagne CARDS
page-label-deed-builds = BY construit un univers : CARDS
page-label-deed-loses = BY reste avec CARDS
page-label-deed-passes = BY passe
page-label-deed-calls = BY dit CARDS
page-label-deed-ties = Égalité : CARDS
page-label-deed-right = C'est juste : CARDS
page-label-deed-wrong = Pas cette fois : CARDS
page-label-deed-hint = Indice : CARDS
page-label-deed-shows = Regarde : CARDS
page-label-deed-hides = Personne ne regarde, sauf BY
page-label-deed-undoes = Le dernier coup est annulé
page-label-deed-wonders = La question porte sur : CARDS
page-label-deed-rests = Le jeu est en pause
page-label-deed-crowned = Bravo, BY
