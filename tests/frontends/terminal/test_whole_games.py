"""Every game and letter practice, to the end, in a pseudo-terminal."""

import random
import unicodedata
from itertools import cycle

import pytest

from tests.support.terminal import DOWN, ENTER, ESCAPE, SPACE, Terminal
from voicegame.dialogue.games.registry import HOSTS
from voicegame.language.locale import languages, load_locale

pytestmark = pytest.mark.slow

ACTIVITIES = {game: ["play", game, "--quick"] for game in HOSTS} | {"letters": ["letters"]}


def by_arrows(terminal, chance, locale):
    options = terminal.logged("question")[-1]["options"]
    terminal.press(DOWN * chance.randint(1, len(options)), ENTER)


def by_switches(terminal, chance, locale):
    """Wander down the groups to an answer, knowing only what the screen says."""
    not_answers = [locale.text(f"keys-{name}") for name in ("commands", "back", "talk")]
    asked = terminal.asked
    heard = len(terminal.logged("heard"))

    def press(key):
        terminal.press(key)
        while (line := terminal.see(r"(.*)\r\n")[1]) == locale.text("keys-enter-goes-on"):
            pass
        return line

    while len(terminal.logged("heard")) == heard and terminal.asked == asked:
        for _ in range(chance.randint(1, 6)):
            label = press(SPACE)
        while label in not_answers:
            label = press(SPACE)
        press(ENTER)


def is_plain(line):
    return all(unicodedata.category(c)[0] != "C" and unicodedata.category(c) != "So" for c in line)


@pytest.mark.parametrize(
    ("activity", "answer", "language"),
    [
        (activity, answer, language)
        for turn, answer in enumerate((by_arrows, by_switches))
        for activity, language in zip(ACTIVITIES, cycle(languages()[turn:] + languages()[:turn]))
    ],
)
def test_played_to_the_end(tmp_path, activity, answer, language):
    """With a screen reader, so that the same runs show each message as one plain line, once."""
    arguments = [*ACTIVITIES[activity], "--players", "Zoé", "--seed", "3", "--lang", language]
    arguments += ["--screen-reader", *(["--switches"] if answer is by_switches else [])]
    chance, answered, is_leaving = random.Random(1), 0, False
    with Terminal(tmp_path, *arguments) as terminal:
        while terminal.until(lambda: terminal.ended or terminal.asked > answered):  # noqa: B023
            if terminal.ended:
                break
            answered = terminal.asked
            assert answered < 400
            terminal.skip()
            if not terminal.logged("game_over"):
                answer(terminal, chance, load_locale(language))
            elif is_leaving:
                terminal.press(DOWN, ENTER)
            else:
                is_leaving = True
                terminal.press(ESCAPE)
        assert terminal.finish() == 0
        assert not terminal.is_raw
        assert terminal.logged("game_over")
        assert terminal.shown.endswith("\r\n")
        assert all(map(is_plain, terminal.lines))
        said = [entry["text"] for entry in terminal.logged("said")]
        printed = iter(terminal.lines)
        assert all(message in printed for message in said)
        assert terminal.lines.count(said[0]) == said.count(said[0])
