import io
import re
import sys

import pytest

from tests.support.command import logged, voicegame
from voicegame.cli.commands import COMMANDS
from voicegame.cli.main import main
from voicegame.language.locale import load_locale

CHOOSE = "choose for me\n" * 2000


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run


def test_a_typed_game_is_played_to_its_end_and_logged(run, tmp_path):
    log = tmp_path / "log.jsonl"
    typed = "I had a nice lunch with my grandmother\n" + CHOOSE
    status, out, _ = run(
        "play", "universes", "--text", "--lang", "en", "--players", "Sam", "--log", log, typed=typed
    )
    assert status == 0
    assert [entry["text"] for entry in logged(log, "said")] == out.splitlines()
    assert [entry["decision"] for entry in logged(log, "heard")[:2]] == ["reject", "accept"]
    assert {entry["player"] for entry in logged(log, "move")} == {"Sam", "Pixel"}
    assert set(logged(log, "game_over")[0]["winners"]) <= {"Sam", "Pixel"}
    assert "grandmother" not in log.read_text(encoding="utf-8")


def test_shared_options_may_come_before_the_command(run):
    status, out, _ = run("--lang", "fr", "--players", "play", "--text", "play", "universes")
    assert status == 0
    assert "bataille des univers" in out
    assert re.search(r"\bplay\b", out, re.IGNORECASE)


def test_the_menu_remembers_the_language_and_players_and_offers_the_unfinished_game(run):
    run("--text", typed="français\nun\nLéo\noui\nles univers\noui\n")
    status, out, _ = run("--text", typed="non\n")
    assert status == 0
    assert "Il reste une partie à finir" in out
    assert out.endswith("C'est toi, Léo ?\n")


def test_resume_finishes_the_last_game_and_then_has_nothing_left(run):
    run("play", "universes", "--text", "--lang", "en", "--players", "Sam", "--quick")
    assert "The game is over!" in run("resume", "--text", typed=CHOOSE)[1]
    assert run("resume", "--text", "--lang", "en") == (1, "", "There is no game to resume.\n")


def test_a_damaged_save_is_kept_aside_and_the_game_before_it_is_resumed(run, home):
    run("play", "universes", "--text", "--lang", "en", "--players", "Sam")
    (home / "saves" / "later.json").write_text('{"version": 1, "setup"')
    _, out, errors = run("resume", "--text", "--lang", "en")
    assert "later.json is damaged. It has been kept as" in errors
    assert (home / "saves" / "later.json.damaged-1").read_text() == '{"version": 1, "setup"'
    assert "with Sam and Pixel" in out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--players", "Sam,sam"], "Two players are called sam"),
        (["--players", "Sam,,Emma"], "at least one letter"),
        (["--players", "Sam\x1b[2J"], "invisible"),
        (["--players", "Sam", "--bots", "0"], "takes 2 to 3 players"),
        (["--players", "Sam", "--bots", "99"], "only 6 friends"),
        (["--players", "Sam", "--bots", "-1"], "not a whole number"),
        (["--players", "Sam", "--universes", "9"], "1 to 5 universes, not 9"),
        (["--players", "Sam", "--deck", "absent.csv"], "absent.csv"),
        (["--players", "Sam", "--log", "no/such/folder/log"], "was not saved"),
    ],
)
def test_bad_options_get_a_message_that_names_the_cause(run, options, cause):
    status, out, errors = run("play", "universes", "--text", "--lang", "en", *options)
    assert status != 0
    assert cause in errors
    assert out == ""


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run, command):
    status, out, _ = run(command, "--help")
    assert status == 0
    assert COMMANDS[command] in " ".join(out.split())


def test_bytes_that_are_not_text_and_a_poor_terminal_do_no_harm(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = voicegame(
        "play",
        "universes",
        "--text",
        "--lang",
        "fr",
        "--players",
        "Léo",
        "--no-answer-friends",
        typed="\udcff\udcfe\x00\n",
    )
    assert done.returncode == 0
    assert load_locale("fr").text("remark-unknown") in done.stdout
    assert "Léo" in done.stdout


def test_answering_a_friend_can_be_turned_off_and_stays_off(run):
    command = ("play", "universes", "--text", "--quick", "--lang", "en", "--players", "Sam")
    typed = "choose for me\n" * 8
    assert 'Say "go fish!"' in run(*command, "--seed", "2", typed=typed)[1]
    for flags in (["--no-answer-friends"], []):
        status, out, _ = run(*command, "--seed", "2", *flags, typed=typed)
        assert (status, "Pixel: Sam, " in out, 'Say "go fish!"' in out) == (0, True, False)
