"""Letter practice through the virtual microphone, with the real recogniser and voice."""

import pytest

from scripts.benchmarks.spoken_game import SpokenGame
from scripts.benchmarks.virtual_sound import VirtualSound
from tests.support.learner import answer_to
from voicegame.language.letters import alphabet, letter_name
from voicegame.storage.progress import MISSES, load_progress

SESSION = ("letters", "--players", "Lola", "--questions", "3", "--seed", "1", "--engine", "whisper")


def with_its_word(locale, letter):
    pattern = locale.table("letters")["with_word"][0]
    return pattern.format(
        letter=letter_name(locale, letter).spoken, word=alphabet(locale)[letter].word
    )


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_spoken_session(tmp_path, monkeypatch, language):
    with VirtualSound() as sound, SpokenGame(sound, tmp_path, language, *SESSION) as game:
        for turn in range(30):
            if game.question() is None:
                break
            said = [event["text"] for event in game.events("said")]
            letter = next(filter(None, map(answer_to, reversed(said))))[0]
            # Like a child, the player answers a doubt by saying the same thing again.
            game.say(with_its_word(game.locale, letter), speed=(0.9, 1.0, 0.8)[turn % 3])
        assert game.wait() == 0
        assert game.events("game_over")[0]["winners"] == ["Lola"]
        monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "home"))
        outcomes = [each.outcome for each in load_progress("Lola", language, pytest.fail).attempts]
        assert sum(outcome in ("right", "echoed") for outcome in outcomes) >= 3
        assert not set(outcomes) & set(MISSES)
