# La page en images.

page-address = La page en images est à l'adresse { $address }
page-no-server = La page en images n'a pas pu démarrer ({ $reason }). Vous pouvez jouer sans --page.

## Ses propres mots : chaque message « page-label- » est envoyé au navigateur.

page-label-name = voicegame
page-label-players = Joueurs
page-label-captions = Ce que dit le jeu
page-label-table = La table
page-label-board = Le plateau
page-label-centre = Cartes en jeu
page-label-hand = Tes cartes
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
page-label-reveal = Montrer mes choix
page-label-reveal-warning = Les autres, fermez les yeux !
page-label-wait = On continue
page-label-type = Écris ici
page-label-send = OK
