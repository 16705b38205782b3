"""The computer friends take turns to play, unless a child has chosen one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from voicegame.dialogue.effects import Effect
from voicegame.dialogue.replies.friends import friend_line, friend_names, kind_of
from voicegame.dialogue.talk import Talk
from voicegame.storage.saves import Setup
from voicegame.storage.world import World


def friends_in_turn(talk: Talk, children: Sequence[str]) -> list[str]:
    """Their names, from the one that these children have played with least."""
    names, worlds = friend_names(talk.locale), list(map(talk.world, children))
    in_turn = sorted(names, key=lambda kind: sum(each.friends.get(kind, 0) for each in worlds))
    return [names[kind] for kind in in_turn]


def friends_arrive(talk: Talk, setup: Setup) -> Iterator[Effect]:
    """Each says its name, since a child who cannot see knows it only by its voice."""
    children = [player.child for player in setup.players if player.level is None]
    for friend in (player.name for player in setup.players if player.level is not None):
        kind = kind_of(talk, friend)
        is_known = all(kind in talk.world(child).friends for child in children)
        yield friend_line(talk, friend, f"{kind}-{'again' if is_known else 'hello'}", player=friend)
        yield from (talk.gain(child, World(friends={kind: 1})) for child in children)
