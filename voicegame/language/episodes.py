"""The story's episodes, as locales/LANG/stories holds them. docs/world.md explains the format."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache

import msgspec

from voicegame.language.locale import Locale

PUZZLE, CHOICE = "PUZZLE", "CHOICE"

_PARAGRAPH = re.compile(r"(?:\[([\w-]+)\] )?(?:(\w+): )?(.+)")


@dataclass(frozen=True)
class Paragraph:
    text: str
    head: str = ""
    """The friend who says it, PUZZLE or CHOICE. With none, it is the narrator's."""
    after: str = ""
    """The choice, of this episode or an earlier one, without which it is left out."""


@dataclass(frozen=True)
class Puzzle:
    """What the child works out to move the story on."""

    skill: str
    answers: dict[str, str]
    """Each with its picture."""
    right: str
    hint: str


@dataclass(frozen=True)
class Choice:
    """One of the things that the child may decide."""

    say: tuple[str, ...]
    picture: str
    kept: str
    """What stands on the story shelf afterwards."""


@dataclass(frozen=True)
class Episode:
    """It ends at rest, and needs no other to follow it."""

    title: str
    picture: str
    friend: str
    game: str
    """What that friend then offers to play."""
    text: str
    puzzle: Puzzle
    choices: dict[str, Choice]
    """By an id that no other episode uses, and that is the same in every language."""
    setting: str = ""

    @property
    def paragraphs(self) -> list[Paragraph]:
        found = _PARAGRAPH.findall(self.text)
        return [Paragraph(text, head, after) for after, head, text in found]

    def told_after(self, chosen: Collection[str]) -> Iterator[Paragraph]:
        """`chosen` may grow while the episode is being told."""
        return (each for each in self.paragraphs if not each.after or each.after in chosen)


@cache
def episodes(locale: Locale) -> dict[str, Episode]:
    """By id, in the order of the story."""
    books = (path.stem for path in locale.files(".toml") if path.parent.name == "stories")
    listed = {key: each for book in books for key, each in locale.table(book)["episodes"].items()}
    told = msgspec.convert(listed, dict[str, Episode])
    return {key: _retold(episode, locale.overlay.retold) for key, episode in told.items()}


def _retold(episode: Episode, local: Callable[[str], str]) -> Episode:
    """In a region's words. The answers stay as they are, since they may have to rhyme."""
    return replace(
        episode,
        title=local(episode.title),
        text=local(episode.text),
        puzzle=replace(episode.puzzle, hint=local(episode.puzzle.hint)),
        choices={key: replace(c, kept=local(c.kept)) for key, c in episode.choices.items()},
    )
