## Keys and switches

keys-welcome = Au clavier, choisis avec les flèches et Entrée. F1 donne la liste des touches.
keys-welcome-talk-key = Appuie sur Espace pour parler, ou choisis avec les flèches et Entrée. F1 donne la liste des touches.
keys-welcome-switches = Espace passe au choix suivant, et Entrée le prend.
keys-commands = Autre chose
keys-under = { $heading } : { $choice }
keys-range = Entre { $first } et { $last }
keys-back = Retour
keys-talk = Parler
keys-go-on = Continuer
keys-enter-goes-on = Appuie sur Entrée pour continuer.
keys-secret = Tes choix sont secrets. Les autres, bouchez vos oreilles et fermez les yeux ! Puis appuie encore.
keys-not-now = Cette touche ne fait rien pour l'instant.
keys-no-microphone = Il n'y a pas de micro. Choisis avec les flèches et Entrée.
keys-history-end = Il n'y a pas d'autre message.
keys-talk-on = Le jeu n'écoute plus qu'après la touche Espace. Ctrl+T revient en arrière.
keys-talk-off = Le jeu écoute de nouveau tout seul.

## F1

keys-help-arrows = Haut et Bas parcourent les choix, Gauche et Droite leurs groupes. Entrée en prend un.
keys-help-space = Espace t'écoute.
keys-help-switches = Espace passe au choix suivant. Entrée le prend, ou ouvre son groupe.
keys-help-typing = Pour répondre par écrit, appuie sur Tab, écris, puis appuie sur Entrée.
keys-help-letters = Ici, les lettres sont des réponses : écris, puis appuie sur Entrée.
keys-shortcut = { $keys } : { $does }
keys-help-others = Page précédente et Page suivante relisent les messages. Ctrl+T règle l'écoute, continue ou sur Espace. Ctrl+C quitte tout de suite.

## Who needs the screen reader

reader-found = { $reader } est en marche.
reader-who = Qui a besoin du lecteur d'écran ? Tapez un numéro, puis Entrée.
reader-player = 1. Le joueur. Le lecteur d'écran lit le jeu, et Espace ouvre le micro.
reader-adult = 2. Seulement l'adulte. Le jeu parle et écoute tout seul, et n'affiche que ce que vous devez savoir.
reader-nobody = 3. Personne.
reader-braille = 4. Le joueur, avec une plage braille. Le jeu parle et écoute tout seul, et affiche chaque phrase. Coupez la parole du lecteur.
reader-again = Tapez 1, 2, 3 ou 4.
reader-remembered = C'est retenu. Pour changer, lancez le jeu avec --screen-reader suivi de player, adult, braille ou nobody.
