# The page for parents and teachers.

## Everywhere

adults-name = Parents et enseignants
adults-setup = Pour commencer
adults-play = Jouer
adults-children = Enfants
adults-decks = Paquets
adults-progress = Progrès
adults-backup = Sauvegarde
adults-skip = Aller au contenu
adults-private = Tout reste sur cet ordinateur. Aucune voix n'est enregistrée.
adults-close = Fermer voicegame
adults-closed = voicegame est fermé. Vous pouvez fermer cet onglet.
adults-lost = voicegame n'a pas répondu. S'il est fermé, relancez-le.
adults-problem = Impossible d'afficher cette page
adults-save = Enregistrer
adults-saved = C'est enregistré.
adults-add = Ajouter
adults-cancel = Annuler
adults-confirm = Oui, je confirme
adults-for-good = C'est définitif.
adults-hear = Écouter
adults-hear-this = Écouter : { $name }
adults-picture = Image
adults-up-to = { $limit } Mo au plus.
adults-spreadsheets = Excel, LibreOffice, CSV ou texte.
adults-upload-gone = Ce fichier n'est plus ouvert. Choisissez-le de nouveau.
upload-too-large = Le fichier dépasse { $limit } Mo, ce qui est la limite.

## In the terminal

adults-address = La page des parents et des enseignants est à l'adresse { $address } et fonctionne tant que cette fenêtre reste ouverte.
adults-offer = Parents et enseignants : pour tout régler sur une page, ouvrez { $address } maintenant, ou lancez « voicegame adults » quand vous voulez.

## Getting started

adults-language = Langue
adults-downloads = Téléchargements
adults-downloads-about = Il faut Internet, une seule fois.
adults-download = Télécharger
adults-model-there = { $kind ->
        [piper] La voix du jeu
       *[other] Les oreilles du jeu
    } : tout est prêt
adults-model-absent = { $kind ->
        [piper] La voix du jeu
       *[other] Les oreilles du jeu
    } : { $megabytes } Mo à télécharger
adults-model-waiting = Un autre téléchargement se termine…
adults-model-downloading = Téléchargement { $kind ->
        [piper] de la voix
       *[other] des oreilles
    }…
adults-model-preparing = Préparation…
adults-model-ready = { $kind ->
        [piper] La voix est prête.
       *[other] Les oreilles sont prêtes.
    }
adults-speaker = Haut-parleur
adults-try-speaker = Jouer un air
adults-microphone = Micro
adults-try-microphone = Essayer le micro
adults-level = Niveau du micro
adults-voice = Voix
adults-try-voice = Écouter la voix
adults-natural-voice = La voix naturelle
adults-engine = Le moteur d'écoute
adults-try-engine = L'essayer
adults-ways = Façons de jouer
adults-way = { $way ->
        [interruptions] Les enfants peuvent couper la parole au jeu
        [answer_friends] Les enfants répondent aux amis de l'ordinateur
       *[push_to_talk] N'écouter qu'après une touche (salle bruyante)
    }
adults-region = Le jeu parle avec les mots de quelle région ?
adults-region-name = { $region ->
        [france] France
        [quebec] Québec et reste du Canada
        [britain] Grande-Bretagne
        [america] États-Unis
       *[other] Celle où se trouve cet ordinateur
    }
adults-reader = Qui utilise un lecteur d'écran ?
adults-reader-user = { $user ->
        [player] L'enfant
        [adult] L'adulte
        [braille] L'enfant, avec une plage braille
       *[nobody] Personne
    }
adults-go-play = Choisir un jeu
adults-go-children = Ajouter des enfants
adults-trouble = Si quelque chose ne va pas
adults-check-about = Le jeu essaie le haut-parleur, le micro et la voix, puis dit quoi faire.
adults-check = Tout vérifier
adults-misheard = Un enfant est souvent mal compris

## In place of the messages of these names, without "adults-", which speak of commands or keys

