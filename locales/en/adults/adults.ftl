# The page for parents and teachers.

## Everywhere

adults-name = Parents and teachers
adults-setup = Getting started
adults-play = Play
adults-children = Children
adults-decks = Decks
adults-progress = Progress
adults-backup = Backup
adults-skip = Skip to the content
adults-private = Everything stays on this computer. No voice is recorded.
adults-close = Close voicegame
adults-closed = voicegame has ended. You can close this tab.
adults-lost = voicegame did not answer. If it has ended, start it again.
adults-problem = This cannot be shown
adults-save = Save
adults-saved = Saved.
adults-add = Add
adults-cancel = Cancel
adults-confirm = Yes, I am sure
adults-for-good = This cannot be undone.
adults-hear = Listen
adults-hear-this = Listen: { $name }
adults-picture = Picture
adults-up-to = Up to { $limit } MB.
adults-spreadsheets = Excel, LibreOffice, CSV or text.
adults-upload-gone = That file is no longer open. Choose it again.
upload-too-large = The file is larger than { $limit } MB, which is the limit.

## In the terminal

adults-address = The page for parents and teachers is at { $address } and works until this window is closed.
adults-offer = Parents and teachers: to set things up on a page, open { $address } now, or run "voicegame adults" at any time.

## Getting started

adults-language = Language
adults-downloads = Downloads
adults-downloads-about = This needs the internet, once.
adults-download = Download
adults-model-there = { $kind ->
        [piper] The game's voice
       *[other] The game's ears
    }: ready
adults-model-absent = { $kind ->
        [piper] The game's voice
       *[other] The game's ears
    }: { $megabytes } MB to download
adults-model-waiting = Waiting for another download to end…
adults-model-downloading = Downloading { $kind ->
        [piper] the voice
       *[other] the ears
    }…
adults-model-preparing = Preparing…
adults-model-ready = { $kind ->
        [piper] The voice is
       *[other] The ears are
    } ready.
adults-speaker = Speaker
adults-try-speaker = Play a tune
adults-microphone = Microphone
adults-try-microphone = Try the microphone
adults-level = The microphone's level
adults-voice = Voice
adults-try-voice = Hear the voice
adults-natural-voice = The natural voice
adults-engine = What listens
adults-try-engine = Try it
adults-ways = Ways to play
adults-way = { $way ->
        [interruptions] Children may talk over the game
        [answer_friends] Children answer the computer friends
       *[push_to_talk] Listen only after a key press (noisy room)
    }
adults-region = Whose words should the game say?
adults-region-name = { $region ->
        [france] France
        [quebec] Québec and the rest of Canada
        [britain] Britain
        [america] The United States
       *[other] Those of this computer's country
    }
adults-reader = Who uses a screen reader?
adults-reader-user = { $user ->
        [player] The child
        [adult] The adult
        [braille] The child, with a braille display
       *[nobody] Nobody
    }
adults-go-play = Choose a game
adults-go-children = Add children
adults-trouble = If something goes wrong
adults-check-about = The game tries the speaker, the microphone and the voice, and says what to do.
adults-check = Check everything
adults-misheard = One child is often misheard

## In place of the messages of these names, without "adults-", which speak of commands or keys

adults-doctor-speak = Say a sentence now, from where the child will sit.
adults-doctor-no-engine = The game cannot listen yet. Press "Download", under "Downloads".
adults-doctor-engine-absent = { $engine } is not here yet. Reload this page, then press "Download".
adults-doctor-natural-model = For a more natural voice, press "Download", under "Downloads".
adults-engine-unknown-words = { $engine } does not know these names, so it will not hear them: { $words }. Give each another name.
adults-voice-check-start = It starts now.
adults-voice-check-alone = To compare it with { $engine }, choose that under "What listens", and download it.
adults-voice-check-too-few = Too few answers were heard ({ $heard }), so nothing was changed. Try the microphone first.
adults-class-no-header = There are several columns. Check that the first names below are the right ones.
adults-class-titles = The titles leave a doubt. Check that the first names below are the pupils'.
adults-class-surnames = These may be surnames, and the game calls children by their first names. If they are, add the first names to the list and read it again.
adults-class-order = In "{ $text }", which is the first name? Choose the order below.
adults-class-no-first-name = Row { $row } ("{ $text }") has no first name, and will be left out.
adults-class-missing = This class has no pupils yet. Add them under "Children".
adults-file-read-only = { $path } was not saved, because it or its folder cannot be written to. Close any program that has it open, or ask whoever looks after this computer.
adults-class-several = This list holds several classes. Choose yours below.
adults-class-doubts = Some pupils may be children who are already here. Answer each question, or read the list again.
adults-deck-exists = There is already a deck called { $path }. Choose another name.
adults-deck-alike = "{ $first }" and "{ $second }" sound alike: the game may have to ask which was meant.
adults-deck-command = "{ $text }" is also a command. When a card is asked for, it means the card.
adults-deck-duplicate = "{ $text }" is there twice, and is played once.
adults-deck-bad-pictures = A picture that is not an emoji cannot be used.

