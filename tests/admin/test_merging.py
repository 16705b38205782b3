"""All that a profile holds comes through a merge and a backup."""

from dataclasses import fields, replace

import pytest

from tests.support.records import roster
from voicegame.admin import backup, backup_file
from voicegame.admin.merging import merge_children
from voicegame.storage.profiles import GameRecord, Medium, Profile, fingerprint
from voicegame.storage.roster import change_roster
from voicegame.storage.world import World

BLANK = Profile("new", "Ida Moss", "Ida")
FULL = Profile(
    "old",
    "Ida",
    "Ida",
    spoken="Eeda",
    games={"memory": GameRecord(3, 1, -1)},
    listed_as=("MOSS Ida",),
    number="7",
    merged=("koala",),
    split_from=("other",),
    world=World(cards={"farm": 6}, built={"farm": 2}, choices={"first": "boat"}),
    high_contrast=True,
    medium=Medium.BRAILLE,
    taught={"en": ("s", "a")},
)
OF_THE_RECORD_THAT_IS_KEPT = {"id", "name", "first_name", "nickname", "picture", "renamed"}


def test_the_full_profile_has_every_field_so_that_a_new_one_is_not_forgotten():
    unset = {f.name for f in fields(Profile) if getattr(FULL, f.name) == getattr(BLANK, f.name)}
    assert unset <= OF_THE_RECORD_THAT_IS_KEPT


@pytest.mark.parametrize(("kept", "other"), [(BLANK, FULL), (FULL, BLANK)])
def test_a_merge_with_an_empty_record_loses_nothing(kept, other):
    change_roster(lambda empty: empty.adding([kept, other]), pytest.fail)
    merge_children(kept.id, other.id, pytest.fail)
    [child] = roster().children
    assert {*child.listed_as} == {other.name, "MOSS Ida"}
    assert {*child.merged} == {fingerprint(other.id), "koala"}
    assert replace(child, id="old", name="Ida", listed_as=("MOSS Ida",), merged=("koala",)) == FULL


def test_a_backup_brings_a_profile_back_whole():
    change_roster(lambda empty: empty.adding([FULL]), pytest.fail)
    content = backup_file.packed(backup.snapshot(pytest.fail))
    change_roster(lambda known: known.without(FULL.id), pytest.fail)
    backup.restore(backup_file.unpacked(content), pytest.fail)
    assert roster().children == (FULL,)
