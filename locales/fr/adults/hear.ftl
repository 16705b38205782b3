## voicegame hear

hear-accept = { $file } : compris { $meaning } ({ $ms } ms).
hear-confirm = { $file } : ferait d'abord confirmer { $meaning } ({ $ms } ms).
hear-reject = { $file } : ne s'adresse pas au jeu ({ $ms } ms).
hear-remark = { $file } : pas un coup, mais une remarque qui aura sa réponse : { $meaning } ({ $ms } ms).
hear-choices-unreadable = Impossible d'ouvrir la liste de choix { $path } : { $reason }.
hear-choices-not-text = La liste de choix { $path } ne se lit pas comme du texte. Enregistrez-la en UTF-8.
hear-choices-empty = La liste de choix { $path } est vide. Écrivez un choix par ligne.
hear-players-need-deck = --players accompagne un paquet de cartes, pas --choices ni --letters.

## Le moteur Whisper

whisper-damaged = Le modèle Whisper de { $path } est abîmé, ou vient d'une autre version. « voicegame models fetch » le remplace.
