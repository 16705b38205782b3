"""A child's own world: what they have met, built and heard. Nothing in it is ever lost.

It holds only the game's own ids, which are the same in every language, and none of a child's words.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import add
from typing import Annotated

from msgspec import Meta

_MOST = 10**9
_NEWS_KEPT = 8

Tally = dict[str, Annotated[int, Meta(ge=0, le=_MOST)]]


@dataclass(frozen=True)
class News:
    """One thing that happened, such as "built" and "farm"."""

    kind: str
    subject: str = ""


@dataclass(frozen=True)
class World:
    """A universe is known by its setting, such as "farm", and a friend by its kind: "robot"."""

    cards: Tally = field(default_factory=dict)
    """For each universe that is open, how many of its first cards the child has met."""
    built: Tally = field(default_factory=dict)
    """How often the child has built each universe."""
    visited: Tally = field(default_factory=dict)
    """For each universe, how many of its cards the child has found there on a visit."""
    riddles: Tally = field(default_factory=dict)
    """How often each riddle was heard."""
    friends: Tally = field(default_factory=dict)
    """How many games were played with each computer friend."""
    won: Tally = field(default_factory=dict)
    """How often the child has won each game."""
    choices: dict[str, str] = field(default_factory=dict)
    """For each episode of the story that was heard, what the child chose."""
    news: tuple[News, ...] = ()
    """What has happened since the child was last greeted, the latest last."""

    def plus(self, other: World) -> World:
        """With what was gained since, or with all that a second record of the child holds."""
        return World(
            cards=_joined(self.cards, other.cards, max),
            built=_joined(self.built, other.built, add),
            visited=_joined(self.visited, other.visited, max),
            riddles=_joined(self.riddles, other.riddles, add),
            friends=_joined(self.friends, other.friends, add),
            won=_joined(self.won, other.won, add),
            choices=self.choices | other.choices,
            news=(*self.news, *other.news)[-_NEWS_KEPT:],
        )


def _joined(ours: Tally, theirs: Mapping[str, int], join: Callable[[int, int], int]) -> Tally:
    return ours | {key: min(join(ours.get(key, 0), count), _MOST) for key, count in theirs.items()}
