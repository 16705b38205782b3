#!/usr/bin/env python3
"""Install what the tests need, then run every check.

--quick leaves out the slow tests, and the models and packages that only they need.
Any other argument goes to pytest.
"""

from __future__ import annotations

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bootstrap import (
    ROOT,
    SOUND,
    WINDOWS,
    Need,
    SetupError,
    has_program,
    install_game,
    on_linux,
    program,
    provide,
    run_quietly,
    run_script,
    say,
)

MODELS = ("whisper-base", "en_US-ljspeech-medium")
# A file stays with one worker, which loads its models once. tests/support/order.py sorts the files.
# There are more workers than cores, since those that play sound mostly wait.
_IN_PARALLEL = ("-n", "5", "--dist=loadfile", "--no-loadscope-reorder")


def _has_file(*patterns: str) -> bool:
    return any(any(Path("/usr").glob(pattern)) for pattern in patterns)


_ALSA_PLUGIN = "alsa-lib/libasound_module_pcm_pulse.so"
_SLOW_TESTS = (
    *SOUND,
    Need("PulseAudio", lambda: has_program("pulseaudio"), on_linux("pulseaudio")),
    Need(
        "PulseAudio's tools",
        lambda: has_program("paplay"),
        on_linux("pulseaudio-utils", pacman="libpulse"),
    ),
    Need(
        "ALSA's PulseAudio plug-in",
        lambda: _has_file(f"lib*/{_ALSA_PLUGIN}", f"lib/*-linux-*/{_ALSA_PLUGIN}"),
        on_linux("libasound2-plugins", "alsa-plugins-pulseaudio", "pulseaudio-alsa"),
    ),
    Need(
        "liblouis",
        lambda: has_program("lou_translate"),
        on_linux("liblouis-bin", "liblouis-utils", "liblouis"),
    ),
    Need("iproute2", lambda: _has_file("*bin/ip"), on_linux("iproute2", "iproute")),
    Need("Chromium", lambda: has_program("chromium", "chromium-browser"), on_linux("chromium")),
    Need(
        "Chromium's headless shell",
        lambda: has_program("chromium-headless-shell"),
        {"apt-get": "chromium-headless-shell"},
    ),
    Need("Firefox", lambda: has_program("firefox-esr"), {"apt-get": "firefox-esr"}),
    Need("WebKit", lambda: has_program("WebKitWebDriver"), {"apt-get": "webkit2gtk-driver"}),
    Need("Xvfb", lambda: has_program("Xvfb"), {"apt-get": "xvfb"}),
    Need(
        "an emoji font",
        lambda: _has_file("share/fonts/**/Noto*Emoji*"),
        on_linux("fonts-noto-color-emoji", "google-noto-color-emoji-fonts", "noto-fonts-emoji"),
    ),
    Need(
        "Tux Paint's stamps",
        lambda: _has_file("share/tuxpaint/stamps/animals"),
        {"apt-get": "tuxpaint-stamps-default", "dnf": "tuxpaint-stamps"},
    ),
)


def _prepare_slow_tests() -> None:
    if sys.stdin and sys.stdin.isatty():
        provide(_SLOW_TESTS)
        _install_with_models()
        return
    # With nobody to ask first, the system's packages can be installed meanwhile.
    with ThreadPoolExecutor(1) as pool:
        packages = pool.submit(provide, _SLOW_TESTS)
        _install_with_models()
        packages.result()


def _install_with_models() -> None:
    install_game(["test"])
    for model in MODELS:
        say(f"Making sure of the model {model}.")
        try:
            run_quietly([program("voicegame"), "models", "fetch", model], "It could not be had.")
        except SetupError as error:
            # The other checks are still worth running. The tests that need it will fail.
            say(str(error))


def _mypy(system: str) -> list[str]:
    return [program("mypy"), f"--platform={system}", f"--cache-dir=.mypy_cache/{system}"]


def _errors(command: list[str]) -> str:
    """All that a failing check prints, or nothing if it passes."""
    # It runs beside the tests, some of which play sound in real time, so it gives way to them.
    politely = ["nice", "-n", "19"] if has_program("nice") and not WINDOWS else []
    try:
        run_quietly([*politely, *command], " ".join(command), ROOT, last_lines=None)
    except SetupError as error:
        return str(error)
    return ""


def main(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    # Hundreds of tests start the game, which would compile itself each time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for_pytest = [argument for argument in arguments if argument != "--quick"]
    if "--quick" in arguments:
        provide(SOUND)
        install_game(["test"])
        for_pytest = ["-m", "not slow", *for_pytest]
    else:
        _prepare_slow_tests()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    checks = {
        "ruff check": [program("ruff"), "check"],
        "ruff format": [program("ruff"), "format", "--check"],
        **{f"mypy for {system}": _mypy(system) for system in ("linux", "win32", "darwin")},
        "import-linter": [program("lint-imports"), "--no-logo"],
    }
    say(f"Running pytest, and beside it {', '.join(checks)}.")
    pytest = [program("pytest"), *_IN_PARALLEL, *for_pytest]
    with ThreadPoolExecutor(3) as pool:
        reports = pool.map(_errors, checks.values())
        status = subprocess.call(pytest, cwd=ROOT)
        errors = {name: report for name, report in zip(checks, reports, strict=True) if report}
    for report in errors.values():
        say(report)
    failed = [*errors, *(["pytest"] if status else [])]
    say(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    run_script(main)
