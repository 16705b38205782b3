# Own decks, for the adult.

## A file that cannot be played

deck-not-found = Le fichier { $path } n'existe pas. « voicegame deck new » écrit un paquet de départ.
deck-not-a-deck = { $path } n'est ni un fichier CSV, ni une liste de mots, ni un classeur. Ouvrez-le dans votre tableur et enregistrez-le en .xlsx ou en CSV.
deck-damaged-workbook = { $path } n'est pas un classeur lisible : il est peut-être abîmé, ou protégé par un mot de passe. Ouvrez-le dans votre tableur et enregistrez-le de nouveau, en .xlsx ou en CSV.
deck-vast-workbook = { $path } demande trop de mémoire pour être lu. Une cellule est sans doute égarée loin des autres : dans votre tableur, Ctrl+Fin y mène ; supprimez-la. Ou copiez les mots dans un nouveau fichier.
deck-empty = { $path } ne contient aucune carte.
deck-too-few-words = Il faut au moins { $size } mots différents dans { $path }, qui en a { $count }.
deck-too-large = { $path } dépasse { $limit } Mo, ce qui est la limite. N'enregistrez que ses mots, en CSV.
deck-unpacks-too-large = { $path } est trop gros une fois décompressé : la limite est de { $limit } Mo. N'enregistrez que ses mots, en CSV.
deck-too-many-rows = { $path } dépasse { $limit } lignes, ce qui est la limite.
deck-too-many-cards = { $path } dépasse { $limit } cartes, la limite pour un paquet.
deck-too-many-aliases = { $path }, ligne { $row } : « { $text } » a plus de { $limit } synonymes, la limite pour une carte.
deck-long-name = { $path }, ligne { $row } : « { $text }… » dépasse { $limit } caractères, la limite pour un nom.
deck-encoding = { $path }, à partir de la ligne { $row } : des accents sont illisibles. Le fichier a peut-être un ancien encodage, ou en mêle deux. Vérifiez les accents, puis enregistrez-le en « CSV UTF-8 ».
deck-separator = { $path }, ligne 1 : « sep= » doit désigner la virgule, le point-virgule, la tabulation ou la barre verticale.
deck-quotes = { $path }, ligne { $row } : un guillemet n'est pas refermé, ou du texte le suit. Retirez-le.
deck-no-header = { $path }, ligne { $row } : il y a plusieurs colonnes, et rien ne dit laquelle contient les univers et laquelle les cartes. Intitulez-les « univers » et « carte » sur la première ligne, ou mettez un mot par ligne.
deck-two-separators = { $path }, ligne { $row } : les mots sont séparés de plusieurs façons, et on ne sait pas où finit chaque carte. Mettez un mot par ligne. Depuis Quizlet, exportez avec une tabulation entre le terme et la définition, et un retour à la ligne entre les cartes.
deck-column-twice = { $path }, ligne { $row } : les colonnes « { $first } » et « { $second } » ont le même sens. Renommez ou retirez l'une des deux.
deck-extra-cells = { $path }, ligne { $row } : « { $text } » se trouve après la dernière colonne. Mettez entre guillemets un nom qui contient un séparateur, et | entre les synonymes.
deck-no-universe = { $path }, ligne { $row } : « { $text } » n'a pas d'univers, ni sur sa ligne ni au-dessus.
deck-not-text = { $path }, ligne { $row } : une cellule contient une date ou une erreur de formule au lieu d'un nom. Mettez-la au format texte et retapez le nom.
deck-unspeakable = { $path }, ligne { $row } : « { $text } » ne peut pas se prononcer. Un nom a des lettres ou des chiffres ; un émoji va dans la colonne « image ».

## A file that can be played, with something left out

deck-other-sheets = Seule la feuille « { $sheet } » est lue. Restent de côté : { $others }.
deck-title = Ligne { $row } : « { $text } » est pris pour un titre, pas pour une carte.
deck-turned-over = La première face de ces fiches semble donner les descriptions : les cartes viennent donc de la seconde. Si ce n'est pas cela, intitulez les deux colonnes « carte » et « description ».
deck-flashcards = Les deux colonnes n'ont pas de titre, et sont lues comme des fiches : la première donne les cartes, la seconde leur description. Si ce n'est pas cela, intitulez-les « univers » et « carte ».
deck-media-memo = Ligne { $row } : le mémo vocal « { $text } » est laissé de côté. Choisissez-le pour sa carte sur la page des adultes, qui le convertit, ou enregistrez-le en MP3 ou en WAV.
deck-no-card = La ligne { $row } (« { $text } ») n'a pas de carte : elle est laissée de côté.
deck-bad-pictures = { $count ->
        [one] Ligne { $row } : l'image n'est pas un émoji, elle est laissée de côté.
       *[other] Ligne { $row } : l'image n'est pas un émoji. En tout, { $count } images sont laissées de côté.
    } Pour garder les émojis, enregistrez en .xlsx ou en « CSV UTF-8 ».
