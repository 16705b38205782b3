# For a child in danger. The game cannot know what has happened, so it claims nothing.

danger-title = Un enfant a besoin d'un adulte, vite !
danger-get-an-adult = Va chercher un adulte tout de suite ! Crie au secours, très fort.
danger-call = Les adultes ! Venez vite. Un enfant a peut-être besoin d'aide.
danger-number = Si personne ne vient, téléphone au { $number }.
danger-waiting = Le jeu peut attendre. Quand tout le monde va bien, dis « on joue ».
