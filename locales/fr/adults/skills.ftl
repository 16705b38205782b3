# Pour l'adulte : les compétences, où en est l'enfant, et des idées pour la maison.

skill-ear = Nom des lettres à l'oreille
skill-sight = Nom des lettres à la vue
skill-braille = Nom des lettres en braille
skill-sounds = Son des lettres
skill-syllables = Syllabes
skill-rhymes = Rimes
skill-blend = Fusion
skill-segment = Sons d'un mot
skill-build = Fabrication de mots
skill-read = Lecture de mots
skill-sentences = Lecture de phrases
skill-short-ear = Oreille
skill-short-sight = À la vue
skill-short-braille = Braille
skill-short-sounds = Les sons
skill-short-syllables = Syllabes
skill-short-rhymes = Rimes
skill-short-blend = Fusion
skill-short-segment = Découpe
skill-short-build = Encodage
skill-short-read = Lecture
skill-short-sentences = Phrases
step-syllables-count = les compter
step-syllables-first = trouver la première
step-syllables-last = trouver la dernière
step-syllables-drop = en enlever une
step-rhymes-match = trouver une rime
step-rhymes-odd = trouver l'intrus
step-blend-syllables = assembler des syllabes
step-blend-onset = assembler le premier son et la suite
step-blend-sounds = assembler trois sons
step-blend-stops = fusionner des sons qui ne durent pas
step-segment-count = les compter
step-segment-last = trouver le dernier
step-segment-change = en changer un
step-build-short = mots courts
step-build-long = mots plus longs
step-sentences-short = les courtes
step-sentences-long = les plus longues

report-not-asked = { $skill } : pas encore de question.
report-skill = { $skill } : { $known } sur { $total }.
report-known = Acquis : { $items }.
report-learning = En cours : { $items }.
report-weak = À retravailler : { $items }.
report-no-miss = { $count } bonnes réponses, et aucune erreur.
report-none-known = Rien n'est encore acquis : il faut pour cela de bonnes réponses sur deux jours différents.

## À la maison. Un exemple est dans la langue que l'enfant travaille.

idea-ear = Dites quelques mots qui commencent par { $letter }, comme « { $word } », et demandez leur première lettre.
idea-sight = Cherchez la lettre { $letter } sur les boîtes et les panneaux, en majuscule et en minuscule.
idea-braille = Formez la lettre { $letter } en braille avec des balles et une boîte de six œufs, et nommez ses points.
idea-sounds = Cherchez dans la maison des objets où l'on entend « { $sound } », comme dans « { $word } ». Faites le son, sans dire le nom de la lettre.
idea-syllables-count = Tapez dans les mains les syllabes des prénoms et de ce qui est sur la table, puis comptez-les : { $example }.
idea-syllables-first = Dites un mot en le découpant, et demandez le premier morceau : { $example }.
idea-syllables-last = Dites un mot en le découpant, et demandez le dernier morceau : { $example }.
idea-syllables-drop = Dites un mot, enlevez-en un morceau, et demandez ce qui reste : { $example }.
idea-rhymes-match = Cherchez chacun votre tour des mots qui riment, même inventés : { $example }.
idea-rhymes-odd = Dites trois mots, et demandez lequel ne rime pas : { $example }.
idea-blend-syllables = Parlez comme un robot, et laissez votre enfant deviner le mot : { $example }.
idea-blend-onset = Faites durer le premier son d'un mot, marquez une pause, dites la suite, et faites deviner : { $example }.
idea-blend-sounds = Dites un mot court, un son à la fois, et faites-le deviner : { $example }.
idea-blend-stops = Dites, un son à la fois, un mot qui commence par un son bref, et faites-le deviner : { $example }.
idea-segment-count = Dites ensemble un mot court, lentement, en levant un doigt par son : { $example }.
idea-segment-last = Nommez des objets autour de vous, et demandez leur tout dernier son : { $example }.
idea-segment-change = Dites un mot, proposez un autre premier son, et demandez quel mot cela fait : { $example }.
idea-build-short = Écrivez quelques lettres sur des bouchons. Dites lentement un mot court, et faites-le composer : { $example }.
idea-build-long = Dites lentement un mot plus long, et laissez votre enfant vous dicter ses lettres : { $example }.
idea-sentences-short = Écrivez une petite phrase, que votre enfant lit puis mime : { $example }
idea-sentences-long = Écrivez une phrase, découpez ses mots, et laissez votre enfant la remettre en ordre : { $example }
idea-read = Écrivez ces mots sur des papiers, et cachez-les. Votre enfant lit chacun de ceux qu'il trouve : { $words }.
example-syllables-count = cho-co-lat
example-syllables-first = la-pin, la
example-syllables-last = mo-to, to
example-syllables-drop = chapeau sans cha, ça fait peau
example-rhymes-match = bateau, gâteau, zato
example-rhymes-odd = bateau, gâteau, souris
example-blend-syllables = la-pin
example-blend-onset = chhh-at
example-blend-sounds = sss-a-c
example-blend-stops = b-o-lll
example-build-short = ami
example-build-long = vélo
example-sentences-short = Léo a ri.
example-sentences-long = Le chat est sur le lit.
example-segment-count = mmm-u-rrr, trois
example-segment-last = sac, k
example-segment-change = chat avec rrr, ça fait rat

## Au lancement

letters-not-sounds = « { $text } » n'est pas l'un des sons, qui sont : { $sounds }.
letters-deck-unspelt = Aucun mot de { $path } ne s'écrit avec les lettres de A à Z : les mots habituels les remplacent.
letters-assignment-unused = { $name } fait la séance habituelle, car le travail prévu ne peut pas être donné.