deck-bad-words = Ligne { $row } : « { $text }… » n'est pas un texte de { $limit } caractères au plus ; il est laissé de côté.
deck-media-kind = Ligne { $row } : « { $text } » est laissé de côté. Les fichiers possibles sont : { $kinds }.
deck-media-outside = Ligne { $row } : « { $text } » est hors du dossier du paquet ; il est laissé de côté. Mettez ce fichier à côté du paquet.
deck-media-missing = Ligne { $row } : il n'y a pas de fichier « { $text } » à côté du paquet.
deck-media-too-large = Ligne { $row } : « { $text } » dépasse { $limit } Mo ; il est laissé de côté.
deck-duplicate = Ligne { $row } : « { $text } » est un doublon de la ligne { $first }, laissé de côté.
deck-left-alone = Ligne { $row } : sans les doublons, il ne reste que « { $text } » dans cet univers, laissé de côté lui aussi.
deck-alias-taken = Ligne { $row } : le synonyme « { $text } » désigne déjà la carte de la ligne { $first } ; il est laissé de côté.

## voicegame deck

deck-summary = { $path } : { $cards ->
        [one] 1 carte
       *[other] { $cards } cartes
    } dans { $universes } univers.
deck-universe = { $universe } : { $cards }
deck-warning = Attention : { $warning }
deck-lone-card = « { $universe } » n'a qu'une carte. La bataille des univers en demande au moins deux par univers.
deck-alike = « { $first } » (ligne { $row }) et « { $second } » (ligne { $other }) se ressemblent à l'oreille : le jeu devra parfois faire préciser.
deck-more-alike = Autres paires qui se ressemblent à l'oreille : { $count }.
deck-many-alike = Au moins { $count } autres paires se ressemblent à l'oreille.
deck-many-aliases = Le paquet dépasse { $limit } noms et synonymes. Les derniers synonymes sont joués, mais pas vérifiés.
deck-long-line = { $path } a plus de { $limit } mots sur une ligne. Mettez un mot par ligne.
deck-command = Ligne { $row } : « { $text } » est aussi une commande. Quand le jeu attend une carte, c'est la carte qui compte.
deck-starter-name = mon paquet
deck-exists = { $path } existe déjà et reste tel quel. Choisissez un autre nom.
deck-starter-format = Un paquet de départ est un fichier .csv ou .xlsx, ce que { $path } n'est pas.
deck-written = { $path } est prêt. Mettez-y vos mots avec un tableur, puis lancez : voicegame deck check "{ $path }"
deck-in-menu = Le menu propose les paquets qui sont dans { $folder }.
deck-print-name = { $deck } - cartes
deck-print-built-in = voicegame
deck-print-later = voicegame 2
deck-print-format = Les cartes forment une page web : le nom doit finir par .html, ce qui n'est pas le cas de { $path }.
deck-print-help = Imprimez cette page avec votre navigateur, sur papier A4 ou Lettre, puis découpez le long des pointillés.
deck-print-bad-image = L'image « { $text } » est laissée de côté : elle est abîmée, ou a trop de pixels.
deck-printed = { $path } est prêt. Ouvrez-le dans un navigateur et imprimez-le.

## Changing a deck on the adults' page

deck-typed = La liste
deck-gone = Ce paquet ou cette carte n'est plus là.
deck-bad-name = Donnez au paquet un nom de { $limit } caractères au plus, fait de mots, sans barre oblique, deux-points ni guillemet.
deck-name-taken = Une autre carte porte déjà ce nom.
deck-not-an-image = Ce n'est pas une image JPEG, PNG, GIF ou WebP.
deck-not-a-sound = Cet enregistrement est illisible. Convertissez-le en MP3 ou en WAV, ou enregistrez le son au micro sur cette page.
deck-original-kept = Votre fichier est gardé tel quel, dans { $file }.
deck-vast-image = Cette image dépasse { $limit } millions de pixels. Réduisez-la d'abord.
deck-sound-kinds = Un mémo vocal de téléphone (M4A), MP3, WAV, Ogg ou FLAC.
deck-record = Enregistrer au micro
deck-record-stop = Arrêter le micro
deck-record-about = Prenez votre propre voix, pas celle d'un enfant : le son est gardé avec le paquet. Le jeu en fait entendre les trois premières secondes.
deck-record-listen = Le nouveau son
deck-record-ready = Le son est prêt. Écoutez-le, puis enregistrez la carte.
deck-record-nothing = Le micro n'a rien capté. Recommencez.
deck-record-refused = Le navigateur n'a pas ouvert le micro. Autorisez-le pour cette page, vérifiez qu'il est branché, puis recommencez.
deck-is-assigned = Il sert au travail de : { $names }. Ce travail prendra alors les mots du jeu.
deck-was-assigned = Il servait au travail de : { $names }. Ce travail prend désormais les mots du jeu.
adults-deck-not-found = Le paquet { $path } n'est plus là.
