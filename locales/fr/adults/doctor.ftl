## Constats

doctor-speaker = Haut-parleur : { $name }.
doctor-tune = Vous devriez entendre un petit air. Sinon, montez le volume ou choisissez un autre haut-parleur.
doctor-microphone = Micro : { $name }.
doctor-gone = Le choix enregistré, { $name }, n'est plus là : celui par défaut le remplace.
doctor-speak = Appuyez sur Entrée, puis dites une phrase depuis la place de l'enfant.
doctor-room = Le micro fonctionne. Le bruit de la pièce atteint { $percent } pour cent de son maximum.
doctor-room-zeros = Le micro donne un silence parfait. La pièce est peut-être calme, ou le micro coupé. Lancez ceci dans un terminal pour l'essayer en parlant.
doctor-level-good = Le niveau est bon : { $percent } pour cent.
doctor-level-silent = Le micro n'a donné aucun son.
doctor-level-quiet = Le son était trop faible : { $percent } pour cent. Approchez-vous, ou montez le niveau du micro.
doctor-level-clipped = Le son était si fort qu'il saturait. Reculez, ou baissez le niveau du micro.
doctor-voice = Voix ({ $language }) : { $name }.
doctor-by-ear = Le jeu écoute maintenant sa propre voix, en silence. Cela prend un moment.
doctor-sample = Bonjour ! On joue aux cartes ?
doctor-no-voice = Cet ordinateur n'a pas de voix pour cette langue : { $language }.
doctor-voice-failed = La voix ({ $language }) ne fonctionne pas : { $cause }.
doctor-natural-failed = La voix naturelle est installée mais ne fonctionne pas : celle du système la remplace.
doctor-natural-model = Pour une voix plus naturelle, lancez : voicegame models fetch { $model }
doctor-pico =
    { $apt ->
        [yes] Cette voix est difficile à comprendre. SVOX Pico est bien plus claire. Elle se trouve dans la section non-free de Debian et dans multiverse pour Ubuntu. Pour l'ajouter, lancez : sudo apt-get install libttspico-utils
       *[no] Cette voix est difficile à comprendre. SVOX Pico est bien plus claire, et le jeu s'en sert dès que le programme pico2wave est installé. Son paquet s'appelle souvent picotts ou svox-pico.
    }
doctor-engine = Écoute : { $engine } est prêt.
doctor-engine-absent = Le jeu essaiera d'abord de télécharger { $engine }. Pour le faire maintenant, lancez : voicegame models fetch --lang { $language }
doctor-no-engine = Aucun modèle d'écoute n'est installé. Lancez : voicegame models fetch --lang { $language }
doctor-sound-no-portaudio = Il manque la bibliothèque de son PortAudio.
doctor-engine-library = { $engine } n'a pas pu démarrer : { $cause }.
doctor-fault = Problème : { $fault }
doctor-summary =
    { $faults ->
        [0] Aucun problème n'a été trouvé.
        [one] Un problème a été trouvé.
       *[other] { $faults } problèmes ont été trouvés.
    }

## Remèdes, selon le système : win32 est Windows, darwin est macOS

doctor-cure-library =
    { $system ->
        [linux] Pour y remédier, lancez : { $install }
       *[other] Pour y remédier, lancez : "{ $python }" -m pip install --force-reinstall sounddevice
    }
doctor-cure-speaker =
    { $system ->
        [win32] Branchez un haut-parleur ou un casque, puis choisissez-le dans Paramètres, Système, Son, Sortie.
        [darwin] Branchez un haut-parleur ou un casque, puis choisissez-le dans Réglages Système, Son, Sortie.
       *[other] Branchez un haut-parleur ou un casque, et choisissez-le dans les réglages du son. S'il n'y figure pas, lancez : systemctl --user restart pipewire-pulse, ou sur un système plus ancien : pulseaudio --start
    }
doctor-cure-microphone =
    { $system ->
        [win32] Vérifiez qu'il est branché et qu'il n'est pas coupé. Dans Paramètres, Confidentialité et sécurité, Microphone, autorisez les applications de bureau à y accéder. Dans Paramètres, Système, Son, choisissez le micro et désactivez ses améliorations audio.
        [darwin] Vérifiez qu'il est branché et qu'il n'est pas coupé. Dans Réglages Système, Confidentialité et sécurité, Microphone, autorisez votre terminal, puis rouvrez-le.
       *[other] Vérifiez qu'il est branché, et choisi dans les réglages du son. Pour le rallumer, lancez : pactl set-source-mute @DEFAULT_SOURCE@ 0
    }
