# With printed cards. The referee holds none, so it says what it heard or counted, and never more.

real-cards-title = Real cards
menu-about-real-cards = You hold printed cards, with a friend or a grown-up, and I'm the referee.
referee-which-game = Which cards are on the table: { $games }?
referee-needs-two = Real cards need at least two players. A grown-up can play too!
referee-add-a-player = To add one, say "change players".
referee-welcome = You hold the cards, and I'm the referee. Tell me everything out loud!
referee-cannot-see = I can't see your cards.
referee-cannot-choose = I can't see your cards, so you have to choose.
referee-look = Check the cards together, then tell me.
referee-say-name = I can't tell who is talking. Say your name!
referee-first-this = One moment! First, tell me this.
referee-overruled = Okay! You have the cards, so you know best.
    .b = I believe you!
referee-my-mistake = Then I got mixed up. Let's carry on!
referee-counts = By my count, { $counts }.
referee-lost-count = I've lost count. You can count them together!

## Putting the referee right

referee-corrections = Tell the referee
option-wrong-turn = Wrong turn
option-no-cards = No cards left
option-has-cards = I still have cards
option-bowl-empty = The bowl is empty
option-bowl-not-empty = There are cards in the bowl
option-wrong-top = Wrong card on top
option-recount = Count my cards
option-nobody = Nobody
referee-if-wrong = If I got something wrong, say "go back".
referee-if-wrong-turn = If I'm mixed up, say "wrong turn".
referee-whose = { $player }'s
referee-whose-turn = Whose turn is it: { $players }?
referee-thought-turn = Oh, I thought it was { $player }'s turn.
referee-who-no-cards = Who has no cards left: { $players }?
referee-who-has-cards = Who still has cards: { $players }?
referee-no-cards = Okay, { $player } has no cards left.
referee-has-cards = Okay, { $player } still has cards.
referee-bowl-empty = Okay, the bowl is empty.
referee-bowl-not-empty = Okay, there are still cards in the bowl.

## Universes Battle: the deal

referee-take = Take the cards numbered 1 to { $count } from { $universes }.
referee-take-all = Take all the cards from { $universes }.
referee-deal = { $player }, shuffle them, and give everyone { $count ->
        [one] one card
       *[other] { $count } cards
    }, face down. Put the rest in a bowl.
referee-say-ready = When that's done, say "ready".
option-dealt = Ready
referee-say-built = When you have a whole universe, say "I built it".
option-built = I built it!

## Universes Battle: a turn

referee-again = Go again, { $player }.
    .b = { $player }, you go again.
referee-request-help = Pick one of your cards, and ask for another from the same universe. If I get something wrong, say "go back".
referee-whom = Who do you ask for { $card }: { $players }?
referee-do-you-have = { $player }, do you have it?
    .b = Have you got it, { $player }?
referee-answer-help = If you have { $card }, give it to { $player }, and say "here you go". If not, say "go fish".
referee-given = { $giver } gives { $card } to { $taker }.
    .b = { $taker } gets { $card } from { $giver }.
referee-draw = { $player }, draw a card.
    .b = Take a card from the bowl, { $player }.
referee-draw-unless = { $player }, draw a card if you haven't yet.
referee-did-you-draw = Is it { $card }?
    .b = Did you get { $card }?
referee-draw-help = If you drew { $card }, say "yes". If not, say "no", and keep your card a secret.
referee-lucky = The very one! Lucky you!
referee-unlucky = Not this time.
    .b = Keep it a secret!
    .c = Never mind.
referee-refill = { $player }, if your hand is empty, draw a card.
referee-bowl-emptied = By my count, that empties the bowl.
referee-out = By my count, { $player } has no cards left.
referee-any-in-bowl = Are there any cards left in the bowl?
referee-was-asking = { $asker } was asking { $player } for { $card }.

## Universes Battle: building

referee-is-it-whole = { $player }, do you have all of { $universe }?
referee-hooray = Hooray!
referee-which-universe = Which universe?
referee-who-built = Who has built { $universe }: { $players }?
referee-anyone-built = Has someone built { $universe }? Say their name, or "nobody".
referee-count-them = Count together. Does { $player } have all { $count } cards from { $universe }?
referee-on-the-board = Lay the cards on the board.

## Universes Battle: what cannot be true

referee-doubt-already-held = Hmm, I thought you already had { $card }.
referee-doubt-already-built = Hmm, I thought { $universe } was already built.
referee-doubt-universe-not-held = Hmm, I thought you had no card from { $universe }.
referee-doubt-no-cards = Hmm, I thought { $player } had no cards left.
referee-doubt-has = Hmm, { $player }, I thought you had { $card }.
referee-doubt-lacks = Hmm, { $player }, I didn't think you had { $card }.
referee-doubt-not-whole = Hmm, I thought a card was still missing.
referee-ask-anyway = Do you still ask for { $card }?
referee-look-again = Check again. Do you have { $card }?
referee-lost = Then where is { $card }? Everyone, check your cards, and the floor too!

## Universes Battle: what the table has heard

referee-as-heard = Here's what I heard.
referee-holder = From what I heard, { $player } has { $card }.
referee-no-holder = I haven't heard who has { $card }.
referee-if-you-hold = You can ask for it if you have a card from { $universe }.
referee-was-built = { $player } has built { $universe }.
referee-no-hint = Pick one of your cards, and ask for another from the same universe. To hear their names, say: "what's in { $universe }".

## The alphabet game

referee-joker = a joker
referee-deal-letters = { $player }, shuffle the alphabet cards, and give everyone { $count }, face down. The rest make the pile. Turn over its top card.
referee-who-is-on-top = Who is on top?
referee-joker-first = A joker can't start. Put it back in the pile, and turn over another card.
referee-at-start = Which card?
    .b = Who do you play?
referee-at-drawn = Can you play it?
    .b = Does it fit?
referee-at-extra = { $player }, you can go again. Do you play another card?
referee-at-follow = { $player }, do you play { $cards } too?
referee-at-wild = { $player }, put any card on your joker. Which one?
referee-lay-help = Say the name of the card that you play, or its first letter.
referee-draws = { $player } draws a card.
referee-shuffle = If the pile runs out, shuffle the played cards to make a new one. Leave the top card where it is.
referee-would-fit = For example, { $cards }.
referee-take-it-back = Take it back: I think { $top } is on top.
referee-does-it-stay = It's up to all of you. Does { $card } stay on the table?
referee-doubt-spent = Hmm, I've already heard { $card } twice. Is it really { $card }?
referee-one-left = { $player }, I count one card left! What do you say?
referee-forgot = I didn't hear "{ $zamotza }". If you have just one card, draw two.
referee-was-it-last = { $player }, was that your last card?
referee-who-has-one = Who has just one card left: { $players }?
referee-whose-cards = Whose cards shall we count: { $players }?
referee-how-many = { $player }, how many cards do you have?
referee-recounted = Okay, { $player } has { $count ->
        [one] one card
       *[other] { $count } cards
    }.
referee-doubt-has-cards = Hmm, I still counted { $count } for you, { $player }. Have you played all your cards?
referee-who-is-next = And who plays after { $player }: { $players }?

## For the adult

setup-real-players = With real cards, { $game } takes { $least } to { $most } people. A grown-up can be one of them.
setup-real-friends = A computer friend cannot hold real cards. Please leave out --bots.
setup-real-game = { $game } cannot be played with real cards. Universes Battle and the alphabet game can.
setup-real-demo = The synthetic player of the demo cannot hold real cards. Please leave out --real-cards.
