"""The host of riddles. The card speaks for itself, and a child may name any card of the deck."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from voicegame.decks.lore import lore_of
from voicegame.dialogue.asking.repair import GAME, QUIZ
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Chime, Effect, Line, Option, Question
from voicegame.dialogue.games.growth import Growth
from voicegame.dialogue.games.host import Host
from voicegame.dialogue.games.riddles.guessing import NOT_A_CARD, Guessing
from voicegame.dialogue.games.riddles.pictures import RiddlesPictures
from voicegame.dialogue.replies.descriptions import as_sentence, cry_of
from voicegame.dialogue.replies.remarks import keeping_it_secret, reply
from voicegame.dialogue.talk import Script, Talk
from voicegame.games import riddles
from voicegame.games.base import Event, Seat, Step
from voicegame.games.riddles import CLUES, Guess, Missed, Solved, State, View, current
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.letters import letter_name, letters_of
from voicegame.language.questions import card_term, deck_topics
from voicegame.language.spoken_text import Words
from voicegame.storage.saves import Setup
from voicegame.storage.world import World

_GUESSING = replace(QUIZ, typed_miss=GAME.typed_miss, typed_doubt=GAME.typed_doubt)
"""Nothing is marked here, so a typing slip can be asked about."""


class RiddlesHost(Host[State, Guess, View]):
    game = riddles.Riddles()
    seats = riddles.PLAYERS
    options_type = riddles.Options
    pictures_type = RiddlesPictures
    deck_use = "always"

    pictures: RiddlesPictures

    def __init__(self, talk: Talk, setup: Setup) -> None:
        super().__init__(talk, setup)
        if setup.deck is None:
            raise ValueError("Riddles need a deck")
        self.deck = setup.deck
        self.cards = {card.name: card for card in self.deck.cards}
        self._guessing = Guessing(self._grammar, self.cards)
        self._has_given_up = False
        self._cards_met = Growth(talk, setup)

    @classmethod
    def usual_friends(cls, children: int) -> int:
        return 0

    def suited_options(self) -> dict[str, bool | int]:
        return {"grows": True}

    def deal(self) -> Step[State]:
        options, met = self.options(riddles.Options), self._cards_met
        sizes = met.known | ({} if self.coach.has_newcomer else met.next_few())
        cards = [card.name for u in self.deck.universes for card in u.cards[: sizes.get(u.name, 0)]]
        described = {name for name in cards if self._telling_clues(name)}
        heard = {name: self._times_heard(name) for name in cards} if options.grows else None
        return riddles.deal(cards, described, len(self.players), self.setup.seed, options, heard)

    def opening(self, state: State) -> Iterator[Effect]:
        """Riddles are only about cards that have been met, so each later game brings a few."""
        if not self.coach.has_newcomer:
            yield from self._cards_met.meet_next_few()
        yield self.talk.line("riddles-welcome")
        if self.coach.has_newcomer:
            yield self.talk.line("riddles-how")

    def _times_heard(self, name: str) -> int:
        """By the child who has had most riddles about this card. It chooses which comes next."""
        card = lore_of(self.talk.locale, self.cards[name]).id
        worlds = (self.talk.world(self.players[seat].child) for seat in self.children)
        return max((world.riddles.get(card, 0) for world in worlds), default=0)

    def tell(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        yield from super().tell(events, state)
        for solved in (event for event in events if isinstance(event, Solved)):
            if card := lore_of(self.talk.locale, self.cards[solved.card]).id:
                for seat in self.children:
                    yield self.talk.gain(self.players[seat].child, World(riddles={card: 1}))

    def rules(self) -> Iterator[Line]:
        yield self.talk.line("riddles-rules")

    def _telling_clues(self, name: str) -> list[Words]:
        """The riddle, the description and the cry, with the card's own name left out."""
        locale, lore = self.talk.locale, lore_of(self.talk.locale, self.cards[name])
        cry = lore.sound and locale.text("riddles-cry", sound=as_sentence(lore.sound))
        names = (locale.inflect("bare", each) for each in (name, *self.cards[name].aliases))
        secret = re.compile(rf"\b({'|'.join(map(re.escape, names))})(s?)\b", re.IGNORECASE)

        def blank(name: re.Match[str]) -> str:
            return locale.text("riddles-blank", count=2 if name[2] else 1)

        riddle = lore.riddles[self._times_heard(name) % len(lore.riddles)] if lore.riddles else ""
        clues = (secret.sub(blank, each) for each in (riddle, lore.about, cry) if each)
        return [Words.plain(as_sentence(clue)) for clue in clues]

    def _letter_clues(self, name: str) -> list[Words]:
        locale = self.talk.locale
        letters = letters_of(locale, locale.inflect("bare", name))
        if not letters:
            return [locale.words("riddles-no-clue")] * 2
        return [
            locale.words("riddles-starts", letter=letter_name(locale, letters[0])),
            locale.words("riddles-ends", letter=letter_name(locale, letters[-1])),
        ]

    def _clue(self, state: State) -> list[Line]:
        view, name = self.game.view(state, 0), current(state).card
        if view.clue == CLUES - 1:
            cards = self.talk.locale.join(view.left, "list-or")
            return [self.talk.line("riddles-either", cards=cards)]
        clues = [*self._telling_clues(name), *self._letter_clues(name)]
        question = "riddles-what-is-it" if view.clue else "riddles-who-am-i"
        return [Line(clues[view.clue]), self.talk.line(question)]

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Guess]:
        view, talk = self.game.view(state, seat), self.talk
        is_last = view.clue == CLUES - 1
        if self._has_given_up:
            self._has_given_up = not is_last
            return Guess()
        if not view.clue:
            self._guessing = Guessing(self._grammar, self.cards)
            yield self.pictures.posed(seat)
        if not again and len(self.players) > 1:
            yield self.your_turn(seat)
        options = [self._option(card) for card in view.left]
        options += [] if is_last else [talk.option("next-clue", "🔎")]
        echoes = tuple(talk.peek("riddles-found", card=card).words for card in view.left)
        request = Request(
            self._clue(state),
            Question(tuple(options), self._grammar, upcoming=echoes),
            help=[talk.line("riddles-help")],
            listed=[option.intent for option in options] if is_last else (),
            asides={
                # Unlike in a quiz on letters, the song gives nothing away.
                "sing": lambda remark: reply(talk, remark),
                "cry": lambda _: [talk.line("riddles-whose-cry")],
                **keeping_it_secret(talk, "riddles-find-out"),
            },
            choose=lambda: self._option(talk.chance.choice(view.left)).intent,
            describe=lambda intent: Words.plain(card) if (card := intent.get("card")) else None,
            reread=self._guessing.reread,
            # Naming some of the choices, as other questions do, would mislead or give it away.
            policy=GAME if is_last else _GUESSING,
        )
        answer = yield from self.ask(state, seat, request)
        card = answer.intent.get("card")
        self._has_given_up = answer.intent.name == "give-up" and answer.sure and not is_last
        if answer.intent == NOT_A_CARD:
            yield talk.line("riddles-not-that")
        # The game's doubt is never told to a child as a wrong guess.
        doubtful = not answer.sure and card != current(state).card
        return Guess(None if doubtful else card)

    @cached_property
    def _grammar(self) -> Grammar:
        terms = [card_term(card) for card in self.cards.values()]
        grammar = self.talk.locale.grammar(["guess", "next-clue", "give-up"], card=terms)
        return replace(grammar, topics=(deck_topics(self.deck),))

    def _option(self, card: str) -> Option:
        picture = self.cards[card].picture
        return Option(Intent.of("guess", card=card), Words.plain(card), picture)

    def friend_begins(self, state: State, seat: Seat) -> Iterator[Line]:
        yield self.talk.line("turn-of", player=self.name(seat))
        yield from self._clue(state)

    def narrate(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        for event in events:
            yield from self.pictures.of(event, events, state)
            match event:
                case Missed(guess=str(guess)) if event.seat in self.friends:
                    yield self.friend_says(event.seat, "riddles-friend-misses", card=guess)
                case Missed(guess=str(guess)):
                    yield self.talk.line("riddles-missed", card=guess)
                case Solved():
                    yield from [Chime.CARD] if event.found else []
                    line = self.talk.line(
                        "riddles-found" if event.found else "riddles-told", card=event.card
                    )
                    if event.found and event.seat in self.friends:
                        line = self.friend_says(event.seat, "riddles-friend-finds", card=event.card)
                    yield replace(line, vital=True)
                    yield from cry_of(self.talk, self.cards[event.card])

    def refused(self, state: State, seat: Seat, move: Guess, reason: str) -> Iterator[Effect]:
        yield self.pictures.tried(seat, move.card or "")
        yield self.talk.line("riddles-already-tried", card=move.card or "")

    def hand(self, state: State, seat: Seat) -> Iterator[Line]:
        if found := riddles.finds(state, seat):
            yield self.talk.line("riddles-you-found", cards=self.talk.locale.join(found))
        else:
            yield self.talk.line("riddles-none-found")

    def hint(self, state: State, seat: Seat) -> Iterator[Effect]:
        """It costs no clue."""
        view = self.game.view(state, seat)
        yield self.pictures.hint(seat, view.left)
        yield self.talk.line("riddles-among", cards=self.talk.locale.join(view.left, "list-or"))

    def score(self, state: State) -> Iterator[Line]:
        yield self.tally("riddles-stars", self.game.view(state, 0).stars)

    def result(self, state: State) -> Iterator[Line]:
        """Alone, there is nobody to beat."""
        if len(self.players) == 1:
            yield self.talk.line("riddles-well-played", player=self.name(0))
        else:
            yield from super().result(state)
