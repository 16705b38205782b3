# Sur les pages, le texte des messages qui donnent une commande. « adults-ID » remplace « ID ».

## Téléchargements

adults-models-unreachable = Impossible de joindre { $place }. Vérifiez la connexion à Internet, puis réessayez. Sur le réseau d'une école, demandez à la personne qui le gère d'autoriser cette adresse.
adults-models-refused = { $place } a refusé le téléchargement, avec l'erreur { $status }. Réessayez plus tard. Sur le réseau d'une école, demandez à la personne qui le gère d'autoriser cette adresse.
adults-models-proxy = Le proxy du réseau a bloqué le téléchargement depuis { $place }. Demandez à la personne qui gère le réseau d'autoriser cette adresse.
adults-models-certificate = Le certificat de { $place } a été refusé. Vérifiez la date de l'ordinateur. Sur le réseau d'une école, demandez à la personne qui le gère d'installer le certificat du réseau sur cet ordinateur.
adults-models-disk-full = Le disque est trop plein. Libérez { $megabytes } Mo sur le disque où se trouve { $folder }, puis réessayez.
adults-models-disk-error = Le jeu n'a pas pu écrire dans { $folder } : { $cause }. Demandez à la personne qui s'occupe de cet ordinateur de l'y autoriser.
adults-models-damaged = Un téléchargement est abîmé ({ $model }). Dans « Pour commencer », appuyez sur « Télécharger à nouveau ».
adults-whisper-damaged = Un téléchargement est abîmé. Sur la page des adultes, dans « Pour commencer », appuyez sur « Télécharger à nouveau ».
adults-download-again = Télécharger à nouveau
adults-download-again-about = Le jeu vérifie ce qu'il a téléchargé, et remplace ce qui est abîmé.
adults-voice-natural-missing = La voix naturelle n'a pas été téléchargée : c'est la voix de l'ordinateur qui parle. Pour l'obtenir, appuyez sur « Télécharger » sur la page des adultes, dans « Pour commencer ».

## Pendant une partie

adults-engine-library = { $engine } n'a pas pu démarrer sur cet ordinateur : { $cause }. Pour de l'aide, appuyez sur « Tout vérifier » sur la page des adultes, dans « Pour commencer ».
adults-voice-failed = La voix de l'ordinateur ne marche pas ({ $reason }). Pour de l'aide, appuyez sur « Tout vérifier » sur la page des adultes, dans « Pour commencer ».
adults-voice-missing = Cet ordinateur n'a pas de voix française. Pour de l'aide, appuyez sur « Tout vérifier » sur la page des adultes, dans « Pour commencer ».
adults-sound-no-portaudio = Il manque la bibliothèque de son PortAudio. Pour de l'aide, appuyez sur « Tout vérifier » sur la page des adultes, dans « Pour commencer ».
adults-sound-muted = Le micro ne donne aucun son. Il est peut-être coupé, ou le jeu n'a pas le droit de l'utiliser. Vous pouvez l'essayer sur la page des adultes, dans « Pour commencer ». En attendant, l'écran et les touches marchent.
adults-sound-hopeless = Le micro fait tant de bruit qu'aucune voix ne peut s'entendre. Baissez son niveau, ou choisissez-en un autre sur la page des adultes, dans « Pour commencer ». En attendant, l'écran et les touches marchent.
adults-sound-noisy = J'entends beaucoup de paroles qui ne sont pas pour le jeu. Sur la page des adultes, dans « Façons de jouer », vous pouvez me faire écouter seulement après un appui sur une touche.
adults-sound-crashed = Le son est tombé en panne ({ $reason }). La partie est enregistrée. Relancez voicegame pour la reprendre.

## La vérification

adults-echo-off = Les interruptions sont désactivées : le jeu n'écoute qu'après avoir fini de parler. Vous pouvez les rétablir dans « Façons de jouer ».
adults-doctor-pico = Cette voix est difficile à comprendre. SVOX Pico est bien plus claire : demandez à la personne qui s'occupe de cet ordinateur de l'installer. Sous Debian et Ubuntu, son paquet s'appelle libttspico-utils.
adults-doctor-cure-library =
    { $system ->
        [linux] Installez PortAudio avec le gestionnaire de logiciels du système, ou voyez la personne qui s'occupe de cet ordinateur. Son paquet s'appelle libportaudio2 ou portaudio.
       *[other] Cette copie de voicegame est abîmée. Décompressez-en une nouvelle, et lancez celle-là.
    }
adults-doctor-cure-speaker =
    { $system ->
        [win32] Branchez un haut-parleur ou un casque, puis choisissez-le dans Paramètres, Système, Son, Sortie.
        [darwin] Branchez un haut-parleur ou un casque, puis choisissez-le dans Réglages Système, Son, Sortie.
       *[other] Branchez un haut-parleur ou un casque, et choisissez-le dans les réglages du son. S'il n'y figure pas, redémarrez l'ordinateur.
    }
adults-doctor-cure-microphone =
    { $system ->
        [win32] Vérifiez qu'il est branché et qu'il n'est pas coupé. Dans Paramètres, Confidentialité et sécurité, Microphone, autorisez les applications de bureau à y accéder. Dans Paramètres, Système, Son, choisissez le micro et désactivez ses améliorations audio.
        [darwin] Vérifiez qu'il est branché et qu'il n'est pas coupé. Dans Réglages Système, Confidentialité et sécurité, Microphone, autorisez « Terminal », qui est la petite fenêtre du jeu. Puis relancez voicegame.
       *[other] Vérifiez qu'il est branché, puis, dans les réglages du son, qu'il est choisi et qu'il n'est pas coupé.
    }
adults-doctor-cure-level =
    { $system ->
        [win32] Le niveau se règle dans Paramètres, Système, Son, Entrée, Volume. Désactivez-y aussi les améliorations audio du micro, qui peuvent effacer la voix d'un enfant. Le micro d'un casque Bluetooth entend mal : préférez celui de l'ordinateur.
        [darwin] Le niveau se règle dans Réglages Système, Son, Entrée, Volume d'entrée. Le micro d'un casque Bluetooth entend mal : préférez celui de l'ordinateur.
       *[other] Le niveau se règle dans les réglages du son, sous Entrée.
    }
adults-doctor-cure-voice =
    { $system ->
        [win32] Dans Paramètres, Heure et langue, Langue et région, ajoutez la langue avec sa synthèse vocale.
        [darwin] Dans Réglages Système, Accessibilité, Contenu énoncé, Voix du système, Gérer les voix, téléchargez une voix pour cette langue.
       *[other] Installez espeak-ng avec le gestionnaire de logiciels du système, ou voyez la personne qui s'occupe de cet ordinateur.
    }
adults-doctor-cure-engine = Une bibliothèque est abîmée, ou n'est pas faite pour cet ordinateur. Décompressez une nouvelle copie de voicegame, et lancez celle-là. Faites d'abord une sauvegarde, dans « Sauvegarde ».

## Paquets

adults-setup-duplicate-cards = Une carte figure deux fois dans ce paquet. Ouvrez-le dans « Paquets » pour voir laquelle.
adults-setup-small-universe = Chaque univers doit avoir au moins { $least } cartes. Ouvrez le paquet dans « Paquets » pour voir lequel est trop petit.
