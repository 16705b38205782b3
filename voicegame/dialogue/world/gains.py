"""What a game leaves in a child's world."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from voicegame.decks.lore import setting_of
from voicegame.dialogue.effects import Store
from voicegame.dialogue.talk import Talk
from voicegame.games.base import Seat
from voicegame.storage.saves import Setup
from voicegame.storage.world import News, World


def keep_built(talk: Talk, child: str, universe: str) -> Iterator[Store]:
    """A universe of an own deck has no place in the world."""
    if setting := setting_of(talk.locale, universe):
        yield talk.gain(child, World(built={setting: 1}, news=(News("built", setting),)))


def keep_result(talk: Talk, setup: Setup, winners: Collection[Seat]) -> Iterator[Store]:
    """A game with nobody to beat is played, and not won. A loss is not kept at all."""
    for seat, player in enumerate(setup.players):
        if player.level is None:
            has_won = seat in winners and len(setup.players) > 1
            news = News("won" if has_won else "played", setup.game)
            yield talk.gain(
                player.child, World(won={setup.game: 1} if has_won else {}, news=(news,))
            )
