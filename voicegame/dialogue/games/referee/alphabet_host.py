"""The referee of the alphabet game: it spells each card that is laid, and counts the hands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.request import SILENCE, UNCLEAR, Answer, Request
from voicegame.dialogue.effects import Chime, Earliest, Effect, Line, Option, Question
from voicegame.dialogue.games.alphabet.host import PAUSE_SECONDS, turn_grammar
from voicegame.dialogue.games.cast import CastHost
from voicegame.dialogue.games.referee.host import RefereeHost
from voicegame.dialogue.games.referee.pictures import AlphabetTable
from voicegame.dialogue.scene import Tile
from voicegame.dialogue.signs import about
from voicegame.dialogue.talk import Script
from voicegame.games import alphabet
from voicegame.games.alphabet import (
    Action,
    Called,
    Drew,
    Forgot,
    Laid,
    Passed,
    Phase,
    Play,
    Reversed,
)
from voicegame.games.base import LEFT, RIGHT, Event, Seat, Step
from voicegame.games.characters import CHARACTERS, JOKERS, are_twins, letters_around, linking_letter
from voicegame.games.refereed import alphabet as rules
from voicegame.games.refereed.alphabet import JOKER, Count, Move, State, Top, Turn
from voicegame.games.refereed.base import Overruled
from voicegame.language.characters import character_grammar, characters, magic_word
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.spoken_text import Words

_CORRECTIONS = ("wrong-turn", "wrong-top", "recount", "no-cards")
_EXAMPLES = 3
_MOST_CARDS = 30
_ZAMOTZA = Intent.of("zamotza", call="zamotza")


class AlphabetReferee(RefereeHost[State, Move], CastHost[State, Move, State]):
    game = rules.RefereedAlphabet()
    seats = alphabet.PLAYERS
    options_type = alphabet.Options
    pictures_type = AlphabetTable
    pictures: AlphabetTable

    _doubted: tuple[State, str] | None = None
    """A card that was turned down. To say it again is to insist."""
    _called: State | None = None
    """The state in which "Zamotza" was said ahead of its card."""

    def deal(self) -> Step[State]:
        self.check_table()
        return rules.deal(len(self.players), self.setup.seed, self.options(alphabet.Options))

    def opening(self, state: State) -> Iterator[Line]:
        yield self.talk.line("alphabet-welcome")
        yield self.talk.line("referee-welcome")
        if self.coach.has_newcomer:
            yield self.talk.line("alphabet-goal")

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("alphabet-goal")
        yield self.talk.line("alphabet-rules", zamotza=self._zamotza)

    def ask(self, state: State, seat: Seat, request: Request) -> Script[Answer]:
        """The rules teach the magic word, so it gets a reply even where it is no answer."""
        grammar = request.question.grammar
        if all(template.intent != "zamotza" for template in grammar.templates):
            question = replace(
                request.question, grammar=grammar | self._call.with_unusual(["zamotza"])
            )
            asides = {**request.asides, "zamotza": lambda _: [self.talk.line("referee-first-this")]}
            request = replace(request, question=question, asides=asides)
        return super().ask(state, seat, request)

    def card(self, card: str) -> Words:
        return self.talk.locale.words("referee-joker") if card in JOKERS else super().card(card)

    def hear(self, state: State, seat: Seat, *, again: bool) -> Script[Intent]:
        talk = self.talk
        if not state.discards:
            dealer = self.name((seat + RIGHT) % len(self.players))
            how = talk.line("referee-deal-letters", player=dealer, count=state.hands[0])
            yield from [] if again else [how]
            return (yield from self._hear_top(state, seat, how))
        if 0 in state.hands:
            last = state.hands.index(0)
            question = yes_or_no(talk, about(self.sign("no-cards")))
            question = replace(question, grammar=question.grammar | self.corrections("no-cards"))
            prompt = talk.line("referee-was-it-last", player=self.name(last))
            is_last = (yield from self.put(state, last, prompt, question)).name != "no"
            return Intent.of("no-cards" if is_last else "recount", player=str(last))
        if state.phase is Phase.LAST_CARD:
            return (yield from self._hear_call(state, seat))
        return (yield from self._hear_card(state, seat))

    def _hear_top(self, state: State, seat: Seat, *help: Line) -> Script[Intent]:
        options = tuple(self.card_option("lay", card) for card in CHARACTERS)
        cards = character_grammar(self.talk.locale, "lay", (*CHARACTERS, *JOKERS), names_first=True)
        grammar = cards | self.talk.locale.grammar(["joker"]) | self._on_top
        prompt = self.talk.line("referee-who-is-on-top")
        intent = yield from self.put(state, seat, prompt, Question(options, grammar), *help)
        return Intent.of("wrong-top", character=intent.get("character") or JOKER)

    def _hear_card(self, state: State, seat: Seat) -> Script[Intent]:
        talk, phase, top = self.talk, state.phase, state.discards[0]
        cards = rules.playable(state)
        if phase is Phase.START and top != JOKER:
            needs = talk.line("alphabet-needs", player=self.name(seat), letters=self._letters(top))
            yield replace(needs, cue=True)
        elif phase is Phase.START:
            yield self.your_turn(seat)
        only = self.cards(cards, "list-or")
        prompt = talk.line(f"referee-at-{phase}", player=self.name(seat), cards=only)
        moves = [talk.option("draw", "🎴") if phase is Phase.START else talk.option("pass", "✋")]
        offered = cards if phase is Phase.FOLLOW else CHARACTERS
        options = (
            *moves * (phase is not Phase.WILD),
            *(self.card_option("lay", card) for card in offered),
            *[Option(Intent("joker"), self.card(JOKER), "🃏")] * (JOKER in cards),
            *self.correction_options(*_CORRECTIONS),
        )
        may_pass = phase not in (Phase.START, Phase.WILD)
        grammar = turn_grammar(talk.locale, may_pass=may_pass) | self._corrections
        echoes = tuple(talk.peek("cast-echo", card=self.card(card)).words for card in cards)
        request = Request(
            [prompt],
            Question(options, grammar, upcoming=echoes),
            help=[talk.line("alphabet-help" if phase is Phase.START else "referee-lay-help")],
            describe=self._describe,
        )
        while (intent := (yield from self.ask(state, seat, request)).intent).name in (
            "yes",
            "lay-it",
        ):
            if len(cards) == 1:
                return Intent.of("lay", character=cards[0])
            request = replace(request, prompt=[talk.line("alphabet-which")])
        return intent

    def _hear_call(self, state: State, seat: Seat) -> Script[Intent]:
        """Only silence is forgetting: whatever else is heard is asked about."""
        talk, word = self.talk, self._zamotza
        options = (
            Option(_ZAMOTZA, word, magic_word(talk.locale).picture),
            *self.correction_options("recount"),
        )
        question = Question(
            options, self._call | self._corrections, wait=PAUSE_SECONDS, earliest=Earliest.AT_ONCE
        )
        help = [talk.line("alphabet-hint-zamotza", zamotza=word)]
        prompt = [talk.line("referee-one-left", player=self.name(seat))]
        prompt += help if self.coach.has_newcomer else []
        request = Request(prompt, question, help, asides={"hint": lambda _: help})
        while (intent := (yield from self.ask(state, seat, request)).intent) == UNCLEAR:
            check = talk.line("alphabet-did-you-call", zamotza=word)
            if (yield from self.agrees(state, seat, check, Tile(word.written, options[0].picture))):
                return _ZAMOTZA
        is_about_them = intent.name in ("recount", "no-cards") and not intent.get("player")
        if is_about_them:
            return Intent.of(intent.name, number=intent.get("number"), player=str(seat))
        return Intent("pass") if intent == SILENCE else intent

    def settle(self, state: State, seat: Seat, intent: Intent) -> Script[Move | None]:
        card = intent.get("character")
        match intent.name:
            case "lay" | "joker":
                called = bool(intent.get("call")) or self._called is state
                return (yield from self._settle_card(state, seat, Play(card or JOKER, called)))
            case "zamotza":
                return (yield from self._settle_call(state, seat))
            case "wrong-top":
                card = card or (yield from self._hear_top(state, seat)).get("character") or JOKER
                if state.discards or card not in JOKERS:
                    yield self.talk.line("alphabet-on-top", top=self.card(card))
                return Top(card)
            case "wrong-turn":
                return (yield from self._settle_turn(state, seat, intent))
            case "recount" | "no-cards":
                return (yield from self._settle_count(state, seat, intent))
        # A child with nothing to lay says "I pass" as readily as "I draw".
        return Action.DRAW if state.phase is Phase.START else Action.PASS

    def _settle_card(self, state: State, seat: Seat, play: Play) -> Script[Move | None]:
        talk, name = self.talk, self.card(play.card)
        if (reason := rules.doubt(state, play)) is None:
            return play
        if reason == "spent":
            prompt = talk.line("referee-doubt-spent", card=name)
        elif self._doubted == (state, play.card):
            prompt = talk.line("referee-does-it-stay", card=name)
        else:
            self._doubted, top = (state, play.card), state.discards[0]
            yield replace(self.pictures.usual.tried(seat, play.card), only_for=None)
            values = {"spelling": self.recite(play.card), "letters": self._letters(top)}
            yield talk.line(f"alphabet-{reason}", card=name, **values)
            yield talk.line("referee-take-it-back", top=self.card(top))
            return None
        tile = self.pictures.usual.tile(play.card)
        return play if (yield from self.agrees(state, seat, prompt, tile)) else None

    def _settle_call(self, state: State, seat: Seat) -> Script[Move | None]:
        if state.phase is Phase.LAST_CARD:
            return Action.ZAMOTZA
        before = (seat - state.direction) % len(self.players)
        if state.hands[seat] <= 2 or state.hands[before] == 1:
            self._called = state if state.hands[before] != 1 else None
            yield self.talk.line("alphabet-called-early")
            return None
        holder = yield from self.who(state, seat, "referee-who-has-one", self.children)
        yield self.talk.line("referee-recounted", player=self.name(holder), count=1)
        return Count(holder, 1)

    def _settle_turn(self, state: State, seat: Seat, intent: Intent) -> Script[Move]:
        """A twin that was misheard has also turned the direction of play round."""
        whose, players = (
            (yield from self.named(state, seat, intent, "referee-whose-turn")),
            len(self.players),
        )
        beside = list(dict.fromkeys((whose + step) % players for step in (LEFT, RIGHT)))
        name = self.players[whose].name
        after = yield from self.who(state, seat, "referee-who-is-next", beside, player=name)
        return Turn(whose, LEFT if after == beside[0] else RIGHT)

    def _settle_count(self, state: State, seat: Seat, intent: Intent) -> Script[Move | None]:
        talk, has_none = self.talk, intent.name == "no-cards"
        message = "referee-who-no-cards" if has_none else "referee-whose-cards"
        holder = yield from self.named(state, seat, intent, message)
        player, number = self.name(holder), "0" if has_none else intent.get("number")
        if number is None:
            options = tuple(
                replace(self.number_option(n), intent=Intent.of("so-many", number=str(n)))
                for n in range(1, max(state.hands[holder], 8) + 5)
            )
            grammar = talk.locale.grammar(
                ["so-many"], number=talk.locale.terms("number")[:_MOST_CARDS]
            )
            options += tuple(self.correction_options("no-cards"))
            grammar |= self.corrections("no-cards", "none")
            prompt = talk.line("referee-how-many", player=player)
            number = (yield from self.put(state, holder, prompt, Question(options, grammar))).get(
                "number"
            )
        count = Count(holder, int(number or 0))
        if rules.doubt(state, count):
            prompt = talk.line("referee-doubt-has-cards", player=player, count=state.hands[holder])
            has_won = yield from self.agrees(state, holder, prompt, self.sign("no-cards"))
            return count if has_won else None
        if count.cards:
            yield talk.line("referee-recounted", player=player, count=count.cards)
        return count

    @cached_property
    def _call(self) -> Grammar:
        locale = self.talk.locale
        return locale.grammar(["zamotza"], call=[magic_word(locale).term("zamotza")])

    @cached_property
    def _on_top(self) -> Grammar:
        cast = [each.term(card) for card, each in characters(self.talk.locale).items()]
        grammar = self.corrections("wrong-top", character=cast)
        return replace(grammar, templates=tuple(t for t in grammar.templates if any(t.slots)))

    @cached_property
    def _corrections(self) -> Grammar:
        locale = self.talk.locale
        cast = [each.term(card) for card, each in characters(locale).items()]
        numbers = locale.terms("number")[:_MOST_CARDS]
        return self.corrections(*_CORRECTIONS, character=cast, number=numbers)

    @property
    def _zamotza(self) -> Words:
        return magic_word(self.talk.locale).words

    def _letters(self, top: str) -> Words:
        return self.talk.locale.join(map(self.letter, letters_around(top)), "list-or")

    def _describe(self, intent: Intent) -> Words | None:
        card = intent.get("character")
        return self.card(card) if card and intent.name == "lay" else None

    def narrate(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        talk = self.talk
        for event in events:
            yield from self.pictures.of(event, events, state)
            match event:
                case Overruled():
                    yield talk.line("referee-overruled")
                case Laid():
                    yield replace(talk.line("cast-echo", card=self.card(event.card)), vital=True)
                    yield Chime.CARD
                    yield from self._praise(event)
                case Reversed() if len(self.players) > 2:
                    yield talk.line("alphabet-reversed")
                case rules.PileUsedUp():
                    yield replace(talk.line("referee-shuffle"), vital=True)
                case Drew():
                    yield Chime.DRAW
                    yield talk.line("referee-draws", player=self.name(event.seat))
                case Passed():
                    yield talk.line("alphabet-child-passes")
                case Called():
                    yield talk.line("alphabet-child-calls", zamotza=self._zamotza)
                case Forgot():
                    yield replace(talk.line("referee-forgot", zamotza=self._zamotza), vital=True)

    def _praise(self, laid: Laid) -> Iterator[Line]:
        if JOKER in (laid.card, laid.on):
            return
        if are_twins(laid.card, laid.on):
            yield self.talk.line("alphabet-laid-twin")
        elif laid.card == laid.on:
            yield self.talk.line("alphabet-laid-double")
        elif letter := linking_letter(laid.card, laid.on):
            yield self.talk.line("alphabet-laid", letter=self.letter(letter))

    def refused(self, state: State, seat: Seat, move: Move, reason: str) -> Iterator[Effect]:
        yield self.talk.line(
            "referee-joker-first" if isinstance(move, Top) else "alphabet-cannot-pass"
        )

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        yield self.talk.line("referee-cannot-see")
        yield from self.score(state)

    def where(self, state: State, seat: Seat, remark: Intent) -> Iterator[Line]:
        yield self.talk.line("referee-cannot-see")

    def hint(self, state: State, seat: Seat) -> Iterator[Effect]:
        """Cards that would fit and may still be in a hand, those with the very initial first."""
        top = next(iter(state.discards), None)
        if top is None or top == JOKER:
            yield self.talk.line("alphabet-wild" if top else "referee-look")
            return
        cards = [card for card in rules.playable(state) if card != JOKER]
        cards.sort(key=lambda card: card[0] not in letters_around(top))
        yield self.talk.line("alphabet-wanted", top=self.card(top), letters=self._letters(top))
        if cards:
            yield self.talk.line(
                "referee-would-fit", cards=self.cards(cards[:_EXAMPLES], "list-or")
            )

    def score(self, state: State) -> Iterator[Line]:
        yield self.counted(state.hands)

    def recap(self, state: State) -> list[Line]:
        on_top = (self.talk.line("alphabet-on-top", top=self.card(c)) for c in state.discards[:1])
        return [*self.score(state), *on_top] if state.discards else []
