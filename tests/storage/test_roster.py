"""Profiles, classes and saves, as they are changed by an adult or by two running copies."""

import io
import json
import os
import subprocess
import sys
from datetime import date

import pytest

from tests.support.command import VOICEGAME, voicegame
from tests.support.playing import game
from voicegame.admin import children, classes
from voicegame.admin.class_list import ListedName
from voicegame.admin.class_update import import_class
from voicegame.cli.main import main
from voicegame.dialogue.menu.saves import playable
from voicegame.problem import ProblemError
from voicegame.storage.profiles import MOST_STEPS, Assignment, GameRecord
from voicegame.storage.progress import Attempt, Exercise, Journal, Outcome, load_progress
from voicegame.storage.roster import change_roster, load_roster
from voicegame.storage.saves import last_save

fail = pytest.fail


@pytest.fixture
def run(monkeypatch, capsys):
    def command(line, status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        assert main([*line.split(), "--lang", "en"]) == status
        return "".join(capsys.readouterr())

    return command


def enrolled(*names):
    return import_class([ListedName(name, name.split()[0]) for name in names], fail)


def test_a_first_name_finds_the_only_child_who_has_it(run):
    enrolled("Chloé TREMBLAY", "Léo Roy", "Léo Petit")
    assert "Chloé TREMBLAY" in run("progress --players chloé")
    run("letters --text --players Chloé")
    assert "Léo Roy, Léo Petit" in run("letters --text --players Léo", status=1)
    assert "Léo" in run("play memory --text --players Léo")
    assert len(load_roster(fail).children) == 3


def test_renaming_loses_nothing_and_frees_the_old_name(run):
    [child] = enrolled("Lea Roy")
    journal = Journal(child, load_progress(child, "en", fail))
    journal.add(Attempt(date(2026, 9, 1), Exercise.FIRST, "A", Outcome.RIGHT))
    journal.store(fail)
    run("play memory --text --players Lea")
    children.rename_child(child.id, "Leah", "Roy", fail)
    other = children.add_child("Lea", "Roy", fail, load_roster(fail).classes[0].id)
    [report, _] = json.loads(run("progress --json"))["children"]
    assert (report["name"], report["learning"]) == ("Leah Roy", ["A"])
    assert "Leah" in run("resume --text")
    assert (other.id, other.picture) != (child.id, child.picture)
    assert not load_progress(other, "en", fail).attempts
    with pytest.raises(ProblemError, match="name-twice"):
        children.rename_child(other.id, "leah", "roy", fail)


def test_answers_find_their_child_again_when_the_roster_is_lost(home):
    [child] = enrolled("Ana Roy")
    journal = Journal(child, load_progress(child, "en", fail))
    journal.add(Attempt(date(2026, 9, 1), Exercise.FIRST, "A", Outcome.RIGHT))
    journal.store(fail)
    (home / "children.json").write_text("{")
    assert load_roster(print).find("Ana").id == child.id


def test_an_assignment_is_the_childs_then_the_groups_then_the_classs():
    ana, bo, cy = (child.id for child in enrolled("Ana", "Bo", "Cy"))
    owls = load_roster(fail).classes[0].id
    group = classes.set_group(owls, "Owls", [ana, bo, "nobody"], fail)
    for target, letter in ((ana, "A"), (group, "G"), (owls, "C")):
        children.assign(target, Assignment(units=(letter,)), fail)
    assert [load_roster(fail).assignment(c).units[0] for c in (ana, bo, cy)] == ["A", "G", "C"]
    children.erase_child(load_roster(fail).get(ana), fail)
    classes.remove_class_or_group(group, fail)
    assert list(load_roster(fail).assignments) == [owls]


def test_a_record_adds_up_and_stays_within_its_bounds():
    [child] = enrolled("Ana")
    for _ in range(MOST_STEPS + 1):
        roster = change_roster(lambda r: r.recording(child.id, "memory", played=1, ease=-1), fail)
    assert roster.get(child.id).record("memory") == GameRecord(MOST_STEPS + 1, 0, -MOST_STEPS)


def test_the_last_game_is_resumed_after_the_clock_was_set_back(home):
    game("battle").saved.store(fail)
    [path] = home.glob("saves/*.json")
    os.utime(path, (path.stat().st_mtime + 86400,) * 2)
    game("memory").saved.store(fail)
    assert last_save(fail, playable).setup.game == "memory"


def test_a_game_that_another_copy_is_playing_is_left_to_it(home):
    voicegame("play", "battle", "--text", "--lang", "en", "--players", "Sam")
    saved = last_save(fail, playable)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*VOICEGAME, "resume", "--text"], **pipes) as other:
        other.stdout.readline()
        assert last_save(fail, playable) is None
        saved.store(fail)  # As if both had picked it at the same moment.
    assert len(list(home.glob("saves/*.json"))) == 2
