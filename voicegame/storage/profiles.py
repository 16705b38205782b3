"""One profile for each child, and the classes and groups that children belong to."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Annotated

from msgspec import Meta

from voicegame.language.grammar import Term
from voicegame.language.spoken_text import Words
from voicegame.problem import ProblemError

LONGEST_NAME = 100
MOST_STEPS = 10
GUEST = ""
"""The id of a child who plays without a profile being kept."""
PICTURES = "🐼🐻🦉🦩🐞🦥🐺🦦🦚🦭🐫🦝🦌🦢🦙🎈🌻🍀🌵🌷🍁🎩🚂🚲🎁🎨🧩🏀🎸⛄🎃🧁🛴🎠🌺"

_ID = r"^[a-z0-9-]{1,64}\Z"

Id = Annotated[str, Meta(pattern=_ID)]
Name = Annotated[str, Meta(pattern=r"\S")]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Steps = Annotated[int, Meta(ge=-MOST_STEPS, le=MOST_STEPS)]


@dataclass(frozen=True)
class GameRecord:
    """How a child has got on with one game. Steps count from 0, which is a newcomer."""

    played: Count = 0
    level: Steps = 0
    """Steps harder than a first game, or easier if negative."""
    ease: Steps = 0
    """Steps of getting on without hints, or of needing them if negative."""

    def moved(self, played: int = 0, level: int = 0, ease: int = 0) -> GameRecord:
        level, ease = (
            max(-MOST_STEPS, min(steps, MOST_STEPS))
            for steps in (self.level + level, self.ease + ease)
        )
        return GameRecord(self.played + played, level, ease)


@dataclass(frozen=True)
class Profile:
    """A child. All that is theirs is filed under the id, which never changes."""

    id: Id
    name: Name
    """The whole name as the adult wrote it, with the surname if any. No two children share one."""
    first_name: Name
    spoken: str = ""
    """A respelling, if the voice needs one."""
    picture: str = PICTURES[0]
    nickname: str = ""
    """What the games call the child, if that is not the first name."""
    games: dict[str, GameRecord] = field(default_factory=dict)

    @property
    def surname(self) -> str:
        return " ".join(self.name.replace(self.first_name, "", 1).split()).strip(",")

    @property
    def words(self) -> Words:
        """The child as the games call them."""
        called = self.nickname or self.first_name
        return Words(called, self.spoken or called)

    def record(self, game: str) -> GameRecord:
        return self.games.get(game, GameRecord())


@dataclass(frozen=True)
class Group:
    id: Id
    name: str
    pupils: tuple[Id, ...] = ()


@dataclass(frozen=True)
class SchoolClass(Group):
    """The name may be empty, for a teacher with only one class."""

    groups: tuple[Group, ...] = ()


@dataclass(frozen=True)
class Assignment:
    """What an adult wants practised. Whatever is left empty is chosen as usual."""

    exercises: tuple[str, ...] = ()
    units: tuple[str, ...] = ()
    """Letters in capitals, and sounds as they are written, in lower case."""
    deck: str = ""
    """The name of a file in the folder of decks."""
    minutes: Annotated[int, Meta(ge=0, le=120)] = 0


@dataclass(frozen=True)
class Roster:
    """Every child that the game knows. Each change gives a new roster."""

    children: tuple[Profile, ...] = ()
    classes: tuple[SchoolClass, ...] = ()
    """The first is the one in use."""
    assignments: dict[Id, Assignment] = field(default_factory=dict)
    """By the id of a child, a group or a class."""
    recent: tuple[Id, ...] = ()
    """Those who have played, the latest first."""
    last_players: tuple[Id, ...] = ()

    def __post_init__(self) -> None:
        ids = {child.id for child in self.children}
        listed = (each.pupils for one in self.classes for each in (one, *one.groups))
        if len(ids) < len(self.children):
            raise ValueError("two children have one id")
        if not ids.issuperset(chain(self.recent, self.last_players, *listed)):
            raise ValueError("a child is listed who has no profile")

    def get(self, child: str) -> Profile | None:
        return next((each for each in self.children if each.id == child), None)

    def those(self, ids: Iterable[str]) -> list[Profile]:
        by_id = {child.id: child for child in self.children}
        return [by_id[each] for each in dict.fromkeys(ids) if each in by_id]

    @property
    def pupils(self) -> list[Profile]:
        """The class that is in use."""
        return self.those(self.classes[0].pupils if self.classes else ())

    def matching(self, name: str) -> list[Profile]:
        """The child with this whole name, or else all those who have it as a first name."""
        key = name_key(name)
        return [c for c in self.children if name_key(c.name) == key] or [
            c for c in self.children if key in (name_key(c.first_name), name_key(c.nickname))
        ]

    def find(self, name: str) -> Profile | None:
        """Raises ProblemError for a first name that several children have."""
        found = self.matching(name)
        if len(found) > 1:
            raise ProblemError("name-shared", name=name, names=", ".join(c.name for c in found))
        return found[0] if found else None

    def called(self, name: str) -> Profile:
        """The child that a typed name stands for, called by that name. A new one is not added."""
        return replace(self.find(name) or self.newcomer(name), nickname=name)

    def newcomer(self, name: str, first_name: str = "") -> Profile:
        """A profile with a picture of its own, for as long as there are pictures left."""
        uses = Counter(child.picture for child in self.children)
        taken = {child.id for child in self.children}
        picture = min(PICTURES, key=uses.__getitem__)
        return Profile(new_id(name, taken), name, first_name or first_name_of(name), "", picture)

    def adding(self, children: Iterable[Profile]) -> Roster:
        """With those of these children who are not here yet."""
        here = {GUEST, *(child.id for child in self.children)}
        new = {child.id: child for child in children if child.id not in here}
        return replace(self, children=(*self.children, *new.values()))

    def replacing(self, child: Profile) -> Roster:
        return replace(
            self, children=tuple(child if c.id == child.id else c for c in self.children)
        )

    def seating(self, children: Sequence[Profile]) -> Roster:
        """With these children as the ones who played last."""
        ids = tuple(child.id for child in children if child.id != GUEST)
        recent = tuple(dict.fromkeys((*ids, *self.recent)))
        return replace(self.adding(children), recent=recent, last_players=ids)

    def recording(self, child: str, game: str, **steps: int) -> Roster:
        """With a child's record of a game moved by so much: see `GameRecord.moved`."""
        if (profile := self.get(child)) is None:
            return self
        games = {**profile.games, game: profile.record(game).moved(**steps)}
        return self.replacing(replace(profile, games=games))

    def without(self, child: str) -> Roster:
        def others(ids: Iterable[str]) -> tuple[str, ...]:
            return tuple(each for each in ids if each != child)

        def left(one: SchoolClass) -> SchoolClass:
            groups = tuple(replace(group, pupils=others(group.pupils)) for group in one.groups)
            return replace(one, pupils=others(one.pupils), groups=groups)

        return Roster(
            tuple(each for each in self.children if each.id != child),
            tuple(map(left, self.classes)),
            {target: work for target, work in self.assignments.items() if target != child},
            others(self.recent),
            others(self.last_players),
        )

    def assignment(self, child: str) -> Assignment | None:
        """The child's own, or else their group's, or else their class's."""
        circles = [*(group for one in self.classes for group in one.groups), *self.classes]
        targets = (child, *(circle.id for circle in circles if child in circle.pupils))
        return next((self.assignments[t] for t in targets if t in self.assignments), None)


