"""No child is taken for another, over imports, school years and erasures."""

import io
import shlex
import sys
from datetime import date
from pathlib import Path

import pytest

from tests.support.playing import game
from tests.support.records import answers, everything_in, practise, roster
from voicegame.admin import children
from voicegame.cli.main import main
from voicegame.storage.copies import keep_daily_copy
from voicegame.storage.roster import change_roster

CLASS = "Prénom;Nom\nÉloïse;D'Arcy\nNino;Ferrand\nWill;Williams\nJade;Lenoir"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a command line in English, after writing the file "list" if it is given."""
    monkeypatch.chdir(tmp_path)

    def command(line, listed=None, status=0, typed=""):
        if listed:
            Path("list").write_text(listed, encoding="utf-8")
            line = f"progress --import-class list {line}"
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        assert main([*shlex.split(line), "--lang", "en"]) == status
        return "".join(capsys.readouterr())

    return command


def ids():
    return [child.id for child in roster().pupils]


def child(name):
    return roster().look_up(name)


@pytest.mark.parametrize(
    "again",
    [
        "NOM Prénom\nD’ARCY Eloise\nFERRAND Nino\nWILLIAMS Will\nLENOIR Jade",
        "Darcy, Eloise\nFerrand, Nino\nWilliams, Will\nLenoir, Jade",
        CLASS.upper(),
    ],
)
def test_a_list_written_another_way_changes_nothing(run, again):
    run("", CLASS)
    before = [(each.id, each.name) for each in roster().children]
    run("", again)
    assert [(each.id, each.name) for each in roster().pupils] == before


def test_a_corrected_name_outlives_the_schools_file(run):
    run("", 'Student\n"Williams, Will"\n"Lenoir, Jade"')
    run("children group Readers Will")
    run("children respell Will Wil")
    assert child("Will").surname == "Williams"
    assert 'still said "Wil"' in run("children rename Will Billy Williams")
    before = roster()
    run("", 'Student\n"Williams, Will"\n"Lenoir, Jade"')
    assert roster() == before


def test_the_schools_number_follows_a_pupil_and_parts_namesakes(run):
    run("", "INE;Prénom;Nom\n101A;Noé;Blanc\n102B;Noé;Blanc\n103C;Ava;Vidal")
    first, second, ava = ids()
    run("", "INE;Prénom;Nom\n103C;Ava;Costa\n102B;Noé;Blanc\n101A;Noé;Blanc")
    assert (ids(), child("Ava").name) == ([ava, second, first], "Ava Costa")
    assert "101A" not in repr(roster())


@pytest.mark.parametrize(
    ("first", "then", "pupil"),
    [
        (CLASS, CLASS.replace("Ferrand", "Ferrand-Roy"), "Nino Ferrand-Roy"),
        (CLASS, CLASS.replace("Nino", "Ninon"), "Ninon Ferrand"),
        (CLASS, "Nino\nAbel", "Nino"),
        ("Nino\nAbel\nMia", "Nino\nLou\nSam", "Nino"),
    ],
)
def test_a_doubt_is_refused_until_it_is_settled(run, first, then, pupil):
    run("", first)
    before, nino = roster(), child("Nino").id
    assert f"{pupil} = Nino" in run("", then, status=1)
    run("letters --text --class list", status=1)
    assert roster() == before
    run(f"--same '{pupil}'", then)
    assert nino in ids()
    change_roster(lambda _: before, pytest.fail)
    assert "progress kept" in run(f"--new '{pupil}'", then)
    assert nino not in ids()


def test_when_one_of_two_namesakes_leaves_the_adult_says_which(run):
    run("", "Léo\nLéo\nMia\nSam")
    second = ids()[1]
    assert "Léo / Léo 2" in run("--same Léo", "Léo\nMia\nSam", status=1)
    run("--same 'Léo=Léo 2'", "Léo\nMia\nSam")
    assert ids()[0] == second


def test_a_child_of_another_class_is_never_joined_unasked(run):
    run("--into Wrens", "Ida\nNino Ferrand")
    practise(child("Ida"), "AB")
    assert "Nino Ferrand (Wrens)" in run("--into Hares", "Ida\nNino Ferrand", status=1)
    assert "Ida (Wrens)" in run("--into Hares --doubts same", "Ida\nNino Ferrand")
    assert (answers(child("Ida")), len(roster().children)) == ("", 3)
    assert "Ida (Hares), Ida (Wrens)" in run("children erase Ida", status=1)
    assert "Hello, Ida!" in run("letters --text --players 'Ida (Wrens)'")
    run("children merge 'Ida (Hares)' 'Ida (Wrens)'")
    assert answers(child("Ida")) == "AB"
    assert [len(one.pupils) for one in roster().classes] == [2, 2]


def test_a_record_is_split_by_its_days(run):
    run("--into Wrens", "Ida\nBo")
    for month, letter in ((3, "A"), (5, "B"), (9, "C")):
        practise(child("Ida"), letter, date(2025, month, 1))
    run("children split Ida --from 2025-05-01 --class Wrens", status=1)
    run("children split Ida Ida Moss --from 2025-05-01 --to 2025-05-31 --class Wrens")
    assert [answers(each) for each in roster().pupils] == ["AC", "", "B"]


def test_a_new_year_leaves_last_years_children_and_work_behind(run, home):
    run("--into GS", CLASS)
    practise(child("Nino"), "A")
    for line in ("group Readers Jade", "assign Readers --units B", "assign Jade --units C"):
        run(f"children {line}")
    assert "ended with their class: Jade Lenoir" in run("children new-year GS --pupils Jade")
    run("children assign GS --units D")
    assert roster().assignment(child("Jade").id).units == ("D",)
    run("letters --text --players Nino")
    assert [answers(each) for each in roster().present] == ["", ""]
    old = roster().past_classes[0].name
    assert "Nino Ferrand" in run(f"children erase-class '{old}'", status=1)
    run(f"children erase-class '{old}' --yes")
    assert [each.name for each in roster().children] == ["Jade Lenoir", "Nino"]
    assert b"errand" not in everything_in(home)


def test_the_work_of_the_class_in_use_comes_before_an_old_groups(run):
    run("--into Wrens", "Ida\nBo")
    for line in ("group Readers Ida", "assign Readers --units B", "class Hares --pupils Ida"):
        run(f"children {line}")
    run("children assign Hares --units D")
    assert roster().assignment(child("Ida").id).units == ("D",)
    run("children put-away Hares")
    run("children move Larks Ida")
    assert [(one.name, len(one.pupils)) for one in roster().classes] == [("Larks", 1), ("Wrens", 1)]
    run("children bring-back Hares")
    assert roster().assignment(child("Ida").id).units == ("D",)


def test_work_that_cannot_be_done_is_refused_and_replaced_work_is_told(run):
    run("children add Ida")
    assert "None of those" in run("children assign Ida --exercises after --units A", status=1)
    assert "no question on A" in run("children assign Ida --exercises after --units A,M")
    assert "replaces the work" in run("children assign Ida --minutes 3")


def test_an_absent_pupil_is_in_the_table_of_their_classmates(run):
    run("", "Ida\nBo\nCy")
    practise(child("Ida"), "A", language="fr")
    table = run("progress --table")
    assert ("English" in table, table.count("\nBo ")) == (False, 2)
    practise(child("Bo"), "A", language="en")
    assert run("progress --table").count("\nBo ") == 4


def test_erasing_reaches_a_running_game_drafts_damaged_files_and_own_backups(run, home):
    run("", CLASS)
    eloise = child("Éloïse")
    practise(eloise, "A")
    keep_daily_copy()
    stored = (home / "children.json").read_text("utf-8")
    (home / "children.json.damaged-1").write_text(stored[:-9], "utf-16")
    (home / "settings.json.damaged-1").write_text("{")
    (home / ".voicegame-0123abcd.part").write_text(stored, "utf-8")
    children.erase_child(eloise, print)
    practise(eloise, "B")
    change_roster(lambda known: known.seating([eloise]), pytest.fail)
    assert b"darcy" not in everything_in(home).lower().replace(b"'", b"").replace(b"\0", b"")
    assert (home / "settings.json.damaged-1").exists()

    run("play memory --text --players Sam")
    children.erase_child(child("Sam"), pytest.fail)
    game("memory", children=["Sam"]).saved.store(pytest.fail)
    assert b"Sam" not in everything_in(home)
    run("play memory --text --players Sam")
    assert child("Sam")


def test_every_command_takes_the_largest_class(run):
    run("", "\n".join(f"Prénom{n};Nom-de-famille{n}" if n else "Prénom;Nom" for n in range(501)))
    run("backup b.zip")
    for line in ("letters --text --class", "children", "children new-year Hares"):
        run(line)
    assert "famille500" in run("children erase-class 'My class' --yes")
    assert "famille500" in run("restore b.zip --yes")


def test_a_split_leaves_a_renamed_pupil_known_to_the_schools_list(run):
    run("", CLASS)
    before = ids()
    run("children rename Nino Nini")
    run("children split Nini Guest --from 2025-05-01")
    run("", CLASS)
    assert ids() == before
