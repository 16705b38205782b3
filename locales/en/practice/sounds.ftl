# Practice of sounds, syllables, rhymes and blending. A lone sound stands between two pauses.
# $pause is a comma that is only heard.

## Sounds. $letters is how the sound is written, and $cue the word that goes with it.

letters-teach-sound = { $count ->
        [one] The letter { $letters } says
       *[other] Together, { $letters } say
    }: { $sound }, as in { $cue }.
letters-ask-sounds-say = Now you say it: { $sound }.
letters-ask-sounds-start = Listen: { $sound }. Which word starts with that sound: { $choices }?
    .b = Which word starts with the sound{ $pause } { $sound }? { $choices }?
letters-ask-sounds-inside = Listen: { $sound }. Which word has that sound in it: { $choices }?
letters-ask-sounds-letter = Which letter makes the sound{ $pause } { $sound }?
    .b = Listen: { $sound }. Which letter makes that sound?
letters-ask-sounds-letters = Which letters make the sound{ $pause } { $sound }? { $choices }?
letters-ask-sounds-of = What sound { $count ->
        [one] does the letter { $letters } make
       *[other] do the letters { $letters } make
    }? { $choices }. Say its number!
letters-numbered = { $number }: { $sound }
letters-answer-sounds-say = { $sound }, as in { $cue }!
letters-answer-sounds-start = { $answer } starts with{ $pause } { $sound }.
letters-answer-sounds-inside = In { $answer }, you hear: { $sound }.
letters-together-sounds-of = Say it with me: { $sound }.
letters-answer-sounds = { $letters } { $count ->
        [one] says
       *[other] say
    }: { $sound }, as in { $cue }.

## Syllables

letters-teach-syllables-count = Clap once for each part of a word. Robot: ro, bot. Two claps!
letters-teach-syllables-first = Listen to how the words start.
letters-teach-syllables-last = Now listen to how the words end.
letters-teach-syllables-drop = Sunset without sun is set.
letters-ask-syllables-count = Clap the word{ $pause } { $word }. How many syllables?
    .b = How many syllables are in{ $pause } { $word }?
letters-ask-syllables-first = Which word starts with{ $pause } { $syllable }? { $choices }?
letters-ask-syllables-last = Which word ends with{ $pause } { $syllable }? { $choices }?
letters-ask-syllables-drop = Say { $word }{ $pause } without{ $pause } { $syllable }. What's left: { $choices }?
letters-answer-syllables-count = { $parts }: { $count ->
        [one] one syllable
       *[other] { $count } syllables
    }.
letters-together-syllables-count = Clap with me: { $parts }. That makes { $count }.
letters-answer-syllables = { $answer }: { $parts }.
letters-answer-syllables-drop = { $word }{ $pause } without{ $pause } { $syllable }{ $pause } is { $answer }.

## Rhymes

letters-teach-rhymes-match = Words rhyme when they end alike: funny, sunny.
letters-teach-rhymes-odd = Two of these rhyme, and one doesn't.
letters-ask-rhymes-match = Which word rhymes with { $word }? { $choices }?
    .b = What rhymes with { $word }? { $choices }?
letters-ask-rhymes-odd = Which word doesn't rhyme: { $choices }?
    .b = Find the odd one out: { $choices }?
letters-answer-rhymes-match = { $word }, { $partner }: they rhyme!
letters-together-rhymes-match = Say them with me: { $word }, { $partner }.
letters-answer-rhymes-odd = { $word } and { $partner } rhyme, but not { $answer }.

## Blending

letters-teach-blend-syllables = I talk in pieces, like a robot.
letters-teach-blend-onset = Now I'll say the first sound on its own.
letters-teach-blend-sounds = Now, one sound at a time.
letters-teach-blend-stops = These words start with a quick sound. Catch it!
letters-together-blend = Say it with me: { $parts }: { $answer }.
letters-ask-blend = { $parts }. What word is it?
    .b = Listen: { $parts }. What's my word?
letters-answer-blend = { $parts }: { $answer }!

## What is true, but not yet the answer

letters-halfway-sounds = Yes, that's the sound!
letters-halfway-syllables = { $step ->
        [drop] Yes, that's the whole word!
       *[count] Yes! Now count the claps.
    }
letters-halfway-blend = Yes, those are the pieces! Now join them.
letters-halfway-first = Yes, that's my word! Now its letter.
letters-halfway-letter = Yes, that's the one that I said!
letters-halfway-rhymes = { $step ->
        [odd] Yes, those two rhyme! Now the other one.
       *[match] Yes, that's my word! Find one that ends like it.
    }

## The child's own questions

letters-sound-in-word = Listen for { $letter }, at the start of { $cue }.
letters-silent = { $letter } is silent: it makes no sound on its own.
letters-cannot-see = That's all right! Say "choose for me", and we'll skip this one.
letters-where-to-feel = { $medium ->
        [sheets] Each sheet has its number at the top, and each line starts with its own. A grown-up can help you find it.
       *[braille] It's on your braille display, at the end of my question.
    } To skip it, say "choose for me".
letters-rhymes-with = { $word } rhymes with { $rhymes }.
letters-no-rhyme = I can't think of a rhyme for { $word }. You could make one up!
option-sing = Sing the alphabet

## Help, and on screen

letters-help-choice = You can say: { $choices }. Or say "I don't know".
letters-help-sound = Just make the sound with me.
letters-misheard-choice = Sorry, I heard it wrong.
    .b = I didn't quite hear.
letters-pick-mine = Hmm! Pick one of mine.
    .b = I didn't get that. It's one of mine.
option-said-it = I said it
letters-title-sounds = The sounds of letters
letters-title-syllables = Syllables
letters-title-rhymes = Rhymes
letters-title-blend = Put the word together
letters-tile-listen = listen

## The journey

journey-hello = Hello, { $name }!
journey-to-picnic = Hello, { $name }! Let's fetch our friends for a picnic.
journey-to-island = Hello, { $name }! Let's find a crew, and sail to the island.
journey-to-moon = Hello, { $name }! Let's fill our rocket with friends, and fly to the moon.
journey-to-castle = Hello, { $name }! There's a party at the castle. Let's bring some friends.
journey-to-snow = Hello, { $name }! Let's take our friends up the snowy hill, and slide down.
journey-to-circus = Hello, { $name }! The circus needs some stars. Let's go and find them.
journey-to-train = Hello, { $name }! All aboard! Let's pick up a friend at every station.
journey-at-castle = Creak goes the drawbridge. We're just in time for cake!
journey-at-snow = We're at the top. Hold tight… whee!
journey-at-circus = Drum roll… here we all are! Hear them clap!
journey-at-train = Choo, choo! Last stop, the seaside!
journey-at-picnic = Everyone's here: it's picnic time!
journey-at-island = Land ahoy! We've reached the island.
journey-at-moon = Three, two, one… we're on the moon!
journey-meet = { $cry } I'm { $name }! Let's play with { $game }.
    .b = { $cry } It's me, { $name }! I love { $game }.
journey-again = It's { $name } again, with more { $game }!
journey-game-ear = letters
journey-game-sight = written letters
journey-game-braille = braille
journey-game-sounds = sounds
journey-game-syllables = syllables
journey-game-rhymes = rhymes
journey-game-blend = word puzzles
journey-read = Today you read: { $words }!
    .b = And you can read { $words }!
journey-sing = Sing with us!
journey-verse = { $letters }!
journey-friends = Your friends
