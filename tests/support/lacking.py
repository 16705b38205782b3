"""Away from Linux, a test is skipped if it fails for want of espeak-ng or of a system voice."""

import ctypes
import sys
import traceback

import pytest

from voicegame.problem import ProblemError

IS_WINE = sys.platform == "win32" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")

needs_espeak = pytest.mark.skipif(sys.platform != "linux", reason="this system has other voices")


def _lack(error):
    if isinstance(error, ProblemError):
        if error.message == "voice-missing":
            return "this system has no voice for the language"
        if IS_WINE and "SpeechLib" in str(error):
            return "Wine has no SAPI"
    commands = (frame.f_locals.get("args") for frame, _ in traceback.walk_tb(error.__traceback__))
    if isinstance(error, FileNotFoundError) and any("espeak-ng" in str(c) for c in commands):
        return "this system has no espeak-ng"
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except (ProblemError, FileNotFoundError) as error:
        if sys.platform != "linux" and (reason := _lack(error)):
            pytest.skip(reason)
        raise


pytest_runtest_setup = pytest_runtest_call
