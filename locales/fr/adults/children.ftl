# Children, classes, assignments and backups, on the page and in the terminal.

## Children

children-my-class = Ma classe
children-added = { $name } : c'est ajouté.
children-erased = { $name } : tout est effacé.
children-removed = C'est supprimé, avec le travail qui lui était donné. Les enfants restent.
children-none = Il n'y a pas encore d'enfant. Pour en ajouter un : voicegame children add PRÉNOM
children-no-class = Sans classe
children-group = Groupe { $name } : { $names }
children-said = { $name }, prononcé « { $spoken } »
children-unknown = Aucun enfant, groupe ou classe ne s'appelle { $name }. « voicegame children » en donne la liste.
children-bad-picture = L'image d'un enfant est l'une de celles-ci : { $pictures }
children-work = Travail pour { $name } : { $work }
children-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
children-bad-work = « { $text } » ne peut pas être donné à travailler. Les choix sont : { $choices }.
children-work-replaced = Cela remplace le travail donné à { $name } : { $work }.
children-units-unused = Ces exercices n'ont aucune question sur { $units } : la séance s'en passera.
children-still-said = { $name } se prononce toujours « { $spoken } ». Changez la prononciation si elle ne convient plus.
children-left = Ont quitté la classe : { $names }
children-past-class = { $name } (rangée) : { $names }
children-merged = La fiche de { $other } est maintenant réunie à celle de { $name }.
children-merge-itself = Les deux noms désignent la même fiche, celle de { $name }.
children-split = { $name } a maintenant sa propre fiche. Réponses déplacées : { $count }.
children-split-days = Indiquez le premier jour des réponses de l'autre enfant, ou le dernier, ou les deux.
children-damaged-erased = Le fichier abîmé { $path } contenait aussi ce nom : il est supprimé.
classes-name-taken = Une classe s'appelle déjà { $name }. Choisissez un autre nom.
classes-work-ended = Le travail individuel de ces élèves a pris fin avec leur classe : { $names }.
classes-erasing = { $count ->
        [0] La classe, ses groupes et leur travail seront supprimés. Aucun enfant ne sera effacé, car aucun n'est seulement dans cette classe.
       *[other] La classe sera supprimée pour toujours, avec le nom, les progrès et les parties en cours des élèves qui ne sont dans aucune autre : { $names }.
    }
confirm-question = Tapez « oui » pour continuer, ou Entrée pour ne rien changer.
confirm-yes = oui
confirm-refused = Rien n'a changé. Pour continuer sans question, ajoutez --yes.

## Backups

backup-summary = Enfants : { $children }. Classes : { $classes }. Paquets : { $decks }. Parties en cours : { $games }.
backup-brings = La sauvegarde du { $day } contient ceci. Enfants : { $children }. Classes : { $classes }. Paquets : { $decks }. Parties en cours : { $games }.
backup-replaces = Elle remplace tout ce qui est sur cet ordinateur, progrès compris. Enfants : { $children }. Classes : { $classes }. Paquets : { $decks }. Parties en cours : { $games }.
backup-loses = Absents de la sauvegarde, et donc retirés : { $names }.
backup-revives = Ces enfants ont été effacés ou retirés ici, et vont revenir : { $names }.
backup-renames = Cet ordinateur refuse le nom { $name } : ce fichier devient { $new }.
backup-lacks = La sauvegarde est incomplète. Ces fichiers, illisibles, n'y sont pas : { $names }.
backup-own = { $count ->
        [0] Le jeu n'a encore fait aucune sauvegarde. Donnez le nom de la sauvegarde à restaurer.
       *[other] Le jeu garde ces sauvegardes, de la plus récente à la plus ancienne. Pour en restaurer une, donnez son nom.
    }
backup-keeps = Ce qui est ici est gardé parmi les sauvegardes du jeu. Les téléchargements, le haut-parleur, le micro et la voix de cet ordinateur ne changent pas.
backup-restored = La sauvegarde est restaurée.
backup-written = La sauvegarde est dans { $path }.
backup-exists = { $path } existe déjà et reste tel quel. Choisissez un autre nom.
backup-not-one = Ce n'est pas une sauvegarde complète de voicegame. Rien n'a changé.
backup-damaged = Dans cette sauvegarde, { $name } manque, est abîmé ou n'a rien à y faire. Rien n'a changé.
backup-too-new = Cette sauvegarde vient d'un voicegame plus récent. Mettez d'abord le jeu à jour. Rien n'a changé.
backup-too-large = C'est trop gros. Une sauvegarde fait au plus { $limit } Mo, { $unpacked } Mo une fois décompressée, { $files } fichiers, et { $document } Mo par fichier .json. Rien n'a changé.
