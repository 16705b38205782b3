"""Universes Battle as a team: the one hand is always on show, under the face of its holder."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from voicegame.dialogue.games.universes.pictures import UniversesPictures
from voicegame.dialogue.scene import DRAWN, Badge, Row
from voicegame.games.base import Seat
from voicegame.games.team import holder, rival, sides
from voicegame.games.universes import State


class TeamPictures(UniversesPictures):
    emblem = f"{DRAWN}game-team"

    def standing(self, state: State, seat: Seat) -> tuple[int | None, int | None]:
        against = seat == rival(state)
        return len(state.hands[seat if against else holder(state)]), sides(state)[against]

    def _badge(self, state: State, seat: Seat) -> Badge:
        return replace(super()._badge(state, seat), team=int(seat == rival(state)))

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        return (replace(row, only_for=None) for row in super().rows(state, holder(state)))
