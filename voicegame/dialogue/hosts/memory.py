"""The host of memory. Places are numbers, and cards are characters or the words of a deck."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from voicegame.dialogue.asking import Request
from voicegame.dialogue.effects import Chime, Effect, Line, Question
from voicegame.dialogue.hosts.cast import CastHost, number_grammar
from voicegame.dialogue.scene import Area, Row, Scene, Tile
from voicegame.dialogue.talk import Script, Talk
from voicegame.games import memory
from voicegame.games.base import Event, Seat, Step, chance_at
from voicegame.games.characters import CHARACTERS, TWINS
from voicegame.games.memory import Flip, Flipped, Matched, Missed, State, View, known_pair
from voicegame.language.spoken_text import Words
from voicegame.storage.saves import Setup

_FEW_PLACES = 6
_SUGGESTED = 3


class MemoryHost(CastHost[State, Flip, View]):
    """Unasked, a hint narrows a card down to two places. Asked for, it gives the very place."""

    game = memory.Memory()
    seats = memory.PLAYERS
    options_type = memory.Options
    picture = "🧠"
    deck_use = "optional"

    def __init__(self, talk: Talk, setup: Setup) -> None:
        super().__init__(talk, setup)
        self._words = {card.name: card.picture for card in setup.deck.cards} if setup.deck else {}
        self._second: dict[int | None, Flip] = {}
        """When two places are said at once: the second, under the first."""

    def card(self, card: str) -> Words:
        return Words.plain(card) if self._words else super().card(card)

    def tile(self, card: str) -> Tile:
        return Tile(card, self._words[card]) if self._words else super().tile(card)

    def deal(self) -> Step[State]:
        options = self.options(memory.Options)
        faces = tuple(self._words) or CHARACTERS
        return memory.deal(len(self.players), self.setup.seed, options, faces)

    def opening(self, state: State) -> Iterator[Line]:
        yield self.talk.line("memory-welcome", count=len(state.cards))
        if self.setup.hints:
            yield self.talk.line("memory-goal")
            yield from self._twins(state.cards)

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("memory-goal")
        yield self.talk.line("memory-rules")
        yield from self._twins(self._words or CHARACTERS)

    def _twins(self, cards: Collection[str]) -> Iterator[Line]:
        if set(TWINS) <= set(cards):
            yield self.talk.line("memory-twins", cards=self.cards(TWINS))

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Flip]:
        view, said, self._second = self.game.view(state, seat), self._second, {}
        if view.face_up in said:
            return said[view.face_up]
        yield from self._lead_in(state, view, seat, again=again)
        first = view.face_up is None
        intents = ("pick", "pick-ordinal", "places", *(["pick-two"] if first else []))
        question = Question(
            tuple(map(self.number_option, view.face_down)),
            number_grammar(self.talk.locale, intents, view.size),
        )
        request = Request(
            [self.talk.line("memory-first" if first else "memory-second")],
            question,
            help=[self._some_places(view), self.talk.line("memory-help")],
            asides={"places": lambda _: self.confide(state, seat, [self._places(view)])},
            choose=lambda: self.number_option(self.best_move(state, seat).place).intent,
            describe=self.describe_number,
        )
        slots = dict((yield from self.ask(state, seat, request)).intent.slots)
        place = int(slots.get("number") or slots["ordinal"])
        if "second" in slots:
            self._second = {place: Flip(int(slots["second"]))}
        return Flip(place)

    def _lead_in(self, state: State, view: View, seat: Seat, *, again: bool) -> Iterator[Line]:
        if not again:
            yield self.talk.line("your-turn", player=self.name(seat))
            if view.face_up is not None:
                yield self._face_up(state, view.face_up)
        if view.face_up is None:
            if len(view.places) <= _FEW_PLACES:
                yield self._places(view)
        elif self.setup.hints and (pair := known_pair(view)):
            others = [place for place in view.face_down if place != pair[1]]
            if others:
                decoy = chance_at(state.seed, str(state.seen)).choice(others)
                places = self._numbers(sorted([pair[1], decoy]), "list-or")
                yield self.talk.line("memory-nudge", places=places)

    def _face_up(self, state: State, place: int) -> Line:
        return self.talk.line("memory-face-up", place=place, card=self.card(state.cards[place - 1]))

    def _numbers(self, places: Sequence[int], last: str = "list-and") -> Words:
        words = self.talk.locale.words
        return self.talk.locale.join((words("memory-place", place=p) for p in places), last)

    def _places(self, view: View) -> Line:
        """All the places left. A run of four or more is given by its ends."""
        parts = []
        for _, numbered in groupby(enumerate(view.face_down), lambda each: each[1] - each[0]):
            run = [place for _, place in numbered]
            if len(run) > _SUGGESTED:
                parts.append(self.talk.locale.words("memory-run", first=run[0], last=run[-1]))
            else:
                parts += [self._numbers([place]) for place in run]
        return self.talk.line("memory-places", places=self.talk.locale.join(parts))

    def _some_places(self, view: View) -> Line:
        """A few places to try, those never turned first."""
        seen = dict(view.seen)
        places = sorted(sorted(view.face_down, key=lambda place: place in seen)[:_SUGGESTED])
        return self.talk.line("memory-try", places=self._numbers(places, "list-or"))

    def narrate(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        flips = [event for event in events if isinstance(event, Flipped)]
        for event in events:
            if isinstance(event, Flipped):
                yield self._showing(state, flips, flips.index(event))
                yield self._about(
                    event.seat, "flips", place=event.place, card=self.card(event.card)
                )
            elif isinstance(event, Matched):
                yield Chime.CARD
                yield self._about(event.seat, "finds-twins" if event.twins else "matches")
                if event.seat in self.children and state.turn is not None:
                    yield self.talk.line("memory-again")
            elif isinstance(event, Missed):
                yield self._about(event.seat, "misses")
        if flips and state.face_up is None:
            yield self.scene(state)

    def _about(self, seat: Seat, deed: str, **values: Words | int) -> Line:
        if seat in self.friends:
            return self.friend_says(seat, f"memory-friend-{deed}", **values)
        return self.talk.line(f"memory-child-{deed}", **values)

    def _showing(self, state: State, flips: Sequence[Flipped], number: int) -> Scene:
        """The table as it was at one of the flips that led to a state."""
        if len(flips) == 1:
            shown = to_come = state.seen[-1 if state.face_up else -2 :]
        else:
            to_come = tuple(flip.place for flip in flips[number - number % 2 :])
            shown = to_come[: number % 2 + 1]
        takers = tuple(None if p in to_come else taker for p, taker in enumerate(state.takers, 1))
        then = replace(state, takers=takers, turn=flips[number].seat)
        return replace(self.scene(then), rows=tuple(self._table(then, shown)))

    def refused(self, state: State, seat: Seat, move: Flip, reason: str) -> Iterator[Line]:
        yield self.talk.line(f"memory-{reason}", place=move.place, last=len(state.cards))
        view = self.game.view(state, seat)
        if view.face_up is not None or len(view.places) > _FEW_PLACES:
            yield self._some_places(view)

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        if won := self._won(state, seat):
            yield self.talk.line("memory-won", cards=self.cards(dict.fromkeys(won)))
        else:
            yield self.talk.line("memory-none-won")

    def _won(self, state: State, seat: Seat) -> list[str]:
        return sorted(
            c for c, taker in zip(state.cards, state.takers, strict=True) if taker == seat
        )

    def hint(self, state: State, seat: Seat) -> Iterator[Line]:
        view = self.game.view(state, seat)
        if pair := known_pair(view):
            place = pair[0] if view.face_up is None else pair[1]
            yield self.talk.line(
                "memory-recall", place=place, card=self.card(dict(view.seen)[place])
            )
        else:
            yield self._some_places(view)

    def score(self, state: State) -> Iterator[Line]:
        yield self.tally("memory-pairs", self.game.view(state, 0).pairs_won)

    def status(self, state: State, seat: Seat) -> str:
        return self.talk.locale.text("memory-status", count=len(self._won(state, seat)) // 2)

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        return self._table(state, [state.face_up])

    def _table(self, state: State, shown: Collection[int | None]) -> Iterator[Row]:
        tiles = []
        for place, (card, taker) in enumerate(zip(state.cards, state.takers, strict=True), 1):
            if taker is not None:
                tiles.append(Tile(self.talk.locale.text("memory-gap", place=place), empty=True))
            elif place in shown:
                tiles.append(replace(self.tile(card), corner=str(place), marked=True))
            else:
                tiles.append(self.hidden_tile(place))
        yield Row(Area.CENTRE, self.talk.locale.text("cast-table"), tuple(tiles))
        for seat in range(state.players):
            if won := self._won(state, seat):
                yield self.pairs_row(seat, won[::2])
