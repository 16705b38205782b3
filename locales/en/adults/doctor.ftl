## Findings

doctor-speaker = Speaker: { $name }.
doctor-tune = You should hear a short tune. If not, turn the volume up or choose another speaker.
doctor-microphone = Microphone: { $name }.
doctor-gone = { $name } was chosen before but is not there now, so the default is used.
doctor-speak = Press Enter, then say a sentence from where the child will sit.
doctor-room = The microphone works. The room peaks at { $percent } percent of its range.
doctor-room-zeros = The microphone gives perfect silence. That may be a quiet room, or it may be muted. Run this in a terminal to try it with a voice.
doctor-level-good = The level is good: { $percent } percent.
doctor-level-silent = The microphone gave no sound at all.
doctor-level-quiet = The sound was too faint, at { $percent } percent. Come closer, or raise the microphone's level.
doctor-level-clipped = The sound was so loud that it was distorted. Move back, or lower the microphone's level.
doctor-voice = Voice ({ $language }): { $name }.
doctor-by-ear = The game now listens to its own voice, in silence. This takes a moment.
doctor-sample = Hello! Shall we play cards?
doctor-no-voice = This computer has no voice for this language: { $language }.
doctor-voice-failed = The voice ({ $language }) does not work: { $cause }.
doctor-natural-failed = The natural voice is installed but does not work, so the system's voice is used.
doctor-natural-model = If you would like a more natural voice, run: voicegame models fetch { $model }
doctor-pico =
    { $apt ->
        [yes] This voice is hard to understand. SVOX Pico is much clearer. It is in Debian's non-free and Ubuntu's multiverse. To add it, run: sudo apt-get install libttspico-utils
       *[no] This voice is hard to understand. SVOX Pico is much clearer, and the game uses it once the program pico2wave is installed. Its package is often called picotts or svox-pico.
    }
doctor-engine = Listening: { $engine } is ready.
doctor-engine-absent = The game will first try to download { $engine }. To do that now, run: voicegame models fetch --lang { $language }
doctor-no-engine = No model for listening is installed. Run: voicegame models fetch --lang { $language }
doctor-sound-no-portaudio = The sound library PortAudio is missing.
doctor-engine-library = { $engine } could not start: { $cause }.
doctor-fault = Problem: { $fault }
doctor-summary =
    { $faults ->
        [0] No problem was found.
        [one] One problem was found.
       *[other] { $faults } problems were found.
    }

## Cures, by system: win32 is Windows, darwin is macOS

doctor-cure-library =
    { $system ->
        [linux] To mend it, run: { $install }
       *[other] To mend it, run: "{ $python }" -m pip install --force-reinstall sounddevice
    }
doctor-cure-speaker =
    { $system ->
        [win32] Plug in a speaker or headphones, then choose it in Settings, System, Sound, Output.
        [darwin] Plug in a speaker or headphones, then choose it in System Settings, Sound, Output.
       *[other] Plug in a speaker or headphones, and choose it in the sound settings. If it is not listed there, run: systemctl --user restart pipewire-pulse, or on older systems: pulseaudio --start
    }
doctor-cure-microphone =
    { $system ->
        [win32] Check that it is plugged in and not muted. In Settings, Privacy and security, Microphone, turn on "Let desktop apps access your microphone". In Settings, System, Sound, choose the microphone and turn its audio enhancements off.
        [darwin] Check that it is plugged in and not muted. In System Settings, Privacy and Security, Microphone, allow your terminal, then open the terminal again.
       *[other] Check that it is plugged in and chosen in the sound settings. To unmute it, run: pactl set-source-mute @DEFAULT_SOURCE@ 0
    }
doctor-cure-level =
    { $system ->
        [win32] The level is in Settings, System, Sound, Input, Volume. Turn the microphone's audio enhancements off there too, since they can remove a child's voice. A Bluetooth headset's microphone hears badly, so prefer the computer's own.
        [darwin] The level is in System Settings, Sound, Input, Input volume. A Bluetooth headset's microphone hears badly, so prefer the computer's own.
       *[other] The level is in the sound settings, or run, with a figure of your choice: pactl set-source-volume @DEFAULT_SOURCE@ 80%
    }
doctor-cure-voice =
    { $system ->
        [win32] In Settings, Time and language, Language and region, add the language with its text-to-speech feature.
        [darwin] In System Settings, Accessibility, Spoken Content, System voice, Manage Voices, download a voice for the language.
       *[other] To mend it, run: { $install }
    }
doctor-cure-engine = A library is damaged, or was not made for this computer. To install it again, run: "{ $python }" -m pip install --force-reinstall onnxruntime vosk

## Choices

doctor-menu = What would you like to do?
doctor-type-number = Type a number from 1 to { $last }, then Enter. Enter alone leaves this list.
doctor-do-speaker = Choose the speaker
doctor-do-microphone = Choose the microphone
doctor-do-voice = Choose a voice
doctor-do-fetch = Download a model
doctor-do-engine = Choose the engine that listens
doctor-do-voice-check = Play the one-minute voice check with a child
doctor-do-again = Check everything again
doctor-which-speaker = Which speaker?
doctor-which-microphone = Which microphone?
doctor-which-language = For which language?
doctor-which-voice = Which voice?
doctor-which-engine = Which engine?
doctor-which-model = Which model?
doctor-model =
    { $kind ->
        [piper] { $model }, a natural voice, { $megabytes } MB: { $state }
       *[other] { $model }, for listening, { $megabytes } MB: { $state }
    }
doctor-automatic = Automatic
doctor-remembered = Your choice is remembered.
doctor-no-such-name = There is nothing called { $name }. The choices are: { $names }.

## The voice check: for the adult

voice-check-about = The child repeats a few cards aloud, for about a minute. No sound is stored.
voice-check-start = Sit the child where they will play, then press Enter.
voice-check-score = { $engine } understood { $understood } of { $total }, and was sure of { $sure }. Wrong cards: { $wrong }. Time to decide: { $milliseconds } milliseconds.
voice-check-remembered = The game will now listen with { $engine }.
voice-check-alone = There was nothing to compare it with. To try { $engine } too, run: voicegame models fetch --engine { $option } --lang { $language }
voice-check-too-few = Too few answers were heard ({ $heard }), so nothing was changed. To try the microphone, run: voicegame doctor
voice-check-none-good = No engine heard well enough, so nothing was changed. Try closer to the microphone, or in a quieter room.

## The voice check: for the child

voice-check-hello = Let's play parrots! I say something, and after the little bell you say it too.
voice-check-say = Say: { $card }.
    .b = Say: do you have { $card }?
voice-check-praise = Well done!
    .b = What a parrot!
    .c = Lovely!
    .d = That's it!
voice-check-never-mind = Never mind. Here's another.
voice-check-goodbye = All done. Thank you, little parrot!
