"""play.py and check.py, with the real venv and pip, on a tiny project that needs no network."""

import importlib
import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE
from types import SimpleNamespace

import pytest

from tests.support.models import REAL_MODELS

SCRIPTS = Path(__file__).parents[2] / "scripts"
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = '''
import os, zipfile

TOOL = """import os, sys
def main():
    name = os.path.basename(sys.argv[0]).replace("__main__.py", "voicegame")
    print(name, sys.argv[1:], os.environ.get("KEPT"), sys.stdin.read())
    if name == "mypy":
        print(*(f"error {number}" for number in range(40)), sep=chr(10))
    return 3 if name == os.environ.get("FAILING") else 0
"""
NAMES = ("ruff", "mypy", "lint-imports", "pytest")
FILES = {
    "tool.py": TOOL,
    "_voicegame.pth": os.getcwd(),
    "tiny-1.dist-info/METADATA": "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1\\n",
    "tiny-1.dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n",
    "tiny-1.dist-info/RECORD": "",
    "tiny-1.dist-info/entry_points.txt": "[console_scripts]\\n"
    + "".join(f"{name} = tool:main\\n" for name in NAMES),
}

def build_editable(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/tiny-1-py3-none-any.whl", "w") as wheel:
        for name, text in FILES.items():
            wheel.writestr(name, text)
    return "tiny-1-py3-none-any.whl"
'''


@pytest.mark.slow
def test_from_a_fresh_checkout(tmp_path):
    root = tmp_path / "jeux d'été"
    shutil.copytree(SCRIPTS, root / "scripts")
    (root / "pyproject.toml").write_text(PYPROJECT)
    (root / "constraints.txt").touch()
    (root / "backend.py").write_text(BACKEND)
    (root / "voicegame").mkdir()
    (root / "voicegame/__main__.py").write_text("import sys, tool; sys.exit(tool.main())")

    def run(script, *arguments, **variables):
        return subprocess.run(
            [sys.executable, root / "scripts" / script, *arguments],
            env=os.environ | {"KEPT": "kept", "PIP_NO_INDEX": "1", "PYTHONPATH": ""} | variables,
            input="typed",
            capture_output=True,
            text=True,
        )

    first = run("play.py", "--text", "Léo & Sam")
    assert first.stdout == "voicegame ['--text', 'Léo & Sam'] kept typed\n"
    assert [line.split()[0] for line in first.stderr.splitlines()] == ["Making", "Installing"]

    second = run("play.py", "--text", FAILING="voicegame")
    assert (second.returncode, second.stderr) == (3, "")

    root = root.rename(tmp_path / "déplacé")
    moved = run("play.py", "--text")
    assert (moved.returncode, moved.stderr) == (0, "")

    checked = run("check.py", "--quick", "-k", "cow", FAILING="mypy")
    assert checked.returncode == 1
    assert checked.stderr.startswith("Making")
    assert checked.stderr.endswith("Failed: mypy for linux, mypy for win32, mypy for darwin.\n")
    assert "error 0\n" in checked.stderr
    assert checked.stdout.endswith("'-m', 'not slow', '-k', 'cow'] kept typed\n")
    assert run("check.py", "--quick").returncode == 0

    (root / "constraints.txt").write_text("tiny==2")
    offline = run("play.py", "--text")
    assert "could not be installed" in offline.stderr
    assert "ERROR" in offline.stderr
    assert offline.stdout.startswith("voicegame")

    # As a kill leaves it, half way through a library.
    (root / "constraints.txt").write_text("tiny==1")
    (root / ".venv/voicegame-installing").touch()
    next(root.glob(".venv/**/site-packages/tool.py")).write_text("def ma")
    assert run("play.py", "--text").stdout.startswith("voicegame")


@pytest.fixture
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    return importlib.import_module


@pytest.mark.parametrize(
    ("running", "others", "offer", "chosen"),
    [
        ((3, 12), ["3.13"], None, "this"),
        ((3, 14), ["3.13"], None, "this"),
        ((3, 15), ["3.11", "3.13"], None, "3.13"),
        ((3, 15), [], "taken", "3.13"),
        ((3, 15), [], "refused", "this"),
        ((3, 9), ["3.12"], None, "3.12"),
        ((3, 9), [], "taken", "3.13"),
        ((3, 9), [], "refused", None),
    ],
)
def test_a_python_that_has_wheels_is_chosen_or_offered(
    scripts, monkeypatch, running, others, offer, chosen
):
    bootstrap, installed, offers = scripts("bootstrap"), [*others], []

    def run_quietly(command, failure):
        if not any(version in command[-3] for version in installed):
            raise bootstrap.SetupError(failure)

    def provide(needs):
        offers.extend(need.name for need in needs)
        installed.extend(["3.13"] if offer == "taken" else [])

    monkeypatch.setattr(bootstrap, "run_quietly", run_quietly)
    monkeypatch.setattr(bootstrap, "provide", provide)
    python = SimpleNamespace(
        version_info=running, executable="this", platform="linux", stderr=sys.stderr
    )
    monkeypatch.setattr(bootstrap, "sys", python)
    if chosen:
        assert bootstrap._python()[-1].endswith(chosen)
    else:
        with pytest.raises(bootstrap.SetupError, match=r"needs Python 3\.13"):
            bootstrap._python()
    assert offers == (["Python 3.13"] if offer else [])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no sh")
