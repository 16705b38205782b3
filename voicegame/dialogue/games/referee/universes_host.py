"""The referee of Universes Battle: it hears the request, the answer and the draw."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.request import Answer as Reply
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Earliest, Effect, Line, Option, Question
from voicegame.dialogue.games.referee import universes_story as story
from voicegame.dialogue.games.referee.host import RefereeHost
from voicegame.dialogue.games.referee.pictures import UniversesTable
from voicegame.dialogue.games.referee.universes_grammar import Grammars
from voicegame.dialogue.games.universes.pictures import BOWL
from voicegame.dialogue.scene import Tile
from voicegame.dialogue.signs import about
from voicegame.dialogue.talk import Script, Talk
from voicegame.dialogue.world.gains import keep_built
from voicegame.games import universes
from voicegame.games.base import Event, Seat, Step
from voicegame.games.refereed import universes as rules
from voicegame.games.refereed.universes import (
    Answer,
    Bowl,
    Build,
    Draw,
    Hand,
    Move,
    Phase,
    Ready,
    State,
    Turn,
)
from voicegame.games.universes import Ask, Universe
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.spoken_text import Words
from voicegame.storage.saves import Setup


class UniversesReferee(RefereeHost[State, Move]):
    game = rules.RefereedUniverses()
    seats = universes.PLAYERS
    options_type = universes.Options
    pictures_type = UniversesTable
    deck_use = "always"
    full_game_is_long = True

    pictures: UniversesTable
    _drawn_for: Ask | None = None
    """The last request after which a child was told to draw."""

    def __init__(self, talk: Talk, setup: Setup) -> None:
        super().__init__(talk, setup)
        if setup.deck is None:
            raise ValueError("Universes Battle needs a deck")
        self.deck = setup.deck
        self._celebrated: set[Build] = set()
        self._replies = (talk.option("give", "🤲"), talk.option("go-fish", BOWL))
        self._heard = Grammars(
            talk.locale, self.deck, self.player_terms, self.corrections("wrong-turn")
        )

    def deal(self) -> Step[State]:
        self.check_table()
        cards = {u.name: [card.name for card in u.cards] for u in self.deck.universes}
        return rules.deal(
            cards, len(self.players), self.setup.seed, self.options(universes.Options)
        )

    def opening(self, state: State) -> Iterator[Line]:
        yield self.talk.line("universes-welcome")
        yield self.talk.line("referee-welcome")

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("universes-goal")
        yield self.talk.line("universes-rules")
        yield self.talk.line("referee-say-built")

    def narrate(self, events: Sequence[Event], state: State) -> Iterable[Effect]:
        return story.tell(self, events, state)

    def tell(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        """A universe goes into its builder's world once no mishearing can be undone."""
        yield from super().tell(events, state)
        for universe in state.universes if state.turn is None else ():
            child = self.players[universe.builder or 0].child
            yield from keep_built(self.talk, child, universe.id)

    def ask(self, state: State, seat: Seat, request: Request) -> Script[Reply]:
        asides = story.Memory(self, state, seat).asides() | dict(request.asides)
        answer = yield from super().ask(state, seat, replace(request, asides=asides))
        return replace(answer, intent=self._heard.as_an_answer(answer.intent))

    def hear(self, state: State, seat: Seat, *, again: bool) -> Script[Intent]:
        talk, request = self.talk, state.request
        if state.phase is Phase.DEAL:
            return (yield from self._hear_deal(state, seat))
        if state.known.bowl_in_doubt:
            question = self._yes_or_no(self._heard.bowl, self.sign("bowl-not-empty"))
            intent = yield from self.put(state, seat, talk.line("referee-any-in-bowl"), question)
            return Intent(
                {"yes": "bowl-not-empty", "no": "bowl-empty"}.get(intent.name, intent.name)
            )
        if request and state.phase is Phase.ANSWER:
            return (yield from self._hear_answer(state, seat, request))
        if request:
            return (yield from self._hear_draw(state, seat, request, again=again))
        if due := state.due():
            return (yield from self._hear_due(state, seat, due))
        return (yield from self._hear_request(state, seat))

    def _hear_deal(self, state: State, seat: Seat) -> Script[Intent]:
        talk = self.talk
        names = talk.locale.join(universe.id for universe in state.universes)
        whole = {universe.name: len(universe.cards) for universe in self.deck.universes}
        is_all = all(len(each.cards) == whole[each.id] for each in state.universes)
        size = max(len(each.cards) for each in state.universes)
        how = [
            talk.line(
                "referee-take-all" if is_all else "referee-take", universes=names, count=size
            ),
            talk.line(
                "referee-deal", player=self.name(state.dealer), count=state.known.hands[0] or 0
            ),
        ]
        yield from how
        grammar = talk.locale.grammar(["dealt", "yes", "resume"]).as_intent("dealt")
        question = Question((talk.option("dealt", "👍"),), grammar | self._heard.helps)
        request = Request(
            [talk.line("referee-say-ready")],
            question,
            help=how,
            asides={"hint": lambda _: how},
            remarks=("contents",),
        )
        intent = (yield from self.ask(state, seat, request)).intent
        if self.coach.has_newcomer:
            yield talk.line("universes-goal")
        yield talk.line("referee-say-built")
        return intent

    def _hear_request(self, state: State, seat: Seat) -> Script[Intent]:
        talk, known = self.talk, state.known
        whose = talk.line("referee-again", player=self.name(seat)) if state.again else None
        yield replace(whose, cue=True) if whose else self.your_turn(seat)
        if self.coach.needs_hint(seat) and any(free for _, free in story.sure_asks(state, seat)):
            yield from self.hint(state, seat)
        corrections = ["wrong-turn", "no-cards", "bowl-empty" if known.bowl else "bowl-not-empty"]
        options = (
            *(self._option(card, each) for each in state.unbuilt for card in each.cards),
            *self.correction_options("built", *corrections, *["has-cards"] * (0 in known.hands)),
        )
        echoes = tuple(talk.peek("universes-echo", card=card).words for card in known.places)
        request = Request(
            [talk.line("universes-which-card")],
            Question(options, self._heard.at_a_turn, earliest=Earliest.AT_ONCE, upcoming=echoes),
            help=[talk.line("referee-request-help")],
            asides={"go-fish": lambda _: [talk.line("universes-not-fishing")]},
            remarks=("contents", "who-asked"),
            describe=self._describe,
        )
        return (yield from self.ask(state, seat, request)).intent

    def _hear_answer(self, state: State, seat: Seat, ask: Ask) -> Script[Intent]:
        talk = self.talk
        yield replace(talk.line("universes-echo", card=ask.card), cue=True)
        yield self.pictures.usual.ask(seat, ask.target, ask.card)
        prompt = talk.line("referee-do-you-have", player=self.name(ask.target))
        refused = talk.peek("universes-not-given", player=self.name(ask.target)).words
        names = {"giver": self.name(ask.target), "taker": self.name(seat)}
        given = talk.peek("referee-given", card=ask.card, **names).words
        question = Question(
            self._replies,
            self._heard.at_an_answer,
            earliest=Earliest.AT_ONCE,
            upcoming=(given, refused),
        )
        help = [talk.line("referee-answer-help", card=ask.card, player=self.name(seat))]
        request = Request(
            [prompt], question, help, asides={"hint": lambda _: help}, describe=self._describe
        )
        # The other child answers the request itself, without waiting for the referee's echo.
        talk.last_asked = ask.target
        return (yield from self.ask(state, ask.target, request)).intent

    def _hear_draw(self, state: State, seat: Seat, ask: Ask, *, again: bool) -> Script[Intent]:
        talk = self.talk
        # It is no part of the prompt, which is said again and again.
        message = "referee-draw" if again and ask is not self._drawn_for else "referee-draw-unless"
        order, self._drawn_for = talk.line(message, player=self.name(seat)), ask
        yield replace(order, vital=True, cue=True)
        question = self._yes_or_no(self._heard.at_a_draw, self.pictures.tile(ask.card))
        options = (*question.options, *self.correction_options("bowl-empty"))
        upcoming = tuple(talk.peek(f"referee-{each}").words for each in ("lucky", "unlucky"))
        prompt = talk.line("referee-did-you-draw", card=ask.card)
        help = [talk.line("referee-draw-help", card=ask.card)]
        question = replace(question, options=options, upcoming=upcoming)
        asides, read = {"hint": lambda _: help}, self._heard.read_drawn_card
        request = Request([prompt], question, help, asides=asides, read=read)
        return (yield from self.ask(state, seat, request)).intent

    def _hear_due(self, state: State, seat: Seat, due: Build) -> Script[Intent]:
        """With no cards left to draw, a universe may have been laid down without being heard."""
        talk, name, builder = self.talk, due.universe, due.builder
        if builder is not None:
            prompt = talk.line("referee-is-it-whole", player=self.name(builder), universe=name)
            question = self._yes_or_no(self._heard.built, *self._tiles(state, name))
            intent = yield from self.put(state, builder, prompt, question)
            if intent.name != "no":
                is_ours = intent.get("whole") in (None, name) and not intent.get("player")
                return Intent.of("built", whole=name, player=str(builder)) if is_ours else intent
        if not state.known.bowl:
            names = self.naming(self.children)
            options = (*names.options, talk.option("nobody", "🚫"))
            question = Question(options, names.grammar | talk.locale.grammar(["nobody"]))
            prompt = talk.line("referee-anyone-built", universe=name)
            while (said := (yield from self.put(state, seat, prompt, question))).name == "me":
                yield talk.line("referee-say-name")
            if player := said.get("player"):
                return Intent.of("built", whole=name, player=player)
        yield talk.line("referee-my-mistake")
        return Intent.of("not-built", whole=name)

    def settle(self, state: State, seat: Seat, intent: Intent) -> Script[Move | None]:
        request, card, move = state.request, intent.get("card"), None
        match intent.name:
            case "dealt":
                return Ready()
            case "bowl-empty" | "bowl-not-empty":
                yield self.talk.line(f"referee-{intent.name}")
                return Bowl(intent.name == "bowl-empty")
            case "no-cards" | "has-cards":
                return (yield from self._settle_hand(state, seat, intent))
            case "wrong-turn":
                return Turn((yield from self.named(state, seat, intent, "referee-whose-turn")))
            case "built":
                return (yield from self._settle_build(state, seat, intent))
            case "not-built":
                return Build(None, intent.get("whole") or "")
            case "ask" if request and state.phase is Phase.DRAW and card != request.card:
                yield self.talk.line("referee-first-this")
            case _ if request and state.phase is Phase.DRAW:
                is_yes = intent.name in ("yes", "drew", "ask")
                return Draw(is_yes and card in (None, request.card))
            case "give" | "go-fish" if request and card in (None, request.card):
                return (yield from self._settle_answer(state, request, intent.name == "give"))
            case "give" | "go-fish" if request and card:
                # An answer that names another card shows that the request was misheard.
                move = Ask(request.target, card)
            case _:
                return (yield from self._settle_request(state, seat, intent))
        return move

    def _settle_request(self, state: State, seat: Seat, intent: Intent) -> Script[Move | None]:
        card, player = intent.get("card"), intent.get("player")
        while card is None:
            if intent.get("universe"):
                yield from story.Memory(self, state, seat).contents(intent)
            intent = yield from self._hear_request(replace(state, again=False), seat)
            if intent.name != "ask":
                return (yield from self.settle(state, seat, intent))
            card, player = intent.get("card"), intent.get("player") or player
        if (universe := state.universe_of(card)) is None:
            return Ask(seat, card)
        if player == str(seat):
            yield self.talk.line("referee-thought-turn", player=self.name(seat))
            return Turn((yield from self.who(state, seat, "referee-whose-turn", self.children)))
        if player is None and state.request:
            player = str(state.request.target)
        among = [int(player)] if player else state.targets()
        among = among or [each for each in self.children if each != seat]
        ask = Ask((yield from self.who(state, seat, "referee-whom", among, card=card)), card)
        if reason := rules.doubt(state, ask):
            values = {"card": card, "universe": universe.id}
            yield self.talk.line(f"referee-doubt-{reason}", player=self.name(ask.target), **values)
            prompt = self.talk.line("referee-ask-anyway", card=card)
            if not (yield from self.agrees(state, seat, prompt, self.pictures.tile(card))):
                return None
        return ask

    def _settle_answer(self, state: State, ask: Ask, given: bool) -> Script[Move]:
        if reason := rules.doubt(state, Answer(given)):
            player = self.name(ask.target)
            yield self.talk.line(f"referee-doubt-{reason}", player=player, card=ask.card)
            shows = about(self.pictures.tile(ask.card))
            question = Question(self._replies, self._heard.replies, shows=shows)
            prompt = self.talk.line("referee-look-again", card=ask.card)
            given = (yield from self.put(state, ask.target, prompt, question)).name in (
                "give",
                "yes",
            )
        return Answer(given)

    def _settle_hand(self, state: State, seat: Seat, intent: Intent) -> Script[Move]:
        is_empty = intent.name == "no-cards"
        if state.request and state.phase is Phase.ANSWER and not intent.get("player"):
            holder = state.request.target
        else:
            holder = yield from self.named(state, seat, intent, f"referee-who-{intent.name}")
        yield self.talk.line(f"referee-{intent.name}", player=self.name(holder))
        return Hand(holder, is_empty)

    def _settle_build(self, state: State, seat: Seat, intent: Intent) -> Script[Move | None]:
        """Which universe and whose it is are asked only if more than one is possible."""
        player, name = intent.get("player"), intent.get("whole")
        if name and all(universe.id != name for universe in state.universes):
            return Build(seat, name)
        seats = [int(player)] if player else self.children
        names = [name] if name else [universe.id for universe in state.unbuilt]
        builds = [Build(each, universe) for universe in names for each in seats]
        possible = [each for each in builds if rules.doubt(state, each) is None]
        # If its reasoning has been undone once, the referee asks instead.
        builds = possible if possible and self._celebrated.isdisjoint(possible) else builds
        name = yield from self._which(state, seat, list(dict.fromkeys(b.universe for b in builds)))
        among = [b.builder for b in builds if b.universe == name and b.builder is not None]
        builder = yield from self.who(
            state, seat, "referee-who-built", among or seats, universe=name
        )
        if reason := rules.doubt(state, Build(builder, name)):
            yield self.talk.line(f"referee-doubt-{reason}", universe=name)
        # The end of the game cannot be undone, so it never hangs on a single doubtful word.
        is_expected = state.due() == Build(builder, name) and None not in state.known.hands
        if reason or (len(state.unbuilt) == 1 and not is_expected):
            cards = self._tiles(state, name)
            values = {"player": self.name(builder), "universe": Words.plain(name)}
            prompt = self.talk.line("referee-count-them", count=len(cards), **values)
            if not (yield from self.agrees(state, builder, prompt, *cards)):
                return None
        self._celebrated.add(Build(builder, name))
        return Build(builder, name)

    def _which(self, state: State, seat: Seat, names: Sequence[str]) -> Script[str]:
        if len(names) == 1:
            return names[0]
        talk = self.talk
        options = tuple(
            Option(
                Intent.of("which", whole=u.id),
                Words.plain(u.id),
                self.pictures.tile(u.cards[0]).picture,
            )
            for u in state.unbuilt
        )
        question = Question(options, self._heard.which)
        yield talk.line("referee-hooray")
        intent = yield from self.put(state, seat, talk.line("referee-which-universe"), question)
        return intent.get("whole") or names[0]

    def _yes_or_no(self, others: Grammar, *shown: Tile) -> Question:
        question = yes_or_no(self.talk, about(*shown))
        return replace(question, grammar=question.grammar | others)

    def _tiles(self, state: State, universe: str) -> list[Tile]:
        return [self.pictures.tile(c) for u in state.universes if u.id == universe for c in u.cards]

    def _option(self, card: str, universe: Universe) -> Option:
        sentence = self.talk.locale.text("universes-request", universe=universe.id, card=card)
        picture = self.pictures.tile(card).picture
        return Option(
            Intent.of("ask", card=card), Words.plain(card), picture, universe.id, sentence
        )

    def _describe(self, intent: Intent) -> Words | None:
        card = intent.get("card") if intent.name == "ask" else None
        for universe in self.deck.universes:
            if any(each.name == card for each in universe.cards):
                return self.talk.locale.words(
                    "universes-card-in", card=card or "", universe=universe.name
                )
        return None

    def refused(self, state: State, seat: Seat, move: Move, reason: str) -> Iterator[Effect]:
        if isinstance(move, Ask | Build):
            name = move.card if isinstance(move, Ask) else move.universe
            yield self.talk.line("universes-not-in-play", card=name)

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        yield self.talk.line("referee-cannot-see")
        if cards := story.held_by(state, seat):
            names = self.talk.locale.join(cards)
            yield self.talk.line("referee-holder", player=self.name(seat), card=names)

    def hint(self, state: State, seat: Seat) -> Iterator[Effect]:
        return story.hint(self, state, seat)

    def where(self, state: State, seat: Seat, remark: Intent) -> Iterator[Line]:
        if (card := remark.get("thing")) in self.talk.topics.cards and card:
            yield story.whereabouts(self, state, card)
        elif card in self.talk.topics.universes or card == "universes":
            yield self.talk.line("referee-say-built")
        else:
            yield from self.hand(state, seat)

    def how_many(self, state: State) -> Iterator[Line]:
        hands = [size for size in state.known.hands if size is not None]
        is_counted = len(hands) == len(self.players)
        yield self.counted(hands) if is_counted else self.talk.line("referee-lost-count")

    def score(self, state: State) -> Iterator[Line]:
        scores = universes.scores(state.universes, len(self.players))
        yield (
            self.tally("universes-score", scores)
            if any(scores)
            else self.talk.line("universes-no-score")
        )

    def recap(self, state: State) -> list[Line]:
        if state.phase is Phase.DEAL:
            return []
        lines = list(self.score(state))
        if (ask := state.request) and state.turn is not None:
            names = {"asker": self.name(state.turn), "player": self.name(ask.target)}
            lines.append(self.talk.line("referee-was-asking", card=ask.card, **names))
        return lines
