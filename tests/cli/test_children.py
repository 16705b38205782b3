"""All that the adults' page does to children can be done in a terminal."""

import shlex

import pytest

from voicegame.cli.main import main
from voicegame.storage.profiles import Assignment
from voicegame.storage.roster import load_roster


def children(line):
    return main(["--lang", "en", "children", *shlex.split(line)])


def test_a_class_is_made_changed_and_listed(capsys):
    lines = (
        "add Sam",
        "class Owls",
        "add Niam Day",
        "rename Niam Niamh Day",
        "respell niamh Neev",
        "picture Niamh 🎈",
        "add Al",
        "picture Al 🍀",
        "class Larks",
        "class owls --pupils Al,Niamh --rename 'Night owls'",
        "group Readers Niamh",
        "assign Readers --units B,sh --minutes 3",
        "remove Larks",
    )
    assert [children(line) for line in lines] == [0] * len(lines)
    capsys.readouterr()
    assert children("erase Sam") == 0
    assert capsys.readouterr().out.splitlines() == [
        "Night owls",
        "  🍀 Al",
        '  🎈 Niamh Day, said "Neev"',
        "  Group Readers: Niamh Day",
        "Work for Readers: B, sh · 3 minutes",
    ]
    roster = load_roster(pytest.fail)
    assert roster.assignment(roster.find("Niamh").id) == Assignment((), ("B", "sh"), "", 3)


@pytest.mark.parametrize(
    ("names", "whole"), [("Billy", "Billy Day"), ("Billy Roy", "Billy Roy"), ("Billy ''", "Billy")]
)
def test_a_surname_stays_unless_another_is_given(names, whole):
    children("add Will Day")
    assert children(f"rename Will {names}") == 0
    assert [child.name for child in load_roster(pytest.fail).children] == [whole]


@pytest.mark.parametrize(
    "line",
    [
        "add sam",
        "erase Al",
        "picture Sam x",
        "group Readers Sam",
        "assign Sam --exercises juggling",
        "assign Sam --minutes 999",
        "assign Sam --deck none.csv",
    ],
)
def test_a_refusal_changes_nothing(line, capsys):
    children("add Sam")
    before = load_roster(pytest.fail)
    assert children(line) == 1
    assert capsys.readouterr().err
    assert load_roster(pytest.fail) == before


def test_an_import_prints_who_it_read_and_a_report_has_a_page_for_each(tmp_path, capsys):
    listed, report = tmp_path / "class.txt", tmp_path / "report.html"
    listed.write_text("Roy Tiphaine\nGay Ilan", encoding="utf-8")
    command = ["progress", "--lang", "en", "--import-class", str(listed)]
    assert main(command) == 1
    assert main([*command, "--order", "surname-first"]) == 0
    assert "Roy Tiphaine (Tiphaine); Gay Ilan (Ilan)." in capsys.readouterr().out
    assert main(["progress", "--report", str(listed)]) == 1
    assert main(["progress", "--report", str(report)]) == 0
    assert report.read_text(encoding="utf-8").count("<article>") == 2
