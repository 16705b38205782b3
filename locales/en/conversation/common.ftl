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
option-louder = Louder
option-quieter = Quieter
option-other-game = Another game
option-restart = Start again
option-about = What is it?
option-spell = How is it spelled?
option-count = How many cards?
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
    .b = You can also say "my cards", "the rules" or "what is it?"
    .c = You can also say "repeat", "go back" or "another game".
help-in-menu = You can also say "go back", or "goodbye".
help-anywhere = You can also say "repeat", "slower" or "stop".
pace-slower = Okay, I'll talk more slowly.
pace-faster = Okay, I'll talk faster.
pace-no-slower = That's as slow as I go.
pace-no-faster = That's as fast as I go.
volume-louder = Okay! I'm talking louder.
volume-quieter = Okay. I'm talking more quietly.
volume-no-louder = That's as loud as I go. A grown-up can turn up the speaker.
volume-no-quieter = That's as quiet as I go.
paused = Let's take a break. To come back, say "let's play", or press a key.
resumed = Here we go again!
confirm-stop = Do you really want to stop?
confirm-goodbye = Is it time to say goodbye?
confirm-other-game = Do you want to change games?
confirm-game = { $game }? Do you want to change games?
confirm-restart = Do you want to start from the beginning?
confirm-join = Shall we stop this game, so that someone can join?
confirm-leave = Shall we stop this game, because someone is leaving?
confirm-leave-of = Shall we stop this game, because { $player } is leaving?
confirm-rename = Shall we stop this game, to change a name?
confirm-rename-of = Shall we stop, and change to { $player }?
going-on = Then let's carry on!
goodbye = See you soon!
