"""The host of Zassiette. It lays the pairs down, and makes the most of who holds the joker."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Chime, Effect, Line, Question
from voicegame.dialogue.games.cast import PICKS, CastHost, number_grammar
from voicegame.dialogue.games.zassiette.pictures import ZassiettePictures
from voicegame.dialogue.talk import Script
from voicegame.games import zassiette
from voicegame.games.base import Event, Seat, Step, chance_at
from voicegame.games.characters import ZASSIETTE
from voicegame.games.zassiette import Dealt, Kept, Lost, Paired, Safe, Saw, State, Take, Took, View
from voicegame.language.grammar import Intent
from voicegame.language.spoken_text import Words


class ZassietteHost(CastHost[State, Take, View]):
    """A card is picked by its number, or as the first, the last or the middle one."""

    game = zassiette.Zassiette()
    seats = zassiette.PLAYERS
    options_type = zassiette.Options
    pictures_type = ZassiettePictures
    hides_hands = True
    _just_dealt = False

    def deal(self) -> Step[State]:
        options = self.options(zassiette.Options)
        return zassiette.deal(len(self.players), self.setup.seed, options)

    def opening(self, state: State) -> Iterator[Line]:
        yield self._line("zassiette-welcome")
        if self.coach.has_newcomer:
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
        if not again or self._just_dealt:
            yield self.your_turn(seat)
        self._just_dealt = False
        intents = (*PICKS, "pick-only" if last == 1 else "pick-middle")
        question = Question(
            tuple(map(self.number_option, positions)),
            number_grammar(self.talk.locale, intents, last),
            upcoming=tuple(self.talk.peek("zassiette-echo", number=n).words for n in positions),
        )

        def position(intent: Intent) -> int:
            unnumbered = {
                "pick-first": 1,
                "pick-middle": (last + 1) // 2,
                # The cards are shuffled and hidden, so one is as good as another.
                **dict.fromkeys(("pick-any", "pointing"), self.best_move(state, seat).position),
            }.get(intent.name, last)
            return int(intent.get("number") or intent.get("ordinal") or unnumbered)

        # With two players, it soon goes without saying whose cards are held out.
        is_plain = len(self.players) == 2 and state.takes > 1
        prompt = "zassiette-which-again" if is_plain else "zassiette-which"
        request = Request(
            [self.talk.line(prompt, player=self.name(state.giver), count=last)],
            question,
            choose=lambda: Intent("pick-any"),
            possible=self.numbers_up_to(last),
            describe=lambda i: self.number_option(position(i)).label if i.name in intents else None,
        )
        return Take(position((yield from self.ask(state, seat, request)).intent))

    def friend_begins(self, state: State, seat: Seat) -> Iterator[Line]:
        """The friend says "my turn" as it takes its card."""
        return iter(())

    def narrate(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        for place, event in enumerate(events):
            yield from self.pictures.of(event, events, state)
            match event:
                case Dealt():
                    yield from self._dealt(event, state)
                case Kept() if ZASSIETTE in event.cards and (
                    self.only_child == event.seat or self.secret
                ):
                    yield self._secret(event.seat, "zassiette-dealt-to-you")
                case Took():
                    yield from self._took(event, events[place + 1 :])
                case Paired():
                    yield Chime.CARD
                    line = self._about(event.seat, "pairs", card=self.card(event.card))
                    yield replace(line, vital=True)
                case Safe() if len(self.players) > 2:
                    yield self._about(event.seat, "is-safe")
                case Lost():
                    yield replace(self._about(event.seat, "loses"), vital=True)
                    if state.deals > 1 and len(self.players) == 2:
                        yield self._about(1 - event.seat, "scores")

    def _dealt(self, event: Dealt, state: State) -> Iterator[Effect]:
        self._just_dealt = True
        if event.number > 1:
            yield Chime.SHUFFLE
            last = event.number == state.deals
            message = "zassiette-last-deal" if last else "zassiette-deal"
            yield self.talk.line(message, number=event.number)
        elif any(event.laid):
            yield self.talk.line("zassiette-pairs-go-down")

    def _took(self, took: Took, following: Sequence[Event]) -> Iterator[Effect]:
        if took.taker in self.friends:
            message = (
                "zassiette-friend-picks" if len(self.players) == 2 else "zassiette-friend-takes"
            )
            yield self.friend_says(took.taker, message, player=self.name(took.giver))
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
        line = self.talk.aside(seat, message, zassiette=self.card(ZASSIETTE), **values)
        return replace(line, vital=True)

    def _about(self, seat: Seat, deed: str, **values: Words | int) -> Line:
        if seat in self.friends:
            joker = self.card(ZASSIETTE)
            return self.friend_says(seat, f"zassiette-friend-{deed}", zassiette=joker, **values)
        who = "you" if seat == self.only_child else "child"
        return self._line(f"zassiette-{who}-{deed}", player=self.name(seat), **values)

    def refused(self, state: State, seat: Seat, move: Take, reason: str) -> Iterator[Effect]:
        yield self.pictures.tried(seat, move.position)
        yield self.talk.line(f"zassiette-{reason}", number=move.position)

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        yield self._secret(seat, "zassiette-hand", cards=self.cards(sorted(state.hands[seat])))

    def held(self, state: State, seat: Seat) -> Collection[str]:
        return state.hands[seat]

    def best_move(self, state: State, seat: Seat) -> Take:
        """It is said aloud, so not even its luck may come from the child's hand."""
        chance = chance_at(self.setup.seed, f"hint/{state.losses}/{state.takes}")
        return Take(chance.choice(self.game.view(state, seat).positions))

    def hint(self, state: State, seat: Seat) -> Iterator[Effect]:
        position = self.best_move(state, seat).position
        yield self.pictures.hint(seat, [position])
        yield self.talk.line("zassiette-hint", number=position)

    def score(self, state: State) -> Iterator[Line]:
        if not any(state.losses):
            yield self.tally("cards", map(len, state.hands))
        elif state.deals > 1:
            yield self.tally("zassiette-safe", [sum(state.losses) - n for n in state.losses])
