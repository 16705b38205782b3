"""One profile for each child, and the classes and groups that children belong to."""

from __future__ import annotations

import hashlib
import re
import secrets
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from itertools import chain, count
from typing import Annotated

from msgspec import Meta

from voicegame.language.grammar import Term
from voicegame.language.spoken_text import Words
from voicegame.problem import ProblemError
from voicegame.storage.world import World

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


class Medium(StrEnum):
    """What a child reads in."""

    PRINT = "print"
    CAPITALS = "capitals"
    JOINED = "joined"
    BRAILLE = "braille"
    """On a braille display."""
    SHEETS = "sheets"
    """In braille, on the embossed sheets of the course."""
    NONE = "none"
    """The child can use neither a screen nor braille."""

    @property
    def is_braille(self) -> bool:
        return self in (Medium.BRAILLE, Medium.SHEETS)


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
    """The whole name as the adult wrote it, with the surname if any."""
    first_name: Name
    spoken: str = ""
    """A respelling, if the voice needs one."""
    picture: str = PICTURES[0]
    nickname: str = ""
    """What the games call the child, if that is not the first name."""
    games: dict[str, GameRecord] = field(default_factory=dict)
    listed_as: tuple[str, ...] = ()
    """The other names that the child has had, or has been given in a class list."""
    number: str = ""
    """The fingerprint of the school's pupil number."""
    renamed: bool = False
    """An adult has written the name, so no class list changes it."""
    merged: tuple[str, ...] = ()
    """The fingerprints of the ids of the records that were merged into this one."""
    split_from: tuple[str, ...] = ()
    """The same, for the records that held this child's answers before a split."""
    world: World = field(default_factory=World)
    high_contrast: bool = False
    """The page is calm and of high contrast, for a child with low vision."""
    medium: Medium = Medium.PRINT
    taught: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By language, the spellings that the school has taught so far, if the course follows it."""

    @property
    def surname(self) -> str:
        """What is left of the whole name. In "Roy, Emma Grace", it is before the comma."""
        first = re.compile(rf"(?<![^ ,]){re.escape(self.first_name)}(?![^ ,])")
        before, _, after = self.name.partition(",")
        rest = before if first.search(after) else first.sub("", self.name, count=1)
        return " ".join(rest.split()).strip(", ")

    def answers_to(self, name: str) -> bool:
        return name_key(name) in map(name_key, (self.name, self.first_name, self.nickname))

    def named(self, name: str, first_name: str) -> Profile:
        """Under another name. The old one is remembered, for class lists that still have it."""
        former = tuple(each for each in dict.fromkeys((*self.listed_as, self.name)) if each != name)
        nickname = self.nickname if first_name == self.first_name else ""
        return replace(self, name=name, first_name=first_name, nickname=nickname, listed_as=former)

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
    left: tuple[Id, ...] = ()
    """Those whom a later list no longer had."""

    def with_pupils(self, children: Iterable[str]) -> SchoolClass:
        pupils = tuple(dict.fromkeys(children))
        groups = (replace(g, pupils=tuple(p for p in pupils if p in g.pupils)) for g in self.groups)
        left = tuple(child for child in self.left if child not in pupils)
        return replace(self, pupils=pupils, groups=tuple(groups), left=left)

    def without(self, children: Collection[str]) -> SchoolClass:
        kept = self.with_pupils(child for child in self.pupils if child not in children)
        return replace(kept, left=tuple(child for child in self.left if child not in children))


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
    past_classes: tuple[SchoolClass, ...] = ()
    """Those that were put away, the latest first."""
    erased: tuple[str, ...] = ()
    """The fingerprints of ids that are gone, so that a game in progress cannot bring one back."""

    def __post_init__(self) -> None:
        ids = {child.id for child in self.children}
        listed = (each.pupils for one in self.all_classes for each in (one, *one.groups))
        left = (one.left for one in self.all_classes)
        if len(ids) < len(self.children):
            raise ValueError("two children have one id")
        if not ids.issuperset(chain(self.recent, self.last_players, *listed, *left)):
            raise ValueError("a child is listed who has no profile")

    def get(self, child: str) -> Profile | None:
        return next((each for each in self.children if each.id == child), None)

    def owner(self, child: str) -> Profile | None:
        """The child with this id, or the one that its record was merged into."""
        mark = fingerprint(child)
        return self.get(child) or next((c for c in self.children if mark in c.merged), None)

    def is_erased(self, child: str) -> bool:
        return fingerprint(child) in self.erased and not self.owner(child)

    def those(self, ids: Iterable[str]) -> list[Profile]:
        by_id = {child.id: child for child in self.children}
        return [by_id[each] for each in dict.fromkeys(ids) if each in by_id]

    @property
    def all_classes(self) -> tuple[SchoolClass, ...]:
        return (*self.classes, *self.past_classes)

    @property
    def pupils(self) -> list[Profile]:
        """The class that is in use."""
        return self.those(self.classes[0].pupils if self.classes else ())

    @property
    def unenrolled(self) -> list[Profile]:
        """Those who are in no class and have left none, as at home."""
        enrolled = {child for one in self.all_classes for child in (*one.pupils, *one.left)}
        return [child for child in self.children if child.id not in enrolled]

    @property
    def present(self) -> list[Profile]:
        """The class in use, those in no class, then other classes. Not those who have left."""
        others = (child for one in self.classes[1:] for child in one.pupils)
        return self.those((*(child.id for child in (*self.pupils, *self.unenrolled)), *others))

    def classes_of(self, child: str) -> list[SchoolClass]:
        """Those that the child is or was in, the current ones first."""
        pupil_of = [one for one in self.all_classes if child in one.pupils]
        return pupil_of + [one for one in self.all_classes if child in one.left]

    def labels(self, children: Iterable[Profile] | None = None) -> dict[str, str]:
        """By id, a name for each of these children that none of the others has."""
        listed = list(self.children if children is None else children)
        uses = Counter(name_key(child.name) for child in listed)
        return {c.id: c.name if uses[name_key(c.name)] == 1 else self.label(c) for c in listed}

    def label(self, child: Profile) -> str:
        """Such as "Leo (Owls)", or "Leo (2)" where the class does not tell namesakes apart."""
        others = (c for c in _with_name(self.children, child.name) if c.id != child.id)
        taken = {"", *(mark for other in others for mark in self._marks(other))}
        return f"{child.name} ({next((m for m in self._marks(child) if m not in taken), 0)})"

    def _marks(self, child: Profile) -> list[str]:
        namesakes = enumerate(_with_name(self.children, child.name), 1)
        place = (str(number) for number, each in namesakes if each.id == child.id)
        return [*(one.name for one in self.classes_of(child.id)), *place]

    def _labelled(self, name: str) -> list[Profile]:
        key = name_key(name)
        alike = (c for c in self.children if key.startswith(f"{name_key(c.name)} ("))
        return [c for c in alike if key in (name_key(f"{c.name} ({m})") for m in self._marks(c))]

    def matching(self, name: str) -> list[Profile]:
        """Whom a name means in a game. The class in use comes first.

        A first name never means a child who has left, since a newcomer may have it too.
        """
        pupils, present = self.pupils, self.present
        return (
            _with_name(pupils, name)
            or _with_name(self.unenrolled, name)
            or [child for child in pupils if child.answers_to(name)]
            or _with_name(present, name)
            or [child for child in present if child.answers_to(name)]
            or [child for child in _with_name(self.children, name) if child.surname]
            or self._labelled(name)
        )

    def find(self, name: str) -> Profile | None:
        """Raises ProblemError for a name that several children have."""
        return self._one(name, self.matching(name))

    def look_up(self, name: str, *, surely: bool = False) -> Profile | None:
        """For an adult, who may also mean a child who has left.

        With `surely`, for what cannot be undone, the class in use does not settle a doubt.
        """
        usual, whole = self.matching(name), _with_name(self.children, name)
        if usual and not surely:
            return self._one(name, usual)
        alike = whole or [child for child in self.children if child.answers_to(name)]
        return self._one(name, self.those(child.id for child in (*usual, *alike)))

    def _one(self, name: str, found: Sequence[Profile]) -> Profile | None:
        if len(found) > 1:
            labels = self.labels()
            names = (self.label(c) if _with_name([c], name) else labels[c.id] for c in found)
            raise ProblemError("name-shared", name=name, names=", ".join(names))
        return found[0] if found else None

    def called(self, name: str) -> Profile:
        """The child that a typed name stands for, called by that name. A new one is not added."""
        child = self.find(name) or self.newcomer(name)
        return replace(child, nickname=name) if child.answers_to(name) else child

    def newcomer(self, name: str, first_name: str = "") -> Profile:
        """A profile with a picture of its own, for as long as there are pictures left."""
        uses = Counter(child.picture for child in self.present)
        ids = chain([stem := id_for(name)], (f"{stem}-{number}" for number in count(2)))
        free = next(each for each in ids if not self.owner(each) and not self.is_erased(each))
        picture = min(PICTURES, key=uses.__getitem__)
        return Profile(free, name, first_name or first_name_of(name), "", picture)

    def adding(self, children: Iterable[Profile]) -> Roster:
        """With those of these children who are not here yet, and never were."""
        here = {GUEST, *(child.id for child in self.children)}
        gone = {*self.erased, *(mark for child in self.children for mark in child.merged)}
        new = {c.id: c for c in children if c.id not in here and fingerprint(c.id) not in gone}
        return replace(self, children=(*self.children, *new.values()))

    def replacing(self, child: Profile) -> Roster:
        return replace(
            self, children=tuple(child if c.id == child.id else c for c in self.children)
        )

    def seating(self, children: Sequence[Profile]) -> Roster:
        """With these children as the ones who played last."""
        roster = self.adding(children)
        ids = tuple(dict.fromkeys(o.id for child in children if (o := roster.owner(child.id))))
        return replace(roster, recent=tuple(dict.fromkeys((*ids, *self.recent))), last_players=ids)

    def recording(self, child: str, game: str, **steps: int) -> Roster:
        """With a child's record of a game moved by so much: see `GameRecord.moved`."""
        if (profile := self.owner(child)) is None:
            return self
        games = {**profile.games, game: profile.record(game).moved(**steps)}
        return self.replacing(replace(profile, games=games))

    def with_world(self, child: str, change: Callable[[World], World]) -> Roster:
        if (profile := self.owner(child)) is None:
            return self
        return self.replacing(replace(profile, world=change(profile.world)))

    def with_classes(self, change: Callable[[SchoolClass], SchoolClass]) -> Roster:
        """With each class changed, whether or not it was put away."""
        classes, past = (tuple(map(change, each)) for each in (self.classes, self.past_classes))
        return replace(self, classes=classes, past_classes=past)

    def without(self, *children: str) -> Roster:
        gone = set(children)
        return replace(
            self.with_classes(lambda one: one.without(gone)).assigning(dict.fromkeys(gone)),
            children=tuple(each for each in self.children if each.id not in gone),
            recent=tuple(each for each in self.recent if each not in gone),
            last_players=tuple(each for each in self.last_players if each not in gone),
        )

    def assigning(self, work: Mapping[str, Assignment | None]) -> Roster:
        """Work that asks for nothing is dropped, or it would hide that of the class."""
        both = {**self.assignments, **work}.items()
        return replace(self, assignments={t: w for t, w in both if w and w != Assignment()})

    def with_deck_renamed(self, old: str, new: str) -> Roster:
        """The new name is empty for a deck that was deleted."""
        using = ((target, work) for target, work in self.assignments.items() if work.deck == old)
        return self.assigning({target: replace(work, deck=new) for target, work in using})

    def assignment(self, child: str) -> Assignment | None:
        """The child's own, or else their group's, or else their class's.

        Of several classes, only the one that was used last counts.
        """
        classes = [one for one in self.classes if child in one.pupils][:1]
        circles = (each for one in classes for each in (*one.groups, one))
        targets = (child, *(circle.id for circle in circles if child in circle.pupils))
        return next((self.assignments[t] for t in targets if t in self.assignments), None)


def _with_name(children: Iterable[Profile], name: str) -> list[Profile]:
    key = name_key(name)
    return [child for child in children if name_key(child.name) == key]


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


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for two ways of typing one name."""
    return unicodedata.normalize("NFC", " ".join(name.casefold().split()))


def is_id(text: str) -> bool:
    return bool(re.match(_ID, text))


def id_for(name: str) -> str:
    """An id that any system takes as a file name, and that an adult can recognise.

    It comes from the name, so two copies of the program that meet one child give them one profile.
    """
    key = name_key(name)
    readable = re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFD", key))[:24]
    return f"{readable or 'child'}-{fingerprint(key)[:8]}"


def unique_id(name: str) -> str:
    """For a child whom an adult adds: no namesake has it, here or on another computer."""
    return f"{id_for(name)[:-8]}{secrets.token_hex(6)}"


def fingerprint(text: str) -> str:
    """Enough to know a text again, without keeping it."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
