"""Telling one episode, with its puzzle and its choice."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Background, Chime, Effect, Line, Option, Question, Record
from voicegame.dialogue.players.names import told_apart
from voicegame.dialogue.replies.friends import friend_line
from voicegame.dialogue.scene import Area, Deed, Moment, Row, Scene, Tile
from voicegame.dialogue.stories.cast import as_words, named_in
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.episodes import CHOICE, PUZZLE, Paragraph, episodes
from voicegame.language.grammar import Intent, Term
from voicegame.language.spoken_text import Words
from voicegame.storage.profiles import Profile
from voicegame.storage.world import News, World

_MOST_SHOWN = 3


class Storyteller:
    """Keeps each listener's place. A guest's lasts for the sitting."""

    def __init__(self, talk: Talk) -> None:
        self._talk = talk
        self._of_guests: dict[str, str] = {}
        self.last: str | None = None
        """The episode that was last told to its end in this sitting."""

    def choices(self, child: Profile) -> Mapping[str, str]:
        profile = self._talk.roster.owner(child.id)
        return profile.world.choices if profile else self._of_guests

    def unheard(self, children: Sequence[Profile]) -> str | None:
        """The first episode that one of these children has not heard."""
        told = (self.choices(child) for child in children)
        heard = set.intersection(*map(set, told)) if children else set(self._of_guests)
        return next((key for key in episodes(self._talk.locale) if key not in heard), None)

    def tell_next(self, children: Sequence[Profile]) -> Script[str]:
        """After the last episode, any other but the one just told."""
        talk = self._talk
        if (key := self.unheard(children)) is None:
            key = talk.chance.choice([each for each in episodes(talk.locale) if each != self.last])
            yield talk.line("story-all-heard")
        yield from self.tell(key, children)
        return key

    def tell(self, key: str, children: Sequence[Profile]) -> Script[None]:
        """It follows the earlier choices of the child who has heard least.

        Only a child's first choice in an episode is kept, so a retelling takes nothing away.
        """
        talk = self._talk
        past = min(map(self.choices, children), key=len, default=self._of_guests)
        # With several children, the puzzle and the choice go round from episode to episode.
        listeners = told_apart(children) if len(children) > 1 else []
        first = len(past) % (len(listeners) or 1)
        telling = _Telling(talk, key, [*listeners[first:], *listeners[:first]])
        choice = yield from telling.run({c for episode, c in past.items() if episode != key})
        self.last = key
        self._of_guests.setdefault(key, choice)
        for child in children:
            kept = {key: talk.world(child.id).choices.get(key, choice)}
            yield talk.gain(child.id, World(choices=kept, news=(News("story", key),)))
        yield Record("story", {"episode": key, "choice": choice})


class _Telling:
    """`in_turn` is empty for a lone child, who need not be called by name."""

    def __init__(self, talk: Talk, key: str, in_turn: Sequence[Profile]) -> None:
        self.talk = talk
        self.episode = episodes(talk.locale)[key]
        self.in_turn = cycle(in_turn)
        self.shown: tuple[Tile, ...] = ()
        self.cast: tuple[Tile, ...] = ()
        """Only those who have been named so far, or the picture would give the puzzle away."""

    def run(self, chosen: set[str]) -> Script[str]:
        talk, episode, choice = self.talk, self.episode, ""
        yield replace(self._scene(), afresh=True)
        yield from self._background()
        yield talk.line("story-begins", title=self._words(episode.title))
        for paragraph in episode.told_after(chosen):
            if paragraph.head == PUZZLE:
                yield from self._puzzle(paragraph.text)
            elif paragraph.head == CHOICE:
                chosen.add(choice := (yield from self._choice(paragraph.text)))
            else:
                yield from self._say(paragraph)
        yield Chime.BUILD
        return choice

    def _scene(self) -> Scene:
        episode = self.episode
        tiles = self.cast[-_MOST_SHOWN:] or (Tile(episode.title, episode.picture),)
        row = Row(Area.CENTRE, "", tiles, complete=True, setting=episode.setting)
        return Scene(episode.title, rows=(row,), picture=episode.picture)

    def _words(self, text: str) -> Words:
        return as_words(self.talk.locale, text)

    def _background(self) -> Iterator[Background]:
        if self.episode.setting:
            yield Background(self.episode.setting)

    def _say(self, paragraph: Paragraph) -> Iterator[Effect]:
        talk, words = self.talk, self._words(paragraph.text)
        tiles = named_in(talk.locale, paragraph.head or paragraph.text)[:_MOST_SHOWN]
        if new := tuple(tile for tile in tiles if tile not in self.cast[-_MOST_SHOWN:]):
            self.cast += new
            yield self._scene()
        if tiles and tiles != self.shown:
            self.shown = tiles
            yield Moment(Deed.SHOWS, tiles)
        if paragraph.head:
            yield friend_line(talk, paragraph.head, "story-speech", text=words)
        else:
            yield Line(words)

    def _puzzle(self, text: str) -> Script[None]:
        """A wrong answer brings the hint, and a second one the solution. Nothing is marked."""
        talk, puzzle = self.talk, self.episode.puzzle
        # A recogniser may write a number in digits, which is also its picture.
        terms = [Term(a, (a, p) if p.isdigit() else (a,)) for a, p in puzzle.answers.items()]
        hint, left = Line(self._words(puzzle.hint)), dict(puzzle.answers)
        prompt = [Line(self._words(text))]
        yield from self._call()
        answer = yield from self._ask(prompt, terms, left, hint, puzzle.right)
        if answer != puzzle.right:
            yield Moment(Deed.SHOWS, (Tile(answer, left.pop(answer)),))
            yield talk.line("story-not-that", answer=self._words(answer))
            yield hint
            names = talk.locale.join(map(self._words, left), "list-or")
            prompt = [talk.line("story-either", answers=names)]
            answer = yield from self._ask(prompt, terms, left, hint, puzzle.right)
        self.shown = (Tile(puzzle.right, left[puzzle.right]),)
        yield from self._background()
        yield Moment(Deed.SHOWS, self.shown)
        yield from [Chime.CARD] if answer == puzzle.right else []
        message = "story-found" if answer == puzzle.right else "story-solution"
        yield talk.line(message, answer=self._words(puzzle.right))

    def _choice(self, text: str) -> Script[str]:
        talk, choices = self.talk, self.episode.choices
        terms = [Term(key, choice.say) for key, choice in choices.items()]
        pictures = {key: choice.picture for key, choice in choices.items()}
        yield from self._call()
        prompt, drawn = [Line(self._words(text))], talk.chance.choice(list(choices))
        key = yield from self._ask(prompt, terms, pictures, talk.peek("story-your-choice"), drawn)
        yield from self._background()
        return key

    def _call(self) -> Iterator[Line]:
        if child := next(self.in_turn, None):
            yield self.talk.line("story-your-turn", player=child.words)

    def _ask(
        self,
        prompt: Sequence[Line],
        terms: Sequence[Term],
        offered: Mapping[str, str],
        hint: Line,
        by_default: str,
    ) -> Script[str]:
        """`offered` gives the picture of each of the terms that is still an option."""
        talk, locale = self.talk, self.talk.locale
        labels = {term.value: self._words(term.forms[0]) for term in terms}
        options = tuple(Option(_reply(key), labels[key], each) for key, each in offered.items())
        request = Request(
            prompt,
            Question(options, locale.grammar(["story-reply", "hint"], reply=terms)),
            help=[hint],
            listed=[option.intent for option in options],
            commands=["choose"],
            asides={
                "hint": lambda _: [hint],
                "hard": lambda _: [hint],
                "tell-story": lambda _: [talk.line("story-under-way")],
            },
            choose=lambda: _reply(by_default),
        )
        while (key := (yield from ask(talk, request)).intent.get("reply")) is None:
            yield hint
        return key


def _reply(key: str) -> Intent:
    return Intent.of("story-reply", reply=key)
