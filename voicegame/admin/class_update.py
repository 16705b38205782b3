"""Updating a class from a list: who stays, who comes, who leaves, and who is in doubt."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import lru_cache

from rapidfuzz import fuzz

from voicegame.admin.children import new_child
from voicegame.admin.class_list import ListedName
from voicegame.admin.classes import class_in, in_use, with_new_class
from voicegame.language.matching.normalising import without_accents
from voicegame.problem import Note, ProblemError
from voicegame.storage.copies import Occasion, keep_copy
from voicegame.storage.files import Warn, locked
from voicegame.storage.profiles import Profile, Roster, SchoolClass, id_for, name_key
from voicegame.storage.roster import change_roster, load_roster

NEW = "new"
"""The answer that a pupil is none of the children who are here."""

_Words = tuple[str, ...]

_ALIKE = 85
"""Out of 100. One letter in a whole name may differ."""
_MOST_CANDIDATES = 6


class _Tie(IntEnum):
    """How a child who is here stands to the class that is updated."""

    OTHER_CLASS = 0
    NO_CLASS = 1
    THIS_CLASS = 2
    MISSED = 3
    """A pupil who would leave a class in which most others stay."""


class _Likeness(IntEnum):
    NONE = 0
    FIRST_NAME = 1
    PART_OF_NAME = 2
    NAME = 3
    NUMBER = 4


@dataclass(frozen=True)
class Doubt:
    """A pupil of the list who may be one of these children."""

    place: int
    candidates: tuple[Profile, ...]
    is_slight: bool = False
    """Only a first name is shared, outside the class. With no answer, the pupil is new."""


@dataclass
class Update:
    """What a list would do to a class. Pupils are given by their places in the list."""

    listed: Sequence[ListedName]
    school_class: SchoolClass | None
    """None for a class that is yet to be made."""
    known: dict[int, Profile] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def coming(self) -> list[ListedName]:
        asked = {*self.known, *(doubt.place for doubt in self.doubts)}
        return [pupil for place, pupil in enumerate(self.listed) if place not in asked]

    def leaving(self, roster: Roster) -> list[Profile]:
        """The pupils of the class whom the list does not surely have."""
        staying = {child.id for child in self.known.values()}
        pupils = self.school_class.pupils if self.school_class else ()
        return roster.those(pupil for pupil in pupils if pupil not in staying)


def plan_update(roster: Roster, listed: Sequence[ListedName], into: str | None) -> Update:
    """Only children of that class, or of no class, are matched without a question."""
    update = Update(listed, class_in(roster, into) if into else None)
    chosen = update.school_class or SchoolClass("new", "")
    own = roster.those((*chosen.pupils, *chosen.left))
    _match_numbers(update, own)
    _match_names(update, own)
    _match_names(update, roster.unenrolled)
    staying = sum(child.id in chosen.pupils for child in update.known.values())
    is_same_class = 2 * staying >= len(chosen.pupils) or staying == len(listed)
    # A lone first name says too little in a list of mostly other children, or out of the class.
    has_had_pupils = any(one.pupils for one in roster.all_classes)
    for place, child in list(update.known.items()):
        is_expected = is_same_class if child.id in chosen.pupils else not has_had_pupils
        is_numbered = bool(child.number) and child.number == listed[place].number
        if not (is_expected or is_numbered or _has_surname(listed[place])):
            del update.known[place]
    # Where most pupils stay, one who vanishes as another appears may only be written differently.
    missed = chosen.pupils if 2 * staying >= max(len(chosen.pupils), len(listed)) else ()
    ties = dict.fromkeys((child.id for child in roster.unenrolled), _Tie.NO_CLASS)
    ties |= dict.fromkeys((child.id for child in own), _Tie.THIS_CLASS)
    ties |= dict.fromkeys(missed, _Tie.MISSED)
    update.doubts = list(_doubts(update, roster.children, ties))
    return update


def _doubts(
    update: Update, children: Iterable[Profile], ties: Mapping[str, _Tie]
) -> Iterator[Doubt]:
    matched = {child.id for child in update.known.values()}
    free = [(c, ties.get(c.id, _Tie.OTHER_CLASS)) for c in children if c.id not in matched]
    for place, pupil in enumerate(update.listed):
        ranked = [] if place in update.known else [(_likeness(pupil, c, t), c) for c, t in free]
        if best := max((likeness for likeness, _ in ranked), default=_Likeness.NONE):
            # A namesake in another class must not hide a pupil of this one.
            least = min(best, _Likeness.PART_OF_NAME)
            ranked.sort(key=lambda pair: -pair[0])
            found = tuple(child for likeness, child in ranked if likeness >= least)
            yield Doubt(place, found[:_MOST_CANDIDATES], is_slight=best is _Likeness.FIRST_NAME)


def candidate_names(update: Update, roster: Roster) -> dict[str, str]:
    """By id, the children in doubt, each with their class if it has a name."""
    labels = roster.labels()
    return {
        c.id: roster.label(c) if any(one.name for one in roster.classes_of(c.id)) else labels[c.id]
        for c in {c.id: c for doubt in update.doubts for c in doubt.candidates}.values()
    }


def likeliest_class(roster: Roster, listed: Sequence[ListedName]) -> str | None:
    """The class that most of a list is in already, or else an empty class in use."""
    keys = {_words(pupil.name) for pupil in listed}
    for one in roster.classes:
        here = sum(bool(keys & _known_words(child)) for child in roster.those(one.pupils))
        if 2 * here > min(len(one.pupils), len(listed)):
            return one.id
    return next((one.id for one in roster.classes[:1] if not one.pupils), None)


def import_class(
    listed: Iterable[ListedName],
    warn: Warn,
    into: str | None = None,
    answers: Mapping[int, str] | None = None,
    name: str | None = None,
) -> list[Profile]:
    """Make these the pupils of a class: a new one with this name, or by default the one in use.

    The answers give, by place in the list, a child's id or NEW. A doubt without one is refused.
    """
    with locked():
        before = load_roster(warn)
        after, notes = updated(before, list(listed), into, answers or {}, name)
        if before.children and after != before:
            keep_copy(Occasion.CHANGE, warn)
        change_roster(lambda _: after, warn)
    for note in notes:
        warn(note)
    return after.pupils


def updated(
    roster: Roster,
    listed: Sequence[ListedName],
    into: str | None,
    answers: Mapping[int, str],
    name: str | None = None,
) -> tuple[Roster, list[Note]]:
    """The roster after an import, with that class in use, and what the adult should be told."""
    if into is None and (name is not None or not roster.classes):
        roster = with_new_class(roster, name or "")
    chosen = class_in(roster, into or roster.classes[0].id)
    update = plan_update(roster, listed, chosen.id)
    notes = list(_settle(update, answers, roster))
    leaving = update.leaving(roster)
    chosen = replace(chosen, left=(*chosen.left, *(child.id for child in leaving)))
    # Those who leave go first, so that newcomers can have their pictures.
    roster = in_use(roster, chosen.with_pupils(child.id for child in update.known.values()))
    pupils = []
    for place, pupil in enumerate(listed):
        if child := update.known.get(place):
            roster = roster.replacing(as_listed(child, pupil))
        else:
            child = replace(new_child(roster, pupil.name, pupil.first_name), number=pupil.number)
            roster = roster.adding([child])
        pupils.append(child.id)
    if leaving:
        notes.append(Note("class-leavers", names=", ".join(child.name for child in leaving)))
    return in_use(roster, chosen.with_pupils(pupils)), notes


def _settle(update: Update, answers: Mapping[int, str], roster: Roster) -> Iterator[Note]:
    """Add the adult's answers to what is known."""
    labels, unsettled = candidate_names(update, roster), []
    for doubt in update.doubts:
        name, answer = update.listed[doubt.place].name, answers.get(doubt.place)
        names = " / ".join(labels[child.id] for child in doubt.candidates)
        if child := next((each for each in doubt.candidates if each.id == answer), None):
            if child in update.known.values():
                raise ProblemError("class-chosen-twice", name=child.name)
            update.known[doubt.place] = child
        elif answer is None and doubt.is_slight:
            yield Note("class-namesake", name=name, names=names)
        elif answer != NEW:
            unsettled.append(f"{name} = {names} ?")
    if unsettled:
        raise ProblemError("class-doubts", doubts="\n".join(unsettled))


