"""Practice and reading without a microphone: by arrows, by two switches and on the page."""

import random

import pytest

from scripts.benchmarks.practice import NEW_EXERCISES
from tests.frontends.terminal.test_whole_games import by_arrows, by_switches
from tests.support.command import logged
from tests.support.page import chromium, launch, visit  # noqa: F401
from tests.support.terminal import Terminal
from voicegame.admin.children import add_child
from voicegame.admin.reading import set_medium
from voicegame.language.locale import load_locale
from voicegame.storage.profiles import Medium

pytestmark = pytest.mark.slow

SESSION = "letters --players Zoé --seed 3 --questions"
# Sentences wait for words, so they come without them. Eight leave time for second tries.
every_session = pytest.mark.parametrize(
    ("questions", "exercises"),
    [("8", NEW_EXERCISES), ("8", ("build", "read")), ("8", ("segment", "sentences"))],
    ids=["ear", "words", "sentences"],
)


def session(questions, exercises):
    return [*SESSION.split(), questions, "--exercises", ",".join(exercises)]


@every_session
@pytest.mark.parametrize(("answer", "language"), [(by_arrows, "en"), (by_switches, "fr")])
def test_in_a_terminal(tmp_path, answer, language, questions, exercises):
    ways = ["--screen-reader", *(["--switches"] if answer is by_switches else [])]
    set_medium([add_child("Zoé", "", pytest.fail).id], Medium.BRAILLE, pytest.fail)
    chance, answered = random.Random(1), 0
    with Terminal(tmp_path, *session(questions, exercises), "--lang", language, *ways) as terminal:
        while terminal.until(lambda: terminal.logged("game_over") or terminal.asked > answered):  # noqa: B023
            if terminal.logged("game_over"):
                break
            answered = terminal.asked
            terminal.skip()
            answer(terminal, chance, load_locale(language))
        assert {move["exercise"] for move in terminal.logged("move")} == set(exercises)


@every_session
def test_on_the_page(launch, visit, tmp_path, questions, exercises):  # noqa: F811
    log = tmp_path / "practice.jsonl"
    player = visit(launch(*session(questions, exercises), "--text", "--lang=en", f"--log={log}")[1])
    player.wait_for_question()
    while not logged(log, "game_over"):
        player.move()
    assert {move["exercise"] for move in logged(log, "move")} == set(exercises)
