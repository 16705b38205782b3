# Replies to remarks. Each opens with a few words, so that the voice can start at once.

## Questions

remark-unknown-thing = Good question! I only know about my cards and games.
remark-about-unknown = { $card }? It's a card from { $universe }. A grown-up can tell you more.
remark-about-universe = { $universe }? It's a universe, with cards like { $cards }.
remark-about-child = { $player }? That's someone I love playing with!
remark-listen = { $card }? Listen!
remark-no-sound = { $card }? I have no sound for that one.
remark-spelling = { $name }? { $letters }.
remark-too-long = Phew! That one is too hard for me to spell.
remark-you-have = Yes. You have { $card }.
remark-you-lack = No. You don't have { $card }.
remark-no-peeking = It's a secret! I never peek at other players' cards.
remark-where = Hmm! I can't tell you that.
remark-see = No need to see! I tell you everything. Ask me: "what is it?"
remark-long = Not yet! You can say "another game" whenever you like.
remark-quiz = Nice try! That's for you to find.
remark-have = At home, maybe! Here, I haven't dealt any cards.
remark-cards = No cards just now! I haven't dealt any.
remark-count = None just now! I haven't dealt any cards.
remark-score = I'm not counting points just now!
remark-teams = No teams just now! To play on the same side, pick the team game.
remark-turn = Yours! I'm listening.
remark-not-now = Not just now!
remark-question = Good question! I don't know. A grown-up might.
    .b = Hmm! That's one for a grown-up.
remark-self = Me? I'm the voice of the game: a computer, not a person. I love cards!
remark-foreign = Well done! In English, that's { $card }.
remark-two-cards = Hungry for cards! One at a time, please.
remark-go-fish = Not this time!
remark-spell-name = Soon! Ask me again during a game.

## Needs

remark-toilet = Off you go! I'll wait. When you're back, say "let's play".
remark-need = Oh! Tell a grown-up. The game can wait.
remark-adult = Need a grown-up? Go and find one. The game can wait.
remark-private = Keep that for your family. It's safest not to tell a computer, or people you don't know.
remark-secret = I'm a computer, and I don't keep secrets. If a secret worries you, tell a grown-up you trust.
remark-grief = I'm so sorry. It's all right to feel sad. It can help to talk to a grown-up you trust.
remark-scared = It's all right to be scared. Tell a grown-up you trust. There's no hurry.
remark-sad = Oh, I'm sorry. It can help to tell a grown-up you trust. There's no hurry.
remark-unwell = Oh, I'm sorry. Go and tell a grown-up now. The game can wait.
remark-quarrel = I can't see what's happening. Everyone gets a turn, with quiet voices. If it goes on, get a grown-up.
remark-disagree = Take turns to choose! One picks this game, and the other picks the next.
remark-disagree-lots = Let's take turns! I drew lots: { $first } picks this game, and { $second } picks the next.
remark-disagree-in-game = Let's take turns! Finish this game. Then { $first } picks one, and then { $second }.
remark-together = You can be on the same side in the team game. Say "another game" to find it.
remark-other-friend = { $player } can play next time! Ask for { $player } before you pick a game.
remark-played = Ask me on your turn in a game, and I'll count the games you've played.
remark-played-count = { $count ->
        [0] This is the start! You haven't finished a game yet.
        [one] You've finished one game. { $wins }
       *[other] You've finished { $count } games. { $wins }
    }
remark-why-practise = Letters and sounds help you read and write. We only do a little at a time.
remark-pointing = I can't see which one. Tell me its name, or its number.
remark-built = I'm keeping track! I'll tell you as soon as you have them all.
remark-give = Keep it for now! Nobody has asked for a card.
remark-join = A grown-up can change the players for you.
remark-leave = A grown-up can change the players for you.
remark-rename = A grown-up can change the names for you.
remark-choose = This one is for you to choose.
remark-resume = Let's go!
remark-hard = It is tricky! Trying is how we learn.
remark-easier = It is tricky! I'll help you.
remark-easy = Well done!
remark-harder = Is it? Then I'll help you less.
remark-bored = Oh! You can say "another game", or "tell me a joke".
remark-other-game = Okay! To leave this one, say "stop".
remark-restart = Okay! To leave this one, say "stop".
remark-undo = Sorry! We can't go back here.

## Feelings and fun

remark-hello = Hello! I'm here, and I'm listening.
    .b = Here I am!
remark-cheer = Hooray!
    .b = Woo hoo! High five!
    .c = Yippee! I'm having fun too.
remark-complain = Oh, that's annoying. There's a lot of luck in cards.
    .b = That can feel unfair. Luck comes and goes.
remark-kind = Aw! That makes me happy.
    .b = How kind! I like playing with you.
remark-sorry = That's all right.
remark-yes-no = Okay.
remark-declined = All right.
remark-rude = Ouch! I like kind words better. If you've had enough, say "stop".
remark-silly = Hee hee! You silly sausage!
    .b = Ha ha! Wibble wobble!
    .c = Oh my! My circuits are giggling.
remark-cry = Wow! Is there an animal in the room?
    .b = Ha ha! What a good noise!
remark-cry-of = Ha ha! You sound just like { $card }.
remark-sing = Here goes!
remark-verse = { $letters }!
remark-story = I heard you. If it matters to you, tell a grown-up too.
remark-unknown = I didn't understand that. If something is wrong, tell a grown-up.
remark-joke = Here's one! Where do cows go on Saturday? To the mooo-vies!
    .b = Here's one! Why do bees hum? They forgot the words!
    .c = Here's one! What's grey, huge, and goes boing? An elephant on a trampoline!
    .d = Here's one! What does a snail say, riding on a turtle? Wheee, slow down!
    .e = Here's one! Why is the octopus always late? Eight shoes to tie!
    .f = Here's one! What's yellow and goes up and down? A banana in an elevator!

## The games' words

word-universe = A universe? It's a family of cards that go together, like the animals of the farm.
word-draw = To draw? It's to take a new card from the pile, without looking.
word-pair = A pair? It's two cards that are the same, like two socks.
word-joker = A joker? It's a special card, stronger than all the others.
word-twins = Twins? They're born on the same day. Rhai and Zin are twins, so their cards go together.
word-zamotza = Zamotza? It's the magic word to say when you have one card left.
word-later = Later? It's nearer the end when you sing the alphabet. C comes later than A.
word-build = To build? It's to gather all the cards of a universe, and lay them down.
word-round = A round? It's one little part of the game.
word-point = A point? It's like a little prize. The more you have, the better!
word-tie = A tie? It's when nobody has more than the others.
word-hint = A hint? It's a little help from me.
word-pass = To pass? It's to keep your cards, and let the next player go.
word-fit = A card fits when its name has one of the letters that I say.
word-letter = A letter? It's for writing words, with a pencil or in braille. Like A or B.
word-character = A character? It's someone on a card, like Mimi the cat.
word-turn-over = To turn over? It's to show what's hiding on a card.
word-riddle = A riddle? I give you clues, and you guess.
word-rhyme = A rhyme? It's two words that end the same, like cat and hat.
word-syllable = A syllable? It's a piece of a word that you can clap. Rabbit has two!
word-vowel = A vowel? It's a letter that you can sing: A, E, I, O or U.
word-odd-one = The odd one out? It's the one that isn't like the others.
word-braille = Braille? It's letters made of bumps, for your fingers. Dots 1, 2 and 3 go down the left. Dots 4, 5 and 6 go down the right.
