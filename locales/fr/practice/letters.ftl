# Les exercices sur les lettres. $cue est le mot qui accompagne toujours $letter.

letters-first-time = Si tu ne sais pas, dis « je ne sais pas », et je t'aide.
letters-end = C'est fini. Tu as bien travaillé, { $name } !
letters-who-first = Qui commence : { $names } ?
letters-call = C'est à toi, { $name }. Tu es là ?
    .b = À toi, { $name } ! Tu es là ?
letters-everyone = J'ai appelé tout le monde. À bientôt !

## Une nouvelle lettre

letters-teach-letter = Voici une nouvelle lettre : { $letter }, comme { $cue }.
    .b = Écoute bien cette nouvelle lettre : { $letter }, comme { $cue }.
letters-teach-initial = Ton prénom commence par la lettre { $initial } ! { $letter }, comme { $cue }.
letters-teach-in-name = Dans ton prénom, il y a la lettre { $letter }. { $letter }, comme { $cue }.
    .b = Voici une lettre de ton prénom : { $letter }, comme { $cue }.
letters-teach-shown = Voici comment s'écrit { $letter }, comme { $cue }.
letters-teach-braille = En braille, { $letter } s'écrit avec { $count ->
        [one] le point
       *[other] les points
    } { $dots }.

## Les questions

letters-ask-repeat = Répète après moi : { $letter }.
    .b = À toi ! Dis : { $letter }.
letters-ask-repeat-word = Le mot { $word } commence par la lettre { $initial }. Répète après moi : { $letter }.
letters-ask-first = Par quelle lettre commence le mot { $word } ?
    .b = Écoute bien : { $word }. Ça commence par quelle lettre ?
    .c = Quelle est la première lettre du mot { $word } ?
letters-ask-run-up = Dans l'alphabet, on dit : { $given }. Et après ?
    .b = Je récite l'alphabet : { $given }. Quelle lettre vient ensuite ?
letters-ask-after = Dans l'alphabet, quelle lettre vient après { $given } ?
letters-ask-before = Dans l'alphabet, quelle lettre vient juste avant { $given } ?
letters-ask-recite = Récite l'alphabet, de la lettre { $letter } à la lettre { $last }.
letters-ask-spell = Épelle le mot { $word } : dis-moi ses lettres, dans l'ordre.
letters-ask-spell-told = Le mot { $word } s'écrit : { $letters }. À toi de dire ses lettres !
letters-ask-spell-name = Épelle ton prénom, { $word } : dis-moi ses lettres, dans l'ordre.
letters-ask-spell-name-told = Ton prénom s'écrit : { $letters }. À toi de dire ses lettres !
letters-ask-shown = Regarde bien. Comment s'appelle cette lettre ?
    .b = Et cette lettre, comment s'appelle-t-elle ?
letters-ask-shown-small = Comment s'appelle cette lettre minuscule ?
letters-ask-braille = En braille, quelle lettre s'écrit avec { $count ->
        [one] le point
       *[other] les points
    } { $dots } ?
letters-ask-braille-feel = { $medium ->
        [sheets] Feuille { $sheet }, ligne { $line } : touche la { $place ->
            [1] première
            [2] deuxième
            [3] troisième
           *[4] quatrième
        } lettre.
       *[braille] Touche la lettre sur ta plage braille.
    } Comment s'appelle-t-elle ?
letters-next-recite = Et après { $previous } ?
letters-next-spell = Dans { $word }, après { $previous }, quelle lettre ?
    .b = Et après { $previous }, dans { $word } ?

## Les réponses

letters-answer-repeat = C'est { $letter }, comme { $cue }.
letters-answer-first = { $word } commence par { $kind ->
        [vowel] la lettre { $letter }
       *[consonant] { $letter }, comme { $cue }
    }.
letters-answer-after = Après { $previous }, c'est { $letter }, comme { $cue }.
letters-answer-before = Avant { $given }, c'est { $letter }, comme { $cue }.
letters-answer-recite = Ça fait : { $letters }.
letters-answer-spell = { $word } s'écrit : { $letters }.
letters-answer-shown = C'est la lettre { $letter }, comme { $cue }.
letters-answer-braille = C'est la lettre { $letter }, comme { $cue }.
letters-answer-here = Ici, c'est { $letter }, comme { $cue }.

letters-right = Bravo !
    .b = Oui, c'est ça !
    .c = Très bien !
    .d = Super !
    .e = Oui !
letters-wrong = Pas tout à fait.
    .b = Non, mais c'est bien d'essayer.
letters-unknown = Ce n'est pas grave, je t'aide.
    .b = Ça va venir !
letters-sound = Je vais te dire son nom.
letters-same-sound = Tu as bien écouté : { $said } peut faire le même son.
letters-unheard = C'est moi qui entends mal, tu n'y es pour rien.
    .b = Oh, je t'entends mal ! Tu peux aussi répondre avec le clavier.
letters-chosen = D'accord.
    .b = Je te le dis.

## Après une erreur

letters-together = Dis-le avec moi : { $answer }.
letters-your-turn = Maintenant, sans moi !
    .b = À toi d'essayer !
letters-come-back = On y reviendra.

## Quand le jeu n'est pas sûr

letters-confirm = Tu as dit { $letter }, comme { $cue } ?
    .b = { $letter }, comme { $cue } : c'est ce que tu as dit ?
letters-misheard = Pardon, j'ai mal entendu.
    .b = Je n'ai pas bien entendu. Tu peux dire « la lettre », puis son nom.
letters-not-that = Hum ! On essaie encore.
    .b = Écoute encore une fois.
letters-one-at-a-time = J'ai mal entendu. Dis-moi une seule lettre à la fois.
letters-own-sound = Oui, ça, c'est le son de la lettre. Et comment s'appelle-t-elle ?
letters-name-not-sound = J'ai entendu un son. Dis-moi le nom de la lettre.
letters-help = Dis-moi le nom d'une lettre, ou dis « je ne sais pas ».
letters-help-several = Dis les lettres à la suite, ou une par une. Tu peux aussi dire « je ne sais pas ».
letters-undone = D'accord. Ça ne compte pas.
letters-nothing-to-undo = Tout va bien, je n'ai pas compté d'erreur.

## À l'écran

option-dont-know = Je ne sais pas
letters-title = Les lettres
letters-title-repeat = Répète la lettre
letters-title-first = La première lettre
letters-title-after = La lettre d'après
letters-title-before = La lettre d'avant
letters-title-recite = Récite l'alphabet
letters-title-spell = Épelle le mot
letters-title-shown = Nomme la lettre
letters-title-braille = La lettre en braille
letters-tile-missing = à trouver
letters-tile-shown = quelle lettre ?
letters-tile-word = écoute le mot
letters-tile-braille = { $count ->
        [one] point
       *[other] points
    } { $dots }
letters-stars = { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
