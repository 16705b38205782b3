# For the adult: what each child knows of the letters, and the class list.

progress-heading = { $name } ({ $language })
progress-practised = { $answers ->
        [one] { $answers } answer
       *[other] { $answers } answers
    } over { $days ->
        [one] { $days } day
       *[other] { $days } days
    } of practice, the last on { $last }.
progress-not-started = { $name } has not practised yet.
progress-mix-up = { $name } has mixed up { $letters } { $times } times.
progress-unheard = The game often fails to hear { $letters }. That is not counted against { $name }; "voicegame voice-check" may help.
progress-nobody = Nobody has practised letters yet. To start: voicegame letters
progress-no-such-child = Nothing is stored for { $name }. "voicegame progress" lists the names.
progress-erased = The progress of { $name } is erased, and the name is gone from the class and the saved players.

## The table and the spreadsheet

progress-column-name = Name
progress-column-language = Language
progress-column-known = Known
progress-column-mix-ups = Mixed up
progress-pooled = A letter's mark counts its name by ear, by sight and in braille together.
progress-status-known = known
progress-status-learning = learning
progress-status-weak = needs practice
progress-status-new = not met yet

## The class

class-imported = The class has { $count ->
        [one] one pupil
       *[other] { $count } pupils
    }: { $names }.
class-same-name = { $name } is in the list more than once, so this one becomes { $numbered }. Keep them in the same order next time, or add their surnames.
class-missing = There is no class yet. Give a list of names, one on each line: voicegame letters --class FILE
class-not-found = There is no file { $path }.
class-empty = { $path } holds no names. Write one on each line.
class-too-large = { $path } holds more than { $most } names.
class-no-header = { $path }, row { $row }: there are several columns, and nothing says which holds the first names. Put the title "First name" above it, or choose it.
class-titles = { $path }, row { $row }: these titles leave it unclear which column holds the pupils' first names. Title that one "Pupil's first name", or choose it.
class-surnames = { $path }, row { $row }: the only column of names may hold surnames, and the game calls children by their first names. Add a column of those. If these are first names, title them "First name".
class-order = { $path }: in "{ $text }", it is not clear which is the first name. Title the column "First name and surname" or "Surname and first name", or choose the order.
class-no-first-name = { $path }, row { $row }: "{ $text }" has no first name. Add it, or remove the row.
class-left-out = Row { $row } ("{ $text }") is not a pupil, and is left out.
class-not-a-name = { $path }, row { $row }: this is not a name. It has no letter, or is too long.
class-one-line = { $path } has too many names on one line. Write one on each line.
class-unplaced = Row { $row } ("{ $text }") names no class, and is left out.
class-repeated = Row { $row } repeats { $name }, who is counted once.
class-several = { $path } holds these classes: { $names }. Choose one with: voicegame progress --import-class FILE --from-class "NAME". To take every pupil, give "all" as the name.
class-leavers = No longer in the class, with their progress kept: { $names }.
class-namesake = { $name } has a new record. A child with that first name was already here: { $names }. If they are one child, merge the two records.
class-doubts = Nothing was changed, because some pupils may be children who are already here. The list's name is on the left:
    { $doubts }
    Run "voicegame progress --import-class FILE" with --same "PUPIL" or --new "PUPIL" for each. Where several children are suggested, give --same "PUPIL=CHILD". To answer for all of them, give --doubts same or --doubts new.
class-no-such-doubt = There is no doubt about { $name }. Write the name as the list has it.
class-which-child = In "{ $text }", put one of these after an equals sign: { $names }.
class-chosen-twice = Two pupils of the list cannot both be { $name }. Nothing was changed.

## Starting letter practice

letters-not-letters = --letters takes letters, as in ABC, a,b,c or A-F. It cannot use "{ $text }".
letters-nothing-to-ask = None of those exercises can be set on those letters. Add letters or exercises.
