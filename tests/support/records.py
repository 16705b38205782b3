"""Storing answers and reading them back, and stopping the program in the middle of a change."""

import os
from contextlib import contextmanager, suppress
from datetime import date
from unittest import mock

import pytest

from voicegame.storage.progress import Attempt, Exercise, Journal, Outcome, Progress, load_progress
from voicegame.storage.roster import load_roster


def roster():
    return load_roster(pytest.fail)


def practise(child, letters, day=date(2025, 9, 1), language="en"):
    journal = Journal(child, Progress(child.name, language))
    for letter in letters:
        journal.add(Attempt(day, Exercise.FIRST, letter, Outcome.RIGHT))
    journal.store(pytest.fail)


def answers(child, language="en"):
    return "".join(each.unit for each in load_progress(child, language, pytest.fail).attempts)


def everything_in(folder):
    """The names and the contents of all files, to search."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return b"\n".join(bytes(path.relative_to(folder)) + path.read_bytes() for path in files)


class Killed(BaseException):
    pass


@contextmanager
def killed_after(steps):
    """From that step on, nothing is renamed or deleted, so no clean-up can run either."""
    taken = []

    def until_killed(real):
        def step(*arguments, **options):
            taken.append(real)
            if len(taken) > steps:
                raise Killed
            return real(*arguments, **options)

        return step

    changes = {name: until_killed(getattr(os, name)) for name in ("rename", "replace", "unlink")}
    with mock.patch.multiple(os, **changes), suppress(Killed):
        yield taken
