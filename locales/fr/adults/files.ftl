# For the adult: files that could not be read or written.

file-disk-full = Le disque est plein : { $path } n'a pas été enregistré. Libérez de la place ; ce qui était déjà enregistré est intact.
file-read-only = { $path } n'a pas été enregistré, car son dossier est protégé en écriture. Choisissez un autre dossier ; VOICEGAME_HOME déplace les fichiers du jeu.
file-not-written = { $path } n'a pas été enregistré : { $cause }.
file-not-read = { $path } n'a pas pu être lu : { $cause }.
file-damaged = { $path } est abîmé. Il est conservé sous le nom { $aside }.
file-damaged-in-place = { $path } est abîmé, et n'a pas pu être mis de côté.
file-mended = Une partie de { $path } était abîmée. Toutes les réponses encore lisibles sont gardées, ainsi que le fichier abîmé, sous le nom { $aside }.
file-partly-read = Une partie de { $path } est abîmée. Toutes les réponses encore lisibles sont utilisées.
file-change-undone = Une restauration ou un autre changement a été interrompu la dernière fois, puis annulé. Rien n'est perdu : recommencez si vous le souhaitez.
file-too-new = { $path } vient d'une version plus récente de voicegame. Il reste tel quel : mettez voicegame à jour pour l'utiliser.
file-busy = Rien n'a pu être enregistré dans { $path } pour l'instant, car un autre exemplaire de voicegame l'occupe.

name-shared = Plusieurs enfants s'appellent { $name } : { $names }. Donnez l'un de ces noms en entier.
roster-gone = Cet enfant ou cette classe n'existe plus.
