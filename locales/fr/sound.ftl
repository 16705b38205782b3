## Enregistrements

clip-unreadable = Impossible d'ouvrir l'enregistrement { $path } : { $reason }.
clip-not-sound = { $path } n'est pas un fichier son lisible. Les formats WAV, FLAC, Ogg et MP3 conviennent.
clip-too-long = L'enregistrement { $path } dure plus de { $minutes } minutes.

## Voix

voice-failed = La voix de l'ordinateur ne marche pas ({ $reason }). « voicegame doctor » explique comment la réparer.
voice-missing = Cet ordinateur n'a pas de voix française. « voicegame doctor » explique comment en ajouter une.

## Micro et haut-parleur

sound-no-portaudio = Il manque la bibliothèque de son PortAudio. « voicegame doctor » explique comment l'installer.
sound-no-microphone = Je ne trouve pas de micro que je puisse utiliser.
sound-no-speaker = Je ne trouve pas de haut-parleur.
sound-microphone-lost = Le micro ne marche plus.
sound-speaker-lost = Le haut-parleur ne marche plus.
