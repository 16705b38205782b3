# Les sons, les syllabes, les rimes et la fusion. Un son isolé se dit entre deux pauses.
# $pause est une virgule qu'on entend sans l'écrire.

## Les sons. $letters est l'écriture du son, et $cue le mot qui l'accompagne.

letters-teach-sound = { $count ->
        [one] La lettre { $letters } fait
       *[other] Ensemble, { $letters } font
    } : { $sound }, comme dans { $cue }.
letters-ask-sounds-say = À toi de le faire : { $sound }.
letters-ask-sounds-start = Écoute : { $sound }. Quel mot commence par ce son : { $choices } ?
    .b = Quel mot commence par le son{ $pause } { $sound } ? { $choices } ?
letters-ask-sounds-inside = Écoute : { $sound }. Dans quel mot entends-tu ce son : { $choices } ?
letters-ask-sounds-letter = Quelle lettre fait le son{ $pause } { $sound } ?
    .b = Écoute : { $sound }. Quelle lettre fait ce son ?
letters-ask-sounds-letters = { $count ->
        [one] Quelle lettre fait
       *[other] Quelles lettres font
    } le son{ $pause } { $sound } ? { $choices } ?
letters-ask-sounds-of = Quel son { $count ->
        [one] fait la lettre { $letters }
       *[other] font les lettres { $letters }
    } ? { $choices }. Dis son numéro !
letters-numbered = { $number } : { $sound }
letters-answer-sounds-say = { $sound }, comme dans { $cue } !
letters-answer-sounds-start = { $answer } commence par{ $pause } { $sound }.
letters-answer-sounds-inside = Dans { $answer }, on entend : { $sound }.
letters-together-sounds-of = Fais-le avec moi : { $sound }.
letters-answer-sounds = { $count ->
        [one] La lettre { $letters } fait
       *[other] Les lettres { $letters } font
    } : { $sound }, comme dans { $cue }.

## Les syllabes

letters-teach-syllables-count = Tape dans tes mains à chaque syllabe. Midi : mi, di. Ça fait deux !
letters-teach-syllables-first = Écoute bien le début des mots.
letters-teach-syllables-last = Maintenant, écoute la fin des mots.
letters-teach-syllables-drop = Écoute le mot bonjour. J'enlève bon : il reste jour.
letters-ask-syllables-count = Tape les syllabes du mot{ $pause } { $word }. Il y en a combien ?
    .b = Combien de syllabes dans{ $pause } { $word } ?
letters-ask-syllables-first = Quel mot commence par{ $pause } { $syllable } ? { $choices } ?
letters-ask-syllables-last = Quel mot finit par{ $pause } { $syllable } ? { $choices } ?
letters-ask-syllables-drop = Dans { $word }, enlève{ $pause } { $syllable }. Qu'est-ce qui reste : { $choices } ?
letters-answer-syllables-count = { $parts } : { $count ->
        [one] une syllabe
       *[other] { $count } syllabes
    }.
letters-together-syllables-count = Tape avec moi : { $parts }. Ça fait { $count }.
letters-answer-syllables = { $answer } : { $parts }.
letters-answer-syllables-drop = { $word }{ $pause } sans{ $pause } { $syllable }, on entend : { $answer }.

## Les rimes

letters-teach-rhymes-match = Les mots qui riment finissent pareil : lundi, mardi.
letters-teach-rhymes-odd = Deux de ces mots riment, mais pas l'autre.
letters-ask-rhymes-match = Quel mot rime avec { $word } ? { $choices } ?
    .b = Qu'est-ce qui rime avec { $word } ? { $choices } ?
letters-ask-rhymes-odd = Quel mot ne rime pas : { $choices } ?
    .b = Trouve l'intrus : { $choices } ?
letters-answer-rhymes-match = { $word }, { $partner } : ça rime !
letters-together-rhymes-match = Dis-les avec moi : { $word }, { $partner }.
letters-answer-rhymes-odd = { $word } rime avec { $partner }, mais pas avec { $answer }.

## La fusion

letters-teach-blend-syllables = Je parle en petits morceaux, comme un robot.
letters-teach-blend-onset = Maintenant, je dis le premier son tout seul.
letters-teach-blend-sounds = Maintenant, un son à la fois.
letters-teach-blend-stops = Ces mots commencent par un son tout court. Attrape-le !
letters-together-blend = Dis-le avec moi : { $parts } : { $answer }.
letters-ask-blend = { $parts }. Ça fait quel mot ?
    .b = Écoute : { $parts }. C'est quel mot ?