def name_term(name: Words, value: str = "") -> Term:
    """A child's or a friend's name, as a recogniser listens for it."""
    respelt = (name.spoken,) if name.spoken != name.written else ()
    return Term(value or name.written, (name.written,), respelt)


def checked_name(typed: str) -> str:
    """A name tidied of stray spaces. Raises ProblemError if it cannot be said or shown."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > LONGEST_NAME:
        raise ProblemError("name-too-long", most=LONGEST_NAME)
    if not name.isprintable() or not any(character.isalnum() for character in name):
        raise ProblemError("name-unsayable")
    return name


def first_name_of(name: str) -> str:
    """The first name of "Léo M.", "Léo 2" or "MARTIN Léo" is Léo."""
    words = name.split()
    return next((word for word in words if word != word.upper()), words[0])


def name_key(name: str) -> str:
    """Names with the same key are the same child's, however they were typed."""
    return unicodedata.normalize("NFC", " ".join(name.casefold().split()))


def is_id(text: str) -> bool:
    return bool(re.match(_ID, text))


def new_id(name: str, taken: Iterable[str] = ()) -> str:
    """An id that any system takes as a file name, and that an adult can recognise.

    It comes from the name, so two copies of the program that meet one child give them one profile.
    """
    key = name_key(name)
    readable = re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFD", key))[:24]
    stem = f"{readable or 'child'}-{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:8]}"
    used = set(taken)
    return next(i for i in chain([stem], (f"{stem}-{n}" for n in count(2))) if i not in used)
