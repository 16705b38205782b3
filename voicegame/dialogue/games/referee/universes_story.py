"""What the referee of Universes Battle tells: what has happened, and what it remembers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.effects import Chime, Effect, Line
from voicegame.dialogue.games.referee.host import RefereeHost
from voicegame.dialogue.games.universes.recall import Recall
from voicegame.dialogue.replies.descriptions import built_scene, cry_of
from voicegame.games.base import Event, Seat
from voicegame.games.refereed.base import Overruled
from voicegame.games.refereed.universes import Emptied, Lost, Move, State
from voicegame.games.universes import Ask, Asked, Built, Drew
from voicegame.language.grammar import Intent

_Host = RefereeHost[State, Move]
_CARDS_NAMED = 3


def tell(host: _Host, events: Sequence[Event], state: State) -> Iterator[Effect]:
    talk = host.talk
    is_answer = any(isinstance(event, Asked) for event in events)
    for event in events:
        yield from host.pictures.of(event, events, state)
        match event:
            case Overruled():
                yield talk.line("referee-overruled")
            case Asked(given=True):
                giver, taker = host.name(event.target), host.name(event.asker)
                yield Chime.CARD
                line = talk.line("referee-given", giver=giver, taker=taker, card=event.card)
                yield replace(line, vital=True)
                yield from cry_of(talk, talk.topics.cards[event.card])
            case Asked():
                yield talk.line("universes-not-given", player=host.name(event.target))
            case Lost():
                yield talk.line("referee-lost", card=event.card)
            case Drew() if event.refill or is_answer:
                message = "referee-refill" if event.refill else "referee-draw"
                yield replace(talk.line(message, player=host.name(event.seat)), vital=True)
            case Drew():
                yield talk.line("referee-lucky" if event.lucky else "referee-unlucky")
            case Emptied(seat=None):
                yield talk.line("referee-bowl-emptied")
            case Emptied(seat=int(seat)):
                yield talk.line("referee-out", player=host.name(seat))
            case Built():
                yield from _celebrate(host, event, state)


def _celebrate(host: _Host, built: Built, state: State) -> Iterator[Effect]:
    talk, name = host.talk, built.universe
    yield Chime.BUILD
    yield replace(
        talk.line("universes-built", player=host.name(built.seat), universe=name), vital=True
    )
    [cards] = (universe.cards for universe in state.universes if universe.id == name)
    yield from built_scene(talk, name, [talk.topics.cards[card] for card in cards])
    if state.turn is not None:
        yield talk.line("referee-on-the-board")
        yield from host.score(state)


def held_by(state: State, seat: Seat) -> list[str]:
    return [card for card in state.known.places if state.known.holder(card) == seat]


def sure_asks(state: State, seat: Seat) -> list[tuple[Ask, bool]]:
    """The cards that others must have, and whether the player surely may ask for each."""
    asked = [past.card for past in state.known.past if past.asker == seat]
    known = {state.universe_of(card) for card in held_by(state, seat)}
    likely = {state.universe_of(card) for card in asked}
    sure = [
        (Ask(holder, card), universe)
        for universe in state.unbuilt
        if any(seat in state.known.places[card] for card in universe.cards)
        for card in universe.cards
        if (holder := state.known.holder(card)) not in (None, seat) and holder is not None
    ]
    sure.sort(key=lambda each: (each[1] not in known, each[1] not in likely))
    return [(ask, universe in known) for ask, universe in sure]


def hint(host: _Host, state: State, seat: Seat) -> Iterator[Effect]:
    talk = host.talk
    for ask, is_free in sure_asks(state, seat)[:1]:
        yield replace(host.pictures.hint(seat, [ask.card]), only_for=None)
        yield talk.line("referee-holder", player=host.name(ask.target), card=ask.card)
        if not is_free and (universe := state.universe_of(ask.card)):
            yield talk.line("referee-if-you-hold", universe=universe.id)
        return
    if universe := next(map(state.universe_of, held_by(state, seat)), None):
        lacking = [card for card in universe.cards if state.known.holder(card) != seat]
        # Cards that have just been asked for in vain come last.
        asked = [past.card for past in state.known.past]
        cards = talk.locale.join(sorted(lacking, key=asked.count)[:_CARDS_NAMED], "list-or")
        if lacking:
            yield talk.line("universes-missing-some", universe=universe.id, cards=cards)
            return
    yield talk.line("referee-no-hint", universe=state.unbuilt[0].id)


class Memory:
    """Answers a child's questions about the cards, from what the whole table has heard."""

    def __init__(self, host: _Host, state: State, seat: Seat) -> None:
        self._host, self._state, self._seat = host, state, seat
        self._recall = Recall(host.talk, state.universes, state.known.past, seat, host.name)

    def asides(self) -> dict[str, Callable[[Intent], Iterable[Effect]]]:
        return {
            "contents": self.contents,
            "missing": self._missing,
            "what-else": self._missing,
            "cards-of": lambda _: self._host.hand(self._state, self._seat),
            "asked": self._asked,
            "who-asked": self._asked,
        }

    def contents(self, intent: Intent) -> Iterator[Line]:
        """With no universe named, as from a key, it is each in turn."""
        unbuilt, talk = self._state.unbuilt, self._host.talk
        name = intent.get("universe") or unbuilt[talk.questions % len(unbuilt)].id
        yield self._recall.contents(name)

    def _missing(self, intent: Intent) -> Iterator[Effect]:
        yield self._host.talk.line("referee-cannot-see")
        is_named = intent.get("universe") is not None
        yield from self.contents(intent) if is_named else hint(self._host, self._state, self._seat)

    def _asked(self, remark: Intent) -> Iterator[Line]:
        host, card = self._host, remark.get("thing") or remark.get("card") or ""
        if card in host.talk.topics.cards:
            yield whereabouts(host, self._state, card)
            return
        named = [s for s in host.children if host.players[s].name == remark.get("player")]
        yield host.talk.line("referee-as-heard")
        yield from self._recall.requests(named or host.children)


def whereabouts(host: _Host, state: State, card: str) -> Line:
    talk, universe = host.talk, state.universe_of(card)
    if universe is None:
        return talk.line("universes-not-in-play", card=card)
    if universe.builder is not None:
        return talk.line(
            "referee-was-built", player=host.name(universe.builder), universe=universe.id
        )
    if (holder := state.known.holder(card)) is not None:
        return talk.line("referee-holder", player=host.name(holder), card=card)
    return talk.line("referee-no-holder", card=card)
