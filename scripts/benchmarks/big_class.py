"""Every command and page of the records at the stated limits, under a cap on memory and time."""

from __future__ import annotations

import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import islice, product
from pathlib import Path
from unittest import mock

import psutil
import requests

from voicegame.admin.class_list import MOST_PUPILS, ListedName
from voicegame.admin.class_update import import_class
from voicegame.decks import deck_folder, whole_deck
from voicegame.decks.limits import CARDS
from voicegame.language.locale import load_locale
from voicegame.learning.skills import STEPS, Skill, exercises_of, items
from voicegame.problem import Note
from voicegame.storage.files import write_atomically
from voicegame.storage.progress import Attempt, Journal, Outcome, Progress
from voicegame.storage.roster import change_roster, load_roster
from voicegame.storage.world import World

COLUMNS = ("Command or page", "Seconds of processor", "Megabytes at most")

_MOST_SECONDS, _MOST_MEGABYTES = 60, 1000
_DAYS, _ANSWERS_A_DAY = 150, 20
_OUTCOMES = {Outcome.RIGHT: 70, Outcome.WRONG: 15, Outcome.UNKNOWN: 7, Outcome.UNHEARD: 8}
_VOICEGAME = [sys.executable, "-m", "voicegame"]
_PAGES = (
    "play children child group school-class new-year progress pupil assignment families "
    "progress-file backup backup-file"
)
_COMMANDS = (
    "children",
    "children assign 'My class' --deck big.csv --exercises first --units B,D",
    "letters --text --class",
    "play memory --text",
    "progress --import-class class.txt",
    "progress --import-class class.txt --into Other --doubts same",
    "progress",
    "progress --table",
    "progress --csv",
    "progress --json",
    "progress --report pages.html",
    "backup all.zip",
    "children merge 'Sam No1' 'Sam No2'",
    "children split 'Sam No1' Guest --from 2026-01-01",
    "children erase 'Sam No3'",
    "children new-year Next",
    "children remove Other",
    "children erase-class 'My class' --yes",
    "restore all.zip --yes",
)


def rows() -> list[list[object]]:
    """With the most pupils, a year of answers for each, and a deck of the most cards."""
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, VOICEGAME_HOME=f"{folder}/home", BROWSER="none"),
    ):
        pupil = fill_school(MOST_PUPILS, "en")
        Path(folder, "class.txt").write_text("\n".join(f"Sam No{n}" for n in range(MOST_PUPILS)))
        words = (
            "".join(letters) for letters in product("bdfglmpst", "aeiou", "bdgmnpt", "aeiouy", "ns")
        )
        cards = (f"set {n // 4},{word}" for n, word in enumerate(islice(words, CARDS)))
        write_atomically(deck_folder() / "big.csv", "\n".join(["universe,card", *cards]).encode())
        return [*_pages(pupil), *(_command(line, folder) for line in _COMMANDS)]


def fill_school(size: int, language: str) -> str:
    """Store made-up pupils who practise on four days of each week, and have heard every riddle.

    Gives the last one's id.
    """
    chance, locale = random.Random(1), load_locale(language)
    asked = [(exercises_of(s)[-1], s in STEPS, item) for s in Skill for item in items(locale, s)]
    days = [date(2025, 9, 1) + timedelta(7 * (n // 4) + n % 4) for n in range(_DAYS)]
    answers = _DAYS * _ANSWERS_A_DAY
    pupils = import_class((ListedName(f"Sam No{n}", "Sam") for n in range(size)), _refuse)
    for pupil in pupils:
        journal = Journal(pupil, Progress(pupil.name, language))
        outcomes = chance.choices(list(_OUTCOMES), list(_OUTCOMES.values()), k=answers)
        for n, (exercise, is_step, item) in enumerate(chance.choices(asked, k=answers)):
            step = item if is_step else ""
            journal.add(Attempt(days[n // _ANSWERS_A_DAY], exercise, item, outcomes[n], "", step))
        journal.store(_refuse)
    world = World(riddles={card.name: 2 for card in whole_deck(language).cards})
    change_roster(
        lambda known: replace(known, children=tuple(replace(p, world=world) for p in pupils)),
        _refuse,
    )
    return pupils[-1].id


def _command(line: str, folder: str) -> list[object]:
    command = [*_VOICEGAME, "--lang", "en", *shlex.split(line)]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdin=quiet, stdout=quiet, stderr=quiet) as program:
        used = _watched(program.pid, lambda: program.poll() is None)
    if program.returncode:
        raise RuntimeError(f"{line} ended with status {program.returncode}")
    return [line, *used]


def _pages(pupil: str) -> Iterator[list[object]]:
    command = [*_VOICEGAME, "adults", "--lang", "en"]
    school_class = load_roster(_refuse).classes[0].id
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as program,
        requests.Session() as session,
        ThreadPoolExecutor(1) as pool,
    ):
        try:
            assert program.stderr
            [address] = re.findall(r"http://\S+", program.stderr.readline())
            session.trust_env = False
            for page in _PAGES.split():
                query = {"class": school_class, "target": school_class}
                query |= {"child": pupil} if page in ("child", "pupil") else {}
                answer = pool.submit(session.get, address + page, params=query)
                used = _watched(program.pid, partial(_is_awaited, answer))
                answer.result().raise_for_status()
                assert b'class="problem"' not in answer.result().content, page
                yield [f"page {page}", *used]
        finally:
            program.terminate()


def _is_awaited(answer: Future[requests.Response]) -> bool:
    return not answer.done()


def _watched(pid: int, is_busy: Callable[[], bool]) -> tuple[str, int]:
    """The processor time and peak memory of a process while it is busy. Past a cap it is killed."""
    process, seconds, megabytes = psutil.Process(pid), 0.0, 0
    start = sum(process.cpu_times()[:2])
    with suppress(psutil.NoSuchProcess):
        while is_busy():
            time.sleep(0.02)
            seconds = sum(process.cpu_times()[:2]) - start
            megabytes = max(megabytes, process.memory_info().rss // 10**6)
            if seconds > _MOST_SECONDS or megabytes > _MOST_MEGABYTES:
                process.kill()
    return f"{seconds:.1f}", megabytes


def _refuse(note: Note) -> None:
    raise RuntimeError(note.message)
