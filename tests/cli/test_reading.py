"""Reading as an adult sets it up and follows it, and as a child asks for it."""

import csv
import io
import json
import re

import pytest

from tests.cli.test_letters import run  # noqa: F401
from tests.support.readers import store_reading
from voicegame.admin.children import add_child
from voicegame.language.braille import cells
from voicegame.language.locale import load_locale
from voicegame.storage.roster import load_roster

# ruff: noqa: F811

CELLS = "[⠀-⣿]"


@pytest.mark.parametrize(
    ("language", "medium", "wish", "expected"),
    [
        ("en", "print", "I want to read", r"Read this word\. [a-z]+$"),
        ("en", "print", "can I read", r"Read this word\. [a-z]+$"),
        ("fr", "capitals", "je veux lire", r"Lis ce mot\. [A-Z]+$"),
        ("en", "print", "I want to do braille", "In braille, which letter"),
        ("fr", "print", "je veux faire du braille", "En braille, quelle lettre"),
        ("en", "braille", "I want to do braille", f"Feel th.* {CELLS}+$"),
        ("fr", "sheets", "je veux faire du braille", r"Feuille \d+, ligne \d"),
        ("en", "none", "I want to read", "we need a screen or some braille"),
    ],
)
def test_a_child_gets_what_they_ask_for_at_the_menu(run, language, medium, wish, expected):
    run("children add Zoé")
    run(f"children reading Zoé --medium {medium}")
    assert re.search(expected, run("--text --players Zoé", wish, language=language).out, re.M)


def test_with_no_screen_and_no_braille_nothing_is_to_be_read(run):
    store_reading(add_child("Zoé", "", pytest.fail), 8)
    session = "letters --text --players Zoé --seed 1 --questions 40"
    assert "Read this" not in run(session, *["choose for me"] * 40).out
    run("children reading Zoé --medium braille")
    assert re.search(f"Feel this .* {CELLS}+", run(session, *["choose for me"] * 40).out)


def test_a_screen_reader_that_speaks_is_never_given_the_word(run):
    session = "letters --text --players Zoé --exercises read --screen-reader"
    assert "nothing to read on" in run(f"{session} player", status=1).err
    assert re.search(f"Feel this word.* {CELLS}+$", run(f"{session} braille").out, re.M)


def test_the_course_keeps_in_step_with_the_class(run):
    run("children class Owls")
    for name in ("Ana", "Bo"):
        run(f"children add {name}")
    run("children reading Bo --medium sheets")
    run("children reading Owls --taught 'M, a, n' --medium capitals")
    assert [(c.medium, c.taught) for c in load_roster(pytest.fail).children] == [
        ("capitals", {"en": ("m", "a", "n")}),
        ("sheets", {"en": ("m", "a", "n")}),
    ]
    said = run("letters --text --players Ana --exercises read", *["choose for me"] * 8).out
    assert {"AM", "MAN"} >= set(re.findall(r"this word\. (\w\w+)", said)) > set()
    assert '"zz9"' in run("children reading Owls --taught a,zz9", status=1).err
    run("children reading Owls --taught ''")
    assert not any(child.taught for child in load_roster(pytest.fail).children)


def test_the_reports_give_the_place_the_words_and_a_text_for_home(run, tmp_path):
    store_reading(add_child("Zoé", "", pytest.fail), 5)
    assert 'step 5 of 30 (c, k, ck, "I")' in run("progress").out
    [reading] = (child["reading"] for child in json.loads(run("progress --json").out)["children"])
    assert (reading["step"], "cat" in reading["words"]) == (5, True)
    _, row = csv.reader(io.StringIO(run("progress --csv").out))
    assert row[-2:] == ["5", str(len(reading["words"]))]
    run("children reading Zoé --medium braille")
    run("progress --report home.html")
    page, story = (tmp_path / "home.html").read_text("utf-8"), "The cat sat on the dog."
    assert story in page
    assert cells(load_locale("en"), story) in page


@pytest.mark.parametrize(
    ("options", "problem"),
    [("--steps 0", "no steps"), ("--steps 9-2", "no steps"), ("--braille a.txt", "end with .brf")],
)
def test_the_course_is_listed_and_embossed(run, tmp_path, options, problem):
    assert "Step 15: ee, oo, oo2 (book)" in run("course").out
    assert "  Sam is sad.\n" in run("course --steps 3").out
    run("course --steps 1-2 --braille sheets.brf")
    assert b"#A  S  A  T  P\r\n" in (tmp_path / "sheets.brf").read_bytes()
    assert problem in run(f"course {options}", status=1).err
