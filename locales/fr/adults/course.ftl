# Pour l'adulte : la méthode de lecture, et où en est l'enfant.

course-rule-clusters = consonnes qui se suivent
course-rule-syllables = mots de deux syllabes
course-silent = { $letters } muet
course-tricky = « { $word } »
course-step = Étape { $step } : { $units }
course-place = Méthode de lecture : étape { $step } sur { $steps } ({ $units }).
course-words-read = Mots lus : { $count }. { $all ->
        [yes] Les voici
       *[no] Voici les derniers
    } : { $words }.
course-sentences-read = Phrases lues à voix haute : { $read }. Phrases comprises : { $understood }.
course-to-read = Un petit texte que { $name } peut vous lire
course-to-read-about = Laissez votre enfant déchiffrer chaque mot, et attendez. En cas de blocage, dites les sons ensemble.
course-column-step = étape de lecture
course-column-words = mots lus
course-short-step = Étape

## Ce que lit l'enfant

course-medium = Lit en
course-medium-print = Minuscules d'imprimerie (script)
course-medium-capitals = Capitales
course-medium-joined = Écriture cursive
course-medium-braille = Braille, sur une plage braille
course-medium-sheets = Braille, sur des feuilles embossées
course-medium-none = Ni imprimé, ni braille
course-high-contrast = Page sobre et très contrastée, pour un enfant malvoyant
course-reads-in = { $name } lit en : { $medium }.
course-follows = { $name } suit l'école, qui a enseigné : { $units }.
course-no-medium = { $name } n'a aucun support pour lire. Si c'est le braille, indiquez-le dans sa fiche. Un lecteur d'écran qui parle donnerait chaque mot.

## La page de la méthode, et ses feuilles

course-link = Méthode de lecture
course-title = Méthode de lecture pour { $name }
course-lettering = L'écriture utilisée à l'école
course-taught = Ce que l'école a déjà enseigné
course-taught-about = Cochez chaque graphème quand la classe l'a vu. Le jeu n'enseigne alors que ceux-là, dans l'ordre où vous les avez enregistrés. Si rien n'est coché, il suit son propre ordre.
course-steps = Les étapes
course-sheets-about = Un enfant qui lit le braille sans plage a besoin des feuilles, que le jeu désigne par leur numéro. Les fichiers contiennent aussi des cartes de lettres à découper.
course-sheets = Toutes les feuilles en braille (.brf)
course-sheets-of = Les feuilles en braille de l'étape { $step } (.brf)
course-written = { $path } est prêt, avec { $count ->
        [one] une page
       *[other] { $count } pages
    } pour une embosseuse.
course-not-brf = Les feuilles sont un fichier braille : son nom doit finir par .brf, et ce n'est pas le cas de { $path }.
course-bad-steps = « { $text } » ne désigne aucune étape. Écrivez-en une, ou un intervalle comme 1-5, entre 1 et { $last }.
