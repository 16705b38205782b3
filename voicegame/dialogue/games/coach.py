"""Follows each child through one game, to give hints and to set the next game's difficulty."""

from __future__ import annotations

from collections.abc import Iterator

from voicegame.dialogue.effects import Store
from voicegame.dialogue.talk import Talk
from voicegame.games.base import Seat
from voicegame.storage.profiles import MOST_STEPS, GameRecord
from voicegame.storage.saves import Setup

TOP_LEVEL = 5
_AT_EASE = 5
"""A child gets hints below this ease. Each move made without trouble adds one."""
_FORGIVEN, _SLIP = 8, 3
"""From this ease up, trouble is only a slip. Below, it brings hints back for ten moves."""
_ALL_THE_WAY = -2 * MOST_STEPS
_SCALES = {"ease": (-_AT_EASE, MOST_STEPS), "level": (0, TOP_LEVEL)}


class Coach:
    """It keeps its own copy of the records, since a guest has no profile."""

    def __init__(self, talk: Talk, setup: Setup) -> None:
        self._talk = talk
        self._setup = setup
        self._records: dict[Seat, GameRecord] = {}
        self._in_trouble: set[Seat] = set()
        for seat, player in enumerate(setup.players):
            if player.level is None:
                profile = talk.roster.get(player.child)
                self._records[seat] = profile.record(setup.game) if profile else GameRecord()
        self.has_newcomer = any(not record.played for record in self._records.values())

    @property
    def level(self) -> int:
        """That of the child who finds the game hardest."""
        return max(0, min((record.level for record in self._records.values()), default=0))

    def needs_hint(self, seat: Seat) -> bool:
        return self._setup.hints or self._records[seat].ease < _AT_EASE

    def trouble(self, seat: Seat) -> Iterator[Store]:
        """A refusal or a call for help. It counts once for each move."""
        if seat not in self._in_trouble:
            self._in_trouble.add(seat)
            is_slip = self._records[seat].ease >= _FORGIVEN
            yield from self._step(seat, "ease", -_SLIP if is_slip else _ALL_THE_WAY)

    def moved(self, seat: Seat) -> Iterator[Store]:
        if seat not in self._in_trouble:
            yield from self._step(seat, "ease", 1)
        self._in_trouble.discard(seat)

    def too_hard(self, seat: Seat) -> Iterator[Store]:
        yield from self._step(seat, "ease", _ALL_THE_WAY)
        yield from self._step(seat, "level", -1)

    def too_easy(self, seat: Seat) -> Iterator[Store]:
        yield from self._step(seat, "ease", MOST_STEPS)
        yield from self._step(seat, "level", 1)

    def finished(self, seat: Seat, growth: int) -> Iterator[Store]:
        yield self._talk.record(self._setup.players[seat].child, self._setup.game, played=1)
        yield from self._step(seat, "level", growth)

    def _step(self, seat: Seat, name: str, step: int) -> Iterator[Store]:
        now: int = getattr(self._records[seat], name)
        least, most = _SCALES[name]
        if change := max(least, min(now + step, most)) - now:
            self._records[seat] = self._records[seat].moved(**{name: change})
            child = self._setup.players[seat].child
            yield self._talk.record(child, self._setup.game, **{name: change})
