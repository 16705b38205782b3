# For the adult: the reading course, and a child's place in it.

course-rule-clusters = consonants side by side
course-rule-syllables = words of two syllables
course-silent = silent { $letters }
course-tricky = "{ $word }"
course-step = Step { $step }: { $units }
course-place = Reading course: step { $step } of { $steps } ({ $units }).
course-words-read = Words read: { $count }. { $all ->
        [yes] They are
       *[no] The latest are
    }: { $words }.
course-sentences-read = Sentences read aloud: { $read }. Sentences understood: { $understood }.
course-to-read = A little text that { $name } can read to you
course-to-read-about = Let your child sound out each word, and wait. If they are stuck, say the sounds together.
course-column-step = reading step
course-column-words = words read
course-short-step = Step

## What a child reads in

course-medium = Reads in
course-medium-print = Small printed letters
course-medium-capitals = Capitals
course-medium-joined = Joined handwriting
course-medium-braille = Braille, on a braille display
course-medium-sheets = Braille, on embossed sheets
course-medium-none = Neither print nor braille
course-high-contrast = Calm, high-contrast page, for low vision
course-reads-in = { $name } reads in: { $medium }.
course-follows = { $name } follows the school, which has taught: { $units }.
course-no-medium = { $name } has nothing to read on. If they read braille, say so in their profile. A screen reader that speaks would give each word away.

## The course's page, and its sheets

course-link = Reading course
course-title = Reading course for { $name }
course-lettering = The letters that the school uses
course-taught = What the school has taught so far
course-taught-about = Tick each spelling once the class has had it. The game then teaches only these, in the order in which you saved them. With none ticked, it follows its own order.
course-steps = The steps
course-sheets-about = A child who reads braille without a display needs the sheets, which the game refers to by number. The files hold letter cards too, to cut out.
course-sheets = All the braille sheets (.brf)
course-sheets-of = The braille sheets of step { $step } (.brf)
course-written = { $path } is ready, with { $count ->
        [one] one page
       *[other] { $count } pages
    } for an embosser.
course-not-brf = The sheets are a braille file, so its name must end with .brf, which { $path } does not.
course-bad-steps = "{ $text }" names no steps. Write one, or a range such as 1-5, from 1 to { $last }.
