"""The children's profiles as the players of a game."""

from __future__ import annotations

from dataclasses import replace

from voicegame.storage.profiles import Profile, Roster
from voicegame.storage.saves import Player, Setup


def as_player(child: Profile) -> Player:
    return Player(child.words.written, child.spoken, child.picture, child=child.id)


def with_profiles(roster: Roster, setup: Setup) -> Setup:
    """A saved game's children as they are now, since one may have been renamed."""

    def now(player: Player) -> Player:
        # A guest, or a save of the first release, has only a name, which namesakes share.
        named = [each for each in roster.matching(player.name) if player.is_child(each)]
        child = (
            roster.owner(player.child) if player.child else named[0] if len(named) == 1 else None
        )
        if child is None:
            return player
        if child.answers_to(player.name):
            return replace(player, child=child.id, spoken=child.spoken or player.spoken)
        return as_player(child)

    return replace(setup, players=tuple(map(now, setup.players)))
