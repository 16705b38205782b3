"""An episode of the story and a visit to a child's world, by keys and by switches."""

import pytest

from tests.support.terminal import DOWN, ENTER, SPACE, Terminal

pytestmark = pytest.mark.slow

CHOSEN = ("Story", "pepper", "hug", "No", "World", "shelf")


def step_to(terminal, key, label):
    for _ in range(20):
        terminal.press(key)
        if label.lower() in (line := terminal.see(r"(.*)\r\n")[1]).lower():
            terminal.press(ENTER)
            return line if key == SPACE else ""
    raise AssertionError(f"{label} is not on offer")


@pytest.mark.parametrize(("flags", "key"), [([], DOWN), (["--switches"], SPACE)])
def test_an_episode_is_heard_and_its_shelf_is_visited(tmp_path, flags, key):
    arguments = ["--players", "Sam", "--lang", "en", "--screen-reader", *flags]
    with Terminal(tmp_path, *arguments) as terminal:
        for answered, label in enumerate(CHOSEN):
            terminal.until(lambda answered=answered: terminal.asked > answered)
            terminal.skip()
            # For switches, a long list comes in groups, whose lines name several choices.
            while "," in step_to(terminal, key, label):
                terminal.see(r"\r\n")
        terminal.until(lambda: terminal.logged("visit"))
        assert [entry["choice"] for entry in terminal.logged("story")] == ["hug"]
