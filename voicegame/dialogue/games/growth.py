"""What the children at a table know of the built-in deck, and their meeting with new cards."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator

from voicegame.decks import built_in_deck, in_region, whole_deck
from voicegame.decks.lore import known_cards, lore_of, setting_of
from voicegame.dialogue.effects import Background, Effect, Line
from voicegame.dialogue.replies.descriptions import cry_of
from voicegame.dialogue.scene import Deed, Moment
from voicegame.dialogue.talk import Talk
from voicegame.dialogue.tiles import card_tile
from voicegame.games.sizes import SMALL
from voicegame.storage.saves import Setup
from voicegame.storage.world import News, World

_GAMES_WITH_UNIVERSES = ("universes", "team", "riddles")
_OPENINGS = (2, 4, 8, 12, 16)
"""After so many of those games, one more universe opens."""
_MANY_WORDS = 18


class Growth:
    """A card counts as met once every child here has met it. An own deck is known whole."""

    def __init__(self, talk: Talk, setup: Setup) -> None:
        assert setup.deck
        locale, self._talk = talk.locale, talk
        self._children = [player.child for player in setup.players if player.level is None]
        self._universes = {each.name: each for each in setup.deck.universes}
        self.sizes = {name: len(each.cards) for name, each in self._universes.items()}
        self.known = self._met = dict(self.sizes)
        """The open universes, and with how many of their cards a game may be played."""
        self.opening: str | None = None
        """The universe that it is time to open."""
        is_built_in = setup.deck == in_region(whole_deck(locale.code), locale)
        if not (is_built_in and setup.options.get("grows")):
            return
        worlds = [talk.world(child) for child in self._children]
        settings = {name: setting_of(locale, name) for name in self.sizes}
        met = {s: min((w.cards.get(s, 0) for w in worlds), default=0) for s in settings.values()}
        self._met = {name: met[setting] for name, setting in settings.items()}
        self.known = {each.name: len(each.cards) for each in known_cards(locale, met)}
        opened = len(self.known) - len(built_in_deck(locale.code).universes)
        if opened < bisect(_OPENINGS, self.played(*_GAMES_WITH_UNIVERSES)):
            self.opening = next((name for name in self.sizes if name not in self.known), None)

    def played(self, *games: str) -> int:
        """By the child who has played them least."""
        profiles = [self._talk.roster.owner(child) for child in self._children]
        counts = (sum(p.record(game).played for game in games) if p else 0 for p in profiles)
        return min(counts, default=0)

    def next_few(self) -> dict[str, int]:
        """The universe that is opening or else the least known, with a few more of its cards."""
        unfinished = (name for name, count in self.known.items() if count < self.sizes[name])
        name = self.opening or min(unfinished, key=self.known.__getitem__, default=None)
        return {name: min(self.known.get(name, 0) + SMALL, self.sizes[name])} if name else {}

    def meet_next_few(self) -> Iterator[Effect]:
        """The everyday cards that come before them need no introduction."""
        for name, size in self.next_few().items():
            self._met[name] = self.known.get(name, 0)
            yield from self.meet(name, size)

    def is_new(self, universe: str, size: int) -> bool:
        """Unlike `has_unmet`, it leaves out the everyday cards that everyone starts with."""
        return size > self.known.get(universe, 0)

    def has_unmet(self, universe: str, size: int) -> bool:
        return size > self._met[universe]

    def meet_in_passing(self, universe: str, size: int) -> Iterator[Effect]:
        """The everyday cards that everyone starts with can wait, if much has just been said."""
        said = (each.words.spoken for each in self._talk.recent if isinstance(each, Line))
        if self.is_new(universe, size) or len(" ".join(said).split()) < _MANY_WORDS:
            yield from self.meet(universe, size, briefly=True)

    def meet(self, universe: str, size: int, *, briefly: bool = False) -> Iterator[Effect]:
        """The next few of a universe's first `size` cards each do something, and are heard.

        Briefly, as in the middle of a game, they are only named and heard.
        """
        talk, met = self._talk, self._met[universe]
        cards = self._universes[universe].cards[met : min(size, met + SMALL)]
        if not cards:
            return
        opens, setting = universe not in self.known, setting_of(talk.locale, universe)
        yield Background(setting)
        message = "meet-universe" if opens else "meet-more" if met else "meet-first"
        yield talk.line(message, universe=universe, count=len(cards))
        for card in cards:
            yield Moment(Deed.SHOWS, (card_tile(card),))
            doing = lore_of(talk.locale, card).doing
            yield talk.line("meet-name" if briefly else "meet-card", card=card.name, doing=doing)
            yield from cry_of(talk, card)
        self._met[universe] = met = met + len(cards)
        self.known[universe] = max(met, self.known.get(universe, 0))
        for child in self._children:
            if (had := talk.world(child).cards.get(setting, 0)) < met:
                news = News("opened" if opens and not had else "met", setting)
                yield talk.gain(child, World(cards={setting: met}, news=(news,)))
