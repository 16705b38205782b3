"""The page in Firefox and in WebKit, which is Safari's engine."""

import json

import pytest

from tests.support.other_browsers import firefox, webkit
from tests.support.page import EYE, dealt
from tests.support.screens import game

pytestmark = pytest.mark.slow

_DRAWN = """return new Promise((resolve) => {
    const check = () => (document.body.dataset.question ? resolve() : setTimeout(check, 20));
    check();
})"""
_BROKEN = """return Promise.all([...document.images].map((image) => image.decode().then(
    () => null, () => image.src))).then((found) => found.filter(Boolean))"""


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_child_plays_a_game_to_the_end_and_other_tables_fit_the_window(host, tmp_path, browser):
    names = ("universes", "alphabet", "battle", "memory")
    tables = {name: game(name, 2).play(1).frames[-1] for name in names}
    (tmp_path / "browser").mkdir()
    with browser(tmp_path / "browser") as (visit, run):
        visit(host(dealt("universes", quick=True, universes=2)))
        run(_DRAWN)
        assert run(f"{EYE}; return eye.hurry().then(() => eye.play(100))") == "finished"
        assert run(_BROKEN) == []
        assert run("return eye.faults(JSON.parse(arguments[0]), 44)", json.dumps(tables)) == {}
