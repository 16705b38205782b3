"""Reading in the card games: a child who can read a card's word is invited to. It is not marked."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from voicegame.dialogue.effects import Chime
from voicegame.dialogue.practice.curiosity import finding
from voicegame.dialogue.practice.reading import SPEAKING_READERS, ReadingWord
from voicegame.dialogue.practice.view import lettering, writing
from voicegame.dialogue.practice.wording import answer_line, model_line, question_line
from voicegame.dialogue.talk import Script, Talk
from voicegame.learning.course import Entry, course_of
from voicegame.learning.exercises.read import reading
from voicegame.learning.knowledge import Knowledge
from voicegame.learning.material import Material
from voicegame.learning.reach import Reach
from voicegame.learning.tasks import Kit
from voicegame.storage.profiles import Medium, Profile
from voicegame.storage.progress import Outcome


def medium_of(talk: Talk, child: Profile) -> Medium:
    """That of the profile, unless the child's screen reader would read print aloud."""
    if child.medium.is_braille:
        return child.medium
    if talk.screen_reader in SPEAKING_READERS:
        return Medium.NONE
    return Medium.BRAILLE if talk.screen_reader == "braille" else child.medium


def has_letters(talk: Talk, medium: Medium) -> bool:
    """Whether letters are before the child's eyes or fingers, without anyone asking for them."""
    return medium.is_braille or (talk.has_page and medium is not Medium.NONE)


class Reader:
    """One child at a game. A guest has no profile, and is taken to read nothing."""

    def __init__(self, talk: Talk, child: str) -> None:
        self._talk = talk
        self._child = talk.roster.get(child)
        self.medium = medium_of(talk, self._child) if self._child else Medium.PRINT
        self._picks = False

    @cached_property
    def reach(self) -> Reach:
        locale, course = self._talk.locale, course_of(self._talk.locale)
        attempts = self._talk.progress(self._child).attempts if self._child else ()
        return Reach(course, Knowledge(locale, attempts), course.units)

    def word_of(self, card: str) -> Entry | None:
        """The word of a card, without its article, if the child can read it."""
        if self.medium is Medium.NONE or not self.reach.readable:
            return None
        entry = self.reach.course.words.get(self._talk.locale.inflect("bare", card).lower())
        return entry if entry and entry.needs <= self.reach.readable else None

    def read(self, entry: Entry) -> Script[None]:
        """It ends with the game saying the word, so that everyone at the table hears it."""
        talk, table = self._talk, self._talk.scene
        material = Material(talk.locale)
        kit = Kit(material, material.word(""), talk.chance, "", len, self.reach, self.medium)
        task = reading(entry, kit)
        words = writing(talk.locale, task, self.medium)
        yield replace(table, rows=(), writing=words, lettering=lettering(self.medium), afresh=True)
        options = (talk.option("give-choices", "👂"),)
        prompt, asides = question_line(talk, task), finding(talk, task)
        reply = yield from ReadingWord(talk, task, prompt, options, asides, self._picks).run()
        self._picks |= reply.by_hand
        if reply.outcome in (Outcome.RIGHT, Outcome.ECHOED):
            yield Chime.CARD
            yield talk.line("letters-right")
            yield answer_line(talk, task)
        else:
            yield model_line(talk, task)
        yield table


class Invitations:
    """Once a game, each child is asked to read one of the cards that they hold."""

    def __init__(self, talk: Talk) -> None:
        self._talk = talk
        self._readers: dict[str, Reader | None] = {}

    def offer(self, child: str, cards: list[str]) -> Script[None]:
        if child not in self._readers:
            self._readers[child] = Reader(self._talk, child)
        reader = self._readers[child]
        if reader is None or not has_letters(self._talk, reader.medium):
            return
        if entry := next(filter(None, map(reader.word_of, cards)), None):
            self._readers[child] = None
            yield self._talk.line("letters-invitation")
            yield from reader.read(entry)
