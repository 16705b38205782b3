# Children, classes, assignments and backups, on the page and in the terminal.

## Children

children-my-class = My class
children-added = { $name } is added.
children-erased = { $name } is erased.
children-removed = It is removed, with the work that was set for it. The children stay.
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
children-work-replaced = This replaces the work that was set for { $name }: { $work }.
children-units-unused = These exercises have no question on { $units }, so practice will leave that out.
children-still-said = { $name } is still said "{ $spoken }". Change how it sounds if that is no longer right.
children-left = Have left: { $names }
children-past-class = { $name } (put away): { $names }
children-merged = The record of { $other } is now part of that of { $name }.
children-merge-itself = Both names mean the same record, that of { $name }.
children-split = { $name } now has a separate record. Answers moved to it: { $count }.
children-split-days = Give the first day of the other child's answers, or the last, or both.
children-damaged-erased = The damaged file { $path } held that name too, and has been deleted.
classes-name-taken = There is already a class called { $name }. Choose another name.
classes-work-ended = The work that was set for these pupils alone has ended with their class: { $names }.
classes-erasing = { $count ->
        [0] This deletes the class, its groups and their work. No child is erased, since none is in this class only.
       *[other] This deletes for good the class, and the names, progress and unfinished games of those who are in no other class: { $names }.
    }
confirm-question = Type "yes" to go on, or press Enter to change nothing.
confirm-yes = yes
confirm-refused = Nothing was changed. To go on without being asked, add --yes.

## Backups

backup-summary = Children: { $children }. Classes: { $classes }. Decks: { $decks }. Unfinished games: { $games }.
backup-brings = The backup of { $day } holds this. Children: { $children }. Classes: { $classes }. Decks: { $decks }. Unfinished games: { $games }.
backup-replaces = It replaces all that is on this computer, progress included. Children: { $children }. Classes: { $classes }. Decks: { $decks }. Unfinished games: { $games }.
backup-loses = Not in the backup, and so removed: { $names }.
backup-revives = These children were erased or removed here, and will come back: { $names }.
backup-renames = This computer refuses the name { $name }, so that file becomes { $new }.
backup-lacks = The backup is not whole. These files could not be read, and are not in it: { $names }.
backup-own = { $count ->
        [0] The game has made no backup of its own yet. Give the name of a backup to restore.
       *[other] The game keeps these backups, the latest first. To restore one, give its name.
    }
backup-keeps = What is here now is kept as one of the game's own backups. The downloads, speaker, microphone and voice of this computer stay.
backup-restored = The backup is restored.
backup-written = The backup is in { $path }.
backup-exists = { $path } already exists, and is left as it is. Choose another name.
backup-not-one = This is not a whole backup of voicegame. Nothing was changed.
backup-damaged = In this backup, { $name } is missing, is damaged or does not belong. Nothing was changed.
backup-too-new = This backup comes from a later voicegame. Update the game first. Nothing was changed.
backup-too-large = This is too large. A backup holds at most { $limit } MB, { $unpacked } MB once unpacked, { $files } files, and { $document } MB in one .json file. Nothing was changed.
