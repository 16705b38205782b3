## Recordings

clip-unreadable = I can't open the recording { $path }: { $reason }.
clip-not-sound = { $path } is not a sound file that I can read. WAV, FLAC, Ogg and MP3 all work.
clip-too-long = The recording { $path } lasts more than { $minutes } minutes.

## Voices

voice-failed = The computer's voice is not working ({ $reason }). "voicegame doctor" tells how to mend it.
voice-missing = This computer has no English voice. "voicegame doctor" tells how to add one.

## Microphone and speaker

sound-no-portaudio = The sound library PortAudio is missing. "voicegame doctor" tells how to install it.
sound-no-microphone = I can't find a microphone that I may use.
sound-no-speaker = I can't find a speaker.
sound-microphone-lost = The microphone has stopped working.
sound-speaker-lost = The speaker has stopped working.
sound-microphone-back = The microphone is working again.
sound-speaker-back = The speaker is working again.
sound-other-microphone = The microphone "{ $wanted }" is not plugged in, so I am using the default one.
sound-muted = The microphone gives no sound at all. Is it muted, or is the game not allowed to use it? "voicegame doctor" can check. Meanwhile, the keys work.
sound-replaced = The microphone no longer hears the room. It may have been unplugged or muted. Meanwhile, the keys work.
sound-hopeless = The microphone gives so much noise that no voice could be heard. Turn it down, or try another with "voicegame doctor". Meanwhile, the keys work.
sound-noisy = I hear a lot of talk that is not meant for the game. Press Ctrl+T, and I will listen only after Space.
sound-too-far = The child's voice sounds far away, or the room echoes or is noisy. The game hears best within an arm's length of the microphone.
sound-unknown-terms = { $engine } has no way to hear these names: { $names }. They can still be typed, or chosen with the keys.
sound-go-on-by-keyboard = The game goes on by keyboard.
sound-go-on-reading = The game goes on in writing.
sound-crashed = The sound has failed ({ $reason }). "voicegame resume" goes on with the game, and --text plays without sound.

## Said aloud, to the child

sound-child-cannot-hear = I can't hear you just now. Use the keyboard, or get a grown-up.
sound-child-not-made-out = Sorry, I didn't catch that.
sound-child-come-closer = Come a little closer to me, so I can hear you better.
sound-child-hears-again = I can hear you again!
sound-child-check-microphone = If you are talking, I can't hear you. Use the keyboard, or ask a grown-up to check the microphone.

## The echo, as the doctor finds it

echo-listen = Keep quiet for ten seconds, while the game speaks and listens to its own echo.
echo-sample = Hello! I am listening to my own voice. That way, I can tell it from yours when we play. A cow lives on the farm, and a shark swims in the sea. The moon shines at night, high up in the sky. Thank you for keeping so quiet!
echo-absent = The microphone does not pick up the game's voice. A child can talk over the game.
echo-cancelled = The game's voice comes back { $milliseconds } ms late, and { $decibels } dB of it is removed. A child can talk over the game.
echo-loud = The game's voice comes back { $milliseconds } ms late, and only { $decibels } dB of it can be removed. So the game will listen only once it has finished speaking. A lower volume or headphones may help.
echo-no-library = Echo cannot be cancelled on this kind of computer. So the game will listen only once it has finished speaking, unless the child wears headphones.
echo-off = Talking over the game is turned off, so it listens only once it has finished speaking. The option --interruptions turns it on.

## voicegame demo

demo-child = Sam
demo-game = Game: { $text }
demo-player = Player: { $text }
demo-key = Player, with the keys: { $text }
demo-heard = Spoken answers: { $spoken }. Understood at once by { $engine }: { $understood }. Answers by key: { $keyed }.
demo-written = { $path } lasts { $minutes } min { $seconds } s.
