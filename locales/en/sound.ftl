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
