"""The host of the alphabet game. It spells aloud, since its players cannot."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.request import SILENCE, UNCLEAR, Request
from voicegame.dialogue.effects import Earliest, Effect, Line, Option, Question
from voicegame.dialogue.games.alphabet.pictures import AlphabetPictures
from voicegame.dialogue.games.alphabet.story import tell
from voicegame.dialogue.games.cast import CastHost
from voicegame.dialogue.signs import about_intent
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
def turn_grammar(locale: Locale, *, may_pass: bool = False) -> Grammar:
    """Every card, held or not, and the other moves. "Yes" takes the card that was hinted at."""
    cards = character_grammar(locale, "lay", (*CHARACTERS, *JOKERS), names_first=True)
    moves = locale.grammar(["draw", "pass", "joker", "lay-it", "yes", *["no"] * may_pass])
    return cards | moves.with_unusual([] if may_pass else ["yes"]) | _call_grammar(locale)


def _call_grammar(locale: Locale) -> Grammar:
    return locale.grammar(["zamotza"], call=[magic_word(locale).term("zamotza")])


class AlphabetHost(CastHost[State, Move, View]):
    """With hints it names a card that fits. Without, it names three for the child to judge."""

    game = alphabet.Alphabet()
    seats = alphabet.PLAYERS
    options_type = alphabet.Options
    pictures_type = AlphabetPictures
    hides_hands = True
    pictures: AlphabetPictures
    _hinted: str | None = None
    """The card that this turn's hint has named."""
    _tried: tuple[str, ...] = ()
    """The cards of this turn that did not fit."""

    def deal(self) -> Step[State]:
        options = self.options(alphabet.Options)
        return alphabet.deal(len(self.players), self.setup.seed, options)

    def opening(self, state: State) -> Iterator[Line]:
        yield self.talk.line("alphabet-welcome")
        if self.coach.has_newcomer:
            yield self.talk.line("alphabet-goal")
        if self.secret:
            yield self.talk.line("secret-how")

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("alphabet-goal")
        yield self.talk.line("alphabet-rules", zamotza=self._zamotza)

    def narrate(self, events: Sequence[Event], state: State) -> Iterable[Effect]:
        self._tried = ()
        return tell(self, events, state)

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Move]:
        view = self.game.view(state, seat)
        if view.phase is Phase.LAST_CARD:
            return (yield from self._pause(state, seat))
        self._hinted, self._tried = None, self._tried if again else ()
        yield from self._lead_in(state, view, again=again)
        cards, called = playable(view), False
        while True:
            intent = (yield from self.ask(state, seat, self._request(state, view))).intent
            called = called or intent.get("call") is not None
            if card := intent.get("character"):
                return Play(self._meant(view, card), called)
            if intent.name == "joker":
                return Play(
                    next((c for c in (*cards, *view.hand) if c in JOKERS), JOKERS[0]), called
                )
            if intent.name in ("yes", "lay-it"):
                if card := self._hinted or (cards[0] if _is_optional(view) else None):
                    return Play(card, called)
                if not cards:
                    return Action.DRAW
            elif intent.name != "zamotza":
                return self._declining(view, intent)
            elif len(view.hand) > 2:
                return Action.ZAMOTZA
            else:
                yield self.talk.line("alphabet-called-early")

    def _meant(self, view: View, card: str) -> str:
        """After "there's the S!", "S" means the card that was spelled, not the one with an S."""
        hinted = self._hinted
        if hinted and card not in view.hand and linking_letter(hinted, view.top) == card[0]:
            return hinted
        return card

    def _declining(self, view: View, intent: Intent) -> Action:
        """A child with nothing to lay says "I pass" as readily as "I draw"."""
        return Action.DRAW if view.phase is Phase.START or intent.name == "draw" else Action.PASS

    def _lead_in(self, state: State, view: View, *, again: bool) -> Iterator[Effect]:
        talk, fitting = self.talk, self._fitting(view)
        if view.phase is not Phase.START:
            twins = view.phase is Phase.FOLLOW and view.top not in playable(view)
            if view.phase is not Phase.DRAWN:
                yield talk.line("alphabet-twin-follows" if twins else f"alphabet-{view.phase}")
            yield from self._advice(view)
            return
        # A refusal has just named the letters.
        if (fitting and not self._tried) or self.secret:
            player, letters = self.name(view.seat), self._letters(view.top)
            yield replace(talk.line("alphabet-needs", player=player, letters=letters), cue=True)
        elif not again:
            yield self.your_turn(view.seat)
        if fitting and not self.coach.needs_hint(view.seat):
            # After a wrong guess, the others of the same three come back.
            chance = chance_at(state.seed, " ".join((view.top, *view.hand)))
            others = shuffled(dict.fromkeys(c for c in view.hand if c != fitting[0]), chance)
            offered = shuffled([fitting[0], *others[: _OFFERED - 1]], chance)
            left = (card for card in offered if card not in self._tried)
            yield talk.aside(view.seat, "alphabet-some", cards=self.cards(left, "list-or"))
        elif not self.secret or self.whispers_to(view.seat):
            yield from self._advice(view)

    def _request(self, state: State, view: View) -> Request:
        talk, cards, moves = self.talk, playable(view), alphabet.open_moves(view)
        options = [self.card_option("lay", card) for card in cards]
        prompt = "alphabet-which"
        if Action.DRAW in moves:
            options.append(talk.option("draw", "🎴"))
            prompt = "alphabet-joker-or-draw" if cards else "alphabet-say-draw"
        elif Action.PASS in moves:
            options.append(talk.option("pass", "✋"))
            prompt = "alphabet-lay-it" if len(cards) == 1 else prompt
        else:
            # A card that does not fit may be tried, by touch as by voice: the refusal teaches.
            others = (card for card in dict.fromkeys(view.hand) if card not in cards)
            options += [self.card_option("lay", card) for card in others]
        if self.secret and view.phase is Phase.START:
            prompt = "alphabet-lay-or-draw"

        def choose() -> Intent:
            move = self.best_move(state, view.seat)
            if isinstance(move, Play):
                return Intent.of("lay", character=self._hinted or move.card)
            return Intent(move)

        echoes = tuple(talk.peek("cast-echo", card=self.card(card)).words for card in cards)
        earliest = Earliest.AT_END if prompt == "alphabet-lay-it" else Earliest.AT_CUE
        return Request(
            [talk.line(prompt)],
            Question(
                tuple(options),
                turn_grammar(talk.locale, may_pass=Action.PASS in moves),
                secret=True,
                earliest=earliest,
                upcoming=echoes,
            ),
            help=[talk.line("alphabet-help")],
            choose=choose,
            describe=self._describe,
        )

    def _pause(self, state: State, seat: Seat) -> Script[Action]:
        """Only silence is forgetting: whatever else is heard is asked about."""
        talk, word = self.talk, self._zamotza
        options = (Option(_ZAMOTZA, word, magic_word(talk.locale).picture),)
        is_told = self.coach.has_newcomer or self.coach.needs_hint(seat)
        message = "alphabet-say-zamotza" if is_told else "alphabet-last-card"
        pause = Request(
            [talk.line(message, zamotza=word)],
            Question(
                options,
                _call_grammar(talk.locale),
                wait=PAUSE_SECONDS,
                earliest=Earliest.AT_ONCE,
                upcoming=(talk.peek("alphabet-child-calls", zamotza=word).words,),
            ),
            help=[talk.line("alphabet-hint-zamotza", zamotza=word)],
        )
        yes_no = yes_or_no(talk, about_intent(talk, _ZAMOTZA, options))
        check = Request(
            [talk.line("alphabet-did-you-call", zamotza=word)],
            replace(
                yes_no,
                grammar=yes_no.grammar | _call_grammar(talk.locale),
                earliest=Earliest.AT_END,
            ),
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

    def refused(self, state: State, seat: Seat, move: Move, reason: str) -> Iterator[Effect]:
        view, message = self.game.view(state, seat), f"alphabet-{reason}"
        if not isinstance(move, Play):
            yield self.talk.aside(seat, message, zamotza=self._zamotza)
            return
        self._tried += (move.card,) if reason == "does-not-fit" else ()
        yield self.pictures.tried(seat, move.card)
        yield self.talk.aside(
            seat,
            message,
            card=self.card(move.card),
            spelling=self.recite(move.card),
            letters=self._letters(view.top),
        )

    def held(self, state: State, seat: Seat) -> Collection[str]:
        return state.hands[seat]

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        hand, locale = state.hands[seat], self.talk.locale
        names = (
            locale.words("alphabet-held", card=self.card(card), count=hand.count(card))
            for card in sorted(set(hand))
        )
        yield self.talk.aside(seat, "alphabet-hand", cards=locale.join(names))

    def hint(self, state: State, seat: Seat) -> Iterator[Effect]:
        view = self.game.view(state, seat)
        if view.phase is Phase.LAST_CARD:
            yield self.talk.line("alphabet-hint-zamotza", zamotza=self._zamotza)
            return
        if view.phase is Phase.START and self._fitting(view):
            letters = self._letters(view.top)
            yield self.talk.line("alphabet-wanted", top=self.card(view.top), letters=letters)
        yield from self._advice(view)

    def _letters(self, top: str) -> Words:
        return self.talk.locale.join(map(self.letter, letters_around(top)), "list-or")

    def _fitting(self, view: View) -> list[str]:
        """The characters that may be laid: a double first, then those quickest to spell."""

        def effort(card: str) -> int:
            letter = linking_letter(card, view.top)
            return -1 if card == view.top else card.index(letter) if letter else 0

        return sorted((card for card in playable(view) if card not in JOKERS), key=effort)

    def _advice(self, view: View) -> Iterator[Effect]:
        """One card that may be laid, and why."""
        aside, seat, allowed = self.talk.aside, view.seat, playable(view)
        fitting = self._fitting(view)
        card = next(iter(fitting or allowed), None)
        self._hinted = card
        yield self.pictures.hint(seat, [card]) if card else self.pictures.hint_to_draw(seat)
        if view.phase is Phase.WILD:
            yield aside(seat, "alphabet-any-of", cards=self.card(card or allowed[0]))
        elif fitting:
            yield self._why(view, fitting[0])
        elif view.phase is Phase.START:
            yield aside(seat, "alphabet-nothing-fits", letters=self._letters(view.top))
        if view.phase is not Phase.WILD and allowed and not fitting:
            yield aside(seat, "alphabet-has-joker", card=self.card(allowed[0]))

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
        yield self.tally("cards", map(len, state.hands))

    def recap(self, state: State) -> list[Line]:
        top = self.card(state.discards[0])
        return [*self.score(state), self.talk.line("alphabet-on-top", top=top)]


def _is_optional(view: View) -> bool:
    """Whether the question is if the child wants to lay one certain card."""
    return len(playable(view)) == 1 and Action.PASS in alphabet.open_moves(view)
