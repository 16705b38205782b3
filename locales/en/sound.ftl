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
sound-muted = The microphone gives no sound at all. Is it muted, or is the game not allowed to use it? "voicegame doctor" can check.
sound-noisy = I hear a lot of talk that is not meant for the game. Press Ctrl+T, and I will listen only after Space.
sound-unknown-terms = { $engine } has no way to hear these names: { $names }. They can still be typed, or chosen with the keys.
sound-go-on-by-keyboard = The game goes on by keyboard.
sound-go-on-reading = The game goes on in writing.
sound-crashed = The sound has failed ({ $reason }). "voicegame resume" goes on with the game, and --text plays without sound.

## Said aloud, to the child

sound-child-cannot-hear = I can't hear you just now. Use the keyboard, or get a grown-up.
sound-child-hears-again = I can hear you again!
sound-child-muted = If you are talking, I can't hear you. Ask a grown-up to check the microphone.

## voicegame demo

demo-child = Sam
demo-game = Game: { $text }
demo-player = Player: { $text }
demo-key = Player, with the keys: { $text }
demo-heard = Spoken answers: { $spoken }. Understood at once by { $engine }: { $understood }. Answers by key: { $keyed }.
demo-written = { $path } lasts { $minutes } min { $seconds } s.
