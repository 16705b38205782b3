## New cards. What each one does is in cards.toml.

meet-universe = A new universe opens: { $universe }! Listen.
    .b = Hush! Here's a place you've never been: { $universe }.
meet-first = Listen to { $universe }!
    .b = Here's { $universe }!
meet-more = { $count ->
        [one] There's a new card
       *[other] There are { $count } new cards
    } in { $universe }!
    .b = Hear who's new in { $universe }!
    .c = Something new has come to { $universe }!
meet-card = { $card } { $doing }.
meet-name = { $card }.
sizes-largest = The big universe is { $universe }, with { $count } cards.
    .b = This time, { $universe } has { $count } cards.
sizes-largest-wins = So the big universe decides: { $universe }!

## The magnet, which brings a game of the menu to its end

magnet = The magnet
magnet-comes = Clonk! Here's the magnet! From now on, when someone gives you a card, you get their other cards from that universe too.
magnet-rule = Near the end, a magnet may come, so that you win several cards at once.
magnet-pulls-for-you = Clink! The magnet brings you { $cards } too.
    .b = Clink, clink! You also get { $cards }.
magnet-pulls = Clink! The magnet brings { $player } { $cards } too.
    .b = Clink, clink! { $player } also gets { $cards }.

## Help for the memory

option-who-asked = Who asked for what?
option-contents = What's in the universe?
recall-contents = In { $universe }, there are { $count } cards: { $cards }.
recall-you-has = You asked, and now you have { $card }.
recall-player-has = { $player } asked, and now has { $card }.
recall-you-wanted = You asked for { $card }, with no luck.
recall-player-wanted = { $player } asked for { $card }, with no luck.
recall-perhaps = { $player } might have it.
    .b = I'd try { $player }.
    .c = Maybe { $player } has it.
recall-nobody = Nobody has asked for { $card } lately.
recall-nothing = There's nothing to remember just now.
remark-asked = In Universes Battle, I can tell you who asked for what.

## A friend comes to play: for the first time, and again

robot-hello = Beep! I'm { $player } the robot.
robot-again = Beep beep! { $player } is switched on.
    .b = It's me, { $player }, freshly oiled!
    .c = { $player } here. Battery full!
teddy-hello = Hello! I'm { $player } the teddy bear.
teddy-again = It's { $player }! I've had my nap.
    .b = { $player } here, with sticky paws.
    .c = Budge up for { $player }. I'm very soft!
alien-hello = Zib zab! I'm { $player } the alien.
alien-again = Glorp! { $player } has landed.
    .b = It's { $player }! I parked on your roof.
    .c = Greetings from { $player }, Earthling!
unicorn-hello = Clippety clop! I'm { $player } the unicorn.
unicorn-again = Clip, clop, here comes { $player }!
    .b = It's { $player }! I've brushed my mane.
    .c = { $player } here. I galloped all the way!
dragon-hello = Atchoo! I'm { $player } the baby dragon.
dragon-again = It's { $player }! I won't singe the cards.
    .b = Flap, flap, bump. { $player } is here!
    .c = Smell toast? That's me, { $player }!
dinosaur-hello = Stomp stomp! I'm { $player } the dinosaur.
dinosaur-again = Feel the floor shake? It's { $player }!
    .b = { $player } here. Mind my tail!
    .c = Rawr! That's hello, from { $player }.
