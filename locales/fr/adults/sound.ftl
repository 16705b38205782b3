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
sound-microphone-back = Le micro marche de nouveau.
sound-speaker-back = Le haut-parleur marche de nouveau.
sound-other-microphone = Le micro « { $wanted } » n'est pas branché : j'utilise le micro par défaut.
sound-muted = Le micro ne donne aucun son. Est-il coupé, ou le jeu n'a-t-il pas le droit de l'utiliser ? « voicegame doctor » peut le vérifier. En attendant, les touches marchent.
sound-replaced = Le micro n'entend plus la pièce. Il a peut-être été débranché ou coupé. En attendant, les touches marchent.
sound-hopeless = Le micro fait tant de bruit qu'aucune voix ne peut s'entendre. Baissez son niveau, ou essayez-en un autre avec « voicegame doctor ». En attendant, les touches marchent.
sound-noisy = J'entends beaucoup de paroles qui ne sont pas pour le jeu. Avec Ctrl+T, je n'écoute qu'après un appui sur Espace.
sound-too-far = La voix de l'enfant semble lointaine, ou bien la pièce résonne ou est bruyante. Le jeu entend mieux quand le micro est à portée de main.
sound-unknown-terms = { $engine } ne peut pas entendre ces noms : { $names }. On peut toujours les taper, ou les choisir avec les touches.
sound-go-on-by-keyboard = Le jeu continue au clavier.
sound-go-on-reading = Le jeu continue par écrit.
sound-crashed = Le son est tombé en panne ({ $reason }). « voicegame resume » reprend la partie, et --text permet de jouer sans le son.

## Dit à l'enfant

sound-child-cannot-hear = Je ne t'entends pas pour l'instant. Joue avec le clavier, ou va chercher un adulte.
sound-child-not-made-out = Pardon, je n'ai pas bien entendu.
sound-child-come-closer = Viens un peu plus près de moi, je t'entendrai mieux.
sound-child-hears-again = Ça y est, je t'entends !
sound-child-check-microphone = Si tu parles, je ne t'entends pas. Joue avec le clavier, ou demande à un adulte de regarder le micro.

## L'écho, tel que le docteur le trouve

echo-listen = Ne faites pas de bruit pendant dix secondes : le jeu parle, et écoute son propre écho.
echo-sample = Bonjour ! J'écoute ma propre voix. Comme ça, je ne la confondrai pas avec la tienne. La vache vit à la ferme, et le requin nage dans la mer. La lune brille la nuit, tout là-haut dans le ciel. Merci pour ce beau silence !
echo-absent = Le micro ne capte pas la voix du jeu. L'enfant peut parler en même temps que lui.
echo-cancelled = La voix du jeu revient avec { $milliseconds } ms de retard, et elle est réduite de { $decibels } dB. L'enfant peut parler en même temps que le jeu.
echo-loud = La voix du jeu revient avec { $milliseconds } ms de retard, et elle n'est réduite que de { $decibels } dB. Le jeu n'écoutera donc qu'après avoir fini de parler. Baisser le volume ou mettre un casque peut aider.
echo-no-library = L'écho ne peut pas être annulé sur ce type d'ordinateur. Le jeu n'écoutera donc qu'après avoir fini de parler, sauf si l'enfant porte un casque.
echo-off = Les interruptions sont désactivées : le jeu n'écoute qu'après avoir fini de parler. L'option --interruptions les rétablit.

## voicegame demo

demo-child = Léo
demo-game = Jeu : { $text }
demo-player = Joueur : { $text }
demo-key = Joueur, avec les touches : { $text }
demo-heard = Réponses parlées : { $spoken }. Comprises du premier coup par { $engine } : { $understood }. Réponses au clavier : { $keyed }.
demo-written = { $path } dure { $minutes } min { $seconds } s.
