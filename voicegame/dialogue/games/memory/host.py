"""The host of memory. Places are numbers, and cards are characters or the words of a deck."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Chime, Earliest, Effect, Line, Question
from voicegame.dialogue.games.cast import PICKS, CastHost, number_grammar
from voicegame.dialogue.games.memory.pictures import MemoryPictures
from voicegame.dialogue.games.memory.words import (
    WordPictures,
    deck_of_words,
    is_written,
    shared_words,
)
from voicegame.dialogue.practice.invitation import Reader, has_letters
from voicegame.dialogue.replies.descriptions import cry_of, cry_of_character
from voicegame.dialogue.talk import Script, Talk
from voicegame.games import memory
from voicegame.games.base import Event, Seat, Step, chance_at
from voicegame.games.characters import CHARACTERS, TWINS
from voicegame.games.memory import Flip, Flipped, Matched, Missed, State, View, known_pair
from voicegame.language.grammar import Intent, Term
from voicegame.language.spoken_text import Words
from voicegame.storage.saves import Setup

_FEW_PLACES = 6
_SUGGESTED = 3
_FIRST_PAIRS = 4
_INTENTS = (*PICKS, "pick-middle", "pick-next", "places", "recall")


class MemoryHost(CastHost[State, Flip, View]):
    """Unasked, a hint narrows a card down to two places. Asked for, it gives the very place."""

    game = memory.Memory()
    seats = memory.PLAYERS
    options_type = memory.Options
    pictures_type = MemoryPictures
    deck_use = "optional"

    def __init__(self, talk: Talk, setup: Setup) -> None:
        children = (pair for pair in enumerate(setup.players) if pair[1].level is None)
        self._readers = {seat: Reader(talk, player.child) for seat, player in children}
        self._is_written = bool(setup.options.get("words"))
        if self._is_written and not setup.deck:
            setup = replace(setup, deck=deck_of_words(list(self._readers.values())))
        super().__init__(talk, setup)
        if self._is_written:
            self.pictures = pictures = WordPictures(talk.locale, setup, self.game, secret=False)
            pictures.medium = next(iter(self._readers.values())).medium
        self._words = {card.name: card for card in setup.deck.cards} if setup.deck else {}
        self._places_told: tuple[int, ...] = ()
        self._second: dict[int | None, Flip] = {}
        """When two places are said at once: the second, under the first."""

    def card(self, card: str) -> Words:
        return Words.plain(card) if self._words else super().card(card)

    def deal(self) -> Step[State]:
        options = self.options(memory.Options)
        faces = tuple(self._words) or CHARACTERS
        return memory.deal(len(self.players), self.setup.seed, options, faces)

    def opening(self, state: State) -> Iterator[Line]:
        yield self.talk.line("memory-welcome", count=len(state.cards))
        if self._is_written or self.coach.has_newcomer:
            yield self._goal()
        yield from self._twins(state.cards)

    def rules(self) -> Iterator[Line]:
        yield self._goal()
        yield self.talk.line("memory-rules")
        yield from self._twins(self._words or CHARACTERS)

    def _goal(self) -> Line:
        return self.talk.line("memory-words-goal" if self._is_written else "memory-goal")

    def _twins(self, cards: Collection[str]) -> Iterator[Line]:
        if set(TWINS) <= set(cards):
            yield self.talk.line("memory-twins", cards=self.cards(TWINS))

    def suited_options(self) -> dict[str, bool | int]:
        """It starts small, and grows by two pairs with each level. Readers often get words."""
        pairs = min(_FIRST_PAIRS + 2 * self.coach.level, memory.FULL_PAIRS)
        pairs = min(max(pairs, 2 * len(self.players)), len(self._words or CHARACTERS))
        readers = list(self._readers.values())
        may_read = not self._words and all(has_letters(self.talk, r.medium) for r in readers)
        if may_read and self.setup.seed % 2 and len(shared_words(readers)) >= memory.FULL_PAIRS:
            return {"pairs": pairs, "words": True}
        return {"pairs": pairs}

    def growth(self, state: State, seat: Seat) -> int:
        """A child need not win to be ready for more: two thirds of an even share will do."""
        won = state.takers.count(seat)
        return 1 if 3 * won * state.players >= 2 * len(state.cards) else 0 if won else -1

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Flip]:
        view, said, self._second = self.game.view(state, seat), self._second, {}
        if view.face_up in said:
            return said[view.face_up]
        yield from self._lead_in(state, view, seat, again=again)
        talk, first = self.talk, view.face_up is None
        grammar = number_grammar(talk.locale, (*_INTENTS, *["pick-two"] * first), view.size)
        if view.face_up is not None:
            name = Term("", (self.card(state.cards[view.face_up - 1]).written,))
            grammar |= talk.locale.grammar(["its-twin"], card=[name]).with_unusual(["its-twin"])
        question = Question(
            tuple(map(self.number_option, view.face_down)),
            grammar,
            earliest=Earliest.AT_ONCE,
            upcoming=tuple(talk.peek("memory-echo", place=p).words for p in view.face_down),
        )
        request = Request(
            [talk.line("memory-first" if first else "memory-second")],
            question,
            help=[self._some_places(view), talk.line("memory-help")],
            asides={
                "its-twin": lambda _: [talk.line("memory-which-number")],
                "pointing": lambda _: [talk.line("memory-pointing"), self._some_places(view)],
                "places": lambda _: [self._places(view)],
                "recall": lambda intent: [self._recall(view, int(intent.get("number") or 0))],
            },
            choose=lambda: self.number_option(self._advised(view)).intent,
            describe=lambda i: None if i.name == "recall" else self.describe_number(i),
            possible=self.numbers_up_to(view.size),
        )
        intent = (yield from self.ask(state, seat, request)).intent
        place = self._place_meant(view, intent)
        if second := intent.get("second"):
            self._second = {place: Flip(int(second))}
        if not first and (pair := known_pair(view)) and place != pair[1]:
            yield from self.coach.trouble(seat)
        return Flip(place)

    def _place_meant(self, view: View, intent: Intent) -> int:
        if number := intent.get("number") or intent.get("ordinal"):
            return int(number)
        places, latest = view.face_down, view.seen[-1][0] if view.seen else 0
        return {
            "pick-first": places[0],
            "pick-middle": places[len(places) // 2],
            "pick-last": places[-1],
            "pick-next": next((place for place in places if place > latest), places[0]),
            "pick-any": _unseen_first(view)[0],
        }[intent.name]

    def _advised(self, view: View) -> int:
        if pair := known_pair(view):
            return pair[0] if view.face_up is None else pair[1]
        return _unseen_first(view)[0]

    def _recall(self, view: View, place: int) -> Line:
        if card := dict(view.seen).get(place):
            return self.talk.line("memory-recall", place=place, card=self.card(card))
        if place in view.places:
            return self.talk.line("memory-unseen", place=place)
        reason = "no-such-place" if place > view.size else "already-taken"
        return self.talk.line(f"memory-{reason}", place=place, last=view.size)

    def _lead_in(self, state: State, view: View, seat: Seat, *, again: bool) -> Iterator[Effect]:
        if not again:
            yield self.your_turn(seat)
            if view.face_up is not None:
                yield self._face_up(state, view.face_up)
        if view.face_up is None:
            if len(view.places) <= _FEW_PLACES and view.places != self._places_told:
                self._places_told = view.places
                yield self._places(view)
        elif self.coach.needs_hint(seat) and (pair := known_pair(view)):
            others = [place for place in view.face_down if place != pair[1]]
            if others:
                places = sorted([pair[1], chance_at(state.seed, str(state.seen)).choice(others)])
                yield self.pictures.hint(seat, places)
                yield self.talk.line("memory-nudge", places=self._numbers(places, "list-or"))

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
        places = self._numbers(_unseen_first(view)[:_SUGGESTED], "list-or")
        return self.talk.line("memory-try", places=places)

    def tell(self, events: Sequence[Event], state: State) -> Script[None]:
        """Nothing is secret here, and a written card is a question for the child who turns it."""
        return self.narrate(events, state)

    def narrate(self, events: Sequence[Event], state: State) -> Script[None]:
        """A friend's pairs leave the table, so their places need not be learned."""
        pairs: list[str] = []
        for place, event in enumerate(events):
            outcome = next((e for e in events[place:] if not isinstance(e, Flipped)), None)
            if isinstance(outcome, Matched) and outcome.seat in self.friends:
                yield from self.pictures.of(event, events, state)
                pairs += [event.card] if isinstance(event, Flipped) else []
                if event is outcome and not any(
                    isinstance(e, Matched) for e in events[place + 1 :]
                ):
                    yield Chime.CARD
                    yield self._about(
                        outcome.seat, "finds", cards=self.cards(pairs[::2]), count=len(pairs) // 2
                    )
                    yield from self.friend_feels(outcome.seat, "glad")
            else:
                yield from self.pictures.of(event, events, state)
                yield from self._tell(event, state)

    def _tell(self, event: Event, state: State) -> Script[None]:
        match event:
            case Flipped():
                if event.seat in self.children:
                    yield self.talk.line("memory-echo", place=event.place)
                yield Chime.FLIP
                reader = self._readers.get(event.seat) if self._is_written else None
                if (
                    reader
                    and is_written(state, event.place)
                    and (word := reader.word_of(event.card))
                ):
                    return (yield from reader.read(word))
                card = self.card(event.card)
                yield replace(
                    self._about(event.seat, "flips", place=event.place, card=card), vital=True
                )
            case Matched():
                yield Chime.CARD
                yield self._about(event.seat, "finds-twins" if event.twins else "matches")
                yield from self._cry(state.cards[state.seen[-1] - 1])
            case Missed() if event.seat in self.friends:
                yield from list(self.friend_feels(event.seat, "sorry")) or [
                    self._about(event.seat, "misses")
                ]
            case Missed():
                yield self._about(event.seat, "misses")

    def _cry(self, card: str) -> Iterator[Effect]:
        if self._words:
            return cry_of(self.talk, self._words[card])
        return cry_of_character(self.talk, card)

    def _about(self, seat: Seat, deed: str, **values: Words | int) -> Line:
        if seat in self.friends:
            return self.friend_says(seat, f"memory-friend-{deed}", **values)
        return self.talk.line(f"memory-child-{deed}", **values)

    def refused(self, state: State, seat: Seat, move: Flip, reason: str) -> Iterator[Effect]:
        yield self.pictures.tried(seat, move.place)
        yield self.talk.line(f"memory-{reason}", place=move.place, last=len(state.cards))
        yield self._some_places(self.game.view(state, seat))

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        if won := self._won(state, seat):
            yield self.talk.line("memory-won", cards=self.cards(dict.fromkeys(won)))
        else:
            yield self.talk.line("memory-none-won")

    def _won(self, state: State, seat: Seat) -> list[str]:
        return sorted(
            c for c, taker in zip(state.cards, state.takers, strict=True) if taker == seat
        )

    def held(self, state: State, seat: Seat) -> Collection[str]:
        return self._won(state, seat)

    def where(self, state: State, seat: Seat, remark: Intent) -> Iterator[Line]:
        view = self.game.view(state, seat)
        places = [p for p, card in view.seen if card == remark.get("thing") and p != view.face_up]
        yield from [self._recall(view, p) for p in places[:1]] or super().where(state, seat, remark)

    def hint(self, state: State, seat: Seat) -> Iterator[Effect]:
        view = self.game.view(state, seat)
        if known_pair(view):
            yield self.pictures.hint(seat, [self._advised(view)])
            yield self._recall(view, self._advised(view))
        else:
            yield self.pictures.hint(seat, _unseen_first(view)[:_SUGGESTED])
            yield self._some_places(view)

    def score(self, state: State) -> Iterator[Line]:
        yield self.tally("memory-pairs", self.game.view(state, 0).pairs_won)


def _unseen_first(view: View) -> list[int]:
    seen = dict(view.seen)
    return sorted(view.face_down, key=lambda place: place in seen)
