"""`voicegame letters` and `voicegame progress`, as an adult runs them."""

import csv
import io
import json
import shlex
import sys
from datetime import date

import pytest

from tests.support.command import logged
from voicegame.admin.children import add_child, assign
from voicegame.cli.main import main
from voicegame.storage.profiles import Assignment
from voicegame.storage.progress import Attempt, Exercise, Journal, Outcome, Progress
from voicegame.storage.roster import load_roster

ONE_QUESTION = "letters --text --questions 1 --exercises repeat"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a command line in English, and gives what it printed to each stream."""
    monkeypatch.chdir(tmp_path)

    def command(line, *typed, status=0, language="en"):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        assert main([*shlex.split(line), "--lang", language]) == status
        return capsys.readouterr()

    return command


def practised(name, language="en"):
    """A is known, L is being learnt, B is taken for D, and the game cannot hear F."""
    journal = Journal(load_roster(pytest.fail).called(name), Progress(name, language))
    for day in (date(2026, 9, 1), date(2026, 9, 2)):
        for letter, outcome in zip(
            "AALBF", ["right"] * 2 + ["echoed", "wrong", "unheard"], strict=True
        ):
            said = "D" if outcome == "wrong" else ""
            journal.add(Attempt(day, Exercise.FIRST, letter, Outcome(outcome), said))
    journal.store(pytest.fail)


def children(run):
    return {child["name"]: child for child in json.loads(run("progress --json").out)["children"]}


def test_a_session_is_logged_and_remembered(run, tmp_path):
    run("letters --text --players Léo --exercises repeat --questions 2 --log log.jsonl", "l", "e")
    log = tmp_path / "log.jsonl"
    assert [(m["unit"], m["outcome"]) for m in logged(log, "move")] == [
        ("L", "echoed"),
        ("E", "echoed"),
    ]
    assert logged(log, "game_over")[0]["winners"] == ["Léo"]
    assert children(run)["Léo"]["learning"] == ["E", "L"]
    assert "starts with the letter L" not in run(f"{ONE_QUESTION} --players léo").out


def test_answers_are_kept_when_the_input_ends_in_mid_session(run):
    run("letters --text --players Léo --exercises repeat", "l")
    assert children(run)["Léo"]["letters"]["L"]["asked"] == 1


def test_without_names_the_game_asks_who_is_playing(run):
    run(ONE_QUESTION, "one", "Zoé", "yes", "z")
    assert children(run)["Zoé"]["learning"] == ["Z"]


@pytest.mark.parametrize("chosen", ["ABC", "a,b, c", "A-C", "c-a"])
def test_the_ways_to_choose_letters(run, chosen):
    line = f"letters --text --players Léo --exercises repeat --minutes 3 --letters '{chosen}'"
    run(line, *"abc" * 9)
    assert len(children(run)["Léo"]["new"]) >= 23
    assert set(children(run)["Léo"]["new"]).isdisjoint("AB")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--letters A7", '"7"'),
        ("--players Léo --letters A --exercises after", "None of those exercises"),
        ("--sounds zh", "s, a, t"),
        ("--class", "no class yet"),
        ("--class absent.csv", "no file absent.csv"),
        ("--deck absent.csv", "no file absent.csv"),
    ],
)
def test_a_bad_option_is_explained_before_the_greeting(run, options, cause):
    printed = run(f"letters --text {options}", status=1)
    assert cause in printed.err
    assert printed.out == ""


def test_another_game_can_be_asked_for_at_the_very_first_question(run):
    assert "What shall we play" in run("letters --text", "another game", "one", "Koala").out


def test_a_word_list_gives_the_words(run, tmp_path):
    (tmp_path / "week.txt").write_text("mud\nknee\nchair\nthumb\n")
    line = "letters --text --players Max --deck week.txt --exercises first --letters M"
    assert "does mud start with?" in run(line).out


def test_a_class_goes_from_one_pupil_to_the_next(run, tmp_path):
    (tmp_path / "class.txt").write_text("Léo\nZoé\nLéo\nMax\n", encoding="utf-8")
    assert "Léo 2" in run("progress --import-class class.txt").err
    answers = ["yes", "l", "no", "yes", "stop", "yes", "yes", "m"]
    said = run(f"{ONE_QUESTION} --class --log log.jsonl", *answers).out
    assert "It's your turn, Léo 2." in said
    assert said.count("Hello, Léo!") == 2
    assert logged(tmp_path / "log.jsonl", "game_over")[0]["winners"] == ["Léo", "Max"]
    assert run(f"{ONE_QUESTION} --class").out.startswith("It's your turn, Zoé.")
    practised("Sam")
    assert run("progress --table --class").out.splitlines()[:6] == [
        "English  A B C D E F G H I J K L M N O P Q R S T U V W X Y Z  Known",
        "Léo      . . . . . . . . . . . + . . . . . . . . . . . . . .  0",
        "Zoé      . . . . . . . . . . . . . . . . . . . . . . . . . .  0",
        "Léo 2    . . . . . . . . . . . . . . . . . . . . . . . . . .  0",
        "Max      . . . . . . . . . . . . + . . . . . . . . . . . . .  0",
        "",
    ]


def test_progress_is_told_in_sentences(run):
    assert "Nobody has practised" in run("progress").out
    practised("Léo", "fr")
    practised("Zoé")
    assert run("progress --players Léo", language="fr").out.splitlines()[:4] == [
        "Léo (français)",
        "10 réponses en 2 jours d'entraînement. Dernière séance : 2026-09-02.",
        "Nom des lettres à l'oreille : 1 sur 26. Acquis : A. En cours : F et L. "
        "À retravailler : B.",
        "Nom des lettres à la vue : pas encore de question.",
    ]
    assert "often fails to hear F. That is not counted against Zoé" in run("progress").out
    assert children(run)["Zoé"]["mix_ups"] == [{"letters": ["B", "D"], "times": 2}]
    assert "Nothing is stored for Max" in run("progress --players Max", status=1).err


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("fr", ";")])
def test_names_stay_text_in_a_spreadsheet(run, language, separator):
    for name in ("=1+1", "@sum", "-2", "007", 'Léo; "=1", M.'):
        practised(name)
    text = run("progress --csv", language=language).out.removeprefix("\N{BYTE ORDER MARK}")
    header, *rows = csv.reader(io.StringIO(text), delimiter=separator)
    assert {row[0] for row in rows} == {"'=1+1", "'@sum", "'-2", "'007", 'Léo; "=1", M.'}
    assert (header[4], header[29], rows[0][1:4]) == ("A", "Z", ["en", "1", "B/D"])
    assert rows[0][4] in ("known", "acquise")


def test_erasing_leaves_no_trace_of_a_child(run, home, tmp_path):
    (tmp_path / "class.txt").write_text("Mila\nZoé\n", encoding="utf-8")
    run("progress --import-class class.txt")
    run("play memory --text --players Mila,Max")
    practised("Mila")
    practised("Zoé")
    run("progress --erase mila")
    files = [path for path in home.rglob("*") if path.is_file()]
    assert not any(b"mila" in (path.name.encode() + path.read_bytes()).lower() for path in files)
    assert list(children(run)) == ["Zoé"]
    assert [child.name for child in load_roster(print).children] == ["Zoé", "Max"]
    assert "Nothing is stored" in run("progress --erase Mila", status=1).err


def test_a_damaged_file_is_kept_aside_and_practice_goes_on(run, home):
    practised("Léo")
    [path] = home.glob("progress/en/*.json")
    path.write_bytes(damaged := path.read_bytes()[:-20])
    printed = run(f"{ONE_QUESTION} --players Léo", "l")
    assert printed.err.startswith(f"Part of {path} was damaged.")
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == damaged
    assert children(run)["Léo"]["known"] == ["A"]


def test_practice_goes_on_when_nothing_can_be_stored(run, home):
    (home / "progress").write_text("in the way")
    printed = run("letters --text --players Léo --exercises repeat --questions 2", "l", "e")
    assert printed.err.count("was not saved") == 1
    assert "Good work, Léo!" in printed.out


def test_practice_follows_an_assignment_unless_told_otherwise(run, home):
    (home / "decks").mkdir()
    (home / "decks/week.txt").write_text("mud\nknee\nchair\nthumb\n")
    child = add_child("Ana", "", pytest.fail)
    assign(child.id, Assignment(("first",), ("M",), "week.txt"), pytest.fail)
    assert "does mud start with?" in run("letters --text --players Ana").out
    assert "say: shh" in run("letters --text --players Ana --sounds sh").out
    (home / "decks/week.txt").unlink()
    assert "Ana gets the usual practice" in run("letters --text --players Ana").err


def test_children_choose_who_goes_first_and_each_is_called(run):
    run("play memory --text --players Ana,Bo")
    said = run(ONE_QUESTION, "yes", "Bo", "yes", "b", "yes", "a").out
    assert (
        said.index("Who goes first: Ana or Bo?")
        < said.index("your turn, Bo.")
        < said.index("Ana, you're next")
    )


def test_a_pupil_who_comes_out_of_turn_practises_under_their_own_name(run, tmp_path):
    (tmp_path / "class.txt").write_text("Ana\nMax\n")
    printed = run(f"{ONE_QUESTION} --class class.txt", "I'm Max", "m")
    assert "Ana; Max" in printed.err
    assert [child["learning"] for child in children(run).values()] == [[], ["M"]]


def test_a_child_who_wants_another_game_is_taken_to_the_games(run):
    said = run("letters --text --players Léo", "je veux jouer aux cartes", "oui", language="fr").out
    assert "univers" in said.lower().splitlines()[-1]
