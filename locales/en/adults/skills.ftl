# For the adult: the skills, what a child knows of each, and things to try at home.

skill-ear = Letter names by ear
skill-sight = Letter names by sight
skill-braille = Letter names in braille
skill-sounds = Letter sounds
skill-syllables = Syllables
skill-rhymes = Rhymes
skill-blend = Blending
skill-segment = Sounds in a word
skill-build = Building words
skill-read = Reading words
skill-sentences = Reading sentences
skill-short-ear = By ear
skill-short-sight = By sight
skill-short-braille = Braille
skill-short-sounds = Sounds
skill-short-syllables = Syllables
skill-short-rhymes = Rhymes
skill-short-blend = Blending
skill-short-segment = Segment
skill-short-build = Build
skill-short-read = Reading
skill-short-sentences = Sentences
step-syllables-count = counting them
step-syllables-first = finding the first
step-syllables-last = finding the last
step-syllables-drop = taking one away
step-rhymes-match = finding a rhyme
step-rhymes-odd = finding the odd one out
step-blend-syllables = joining syllables
step-blend-onset = joining a first sound to the rest
step-blend-sounds = joining three sounds
step-blend-stops = joining sounds that cannot be held
step-segment-count = counting them
step-segment-last = finding the last
step-segment-change = changing one
step-build-short = short words
step-build-long = longer words
step-sentences-short = short ones
step-sentences-long = longer ones

report-not-asked = { $skill }: not asked yet.
report-skill = { $skill }: { $known } of { $total }.
report-known = Known: { $items }.
report-learning = Learning: { $items }.
report-weak = Needs practice: { $items }.
report-no-miss = { $count } right answers, and no miss.
report-none-known = Nothing counts as known yet: that takes right answers on two different days.

## At home. An example is in the language that the child practises.

idea-ear = Say a few words that start with { $letter }, such as "{ $word }", and ask which letter comes first.
idea-sight = Hunt for the letter { $letter } on boxes and signs, as a capital and as a small letter.
idea-braille = Build the braille letter { $letter } with six balls and an egg box, and name its dots.
idea-sounds = Look around the house for things with the sound "{ $sound }", as in "{ $word }". Make the sound, without saying the letter's name.
idea-syllables-count = Clap the syllables of names and of things on the table, and count the claps: { $example }.
idea-syllables-first = Say a word in parts, and ask for the first part: { $example }.
idea-syllables-last = Say a word in parts, and ask for the last part: { $example }.
idea-syllables-drop = Say a word, take a part away, and ask what is left: { $example }.
idea-rhymes-match = Take turns finding words that rhyme, even made-up ones: { $example }.
idea-rhymes-odd = Say three words, and ask which one does not rhyme: { $example }.
idea-blend-syllables = Talk like a robot, and let your child guess the word: { $example }.
idea-blend-onset = Stretch a word's first sound, pause, say the rest, and let your child guess: { $example }.
idea-blend-sounds = Say a short word one sound at a time, and let your child guess: { $example }.
idea-blend-stops = Say a word that starts with a quick sound, one sound at a time, and let your child guess: { $example }.
idea-segment-count = Say a short word slowly together, and put up a finger for each sound: { $example }.
idea-segment-last = Name things around you, and ask for the very last sound of each: { $example }.
idea-segment-change = Say a word, give a new first sound, and ask what word that makes: { $example }.
idea-build-short = Write a few letters on bottle tops. Say a short word slowly, and let your child lay it out: { $example }.
idea-build-long = Say a longer word slowly, and let your child tell you which letters to write: { $example }.
idea-sentences-short = Write a little sentence, and let your child read it and act it out: { $example }
idea-sentences-long = Write a sentence, cut it into words, and let your child put it back together: { $example }
idea-read = Write these words on slips of paper, and hide them. Your child reads each one that they find: { $words }.
example-syllables-count = ba-na-na
example-syllables-first = pan-da, pan
example-syllables-last = pan-da, da
example-syllables-drop = cupcake without cup is cake
example-rhymes-match = cat, hat, zat
example-rhymes-odd = cat, hat, dog
example-blend-syllables = rain-bow
example-blend-onset = mmm-oon
example-blend-sounds = sss-u-nnn
example-blend-stops = c-a-t
example-build-short = pin
example-build-long = frog
example-sentences-short = Sit on a mat.
example-sentences-long = The dog sat on the bed.
example-segment-count = fff-i-shh, three
example-segment-last = bus, sss
example-segment-change = cat with h is hat

## Starting practice

letters-not-sounds = "{ $text }" is not one of the sounds, which are: { $sounds }.
letters-deck-unspelt = No word of { $path } is written with the letters A to Z, so the usual words are used.
letters-assignment-unused = { $name } gets the usual practice, since their assignment cannot be followed.
