# Said everywhere. A message's attributes (.b, .c) are other wordings of it, used in turn.

list-and = { $first } and { $last }
list-or = { $first } or { $last }

## Labels of buttons and keys

option-yes = Yes
option-no = No
option-resume = Let's play
option-repeat = Repeat
option-help = Help
option-slower = Slower
option-faster = Faster
option-pause = Pause
option-stop = Stop
option-hint = Hint
option-choose = Choose for me
option-cards = My cards
option-turn = Whose turn?
option-score = Score
option-undo = Undo
option-rules = Rules

## When the game is not sure

confirm = Did you say { $answer }?
    .b = { $answer }, is that right?
yes-or-no = I didn't quite hear. Is it yes, or no?
try-again = Sorry, I heard it wrong.
    .b = Oops, my mistake.
not-understood = I didn't understand.
    .b = Sorry, I didn't get that.
choose-between = I didn't quite hear. Would you like { $answers }?
offer-one = Just say yes or no. { $answer }?
offer-key = My ears are playing tricks! You can also choose with the arrow keys, then press Enter.

## Silence, help and pauses

nudge = Take your time.
    .b = I'm listening.
help-examples = You can say: { $answers }.
help-in-game = You can also say "hint", or "choose for me".
    .b = You can also say "my cards", "score" or "the rules".
    .c = You can also say "repeat", "undo" or "pause".
help-anywhere = You can also say "repeat", "slower" or "stop".
pace-slower = Okay, I'll talk more slowly.
pace-faster = Okay, I'll talk faster.
pace-no-slower = That's as slow as I go.
pace-no-faster = That's as fast as I go.
paused = Let's take a break. To come back, say "let's play", or press a key.
resumed = Here we go again!
confirm-stop = Do you really want to stop?
going-on = Then let's carry on!
goodbye = See you soon!