@pytest.mark.parametrize("starter", ["play-linux.sh", "play-macos.command"])
def test_a_starter_opens_the_page_or_says_what_to_install(tmp_path, starter):
    root = tmp_path / "jeux d'été"
    root.mkdir()
    script = (SCRIPTS.parent / starter).read_text(encoding="utf-8")
    # The Pythons of the computer that runs the test must stay out of it.
    (root / starter).write_text(re.sub(r"(?m)^PATH=.*", "", script), encoding="utf-8")

    def double_click():
        command = ["/bin/sh", root / starter]
        done = subprocess.run(command, env={"PATH": str(tmp_path)}, input=b"n\n", stdout=PIPE)
        return done.returncode, done.stdout.decode()

    status, told = double_click()
    assert status == 1
    assert "needs Python" in told
    assert "besoin de Python" in told
    (tmp_path / "python3").write_text('#!/bin/sh\necho "$@"')
    (tmp_path / "python3").chmod(0o755)
    assert double_click() == (0, f"{root}/scripts/play.py adults --play\n")


def test_an_environment_without_whisper_is_replaced_unless_that_fails(
    scripts, tmp_path, monkeypatch
):
    bootstrap, venv = scripts("bootstrap"), tmp_path / ".venv"

    def make(version):
        Path(bootstrap.program("python")).parent.mkdir(parents=True)
        Path(bootstrap.program("python")).touch()
        (venv / "pyvenv.cfg").write_text(f"home = {tmp_path}\nversion = {version}\n", "utf-8")

    def install_offline(*_, **__):
        make("3.13.1")
        raise bootstrap.SetupError("offline")

    (tmp_path / "pyproject.toml").touch()
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)
    monkeypatch.setattr(bootstrap, "VENV", venv)
    make("3.15.0")
    monkeypatch.setattr(bootstrap, "_install", install_offline)
    with pytest.raises(bootstrap.SetupError):
        bootstrap.install_game()
    assert bootstrap._environment_version() == "3.15"
    monkeypatch.setattr(bootstrap, "_install", lambda *_, **__: make("3.13.1"))
    bootstrap.install_game()
    assert bootstrap._environment_version() == "3.13"
    assert [path.name for path in tmp_path.glob(".venv-*")] == []


def test_a_second_start_leaves_a_running_install_alone(scripts, tmp_path, monkeypatch):
    bootstrap = scripts("bootstrap")
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)
    with bootstrap._alone(), pytest.raises(SystemExit, match="another window"), bootstrap._alone():
        pass
    with bootstrap._alone():
        pass


def test_check_fetches_the_models_that_the_tests_use(scripts):
    assert scripts("check").MODELS == REAL_MODELS


@pytest.mark.skipif(sys.platform != "linux", reason="apt-get and sudo")
@pytest.mark.parametrize(
    ("user", "typed", "ran"),
    [
        (0, None, ["apt-get update", "apt-get install -y sound-lib"]),
        (1000, "y\n", ["sudo apt-get update", "sudo apt-get install -y sound-lib"]),
        (1000, "\n", []),
        (1000, None, []),
    ],
)
def test_system_packages_need_root_or_a_yes(
    scripts, tmp_path, monkeypatch, capsys, user, typed, ran
):
    bootstrap, calls = scripts("bootstrap"), tmp_path / "calls"
    calls.touch()
    for name in ("apt-get", "sudo"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{calls}"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: typed is not None)
    bootstrap.provide(
        [
            bootstrap.Need("Sound", lambda: False, bootstrap.on_linux("sound-lib")),
            bootstrap.Need("Present", lambda: True, bootstrap.on_linux("present")),
            bootstrap.Need("For Windows", lambda: False, {"winget": "other"}),
        ]
    )
    assert calls.read_text().splitlines() == ran
    told = capsys.readouterr().err
    assert told.startswith("This computer lacks Sound.\n")
    assert told.endswith("run: sudo apt-get install -y sound-lib\n") == (not ran)
