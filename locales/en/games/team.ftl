team-title = Universes as a team
team-welcome = { $players }, you're a team, against { $rival }!
team-goal = You share your cards. Collect a whole universe to build it!
team-rules = Your team shares its cards, and you take turns to ask { $rival } for one. You need a card of that universe already. If you get it, you go again. If not, you draw. Build more universes than { $rival }, and you all win!
team-friend-drew = We have { $card }!
    .b = It's { $card }, for our team!
team-is-a-mate = { $player } is on your team! Ask { $rival }.
team-score = Your team has { $ours ->
        [0] no universe
        [one] one universe
       *[other] { $ours } universes
    }, and { $rival } has { $theirs ->
        [0] none
        [one] one
       *[other] { $theirs }
    }.
team-cards = Your team has { $ours ->
        [one] one card
       *[other] { $ours } cards
    }, and { $rival } has { $theirs }.
team-won = You've won together! What a team!
team-lost = You didn't win this time, but you make a good team.
setup-no-rival = { $game } needs a computer friend to play against.
