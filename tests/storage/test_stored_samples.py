"""What a release has stored opens whole in every later one. Never edit or remake a sample."""

import io
import json
import shutil
import sys
from pathlib import Path

import msgspec
import pytest

from voicegame.cli.main import main
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.saves import playable
from voicegame.storage.roster import change_roster
from voicegame.storage.saves import last_save
from voicegame.storage.settings import Settings, load_settings

V1 = Path(__file__).parents[1] / "fixtures/stored/v1"


def test_settings_of_version_1(home):
    shutil.copy(V1 / "settings.json", home)
    roster = change_roster(lambda same: same, pytest.fail)
    assert [(c.name, c.spoken, c.record("universes").played) for c in roster.children] == [
        ("Maëlys", "Ma-é-lisse", 2),
        ("Léo", "", 2),
    ]
    assert roster.last_players == (roster.children[0].id,)
    assert load_settings(pytest.fail) == Settings(
        language="fr",
        last_game="universes",
        pace=-1,
        engines={"fr": "vosk"},
        microphone="USB microphone",
        speaker="Headphones",
        voices={"fr": "roa/fr"},
        screen_reader="adult",
        push_to_talk=True,
    )


@pytest.mark.parametrize("game", ["universes", "alphabet", "battle", "memory", "zassiette"])
def test_a_save_of_version_1_opens_whole_and_is_played_out(game, home, monkeypatch, capsys):
    sample = V1 / "saves" / f"{game}.json"
    (home / "saves").mkdir()
    shutil.copy(sample, home / "saves")
    saved, stored = last_save(pytest.fail, playable), json.loads(sample.read_bytes())
    state = msgspec.convert(saved.state, HOSTS[game].game.state_type)
    assert json.loads(msgspec.json.encode(state)).items() >= stored["state"].items()
    assert (saved.moves, saved.setup.players[0].name) == (stored["moves"], "Léo")

    monkeypatch.setattr(sys, "stdin", io.StringIO("choisis pour moi\n" * 1000))
    assert main(["resume", "--text"]) == 0
    assert "La partie est finie" in capsys.readouterr().out
