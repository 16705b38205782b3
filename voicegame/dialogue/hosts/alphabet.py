"""The host of the alphabet game. It spells aloud, since its players cannot."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from voicegame.dialogue.asking import SILENCE, UNCLEAR, Request, yes_or_no
from voicegame.dialogue.effects import Effect, Line, Option, Question
from voicegame.dialogue.hosts.alphabet_story import tell
from voicegame.dialogue.hosts.cast import CastHost
from voicegame.dialogue.scene import Area, Row, Tile
from voicegame.dialogue.talk import Script
from voicegame.games import alphabet
from voicegame.games.alphabet import Action, Move, Phase, Play, State, View, playable
from voicegame.games.base import Event, Seat, Step, chance_at, shuffled
from voicegame.games.characters import CHARACTERS, JOKERS, are_twins, letters_around, linking_letter
from voicegame.language.characters import character_grammar, magic_word
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words

PAUSE_SECONDS = 5.0
"""How long the game waits for "Zamotza"."""

_OFFERED = 3
_ZAMOTZA = Intent.of("zamotza", call="zamotza")


@cache
def turn_grammar(locale: Locale) -> Grammar:
    """Every card, held or not, and the other moves."""
    cards = character_grammar(locale, "lay", (*CHARACTERS, *JOKERS), names_first=True)
    return cards | locale.grammar(["draw", "pass", "joker"]) | _call_grammar(locale)


def _call_grammar(locale: Locale) -> Grammar:
    return locale.grammar(["zamotza"], call=[magic_word(locale).term("zamotza")])


class AlphabetHost(CastHost[State, Move, View]):
    """With hints it names two cards that fit. Without, it names three for the child to judge."""

    game = alphabet.Alphabet()
    seats = alphabet.PLAYERS
    options_type = alphabet.Options
    picture = "🔤"

    def deal(self) -> Step[State]:
        options = self.options(alphabet.Options)
        return alphabet.deal(len(self.players), self.setup.seed, options)

    def opening(self, state: State) -> Iterator[Line]:
        yield self.talk.line("alphabet-welcome")
        if self.setup.hints:
            yield self.talk.line("alphabet-goal")
        if self.secret:
            yield self.talk.line("secret-how")

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("alphabet-goal")
        yield self.talk.line("alphabet-rules", zamotza=self._zamotza)

    def narrate(self, events: Sequence[Event], state: State) -> Iterable[Effect]:
        return tell(self, events, state)

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Move]:
        view = self.game.view(state, seat)
        if view.phase is Phase.LAST_CARD:
            return (yield from self._pause(state, seat))
        if not again:
            yield self.talk.line("your-turn", player=self.name(seat))
        yield from self._lead_in(state, view)
        cards, called = playable(view), False
        while True:
            intent = (yield from self.ask(state, seat, self._request(state, view))).intent
            called = called or intent.get("call") is not None
            if card := intent.get("character"):
                return Play(card, called)
            if intent.name == "joker":
                return Play(
                    next((c for c in (*cards, *view.hand) if c in JOKERS), JOKERS[0]), called
                )
            if intent.name == "yes":
                return Play(cards[0], called)
            if intent.name != "zamotza":
                return self._declining(view, intent)
            if len(view.hand) > 2:
                return Action.ZAMOTZA
            yield self.talk.line("alphabet-called-early")

    def _declining(self, view: View, intent: Intent) -> Action:
        """A child with nothing to lay says "I pass" as readily as "I draw"."""
        return Action.DRAW if view.phase is Phase.START or intent.name == "draw" else Action.PASS

    def _lead_in(self, state: State, view: View) -> Iterator[Line]:
        if view.phase is Phase.START:
            yield self._wanted(view)
        else:
            twins = view.phase is Phase.FOLLOW and view.top not in playable(view)
            yield self.talk.line("alphabet-twin-follows" if twins else f"alphabet-{view.phase}")
        fitting = self._fitting(view)
        if view.phase is Phase.START and fitting and not self.setup.hints:
            # The same three come back after a wrong guess, so that the child can try another.
            chance = chance_at(state.seed, " ".join((view.top, *view.hand)))
            others = shuffled(dict.fromkeys(c for c in view.hand if c != fitting[0]), chance)
            offered = shuffled([fitting[0], *others[: _OFFERED - 1]], chance)
            message = "alphabet-hand" if len(view.hand) == len(offered) else "alphabet-some"
            yield self.talk.aside(view.seat, message, cards=self.cards(offered))
        else:
            yield from self._advice(view)

    def _request(self, state: State, view: View) -> Request:
        talk, cards, moves = self.talk, playable(view), alphabet.open_moves(view)
        options = [self.card_option("lay", card) for card in cards]
        grammar, prompt = turn_grammar(talk.locale), "alphabet-which"
        if Action.DRAW in moves:
            options.append(talk.option("draw", "🎴"))
            prompt = "alphabet-joker-or-draw" if cards else "alphabet-say-draw"
        elif Action.PASS in moves:
            options.append(talk.option("pass", "✋"))
            if len(cards) == 1:
                grammar, prompt = grammar | yes_or_no(talk).grammar, "alphabet-lay-it"
        else:
            # A card that does not fit may be tried, by touch as by voice: the refusal teaches.
            others = (card for card in dict.fromkeys(view.hand) if card not in cards)
            options += [self.card_option("lay", card) for card in others]
        if self.secret and view.phase is Phase.START:
            prompt = "alphabet-lay-or-draw"

        def choose() -> Intent:
            move = self.best_move(state, view.seat)
            return Intent.of("lay", character=move.card) if isinstance(move, Play) else Intent(move)

        echoes = tuple(talk.peek("cast-echo", card=self.card(card)).words for card in cards)
        return Request(
            [talk.line(prompt)],
            Question(tuple(options), grammar, secret=True, upcoming=echoes),
            help=[talk.line("alphabet-help")],
            choose=choose,
            describe=self._describe,
        )

    def _pause(self, state: State, seat: Seat) -> Script[Action]:
        """Only silence is forgetting: whatever else is heard is asked about."""
        talk, word = self.talk, self._zamotza
        options = (Option(_ZAMOTZA, word, magic_word(talk.locale).picture),)
        message = "alphabet-say-zamotza" if self.setup.hints else "alphabet-last-card"
        pause = Request(
            [talk.line(message, zamotza=word)],
            Question(options, _call_grammar(talk.locale), wait=PAUSE_SECONDS),
            help=list(self.hint(state, seat)),
        )
        yes_no = yes_or_no(talk)
        check = Request(
            [talk.line("alphabet-did-you-call", zamotza=word)],
            replace(yes_no, grammar=yes_no.grammar | _call_grammar(talk.locale)),
            choose=lambda: _ZAMOTZA,
        )
        while (intent := (yield from self.ask(state, seat, pause)).intent) == UNCLEAR:
            if (yield from self.ask(state, seat, check)).intent.name != "no":
                break
        return Action.PASS if intent == SILENCE else Action.ZAMOTZA

    @property
    def _zamotza(self) -> Words:
        return magic_word(self.talk.locale).words

    def _describe(self, intent: Intent) -> Words | None:
        if card := intent.get("character"):
            return self.card(card)
        if intent.name in ("draw", "pass", "joker"):
            return Words.plain(self.talk.locale.phrase(intent.name))
        return self._zamotza if intent == _ZAMOTZA else None

    def refused(self, state: State, seat: Seat, move: Move, reason: str) -> Iterator[Line]:
        view, message = self.game.view(state, seat), f"alphabet-{reason}"
        if not isinstance(move, Play):
            yield self.talk.aside(seat, message, zamotza=self._zamotza)
            return
        yield self.talk.aside(
            seat,
            message,
            card=self.card(move.card),
            spelling=self.recite(move.card),
            letters=self._letters(view.top),
        )

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        hand, locale = state.hands[seat], self.talk.locale
        names = (
            locale.words("alphabet-held", card=self.card(card), count=hand.count(card))
            for card in sorted(set(hand))
        )
        yield self.talk.aside(seat, "alphabet-hand", cards=locale.join(names))

    def hint(self, state: State, seat: Seat) -> Iterator[Line]:
        view = self.game.view(state, seat)
        if view.phase is Phase.LAST_CARD:
            yield self.talk.line("alphabet-hint-zamotza", zamotza=self._zamotza)
            return
        if view.phase is Phase.START:
            yield self._wanted(view)
        yield from self._advice(view)

    def _wanted(self, view: View) -> Line:
        letters = self._letters(view.top)
        return self.talk.line("alphabet-wanted", top=self.card(view.top), letters=letters)

    def _letters(self, top: str) -> Words:
        return self.talk.locale.join(map(self.letter, letters_around(top)), "list-or")

    def _fitting(self, view: View) -> list[str]:
        """The characters that may be laid: a double first, then those quickest to spell."""

        def effort(card: str) -> int:
            letter = linking_letter(card, view.top)
            return -1 if card == view.top else card.index(letter) if letter else 0

        return sorted((card for card in playable(view) if card not in JOKERS), key=effort)

    def _advice(self, view: View) -> Iterator[Line]:
        """Up to two cards that may be laid, and why."""
        aside, fitting, allowed = self.talk.aside, self._fitting(view)[:2], playable(view)
        if view.phase is Phase.WILD:
            yield aside(view.seat, "alphabet-any-of", cards=self.cards(allowed[:2], "list-or"))
        elif fitting:
            yield from (self._why(view, card) for card in fitting)
        elif view.phase is Phase.START:
            yield aside(view.seat, "alphabet-nothing-fits")
        if view.phase is not Phase.WILD and allowed and not fitting:
            yield aside(view.seat, "alphabet-has-joker", card=self.card(allowed[0]))

    def _why(self, view: View, card: str) -> Line:
        name, letter = self.card(card), linking_letter(card, view.top)
        if card == view.top:
            return self.talk.aside(view.seat, "alphabet-why-double", card=name)
        if are_twins(card, view.top) or letter is None:
            return self.talk.aside(view.seat, "alphabet-why-twin", card=name)
        return self.talk.aside(
            view.seat,
            "alphabet-why-initial" if card.startswith(letter) else "alphabet-why",
            card=name,
            spelling=self.recite(card[: card.index(letter) + 1]),
            letter=self.letter(letter),
        )

    def score(self, state: State) -> Iterator[Line]:
        yield self.tally("cast-cards", [len(hand) for hand in state.hands])

    def status(self, state: State, seat: Seat) -> str:
        return self.talk.locale.text("cast-status", count=len(state.hands[seat]))

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        text, top = self.talk.locale.text, state.discards[0]
        pile = Tile(text("alphabet-pile"), face_down=True, intent=Intent("draw"))
        top_tile = replace(self.tile(top), marked=True)
        yield Row(Area.CENTRE, text("cast-table"), (pile, top_tile))
        if top not in JOKERS:
            letters = tuple(Tile(each, each) for each in letters_around(top).upper())
            yield Row(Area.BOARD, text("alphabet-letters"), letters, picture="🔎")
        if viewer is not None:
            yield self.hand_row(
                viewer,
                (
                    replace(self.tile(card), intent=Intent.of("lay", character=card))
                    for card in sorted(state.hands[viewer])
                ),
            )
