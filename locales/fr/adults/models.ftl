## Téléchargement

models-waiting = Une autre copie du jeu télécharge { $model }. Patientez.
models-downloading = Téléchargement de { $model }, { $megabytes } Mo. Cela n'arrive qu'une fois.
models-busy = Le serveur est occupé et demande une pause. Le téléchargement de { $model } reprendra tout seul.
models-percent = { $percent } pour cent.
models-preparing = Préparation de { $model }.
models-ready = { $model } est prêt.

## Ce qui peut mal se passer

models-unknown = Aucun modèle ne s'appelle { $model }. Les modèles sont : { $known }.
models-unreachable = Impossible de joindre { $place } pour télécharger { $file }. Vérifiez la connexion à Internet, ou apportez le modèle d'un autre ordinateur avec : voicegame models import
models-certificate = Le certificat de { $place } a été refusé : { $file } n'a pas été téléchargé. Vérifiez la date de l'ordinateur. Sur le réseau d'une école, faites installer son certificat dans le système, ou indiquez-le dans REQUESTS_CA_BUNDLE.
models-proxy = Le proxy du réseau n'a pas laissé venir { $file } depuis { $place }. Voyez la personne qui gère le réseau, ou indiquez http://nom:motdepasse@proxy:port dans HTTPS_PROXY. Vous pouvez aussi apporter le modèle d'un autre ordinateur avec : voicegame models import
models-refused = { $place } n'a pas envoyé { $file } : il a répondu par l'erreur { $status }. Réessayez plus tard, ou apportez le modèle d'un autre ordinateur avec : voicegame models import
models-cut = Le téléchargement de { $file } depuis { $place } a été coupé. Réessayez : le téléchargement reprendra où il s'est arrêté.
models-stalled = { $place } a cessé d'envoyer { $file }. Réessayez : le téléchargement reprendra où il s'est arrêté.
models-wrong-checksum = { $file }, venu de { $place }, n'est pas le fichier attendu : sa somme de contrôle est fausse. Rien n'a été installé.
models-file-missing = Il manque { $file } dans { $place }. Rien n'a été installé.
models-disk-full = Le disque est trop plein pour { $model }. Libérez { $megabytes } Mo pour { $folder }, ou indiquez dans VOICEGAME_MODELS un dossier d'un autre disque.
models-disk-error = Impossible de modifier { $model } dans { $folder } : { $cause }. Vous pouvez indiquer un autre dossier dans VOICEGAME_MODELS.
models-zip-too-big = { $file } contient bien plus qu'un modèle pour ce jeu. Rien n'a été installé.
models-zip-damaged = { $file } n'est pas un fichier zip, ou il est abîmé. Rien n'a été installé.
models-vosk-no-grammar = { $model } est un des gros modèles Vosk, qui ne savent pas guetter les phrases du jeu. Prenez-en un petit.
models-vosk-unusable = Vosk n'a pas pu utiliser les fichiers donnés pour { $model } ({ $cause }). Rien n'a été installé.
models-no-such-path = Il n'y a ni fichier ni dossier à l'emplacement { $path }.
models-unreadable = Impossible de lire { $path } : { $cause }.
models-nothing-to-import = Aucun modèle connu n'a été trouvé dans { $path }. Pour un modèle Vosk à vous, ajoutez --as et le nom du modèle qu'il remplace.

## La commande models

models-folder = Les modèles sont rangés dans { $folder }.
models-entry = { $model } : { $state }. { $purpose } Téléchargement de { $megabytes } Mo. Licence { $licence }. Par { $credit }.
models-state-installed = installé
models-state-absent = non installé
models-state-damaged = abîmé
models-state-unchecked = présent, sera vérifié à la première utilisation
models-purpose-whisper = Écoute dans toutes les langues.
models-purpose-vosk = Écoute dans une seule langue ({ $language }), même sur un petit ordinateur.
models-purpose-piper = Une voix naturelle ({ $language }).
models-installed = { $model } est installé dans { $folder }.
models-intact = { $model } est intact.
models-damaged = { $model } est abîmé : { $file } a changé depuis l'installation. Pour le réparer, lancez : voicegame models fetch { $model }
models-absent = { $model } n'est pas installé.
models-none = Aucun modèle n'est installé. Pour en obtenir un, lancez : voicegame models fetch
models-removed = { $model } a été supprimé.

## Moteurs

engine-falling-back = { $failed } n'est pas disponible : le jeu essaie { $engine }.
runtime-missing = Whisper et la voix naturelle ne sont pas installés, car leur bibliothèque, onnxruntime, manque dans ce Python ({ $python }). Installez Python 3.13 depuis python.org, puis ouvrez voicegame par son lanceur, qui les installera.
runtime-old-visual-cpp = Whisper et la voix naturelle ont besoin d'une version plus récente de Microsoft Visual C++. Téléchargez https://aka.ms/vs/17/release/vc_redist.x64.exe et ouvrez ce fichier, puis relancez voicegame.
engine-no-model = { $engine } n'a pas de modèle pour cette langue.
engine-library = { $engine } n'a pas pu démarrer sur cet ordinateur : { $cause }. Pour de l'aide, lancez : voicegame doctor
engine-unknown-words = { $engine } ne connaît pas ces noms et ne les entendra donc pas : { $words }. Donnez à chacun un autre nom ou un alias, ou utilisez --engine whisper. On peut toujours les choisir au clavier.

## La voix naturelle

voice-natural-missing = La voix naturelle n'a pas été téléchargée : c'est la voix de l'ordinateur qui parle. Pour l'obtenir, lancez : voicegame models fetch { $model }
voice-natural-no-library = La voix naturelle n'est pas installée avec ce Python : c'est la voix de l'ordinateur qui parle. Installez le jeu avec Python 3.13 pour l'avoir.
voice-natural-failed = La voix naturelle a eu une panne ({ $reason }). La voix de l'ordinateur dit ce qu'elle ne peut pas dire.
voice-by-ear = À l'oreille du moteur de reconnaissance, cette voix est claire : { $percent } pour cent de ses mots ont été bien entendus, et { $right } lettres sur { $letters }.
voice-by-ear-unclear = À l'oreille du moteur de reconnaissance, cette voix est difficile à suivre : { $percent } pour cent de ses mots ont été bien entendus, et { $right } lettres sur { $letters }. Écoutez-la vous-même, et essayez-en une autre s'il y en a.
