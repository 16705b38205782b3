# Letter practice. $cue is the word that always goes with $letter.

letters-first-time = If you're stuck, say "I don't know", and I'll help.
letters-end = That's all. Good work, { $name }!
letters-who-first = Who goes first: { $names }?
letters-call = It's your turn, { $name }. Are you there?
    .b = { $name }, you're next! Are you there?
letters-everyone = I've called everyone. See you soon!

## A new letter

letters-teach-letter = Here's a new letter: { $letter }, as in { $cue }.
    .b = Listen to this new letter: { $letter }, as in { $cue }.
letters-teach-initial = Your name starts with the letter { $initial }! { $letter }, as in { $cue }.
letters-teach-in-name = Your name has the letter { $letter } in it. { $letter }, as in { $cue }.
    .b = Here's a letter from your name: { $letter }, as in { $cue }.
letters-teach-shown = This is how we write { $letter }, as in { $cue }.
letters-teach-braille = In braille, { $letter } is { $count ->
        [one] dot
       *[other] dots
    } { $dots }.

## Questions

letters-ask-repeat = Say it after me: { $letter }.
    .b = Your turn! Say: { $letter }.
letters-ask-repeat-word = The word { $word } starts with the letter { $initial }. Say it after me: { $letter }.
letters-ask-first = What letter does { $word } start with?
    .b = Listen: { $word }. What letter does it start with?
    .c = What's the first letter of { $word }?
letters-ask-run-up = The alphabet goes: { $given }. What comes next?
    .b = Here's a bit of the alphabet: { $given }. Which letter is next?
letters-ask-after = In the alphabet, which letter comes after { $given }?
letters-ask-before = In the alphabet, which letter comes just before { $given }?
letters-ask-recite = Say the alphabet, from { $letter } to { $last }.
letters-ask-spell = Spell the word { $word }: tell me its letters, in order.
letters-ask-spell-told = The word { $word } is spelled: { $letters }. Now you say its letters!
letters-ask-spell-name = Spell your name, { $word }: tell me its letters, in order.
letters-ask-spell-name-told = Your name is spelled: { $letters }. Now you say its letters!
letters-ask-shown = Look closely. What is this letter called?
    .b = Which letter is this?
letters-ask-shown-small = What is this small letter called?
letters-ask-braille = In braille, which letter is { $count ->
        [one] dot
       *[other] dots
    } { $dots }?
letters-ask-braille-feel = { $medium ->
        [sheets] On sheet { $sheet }, line { $line }, feel the { $place ->
            [1] first
            [2] second
            [3] third
           *[4] fourth
        } letter.
       *[braille] Feel the letter on your display.
    } What is it called?
letters-next-recite = And after { $previous }?
letters-next-spell = In { $word }, what comes after { $previous }?
    .b = And after { $previous }, in { $word }?

## Answers

letters-answer-repeat = It's { $letter }, as in { $cue }.
# A vowel has several sounds, so its cue might not start like the word.
letters-answer-first = { $word } starts with { $kind ->
        [vowel] the letter { $letter }
       *[consonant] { $letter }, as in { $cue }
    }.
letters-answer-after = After { $previous } comes { $letter }, as in { $cue }.
letters-answer-before = Before { $given } comes { $letter }, as in { $cue }.
letters-answer-recite = It goes: { $letters }.
letters-answer-spell = { $word } is spelled: { $letters }.
letters-answer-shown = It's the letter { $letter }, as in { $cue }.
letters-answer-braille = It's the letter { $letter }, as in { $cue }.
letters-answer-here = Here it's { $letter }, as in { $cue }.

letters-right = Well done!
    .b = That's right!
    .c = Very good!
    .d = Great!
    .e = Yes!
letters-wrong = Not quite.
    .b = No, but good try.
letters-unknown = That's okay, I'll help.
    .b = That's how we learn!
letters-sound = I'll tell you its name.
letters-same-sound = Good listening: { $said } can make the same sound.
letters-unheard = I'm not hearing well. That's my fault, not yours.
    .b = My ears are playing tricks! You can also answer with the keyboard.
letters-chosen = Okay.
    .b = Here you go.

## Teaching after a miss

letters-together = Say it with me: { $answer }.
letters-your-turn = Now by yourself!
    .b = Now you try!
letters-come-back = We'll come back to it.

## When the game is not sure

letters-confirm = Did you say { $letter }, as in { $cue }?
    .b = { $letter }, as in { $cue }: is that what you said?
letters-misheard = Sorry, I heard it wrong.
    .b = I didn't quite hear. You can say "the letter", and then its name.
letters-not-that = Hmm! Let's try again.
    .b = Listen once more.
letters-one-at-a-time = I didn't quite hear. Tell me just one letter at a time.
letters-own-sound = Yes, that's the sound it makes. And what is the letter called?
letters-name-not-sound = I heard a sound. Tell me the letter's name.
letters-help = Tell me a letter's name, or say "I don't know".
letters-help-several = Say the letters all together, or one by one. You can also say "I don't know".
letters-undone = Okay. That one doesn't count.
letters-nothing-to-undo = Don't worry, I didn't count a mistake.

## On screen

option-dont-know = I don't know
letters-title = Letters
letters-title-repeat = Say the letter
letters-title-first = The first letter
letters-title-after = The letter after
letters-title-before = The letter before
letters-title-recite = Say the alphabet
letters-title-spell = Spell the word
letters-title-shown = Name the letter
letters-title-braille = The letter in braille
letters-tile-missing = to be found
letters-tile-shown = which letter?
letters-tile-word = listen to the word
letters-tile-braille = { $count ->
        [one] dot
       *[other] dots
    } { $dots }
letters-stars = { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