adults-doctor-speak = Dites une phrase maintenant, de la place de l'enfant.
adults-doctor-no-engine = Le jeu ne peut pas encore écouter. Appuyez sur « Télécharger », sous « Téléchargements ».
adults-doctor-engine-absent = { $engine } n'est pas encore là. Rechargez cette page, puis appuyez sur « Télécharger ».
adults-doctor-natural-model = Pour une voix plus naturelle, appuyez sur « Télécharger », sous « Téléchargements ».
adults-engine-unknown-words = { $engine } ne connaît pas ces noms et ne les entendra donc pas : { $words }. Donnez un autre nom à chacun.
adults-voice-check-start = C'est parti.
adults-voice-check-alone = Pour le comparer à { $engine }, choisissez celui-ci sous « Le moteur d'écoute », puis téléchargez-le.
adults-voice-check-too-few = Trop peu de réponses ont été entendues ({ $heard }) : rien n'a changé. Essayez d'abord le micro.
adults-class-no-header = Il y a plusieurs colonnes. Vérifiez que les prénoms ci-dessous sont les bons.
adults-class-titles = Les titres laissent un doute. Vérifiez que les prénoms ci-dessous sont ceux des élèves.
adults-class-surnames = Ce sont peut-être des noms de famille, or le jeu appelle les enfants par leur prénom. Si c'est le cas, ajoutez les prénoms à la liste et relisez-la.
adults-class-order = Dans « { $text } », lequel est le prénom ? Choisissez l'ordre ci-dessous.
adults-class-no-first-name = La ligne { $row } (« { $text } ») n'a pas de prénom : elle sera laissée de côté.
adults-class-missing = Cette classe n'a pas encore d'élève. Ajoutez-en sous « Enfants ».
adults-file-read-only = { $path } n'a pas été enregistré, car ce fichier ou son dossier est protégé en écriture. Fermez tout programme qui l'a ouvert, ou demandez à la personne qui s'occupe de cet ordinateur.
adults-class-several = Cette liste contient plusieurs classes. Choisissez la vôtre ci-dessous.
adults-class-doubts = Des élèves sont peut-être déjà enregistrés. Répondez à chaque question, ou relisez la liste.
adults-deck-exists = Un paquet s'appelle déjà { $path }. Choisissez un autre nom.
adults-deck-alike = « { $first } » et « { $second } » se ressemblent à l'oreille : le jeu devra parfois faire préciser.
adults-deck-command = « { $text } » est aussi une commande. Quand le jeu attend une carte, c'est la carte qui compte.
adults-deck-duplicate = « { $text } » y est deux fois, et n'est joué qu'une fois.
adults-deck-bad-pictures = Une image qui n'est pas un émoji ne peut pas servir.

## Play

adults-who = Qui joue ?
adults-who-about = Si personne n'est coché, le jeu le demande.
adults-options = Options
adults-which-deck = Paquet, pour les jeux de mots
adults-built-in = Les cartes du jeu
adults-quick = Une partie courte
adults-switches = Deux contacteurs : Espace avance, Entrée choisit
adults-silent = Sans le son : images et sous-titres seulement
adults-games = Jeux
adults-menu = Laisser les enfants choisir
adults-resume = Reprendre : { $game }
adults-practice = Exercices
adults-letters = Lettres et sons
adults-whole-class = Toute la classe, à tour de rôle
adults-too-many-players = Ce jeu se joue à { $most } au plus. Cochez moins d'enfants.
adults-playing = Un jeu est en cours.
adults-back-to-game = Revenir au jeu
adults-stop-game = L'arrêter
adults-game-stopped = Le jeu est arrêté.
adults-still-playing = Un jeu est encore en train de démarrer. Réessayez dans un instant.

## Children

