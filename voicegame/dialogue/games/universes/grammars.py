"""What each question of Universes Battle listens for."""

from __future__ import annotations

from dataclasses import replace

from voicegame.language.grammar import Grammar
from voicegame.language.questions import HELPS


class Grammars:
    """The grammar of a child's turn, and the parts of it that other questions take."""

    def __init__(self, requests: Grammar) -> None:
        self.requests = requests
        self.helps = Grammar(
            requests.language,
            tuple(each for each in requests.templates if each.intent in HELPS),
            rare=tuple(each for each in requests.rare if each.intent in HELPS),
        )
        whole = tuple(each for each in requests.templates if each.has_slot("card"))
        self.whole_requests = replace(requests, templates=whole, rare=()).with_unusual(["ask"])
