"""A walk round a child's world: from the map to a place, and to whoever is there."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.leaving import stopping
from voicegame.dialogue.asking.picking import BACK, pick
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Line, Option, Question, Record
from voicegame.dialogue.replies.remarks import games_played
from voicegame.dialogue.scene import Area, Row, Scene, Tile
from voicegame.dialogue.signs import about
from voicegame.dialogue.stories.telling import Storyteller
from voicegame.dialogue.talk import Script, Talk
from voicegame.dialogue.world.letting_go import between_activities
from voicegame.dialogue.world.places import SHELF, Place, place_terms, places
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.spoken_text import Words
from voicegame.storage.profiles import Profile

_NAMED_AT_ONCE = 2
_ELSEWHERE, _DONE = Intent("elsewhere"), Intent("leave-world")


class Visit:
    """`listeners` are all the children, who hear any story that is taken from the shelf."""

    def __init__(
        self,
        talk: Talk,
        teller: Storyteller,
        child: Profile,
        letters: Collection[str],
        listeners: Sequence[Profile],
    ) -> None:
        self._talk = talk
        self._teller = teller
        self._child = child
        self._listeners = listeners
        self._places: Callable[[], list[Place]] = lambda: places(
            talk, child.id, teller.choices(child), letters
        )
        self._way_out = talk.option(_DONE.name, "🃏")
        spots = list(place_terms(talk.locale).values())
        self._ways = talk.locale.grammar(["go-to", _ELSEWHERE.name, _DONE.name], spot=spots)

    def run(self) -> Script[None]:
        talk, wish, been = self._talk, _ELSEWHERE, list[str]()
        yield talk.line("world-welcome", player=self._child.words)
        while wish != _DONE:
            # Places where the child has just been are named last.
            known = sorted(self._places(), key=lambda place: been.count(place.term.value))
            if not (spot := wish.get("spot")):
                wish = _DONE
                with stopping(*BACK):
                    wish = yield from self._where(known, is_first=not been)
            elif place := next((each for each in known if each.term.value == spot), None):
                been.append(spot)
                wish = _ELSEWHERE
                with stopping(*BACK):
                    wish = yield from self._stay(place)
            else:
                yield talk.line("world-not-yet", place=place_terms(talk.locale)[spot].forms[0])
                wish = _ELSEWHERE

    def _where(self, known: Sequence[Place], *, is_first: bool) -> Script[Intent]:
        talk = self._talk
        options = [
            Option(Intent.of("go-to", spot=p.term.value), Words.plain(p.name), p.picture)
            for p in known
        ]
        title = talk.locale.text("world-of", player=self._child.words.written)
        yield Scene(title, rows=(_row([*options, self._way_out]),), picture="🗺️", afresh=True)
        offered = options.copy()
        while True:
            yield from between_activities(talk)
            names = self._named(offered, talk.locale.phrase(_ELSEWHERE.name))
            prompt = [talk.line("world-where", places=names)]
            prompt[:0] = [] if is_first else [talk.line("world-how-to-leave")]
            wish = yield from self._pick(prompt, options, offered, self._ways)
            if wish != _ELSEWHERE:
                return wish
            offered, is_first = [*offered[_NAMED_AT_ONCE:], *offered[:_NAMED_AT_ONCE]], True

    def _stay(self, place: Place) -> Script[Intent]:
        """Until the child wants to be somewhere else."""
        talk, spot = self._talk, place.term.value
        residents = {Intent.of("meet", resident=r.term.value): r for r in place.residents}
        options = [Option(key, r.name, r.tile.picture) for key, r in residents.items()]
        tiles = tuple(replace(r.tile, intent=key) for key, r in residents.items())
        row = Row(Area.CENTRE, "", tiles, complete=True, setting=place.setting)
        to_the_map = talk.option(_ELSEWHERE.name, "🗺️")
        title = place.name[0].upper() + place.name[1:]
        rows = (row, _row([to_the_map, self._way_out]))
        scene = Scene(title, rows=rows, picture=place.picture, afresh=True)
        terms = [resident.term for resident in place.residents]
        grammar = talk.locale.grammar(["meet"], resident=terms) | self._ways
        yield scene
        yield from place.arrival()
        yield Record("visit", {"place": spot})
        offered = options.copy()
        while True:
            names = self._named(offered, to_the_map.utterance)
            message = "world-which-story" if spot == SHELF else "world-whom"
            prompt = [talk.line(message, names=names)]
            wish = yield from self._pick(prompt, [*options, to_the_map], offered, grammar)
            if wish not in residents:
                return wish
            yield from residents[wish].meeting()
            if spot == SHELF and (yield from self._wants_it_again(residents[wish].tile)):
                yield from self._teller.tell(residents[wish].term.value, self._listeners)
                yield scene
            yield from between_activities(talk)
            offered.sort(key=lambda option: option.intent == wish)

    def _wants_it_again(self, story: Tile) -> Script[bool]:
        question = yes_or_no(self._talk, about(story))
        request = Request([self._talk.line("world-story-again")], question)
        return (yield from pick(self._talk, request)).intent.name == "yes"

    def _named(self, offered: Sequence[Option], way_out: str) -> Words:
        names = (option.label for option in offered[:_NAMED_AT_ONCE])
        return self._talk.locale.join((*names, way_out), "list-or")

    def _pick(
        self,
        prompt: Sequence[Line],
        options: Sequence[Option],
        offered: Sequence[Option],
        grammar: Grammar,
    ) -> Script[Intent]:
        talk = self._talk
        request = Request(
            prompt,
            Question((*options, self._way_out), grammar),
            help=[talk.line("world-help")],
            listed=[*(option.intent for option in offered[:_NAMED_AT_ONCE]), _ELSEWHERE],
            asides={"played": lambda _: [games_played(talk, self._child.id)]},
            choose=lambda: offered[0].intent,
        )
        return (yield from pick(talk, request)).intent


def _row(options: Sequence[Option]) -> Row:
    tiles = (Tile(each.label.written, each.picture, intent=each.intent) for each in options)
    return Row(Area.CENTRE, "", tuple(tiles))
