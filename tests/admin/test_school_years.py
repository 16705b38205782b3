"""Years of a teacher's changes, against a model that knows which child gave each answer."""

import os
import shutil
import tempfile
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from unittest import mock

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.support.records import answers, everything_in, killed_after, practise, roster
from voicegame.admin import backup, backup_file, children, classes, merging
from voicegame.admin.class_list import ListedName
from voicegame.admin.class_update import NEW, import_class, plan_update
from voicegame.storage.copies import copies, keep_daily_copy
from voicegame.storage.files import recover
from voicegame.storage.roster import change_roster
from voicegame.storage.world import World

# The first two have one name, so the school's number alone tells them apart.
PEOPLE = [
    ("Léo", "Garnier"),
    ("Léo", "Garnier"),
    ("Léo", "N'Goma"),
    ("Anaïs", "Garnier"),
    ("Anaïs", "Le Bihan"),
    ("Marin", "Colas"),
    ("Colas", "Perrin"),
]
STYLES = [
    lambda first, last: (f"{first} {last}", first),
    lambda first, last: (f"{last.upper()} {first}", first),
    lambda first, last: (f"{last}, {first}".replace("é", "e").replace("'", "’"), first),
]
picks = st.integers(0, 99)
kills = st.none() | st.integers(0, 25)
lists = st.lists(st.integers(0, len(PEOPLE) - 1), min_size=2, max_size=5, unique=True)
has_children = precondition(lambda self: self.model.person)


def unheard(note):
    """The adult's notes are tested elsewhere."""


@dataclass
class Model:
    person: dict = field(default_factory=dict)
    """By the id of a record."""
    answers: dict = field(default_factory=dict)
    riddles: dict = field(default_factory=dict)
    """What the child's world has gained, which has no day and so stays put in a split."""
    merged_into: dict = field(default_factory=dict)
    from_a_list: set = field(default_factory=set)
    """The records that the next list must find again."""

    def add(self, record, person):
        self.person.setdefault(record, person)
        self.answers.setdefault(record, set())
        self.riddles.setdefault(record, set())

    def drop(self, record):
        del self.person[record]
        self.from_a_list.discard(record)
        return self.answers.pop(record), self.riddles.pop(record)


def stored_answers():
    return {child.id: set(answers(child).split()) for child in roster().children}


