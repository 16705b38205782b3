"""Whole spoken games, heard by real libvosk."""

import json
from collections import Counter
from itertools import cycle

import pytest

from scripts.benchmarks.spoken_game import FASTEST, use_light_voices
from tests.support.speaking import short_game
from voicegame.cli.main import main
from voicegame.dialogue.games.registry import HOSTS
from voicegame.language.locale import languages, load_locale

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("game", "language"), list(zip(HOSTS, cycle(languages()))))
def test_a_game_is_played_to_its_end(
    tiny_vosk, game, language, home, tmp_path, monkeypatch, capsys
):
    use_light_voices(home, FASTEST)
    monkeypatch.setenv("VOICEGAME_MODELS", str(tiny_vosk(language).parent))
    log = tmp_path / "log.jsonl"
    options = ["--lang", language, "--engine", "vosk", "--log", str(log)]
    assert main(["demo", *short_game(game), "--out", str(tmp_path / "game.wav"), *options]) == 0
    events = [json.loads(line) for line in log.read_text("utf-8").splitlines()]
    decisions = Counter(event["decision"] for event in events if event["event"] == "heard")
    transcript = capsys.readouterr().out
    assert [event["event"] for event in events].count("game_over") == 1
    assert decisions["accept"] >= max(2, decisions.total() * 0.6), transcript
    assert load_locale(language).text("demo-key", text="") not in transcript
    assert "Vosk" in transcript
