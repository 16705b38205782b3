"""The host of alphabet battle. Each round is a small lesson in the alphabet's order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from string import ascii_lowercase

from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Chime, Earliest, Effect, Line, Question
from voicegame.dialogue.games.battle.pictures import BattlePictures
from voicegame.dialogue.games.cast import CastHost
from voicegame.dialogue.talk import Script
from voicegame.games import battle
from voicegame.games.base import Event, Seat, Step
from voicegame.games.battle import Fought, Move, Paid, State, Took, TookBack, Turned, View
from voicegame.games.characters import JOKERS, ZUS_THAN_CILE, rank
from voicegame.language.characters import character_grammar
from voicegame.language.grammar import Grammar, Intent, Term
from voicegame.language.letters import with_words
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words

_ROUNDS_BETWEEN_SCORES = 7
_LEVEL_OF_FULL_GAME = 2
_PARTS = ("start", "middle", "end")
_PART_LENGTH = 9
_RUN_UP = 3
"""Letters recited before the later one, at least: a child knows the order as a tune."""


class BattleHost(CastHost[State, Move, View]):
    """Children give the word and answer the question, even in rounds that a friend wins."""

    game = battle.Battle()
    seats = battle.PLAYERS
    options_type = battle.Options
    pictures_type = BattlePictures
    pictures: BattlePictures

    def deal(self) -> Step[State]:
        options = self.options(battle.Options, callers=self.children)
        return battle.deal(len(self.players), self.setup.seed, options)

    def suited_options(self) -> dict[str, bool | int]:
        return {"quick": self.coach.level < _LEVEL_OF_FULL_GAME}

    def opening(self, state: State) -> Iterator[Line]:
        yield self.talk.line("battle-welcome")
        if self.coach.has_newcomer:
            yield self.talk.line("battle-goal")

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("battle-goal")
        yield self.talk.line("battle-rules")

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Move]:
        if state.table:
            if pair := _compared(state):
                yield from self._quiz(state, seat, pair)
            return Move.SETTLE
        talk = self.talk
        if state.played == state.rounds - 1:
            yield talk.line("battle-last-round")
        if not again and self.only_child is None:
            yield self.your_turn(seat)
        question = Question(
            (talk.option("turn-over", "👐"),),
            _turn_grammar(talk.locale),
            earliest=Earliest.AT_ONCE,
            upcoming=(talk.peek("battle-go").words,),
        )
        taught = state.played >= 2 * len(self.children)
        prompt = talk.line("battle-ready" if taught else "battle-say-the-word")
        yield from self.ask(state, seat, Request([prompt], question))
        return Move.TURN_OVER

    def _quiz(self, state: State, seat: Seat, pair: tuple[str, ...]) -> Script[None]:
        talk, later = self.talk, max(pair, key=rank)
        options = tuple(
            replace(
                self.card_option("later", card),
                label=self._letter_of(card),
                sentence=self.card(card).spoken,
            )
            for card in pair
        )
        cards = character_grammar(talk.locale, "later", tuple(sorted(set(state.table))))
        labels = tuple(Term(card, self._with_words(card)) for card in pair)
        cards |= talk.locale.grammar(["later"], character=labels)
        letters = [Term(card, (self.letter(card).written,)) for card in pair]
        cards |= talk.locale.grammar(["later-than"], character=letters, earlier=letters)
        openers = (talk.peek("battle-right", letter=self.letter(later)), talk.peek("battle-listen"))
        request = Request(
            [
                talk.line(
                    "battle-which", letters=talk.locale.join(map(self.letter, pair), "list-or")
                )
            ],
            Question(
                options,
                cards | self._owners,
                upcoming=tuple(opener.words for opener in openers),
                shows=self.pictures.which_is_later(),
            ),
            asides={"later-unsaid": lambda _: ()},
            describe=lambda i: self._letter_of(card) if (card := i.get("character")) else None,
            # No guess is made for the child, who hears the lesson instead of being praised.
            choose=lambda: Intent("later"),
        )
        answer = self._card_meant(state, seat, (yield from self.ask(state, seat, request)).intent)
        if answer:
            yield self.pictures.tried(seat, answer, right=answer == later)
        if answer == later:
            yield talk.line("battle-right", letter=self.letter(later))
        else:
            yield talk.line("battle-listen")
            yield self.pictures.order(pair)
            yield self._lesson(pair)
            yield talk.line("battle-answer", letter=self.letter(later))

    @cached_property
    def _owners(self) -> Grammar:
        players = [self.player_term(seat) for seat in range(len(self.players))]
        intents = ["later-mine", "later-yours", "later-of", "later-nth", "later-unsaid"]
        ordinals = self.talk.locale.terms("ordinal")[:2]
        return self.talk.locale.grammar(intents, player=players, ordinal=ordinals)

    def _card_meant(self, state: State, seat: Seat, intent: Intent) -> str | None:
        """A card may be called by its owner: "mine", "yours", "Pixel's"; or as "the first"."""
        if intent.name in ("later", "later-than"):
            return intent.get("character")
        if ordinal := intent.get("ordinal"):
            return _compared(state)[int(ordinal) - 1]
        if intent.name == "later-yours":
            return max((c for other, c in enumerate(state.table) if other != seat), key=rank)
        return state.table[int(intent.get("player") or seat)]

    def _letter_of(self, card: str) -> Words:
        """With its name, a letter cannot be taken for one that sounds like it."""
        return self.talk.locale.words(
            "battle-letter-of", letter=self.letter(card), card=self.card(card)
        )

    def _with_words(self, card: str) -> tuple[str, ...]:
        """Its letter as this game says it, and as practice teaches it: "Z for zebra"."""
        return self._letter_of(card).written, *with_words(self.talk.locale, card[0].upper()).forms

    def _lesson(self, pair: tuple[str, ...]) -> Line:
        """Near letters are recited. Far ones always lie in different parts of the alphabet."""
        first, last = sorted(map(rank, pair))
        if last - first < _PART_LENGTH:
            letters = self.recite(ascii_lowercase[max(0, min(first, last - _RUN_UP)) : last + 1])
            return self.talk.line("battle-recite", letters=letters)
        places = (
            self.talk.locale.words(
                "battle-place",
                letter=self.letter(ascii_lowercase[place]),
                part=_PARTS[place // _PART_LENGTH],
            )
            for place in (first, last)
        )
        return self.talk.line("battle-places", places=self.talk.locale.join(places))

    def narrate(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        for event in events:
            yield from self.pictures.of(event, events, state)
            yield from self._tell(event)
        due = state.played % _ROUNDS_BETWEEN_SCORES == 0 and not state.table
        if events and due and self.game.turn(state) is not None:
            yield from self.score(state)

    def _tell(self, event: Event) -> Iterator[Effect]:
        talk = self.talk
        match event:
            case Turned():
                yield talk.line("battle-go")
                yield Chime.FLIP
                yield from (self._turns(seat, card) for seat, card in enumerate(event.cards))
                yield from self._remark(event.cards)
            case Fought():
                turned = dict(zip(event.seats, event.cards, strict=True))
                yield talk.line("battle-fight")
                yield from (self._turns(seat, card) for seat, card in turned.items())
            case Took():
                yield from [Chime.CARD] if event.seat in self.children else []
                yield self._about(event.seat, "takes", count=event.count)
                if event.seat in self.friends:
                    yield from self.friend_feels(event.seat, "glad")
            case Paid():
                yield self._about(event.payer, "pays", winner=self.name(event.winner))
            case TookBack():
                yield talk.line("battle-taken-back")

    def _turns(self, seat: Seat, card: str | None) -> Line:
        if card is None:
            return self._about(seat, "is-out")
        name = self.card(card) if card in JOKERS else self._letter_of(card)
        return replace(self._about(seat, "turns", card=name), vital=True)

    def _about(self, seat: Seat, deed: str, **values: Words | int) -> Line:
        if seat in self.friends:
            return self.friend_says(seat, f"battle-friend-{deed}", **values)
        who = "you" if seat == self.only_child else "child"
        return self.talk.line(f"battle-{who}-{deed}", player=self.name(seat), **values)

    def _remark(self, cards: Sequence[str]) -> Iterator[Line]:
        highest = max(cards, key=rank)
        if highest in JOKERS:
            message = "battle-best-joker" if highest == ZUS_THAN_CILE else "battle-joker"
            yield self.talk.line(message, card=self.card(highest))
        elif cards.count(highest) > 1:
            yield self.talk.line("battle-tie", card=self.card(highest))

    def refused(self, state: State, seat: Seat, move: Move, reason: str) -> Iterator[Effect]:
        """The host only ever makes the one move that is open."""
        return self.hint(state, seat)

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        if state.table:
            yield self._turns(seat, state.table[seat])
        else:
            yield self.talk.line("battle-hand", count=self.game.view(state, seat).counts[seat])

    def hint(self, state: State, seat: Seat) -> Iterator[Effect]:
        if pair := _compared(state):
            yield self.pictures.order(pair)
            yield self._lesson(pair)
        else:
            yield self.talk.line("battle-hint")

    def score(self, state: State) -> Iterator[Line]:
        yield self.tally("cards", self.game.view(state, 0).counts)

    def recap(self, state: State) -> list[Line]:
        turned = (self._turns(seat, card) for seat, card in enumerate(state.table))
        return [*self.score(state), *turned]


@cache
def _turn_grammar(locale: Locale) -> Grammar:
    return locale.grammar(["turn-over"])


def _compared(state: State) -> tuple[str, ...]:
    """The two highest cards in seat order, or nothing if a joker or a tie decides the round."""
    highest = sorted(state.table, key=rank)[-2:]
    if len(set(highest)) < 2 or highest[-1] in JOKERS:
        return ()
    return tuple(sorted(highest, key=state.table.index))
