"""Children who play the alphabet game with cards of their own."""

from __future__ import annotations

from dataclasses import replace

from voicegame.games import alphabet
from voicegame.games.alphabet import Action, Move, Phase, Play
from voicegame.games.base import Level
from voicegame.games.characters import JOKERS
from voicegame.language.grammar import Intent

from .children import Belief, Children, Said, agreeing, naming

_RULES = alphabet.Alphabet()
_ZAMOTZA = Intent.of("zamotza", call="zamotza")


def _laying(card: str) -> Intent:
    return Intent("joker") if card in JOKERS else Intent.of("lay", character=card)


class AlphabetChildren(Children):
    """The usual rules hold their cards. They take one too many, and try some that do not fit."""

    def __init__(self, belief: Belief, seed: int, slip_rate: float) -> None:
        super().__init__(seed, slip_rate)
        options = alphabet.Options(quick=belief["hands"][0] == alphabet.QUICK_HAND)
        self.state = replace(
            alphabet.deal(len(belief["hands"]), seed, options).state, turn=belief["turn"]
        )
        self.laid: str | None = None
        """The card that was really laid last, until the referee is heard to take it."""

    def reply(self, lines: list[Said], belief: Belief) -> Intent | None:
        asked, hands = lines[-1], self.state.hands
        if self.laid and any(line.message == "referee-take-it-back" for line in lines):
            return _laying(self.laid)
        match asked.message.removeprefix("referee-"):
            case "who-is-on-top":
                return _laying(self.state.discards[0])
            case "at-start":
                return self._at_a_turn(belief)
            case "at-drawn" | "at-extra" | "at-follow" | "at-wild" | "alphabet-which":
                return self._going_on(belief)
            case "one-left" | "alphabet-hint-zamotza":
                return self._calling(belief["turn"])
            case "does-it-stay" | "doubt-spent":
                return agreeing(self.laid is not None)
            case "was-it-last" | "doubt-has-cards":
                return agreeing(not hands[asked.seat()])
            case "how-many":
                count = len(hands[asked.seat()])
                return Intent.of("so-many", number=str(count)) if count else Intent("no-cards")
            case "alphabet-did-you-call":
                return agreeing(True)
        return naming(self._seat_meant(asked))

    def _seat_meant(self, asked: Said) -> int | None:
        sizes = [len(hand) for hand in self.state.hands]
        match asked.message.removeprefix("referee-"):
            case "whose-turn":
                return self.state.turn
            case "who-is-next":
                return (asked.seat() + self.state.direction) % len(sizes)
            case "who-has-one" if 1 in sizes:
                return sizes.index(1)
            case "who-no-cards" if 0 in sizes:
                return sizes.index(0)
        return None

    def _at_a_turn(self, belief: Belief) -> Intent:
        self.laid = None
        while self.state.turn is not None and self.state.phase not in (Phase.START, Phase.WILD):
            if self.state.phase is Phase.LAST_CARD:
                self._play(Action.ZAMOTZA)
                return _ZAMOTZA
            self._play(Action.PASS)
        if self.state.turn is None:
            return Intent("no-cards")
        if not self._has_top(belief):
            return Intent("wrong-top")
        if belief["turn"] != self.state.turn:
            return Intent("wrong-turn")
        view = _RULES.view(self.state, self.state.turn)
        if (misfits := set(view.hand) - {*alphabet.playable(view), *JOKERS}) and self.slip():
            return _laying(min(misfits))
        if self.chance.random() < 0.05:
            return Intent("count")
        return self._choose()

    def _has_top(self, belief: Belief) -> bool:
        tops = {belief["discards"][0], self.state.discards[0]}
        return len(tops) == 1 or tops <= set(JOKERS)

    def _going_on(self, belief: Belief) -> Intent:
        self.laid = None
        if belief["turn"] == self.state.turn and self.state.phase == belief["phase"]:
            return self._choose()
        return Intent("wrong-top" if belief["phase"] == Phase.WILD else "pass")

    def _choose(self) -> Intent:
        seat = self.state.turn or 0
        move = _RULES.choose(_RULES.view(self.state, seat), Level.GENTLE, self.chance)
        if move is Action.DRAW and self.state.phase is not Phase.START:
            # A card taken by mistake fits, so the joker that was drawn may not be laid.
            self._play(Action.PASS)
            return Intent("pass")
        self._play(move)
        if isinstance(move, Play):
            self.laid = move.card
            return _laying(move.card)
        if self.state.pile and self.slip():
            hands, (extra, *pile) = list(self.state.hands), self.state.pile
            hands[seat] = (extra, *hands[seat])
            self.state = replace(self.state, hands=tuple(hands), pile=tuple(pile))
        return Intent("draw")

    def _calling(self, seat: int) -> Intent | None:
        if self.state.turn == seat and self.state.phase is Phase.LAST_CARD:
            forgets = self.chance.random() < 0.2
            # The slip is to leave the two cards on the pile.
            self._play(Action.PASS if forgets and not self.slip(weight=5) else Action.ZAMOTZA)
            return None if forgets else _ZAMOTZA
        count = len(self.state.hands[seat])
        if count == 1:
            return _ZAMOTZA
        return Intent.of("recount", number=str(count)) if count else Intent("no-cards")

    def _play(self, move: Move) -> None:
        self.state = _RULES.apply(self.state, move).state

    def is_true(self, line: Said) -> bool | None:
        match line.message.removeprefix("referee-"):
            case "one-left":
                return len(self.state.hands[line.seat()]) == 1
            case "recounted":
                return len(self.state.hands[line.seat()]) == int(line.values["count"])
            case "counts":
                counts = [word for word in line.values["counts"].split() if word.isdigit()]
                return counts == [str(len(hand)) for hand in self.state.hands if len(hand) > 1]
        return None

    def is_in_step(self, belief: Belief) -> bool:
        return self._has_top(belief) and belief["turn"] == self.state.turn

    def has_result(self, winners: list[int]) -> bool:
        return self.state.turn is None and tuple(winners) == _RULES.winners(self.state)
