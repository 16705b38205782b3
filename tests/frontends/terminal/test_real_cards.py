"""A refereed game by keys and by switches, with a screen reader."""

import pytest

from tests.support.terminal import DOWN, ENTER, SPACE, Terminal

pytestmark = pytest.mark.slow

GAME = ["play", "universes", "--real-cards", "--universes", "1", "--cards", "3", "--seed", "1"]
TOLD = ("Ready", "the cow", "Go fish", "Yes", "the pig", "Here you go", "Yes")


@pytest.mark.parametrize(("flags", "key"), [([], DOWN), (["--switches"], SPACE)])
def test_played_to_the_end(tmp_path, flags, key):
    arguments = [*GAME, "--players", "Sam,Emma", "--lang", "en", "--screen-reader", *flags]
    with Terminal(tmp_path, *arguments) as terminal:
        for answered, label in enumerate(TOLD):
            terminal.until(lambda answered=answered: terminal.asked > answered)
            terminal.skip()
            for _ in range(8):
                terminal.press(key)
                if label in terminal.see(r"(.*)\r\n")[1]:
                    break
            terminal.press(ENTER)
        terminal.see("Sam wins")
