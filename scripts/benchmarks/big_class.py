"""How long the adults' page takes to open, for a school of pupils with a year of answers each."""

from __future__ import annotations

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from unittest import mock

import requests

from voicegame.admin.class_list import ListedName
from voicegame.admin.class_update import import_class
from voicegame.language.locale import load_locale
from voicegame.learning.skills import STEPS, Skill, exercises_of, items
from voicegame.problem import Note
from voicegame.storage.progress import Attempt, Journal, Outcome, Progress

COLUMNS = ("Pupils", "Answers each", "Page", "Seconds, first time", "Seconds, again")

_SIZES = (25, 500)
_DAYS, _ANSWERS_A_DAY = 150, 20
_OUTCOMES = {Outcome.RIGHT: 70, Outcome.WRONG: 15, Outcome.UNKNOWN: 7, Outcome.UNHEARD: 8}


def rows() -> list[list[object]]:
    """Each size in a new process: the time from asking for a page to having all of it."""
    found: list[list[object]] = []
    for size in _SIZES:
        with (
            tempfile.TemporaryDirectory() as home,
            mock.patch.dict(os.environ, VOICEGAME_HOME=home, BROWSER="none"),
        ):
            pupil = fill_school(size, "en")
            times = _timed(["progress", "children", f"pupil?child={pupil}", "progress-file"])
        found += ([size, _DAYS * _ANSWERS_A_DAY, *row] for row in times)
    return found


def fill_school(size: int, language: str) -> str:
    """Store made-up pupils who practise on four days of each week. Gives the last one's id."""
    chance, locale = random.Random(1), load_locale(language)
    asked = [(exercises_of(s)[-1], s in STEPS, item) for s in Skill for item in items(locale, s)]
    days = [date(2025, 9, 1) + timedelta(7 * (n // 4) + n % 4) for n in range(_DAYS)]
    answers = _DAYS * _ANSWERS_A_DAY
    pupils = import_class((ListedName(f"Pupil {n}", "Pupil") for n in range(size)), _refuse)
    for pupil in pupils:
        journal = Journal(pupil, Progress(pupil.name, language))
        outcomes = chance.choices(list(_OUTCOMES), list(_OUTCOMES.values()), k=answers)
        for n, (exercise, is_step, item) in enumerate(chance.choices(asked, k=answers)):
            step = item if is_step else ""
            journal.add(Attempt(days[n // _ANSWERS_A_DAY], exercise, item, outcomes[n], "", step))
        journal.store(_refuse)
    return pupils[-1].id


def _timed(pages: list[str]) -> list[list[str]]:
    command = [sys.executable, "-m", "voicegame", "adults", "--lang", "en"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as program:
        try:
            assert program.stderr
            [address] = re.findall(r"http://\S+", program.stderr.readline())
            return [[p.split("?")[0], _seconds(address + p), _seconds(address + p)] for p in pages]
        finally:
            program.terminate()


def _seconds(address: str) -> str:
    with requests.Session() as session:
        session.trust_env = False
        start = time.perf_counter()
        page = session.get(address)
    assert "Pupil " in page.text, page.text
    return f"{time.perf_counter() - start:.2f}"


def _refuse(note: Note) -> None:
    raise RuntimeError(note.message)
