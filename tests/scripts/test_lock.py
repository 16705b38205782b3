"""constraints.txt, pyproject.toml and the installer must agree on every system and Python."""

import importlib
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LINES = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
PINS = [Requirement(line) for line in LINES if not line.startswith("#")]
SYSTEMS = [
    ("linux", "x86_64", "#1 SMP Debian 6.1.140-1"),
    ("linux", "aarch64", "#1 SMP Debian 1:6.12.25-1+rpt1"),
    ("win32", "AMD64", "10.0.22631"),
    ("darwin", "x86_64", "Darwin Kernel Version 23.6.0: Mon Jul 29"),
    ("darwin", "arm64", "Darwin Kernel Version 22.6.0: Mon Feb 19"),
    ("darwin", "arm64", "Darwin Kernel Version 23.6.0: Mon Jul 29"),
]


def applying(requirements, python, system, machine, kernel):
    facts = {"sys_platform": system, "platform_machine": machine, "platform_version": kernel}
    facts["python_version"] = python
    return [each for each in requirements if not each.marker or each.marker.evaluate(facts)]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
@pytest.mark.parametrize(("system", "machine", "kernel"), SYSTEMS)
def test_each_dependency_has_one_version_and_the_installer_knows_where_whisper_runs(
    python, system, machine, kernel, monkeypatch
):
    target = python, system, machine, kernel
    pins = applying(PINS, *target)
    versions = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    assert len(versions) == len(pins)
    needed = applying(map(Requirement, PROJECT["dependencies"]), *target)
    for each in needed:
        assert versions.get(canonicalize_name(each.name), "0") in each.specifier, "Run lock.py"

    monkeypatch.syspath_prepend(ROOT / "scripts")
    bootstrap = importlib.import_module("bootstrap")
    monkeypatch.setattr(bootstrap, "sys", SimpleNamespace(platform=system))
    facts = SimpleNamespace(machine=lambda: machine, version=lambda: kernel)
    monkeypatch.setattr(bootstrap, "platform", facts)
    assert bootstrap._suits(python) == any(each.name == "onnxruntime" for each in needed)
