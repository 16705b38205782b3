"""The wheel, built as for a release and installed away from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from voicegame.language.locale import languages

ROOT = Path(__file__).parents[1]


def run(*command, folder):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def install(wheel, folder):
    """Gives the folder of commands of a new environment that borrows this one's libraries."""
    venv.create(folder, symlinks=os.name != "nt")
    places = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    python = Path(places["scripts"], Path(sys.executable).name)
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(*pip, "install", "--no-deps", "--no-index", wheel, folder=folder)
    # Python skips the .pth files of a folder added this way, and so the editable install.
    Path(places["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))
    origin = run(
        python, "-X", "utf8", "-c", "import voicegame as v; print(v.__file__)", folder=folder
    )
    assert Path(origin).resolve().is_relative_to(folder.resolve())
    return Path(places["scripts"])


@pytest.mark.slow
def test_the_wheel_is_whole_and_plays_a_demo_in_every_language(tmp_path):
    run(
        sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT, folder=tmp_path
    )
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name.removeprefix("voicegame/data/") for name in archive.namelist()}
    sources = (path for part in ("voicegame", "locales") for path in (ROOT / part).rglob("*.*"))
    assert {p.relative_to(ROOT).as_posix() for p in sources if p.suffix != ".pyc"} <= shipped

    game = install(wheel, tmp_path / "à l'école") / "voicegame"
    for language in languages():
        sound, log = tmp_path / f"{language}.wav", tmp_path / f"{language}.jsonl"
        options = ("--lang", language, "--seed", "1", "--out", sound, "--log", log)
        run(game, "demo", "riddles", "--riddles", "1", *options, folder=tmp_path)
        events = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
        assert any(event["event"] == "game_over" for event in events)
        assert any(event.get("decision") == "accept" for event in events)
        assert sound.stat().st_size > 100_000