## Play

adults-who = Who is playing?
adults-who-about = With nobody ticked, the game asks.
adults-options = Options
adults-which-deck = Deck, for the games that use words
adults-built-in = The game's own cards
adults-quick = A short game
adults-switches = Two switches: Space moves on, Enter chooses
adults-silent = No sound: pictures and captions only
adults-games = Games
adults-menu = Let the children choose
adults-resume = Go on with: { $game }
adults-practice = Practice
adults-letters = Letters and sounds
adults-whole-class = The whole class, one by one
adults-too-many-players = This game seats { $most } players at most. Tick fewer children.
adults-playing = A game is running.
adults-back-to-game = Back to the game
adults-stop-game = Stop it
adults-game-stopped = The game has stopped.
adults-still-playing = A game is still starting. Try again in a moment.

## Children

adults-pupils = { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
adults-other-children = Children who are not in this class ({ $count })
adults-add-child = Add a child
adults-first-name = First name
adults-surname = Surname (optional)
adults-spoken = How it sounds (optional)
adults-spoken-about = If the voice says it badly, spell it as it sounds: "Neev" for Niamh.
adults-see-progress = See the progress
adults-erase = Erase { $name }
adults-erase-about = The name, progress and unfinished games of { $name } are deleted for good, from the game's own backups too.
adults-groups = Groups
adults-new-group = New group
adults-group-name = The group's name
adults-remove-group = Remove this group
adults-classes = Classes
adults-new-class = Name of the new class
adults-create-class = Create the class
adults-this-class = Name of this class
adults-rename = Rename
adults-remove-class = Remove this class
adults-remove-about = The work that was set for it is deleted. The children stay, with their progress.
adults-import = Import a class
adults-list-file = The school's file
adults-paste-names = Or paste the list
adults-paste-names-about = One child on each line.
adults-pasted-list = The list
adults-read-list = Read the list
adults-check-list = Check the list
adults-nothing-stored = Nothing is stored yet. If the first names are not right, choose other columns.
adults-sheet = Sheet
adults-first-column = Column of first names
adults-surname-column = Column of surnames
adults-no-column = None
adults-order = If it holds whole names
adults-order-is = { $order ->
        [first-name-first] First name, then surname
        [surname-first] Surname, then first name
       *[other] Automatic
    }
adults-called = The game will say
adults-whole-name = Whole name
adults-store-pupils = Store { $count ->
        [one] this pupil
       *[other] these { $count } pupils
    }
adults-imported = The class has { $count ->
        [one] one pupil
       *[other] { $count } pupils
    }. Listen to each name, and choose it to correct it.
adults-from-class = Which class of the list?
adults-from-all = All of them, as one class
adults-into-class = This list is for
adults-into-new = A new class
adults-what-happens = What happens
adults-stays = Keeps the progress of { $name }
adults-comes = Joins, with a new record
adults-in-doubt = See the question below
adults-leaving = { $doubts ->
        [0] These pupils leave the class
       *[other] Unless you choose them below, these pupils leave the class
    }, and their progress is kept: { $names }.
adults-who-is = Who is { $name }?
adults-is-same = The same child as { $name }
adults-is-new = Another child, with a new record
adults-left-children = Children who have left ({ $count })
adults-merge = This child has two records
adults-merge-about = The answers and classes of the other record go to { $name }, and the other record disappears.
adults-other-record = The other record
adults-merge-now = Merge the two records
adults-split = Two children share this record
adults-split-about = The other child gets a new record, with the answers between these two days. One of the days may be left empty.
adults-split-first = The other child's first day
adults-split-last = The other child's last day
adults-split-first-name = The other child's first name
adults-split-surname = The other child's surname (optional)
adults-split-class = The other child's class
adults-split-now = Split the record
adults-change-class = Rename, put away or erase this class
adults-move-pupils = Move pupils
adults-move-into = Their new class
adults-move = Move them
adults-nobody-ticked = Tick at least one child.
adults-put-away = Put this class away
adults-put-away-about = The game no longer offers the pupils of a class that is put away. Their progress is kept, and you can bring the class back.
adults-class-put-away = The class is put away. You will find it under "Classes".
adults-past-classes = Classes that are put away
adults-is-put-away = This class is put away. Choose a name to see the child's progress.
adults-bring-back = Bring this class back
adults-erase-class = Erase this class and its pupils
adults-class-erased = The class is erased.
adults-new-year = Start a new school year
adults-new-year-about = Every class is put away, with its groups and its work. All progress is kept. Tick the pupils who stay with you, if there are any.
adults-moving-up = Who moves up from { $name }?
adults-start-year = Start the year
adults-year-started = The new year has started. You can now import the list of your class.

## Decks

adults-decks-about = Play and practise with your own words.
adults-new-deck = A new deck
adults-deck-name = The deck's name
adults-deck-name-about = Children say it to choose the deck.
adults-words = Words
adults-words-about = One on each line, as the game should say it: "the fox". A line such as "the forest:" starts a universe.
adults-deck-file = Or a file
adults-create-deck = Make the deck
adults-print-built-in = Print the game's own cards
adults-play-deck = Play with this deck
adults-print-cards = Print the cards
adults-get-spreadsheet = Get the spreadsheet
adults-warnings = { $count ->
        [one] One thing to know
       *[other] { $count } things to know
    }
adults-change-card = Change: { $name }
adults-add-words = Add words
adults-universe = Universe
adults-universe-about = If it is left empty, the game chooses one.
adults-delete-deck = Delete this deck
adults-delete-deck-about = Its words, pictures and sounds are deleted for good.
adults-deck-deleted = The deck is deleted.
adults-card-name = Word
adults-aliases = Other names, with commas
adults-emoji = An emoji
adults-suggested = Suggested emojis
adults-image-file = Or a photo or drawing
adults-keep-image = Keep this picture
adults-for-the-ear = For the ear
adults-about = Description
adults-about-about = A sentence for a child who has never seen one.
adults-sound = Its sound, in words
adults-sound-about = The voice acts it: "Moo!"
adults-sound-file = Or a recording
adults-keep-sound = Keep the recording
adults-remove-card = Remove this card

## Backup

adults-make-backup = Back up
adults-backup-about = One file holds everything, to keep or to take to another computer.
adults-get-backup = Get the backup
adults-backup-private = It holds the children's names: keep it as you would a class list.
adults-restore = Restore
adults-backup-file = A backup
adults-restore-about = You will see what it replaces first.
adults-read-backup = Read the backup
adults-replace-everything = Replace everything
adults-backup-folder = Or the folder, if it was unpacked
adults-own-backups = The game's own backups
adults-own-backups-about = The game keeps a few by itself, on each day of play and before a large change. They stay on this computer, so they are lost with it.
adults-own-backup = Go back to { $day } at { $time }, { $occasion ->
        [before-change] before a change
        [before-restore] before a restore
       *[daily] before the first game
    }
adults-folder = The game's files are in { $folder }.

## Progress

adults-no-children = Progress shows here once there are children.
adults-by-skill = What each child knows
adults-child = Child
adults-part = Pupils { $first } to { $last }
adults-of = { $known } of { $total }
adults-last-practice = Last practice
adults-never = Not yet
adults-family-pages = Print a page for each family
adults-family-page = Print the family's page
adults-needs = Who needs what
adults-no-needs = Small groups appear here when children miss the same things.
adults-assign-need = Assign this
adults-replaces-own-work = This would replace the work that you set for { $names }.
adults-assignments = Assignments
adults-no-assignment = Without an assignment, practice follows what each child needs.
adults-assign = Set work for { $name }
adults-assign-about = Whatever you leave empty is chosen by the game. A child's own work comes before the group's, then the class's.
adults-exercises = Exercises
adults-units-letters = Letters
adults-units-sounds = Sounds
adults-assigned-deck = Words from
adults-usual-words = The usual words
adults-length = Length
adults-usual-length = As usual
adults-assign-save = Set this work
adults-unassign = Back to the usual practice
adults-practise-now = Practise now
adults-over-time = Over time
adults-in-figures = The same in figures
adults-day = Day
adults-change-child = Change the name or picture
adults-status = { $status ->
        [known] known
        [learning] learning
        [weak] needs practice
       *[new] not met yet
    }
adults-more-needs = More needs ({ $count })
adults-need = { $skill }: { $items }
adults-assign-child = To set work for one child, choose their name in the table.
adults-in-language = Progress in the other language: { $language }
adults-curve = From { $first } on { $start } to { $last } on { $end }

## The page for each family

family-title = Pages for the families
family-how-to-print = Print this with your browser (Ctrl+P, or Cmd+P on a Mac). Each child has a sheet.
family-about = Your child practises letters and sounds by talking with a game.
family-practised = { $name } has practised on { $days ->
        [one] one day
       *[other] { $days } days
    }, most recently on { $last }.
family-known = Knows: { $items }
family-learning = Is learning: { $items }
family-weak = To practise: { $items }
family-known-means = The figures count what is known so far. The rest comes little by little, and each child has their own pace.
family-at-home = Two things to try at home
family-doubt = When the game is not sure
family-doubt-about = A computer hears young children less well than you do. When it is unsure, it asks again; if it still cannot tell, the answer is not counted against { $name }.
family-unheard = The game could not make out { $percent }% of the answers.
family-not-a-test = It can also mishear. So this page is a guide, not a test, and says nothing about how well your child speaks. No voice is recorded.
family-written = { $path } is ready, with { $count ->
        [one] one page
       *[other] { $count } pages
    }. Open it in a browser and print it.
family-format = The report is a web page, so its name must end with .html, which { $path } does not.
