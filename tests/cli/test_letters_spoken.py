"""Letter practice through the virtual microphone, with the real recogniser and voice."""

import pytest

from tests.support.learner import answer_to
from tests.support.sound import VirtualSound
from tests.support.spoken import SpokenGame
from voicegame.language.letters import letter_name
from voicegame.storage.progress import MISSES, load_progress

LETTER = {"fr": "la lettre {}", "en": "the letter {}"}


@pytest.mark.slow
@pytest.mark.parametrize(("language", "name"), [("fr", "Sam"), ("en", "Sam")])
def test_a_spoken_session(tmp_path, monkeypatch, language, name):
    arguments = (
        "letters",
        "--players",
        name,
        "--questions",
        "3",
        "--seed",
        "1",
        "--engine",
        "whisper",
    )
    with VirtualSound() as sound, SpokenGame(sound, tmp_path, language, *arguments) as game:
        yes, no = game.locale.phrase("yes"), game.locale.phrase("no")
        for turn in range(30):
            if (options := game.question()) is None:
                break
            said = [event["text"] for event in game.events("said")]
            letter = next(filter(None, map(answer_to, reversed(said))))[0]
            if options == [yes, no]:
                words = yes if f"{letter}," in said[-1] else no
            else:
                words = LETTER[language].format(letter_name(game.locale, letter).spoken)
            game.say(words, speed=(0.9, 1.0, 0.8)[turn % 3])
        assert game.wait() == 0
        assert game.events("game_over")[0]["winners"] == [name]
        monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "home"))
        outcomes = [each.outcome for each in load_progress(name, language, pytest.fail).attempts]
        assert sum(outcome in ("right", "echoed") for outcome in outcomes) >= 3
        assert not set(outcomes) & set(MISSES)