def as_listed(child: Profile, pupil: ListedName) -> Profile:
    """A list corrects a name, unless an adult wrote it, or the list only writes it another way."""
    is_other = _words(pupil.first_name) != _words(child.first_name)
    is_fuller = child.name.isascii() and not pupil.name.isascii()
    is_current = _words(pupil.name) == _words(child.name)
    is_new = _words(pupil.name) not in _known_words(child) and id_for(pupil.name) != child.id
    # A list of first names takes no surname away.
    is_shorter = set(_words(pupil.name)) < set(_words(child.name))
    corrects = (is_other or is_fuller) if is_current else (is_new and not is_shorter)
    if corrects and not child.renamed:
        child = child.named(pupil.name, pupil.first_name)
    elif _words(pupil.name) not in _known_words(child):
        child = replace(child, listed_as=(*child.listed_as, pupil.name))
    return replace(child, number=pupil.number or child.number)


def _match_numbers(update: Update, children: Collection[Profile]) -> None:
    """A school may give a number out again, so some word of the name must agree too."""
    numbered = {child.number: child for child in children if child.number}
    for place, pupil in enumerate(update.listed):
        child = numbered.pop(pupil.number, None)
        if child and any(set(words) & set(_words(pupil.name)) for words in _known_words(child)):
            update.known[place] = child


