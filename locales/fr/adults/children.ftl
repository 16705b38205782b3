# Children, classes, assignments and backups, on the page and in the terminal.

## Children

children-my-class = Ma classe
children-added = { $name } : c'est ajouté.
children-erased = { $name } : tout est effacé.
children-removed = C'est supprimé. Les enfants restent.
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

## Backups

backup-summary = Enfants : { $children }. Classes : { $classes }. Paquets : { $decks }. Parties en cours : { $games }.
backup-brings = La sauvegarde du { $day } contient ceci. Enfants : { $children }. Classes : { $classes }. Paquets : { $decks }. Parties en cours : { $games }.
backup-replaces = Elle remplace tout ce qui est sur cet ordinateur, progrès compris. Enfants : { $children }. Classes : { $classes }. Paquets : { $decks }. Parties en cours : { $games }.
backup-loses = Absents de la sauvegarde, et donc effacés : { $names }.
backup-keeps = Les téléchargements, le haut-parleur, le micro et la voix de cet ordinateur sont gardés.
backup-confirm = Tapez « oui » pour tout remplacer, ou Entrée pour ne rien changer.
backup-yes = oui
backup-unconfirmed = Rien n'a changé. Pour restaurer sans question, ajoutez --yes.
backup-restored = La sauvegarde est restaurée.
backup-written = La sauvegarde est dans { $path }.
backup-exists = { $path } existe déjà et reste tel quel. Choisissez un autre nom.
backup-left-out = { $path } est abîmé, ou porte un nom que Windows refuse. Il n'est pas dans la sauvegarde.
backup-not-one = Ce n'est pas une sauvegarde complète de voicegame. Rien n'a changé.
backup-damaged = Dans cette sauvegarde, { $name } est abîmé ou n'a rien à y faire. Rien n'a changé.
backup-too-new = Cette sauvegarde vient d'un voicegame plus récent. Mettez d'abord le jeu à jour. Rien n'a changé.
backup-too-large = Une sauvegarde fait au plus { $limit } Mo, { $unpacked } Mo une fois décompressée, et { $files } fichiers. Rien n'a changé.
