"""What voicegame 1.0 stored, accepted and printed. It made these samples: never edit one."""

import csv
import io
import json
import shutil
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.support.command import logged
from voicegame.cli.commands import COMMANDS
from voicegame.cli.main import main
from voicegame.dialogue.menu.saves import playable
from voicegame.storage.roster import change_roster, load_roster
from voicegame.storage.saves import FinishedGame, last_save
from voicegame.storage.settings import SettingsChange, load_settings

RELEASE = Path(__file__).parents[1] / "fixtures/stored/release-1.0"


@pytest.fixture(params=["as it was", "settings stored first", "roster stored first"])
def released(request, home):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    if request.param == "settings stored first":
        SettingsChange({"volume": 1}).store(pytest.fail)
    if request.param != "as it was":
        change_roster(lambda same: same, pytest.fail)


def holds(new, old):
    """Fields may be added, but none may go or change. A skill may gain items that are still new."""
    if isinstance(old, dict) and "skills" in old:
        for name, skill in old["skills"].items():
            now = new["skills"][name]
            now["new"] = sorted(set(now["new"]) & set(skill["new"]), key=skill["new"].index)
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def printed(capsys, *arguments):
    assert main(list(map(str, arguments))) == 0
    return capsys.readouterr().out


def test_progress_is_reported_as_it_was(released, capsys):
    now = json.loads(printed(capsys, "progress", "--json", "--lang", "fr"))
    assert holds(now, json.loads((RELEASE / "progress.json").read_bytes()))
    sheets = printed(capsys, "progress", "--csv"), (RELEASE / "progress.csv").read_text("utf-8")
    new, old = (list(csv.reader(io.StringIO(sheet), delimiter=";")) for sheet in sheets)
    assert [row[: len(old[0])] for row in new] == old


def test_children_and_settings_open_whole(released):
    roster, settings = load_roster(pytest.fail), load_settings(pytest.fail)
    assert [c.first_name for c in roster.pupils] == ["Jean-Noël", "Chloé", "Léo", "Léo", "Inès"]
    assert [c.name for c in roster.those(roster.recent)] == ["Maëlys", "Sam", "Emma"]
    assert [c.spoken for c in roster.those(roster.last_players)] == ["Ma-é-lisse"]
    assert roster.find("Sam").record("memory").played == 1
    assert len({child.picture for child in roster.children}) == len(roster.children) == 8
    assert (settings.language, settings.pace, settings.screen_reader) == ("fr", -1, "adult")


def test_every_save_keeps_its_options(released):
    setups = {}
    while saved := last_save(pytest.fail, playable):
        setups[saved.setup.game] = saved.setup
        FinishedGame(saved.name).store(pytest.fail)
    assert len(setups) == 5
    assert setups["universes"].options == {"quick": False, "hand": 2, "pass_right": True}
    assert [card.aliases for card in setups["universes"].deck.cards][1] == ("the big fish",)
    assert (setups["alphabet"].secret, setups["alphabet"].hints) == (True, True)
    assert (setups["zassiette"].options["deals"], setups["battle"].options["rounds"]) == (2, 5)


def test_a_deck_is_listed_as_it_was(capsys):
    now = printed(capsys, "deck", "check", RELEASE / "home/decks/sea.csv", "--json", "--lang", "en")
    assert holds(json.loads(now), json.loads((RELEASE / "deck-check.json").read_bytes()))


def test_the_log_keeps_its_events(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("choose for me\n" * 200))
    log = tmp_path / "log"
    line = "play memory --quick --text --lang en --bots 0 --players Sam --log"
    printed(capsys, *line.split(), log)
    assert logged(log, "said")[0]["text"]
    assert logged(log, "heard")[0]["decision"] == "accept"
    assert logged(log, "game_over")[0]["winners"] == ["Sam"]
    assert all(logged(log, event) for event in ("question", "move"))


def test_every_command_line_still_reaches_its_command(monkeypatch):
    reached = []
    for name in ("menu", *COMMANDS):
        module = import_module(f"voicegame.cli.{name.replace('-', '_')}")
        monkeypatch.setattr(module, "run", lambda _, name=name: reached.append(name) or 0)
    for line in (RELEASE / "command-lines.txt").read_text("utf-8").splitlines():
        assert main(line.split()) == 0, line
        assert reached.pop() == next((word for word in line.split() if word in COMMANDS), "menu")
