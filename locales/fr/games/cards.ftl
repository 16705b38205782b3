# Les cartes, décrites et entendues. Les descriptions sont dans deck.csv et characters.toml.

card-about = { $card } ? { $about }
card-recording = (Un son.)
card-scene = { $deeds } !
card-parade = Voilà { $cards } !
    .b = Tout le monde applaudit { $cards } !
