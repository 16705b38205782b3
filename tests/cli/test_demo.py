import json
import re
from itertools import cycle

import numpy as np
import pytest
import soundfile

from scripts.benchmarks.spoken_game import FASTEST, use_light_voices
from tests.support.speaking import short_game
from voicegame.cli import demo
from voicegame.cli.main import main
from voicegame.dialogue.games.registry import HOSTS
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.locale import languages, load_locale

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _light_voices(home):
    use_light_voices(home, FASTEST)


def run_demo(folder, game, *options):
    """The log of a quick game that must have been played to its end."""
    out, log = folder / "démo du jeu.wav", folder / "log.jsonl"
    fixed = ["--engine", "whisper", "--out", str(out), "--log", str(log)]
    assert main(["demo", *short_game(game), *fixed, *options]) == 0
    events = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
    assert [e["finished"] for e in events if e["event"] == "game_over"] == [True]
    return events


# Vosk plays each game in the other language.
@pytest.mark.parametrize(("game", "language"), list(zip(HOSTS, cycle(languages()[::-1]))))
def test_every_game_is_played_aloud_and_recorded(game, language, tmp_path, home, capsys):
    settings = (home / "settings.json").read_bytes()
    events = run_demo(tmp_path, game, "--lang", language)
    *transcript, tally, length = capsys.readouterr().out.splitlines()

    said = [
        load_locale(language).text("demo-game", text=e["text"])
        for e in events
        if e["event"] == "said"
    ]
    assert [line for line in transcript if line in said] == said
    spoken, understood, keyed = map(int, re.findall(r"\d+", tally))
    decisions = [e["decision"] for e in events if e["event"] == "heard"]
    assert len(decisions) == spoken + keyed
    assert understood >= spoken / 2
    assert max(keyed, decisions.count("reject")) <= spoken / 4

    sound, rate = soundfile.read(tmp_path / "démo du jeu.wav", dtype="float32")
    minutes, seconds = map(int, re.findall(r"\d+", length)[-2:])
    assert len(sound) / rate == pytest.approx(60 * minutes + seconds, abs=1)
    assert np.mean(np.abs(sound) > 0.01) > 0.3
    assert [path.read_bytes() for path in home.rglob("[!.]*")] == [settings]


class Hopeless:
    name = "hopeless"

    def __init__(self, guess):
        self.guess = lambda: guess

    def start(self, grammar, likely=()):
        pass

    def feed(self, samples):
        pass

    def unknown(self, grammar):
        return []


@pytest.mark.parametrize(
    "guess",
    [
        Guess(Decision.REJECT),
        *(Guess(Decision.ACCEPT, (Intent(name),)) for name in ("stop", "undo", "pause")),
        Guess(Decision.CONFIRM, (Intent("help"),)),
    ],
    ids=["deaf", "stop", "undo", "pause", "unsure"],
)
def test_a_demo_ends_however_badly_the_player_is_heard(guess, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(demo, "open_recogniser", lambda *_: Hopeless(guess))
    run_demo(tmp_path, "universes", "--lang", "en")
    assert "Understood at once by Hopeless: 0." in capsys.readouterr().out


@pytest.mark.parametrize("out", ["missing/demo.wav", ".", "/dev/full"])
def test_a_file_that_cannot_be_written_is_named(out, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(demo, "open_recogniser", lambda *_: Hopeless(Guess(Decision.REJECT)))
    assert main(["demo", "--lang", "en", "--out", out]) == 1
    assert out in capsys.readouterr().err