letters-answer-blend = { $parts } : { $answer } !

## Ce qui est vrai, mais n'est pas encore la réponse

letters-halfway-sounds = Oui, c'est bien ce son !
letters-halfway-syllables = { $step ->
        [drop] Oui, ça, c'est le mot entier !
       *[count] Oui ! Maintenant, compte les syllabes.
    }
letters-halfway-blend = Oui, ce sont les morceaux ! Maintenant, recolle-les.
letters-halfway-first = Oui, ça, c'est mon mot ! Maintenant, sa lettre.
letters-halfway-letter = Oui, ça, c'est celle que j'ai dite !
letters-halfway-rhymes = { $step ->
        [odd] Oui, ces deux-là riment ! Et l'autre ?
       *[match] Oui, ça, c'est mon mot ! Trouve celui qui finit pareil.
    }

## Les questions de l'enfant

letters-sound-in-word = Écoute ce que fait { $letter }, au début du mot { $cue }.
letters-silent = La lettre { $letter } est muette : toute seule, elle ne fait pas de son.
letters-cannot-see = Ce n'est pas grave ! Dis « choisis pour moi », et on passe à la suite.
letters-where-to-feel = { $medium ->
        [sheets] Chaque feuille a son numéro en haut, et chaque ligne commence par le sien. Un adulte peut t'aider à chercher.
       *[braille] C'est sur ta plage braille, à la fin de ma question.
    } Pour passer, dis « choisis pour moi ».
letters-rhymes-with = { $word } rime avec { $rhymes }.
letters-no-rhyme = Je ne trouve pas de rime pour { $word }. Tu peux en inventer une !
option-sing = Chante l'alphabet

## L'aide, et l'écran

letters-help-choice = Tu peux dire : { $choices }. Ou bien dis « je ne sais pas ».
letters-help-sound = Fais juste le son avec moi.
letters-misheard-choice = Pardon, j'ai mal entendu.
    .b = Je n'ai pas bien entendu.
letters-pick-mine = Hum ! Choisis dans ce que je dis.
    .b = Je n'ai pas compris. Écoute bien ma liste.
option-said-it = Je l'ai dit
letters-title-sounds = Le son des lettres
letters-title-syllables = Les syllabes
letters-title-rhymes = Les rimes
letters-title-blend = Recolle le mot
letters-tile-listen = écoute

## Le voyage

journey-hello = Bonjour { $name } !
journey-to-picnic = Bonjour { $name } ! Allons chercher nos amis pour un pique-nique.
journey-to-island = Bonjour { $name } ! Prenons le bateau avec nos amis, jusqu'à l'île.
journey-to-moon = Bonjour { $name } ! Remplissons la fusée d'amis, et partons sur la lune.
journey-to-castle = Bonjour { $name } ! Il y a une fête au château. Emmenons nos amis.
journey-to-snow = Bonjour { $name } ! Tirons le traîneau en haut de la côte, avec nos amis dedans.
journey-to-circus = Bonjour { $name } ! Le cirque cherche des artistes. Allons les trouver.
journey-to-train = Bonjour { $name } ! En voiture ! Un ami nous attend à chaque gare.
journey-at-castle = Cric, crac, le pont-levis descend. On arrive juste pour le gâteau !
journey-at-snow = Nous voilà en haut. Tiens-toi bien… youpi !
journey-at-circus = Roulement de tambour… nous voilà ! Écoute les bravos !
journey-at-train = Tchou, tchou ! Terminus, tout le monde à la plage !
journey-at-picnic = Tout le monde est là : c'est l'heure du pique-nique !
journey-at-island = Terre en vue ! Nous voilà sur l'île.
journey-at-moon = Trois, deux, un… nous voilà sur la lune !
journey-meet = { $cry } Je suis { $name } ! On joue avec { $game }.
    .b = { $cry } C'est moi, { $name } ! J'adore { $game }.
journey-again = C'est encore { $name }, avec { $game } !
journey-game-ear = les lettres
journey-game-sight = les lettres écrites
journey-game-braille = le braille
journey-game-sounds = les sons
journey-game-syllables = les syllabes
journey-game-rhymes = les rimes
journey-game-blend = les mots en morceaux
journey-read = Aujourd'hui, tu as lu : { $words } !
    .b = Et tu sais lire : { $words } !
journey-sing = Chante avec nous !
journey-verse = { $letters } !
journey-friends = Tes amis
