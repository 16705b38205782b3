import json

import pytest
import soundfile

from tests.support.speaking import spoken, whisper
from voicegame.audio.samples import resample, silence
from voicegame.cli import hear
from voicegame.cli.main import main

pytestmark = pytest.mark.slow


@pytest.fixture
def clip(tmp_path, monkeypatch):
    monkeypatch.setattr(hear, "open_recogniser", lambda *_, **__: whisper())

    def write(text):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))} é.ogg"
        soundfile.write(path, resample(spoken(text) if text else silence(1), 16000, 44100), 44100)
        return str(path)

    return write


def heard(capsys, *arguments):
    assert main(["hear", "--lang", "en", "--json", *map(str, arguments)]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    # Release 1.0 printed these fields, so they must stay.
    released = {"file", "decision", "choice", "player", "intent", "ms"}
    assert all(line.keys() >= released for line in lines)
    assert all(line["file"] in arguments and line["ms"] >= 0 for line in lines)
    return [(line["decision"], line["choice"], line["player"]) for line in lines]


def test_a_request_a_command_and_silence(clip, tmp_path, capsys):
    deck = tmp_path / "deck.csv"
    deck.write_text("universe,card\nthe house,The Table\nthe house,the window\n")
    clips = clip("Do you have the table, Emma?"), clip("Choose for me."), clip("")
    assert heard(capsys, "--deck", deck, "--players", "Sam,Emma", *clips) == [
        ("accept", "The Table", "Emma"),
        ("accept", None, None),
        ("reject", None, None),
    ]


def test_a_line_of_a_file_and_a_letter(clip, tmp_path, capsys):
    choices = tmp_path / "choices.txt"
    choices.write_text("Good morning!\n\nSee you later\n" + "A whole page. " * 300, "utf-16")
    assert heard(capsys, "--choices", choices, clip("good morning"))[0][1] == "Good morning!"
    assert heard(capsys, "--letters", clip("double you"))[0][1] == "W"


def test_a_remark_is_named_and_makes_no_move(clip, capsys):
    assert main(["hear", "--lang", "en", "--json", clip("I need to go to the toilet.")]) == 0
    line = json.loads(capsys.readouterr().out)
    assert (line["decision"], line["choice"], line["remark"]) == ("reject", None, "toilet")


def test_a_bad_clip_is_named_and_the_others_are_still_heard(clip, tmp_path, capsys):
    (bad := tmp_path / "notes.wav").write_text("not sound")
    assert main(["hear", "--lang", "en", str(bad), clip("Do you have the elephant?")]) == 1
    printed = capsys.readouterr()
    assert "notes.wav" in printed.err
    assert "the elephant" in printed.out
