# The pages' wording of the messages that give a command. "adults-ID" stands for the message "ID".

## Downloads

adults-models-unreachable = Could not reach { $place }. Check the internet connection, then try again. On a school's network, ask whoever runs it to allow that address.
adults-models-refused = { $place } refused the download, with error { $status }. Try again later. On a school's network, ask whoever runs it to allow that address.
adults-models-proxy = The network's proxy blocked the download from { $place }. Ask whoever runs the network to allow that address.
adults-models-certificate = The certificate of { $place } was not accepted. Check the computer's date. On a school's network, ask whoever runs it to install the network's certificate on this computer.
adults-models-disk-full = The disk is too full. Free { $megabytes } MB on the disk that holds { $folder }, then try again.
adults-models-disk-error = The game could not write in { $folder }: { $cause }. Ask whoever looks after this computer to allow it.
adults-models-damaged = A download is damaged ({ $model }). In "Getting started", press "Download again".
adults-whisper-damaged = A download is damaged. On the adults' page, in "Getting started", press "Download again".
adults-download-again = Download again
adults-download-again-about = The game checks what it has downloaded, and replaces whatever is damaged.
adults-voice-natural-missing = The natural voice has not been downloaded, so the computer's own voice speaks. To get it, press "Download" on the adults' page, in "Getting started".

## During a game

adults-engine-library = { $engine } could not start on this computer: { $cause }. For help, press "Check everything" on the adults' page, in "Getting started".
adults-voice-failed = The computer's voice is not working ({ $reason }). For help, press "Check everything" on the adults' page, in "Getting started".
adults-voice-missing = This computer has no English voice. For help, press "Check everything" on the adults' page, in "Getting started".
adults-sound-no-portaudio = The sound library PortAudio is missing. For help, press "Check everything" on the adults' page, in "Getting started".
adults-sound-muted = The microphone gives no sound at all. It may be muted, or the game may not be allowed to use it. You can try it on the adults' page, in "Getting started". Meanwhile, touch and the keys work.
adults-sound-hopeless = The microphone gives so much noise that no voice could be heard. Turn it down, or choose another on the adults' page, in "Getting started". Meanwhile, touch and the keys work.
adults-sound-noisy = I hear a lot of talk that is not meant for the game. On the adults' page, under "Ways to play", you can have me listen only after a key press.
adults-sound-crashed = The sound has failed ({ $reason }). The game is saved. Start voicegame again to go on with it.

## The check-up

adults-echo-off = Talking over the game is turned off, so it listens only once it has finished speaking. You can turn it on under "Ways to play".
adults-doctor-pico = This voice is hard to understand. SVOX Pico is much clearer: ask whoever looks after this computer to install it. On Debian and Ubuntu, its package is called libttspico-utils.
adults-doctor-cure-library =
    { $system ->
        [linux] Install PortAudio with your system's software manager, or ask whoever looks after this computer. Its package is called libportaudio2 or portaudio.
       *[other] This copy of voicegame is damaged. Unpack a new copy, and start that one.
    }
adults-doctor-cure-speaker =
    { $system ->
        [win32] Plug in a speaker or headphones, then choose it in Settings, System, Sound, Output.
        [darwin] Plug in a speaker or headphones, then choose it in System Settings, Sound, Output.
       *[other] Plug in a speaker or headphones, and choose it in the sound settings. If it is not listed there, restart the computer.
    }
adults-doctor-cure-microphone =
    { $system ->
        [win32] Check that it is plugged in and not muted. In Settings, Privacy and security, Microphone, turn on "Let desktop apps access your microphone". In Settings, System, Sound, choose the microphone and turn its audio enhancements off.
        [darwin] Check that it is plugged in and not muted. In System Settings, Privacy and Security, Microphone, allow "Terminal", which is the game's small window. Then start voicegame again.
       *[other] Check that it is plugged in, and that it is chosen and not muted in the sound settings.
    }
adults-doctor-cure-level =
    { $system ->
        [win32] The level is in Settings, System, Sound, Input, Volume. Turn the microphone's audio enhancements off there too, since they can remove a child's voice. A Bluetooth headset's microphone hears badly, so prefer the computer's own.
        [darwin] The level is in System Settings, Sound, Input, Input volume. A Bluetooth headset's microphone hears badly, so prefer the computer's own.
       *[other] The level is in the sound settings, under Input.
    }
adults-doctor-cure-voice =
    { $system ->
        [win32] In Settings, Time and language, Language and region, add the language with its text-to-speech feature.
        [darwin] In System Settings, Accessibility, Spoken Content, System voice, Manage Voices, download a voice for the language.
       *[other] Install espeak-ng with your system's software manager, or ask whoever looks after this computer.
    }
adults-doctor-cure-engine = A library is damaged, or was not made for this computer. Unpack a new copy of voicegame, and start that one. Get a backup first, under "Backup".

## Decks

adults-setup-duplicate-cards = A card is in this deck twice. Open the deck in "Decks" to see which.
adults-setup-small-universe = Each universe needs at least { $least } cards. Open the deck in "Decks" to see which one is too small.
