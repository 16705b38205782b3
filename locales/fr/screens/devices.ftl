# Les tablettes : le panneau de l'adulte, la page pour rejoindre le jeu, et ce que dit l'appareil.

tablets-option = Donner à chaque enfant sa tablette ou son téléphone
tablets-no-network = Cet ordinateur n'est sur aucun réseau de maison ou d'école. Connectez-le au même Wi-Fi que les tablettes, ou au partage de connexion d'un téléphone. Les codes apparaîtront alors ici.
tablets-cannot-listen = Cet ordinateur ne laisse pas le jeu s'ouvrir aux tablettes ({ $reason }). Un logiciel de sécurité l'en empêche peut-être. Le jeu continue sans elles.
tablets-unreached = Aucun appareil n'a encore atteint cet ordinateur. Si vous avez scanné le code et que rien ne s'ouvre, vérifiez que les deux sont sur le même Wi-Fi. Si c'est le cas, le pare-feu de l'ordinateur bloque peut-être le jeu : autorisez voicegame ou Python, sur le port { $port }. Beaucoup de réseaux d'école ou d'invités isolent aussi les appareils. Le partage de connexion d'un téléphone évite ce problème.

tablets-join-title = Rejoindre le jeu
tablets-join-how = Demandez le code à l'adulte qui est à l'ordinateur. Scannez-le avec l'appareil photo, ou tapez-le ici.
tablets-join = Rejoindre
tablets-wrong-code = Ce code est faux, trop ancien ou déjà utilisé. Prenez celui que l'ordinateur affiche maintenant.
tablets-too-many-tries = Trop de codes faux ont été essayés. Attendez une minute, puis réessayez.

## Chaque message « tablets-label- » est envoyé au navigateur, qui remplace NAME.

tablets-label-title = Tablettes
tablets-label-table = Écran commun, ou enfant seul
tablets-label-code = Code
tablets-label-scan = Visez ce code avec l'appareil photo de la tablette.
tablets-label-or-type = Ou ouvrez-y cette adresse, puis tapez le nombre :
tablets-label-show-code = Voir le code
tablets-label-codes-later = Le code de chaque enfant apparaîtra ici quand les joueurs et le jeu seront choisis.
tablets-label-remove = Retirer
tablets-label-network = Réseau
tablets-label-unencrypted = Les prénoms et les cartes circulent en clair sur votre réseau. La voix des enfants n'y passe jamais.
tablets-label-done = Retour au jeu
tablets-label-is-free = Aucun appareil
tablets-label-is-joining = L'enfant doit toucher l'écran
tablets-label-is-here = Appareil connecté
tablets-label-is-earphones = Appareil connecté, avec écouteurs
tablets-label-is-away = En veille ou hors de portée
tablets-label-hello = Bonjour, NAME !
tablets-label-which-way = As-tu mis des écouteurs ?
tablets-label-earphones = Avec écouteurs
tablets-label-no-earphones = Sans écouteurs
tablets-label-lost = Je cherche le jeu…
tablets-label-blocked = Cet appareil n'arrive pas à joindre le jeu. Vérifiez que le jeu est encore ouvert, et que les deux sont sur le même Wi-Fi. Un pare-feu ou le réseau de l'école le bloque peut-être : le partage de connexion d'un téléphone évite ce problème.