def _match_names(update: Update, children: Collection[Profile]) -> None:
    """By every name that a child has had. Namesakes are matched only if none is missing."""
    matched = {child.id for child in update.known.values()}
    free = [child for child in children if child.id not in matched]
    waiting = {p: pupil for p, pupil in enumerate(update.listed) if p not in update.known}
    written = {_words(pupil.name) for pupil in update.listed} | {_words(c.name) for c in children}
    here, there = defaultdict[_Words, list[Profile]](list), defaultdict[_Words, list[int]](list)
    for child in free:
        for words in {_unnumbered(each, written) for each in _known_words(child)}:
            here[words].append(child)
    by_id = {child.id: child for child in free}
    for place, pupil in waiting.items():
        there[words := _unnumbered(_words(pupil.name), written)].append(place)
        # Earlier releases kept no former names, but made the id from the name in the list.
        if words not in here and id_for(pupil.name) in by_id:
            here[words].append(by_id[id_for(pupil.name)])
    pairs = []
    for words, places in there.items():
        for place in places if len(places) == len(here[words]) else ():
            pupil = waiting[place]
            same = [c for c in here[words] if len(places) == 1 or _is_written(c, pupil.name)]
            if len(same) == 1 and not _has_other_number(same[0], pupil):
                pairs.append((place, same[0]))
    claims = [child.id for _, child in pairs]
    update.known |= {place: child for place, child in pairs if claims.count(child.id) == 1}


def _likeness(pupil: ListedName, child: Profile, tie: _Tie) -> _Likeness:
    """The closer a child's tie to the class, the less it takes to raise a doubt."""
    if pupil.number and pupil.number == child.number:
        return _Likeness.NUMBER
    ours, likeness = _words(pupil.name), _Likeness.NONE
    for theirs in _known_words(child):
        if ours == theirs and (tie >= _Tie.NO_CLASS or _has_surname(pupil)):
            return _Likeness.NAME
        shared, shortest = len({*ours} & {*theirs}), min(len({*ours}), len({*theirs}))
        is_alike = fuzz.ratio(" ".join(ours), " ".join(theirs)) >= _ALIKE
        if tie is _Tie.MISSED and (shared or is_alike):
            likeness = _Likeness.PART_OF_NAME
        elif not _has_other_number(child, pupil) and (is_alike or shared == shortest):
            if shared > 1 or tie >= _Tie.THIS_CLASS or (is_alike and tie is _Tie.NO_CLASS):
                likeness = _Likeness.PART_OF_NAME
            elif _words(pupil.first_name) == _words(child.first_name):
                likeness = max(likeness, _Likeness.FIRST_NAME)
    return likeness


@lru_cache(maxsize=8192)
def _words(name: str) -> _Words:
    """The same whatever the order, the case, the accents and the punctuation."""
    plain = re.sub("['’]", "", without_accents(name_key(name)))
    return tuple(sorted(re.findall(r"[^\W_]+", plain)))


def _known_words(child: Profile) -> set[_Words]:
    return {_words(name) for name in (child.name, *child.listed_as)}


def _unnumbered(words: _Words, written: Collection[_Words]) -> _Words:
    """Beside a "Léo", "Léo 2" is a second Léo."""
    bare = tuple(word for word in words if not word.isdigit())
    return bare if bare in written else words


def _is_written(child: Profile, name: str) -> bool:
    return name_key(name) in map(name_key, (child.name, *child.listed_as))


def _has_surname(pupil: ListedName) -> bool:
    return any(len(word) > 1 for word in {*_words(pupil.name)} - {*_words(pupil.first_name)})


def _has_other_number(child: Profile, pupil: ListedName) -> bool:
    return bool(child.number and pupil.number) and child.number != pupil.number
