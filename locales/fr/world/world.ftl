# A child's own world, the words around a story, and the end of a sitting.
# None of it counts days, speaks of an absence, or asks a child to stay or to come back.

story-title = Une histoire
world-title = Mon monde
menu-about-story = C'est l'histoire de mes six amis, et d'une berceuse qui s'est envolée. Tu les aides, et tu choisis.
menu-about-world = Il est rien qu'à toi. Tu y retrouves tes cartes, tes amis, et les histoires que tu as écoutées.
menu-suggest-story = J'ai aussi une nouvelle histoire. Pour l'écouter, dis « une histoire ».
menu-suggest-world = Il y a aussi du nouveau dans ton monde. Pour y aller, dis « mon monde ».

## The greeting

last-time-built = { $player }, la dernière fois, tu as construit { $subject } !
last-time-opened = { $player }, la dernière fois, tu as découvert un nouvel univers : { $subject } !
last-time-met = { $player }, la dernière fois, tu as découvert de nouvelles cartes, dans l'univers { OF($subject) }.
last-time-visited = { $player }, la dernière fois, tu as visité l'univers { OF($subject) }.
last-time-won = { $player }, la dernière fois, tu as gagné { TO($subject) } !
last-time-played = { $player }, la dernière fois, tu as joué { TO($subject) }.
last-time-story = { $player }, la dernière fois, tu as écouté une histoire : { $subject }.

world-wins = { $count ->
        [0] Je n'ai pas encore compté de victoire.
        [one] J'ai compté une victoire.
       *[other] J'ai compté { $count } victoires.
    }

## The end of a sitting

sitting-nearly-over = C'est bientôt l'heure d'arrêter. Encore quelques tours.
sitting-over = Voilà, le temps de jouer est fini. Merci d'avoir joué !

## Around a story

story-begins = { $title }.
story-speech = { $text }
story-your-turn = Celle-ci est pour toi, { $player }.
    .b = À toi, { $player }.
story-found = Oui, { $answer } !
story-not-that = { $answer } ? Pas tout à fait.
story-either = Alors, { $answers } ?
story-solution = Ce n'était pas facile ! La réponse, c'est { $answer }.
story-your-choice = Il n'y a pas de mauvaise réponse. Dis ce que tu préfères.
story-under-way = On est en plein dedans !
story-all-heard = Tu as écouté toute l'histoire, jusqu'au bout. Je t'en raconte un morceau encore une fois.
story-the-end = Fin de l'histoire.
story-invitation = Tu veux jouer { TO($game) }, maintenant ?
story-invitation-help = Dis oui ou non. Tu peux aussi dire « la même histoire », ou « au revoir ».
option-same-story = La même histoire

## A visit

world-of = Le monde { OF($player) }
world-whose = On visite le monde de qui : { $players } ?
world-welcome = Bienvenue dans ton monde, { $player } !
world-where = On va où : { $places } ?
world-how-to-leave = Quand tu as fini, dis « retour aux jeux ».
world-whom = On va voir { $names } ?
    .b = Et maintenant : { $names } ?
    .c = Tu choisis : { $names } ?
world-help = Dis un nom, ou « ailleurs ». Quand tu as fini, dis « retour aux jeux ».
world-not-yet = On n'a pas encore trouvé { $place }. Ton monde grandit quand tu joues.
world-built-by-you = C'est toi qui as construit cet endroit !
world-newcomers = Il y a du nouveau : { $cards }.
option-elsewhere = Ailleurs
option-leave-world = Retour aux jeux

world-at-farm = La barrière grince. La ferme sent le foin, et la boue fait floc sous tes bottes.
world-at-sea = Voici la mer. Le sable est chaud entre tes orteils, et le vent a un goût de sel.
world-at-jungle = Voici la jungle, chaude et ruisselante. De grandes feuilles mouillées te frôlent les joues.
world-at-sky = Hop, on monte dans le ciel ! L'air est frais, et un nuage te chatouille les pieds.
world-at-market = Voici le marché. On froisse des sacs en papier, et ça sent la pêche et le pain chaud.
world-at-music = Voici l'orchestre, qui s'accorde. Le sol bourdonne, et ça résonne jusque dans ton ventre.
world-at-forest = Voici la forêt. Les feuilles sèches craquent sous tes pas, et ça sent la mousse.
world-at-town = Voici la ville. Des pas se dépêchent, et quelque part, un vélo fait dring.
world-at-toys = On soulève le couvercle du coffre à jouets ! Dedans, ça roule, ça couine et ça cliquette.
world-at-castle = Voici le royaume. Les pierres du château sont froides, et chaque pas a son écho.

world-at-house = Toc, toc ! La maison des amis sent le pain grillé, et il y a un coussin pour toi.
world-games-together = { $count ->
        [0] On n'a pas encore joué ensemble.
        [one] On a déjà joué une fois ensemble.
       *[other] On a déjà joué { $count } fois ensemble.
    }
world-home-of-robot = Je dors dans la cuisine, à côté du grille-pain.
world-home-of-teddy = Mon lit, c'est le panier à linge. Il est plein de miettes.
world-home-of-alien = J'habite dans la baignoire. Elle a tout à fait ma forme.
world-home-of-unicorn = Dans ma chambre, il y a onze brosses à crinière. Essuie tes pieds, s'il te plaît !
world-home-of-dragon = Je dors dans la théière, et je la tiens au chaud.
world-home-of-dinosaur = Ma tête dort dans la chambre, et ma queue dans le jardin.

world-at-shelf = Passe la main sur l'étagère des histoires. { $count ->
        [one] Il y a un souvenir, celui de l'histoire que tu as écoutée.
       *[other] Il y a { $count } souvenirs, un pour chaque histoire que tu as écoutée.
    }
world-which-story = Lequel : { $names } ?
world-story-again = Je te raconte cette histoire encore une fois ?

world-at-garden = Le jardin des lettres sent la menthe. Une fleur y pousse pour chaque lettre que tu as trouvée. { $count ->
        [one] Il y a une fleur.
       *[other] Il y a { $count } fleurs.
    }
world-letter-of = { $letter }, comme { $character }.

## For the adult

adults-sitting = Durée d'une séance
adults-sitting-length = { $count ->
        [0] Aussi longtemps que les enfants le veulent
        [one] Environ une minute
       *[other] Environ { $count } minutes
    }
