# Des sons d'un mot à la lecture d'une phrase. $parts est un mot dit morceau par morceau.

## Les sons d'un mot

letters-teach-segment-count = Les mots sont faits de sons. Lève un doigt à chaque son que tu entends.
letters-teach-segment-last = Maintenant, dis le mot lentement, et écoute bien la toute fin.
letters-teach-segment-change = On change un seul son, et ça fait un autre mot !
letters-ask-segment-count = Dis lentement : { $word }. Il y a combien de sons ?
    .b = Combien de sons dans{ $pause } { $word } ?
letters-ask-segment-last = Quel est le dernier son du mot{ $pause } { $word } ? { $choices }. Dis son numéro !
letters-ask-segment-change = Dans { $word }, remplace{ $pause } { $old }{ $pause } par{ $pause } { $new }. Quel est le nouveau mot ?
letters-answer-segment-count = { $parts } : { $count } sons.
letters-answer-segment-last = { $parts } : { $word } finit par{ $pause } { $sound }.
letters-answer-segment-change = { $parts } : { $answer } !
letters-together-segment-count = Compte sur tes doigts avec moi : { $parts }. Ça fait { $count }.
letters-together-segment-last = Dis-le avec moi : { $parts }.
letters-together-segment-change = Dis-les avec moi : { $word }, { $answer }.
letters-halfway-segment = { $step ->
        [count] Oui ! Maintenant, compte ses sons.
       *[last] Oui ! Maintenant, trouve son dernier son.
    }

## Fabriquer un mot

letters-teach-build-short = On va fabriquer des mots ! Dis-moi chaque son, ou chaque lettre.
letters-teach-build-long = Maintenant, des mots plus longs.
letters-ask-build = { $medium ->
        [sheets] Avec tes cartes, fabrique
       *[other] Fabrique
    } le mot{ $pause } { $word }. Qu'est-ce qu'il te faut ?
letters-next-build = Et ensuite ?
    .b = Et après, dans { $word } ?
letters-answer-build = { $parts } : { $word } !
letters-model-build = Écoute : { $parts }. Alors on écrit : { $letters }.
letters-together-build = Dis-le avec moi : { $parts } : { $word }.
letters-halfway-build = Oui, ça, c'est mon mot ! Maintenant, ses sons, un par un.
letters-help-blocks = Dis-moi les sons ou les lettres, à la suite ou un par un. Tu peux aussi dire « je ne sais pas ».

## Lire un mot

letters-teach-read-other = Parfois, { $letters } { $count ->
        [one] fait
       *[other] font
    } : { $sound }, comme dans { $cue }.
letters-teach-read-split = Avec un E muet à la fin du mot, { $letters } fait : { $sound }, comme dans { $cue }.
letters-teach-read-silent = { $letter ->
        [e] À la fin d'un mot, la lettre E est souvent muette : on ne l'entend pas, comme dans { $cue }.
        [h] Toute seule, la lettre H est muette, comme dans { $cue }.
       *[other] La dernière lettre d'un mot est parfois muette, comme le { $letters } de { $cue }. On ne la dit pas.
    }
letters-teach-read-syllables = Ce mot est long. Lis une syllabe, puis la suivante.
letters-teach-read-tricky = Voici un mot à connaître par cœur : { $letters }, ça se lit{ $pause } { $word }.
letters-teach-read-clusters = Dans ce mot, deux consonnes se suivent. Dis-les toutes les deux, bien collées.
letters-ask-read = { $medium ->
        [sheets] Feuille { $sheet }, ligne { $line } : touche le { $place ->
            [1] premier
            [2] deuxième
            [3] troisième
           *[4] quatrième
        } mot. Qu'est-ce qui est écrit ?
        [braille] Touche ce mot. Qu'est-ce qui est écrit ?
       *[print] Lis ce mot.
    }
letters-ask-read-pick = C'est lequel ? { $choices }. Dis son numéro !
letters-answer-read = C'est le mot{ $pause } { $word }.
letters-model-read = { $count ->
        [one] Celui-ci se lit{ $pause } { $word }.
       *[other] Écoute : { $parts } : { $word }.
    }
letters-together-read = { $count ->
        [one] Dis-le avec moi : { $word }.
       *[other] Suis avec ton doigt, et dis-le avec moi : { $parts } : { $word }.
    }
letters-help-read = { $count ->
        [one] Ce mot, c'est : { $word }. À toi !
       *[other] Un morceau à la fois : { $parts }. Maintenant, dis-le vite !
    }
letters-halfway-read = Oui, ce sont ses morceaux ! Maintenant, dis-le vite.
letters-read-again = Je n'ai pas bien entendu. Encore une fois, s'il te plaît !
letters-sound-by-sound = Hum, on vérifie. Prends un son à la fois.
letters-doubtful = Celui-là, on va le faire ensemble.
letters-look-again = Hum ! On essaie encore.
letters-pick-instead = C'est moi qui entends mal, tu n'y es pour rien. On fait autrement.
option-give-choices = Donne-moi des choix

## Lire une phrase

letters-teach-sentences-short = Tu connais assez de mots pour lire toute une phrase ! Prends un mot à la fois.
letters-teach-sentences-long = Voici une phrase plus longue. Prends ton temps.
letters-teach-liaison = Attention, deux mots s'accrochent. C'est une liaison : { $words }.
letters-teach-apostrophe = Un petit signe, l'apostrophe, attache deux mots. Lis-les d'un seul coup.
letters-ask-sentence = { $medium ->
        [sheets] Feuille { $sheet } : lis la phrase de la ligne { $line }.
        [braille] Touche cette phrase, et lis-la-moi.
       *[print] Lis cette phrase.
    }
letters-read-on = Continue.
letters-read-this-one = { $place ->
        [1] Relis-moi le premier mot.
       *[other] Relis-moi un seul mot : celui qui vient après le mot { $before }.
    }
letters-model-word = { $count ->
        [one] Ce mot, c'est : { $word }.
       *[other] Ce mot, c'est : { $parts } : { $word }.
    }
letters-model-sentence = Lis tout avec moi : { $sentence }
letters-ask-meaning = { $question } { $choices } ?
letters-answer-meaning = { $sentence }
letters-model-meaning = Écoute : { $sentence }
option-read-it = Je l'ai lue

## Dans les jeux

letters-invitation = Tu sais lire une de tes cartes !
    .b = Sur une de tes cartes, il y a un mot que tu connais !
memory-words-goal = Retrouve chaque mot écrit, et la carte qui va avec !

## Pour commencer, et à l'écran

letters-no-medium = Pour lire, il nous faut un écran ou du braille. Alors jouons avec les sons des mots !
letters-title-segment = Les sons d'un mot
letters-title-build = Fabrique un mot
letters-title-read = Lis un mot
letters-title-sentences = Lis une phrase
journey-game-segment = les sons des mots
journey-game-build = des lettres à assembler
journey-game-read = des mots à lire
journey-game-sentences = des phrases
menu-about-reading = Tu me lis des mots et de petites phrases, et je t'aide.
menu-about-braille = Le braille, ce sont des lettres faites de points, qu'on lit avec les doigts.
