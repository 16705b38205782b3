# A child's own world, the words around a story, and the end of a sitting.
# None of it counts days, speaks of an absence, or asks a child to stay or to come back.

story-title = A story
world-title = My world
menu-about-story = It's the story of my six friends, and of a song that blew away. You help them, and you choose.
menu-about-world = It's all your own. You can visit your cards, your friends and the stories that you've heard.
menu-suggest-story = There's a new story too. For that, say "a story".
menu-suggest-world = There's something new in your world too. For that, say "my world".

## The greeting

last-time-built = { $player }, last time you built { $subject }!
last-time-opened = { $player }, last time you found a new universe: { $subject }!
last-time-met = { $player }, last time you met new cards, from { $subject }.
last-time-visited = { $player }, last time you visited { $subject }.
last-time-won = { $player }, last time you played { $subject }, and you won!
last-time-played = { $player }, last time you played { $subject }.
last-time-story = { $player }, last time you heard a story: { $subject }.

world-wins = { $count ->
        [0] I haven't counted a win yet.
        [one] I've counted one win.
       *[other] I've counted { $count } wins.
    }

## The end of a sitting

sitting-nearly-over = It's nearly time to stop. Just a few more turns.
sitting-over = That's the end of our playing time. Thank you for playing!

## Around a story

story-begins = { $title }.
story-speech = { $text }
story-your-turn = This one is for you, { $player }.
    .b = Your turn, { $player }.
story-found = Yes, { $answer }!
story-not-that = { $answer }? Not quite.
story-either = Is it { $answers }?
story-solution = It's a tricky one! The answer is { $answer }.
story-your-choice = There's no wrong answer. Say the one that you like.
story-under-way = We're in the middle of it!
story-all-heard = You've heard the whole story, right to the end. Here's a part of it again.
story-the-end = The end.
story-invitation = Would you like to play { $game } now?
story-invitation-help = Say yes or no. You can also say "the same story", or "goodbye".
option-same-story = The same story

## A visit

world-of = { $player }'s world
world-whose = Whose world shall we visit: { $players }?
world-welcome = Welcome to your world, { $player }!
world-where = Where shall we go: { $places }?
world-how-to-leave = When you've finished, say "back to the games".
world-whom = Shall we visit { $names }?
    .b = Where to now: { $names }?
    .c = You choose: { $names }?
world-help = Say a name, or "somewhere else". When you've finished, say "back to the games".
world-not-yet = We haven't found { $place } yet. Your world grows as you play.
world-built-by-you = You built this place!
world-newcomers = New here: { $cards }.
option-elsewhere = Somewhere else
option-leave-world = Back to the games

world-at-farm = The gate creaks open. The farm smells of hay, and the mud squelches under your boots.
world-at-sea = Here's the sea. The sand is warm between your toes, and the wind tastes of salt.
world-at-jungle = Here's the jungle, hot and dripping. Big wet leaves brush your cheeks.
world-at-sky = Up we go, into the sky! The air is cool, and a cloud tickles your feet.
world-at-market = Here's the market. Paper bags rustle, and everything smells of warm bread and peaches.
world-at-music = Here's the orchestra, tuning up. The floor hums, and you can feel it in your tummy.
world-at-forest = Here's the forest. Dry leaves crackle under your feet, and it smells of moss.
world-at-town = Here's the town. Footsteps hurry past, and somewhere a bicycle rings its bell.
world-at-toys = Up goes the lid of the toy box! Inside, everything rattles, squeaks and rolls.
world-at-castle = Here's the kingdom. The castle's stones are cold, and every step has an echo.

world-at-house = Knock, knock! The friends' house smells of toast, and there's a cushion for you.
world-games-together = { $count ->
        [0] We haven't played together yet.
        [one] We've sat down to one game together.
       *[other] We've sat down to { $count } games together.
    }
world-home-of-robot = I sleep in the kitchen, next to the toaster.
world-home-of-teddy = My bed is the laundry basket. It's full of crumbs.
world-home-of-alien = I live in the bathtub. It's the only thing that's my shape.
world-home-of-unicorn = My room has eleven hairbrushes. Wipe your feet, please!
world-home-of-dragon = I sleep in the teapot, and keep it warm.
world-home-of-dinosaur = My head sleeps in the bedroom, and my tail in the garden.

world-at-shelf = Run your hand along the story shelf. { $count ->
        [one] It has one keepsake, from the story that you've heard.
       *[other] It has { $count } keepsakes, one from each story that you've heard.
    }
world-which-story = Which one: { $names }?
world-story-again = Shall I tell that story again?

world-at-garden = The letter garden smells of mint. A flower grows here for each letter that you've got right. { $count ->
        [one] There's one flower.
       *[other] There are { $count } flowers.
    }
world-letter-of = { $letter }, for { $character }.

## For the adult

adults-sitting = How long a sitting lasts
adults-sitting-length = { $count ->
        [0] As long as the children like
        [one] About one minute
       *[other] About { $count } minutes
    }
