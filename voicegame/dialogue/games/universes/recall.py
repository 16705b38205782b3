"""Help for the memory. It tells only what the whole table has heard."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.effects import Effect, Line
from voicegame.dialogue.games.host import Host
from voicegame.dialogue.replies.remarks import reply
from voicegame.dialogue.talk import Talk
from voicegame.games.base import Seat
from voicegame.games.universes import Ask, PastAsk, State, Universe, View, likeliest_holders
from voicegame.language.grammar import Intent
from voicegame.language.spoken_text import Words

_CARDS_RECALLED = 3


class Recall:
    """The requests that are remembered, as they are told to one child."""

    def __init__(
        self,
        talk: Talk,
        universes: Sequence[Universe],
        past: Sequence[PastAsk],
        you: Seat,
        name: Callable[[Seat], Words],
    ) -> None:
        self._talk, self._universes, self._past = talk, universes, past
        self._you, self._name = you, name

    def contents(self, name: str) -> Line:
        """Answer "what is in the farm?"."""
        universe = next((each for each in self._universes if each.id == name), None)
        if universe is None:
            return self._talk.line("universes-not-in-play", card=name)
        cards, count = self._talk.locale.join(universe.cards), len(universe.cards)
        return self._talk.line("recall-contents", universe=name, count=count, cards=cards)

    def card(self, card: str) -> Line:
        """Answer "who took my cow?"."""
        talk = self._talk
        universe = next((each for each in self._universes if card in each.cards), None)
        if universe is None:
            return talk.line("universes-not-in-play", card=card)
        if universe.builder is not None:
            return talk.line("universes-already-built", card=card, universe=universe.id)
        asks = [ask for ask in self._past if ask.card == card]
        if not asks:
            return talk.line("recall-nobody", card=card)
        ask = next((each for each in reversed(asks) if each.obtained), asks[-1])
        message = f"recall-{self._who(ask.asker)}-{'has' if ask.obtained else 'wanted'}"
        return talk.line(message, player=self._name(ask.asker), card=card)

    def requests(self, players: Sequence[Seat]) -> Iterator[Line]:
        """Answer "who asked for what?": the last cards that each has won, and has missed."""
        unbuilt = {card for each in self._universes if each.builder is None for card in each.cards}
        latest_first = [ask for ask in reversed(self._past) if ask.card in unbuilt]
        holders = {ask.card: ask.asker for ask in self._past if ask.obtained}
        lines: list[Line] = []
        for seat in players:
            cards = dict.fromkeys(ask.card for ask in latest_first if ask.asker == seat)
            won = {ask.card for ask in latest_first if ask.asker == seat and ask.obtained}
            lists = {
                "has": [card for card in cards if holders.get(card) == seat],
                "wanted": [card for card in cards if card not in won],
            }
            lines += (
                self._talk.line(
                    f"recall-{self._who(seat)}-{kind}",
                    player=self._name(seat),
                    card=self._talk.locale.join(some[:_CARDS_RECALLED]),
                )
                for kind, some in lists.items()
                if some
            )
        yield from lines or [self._talk.line("recall-nothing")]

    def _who(self, seat: Seat) -> str:
        return "you" if seat == self._you else "player"


class MemoryHelp:
    """Answers a child's questions about a game on the computer."""

    def __init__(self, host: Host[State, Ask, View], state: State, seat: Seat) -> None:
        self._host, self._state, self._seat = host, state, seat
        self.recall = Recall(host.talk, state.universes, state.past, seat, host.name)

    def contents(self, intent: Intent) -> Iterator[Line]:
        """With no universe named, as from a key, it is the one that a hint would speak of."""
        if name := intent.get("universe"):
            yield self.recall.contents(name)
        else:
            card = self._host.best_move(self._state, self._seat).card
            name = next(each.id for each in self._state.universes if card in each.cards)
            yield replace(self.recall.contents(name), only_for=self._seat)

    def about(self, remark: Intent) -> Iterable[Effect]:
        """To ask what the farm is, is to ask what is in it."""
        if (thing := remark.get("thing") or "") in (each.id for each in self._state.universes):
            return [self.recall.contents(thing)]
        return reply(self._host.talk, remark)

    def holder(self, card: str) -> list[Line]:
        """Whom to ask for a card, if what has been heard points to one player."""
        host, state = self._host, self._state
        if any(ask.card == card and ask.obtained for ask in state.past):
            return [self.recall.card(card)]
        best, *others = likeliest_holders(host.game.view(state, self._seat), card)
        return [] if others else [host.talk.line("recall-perhaps", player=host.name(best))]

    def asked(self, remark: Intent) -> Iterator[Line]:
        host, card = self._host, remark.get("thing") or ""
        if card in host.talk.topics.cards:
            yield self.recall.card(card)
            return
        seats = range(len(host.players))
        named = [seat for seat in seats if host.players[seat].name == remark.get("player")]
        others = [seat for seat in seats if seat != self._seat]
        yield from self.recall.requests(named or [*others, self._seat])
