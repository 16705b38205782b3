# Replies to remarks. Each opens with a few words, so that the voice can start at once.

## Questions

remark-unknown-thing = Bonne question ! Je ne connais que mes cartes et mes jeux.
remark-about-unknown = { $card } ? C'est une carte { OF($universe) }. Un adulte pourra t'en dire plus.
remark-about-universe = { $universe } ? C'est un univers, avec par exemple { $cards }.
remark-about-child = { $player } ? C'est quelqu'un avec qui j'adore jouer !
remark-listen = { $card } ? Écoute !
remark-no-sound = { $card } ? Je n'ai pas de bruit pour ça.
remark-spelling = { $name } ? { $letters }.
remark-too-long = Ouh là ! Celui-là, je ne sais pas l'épeler.
remark-you-have = Oui. Tu as { $card }.
remark-you-lack = Non. Tu n'as pas { $card }.
remark-no-peeking = C'est un secret ! Je ne dis jamais les cartes des autres.
remark-where = Hum ! Ça, je ne peux pas te le dire.
remark-see = Pas besoin de voir ! Je te raconte tout. Demande-moi : « c'est quoi ? »
remark-long = Pas encore ! Tu peux dire « un autre jeu » quand tu veux.
remark-quiz = Bien tenté ! Ça, c'est à toi de le trouver.
remark-have = Chez toi, peut-être ! Ici, je n'ai pas distribué de cartes.
remark-cards = Pas de cartes pour l'instant ! Je n'en ai pas distribué.
remark-count = Aucune pour l'instant ! Je n'ai pas distribué de cartes.
remark-score = Je ne compte pas les points pour l'instant !
remark-teams = Pas d'équipes pour l'instant ! Pour jouer ensemble, choisis le jeu en équipe.
remark-turn = À toi ! Je t'écoute.
remark-not-now = Pas tout de suite !
remark-question = Bonne question ! Je ne sais pas. Un adulte saura peut-être.
    .b = Hum ! Ça, c'est une question pour un adulte.
remark-self = Moi ? Je suis la voix du jeu : un ordinateur, pas une personne. J'adore les cartes !
remark-foreign = Bravo ! En français, c'est { $card }.
remark-two-cards = Quel appétit ! Une seule carte à la fois.
remark-go-fish = Pas cette fois !
remark-spell-name = Bientôt ! Redemande-moi pendant un jeu.

## Needs

remark-toilet = Vas-y vite ! Je t'attends. Quand tu reviens, dis « on joue ».
remark-need = Oh ! Dis-le à un adulte. Le jeu peut attendre.
remark-adult = Tu as besoin d'un adulte ? Va le chercher, le jeu peut attendre.
remark-private = Ça, garde-le pour ta famille. Il vaut mieux ne pas le dire à un ordinateur, ni à des inconnus.
remark-secret = Je suis un ordinateur, et je ne garde pas de secrets. Si un secret t'inquiète, dis-le à un adulte de confiance.
remark-grief = Oh, c'est très triste. Tu as le droit d'avoir de la peine. En parler à un adulte de confiance, ça peut aider.
remark-scared = Tu as le droit d'avoir peur. Dis-le à un adulte de confiance. Prends ton temps.
remark-sad = Oh là là. En parler à un adulte de confiance, ça peut aider. Prends ton temps.
remark-unwell = Oh là là. Va le dire à un adulte maintenant. Le jeu peut attendre.
remark-quarrel = Je ne vois pas ce qui se passe. On parle doucement, et chacun son tour. Si ça continue, va chercher un adulte.
remark-disagree = Chacun son tour ! L'un choisit ce jeu, et l'autre choisit le suivant.
remark-disagree-lots = Chacun son tour ! J'ai tiré au sort : { $first } choisit ce jeu, et { $second } choisit le suivant.
remark-disagree-in-game = Chacun son tour ! On finit cette partie. Après, { $first } choisit un jeu, et ensuite { $second }.
remark-together = Dans le jeu en équipe, vous jouez ensemble. Pour le trouver, dis « un autre jeu ».
remark-other-friend = { $player } pourra jouer la prochaine fois ! Demande { $player } avant de choisir un jeu.
remark-played = Demande-le-moi à ton tour, pendant un jeu : je compterai tes parties.
remark-played-count = { $count ->
        [0] C'est le début ! Tu n'as pas encore fini de partie.
        [one] Tu as fini une partie. { $wins }
       *[other] Tu as fini { $count } parties. { $wins }
    }
