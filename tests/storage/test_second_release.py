"""What the second release stored, and its backup. It made these samples: never edit one."""

import json
import shutil
from pathlib import Path

import pytest

from tests.storage.test_release import holds, printed
from tests.support.records import answers, roster
from voicegame.dialogue.menu.saves import playable
from voicegame.storage.roster import change_roster
from voicegame.storage.saves import saves

STORED = Path(__file__).parents[1] / "fixtures/stored"
RELEASE = STORED / "release-2"


@pytest.fixture(params=["as it was", "stored again", "restored"])
def released(request, home, capsys):
    if request.param == "restored":
        printed(capsys, "restore", RELEASE / "backup.zip", "--yes")
    else:
        shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    if request.param == "stored again":
        change_roster(lambda same: same, pytest.fail)


def test_everything_opens_whole(released, home, capsys):
    listing = printed(capsys, "children", "--lang", "en")
    assert listing == (RELEASE / "children.txt").read_text("utf-8")
    now = json.loads(printed(capsys, "progress", "--json", "--lang", "en"))
    assert holds(now, json.loads((RELEASE / "progress.json").read_bytes()))
    setups = {saved.setup.game: saved.setup for saved in saves(pytest.fail, playable)}
    assert setups.keys() == {"memory", "riddles", "team"}
    # That release stored it under another folder.
    assert (home / "decks/media/crab.png").samefile(next(setups["memory"].deck.cards).image_file)


def test_a_pupil_whom_that_release_renamed_is_found_in_the_old_list(released, tmp_path, capsys):
    before = [child for child in roster().children if child.surname]
    (tmp_path / "owls.csv").write_text("First name;Surname\nLea;Fabre\nNiamh;Orme\nSami;")
    printed(capsys, "progress", "--import-class", tmp_path / "owls.csv", "--into", "Owls")
    assert [(c.id, c.name) for c in roster().pupils[:2]] == [(c.id, c.name) for c in before]


def test_a_record_that_two_classes_shared_is_split(released, capsys):
    given = answers(roster().find("Sami"))
    printed(capsys, "children", "split", "Sami", "--class", "Larks", "--from", "2025-01-01")
    assert [answers(roster().find(f"Sami ({name})")) for name in ("Larks", "Owls")] == [given, ""]


def test_a_home_of_the_first_release_is_backed_up_whole(home, tmp_path, monkeypatch, capsys):
    shutil.copytree(STORED / "release-1.0/home", home, dirs_exist_ok=True)
    before = roster(), printed(capsys, "progress", "--json")
    printed(capsys, "backup", tmp_path / "b.zip")
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "other"))
    printed(capsys, "restore", tmp_path / "b.zip", "--yes")
    assert (roster(), printed(capsys, "progress", "--json")) == before
