"""The host of alphabet battle. Each round is a small lesson in the alphabet's order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase

from voicegame.dialogue.asking import Request
from voicegame.dialogue.effects import Chime, Effect, Line, Question
from voicegame.dialogue.hosts.cast import CastHost
from voicegame.dialogue.scene import Area, Row, Tile
from voicegame.dialogue.talk import Script
from voicegame.games import battle
from voicegame.games.base import Event, Seat, Step
from voicegame.games.battle import Fought, Move, Paid, State, Took, TookBack, Turned, View
from voicegame.games.characters import JOKERS, ZUS_THAN_CILE, rank
from voicegame.language.characters import character_grammar
from voicegame.language.grammar import Intent
from voicegame.language.spoken_text import Words

_ROUNDS_BETWEEN_SCORES = 7
_PARTS = ("start", "middle", "end")
_PART_LENGTH = 9
_RUN_UP = 3
"""Letters recited before the later one, at least: a child knows the order as a tune."""


class BattleHost(CastHost[State, Move, View]):
    """Children give the word and answer the question, even in rounds that a friend wins."""

    game = battle.Battle()
    seats = battle.PLAYERS
    options_type = battle.Options
    picture = "⚔️"

    def deal(self) -> Step[State]:
        options = self.options(battle.Options, callers=self.children)
        return battle.deal(len(self.players), self.setup.seed, options)

    def opening(self, state: State) -> Iterator[Line]:
        yield self.talk.line("battle-welcome")
        if self.setup.hints:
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
        if not again:
            yield talk.line("your-turn", player=self.name(seat))
        question = Question((talk.option("turn-over", "👐"),), talk.locale.grammar(["turn-over"]))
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
        letters = talk.locale.join(map(self.letter, pair), "list-or")
        request = Request(
            [talk.line("battle-which", letters=letters)],
            Question(
                options, character_grammar(talk.locale, "later", tuple(sorted(set(state.table))))
            ),
            # No guess is made for the child, who hears the lesson instead of being praised.
            choose=lambda: Intent("later"),
        )
        answer = (yield from self.ask(state, seat, request)).intent.get("character")
        if answer == later:
            yield talk.line("battle-right", letter=self.letter(later))
        else:
            yield self._lesson(pair)
            yield talk.line("battle-answer", letter=self.letter(later))

    def _letter_of(self, card: str) -> Words:
        """With its name, a letter cannot be taken for one that sounds like it."""
        return self.talk.locale.words(
            "battle-letter-of", letter=self.letter(card), card=self.card(card)
        )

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
            yield from self._tell(event, state)
        due = state.played % _ROUNDS_BETWEEN_SCORES == 0 and not state.table
        if events and due and self.game.turn(state) is not None:
            yield from self.score(state)

    def _tell(self, event: Event, state: State) -> Iterator[Effect]:
        talk = self.talk
        match event:
            case Turned():
                yield Chime.DRAW
                yield from (self._turns(seat, card) for seat, card in enumerate(event.cards))
                yield from self._remark(event.cards)
            case Fought():
                turned = dict(zip(event.seats, event.cards, strict=True))
                yield replace(self.scene(state), rows=tuple(self._table(turned)))
                yield talk.line("battle-fight")
                yield from (self._turns(seat, card) for seat, card in turned.items())
            case Took():
                yield self.scene(state)
                yield from [Chime.CARD] if event.seat in self.children else []
                yield self._about(event.seat, "takes", count=event.count)
            case Paid():
                yield self._about(event.payer, "pays", winner=self.name(event.winner))
            case TookBack():
                yield talk.line("battle-taken-back")

    def _turns(self, seat: Seat, card: str | None) -> Line:
        if card is None:
            return self._about(seat, "is-out")
        name = self.card(card) if card in JOKERS else self._letter_of(card)
        return self._about(seat, "turns", card=name)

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

    def refused(self, state: State, seat: Seat, move: Move, reason: str) -> Iterator[Line]:
        """The host only ever makes the one move that is open."""
        return self.hint(state, seat)

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        yield self.talk.line("battle-hand", count=self.game.view(state, seat).counts[seat])

    def hint(self, state: State, seat: Seat) -> Iterator[Line]:
        pair = _compared(state)
        yield self._lesson(pair) if pair else self.talk.line("battle-hint")

    def score(self, state: State) -> Iterator[Line]:
        yield self.tally("cast-cards", self.game.view(state, 0).counts)

    def recap(self, state: State) -> list[Line]:
        turned = (self._turns(seat, card) for seat, card in enumerate(state.table))
        return [*self.score(state), *turned]

    def status(self, state: State, seat: Seat) -> str:
        return self.talk.locale.text("cast-status", count=self.game.view(state, seat).counts[seat])

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        if state.table:
            yield from self._table(dict(enumerate(state.table)))
            return
        for seat, player in enumerate(self.players):
            word = Intent("turn-over") if seat == viewer else None
            pile = Tile(self.talk.locale.text("battle-pile"), face_down=True, intent=word)
            yield Row(Area.CENTRE, player.name, (pile,), picture=player.picture)

    def _table(self, turned: dict[Seat, str | None]) -> Iterator[Row]:
        for seat, card in turned.items():
            if card:
                tile = replace(self.tile(card), intent=Intent.of("later", character=card))
                player = self.players[seat]
                yield Row(Area.CENTRE, player.name, (tile,), picture=player.picture)


def _compared(state: State) -> tuple[str, ...]:
    """The two highest cards in seat order, or nothing if a joker or a tie decides the round."""
    highest = sorted(state.table, key=rank)[-2:]
    if len(set(highest)) < 2 or highest[-1] in JOKERS:
        return ()
    return tuple(sorted(highest, key=state.table.index))
