## Keys and switches

keys-welcome = To use the keyboard, choose with the arrows and Enter. F1 lists the keys.
keys-welcome-talk-key = Press Space to talk, or choose with the arrows and Enter. F1 lists the keys.
keys-welcome-switches = Space goes to the next choice, and Enter takes it.
keys-commands = Other things
keys-under = { $heading }: { $choice }
keys-range = From { $first } to { $last }
keys-back = Go back
keys-talk = Talk
keys-go-on = Go on
keys-enter-goes-on = Press Enter to go on.
keys-secret = Your choices are secret. Everyone else, cover your ears and close your eyes! Then press again.
keys-not-now = That key does nothing just now.
keys-no-microphone = There is no microphone. Choose with the arrows and Enter.
keys-history-end = No more messages.
keys-talk-on = The game now listens only after Space. Ctrl+T changes it back.
keys-talk-off = The game now listens by itself.

## F1

keys-help-arrows = Up and Down go through the choices, Left and Right through their groups. Enter takes one.
keys-help-space = Space listens to you.
keys-help-switches = Space goes to the next choice. Enter takes it, or opens its group.
keys-help-typing = To answer in writing, press Tab, type, then press Enter.
keys-help-letters = Here, letters are answers: type, then press Enter.
keys-shortcut = { $keys }: { $does }
keys-help-others = Page Up and Page Down go through past messages. Ctrl+T turns push-to-talk on or off. Ctrl+C leaves at once.

## Who needs the screen reader

reader-found = { $reader } is running.
reader-who = Who needs the screen reader? Type a number, then press Enter.
reader-player = 1. The player. The screen reader reads the game, and Space opens the microphone.
reader-adult = 2. Only the adult. The game talks and listens by itself, and prints only what you need to know.
reader-nobody = 3. Nobody.
reader-braille = 4. The player, with a braille display. The game talks and listens by itself, and prints every line. Turn the reader's speech off.
reader-again = Please type 1, 2, 3 or 4.
reader-remembered = That is remembered. To change it, start with --screen-reader and then player, adult, braille or nobody.