class SchoolYears(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.patches = [
            mock.patch.dict(os.environ, VOICEGAME_HOME=str(self.home)),
            mock.patch.object(os, "fsync"),
        ]
        for patch in self.patches:
            patch.start()
        self.model, self.serial, self.backups, self.playing = Model(), count(), [], []

    def teardown(self):
        for patch in self.patches:
            patch.stop()
        shutil.rmtree(self.home)

    def child(self, pick):
        return roster().children[pick % len(self.model.person)]

    def answer(self, child):
        """Each answer is different from all others, and is given on a day of its own."""
        number = next(self.serial)
        day = date(2025, 1, 6) + timedelta(number)
        practise(child, [f"<{number}> "], day)
        return f"<{number}>", day

    def attempt(self, change, kill):
        """Whether the change was made. After a kill it is all there, or none of it is."""
        before = roster(), stored_answers()
        with nullcontext() if kill is None else killed_after(kill):
            change()
        recover()
        return kill is None or (roster(), stored_answers()) != before

    @initialize(people=lists)
    def first_class(self, people):
        self.import_a_list(people, 0, False, None, None)
        for pick in range(len(people)):
            self.start_practice(pick)

    @rule(people=lists, style=picks, numbered=st.booleans(), into=st.none() | picks, kill=kills)
    def import_a_list(self, people, style, numbered, into, kill):
        known, model = roster(), self.model
        written = STYLES[style % len(STYLES)]
        listed = [
            ListedName(*written(*PEOPLE[p]), str(p) if numbered or p < 2 else "") for p in people
        ]
        target = (
            None
            if into is None or not known.classes
            else known.classes[into % len(known.classes)].id
        )
        truth = {
            doubt.place: next(
                (c.id for c in doubt.candidates if model.person[c.id] == people[doubt.place]), NEW
            )
            for doubt in plan_update(known, listed, target).doubts
        }
        name = f"Class {next(self.serial)}"
        if self.attempt(lambda: import_class(listed, unheard, target, truth, name), kill):
            expected = {model.person[record] for record in model.from_a_list}
            for person, child in zip(people, roster().pupils, strict=True):
                assert child.id in model.person or person not in expected, "cut off"
                model.add(child.id, person)
                assert model.person[child.id] == person, "the wrong child"
                model.from_a_list.add(child.id)

    @has_children
    @rule(pick=picks)
    def start_practice(self, pick):
        keep_daily_copy()
        self.playing.append(self.child(pick))
        self.go_on_practising(-1)

    @rule(pick=picks)
    def go_on_practising(self, pick):
        """In a session that may have begun before a merge, an erasure or a restore."""
        child = self.playing[pick % len(self.playing)]
        change_roster(lambda known: known.seating([child]), unheard)
        given, record = self.answer(child)[0], child.id
        gained = World(riddles={given: 1})
        change_roster(lambda known: known.with_world(child.id, gained.plus), unheard)
        while record in self.model.merged_into:
            record = self.model.merged_into[record]
        self.model.answers.get(record, set()).add(given)
        self.model.riddles.get(record, set()).add(given)

    @has_children
    @rule(pick=picks)
    def rename(self, pick):
        children.rename_child(self.child(pick).id, f"Lou{next(self.serial)}", "", unheard)

    @rule(moving_up=st.lists(picks, max_size=2))
    def start_a_year(self, moving_up):
        ids = [self.child(pick).id for pick in moving_up if self.model.person]
        classes.start_year(f"Class {next(self.serial)}", ids, unheard)
        assert [child.id for child in roster().pupils] == list(dict.fromkeys(ids))

    @has_children
    @rule(pick=picks, into=picks)
    def move(self, pick, into):
        for one in roster().classes[into % 2 :][:1]:
            classes.move_pupils([self.child(pick).id], one.id, unheard)

    @has_children
    @rule(pick=picks, swapped=st.booleans(), kill=kills)
    def play_under_another_name_then_merge(self, pick, swapped, kill):
        model, first = self.model, self.child(pick)
        second = roster().called(f"Koala {next(self.serial)}")
        change_roster(lambda known: known.seating([second]), unheard)
        model.add(second.id, model.person[first.id])
        self.playing.append(second)
        self.go_on_practising(-1)
        kept, other = (second.id, first.id) if swapped else (first.id, second.id)
        if self.attempt(lambda: merging.merge_children(kept, other, unheard), kill):
            model.from_a_list |= {kept} if other in model.from_a_list else set()
            given, heard = model.drop(other)
            model.answers[kept] |= given
            model.riddles[kept] |= heard
            model.merged_into[other] = kept

    @has_children
    @rule(pick=picks, kill=kills)
    def share_a_record_then_split(self, pick, kill):
        model, child = self.model, self.child(pick)
        given, day = self.answer(child)
        model.answers[child.id].add(given)
        other = merging.OtherChild("", day, day, f"Guest{next(self.serial)}")
        if self.attempt(lambda: merging.split_child(child.id, other, unheard), kill):
            model.add(new := roster().children[-1].id, other.first_name)
            model.answers[child.id].remove(given)
            model.answers[new].add(given)

    @has_children
    @rule(pick=picks, kill=kills)
    def erase_a_child(self, pick, kill):
        child = self.child(pick)
        if self.attempt(lambda: children.erase_child(child, unheard), kill):
            self.forget([child.id])

    @precondition(lambda self: roster().all_classes)
    @rule(pick=picks, kill=kills)
    def erase_a_class(self, pick, kill):
        every = list(roster().all_classes)
        one = every.pop(pick % len(every))
        theirs = {*one.pupils, *one.left} - {c for each in every for c in each.pupils + each.left}
        if self.attempt(lambda: classes.erase_class(one.id, unheard), kill):
            self.forget(theirs)

    def forget(self, records):
        traces = [text for record in records for text in (record, *self.model.drop(record)[0])]
        for pick in range(len(self.playing)):
            self.go_on_practising(pick)
        stored = everything_in(self.home)
        assert [text for text in traces if text.encode() in stored] == []

    @rule()
    def back_up(self):
        self.backups.append((backup_file.packed(backup.snapshot(unheard)), deepcopy(self.model)))

    @precondition(lambda self: self.backups)
    @rule(pick=picks, kill=kills, regret=st.booleans())
    def restore(self, pick, kill, regret):
        content, model = self.backups[pick % len(self.backups)]
        before = copies()
        self.attempt(lambda: backup.restore(backup_file.unpacked(content), unheard), kill)
        if made := [copy for copy in copies() if copy not in before]:
            if regret:
                backup.restore(backup_file.read_backup(made[0].folder), unheard)
            else:
                self.model = deepcopy(model)

    @invariant()
    def every_answer_is_with_the_child_who_gave_it(self):
        assert stored_answers() == self.model.answers

    @invariant()
    def every_world_is_that_of_its_child(self):
        assert {c.id: set(c.world.riddles) for c in roster().children} == self.model.riddles


TestSchoolYears = SchoolYears.TestCase
TestSchoolYears.settings = settings(
    max_examples=12,
    stateful_step_count=25,
    derandomize=True,
    # Shrinking a failure would take minutes.
    phases=[Phase.generate],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
