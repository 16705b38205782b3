"""The host of Universes Battle: requests, hints and the table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from voicegame.dialogue.asking import Request, yes_or_no
from voicegame.dialogue.effects import Earliest, Effect, Line, Option, Question
from voicegame.dialogue.hosts.base import Host
from voicegame.dialogue.hosts.universes_story import tell
from voicegame.dialogue.scene import Area, Row, Tile
from voicegame.dialogue.talk import Script, Talk
from voicegame.games import universes
from voicegame.games.base import Event, Seat, Step
from voicegame.games.universes import Ask, State, Universe, View
from voicegame.language.grammar import Grammar, Intent, Term
from voicegame.language.questions import request_grammar
from voicegame.language.spoken_text import Words
from voicegame.storage.saves import Setup

_NAMED_AT_ONCE = 3
_SMALL_HAND = 6
_RECENT_ASKS = 8
"""For each player."""


class UniversesHost(Host[State, Ask, View]):
    """Cards and universes go by their names in the deck."""

    game = universes.Universes()
    seats = universes.PLAYERS
    options_type = universes.Options
    picture = "🌍"
    deck_use = "always"
    full_game_is_long = True

    def __init__(self, talk: Talk, setup: Setup) -> None:
        super().__init__(talk, setup)
        if setup.deck is None:
            raise ValueError("Universes Battle needs a deck")
        self.deck = setup.deck
        self.pictures = {card.name: card.picture for card in self.deck.cards}
        self.universe_of = {c.name: u.name for u in self.deck.universes for c in u.cards}
        self._have_played: set[Seat] = set()

    def deal(self) -> Step[State]:
        options = self.options(universes.Options)
        cards = {u.name: [card.name for card in u.cards] for u in self.deck.universes}
        return universes.deal(cards, len(self.players), self.setup.seed, options)

    def opening(self, state: State) -> Iterator[Line]:
        yield self.talk.line("universes-welcome")
        if self.setup.hints:
            yield self.talk.line("universes-goal")

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("universes-goal")
        yield self.talk.line("universes-rules")

    def narrate(self, events: Sequence[Event], state: State) -> Iterable[Effect]:
        return tell(self, events, state)

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Ask]:
        yield from self._lead_in(state, seat, again=again)
        view, player = self.game.view(state, seat), None
        while True:
            intent = (yield from self.ask(state, seat, self._card_request(state, seat))).intent
            card, universe = intent.get("card"), intent.get("universe")
            player = intent.get("player") or player
            if card is None:
                if universe:
                    yield from self.confide(state, seat, self._missing(view, universe))
            elif universe in (None, self.universe_of[card]) or (
                yield from self._meant_despite_universe(state, seat, card)
            ):
                break
        if player is not None:
            return Ask(int(player), card)
        move = Ask(view.targets()[0], card)
        if len(view.targets()) == 1 or universes.refusal(view, move):
            return move
        return Ask((yield from self._whom(state, seat, card)), card)

    def _lead_in(self, state: State, seat: Seat, *, again: bool) -> Iterator[Line]:
        view, hints = self.game.view(state, seat), self.setup.hints
        first = seat not in self._have_played
        self._have_played.add(seat)
        if not again:
            yield replace(self.talk.line("your-turn", player=self.name(seat)), cue=True)
            # A lone child who gets hints would only be kept waiting by the count.
            if first or not hints or self.only_child is None:
                yield self._summary(view)
        if first and self.secret:
            yield self.talk.line("secret-how")
        if hints and first and not any(past.asker == seat for past in state.past):
            yield self._example(view)
        elif hints:
            yield from self.hint(state, seat)

    def _card_request(self, state: State, seat: Seat) -> Request:
        view = self.game.view(state, seat)
        wanted = [
            card for universe in self._by_promise(view) for card in self._wanted(view, universe)
        ]
        # The echo opens every answer, so having it ready is what makes the game prompt.
        echoes = (self.talk.peek("universes-echo", card=card).words for card in wanted)
        options = tuple(self._option(card) for card in wanted)

        def choose() -> Intent:
            move = self.best_move(state, seat)
            return Intent.of("ask", card=move.card, player=str(move.target))

        return Request(
            [self.talk.line("universes-which-card")],
            Question(
                options,
                self._grammar,
                secret=True,
                earliest=Earliest.AT_ONCE,
                upcoming=tuple(echoes),
            ),
            help=[self._example(view)],
            asides={
                "missing": lambda i: self.confide(
                    state, seat, self._missing(view, i.get("universe"))
                ),
                "cards-of": lambda i: self.confide(
                    state, seat, [self._held(view, i.get("universe"))]
                ),
            },
            choose=choose,
            describe=self._describe,
        )

    @cached_property
    def _grammar(self) -> Grammar:
        players = [self._term(seat) for seat in range(len(self.players))]
        return request_grammar(self.talk.locale, self.deck, players)

    def _term(self, seat: Seat, *nicknames: str) -> Term:
        """A player's names, with "the computer" if that can mean nobody else."""
        kinds = (*nicknames, "computer") if self.friends == [seat] else ()
        others = [
            f for t in self.talk.locale.terms("other-player") if t.value in kinds for f in t.forms
        ]
        term = self.player_term(seat)
        return replace(term, forms=(*term.forms, *others))

    def _option(self, card: str) -> Option:
        universe = self.universe_of[card]
        sentence = self.talk.locale.text("universes-request", universe=universe, card=card)
        return Option(
            Intent.of("ask", card=card), Words.plain(card), self.pictures[card], universe, sentence
        )

    def _describe(self, intent: Intent) -> Words | None:
        """With its universe, a card cannot be taken for one that sounds like it."""
        card, player = intent.get("card"), intent.get("player")
        if card is None:
            return None
        name = self.talk.locale.words(
            "universes-card-in", card=card, universe=self.universe_of[card]
        )
        if player is None or len(self.players) == 2:
            return name
        return self.talk.locale.words(
            "universes-card-from", card=name, player=self.name(int(player))
        )

    def _meant_despite_universe(self, state: State, seat: Seat, card: str) -> Script[bool]:
        prompt = self.talk.line(
            "universes-other-universe", card=card, universe=self.universe_of[card]
        )
        request = Request([prompt], yes_or_no(self.talk), choose=lambda: Intent("yes"))
        return (yield from self.ask(state, seat, request)).intent.name == "yes"

    def _whom(self, state: State, seat: Seat, card: str) -> Script[Seat]:
        targets, locale = self.game.view(state, seat).targets(), self.talk.locale
        options = tuple(
            Option(Intent.of("whom", player=str(each)), self.name(each), self.players[each].picture)
            for each in targets
        )
        grammar = locale.grammar(["whom"], player=[self._term(each, "you") for each in targets])
        first, second = map(self.name, targets)
        prompt = self.talk.line("universes-whom", card=card, first=first, second=second)
        answer = yield from self.ask(state, seat, Request([prompt], Question(options, grammar)))
        return int(answer.intent.get("player") or targets[0])

    def refused(self, state: State, seat: Seat, move: Ask, reason: str) -> Iterator[Line]:
        values = {"card": move.card, "universe": self.universe_of[move.card]}
        line = self.talk.line(f"universes-{reason}", player=self.name(move.target), **values)
        about_hand = reason in ("already-held", "universe-not-held")
        yield replace(line, only_for=seat if about_hand else None)
        if not self.setup.hints and not self.secret:
            yield from self.hint(state, seat)

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        view = self.game.view(state, seat)
        if len(view.hand) <= _SMALL_HAND or len(view.started()) == 1:
            yield from (self._held(view, universe.id) for universe in view.started())
        else:
            yield self._summary(view)
            yield self.talk.aside(seat, "universes-ask-for-detail", universe=view.started()[0].id)

    def hint(self, state: State, seat: Seat) -> Iterator[Line]:
        return self._missing(self.game.view(state, seat), None)

    def _summary(self, view: View) -> Line:
        parts = (
            self.talk.locale.words(
                "universes-count" if place else "universes-count-first",
                count=len(view.held(universe)),
                universe=universe.id,
            )
            for place, universe in enumerate(view.started())
        )
        return self.talk.aside(view.seat, "universes-summary", counts=self.talk.locale.join(parts))

    def _held(self, view: View, name: str | None) -> Line:
        universe = next((u for u in view.started() if name in (u.id, None)), None)
        if universe is None:
            return self.talk.aside(view.seat, "universes-none-held", universe=name or "")
        cards = self.talk.locale.join(view.held(universe))
        return self.talk.aside(view.seat, "universes-held", universe=universe.id, cards=cards)

    def _missing(self, view: View, name: str | None) -> Iterator[Line]:
        promising = self._by_promise(view)
        universe = next((u for u in promising if u.id == name), promising[0])
        if name not in (None, universe.id):
            yield self._held(view, name)
        wanted = self._wanted(view, universe)
        yield self.talk.aside(
            view.seat,
            "universes-missing" if len(wanted) <= _NAMED_AT_ONCE else "universes-missing-some",
            universe=universe.id,
            cards=self.talk.locale.join(wanted[:_NAMED_AT_ONCE]),
        )

    def _example(self, view: View) -> Line:
        card = self._wanted(view, self._by_promise(view)[0])[0]
        return self.talk.aside(view.seat, "universes-example", request=self._option(card).sentence)

    def _by_promise(self, view: View) -> list[Universe]:
        """The nearest to whole first, unless all its cards have just been asked for in vain."""
        return sorted(
            view.started(), key=lambda u: min(_staleness(view, c) for c in view.missing(u))
        )

    def _wanted(self, view: View, universe: Universe) -> list[str]:
        return sorted(view.missing(universe), key=lambda card: _staleness(view, card))

    def score(self, state: State) -> Iterator[Line]:
        if not any(universes.scores(state.universes, len(self.players))):
            yield self.talk.line("universes-no-score")
            return
        parts = (
            self.talk.locale.words(
                "universes-score-you" if seat == self.only_child else "universes-score-of",
                player=self.name(seat),
                count=count,
            )
            for seat, count in enumerate(universes.scores(state.universes, len(self.players)))
        )
        yield self.talk.line("universes-score", scores=self.talk.locale.join(parts))

    def status(self, state: State, seat: Seat) -> str:
        built = universes.scores(state.universes, len(self.players))[seat]
        return self.talk.locale.text("universes-status", cards=len(state.hands[seat]), built=built)

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        for universe in state.universes:
            if universe.builder is not None:
                builder = self.players[universe.builder]
                title = self.talk.locale.text(
                    "universes-built-by", universe=universe.id, player=builder.name
                )
                tiles = tuple(Tile(card, self.pictures[card]) for card in universe.cards)
                yield Row(Area.BOARD, title, tiles, complete=True, picture=builder.picture)
                continue
            gap = Tile(self.talk.locale.text("universes-gap"), empty=True)
            yield Row(Area.BOARD, universe.id, (gap,) * len(universe.cards))
        if viewer is not None:
            view = self.game.view(state, viewer)
            for universe in view.universes:
                if view.held(universe):
                    tiles = tuple(self._tile(card, view) for card in universe.cards)
                    yield Row(Area.HAND, universe.id, tiles, only_for=viewer)

    def _tile(self, card: str, view: View) -> Tile:
        if card in view.hand:
            return Tile(card, self.pictures[card])
        return Tile(card, self.pictures[card], empty=True, intent=Intent.of("ask", card=card))


def _staleness(view: View, card: str) -> int:
    """How lately a card was asked for in vain: 0 if not lately, so that hints move on.

    With two players, the other's miss counts as well: neither of them had the card.
    """
    players = len(view.hand_sizes)
    recent = view.past[-_RECENT_ASKS * players :]
    missed = (
        place
        for place, past in enumerate(recent, 1)
        if past.card == card and not past.obtained and (players == 2 or past.asker == view.seat)
    )
    return max(missed, default=0)
