"""The events of Universes Battle told aloud, and the child's part in a friend's request."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from voicegame.dialogue.asking.request import UNCLEAR, Request
from voicegame.dialogue.effects import Chime, Effect, Line, Question
from voicegame.dialogue.games.host import Host
from voicegame.dialogue.games.pictures import following
from voicegame.dialogue.games.universes.advice import counted
from voicegame.dialogue.games.universes.pictures import UniversesPictures
from voicegame.dialogue.replies.descriptions import built_scene, cry_of
from voicegame.dialogue.talk import Script
from voicegame.games.base import Event, Seat
from voicegame.games.universes import Ask, Asked, Built, Drew, MagnetCame, Pulled, Saw, State, View
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.questions import card_term
from voicegame.language.spoken_text import Words

REPLY_SECONDS = 6.0
"""How long a friend waits to be told "here you go" or "go fish"."""

_NAMED_IN_A_RUN = 4
_REPLIES = {True: "give", False: "go-fish"}


class Story:
    """It remembers what has been said already, so as not to say it again."""

    def __init__(self, host: Host[State, Ask, View], pictures: UniversesPictures) -> None:
        self.host = host
        self.pictures = pictures
        self.talk = host.talk
        self._answered = False
        """The next event is a request that the child has already heard and answered."""
        self._taught: set[tuple[Seat, bool]] = set()

    @cached_property
    def _replies(self) -> Grammar:
        host = self.host
        return self.talk.locale.grammar(
            [*_REPLIES.values(), "answer-for-me"],
            player=[host.player_term(seat) for seat in host.friends],
            card=[card_term(card) for card in host.setup.deck.cards] if host.setup.deck else [],
        )

    def put_to_child(self, state: State, asker: Seat, move: Ask) -> Script[None]:
        """The child says whether they have the card. Whatever they say, the truth counts."""
        host, talk, seat = self.host, self.talk, move.target
        has = move.card in state.hands[seat]
        prompt = [
            host.friend_says(asker, "universes-friend-asks", player=host.name(seat), card=move.card)
        ]
        if host.coach.has_newcomer and (seat, has) not in self._taught:
            self._taught.add((seat, has))
            prompt.append(talk.line(f"universes-say-{_REPLIES[has]}"))
        options = (talk.option("give", "🤲"), talk.option("go-fish", "🥣"))
        openers = tuple(talk.peek(f"universes-truth-{r}").words for r in _REPLIES.values())
        shows = self.pictures.put_to(asker, seat, move.card)

        def hint(_: Intent) -> Script[None]:
            """A child may well be asking about their own next turn."""
            yield from host.confide(state, seat, host.hint(state, seat))
            yield self.pictures.reply_hint(move.card, has=has)
            yield talk.line(
                f"universes-tell-{_REPLIES[has]}", player=host.name(asker), card=move.card
            )

        request = Request(
            prompt,
            Question(options, self._replies, wait=REPLY_SECONDS, upcoming=openers, shows=shows),
            help=[talk.line("universes-reply-help")],
            asides={"hint": hint},
            choose=lambda: Intent("choose"),
        )
        yield self.pictures.ask(asker, seat, move.card)
        answer = yield from host.ask(state, seat, request)
        if answer.intent == UNCLEAR and answer.typed:
            yield talk.line("universes-answer-first", player=host.name(asker))
            answer = yield from host.ask(state, seat, request)
        said = answer.intent.name
        self._answered = True
        if said == "answer-for-me":
            talk.answers_friends = False
            yield talk.line("universes-answering-for-you")
        if said == _REPLIES[not has]:
            yield replace(talk.line(f"universes-not-{said}", card=move.card), vital=True)
        elif said != _REPLIES[has]:
            yield replace(talk.line(f"universes-truth-{_REPLIES[has]}"), vital=has)

    def tell(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        """What was asked and what came of it. Cards that a friend gets in a row make a sentence."""
        host = self.host
        asker = next((event.asker for event in events if isinstance(event, Asked)), None)
        you = asker if asker in host.children else host.only_child
        answered = events[0] if self._answered else None
        self._answered = False

        def taken_from(event: Event) -> Seat | None:
            if isinstance(event, Asked) and event.given and event is not answered:
                return event.target if event.asker in host.friends else None
            return None

        for giver, run in groupby(events, taken_from):
            told = list(run)
            for event in told:
                if isinstance(event, Asked) and event is not answered:
                    yield self.pictures.ask(event.asker, event.target, event.card)
                    if event.asker in host.children:
                        yield self.talk.line("universes-echo", card=event.card)
                yield from self.pictures.of(event, events, state)
                if event is answered and isinstance(event, Asked):
                    yield from self._reaction(event)
                elif giver is None:
                    yield from self._tell_one(event, events, state, you)
            if giver is not None and asker is not None:
                cards = self._taken([e.card for e in told if isinstance(e, Asked)], state)
                line = host.friend_says(
                    asker, "universes-friend-takes", player=host.name(giver), cards=cards
                )
                yield replace(line, vital=giver in host.children)
        if asker is not None and asker in host.children:
            yield from self._progress(events, state, asker)

    def _taken(self, cards: Sequence[str], state: State) -> Words:
        """Too many to name are counted."""
        if len(cards) <= _NAMED_IN_A_RUN:
            return self.talk.locale.join(cards)
        counts = {each.id: len(set(each.cards) & set(cards)) for each in state.universes}
        return counted(self.talk, {name: count for name, count in counts.items() if count})

    def _reaction(self, asked: Asked) -> Iterator[Effect]:
        if asked.given:
            yield Chime.CARD
            thanks = list(self.host.friend_feels(asked.asker, "glad"))
            yield from thanks or [self.host.friend_says(asked.asker, "universes-friend-thanks")]
        else:
            yield from self.host.friend_feels(asked.asker, "sorry")

    def _tell_one(
        self, event: Event, events: Sequence[Event], state: State, you: Seat | None
    ) -> Iterator[Effect]:
        host = self.host
        match event:
            case Asked() if event.asker in host.friends:
                target = host.name(event.target)
                yield host.friend_says(
                    event.asker, "universes-friend-misses", player=target, card=event.card
                )
            case Asked():
                yield from self._reply(event, must_draw=bool(following(event, events, Drew)))
            case Pulled():
                cards, player = self._taken(event.cards, state), host.name(event.asker)
                message = "magnet-pulls-for-you" if event.asker == you else "magnet-pulls"
                yield replace(self.talk.line(message, player=player, cards=cards), vital=True)
            case MagnetCame():
                yield replace(self.talk.line("magnet-comes"), vital=True)
            case Drew():
                yield Chime.BOWL
                saw = following(event, events, Saw)
                yield from self._draw(event, saw.card if saw else None, you)
            case Built():
                yield Chime.BUILD
                yield from self._built(event, state, you)

    def _reply(self, asked: Asked, *, must_draw: bool) -> Iterator[Effect]:
        host = self.host
        deed = "gives" if asked.given else "sends-fishing" if must_draw else "lacks"
        yield from [Chime.CARD] if asked.given else []
        if asked.target in host.friends:
            line = host.friend_says(asked.target, f"universes-friend-{deed}")
        else:
            message = "universes-given" if asked.given else "universes-not-given"
            line = self.talk.line(message, player=host.name(asked.target))
        yield replace(line, vital=asked.given)
        if asked.given:
            yield from cry_of(self.talk, self.talk.topics.cards[asked.card])

    def _draw(self, drew: Drew, card: str | None, you: Seat | None) -> Iterator[Line]:
        host, talk = self.host, self.talk
        if drew.seat in host.friends and card and not drew.lucky:
            # Only a team-mate's card is seen. It is the children's card too.
            yield replace(host.friend_says(drew.seat, "team-friend-drew", card=card), vital=True)
        elif drew.refill and card and drew.seat == you:
            yield replace(talk.aside(drew.seat, "universes-you-refill", card=card), vital=True)
        elif drew.refill:
            yield talk.line("universes-refill", player=host.name(drew.seat))
        elif drew.seat in host.friends:
            message = "universes-friend-lucky" if drew.lucky else "universes-friend-draws"
            yield host.friend_says(drew.seat, message)
        elif card is None:
            yield talk.line("universes-you-draw-hidden")
        elif drew.lucky:
            yield replace(talk.line("universes-you-lucky", card=card), vital=True)
        else:
            yield replace(talk.aside(drew.seat, "universes-you-draw", card=card), vital=True)

    def _built(self, built: Built, state: State, you: Seat | None) -> Iterator[Effect]:
        host, talk, name = self.host, self.talk, built.universe
        if built.seat in host.friends:
            line = host.friend_says(built.seat, "universes-friend-built", universe=name)
        else:
            message = "universes-you-built" if built.seat == you else "universes-built"
            line = talk.line(message, player=host.name(built.seat), universe=name)
        yield replace(line, vital=True)
        if built.seat in host.friends and len(host.friends) > 1:
            return  # The children have long enough to wait for their turn.
        [cards] = (universe.cards for universe in state.universes if universe.id == name)
        yield from built_scene(talk, name, [talk.topics.cards[card] for card in cards])

    def _progress(self, events: Sequence[Event], state: State, asker: Seat) -> Iterator[Line]:
        """Cheer a child who has just come within one card of a universe, unless a hint will."""
        if self.host.coach.needs_hint(asker):
            return
        gained = {e.card for e in events if isinstance(e, Asked) and e.given}
        gained |= {e.card for e in events if isinstance(e, Saw) and e.seat == asker}
        view = self.host.game.view(state, asker)
        for universe in view.started():
            if len(view.missing(universe)) == 1 and gained & set(universe.cards):
                yield self.talk.aside(asker, "universes-one-more", universe=universe.id)
