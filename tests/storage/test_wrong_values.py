"""One value at a time is changed in each stored format. No command may end in a traceback."""

import copy
import io
import json
import random
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.playing import Playing, game
from voicegame.admin.children import assign
from voicegame.admin.classes import set_group
from voicegame.cli.main import main
from voicegame.dialogue.games.match import resumed_game
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.saves import playable
from voicegame.storage.profiles import Assignment
from voicegame.storage.roster import load_roster
from voicegame.storage.saves import last_save

RELEASE = Path(__file__).parents[1] / "fixtures/stored/release-1.0/home"
GONE = object()
WRONG = [GONE, None, True, -1, 0, 1, 2, 7, 10**30, 0.5, "", " ", "zin", "../é\n", [], [[]], {}]
CHANGES = 30


def places(value, path=()):
    inside = value.items() if isinstance(value, dict) else ()
    for key, each in enumerate(value) if isinstance(value, list) else inside:
        yield (*path, key)
        yield from places(each, (*path, key))


def changed(document, times):
    """Each kind of place comes equally often, however long the list that it is in."""
    chance, kinds = random.Random(0), {}
    for place in places(document):
        kinds.setdefault(tuple(key for key in place if isinstance(key, str)), []).append(place)
    for _ in range(times):
        *way, last = chance.choice(chance.choice(list(kinds.values())))
        result = holder = copy.deepcopy(document)
        for key in way:
            holder = holder[key]
        holder[last] = chance.choice(WRONG)
        if holder[last] is GONE:
            del holder[last]
        yield json.dumps(result)


@pytest.mark.parametrize("name", HOSTS)
def test_a_save_is_set_aside_or_played_to_its_end(name, home):
    playing = game(name, quick=True)
    playing.finish(until=lambda p: len(p.records("move")) > 2)
    playing.saved.store(pytest.fail)
    [path] = home.glob("saves/*.json")
    current = json.loads(path.read_bytes())
    released = [json.loads(each.read_bytes()) for each in RELEASE.glob(f"saves/{name}-*")]
    for text in (each for saved in (current, *released) for each in changed(saved, CHANGES)):
        path.write_text(text)
        problems = []
        saved = last_save(problems.append, playable)
        assert bool(saved) != bool(problems), text
        if saved:
            resumed = Playing(lambda talk, saved=saved: resumed_game(talk, saved))
            resumed.finish(until=lambda p: p.records("game_over") or len(p.records("move")) > 40)


@pytest.mark.parametrize("version", ["released", "current"])
@pytest.mark.parametrize("pattern", ["settings.json", "c*.json", "progress/en/sam*.json"])
def test_the_other_files_never_stop_a_command(pattern, version, home, tmp_path, monkeypatch):
    def run(line):
        monkeypatch.setattr(sys, "stdin", io.StringIO("yes\nchoose for me\nI don't know\n"))
        return main([*line.split(), "--lang", "en"])

    shutil.copytree(RELEASE, home, dirs_exist_ok=True, ignore=shutil.ignore_patterns("saves"))
    if version == "current":
        run("letters --text --players Sam")
        run("play memory --text --players Sam")
        everyone = [child.id for child in load_roster(pytest.fail).pupils]
        group = set_group("class", "Owls", everyone, pytest.fail)
        assign(group, Assignment(("first",), ("A",), "sea.csv", 2), pytest.fail)
    [path] = home.glob(pattern)
    for number, text in enumerate(changed(json.loads(path.read_bytes()), CHANGES // 2)):
        copied = shutil.copytree(home, tmp_path / str(number))
        (copied / path.relative_to(home)).write_text(text)
        monkeypatch.setenv("VOICEGAME_HOME", str(copied))
        for line in ("letters --text", "letters --text --class", "progress", "play battle --text"):
            assert run(line) in (0, 1), text