adults-pupils = { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
adults-other-children = Enfants qui ne sont pas dans cette classe ({ $count })
adults-add-child = Ajouter un enfant
adults-first-name = Prénom
adults-surname = Nom (facultatif)
adults-spoken = Prononciation (facultatif)
adults-spoken-about = Si la voix le dit mal, écrivez-le comme il se prononce : « Étane » pour Ethan.
adults-see-progress = Voir les progrès
adults-erase = Effacer { $name }
adults-erase-about = Le nom, les progrès et les parties en cours de { $name } sont supprimés pour toujours, y compris des sauvegardes du jeu.
adults-groups = Groupes
adults-new-group = Nouveau groupe
adults-group-name = Nom du groupe
adults-remove-group = Supprimer ce groupe
adults-classes = Classes
adults-new-class = Nom de la nouvelle classe
adults-create-class = Créer la classe
adults-this-class = Nom de cette classe
adults-rename = Renommer
adults-remove-class = Supprimer cette classe
adults-remove-about = Le travail qui lui était donné est supprimé. Les enfants restent, avec leurs progrès.
adults-import = Importer une classe
adults-list-file = Le fichier de l'école
adults-paste-names = Ou collez la liste
adults-paste-names-about = Un enfant par ligne.
adults-pasted-list = La liste
adults-read-list = Lire la liste
adults-check-list = Vérifiez la liste
adults-nothing-stored = Rien n'est encore enregistré. Si les prénoms ne sont pas les bons, choisissez d'autres colonnes.
adults-sheet = Feuille
adults-first-column = Colonne des prénoms
adults-surname-column = Colonne des noms
adults-no-column = Aucune
adults-order = Si elle contient des noms complets
adults-order-is = { $order ->
        [first-name-first] Prénom, puis nom
        [surname-first] Nom, puis prénom
       *[other] Automatique
    }
adults-called = Le jeu dira
adults-whole-name = Nom complet
adults-store-pupils = Enregistrer { $count ->
        [one] cet élève
       *[other] ces { $count } élèves
    }
adults-imported = La classe compte { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }. Écoutez chaque prénom, et choisissez-le pour le corriger.
adults-from-class = Quelle classe de la liste ?
adults-from-all = Toutes, en une seule classe
adults-into-class = Cette liste est pour
adults-into-new = Une nouvelle classe
adults-what-happens = Ce qui se passe
adults-stays = Garde les progrès de { $name }
adults-comes = Arrive, avec une nouvelle fiche
adults-in-doubt = Voir la question plus bas
adults-leaving = { $doubts ->
        [0] Ces élèves quittent la classe
       *[other] Sauf si vous les choisissez plus bas, ces élèves quittent la classe
    }, et leurs progrès sont gardés : { $names }.
adults-who-is = Qui est { $name } ?
adults-is-same = Le même enfant que { $name }
adults-is-new = Un autre enfant, avec une nouvelle fiche
adults-left-children = Enfants qui ont quitté leur classe ({ $count })
adults-merge = Cet enfant a deux fiches
adults-merge-about = Les réponses et les classes de l'autre fiche vont à { $name }, et l'autre fiche disparaît.
adults-other-record = L'autre fiche
adults-merge-now = Réunir les deux fiches
adults-split = Deux enfants partagent cette fiche
adults-split-about = L'autre enfant reçoit une nouvelle fiche, avec les réponses données entre ces deux jours. L'un des deux peut rester vide.
adults-split-first = Premier jour de l'autre enfant
adults-split-last = Dernier jour de l'autre enfant
adults-split-first-name = Prénom de l'autre enfant
adults-split-surname = Nom de l'autre enfant (facultatif)
adults-split-class = Classe de l'autre enfant
adults-split-now = Séparer la fiche
adults-change-class = Renommer, ranger ou effacer cette classe
adults-move-pupils = Changer des élèves de classe
adults-move-into = Leur nouvelle classe
adults-move = Déplacer ces élèves
adults-nobody-ticked = Cochez au moins un enfant.
adults-put-away = Ranger cette classe
adults-put-away-about = Le jeu ne propose plus les élèves d'une classe rangée. Leurs progrès sont gardés, et vous pouvez ressortir la classe.
adults-class-put-away = La classe est rangée. Vous la trouverez sous « Classes ».
adults-past-classes = Classes rangées
adults-is-put-away = Cette classe est rangée. Choisissez un nom pour voir ses progrès.
adults-bring-back = Ressortir cette classe
adults-erase-class = Effacer cette classe et ses élèves
adults-class-erased = La classe est effacée.
adults-new-year = Commencer une nouvelle année scolaire
adults-new-year-about = Toutes les classes sont rangées, avec leurs groupes et leur travail. Tous les progrès sont gardés. Cochez les élèves qui restent avec vous, s'il y en a.
adults-moving-up = Qui reste avec vous, de la classe { $name } ?
adults-start-year = Commencer l'année
adults-year-started = La nouvelle année a commencé. Vous pouvez importer la liste de votre classe.

## Decks

adults-decks-about = Jouez et entraînez-vous avec vos propres mots.
adults-new-deck = Un nouveau paquet
adults-deck-name = Nom du paquet
adults-deck-name-about = Les enfants le disent pour choisir le paquet.
adults-words = Mots
adults-words-about = Un par ligne, comme le jeu doit le dire : « le renard ». Une ligne comme « la forêt : » commence un univers.
adults-deck-file = Ou un fichier
adults-create-deck = Créer le paquet
adults-print-built-in = Imprimer les cartes du jeu
adults-play-deck = Jouer avec ce paquet
adults-print-cards = Imprimer les cartes
adults-get-spreadsheet = Récupérer le tableau
adults-warnings = { $count ->
        [one] Une chose à savoir
       *[other] { $count } choses à savoir
    }
adults-change-card = Modifier : { $name }
adults-add-words = Ajouter des mots
adults-universe = Univers
adults-universe-about = S'il reste vide, le jeu en choisit un.
adults-delete-deck = Supprimer ce paquet
adults-delete-deck-about = Ses mots, ses images et ses sons sont supprimés pour toujours.
adults-deck-deleted = Le paquet est supprimé.
adults-card-name = Mot
adults-aliases = Autres noms, avec des virgules
adults-emoji = Un émoji
adults-suggested = Émojis proposés
adults-image-file = Ou une photo, un dessin
adults-keep-image = Garder cette image
adults-for-the-ear = Pour l'oreille
adults-about = Description
adults-about-about = Une phrase pour un enfant qui n'en a jamais vu.
adults-sound = Son bruit, en mots
adults-sound-about = La voix l'imite : « Meuh ! »
adults-sound-file = Ou un enregistrement
adults-keep-sound = Garder l'enregistrement
adults-remove-card = Retirer cette carte

## Backup

adults-make-backup = Sauvegarder
adults-backup-about = Un seul fichier contient tout, à garder ou à emporter sur un autre ordinateur.
adults-get-backup = Récupérer la sauvegarde
adults-backup-private = Il contient les noms des enfants : gardez-le comme une liste de classe.
adults-restore = Restaurer
adults-backup-file = Une sauvegarde
adults-restore-about = Vous verrez d'abord ce qu'elle remplace.
adults-read-backup = Lire la sauvegarde
adults-replace-everything = Tout remplacer
adults-backup-folder = Ou le dossier, si elle a été décompressée
adults-own-backups = Les sauvegardes du jeu
adults-own-backups-about = Le jeu en garde quelques-unes de lui-même, chaque jour où l'on joue et avant un grand changement. Elles restent sur cet ordinateur, et disparaissent donc avec lui.
adults-own-backup = Revenir au { $day } à { $time }, { $occasion ->
        [before-change] avant un changement
        [before-restore] avant une restauration
       *[daily] avant la première partie
    }
adults-folder = Les fichiers du jeu sont dans { $folder }.

## Progress

adults-no-children = Les progrès s'affichent ici dès qu'il y a des enfants.
adults-by-skill = Ce que sait chaque enfant
adults-child = Enfant
adults-part = Élèves { $first } à { $last }
adults-of = { $known } sur { $total }
adults-last-practice = Dernière séance
adults-never = Pas encore
adults-family-pages = Imprimer une page par famille
adults-family-page = Imprimer la page pour la famille
adults-needs = Qui a besoin de quoi
adults-no-needs = De petits groupes apparaissent ici quand des enfants butent sur les mêmes choses.
adults-assign-need = Donner ce travail
adults-replaces-own-work = Cela remplacerait le travail que vous avez donné à { $names }.
adults-assignments = Travail donné
adults-no-assignment = Sans travail donné, les exercices suivent les besoins de chaque enfant.
adults-assign = Choisir le travail : { $name }
adults-assign-about = Ce que vous laissez vide est choisi par le jeu. Le travail d'un enfant passe avant celui de son groupe, puis de sa classe.
adults-exercises = Exercices
adults-units-letters = Lettres
adults-units-sounds = Sons
adults-assigned-deck = Mots tirés de
adults-usual-words = Les mots habituels
adults-length = Durée
adults-usual-length = Comme d'habitude
adults-assign-save = Enregistrer ce travail
adults-unassign = Revenir aux exercices habituels
adults-practise-now = S'entraîner maintenant
adults-over-time = Au fil du temps
adults-in-figures = Les mêmes données en chiffres
adults-day = Jour
adults-change-child = Changer le nom ou l'image
adults-status = { $status ->
        [known] acquis
        [learning] en cours
        [weak] à revoir
       *[new] pas encore vu
    }
adults-more-needs = Autres besoins ({ $count })
adults-need = { $skill } : { $items }
adults-assign-child = Pour donner du travail à un seul enfant, choisissez son nom dans le tableau.
adults-in-language = Les progrès dans l'autre langue : { $language }
adults-curve = De { $first } le { $start } à { $last } le { $end }

## The page for each family

family-title = Pages pour les familles
family-how-to-print = Imprimez avec votre navigateur (Ctrl+P, ou Cmd+P sur un Mac). Chaque enfant a sa feuille.
family-about = Votre enfant s'entraîne aux lettres et aux sons en parlant avec un jeu.
family-practised = { $name } compte { $days ->
        [one] un jour
       *[other] { $days } jours
    } d'entraînement, le dernier le { $last }.
family-known = Acquis : { $items }
family-learning = En cours : { $items }
family-weak = À revoir : { $items }
family-known-means = Les chiffres comptent ce qui est déjà connu. Le reste vient peu à peu, et chaque enfant a son rythme.
family-at-home = Deux idées pour la maison
family-doubt = Quand le jeu n'est pas sûr
family-doubt-about = Un ordinateur comprend les jeunes enfants moins bien que vous. Dans le doute, il redemande ; s'il ne comprend toujours pas, la réponse n'est pas comptée contre { $name }.
family-unheard = Le jeu n'a pas compris { $percent } % des réponses.
family-not-a-test = Il peut aussi se tromper. Cette page est donc un repère, pas une évaluation, et ne dit rien de la façon dont votre enfant parle. Aucune voix n'est enregistrée.
family-written = { $path } est prêt, avec { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }. Ouvrez-le dans un navigateur et imprimez-le.
family-format = Le bilan est une page web : son nom doit finir par .html, ce qui n'est pas le cas de { $path }.
