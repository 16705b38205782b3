"""Nothing on the adults' page, or printed from it, is left to the system's emoji font."""

import re

from voicegame.frontends import artwork
from voicegame.storage.roster import load_roster


def test_every_emoji_is_drawn_from_the_games_own_pictures(client):
    client.do("add-child", {"first_name": "Al"})
    client.do("create-deck", {"name": "Woods", "words": "fox\nowl\nfrog\ntree"})
    child, deck = {"child": load_roster(print).children[0].id}, {"deck": "Woods.xlsx"}
    views = {
        "child": child,
        "families": child,
        "card": deck | {"card": "tree"},
        "deck": deck,
        "print-deck": deck,
        **{view: {} for view in ("setup", "play", "children", "decks", "progress")},
    }
    for view, query in views.items():
        html = client.get(view, **query).text
        text = set(re.sub(r"<[^>]*>", "", html))
        assert "<img" in html, view
        assert [each for each in text if not each.isascii() and artwork.files_for(each)] == [], view