doctor-cure-level =
    { $system ->
        [win32] Le niveau se règle dans Paramètres, Système, Son, Entrée, Volume. Désactivez-y aussi les améliorations audio du micro, qui peuvent effacer la voix d'un enfant. Le micro d'un casque Bluetooth entend mal : préférez celui de l'ordinateur.
        [darwin] Le niveau se règle dans Réglages Système, Son, Entrée, Volume d'entrée. Le micro d'un casque Bluetooth entend mal : préférez celui de l'ordinateur.
       *[other] Le niveau se règle dans les réglages du son, ou, avec le nombre de votre choix, par : pactl set-source-volume @DEFAULT_SOURCE@ 80%
    }
doctor-cure-voice =
    { $system ->
        [win32] Dans Paramètres, Heure et langue, Langue et région, ajoutez la langue avec sa synthèse vocale.
        [darwin] Dans Réglages Système, Accessibilité, Contenu énoncé, Voix du système, Gérer les voix, téléchargez une voix pour cette langue.
       *[other] Pour y remédier, lancez : { $install }
    }
doctor-cure-engine = Une bibliothèque est abîmée, ou n'est pas faite pour cet ordinateur. Pour la réinstaller, lancez : "{ $python }" -m pip install --force-reinstall onnxruntime vosk

## Choix

doctor-menu = Que voulez-vous faire ?
doctor-type-number = Tapez un nombre de 1 à { $last }, puis Entrée. Entrée seule quitte cette liste.
doctor-do-speaker = Choisir le haut-parleur
doctor-do-microphone = Choisir le micro
doctor-do-voice = Choisir une voix
doctor-do-fetch = Télécharger un modèle
doctor-do-engine = Choisir le moteur d'écoute
doctor-do-voice-check = Faire l'essai de voix d'une minute avec un enfant
doctor-do-again = Tout vérifier à nouveau
doctor-which-speaker = Quel haut-parleur ?
doctor-which-microphone = Quel micro ?
doctor-which-language = Pour quelle langue ?
doctor-which-voice = Quelle voix ?
doctor-which-engine = Quel moteur ?
doctor-which-model = Quel modèle ?
doctor-model =
    { $kind ->
        [piper] { $model }, une voix naturelle, { $megabytes } Mo : { $state }
       *[other] { $model }, pour l'écoute, { $megabytes } Mo : { $state }
    }
doctor-automatic = Automatique
doctor-remembered = Votre choix est enregistré.
doctor-no-such-name = Rien ne s'appelle { $name }. Les choix sont : { $names }.

## L'essai de voix : pour l'adulte

voice-check-about = L'enfant répète quelques cartes à voix haute, pendant une minute environ. Aucun son n'est conservé.
voice-check-start = Installez l'enfant à sa place de jeu, puis appuyez sur Entrée.
voice-check-score = { $engine } en a compris { $understood } sur { $total }, dont { $sure } sans hésiter. Mauvaises cartes : { $wrong }. Temps de décision : { $milliseconds } millisecondes.
voice-check-remembered = Le jeu écoutera désormais avec { $engine }.
voice-check-alone = Il n'y avait rien à quoi le comparer. Pour essayer aussi { $engine }, lancez : voicegame models fetch --engine { $option } --lang { $language }
voice-check-too-few = Trop peu de réponses ont été entendues ({ $heard }) : rien n'a été changé. Pour essayer le micro, lancez : voicegame doctor
voice-check-none-good = Aucun moteur n'a assez bien entendu : rien n'a été changé. Essayez plus près du micro, ou dans une pièce plus calme.

## L'essai de voix : pour l'enfant

voice-check-hello = On joue au perroquet ! Je dis quelque chose, et après la petite cloche, tu le dis aussi.
voice-check-say = Dis : { $card }.
    .b = Dis : est-ce que tu as { $card } ?
voice-check-praise = Bravo !
    .b = Quel perroquet !
    .c = Super !
    .d = C'est ça !
voice-check-never-mind = Ce n'est pas grave. En voilà une autre.
voice-check-goodbye = C'est fini. Merci, petit perroquet !
