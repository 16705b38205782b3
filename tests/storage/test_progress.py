"""Progress survives other copies of the program, failed writes and damage."""

import shutil
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest
from filelock import FileLock

from voicegame.problem import ProblemError
from voicegame.storage import files
from voicegame.storage.days import believable_days
from voicegame.storage.erasing import erase
from voicegame.storage.profiles import Roster, id_for
from voicegame.storage.progress import (
    Attempt,
    Exercise,
    Journal,
    Outcome,
    load_progress,
)
from voicegame.storage.roster import load_roster

STORED_V1 = Path(__file__).parents[1] / "fixtures/stored/v1"
WRITER = """
import sys, datetime
from voicegame.storage.progress import *
from voicegame.storage.profiles import Roster
child = Roster().called("Léo")
journal = Journal(child, load_progress(child, "fr", print))
print(flush=True)
input()
for _ in range(40):
    journal.add(Attempt(datetime.date.today(), Exercise.FIRST, sys.argv[1], Outcome.RIGHT))
    journal.store(print)
"""


def attempt(letter):
    return Attempt(date(2026, 9, 1), Exercise.FIRST, letter, Outcome.RIGHT)


def answer(letter, child="Léo", language="fr", warn=pytest.fail):
    child = Roster().called(child)
    journal = Journal(child, load_progress(child, language, warn))
    journal.add(attempt(letter))
    journal.store(warn)
    return journal


def stored(child="Léo", language="fr"):
    return "".join(
        a.unit for a in load_progress(Roster().called(child), language, pytest.fail).attempts
    )


def the_file(home):
    [path] = home.glob("progress/*/*.json")
    return path


def test_each_child_and_language_has_its_own_progress():
    answer("A")
    answer("B", language="en")
    answer("C", child="Leo")
    answer("D", child=" LE\N{COMBINING ACUTE ACCENT}O")
    assert (stored(), stored(language="en"), stored("Leo")) == ("AD", "B", "C")


@pytest.mark.parametrize("name", ["../../x", "CON", "a*?:<b>", "李明", "é" * 80])
def test_any_name_gives_a_safe_file(home, name):
    answer("A", child=name)
    assert the_file(home).stem.replace("-", "").isalnum()
    assert the_file(home).name.isascii()
    assert [each.name for each in load_roster(pytest.fail).children] == [name]


def test_two_copies_at_once_lose_nothing():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, x], **pipes) for x in "AB"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    assert [writer.communicate()[0] for writer in writers] == [b"", b""]
    assert sorted(stored()) == ["A"] * 40 + ["B"] * 40


def test_an_answer_that_could_not_be_stored_goes_with_the_next(home, monkeypatch):
    monkeypatch.setattr(files, "_LOCK_SECONDS", 0)
    journal = answer("A")
    journal.add(attempt("B"))
    with FileLock(home / ".lock"), pytest.raises(ProblemError, match="file-busy"):
        journal.store(pytest.fail)
    journal.add(attempt("C"))
    journal.store(pytest.fail)
    assert stored() == "ABC"


def test_an_answer_that_is_taken_back_leaves_the_file():
    for letter in "BA":
        answer(letter)
    journal = answer("B")
    answer("C")
    journal.strike(attempt("B"))
    journal.store(pytest.fail)
    assert stored() == "BAC"


@pytest.mark.parametrize(
    "content", [b"", b'{"version":1,"child":"L', b"[]", b"\xff\xfe", b'{"version":1,"attempts":3}']
)
def test_a_file_damaged_during_a_session_is_kept_aside(home, content):
    journal, problems = answer("A"), []
    path = the_file(home)
    for letter in "BC":
        path.write_bytes(content)
        journal.add(attempt(letter))
        journal.store(problems.append)
    assert [problem.message for problem in problems] == ["file-damaged"] * 2
    assert [aside.read_bytes() for aside in path.parent.glob("*.damaged-*")] == [content] * 2
    assert stored() == "C"


def test_a_file_from_a_later_release_is_left_alone(home):
    journal = answer("A")
    the_file(home).write_text('{"version":99}')
    journal.add(attempt("B"))
    with pytest.raises(ProblemError, match="file-too-new"):
        journal.store(pytest.fail)
    assert the_file(home).read_text() == '{"version":99}'


def test_erasing_takes_every_language_and_damaged_copy_of_one_child(home):
    answer("A")
    the_file(home).write_text("{")
    answer("A", warn=lambda _: None)
    answer("B", language="en")
    answer("C", child="Léo 2")
    erase([id_for("léo")], pytest.fail)
    assert [path.name[:4] for path in home.glob("progress/*/*.json*")] == ["leo2"]


def test_the_samples_of_version_1_open(home):
    shutil.copytree(STORED_V1, home, dirs_exist_ok=True)
    attempts = load_progress(load_roster(pytest.fail).find("Léo"), "fr", pytest.fail).attempts
    assert {each.exercise for each in attempts} >= set(list(Exercise)[:8])
    assert {each.outcome for each in attempts} >= set(list(Outcome)[:6])
    assert attempts[2] == Attempt(date(2026, 9, 2), Exercise.AFTER, "B", Outcome.WRONG, "D")
    assert [(c.first_name, c.surname) for c in load_roster(pytest.fail).pupils] == [
        ("Léo", "Martin"),
        ("Zoé", ""),
    ]


@pytest.mark.parametrize(
    ("typed", "mistyped", "kept"),
    [
        (b'"B","right"', b'"B","rihgt"', "AC"),
        (b'"B","right"', b'"B" "right"', "AC"),
        (b'"first","B"', b'"first,"B"', "AC"),
        (b'"attempts"', b"attempts", "ABC"),
        ("Léo".encode(), "Léo".encode("cp1252"), "ABC"),
        (b'"heard_as":{', b'"heard_as":', "ABC"),
    ],
)
def test_one_bad_answer_costs_only_itself(home, typed, mistyped, kept):
    for letter in "ABC":
        journal = answer(letter)
    path, problems = the_file(home), []
    path.write_bytes(damaged := path.read_bytes().replace(typed, mistyped))
    assert len(load_progress(journal.child, "fr", problems.append).attempts) == len(kept)
    assert ([problem.message for problem in problems], stored()) == (["file-mended"], kept)
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == damaged


@pytest.mark.parametrize(
    ("written", "believed"),
    [
        ([0, 0, 5, 9], [0, 0, 5, 9]),
        ([0, 27_000], [0, 0]),
        ([0, 27_000, 27_001, 27_002, 0, 3], [0, 0, 0, 0, 0, 3]),
        ([0, 4, -20_000, -19_999, -19_998, 6], [0, 4, 4, 4, 4, 6]),
        ([0, 1, 30, 1, 2], [0, 1, 1, 1, 2]),
        ([10, 3, 10], [10, 10, 10]),
        ([27_000], [100]),
    ],
)
def test_a_wrong_clock_adds_no_day_of_practice(written, believed):
    start = date(2025, 9, 1)
    days = believable_days([start + timedelta(n) for n in written], start + timedelta(100))
    assert [(day - start).days for day in days] == believed
