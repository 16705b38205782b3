"""The exercises of the ear without a microphone: by arrows, by two switches and on the page."""

import random

import pytest

from scripts.benchmarks.practice import NEW_EXERCISES
from tests.frontends.terminal.test_whole_games import by_arrows, by_switches
from tests.support.command import logged
from tests.support.page import chromium, launch, visit  # noqa: F401
from tests.support.terminal import Terminal
from voicegame.language.locale import load_locale

pytestmark = pytest.mark.slow

SESSION = f"letters --players Zoé --seed 3 --questions 8 --exercises {','.join(NEW_EXERCISES)}"


@pytest.mark.parametrize(("answer", "language"), [(by_arrows, "en"), (by_switches, "fr")])
def test_in_a_terminal(tmp_path, answer, language):
    ways = ["--screen-reader", *(["--switches"] if answer is by_switches else [])]
    chance, answered = random.Random(1), 0
    with Terminal(tmp_path, *SESSION.split(), "--lang", language, *ways) as terminal:
        while terminal.until(lambda: terminal.logged("game_over") or terminal.asked > answered):  # noqa: B023
            if terminal.logged("game_over"):
                break
            answered = terminal.asked
            terminal.skip()
            answer(terminal, chance, load_locale(language))
        assert {move["exercise"] for move in terminal.logged("move")} == set(NEW_EXERCISES)


def test_on_the_page(launch, visit, tmp_path):  # noqa: F811
    log = tmp_path / "practice.jsonl"
    player = visit(launch(*SESSION.split(), "--text", "--lang=en", f"--log={log}")[1])
    player.wait_for_question()
    while not logged(log, "game_over"):
        player.move()
    assert {move["exercise"] for move in logged(log, "move")} == set(NEW_EXERCISES)
