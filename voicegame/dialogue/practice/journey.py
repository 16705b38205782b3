"""A session's story: the child fetches a character at each stop, and they all arrive at the end."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from voicegame.dialogue.effects import Effect, Line
from voicegame.dialogue.scene import Area, Deed, Moment, Row, Tile
from voicegame.dialogue.talk import Talk
from voicegame.language.characters import Character, characters
from voicegame.language.letters import spelling
from voicegame.language.spoken_text import Words
from voicegame.learning.skills import Skill

_COMPANIONS = 5
_WORDS_RECALLED = 3


class Journey:
    """A short one has a single companion and no song, to leave the time to the questions."""

    def __init__(self, talk: Talk, *, short: bool) -> None:
        self._short = short
        self._talk = talk
        destinations = talk.locale.table("practice")["destinations"]
        self._destination, self.picture = talk.chance.choice(list(destinations.items()))
        cast = [each for each in characters(talk.locale).values() if each.sound]
        self._cast = talk.chance.sample(cast, _COMPANIONS)
        self._hosts: dict[Skill, Character] = {}
        self._skill: Skill | None = None

    def set_off(self, name: Words) -> Line:
        message = "journey-hello" if self._short else f"journey-to-{self._destination}"
        return self._talk.line(message, name=name)

    def stop_for(self, skill: Skill) -> Iterator[Effect]:
        """Each skill has its character, who says so when the questions turn to it."""
        if skill is self._skill or (self._short and self._hosts):
            return
        self._skill, is_new = skill, skill not in self._hosts
        host = self._hosts.setdefault(skill, self._cast[len(self._hosts) % _COMPANIONS])
        if is_new:
            yield Moment(Deed.SHOWS, (Tile(host.name, host.picture),))
        says = self._talk.line(
            "journey-meet" if is_new else "journey-again",
            name=host.words,
            cry=host.sound,
            game=self._talk.locale.text(f"journey-game-{skill}"),
        )
        yield replace(says, voice=1 + self._cast.index(host))

    def arrive(self, read: Sequence[str]) -> Iterator[Effect]:
        """A child who has read words hears the last of them, in place of the alphabet."""
        if self._short:
            return
        talk = self._talk
        yield talk.line(f"journey-at-{self._destination}")
        if read:
            yield talk.line("journey-read", words=talk.locale.join(read[-_WORDS_RECALLED:]))
        else:
            yield from self.chant()

    def chant(self) -> Iterator[Effect]:
        """The alphabet, a verse for each voice."""
        talk = self._talk
        yield talk.line("journey-sing")
        singers = cycle(range(1, max(len(self._hosts), 2) + 1))
        for verse, voice in zip(talk.locale.table("practice")["verses"], singers, strict=False):
            yield Moment(Deed.SHOWS, tuple(Tile(letter, letter) for letter in verse))
            yield replace(
                talk.line("journey-verse", letters=spelling(talk.locale, verse)), voice=voice
            )

    def rows(self) -> tuple[Row, ...]:
        tiles = tuple(Tile(each.name, each.picture) for each in dict.fromkeys(self._hosts.values()))
        title = self._talk.locale.text("journey-friends")
        return (Row(Area.BOARD, title, tiles, picture=self.picture),) if tiles else ()
