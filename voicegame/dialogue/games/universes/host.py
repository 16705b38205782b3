"""The host of Universes Battle: requests, hints and the table."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.leaving import stopping
from voicegame.dialogue.asking.request import Answer, Request
from voicegame.dialogue.effects import Earliest, Effect, Line, Option, Question
from voicegame.dialogue.games.growth import Growth
from voicegame.dialogue.games.host import Host
from voicegame.dialogue.games.universes import advice
from voicegame.dialogue.games.universes.grammars import Grammars
from voicegame.dialogue.games.universes.pictures import UniversesPictures
from voicegame.dialogue.games.universes.recall import MemoryHelp
from voicegame.dialogue.games.universes.story import Story
from voicegame.dialogue.signs import about
from voicegame.dialogue.talk import Script, Talk
from voicegame.dialogue.world.gains import keep_built
from voicegame.games import universes
from voicegame.games.base import Event, Seat, Step, chance_at, check_players, leaders
from voicegame.games.sizes import MAGNET_AFTER, Table, choose_sizes, largest_for
from voicegame.games.universes import Ask, Built, State, Universe, View
from voicegame.language.grammar import Intent, Term
from voicegame.language.questions import request_grammar
from voicegame.language.spoken_text import Words
from voicegame.storage.saves import Setup

_NAMED_IF_ASKED, _NAMED_UNASKED = 3, 2
_REPLIES_IN_A_ROW = 3

Aside = Callable[[Intent], Iterable[Effect]]


class UniversesHost(Host[State, Ask, View]):
    """Cards and universes go by their names in the deck."""

    game = universes.Universes()
    seats = universes.PLAYERS
    options_type = universes.Options
    pictures_type = UniversesPictures
    deck_use = "always"
    full_game_is_long = True
    hides_hands = True

    pictures: UniversesPictures

    def __init__(self, talk: Talk, setup: Setup) -> None:
        super().__init__(talk, setup)
        if setup.deck is None:
            raise ValueError("Universes Battle needs a deck")
        self.deck = setup.deck
        self.cards_met = Growth(talk, setup)
        self.story = Story(self, self.pictures)
        self.universe_of = {c.name: u.name for u in self.deck.universes for c in u.cards}
        self._have_played: set[Seat] = set()
        self._named: set[str] = set()
        """The missing cards that the last hints have named."""
        self._listening_for: Grammars | None = None

    def suited_options(self) -> dict[str, bool | int]:
        return {"quick": True, "grows": True}

    def deal(self) -> Step[State]:
        check_players(len(self.players), self.seats)
        cards, options = self.to_deal(self._table)
        return universes.deal(cards, len(self.players), self.setup.seed, options)

    @property
    def _table(self) -> Table:
        if len(self.players) > 2:
            return Table.THREE_HANDS
        return Table.WITH_A_FRIEND if self.friends else Table.TWO_CHILDREN

    def to_deal(self, table: Table) -> tuple[dict[str, list[str]], universes.Options]:
        """The cards that the deal may choose from, and its options."""
        options, met = self.options(universes.Options), self.cards_met
        sizes = {name: met.sizes[name] for name in met.known}
        if options.grows and options.quick and options.cards is options.universes is None:
            largest = largest_for(met.played(self.setup.game), self.coach.level)
            chance = chance_at(self.setup.seed, "sizes")
            sizes, hand = choose_sizes(met.sizes, met.known, met.opening, largest, table, chance)
            hand = hand if options.hand is None else options.hand
            options = replace(options, quick=False, universes=len(sizes), hand=hand)
            options = replace(options, magnet_after=MAGNET_AFTER[table])
        in_play = (universe for universe in self.deck.universes if universe.name in sizes)
        return {u.name: [c.name for c in u.cards[: sizes[u.name]]] for u in in_play}, options

    def growth(self, state: State, seat: Seat) -> int:
        """Where only children play, someone must lose, and that should not hold them all back."""
        has_built = any(universe.builder == seat for universe in state.universes)
        return max(super().growth(state, seat), 0 if has_built and not self.friends else -1)

    def opening(self, state: State) -> Iterator[Effect]:
        yield from self.welcome()
        new = (u for u in state.universes if self.cards_met.is_new(u.id, len(u.cards)))
        if not self.coach.has_newcomer and (universe := next(new, None)):
            yield from self.cards_met.meet(universe.id, len(universe.cards))
        if large := universes.deciding_universe(state):
            yield self.talk.line("sizes-largest", universe=large.id, count=len(large.cards))

    def welcome(self) -> Iterator[Line]:
        yield self.talk.line("universes-welcome")
        if self.coach.has_newcomer:
            yield self.talk.line("universes-goal")

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("universes-goal")
        yield self.talk.line("universes-rules")
        if self.setup.options.get("grows") and self.setup.options.get("quick"):
            yield self.talk.line("magnet-rule")

    def narrate(self, events: Sequence[Event], state: State) -> Iterable[Effect]:
        return self.story.tell(events, state)

    def tell(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        yield from super().tell(events, state)
        for built in (event for event in events if isinstance(event, Built)):
            for seat in (child for child in self.children if built.seat in self.side(child)):
                yield from keep_built(self.talk, self.players[seat].child, built.universe)

    def ask(self, state: State, seat: Seat, request: Request) -> Script[Answer]:
        """Help for the memory comes at every question, a friend's included."""
        memory = MemoryHelp(self, state, seat)

        def confiding(lines: Callable[[Intent], Iterable[Effect]]) -> Aside:
            return lambda intent: self.confide(state, seat, lines(intent))

        view = self.game.view(state, seat)
        asides = {
            "cards-of": confiding(lambda i: [advice.held(self.talk, view, i.get("universe"))]),
            "missing": confiding(lambda i: self._missing(state, seat, i.get("universe"))),
            "what-else": confiding(lambda _: self._others(state, seat)),
            "contents": confiding(memory.contents),
            "about": memory.about,
            **dict.fromkeys(("asked", "who-asked"), memory.asked),
        }
        helps = self._grammars(state.universes).helps
        question = replace(request.question, grammar=request.question.grammar | helps)
        request = replace(request, question=question, asides=asides | dict(request.asides))
        return super().ask(state, seat, replace(request, remarks=("contents", "who-asked")))

    def where(self, state: State, seat: Seat, remark: Intent) -> Iterator[Line]:
        card = remark.get("thing") or ""
        if card in self.universe_of and card not in self.held(state, seat):
            # Said to the whole room, it would tell that the child lacks the card.
            yield replace(MemoryHelp(self, state, seat).recall.card(card), only_for=seat)
        else:
            yield from super().where(state, seat, remark)

    def asks_a_child(self, state: State, move: Ask) -> bool:
        """The rest of a long run of a friend's requests is told in one go."""
        run = takewhile(lambda ask: ask.asker == state.turn and ask.obtained, reversed(state.past))
        is_early = len(list(run)) < _REPLIES_IN_A_ROW
        return move.target in self.children and self.talk.answers_friends and is_early

    def put_to_child(self, state: State, seat: Seat, move: Ask) -> Script[None]:
        return self.story.put_to_child(state, seat, move)

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Ask]:
        self._named.clear()
        yield from self._lead_in(state, seat, again=again)
        while True:
            card, player = yield from self._which_card(state, seat)
            view = self.game.view(state, seat)
            move = Ask(view.targets()[0] if player is None else int(player), card)
            if player is not None or len(view.targets()) == 1 or universes.refusal(view, move):
                return move
            with stopping("undo"):
                return (yield from self._whom(state, seat, card))
            yield self.talk.line("undone")

    def _which_card(self, state: State, seat: Seat) -> Script[tuple[str, str | None]]:
        """A card, and the player if one was named on the way."""
        player = None
        while True:
            intent = (yield from self.ask(state, seat, self._card_request(state, seat))).intent
            card, universe = intent.get("card"), intent.get("universe")
            player = intent.get("player") or player
            if card is None:
                if universe:
                    yield from self.confide(state, seat, self._missing(state, seat, universe))
            elif universe in (None, self.universe_of[card]) or (
                yield from self._meant_despite_universe(state, seat, card)
            ):
                return card, player

    def _lead_in(self, state: State, seat: Seat, *, again: bool) -> Iterator[Effect]:
        first = seat not in self._have_played
        self._have_played.add(seat)
        yield from self._meet(state, seat)
        if not again:
            yield self.your_turn(seat)
        if self.secret and not self.whispers_to(seat):
            yield from [self.talk.line("secret-how")] if first else []
            return
        if first:
            yield next(advice.hand(self.talk, self.game.view(state, seat)))
        if first and self.coach.has_newcomer and not any(p.asker == seat for p in state.past):
            yield self.pictures.hint(seat, [self.best_move(state, seat).card])
            yield self._example(state, seat)
        elif self.coach.needs_hint(seat):
            yield from self._missing(state, seat, most=_NAMED_UNASKED)

    def _meet(self, state: State, seat: Seat) -> Iterator[Effect]:
        """Cards are met before a hint names them. With secret hands, the order gives none away."""
        unbuilt = [universe for universe in state.universes if universe.builder is None]
        unmet = [u for u in unbuilt if self.cards_met.has_unmet(u.id, len(u.cards))]
        if unmet:
            next_up = unmet[0] if self.secret else self._wanted(state, seat)[0][0]
            yield from self.cards_met.meet_in_passing(next_up.id, len(next_up.cards))

    def _card_request(self, state: State, seat: Seat) -> Request:
        wanted = [card for _, cards in self._wanted(state, seat) for card in cards]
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
                self._grammars(state.universes).requests,
                secret=True,
                earliest=Earliest.AT_ONCE,
                upcoming=tuple(echoes),
            ),
            help=[self._example(state, seat)],
            asides={"go-fish": lambda _: [self.talk.line("universes-not-fishing")]},
            choose=choose,
            describe=self._describe,
        )

    def _grammars(self, in_play: Iterable[Universe]) -> Grammars:
        """The menu's deck is large, so there the cards that are in play are favoured."""
        if self._listening_for is None:
            players = [self._term(seat) for seat in range(len(self.players))]
            cards = {card for universe in in_play for card in universe.cards}
            favoured = cards if self.setup.options.get("grows") else None
            requests = request_grammar(self.talk.locale, self.deck, players, favoured)
            self._listening_for = Grammars(requests)
        return self._listening_for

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
        picture = self.pictures.tile(card).picture
        return Option(Intent.of("ask", card=card), Words.plain(card), picture, universe, sentence)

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
        question = yes_or_no(self.talk, about(self.pictures.tile(card)))
        question = replace(question, earliest=Earliest.AT_END)
        request = Request([prompt], question, choose=lambda: Intent("yes"))
        with stopping("undo"):
            return (yield from self.ask(state, seat, request)).intent.name == "yes"
        return False

    def _whom(self, state: State, seat: Seat, card: str) -> Script[Ask]:
        """The child may answer with a whole request, even for another card."""
        targets, locale = self.game.view(state, seat).targets(), self.talk.locale
        options = tuple(
            Option(Intent.of("whom", player=str(each)), self.name(each), self.players[each].picture)
            for each in targets
        )
        grammar = locale.grammar(["whom"], player=[self._term(each, "you") for each in targets])
        names = locale.join(
            (locale.words("universes-to", player=self.name(each)) for each in targets), "list-or"
        )
        prompt = self.talk.line("universes-whom", card=card, players=names)
        echo = self.talk.peek("universes-echo", card=card).words
        question = Question(
            options,
            grammar | self._grammars(state.universes).whole_requests,
            earliest=Earliest.AT_ONCE,
            upcoming=(echo,),
            shows=about(self.pictures.tile(card)),
        )
        listed = [option.intent for option in options]
        memory = MemoryHelp(self, state, seat)
        yield from memory.holder(card) if self.coach.needs_hint(seat) else ()
        asides = {"hint": lambda _: memory.holder(card) or [memory.recall.card(card)]}
        request = Request([prompt], question, listed=listed, asides=asides, describe=self._describe)
        intent = (yield from self.ask(state, seat, request)).intent
        card, player = intent.get("card") or card, intent.get("player")
        return Ask(int(player), card) if player else (yield from self._whom(state, seat, card))

    def refused(self, state: State, seat: Seat, move: Ask, reason: str) -> Iterator[Effect]:
        values = {"card": move.card, "universe": self.universe_of[move.card]}
        line = self.talk.line(f"universes-{reason}", player=self.name(move.target), **values)
        about_hand = reason in ("already-held", "universe-not-held")
        yield self.pictures.tried(seat, move.card)
        yield replace(line, only_for=seat if about_hand else None)
        if not self.coach.needs_hint(seat) and not self.secret:
            yield from self.hint(state, seat)

    def held(self, state: State, seat: Seat) -> Collection[str]:
        return self.game.view(state, seat).hand

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        return advice.hand(self.talk, self.game.view(state, seat))

    def hint(self, state: State, seat: Seat) -> Iterator[Effect]:
        return self._missing(state, seat)

    def _wanted(
        self, state: State, seat: Seat, named: Collection[str] = ()
    ) -> list[tuple[Universe, list[str]]]:
        return advice.wanted(self.game.view(state, seat), self.best_move(state, seat).card, named)

    def _missing(
        self, state: State, seat: Seat, name: str | None = None, most: int = _NAMED_IF_ASKED
    ) -> Iterator[Effect]:
        wanted = self._wanted(state, seat)
        universe, cards = next((each for each in wanted if each[0].id == name), wanted[0])
        if name not in (None, universe.id):
            yield advice.held(self.talk, self.game.view(state, seat), name)
        self._named.clear()
        yield from self._name_some(seat, universe, cards, most, counting=most == _NAMED_IF_ASKED)

    def _others(self, state: State, seat: Seat) -> Iterator[Effect]:
        """Answer "what else?" with cards that have not just been named."""
        if wanted := self._wanted(state, seat, self._named):
            yield from self._name_some(seat, *wanted[0], _NAMED_IF_ASKED)
        else:
            yield self.talk.aside(seat, "universes-nothing-else")
            yield from self._missing(state, seat)

    def _name_some(
        self,
        seat: Seat,
        universe: Universe,
        cards: Sequence[str],
        most: int,
        *,
        counting: bool = False,
    ) -> Iterator[Effect]:
        self._named.update(cards[:most])
        yield self.pictures.hint(seat, cards[:most])
        if len(cards) <= most:
            names = self.talk.locale.join(cards)
            yield self.talk.aside(seat, "universes-missing", universe=universe.id, cards=names)
        else:
            names = self.talk.locale.join(cards[:most], "list-or")
            message = "universes-missing-count" if counting else "universes-missing-some"
            yield self.talk.aside(
                seat, message, universe=universe.id, cards=names, count=len(cards)
            )

    def _example(self, state: State, seat: Seat) -> Line:
        request = self._option(self.best_move(state, seat).card).sentence
        return self.talk.aside(seat, "universes-example", request=request)

    def score(self, state: State) -> Iterator[Line]:
        scores = universes.scores(state.universes, len(self.players))
        if any(scores):
            yield self.tally("universes-score", scores)
        else:
            yield self.talk.line("universes-no-score")
        is_decided = len(self.game.winners(state)) < len(leaders(scores))
        if state.turn is None and is_decided and (large := universes.deciding_universe(state)):
            yield self.talk.line("sizes-largest-wins", universe=large.id)
