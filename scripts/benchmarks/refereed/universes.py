"""Children who play Universes Battle with cards of their own."""

from __future__ import annotations

from voicegame.games.base import leaders, seats_after
from voicegame.games.universes import Ask
from voicegame.language.grammar import Intent

from .children import UNDO, Belief, Children, Said, agreeing, naming

_BEFORE_THE_DRAW = (
    "referee-do-you-have",
    "referee-look-again",
    "referee-whom",
    "referee-ask-anyway",
)


class UniversesChildren(Children):
    """They overlook cards, draw none or two, ask for what they hold, and build in silence."""

    def __init__(self, belief: Belief, seed: int, slip_rate: float) -> None:
        super().__init__(seed, slip_rate)
        self.universes = {each["id"]: list(each["cards"]) for each in belief["universes"]}
        self.bowl = [card for cards in self.universes.values() for card in cards]
        self.chance.shuffle(self.bowl)
        sizes = (size + self.slip() for size in belief["known"]["hands"])
        self.hands = [[self.bowl.pop() for _ in range(size)] for size in sizes]
        self.turn: int = belief["turn"]
        self.board: dict[str, int] = {}
        self.celebrated: dict[str, int] = {}
        self.silent: set[str] = set()
        """Laid down without a word."""
        self.ask: Ask | None = None
        self.given: bool | None = None
        self.must_draw = self.has_gained = False
        self.lucky: bool | None = None

    def reply(self, lines: list[Said], belief: Belief) -> Intent | None:
        asked = lines[-1]
        is_about_to_draw = asked.message == "referee-any-in-bowl" and belief["phase"] == "draw"
        if asked.message not in _BEFORE_THE_DRAW and not is_about_to_draw:
            self._draw()
        if any(u["builder"] not in (None, self.board.get(u["id"])) for u in belief["universes"]):
            return UNDO
        match asked.message.removeprefix("referee-"):
            case "say-ready":
                return Intent("dealt")
            case "universes-which-card":
                return self._at_a_turn(belief)
            case "do-you-have" | "look-again" | "did-you-draw" if self.ask is None:
                return UNDO if asked.message == "referee-look-again" else Intent("wrong-turn")
            case "do-you-have" | "look-again" if self.ask:
                return self._answer(self.ask, looks_again=asked.message == "referee-look-again")
            case "did-you-draw":
                is_empty = self.lucky is None and not self.given and not self.bowl
                return (
                    Intent("bowl-empty") if is_empty else agreeing(bool(self.given or self.lucky))
                )
        return self._to_a_check(asked, belief)

    def _to_a_check(self, asked: Said, belief: Belief) -> Intent:
        builder = self.board.get(asked.values.get("universe", ""))
        match asked.message.removeprefix("referee-"):
            case "any-in-bowl":
                return agreeing(bool(self.bowl))
            case "whom":
                return naming(self.ask.target if self.ask else None)
            case "whose-turn":
                return naming(self.turn)
            case "who-no-cards":
                return naming(next((s for s, hand in enumerate(self.hands) if not hand), None))
            case "ask-anyway":
                ask, self.ask = self.ask, None
                if (
                    ask
                    and ask.card == asked.values["card"]
                    and ask.card not in self.hands[self.turn]
                ):
                    self.ask = ask
                return agreeing(self.ask is not None)
            case "is-it-whole" | "count-them":
                self._lay_down()
                return agreeing(self.board.get(asked.values["universe"]) == asked.seat())
            case "which-universe" if untold := self._untold(belief):
                return Intent.of("which", whole=untold[0])
            case "who-built":
                return naming(builder)
            case "anyone-built":
                return Intent("nobody") if builder is None else naming(builder)
        return UNDO

    def _untold(self, belief: Belief) -> list[str]:
        unbuilt = (each["id"] for each in belief["universes"] if each["builder"] is None)
        return [name for name in unbuilt if name in self.board and name not in self.silent]

    def _at_a_turn(self, belief: Belief) -> Intent:
        if self.given is not None:
            self.ask = self.given = None
        self._lay_down()
        if untold := self._untold(belief):
            return Intent.of("built", whole=self.chance.choice([untold[0], None]))
        if not self.hands[belief["turn"]]:
            return Intent.of("no-cards", player=str(belief["turn"]))
        if belief["turn"] != self.turn:
            if not self.slip(weight=5):
                return Intent("wrong-turn")
            self.turn, self.ask = belief["turn"], None
        if self.ask is None and self.chance.random() < 0.1:
            return self.chance.choice([Intent("hint"), Intent("cards"), Intent("count")])
        self.ask = self.ask or self._choose()
        player = self.chance.choice([str(self.ask.target), None])
        return Intent.of("ask", card=self.ask.card, player=player)

    def _choose(self) -> Ask:
        hand = self.hands[self.turn]
        started = [cards for cards in self.universes.values() if set(cards) & set(hand)]
        self.chance.shuffle(started)
        cards = max(
            started, key=lambda cards: len(set(cards) & set(hand)) + self.chance.gauss(0, 1)
        )
        wanted = cards if self.slip() else [card for card in cards if card not in hand]
        others = [seat for seat, held in enumerate(self.hands) if held and seat != self.turn]
        anyone = (self.turn + 1) % len(self.hands)
        return Ask(self.chance.choice(others or [anyone]), self.chance.choice(wanted))

    def _answer(self, ask: Ask, *, looks_again: bool) -> Intent:
        if self.given is None or (looks_again and self.must_draw):
            self.given = ask.card in self.hands[ask.target] and (looks_again or not self.slip())
            self.must_draw, self.lucky, self.has_gained = not self.given, None, self.given
            if self.given:
                self.hands[ask.target].remove(ask.card)
                self.hands[self.turn].append(ask.card)
                self._refill()
        return Intent("give" if self.given else "go-fish")

    def _draw(self) -> None:
        if not self.must_draw or self.ask is None:
            return
        self.must_draw = False
        if self.bowl:
            drawn = self.bowl[: self.chance.choice([0, 2]) if self.slip() else 1]
            self.bowl, self.lucky = self.bowl[len(drawn) :], self.ask.card in drawn
            self.hands[self.turn] += drawn
        self.has_gained = bool(self.lucky)
        if not self.lucky:
            self._pass_the_turn()

    def _lay_down(self) -> None:
        for seat, hand in enumerate(self.hands):
            for name, cards in self.universes.items():
                if set(cards) <= set(hand):
                    hand[:] = (card for card in hand if card not in cards)
                    self.board[name] = seat
                    self.silent |= {name} if self.slip(weight=2) else set()
                    self._refill()
                    if seat == self.turn and (self.has_gained or not hand):
                        self._pass_the_turn()
                    return

    def _refill(self) -> None:
        for seat in seats_after(self.turn, len(self.hands)):
            if not self.hands[seat] and self.bowl:
                self.hands[seat].append(self.bowl.pop(0))

    def _pass_the_turn(self) -> None:
        after = seats_after(self.turn, len(self.hands))
        self.turn = next((seat for seat in after if self.hands[seat]), self.turn)
        self.has_gained = False

    def is_true(self, line: Said) -> bool | None:
        values = line.values
        match line.message.removeprefix("referee-"):
            case "holder":
                hand = self.hands[line.seat()]
                named = [
                    c for cards in self.universes.values() for c in cards if c in values["card"]
                ]
                # "The star" is also found in "the starfish".
                return all(c in hand for c in named if not any(c in o != c for o in named))
            case "given":
                return values["card"] in self.hands[line.seat("taker")]
            case "universes-built":
                self.celebrated[values["universe"]] = line.seat()
                return self.board.get(values["universe"]) == line.seat()
            case "out" | "no-cards":
                return not self.hands[line.seat()]
            case "bowl-emptied":
                return len(self.bowl) <= self.must_draw
            case "universes-not-given":
                return not self.given
            case "lucky" | "unlucky":
                return bool(self.lucky) == (line.message == "referee-lucky")
        return None

    def is_in_step(self, belief: Belief) -> bool:
        self._draw()
        built = {u["id"]: u["builder"] for u in belief["universes"] if u["builder"] is not None}
        return built == self.board and belief["turn"] == self.turn

    def has_result(self, winners: list[int]) -> bool:
        scores = [list(self.board.values()).count(seat) for seat in range(len(self.hands))]
        return self.celebrated == self.board and tuple(winners) == leaders(scores)
