# Said everywhere. A message's attributes (.b, .c) are other wordings of it, used in turn.

list-and = { $first } et { $last }
list-or = { $first } ou { $last }

## Labels of buttons and keys

option-yes = Oui
option-no = Non
option-resume = On joue
option-repeat = Répète
option-help = Aide
option-slower = Moins vite
option-faster = Plus vite
option-louder = Plus fort
option-quieter = Moins fort
option-other-game = Un autre jeu
option-restart = On recommence
option-about = C'est quoi ?
option-spell = Comment ça s'écrit ?
option-count = Combien de cartes ?
option-pause = Pause
option-stop = Arrêter
option-hint = Un indice
option-choose = Choisis pour moi
option-cards = Mes cartes
option-turn = C'est à qui ?
option-score = Le score
option-undo = Annuler
option-rules = Les règles

## When the game is not sure

confirm = Tu as dit { $answer } ?
    .b = { $answer }, c'est ça ?
yes-or-no = J'ai mal entendu. C'est oui, ou c'est non ?
try-again = Pardon, j'ai mal entendu.
    .b = Oups, je me suis trompé.
not-understood = Je n'ai pas compris.
    .b = Pardon, je n'ai pas compris.
choose-between = Je n'ai pas bien entendu. Tu préfères { $answers } ?
offer-one = Dis-moi juste oui ou non. { $answer } ?
offer-key = Oh, je t'entends mal ! Tu peux aussi choisir avec les flèches du clavier, puis appuyer sur Entrée.

## Silence, help and pauses

nudge = Prends ton temps.
    .b = Je t'écoute.
help-examples = Tu peux dire : { $answers }.
help-in-game = Tu peux aussi dire « un indice », ou « choisis pour moi ».
    .b = Tu peux aussi dire « mes cartes », « les règles » ou « c'est quoi ? »
    .c = Tu peux aussi dire « répète », « annule » ou « un autre jeu ».
help-in-menu = Tu peux aussi dire « retour », ou « au revoir ».
help-anywhere = Tu peux aussi dire « répète », « moins vite » ou « stop ».
pace-slower = D'accord, je parle moins vite.
pace-faster = D'accord, je parle plus vite.
pace-no-slower = Je ne peux pas parler moins vite.
pace-no-faster = Je ne peux pas parler plus vite.
volume-louder = D'accord ! Je parle plus fort.
volume-quieter = D'accord. Je parle moins fort.
volume-no-louder = Je ne peux pas parler plus fort. Un adulte peut monter le son du haut-parleur.
volume-no-quieter = Je ne peux pas parler moins fort.
paused = On fait une pause. Pour continuer, dis « on joue », ou appuie sur une touche.
resumed = C'est reparti !
confirm-stop = Tu veux vraiment arrêter ?
confirm-goodbye = On se dit au revoir ?
confirm-other-game = Tu veux changer de jeu ?
confirm-game = { $game } ? Tu veux changer de jeu ?
confirm-restart = Tu veux reprendre depuis le début ?
confirm-join = On arrête cette partie, pour jouer avec quelqu'un de plus ?
confirm-leave = On arrête cette partie, parce que quelqu'un s'en va ?
confirm-leave-of = On arrête cette partie, parce que { $player } s'en va ?
confirm-rename = On arrête cette partie, pour changer un prénom ?
confirm-rename-of = On arrête, pour passer à { $player } ?
going-on = Alors on continue !
goodbye = À bientôt !
