"""Practice aloud, with the real recogniser and voice."""

import pytest

from scripts.benchmarks.practice import NEW_EXERCISES, Pupil, SpokenPupil, journals, session
from scripts.benchmarks.pupil import answer_to
from scripts.benchmarks.spoken_game import SpokenGame
from scripts.benchmarks.virtual_sound import VirtualSound
from tests.support.speaking import spoken, whisper
from voicegame.language.letters import alphabet, letter_name
from voicegame.language.locale import load_locale
from voicegame.learning.scheduler import Lesson
from voicegame.storage.progress import MISSES

pytestmark = pytest.mark.slow

SESSION = "letters --players Lola --questions 2 --exercises repeat --seed 1 --engine whisper"


def with_its_word(locale, letter):
    pattern = locale.table("letters")["with_word"][0]
    return pattern.format(
        letter=letter_name(locale, letter).spoken, word=alphabet(locale)[letter].word
    )


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_session_through_the_microphone(tmp_path, language):
    with VirtualSound() as sound, SpokenGame(sound, tmp_path, language, *SESSION.split()) as game:
        for turn in range(30):
            if game.question() is None:
                break
            said = (answer_to(game.locale, event["text"]) for event in game.events("said"))
            letter = list(filter(None, said))[-1]
            # Like a child, the player answers a doubt by saying the same thing again.
            game.say(0.3, with_its_word(game.locale, letter), speed=(0.9, 1.0, 0.8)[turn % 3])
        assert game.wait() == 0
        assert game.events("game_over")[0]["winners"] == ["Lola"]
        moves = [(move["unit"], move["outcome"]) for move in game.events("move")]
        assert moves == [("L", "echoed"), ("O", "echoed")]


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("exercise", NEW_EXERCISES)
def test_each_exercise_of_the_ear_is_answered_aloud(language, exercise):
    locale = load_locale(language)
    [journal] = pupils = journals(locale)
    pupil = SpokenPupil(Pupil(locale), whisper(), lambda text: spoken(text, language))
    pupil.practise(session(locale, Lesson((), (exercise,), 2), pupils))
    outcomes = [attempt.outcome for attempt in journal.attempts]
    assert outcomes.count("right") >= 1
    assert not set(outcomes) & set(MISSES)
