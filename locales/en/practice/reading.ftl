# From the sounds in a word to reading a sentence. $parts is a word, sounded out.

## The sounds in a word

letters-teach-segment-count = Words are made of sounds. Put up a finger for each sound that you hear.
letters-teach-segment-last = Now say the word slowly, and listen to its very end.
letters-teach-segment-change = Change one sound, and you get a new word!
letters-ask-segment-count = Say it slowly: { $word }. How many sounds?
    .b = How many sounds are in{ $pause } { $word }?
letters-ask-segment-last = What's the last sound in{ $pause } { $word }? { $choices }. Say its number!
letters-ask-segment-change = Say { $word }. Change{ $pause } { $old }{ $pause } to{ $pause } { $new }. What's the new word?
letters-answer-segment-count = { $parts }: { $count } sounds.
letters-answer-segment-last = { $parts }: { $word } ends with{ $pause } { $sound }.
letters-answer-segment-change = { $parts }: { $answer }!
letters-together-segment-count = Count on your fingers with me: { $parts }. That makes { $count }.
letters-together-segment-last = Say it with me: { $parts }.
letters-together-segment-change = Say them with me: { $word }, { $answer }.
letters-halfway-segment = { $step ->
        [count] Yes! Now count its sounds.
       *[last] Yes! Now find its last sound.
    }

## Building a word

letters-teach-build-short = Let's make words! Tell me each sound, or each letter.
letters-teach-build-long = Now for some longer words.
letters-ask-build = { $medium ->
        [sheets] With your letter cards, make
       *[other] Make
    } the word{ $pause } { $word }. What do you need?
letters-next-build = And next?
    .b = What comes next, in { $word }?
letters-answer-build = { $parts }: { $word }!
letters-model-build = Listen: { $parts }. So we write: { $letters }.
letters-together-build = Say it with me: { $parts }: { $word }.
letters-halfway-build = Yes, that's my word! Now its sounds, one by one.
letters-help-blocks = Tell me the sounds or the letters, all together or one by one. You can also say "I don't know".

## Reading a word

letters-teach-read-other = Sometimes, { $letters } { $count ->
        [one] says
       *[other] say
    }: { $sound }, as in { $cue }.
letters-teach-read-split = With a silent E at the end of the word, { $letters } says: { $sound }, as in { $cue }.
letters-teach-read-silent = { $letter ->
        [e] At the end of a word, E is often silent, as in { $cue }.
       *[other] The letter { $letters } can be silent, as in { $cue }.
    }
letters-teach-read-tricky = Here's a word to learn by heart: { $letters } says{ $pause } { $word }.
letters-teach-read-clusters = This word has more sounds. Say every one, and slide them together.
letters-teach-read-syllables = This is a long word. Read one part, and then the next.
letters-ask-read = { $medium ->
        [sheets] On sheet { $sheet }, line { $line }, feel the { $place ->
            [1] first
            [2] second
            [3] third
           *[4] fourth
        } word. What does it say?
        [braille] Feel this word. What does it say?
       *[print] Read this word.
    }
letters-ask-read-pick = Which is it? { $choices }. Say its number!
letters-answer-read = It says{ $pause } { $word }.
letters-model-read = { $count ->
        [one] This one says{ $pause } { $word }.
       *[other] Listen: { $parts }: { $word }.
    }
letters-together-read = { $count ->
        [one] Say it with me: { $word }.
       *[other] Put your finger under each part, and say it with me: { $parts }: { $word }.
    }
letters-help-read = { $count ->
        [one] That word is: { $word }. Your turn!
       *[other] Let's sound it out: { $parts }. Now say it fast!
    }
letters-halfway-read = Yes, those are its sounds! Now say it fast.
letters-read-again = I didn't quite hear. Once more, please!
letters-sound-by-sound = Hmm, let's check. Take it one sound at a time.
letters-doubtful = Let's do this one together.
letters-look-again = Hmm! Let's try again.
letters-pick-instead = It's my ears, not your reading. Let's do it another way.
option-give-choices = Give me choices

## Reading a sentence

letters-teach-sentences-short = You know enough words to read a whole sentence! Take one word at a time.
letters-teach-sentences-long = Here's a longer sentence. Take your time.
letters-teach-liaison = Two of its words are joined when you say them: { $words }.
letters-teach-apostrophe = A little mark, the apostrophe, joins two words. Read them as one.
letters-ask-sentence = { $medium ->
        [sheets] On sheet { $sheet }, read the sentence on line { $line }.
        [braille] Feel this sentence, and read it to me.
       *[print] Read this sentence.
    }
letters-read-on = Go on.
letters-read-this-one = { $place ->
        [1] Read me the first word again.
       *[other] Read me one word again: the one after { $before }.
    }
letters-model-word = { $count ->
        [one] That word is: { $word }.
       *[other] That word is: { $parts }: { $word }.
    }
letters-model-sentence = Read it all with me: { $sentence }
letters-ask-meaning = { $question } { $choices }?
letters-answer-meaning = { $sentence }
letters-model-meaning = Listen: { $sentence }
option-read-it = I've read it

## In the games

letters-invitation = You can read one of your cards!
    .b = One of your cards has a word that you know!
memory-words-goal = Find each written word, and the card that it names!

## Starting, and on screen

letters-no-medium = To read, we need a screen or some braille. Let's play with the sounds of words instead!
letters-title-segment = The sounds in a word
letters-title-build = Make a word
letters-title-read = Read a word
letters-title-sentences = Read a sentence
journey-game-segment = the sounds in words
journey-game-build = letter blocks
journey-game-read = words to read
journey-game-sentences = sentences
menu-about-reading = You read words and little sentences to me, and I help.
menu-about-braille = Braille is letters made of dots, which you read with your fingers.
