"""The host of Zassiette. It lays the pairs down, and makes the most of who holds the joker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from voicegame.dialogue.asking import Request
from voicegame.dialogue.effects import Chime, Effect, Line, Question
from voicegame.dialogue.hosts.cast import CastHost, number_grammar
from voicegame.dialogue.scene import Area, Row
from voicegame.dialogue.talk import Script
from voicegame.games import zassiette
from voicegame.games.base import Event, Seat, Step
from voicegame.games.characters import ZASSIETTE
from voicegame.games.zassiette import Dealt, Kept, Lost, Paired, Safe, Saw, State, Take, Took, View
from voicegame.language.grammar import Intent
from voicegame.language.spoken_text import Words

_PAIRS_NAMED = 3


class ZassietteHost(CastHost[State, Take, View]):
    """A card is picked by its number, or as the first, the last or the middle one."""

    game = zassiette.Zassiette()
    seats = zassiette.PLAYERS
    options_type = zassiette.Options
    picture = "🍽️"

    def deal(self) -> Step[State]:
        options = self.options(zassiette.Options)
        return zassiette.deal(len(self.players), self.setup.seed, options)

    def opening(self, state: State) -> Iterator[Line]:
        yield self._line("zassiette-welcome")
        if self.setup.hints:
            yield self._line("zassiette-goal")
        if self.secret:
            yield self.talk.line("secret-how")

    def rules(self) -> Iterator[Line]:
        yield self._line("zassiette-goal")
        yield self._line("zassiette-rules")

    def _line(self, message: str, **values: Words | int) -> Line:
        return self.talk.line(message, zassiette=self.card(ZASSIETTE), **values)

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Take]:
        positions = self.game.view(state, seat).positions
        last = len(positions)
        if not again:
            yield self.talk.line("your-turn", player=self.name(seat))
        intents = ("pick", "pick-ordinal", "pick-last", "pick-only" if last == 1 else "pick-middle")
        question = Question(
            tuple(map(self.number_option, positions)),
            number_grammar(self.talk.locale, intents, last),
        )

        def position(intent: Intent) -> int:
            unnumbered = (last + 1) // 2 if intent.name == "pick-middle" else last
            return int(intent.get("number") or intent.get("ordinal") or unnumbered)

        # With two players, it soon goes without saying whose cards are held out.
        is_plain = len(self.players) == 2 and any(state.losses)
        prompt = "zassiette-which-again" if is_plain else "zassiette-which"
        request = Request(
            [self.talk.line(prompt, player=self.name(state.giver), count=last)],
            question,
            describe=lambda i: self.number_option(position(i)).label if i.name in intents else None,
        )
        return Take(position((yield from self.ask(state, seat, request)).intent))

    def friend_begins(self, state: State, seat: Seat) -> Iterator[Line]:
        """The friend says "my turn" as it takes its card."""
        return iter(())

    def narrate(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        for place, event in enumerate(events):
            match event:
                case Dealt():
                    yield from self._dealt(event, state)
                case Kept() if ZASSIETTE in event.cards and event.seat == self.only_child:
                    yield self._secret(event.seat, "zassiette-dealt-to-you")
                case Took():
                    yield from self._took(event, events[place + 1 :])
                case Paired():
                    yield Chime.CARD
                    yield self._about(event.seat, "pairs", card=self.card(event.card))
                case Safe() if len(self.players) > 2:
                    yield self._about(event.seat, "is-safe")
                case Lost():
                    yield self._about(event.seat, "loses")

    def _dealt(self, event: Dealt, state: State) -> Iterator[Effect]:
        if state.deals > 1:
            last = event.number == state.deals
            message = "zassiette-last-deal" if last else "zassiette-deal"
            yield self.talk.line(message, number=event.number)
        if event.number > 1:
            # By now, who laid what would only keep the next turn waiting.
            if any(event.laid):
                yield self.talk.line("zassiette-pairs-go-down")
            return
        for seat, pairs in enumerate(event.laid):
            if 0 < len(pairs) <= _PAIRS_NAMED:
                yield self._about(seat, "lays-named", count=len(pairs), cards=self.cards(pairs))
            elif pairs:
                yield self._about(seat, "lays", count=len(pairs))

    def _took(self, took: Took, following: Sequence[Event]) -> Iterator[Effect]:
        if took.taker in self.friends:
            giver = self.name(took.giver)
            yield self.friend_says(took.taker, "zassiette-friend-takes", player=giver)
        else:
            yield self.talk.line("zassiette-echo", number=took.position)
        outcome = next((event for event in following if not isinstance(event, Saw)), None)
        if isinstance(outcome, Paired):
            return
        yield Chime.DRAW
        saw = following[0] if following else None
        if isinstance(saw, Saw) and saw.only_for is not None:
            way = "got" if saw.only_for == took.taker else "gave"
            what = "zassiette" if saw.card == ZASSIETTE else "card"
            yield self._secret(saw.only_for, f"zassiette-{way}-{what}", card=self.card(saw.card))
        elif took.taker in self.children:
            yield self.talk.line("zassiette-no-pair")

    def _secret(self, seat: Seat, message: str, **values: Words) -> Line:
        return self.talk.aside(seat, message, zassiette=self.card(ZASSIETTE), **values)

    def _about(self, seat: Seat, deed: str, **values: Words | int) -> Line:
        if seat in self.friends:
            joker = self.card(ZASSIETTE)
            return self.friend_says(seat, f"zassiette-friend-{deed}", zassiette=joker, **values)
        who = "you" if seat == self.only_child else "child"
        return self._line(f"zassiette-{who}-{deed}", player=self.name(seat), **values)

    def refused(self, state: State, seat: Seat, move: Take, reason: str) -> Iterator[Line]:
        yield self.talk.line(f"zassiette-{reason}", number=move.position)

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        yield self._secret(seat, "zassiette-hand", cards=self.cards(sorted(state.hands[seat])))

    def hint(self, state: State, seat: Seat) -> Iterator[Line]:
        yield self.talk.line("zassiette-hint", number=self.best_move(state, seat).position)

    def score(self, state: State) -> Iterator[Line]:
        if not any(state.losses):
            yield self.tally("cast-cards", [len(hand) for hand in state.hands])
        elif state.deals > 1:
            yield self.tally("zassiette-safe", [sum(state.losses) - n for n in state.losses])

    def status(self, state: State, seat: Seat) -> str:
        cards, safe = len(state.hands[seat]), sum(state.losses) - state.losses[seat]
        return self.talk.locale.text("zassiette-status", cards=cards, points=safe)

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        yield from (self.pairs_row(seat, pairs) for seat, pairs in enumerate(state.laid) if pairs)
        giver, taker = self.players[state.giver], self.game.turn(state)
        title = self.talk.locale.text("cast-hand", player=giver.name)
        if taker is None:
            yield Row(Area.CENTRE, title, (self.tile(ZASSIETTE),), picture=giver.picture)
            return
        if viewer != state.giver:
            offered = tuple(map(self.hidden_tile, self.game.view(state, taker).positions))
            yield Row(Area.CENTRE, title, offered, picture=giver.picture)
        if viewer is not None:
            yield self.hand_row(viewer, map(self.tile, sorted(state.hands[viewer])))
