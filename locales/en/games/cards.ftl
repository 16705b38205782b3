# Cards described and heard. The descriptions are in deck.csv and characters.toml.

card-about = { $card }? { $about }
card-recording = (A sound.)
card-scene = { $deeds }!
card-parade = Here come { $cards }!
    .b = Make way for { $cards }!
