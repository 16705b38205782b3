# Children, classes, assignments and backups, on the page and in the terminal.

## Children

children-my-class = My class
children-added = { $name } is added.
children-erased = { $name } is erased.
children-removed = It is removed. The children stay.
children-none = There are no children yet. To add one: voicegame children add NAME
children-no-class = In no class
children-group = Group { $name }: { $names }
children-said = { $name }, said "{ $spoken }"
children-unknown = No child, group or class is called { $name }. "voicegame children" lists them.
children-bad-picture = A child's picture is one of these: { $pictures }
children-work = Work for { $name }: { $work }
children-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
children-bad-work = "{ $text }" cannot be assigned. The choices are: { $choices }.

## Backups

backup-summary = Children: { $children }. Classes: { $classes }. Decks: { $decks }. Unfinished games: { $games }.
backup-brings = The backup of { $day } holds this. Children: { $children }. Classes: { $classes }. Decks: { $decks }. Unfinished games: { $games }.
backup-replaces = It replaces all that is on this computer, progress included. Children: { $children }. Classes: { $classes }. Decks: { $decks }. Unfinished games: { $games }.
backup-loses = Not in the backup, and so erased: { $names }.
backup-keeps = The downloads, speaker, microphone and voice of this computer stay.
backup-confirm = Type "yes" to replace everything, or press Enter to leave it.
backup-yes = yes
backup-unconfirmed = Nothing was changed. To restore without being asked, add --yes.
backup-restored = The backup is restored.
backup-written = The backup is in { $path }.
backup-exists = { $path } already exists, and is left as it is. Choose another name.
backup-left-out = { $path } is damaged, or has a name that Windows refuses. It is left out of the backup.
backup-not-one = This is not a whole backup of voicegame. Nothing was changed.
backup-damaged = In this backup, { $name } is damaged or does not belong. Nothing was changed.
backup-too-new = This backup comes from a later voicegame. Update the game first. Nothing was changed.
backup-too-large = A backup holds at most { $limit } MB, { $unpacked } MB once unpacked, and { $files } files. Nothing was changed.
