"""The host of Universes Battle played as a team against a computer friend."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.asking.request import Answer, Request
from voicegame.dialogue.effects import Effect, Line
from voicegame.dialogue.games.team.pictures import TeamPictures
from voicegame.dialogue.games.universes.host import UniversesHost
from voicegame.dialogue.replies.friends import in_character
from voicegame.dialogue.talk import Script, Talk
from voicegame.games import team
from voicegame.games.base import Seat, SetupError, Step
from voicegame.games.sizes import Table
from voicegame.games.universes import Ask, State
from voicegame.storage.saves import Setup


class TeamHost(UniversesHost):
    """A team keeps no secret from itself."""

    game = team.Team()
    seats = team.PLAYERS
    pictures_type = TeamPictures
    hides_hands = False

    def __init__(self, talk: Talk, setup: Setup) -> None:
        self.game = team.Team(sum(player.level is None for player in setup.players))
        super().__init__(talk, replace(setup, secret=False))
        self.rival = len(self.players) - 1

    @classmethod
    def usual_friends(cls, children: int) -> int:
        return max(1, cls.seats[0] - children)

    @classmethod
    def most_children(cls) -> int:
        """One seat is the rival's."""
        return cls.seats[-1] - 1

    def deal(self) -> Step[State]:
        if self.rival not in self.friends:
            raise SetupError("no-rival")
        cards, options = self.to_deal(Table.WITH_A_FRIEND)
        return team.deal(cards, len(self.players), self.setup.seed, options)

    def welcome(self) -> Iterator[Line]:
        yield self._teams()
        if self.coach.has_newcomer:
            yield self.talk.line("team-goal")

    def _teams(self) -> Line:
        mates = self.talk.locale.join(map(self.name, self.side(0)))
        return self.talk.line("team-welcome", players=mates, rival=self.name(self.rival))

    def side(self, seat: Seat) -> Sequence[Seat]:
        return range(self.rival)

    def ask(self, state: State, seat: Seat, request: Request) -> Script[Answer]:
        asides = {**request.asides, "teams": lambda _: [self._teams()]}
        return super().ask(state, seat, replace(request, asides=asides))

    def friend_begins(self, state: State, seat: Seat) -> Iterable[Line]:
        """The rival plays every other turn, so only a team-mate is announced."""
        return () if seat == self.rival else super().friend_begins(state, seat)

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("team-rules", rival=self.name(self.rival))

    def refused(self, state: State, seat: Seat, move: Ask, reason: str) -> Iterator[Effect]:
        if reason == "target-has-no-cards" and move.target != self.rival:
            mate, rival = self.name(move.target), self.name(self.rival)
            yield self.talk.line("team-is-a-mate", player=mate, rival=rival)
        else:
            yield from super().refused(state, seat, move, reason)

    def how_many(self, state: State) -> Iterator[Line]:
        ours, theirs = (self.pictures.standing(state, seat)[0] or 0 for seat in (0, self.rival))
        yield self.talk.line("team-cards", ours=ours, theirs=theirs, rival=self.name(self.rival))

    def score(self, state: State) -> Iterator[Line]:
        ours, theirs = team.sides(state)
        yield self.talk.line("team-score", ours=ours, theirs=theirs, rival=self.name(self.rival))

    def result(self, state: State) -> Iterator[Line]:
        ours, theirs = team.sides(state)
        if ours == theirs:
            yield self.talk.line("result-all")
            return
        yield self.talk.line("team-won" if ours > theirs else "team-lost")
        name = self.players[self.rival].name
        yield in_character(self.talk, name, "loses" if ours > theirs else "wins")