remark-why-practise = Les lettres et les sons, ça sert à lire et à écrire. On en fait juste un peu à la fois.
remark-pointing = Je ne vois pas laquelle. Dis-moi son nom, ou son numéro.
remark-built = Je surveille ! Je te le dirai dès que tu les auras toutes.
remark-give = Garde-la pour l'instant ! Personne n'a demandé de carte.
remark-join = Un adulte peut changer les joueurs pour toi.
remark-leave = Un adulte peut changer les joueurs pour toi.
remark-rename = Un adulte peut changer les prénoms pour toi.
remark-choose = Cette fois, c'est à toi de choisir.
remark-resume = C'est parti !
remark-hard = Pas facile, hein ! C'est en essayant qu'on apprend.
remark-easier = Pas facile, hein ! Je vais t'aider.
remark-easy = Quel talent !
remark-harder = Ah oui ? Alors je t'aide un peu moins.
remark-bored = Oh ! Tu peux dire « un autre jeu », ou « raconte une blague ».
remark-other-game = D'accord ! Pour sortir de celui-ci, dis « stop ».
remark-restart = D'accord ! Pour sortir de celui-ci, dis « stop ».
remark-undo = Pardon ! Ici, on ne peut pas revenir en arrière.

## Feelings and fun

remark-hello = Coucou ! Je suis là, je t'écoute.
    .b = Me voilà !
remark-cheer = Youpi !
    .b = Hourra ! Tope là !
    .c = Trop bien ! Moi aussi, je m'amuse.
remark-complain = Oh, c'est énervant. Aux cartes, il y a beaucoup de hasard.
    .b = Ça peut sembler injuste. La chance, ça va et ça vient.
remark-kind = Oh ! Ça me fait plaisir.
    .b = C'est gentil ! J'aime bien jouer avec toi.
remark-sorry = D'accord, merci de le dire.
remark-yes-no = D'accord.
remark-declined = D'accord.
remark-rude = Aïe ! Je préfère les mots gentils. Si tu en as assez, dis « stop ».
remark-silly = Hi hi ! Saperlipopette !
    .b = Ha ha ! Patate à roulettes !
    .c = Oh là là ! Ça me chatouille les circuits.
remark-cry = Ça alors ! Il y a un animal dans la pièce ?
    .b = Ha ha ! Tu le fais bien !
remark-cry-of = Ha ha ! On dirait { $card }.
remark-sing = C'est parti !
remark-verse = { $letters } !
remark-story = Je t'écoute. Si c'est important, dis-le aussi à un adulte.
remark-unknown = Je n'ai pas compris. Si quelque chose ne va pas, dis-le à un adulte.
remark-joke = En voilà une ! Qu'est-ce qui est vert, qui monte et qui descend ? Un petit pois dans un ascenseur !
    .b = En voilà une ! Que dit un escargot sur le dos d'une tortue ? Oh là là, pas si vite !
    .c = En voilà une ! Qu'est-ce qui est gris, énorme, et qui fait boing ? Un éléphant sur un trampoline !
    .d = En voilà une ! Pourquoi la pieuvre est toujours en retard ? Elle a huit chaussures à attacher !
    .e = En voilà une ! Qu'est-ce qui fait nioc, nioc ? Un canard qui marche à l'envers !
    .f = En voilà une ! Qu'est-ce qui est jaune et qui court très vite ? Un citron pressé !

## The games' words

word-universe = Un univers ? C'est une famille de cartes qui vont ensemble, comme les animaux de la ferme.
word-draw = Piocher ? C'est prendre une nouvelle carte dans le tas, sans regarder.
word-pair = Une paire ? C'est deux cartes pareilles, comme deux chaussettes.
word-joker = Un joker ? C'est une carte spéciale, plus forte que les autres.
word-twins = Des jumeaux ? Ils sont nés le même jour. Rhai et Zin sont jumeaux, alors leurs cartes vont ensemble.
word-zamotza = Zamotza ? C'est le mot magique, à dire quand il ne te reste qu'une carte.
word-later = Plus loin ? C'est plus près de la fin, quand tu chantes l'alphabet. C est plus loin que A.
word-build = Construire ? C'est réunir toutes les cartes d'un univers, et les poser.
word-round = Une manche ? C'est un petit bout de la partie.
word-point = Un point ? C'est comme une petite récompense. Plus tu en as, mieux c'est !
word-tie = Égalité ? C'est quand personne n'en a plus que les autres.
word-hint = Un indice ? C'est une petite aide pour trouver.
word-pass = Passer ? C'est garder tes cartes, et laisser jouer le suivant.
word-fit = Poser ? C'est mettre une de tes cartes sur la table. Il suffit de dire son nom.
word-letter = Une lettre ? Ça sert à écrire les mots, au crayon ou en braille. Comme A ou B.
word-character = Un personnage ? C'est quelqu'un sur une carte, comme Mimi le chat.
word-turn-over = Retourner ? C'est montrer ce qui se cache sur une carte.
word-riddle = Une devinette ? Je te donne des indices, et tu cherches.
word-rhyme = Une rime ? C'est deux mots qui finissent pareil, comme bateau et gâteau.
word-syllable = Une syllabe ? C'est un morceau de mot. On tape dans ses mains à chaque morceau : la, pin !
word-vowel = Une voyelle ? C'est une lettre qui chante, comme A, I ou O.
word-odd-one = L'intrus ? C'est celui qui n'est pas comme les autres.
word-braille = Le braille ? Ce sont des lettres en petites bosses, pour tes doigts. Les points 1, 2 et 3 descendent à gauche. Les points 4, 5 et 6, à droite.
