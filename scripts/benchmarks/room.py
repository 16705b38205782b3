"""How well the game hears in a simulated room, over its own voice, and with other sound."""

from __future__ import annotations

import itertools
import statistics
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicegame.audio.clips import read_clip
from voicegame.audio.samples import Samples
from voicegame.cli.hear import choice_and_player
from voicegame.dialogue.inputs import Heard
from voicegame.frontends.signals import Speaking
from voicegame.language.grammar import Decision
from voicegame.recognition.engines import open_recogniser

from . import kokoro
from .room_model import Acoustics, Room
from .room_trials import Outcome, RoomTrials
from .sets import ClipSet

COLUMNS = (
    "Room",
    "Child begins",
    "Clips",
    "Understood",
    "At once",
    "Wrong moves",
    "Voice drops, ms: median, 95th",
    "Understood within 1.5 s",
)
ALONE_COLUMNS = (
    "Room",
    "Minutes",
    "Answers heard",
    "Voice lowered",
    "Longest, ms",
    "Cancelled, dB",
)

TEXTS = tomllib.loads(Path(__file__).with_name("room.toml").read_text("utf-8"))
_RECOGNITION_SECONDS = 0.3
"""Allowed for in the last column, since the simulation's recogniser takes no time."""
_USUAL, _IN_A_NEW_GAME = Acoustics(), 6


class Case(NamedTuple):
    name: str
    acoustics: Acoustics
    early: tuple[float | None, ...] = (None,)
    """The seconds by which each clip in turn is early. None is after the chime."""
    moves: bool = False
    """The laptop is moved before every fifth question."""
    is_new: bool = False
    """The game starts afresh before every sixth question, and knows nothing of its echo."""


_EARLY = (1.0, 3.0, 7.0)
CASES = (
    Case("clean", Acoustics(echo=None)),
    Case("echo", _USUAL),
    *(Case("echo", _USUAL, (early,)) for early in _EARLY),
    Case("echo, from a game's first question on", _USUAL, (1.5,), is_new=True),
    Case("drift of 100 ppm", Acoustics(drift_ppm=100), _EARLY),
    Case("400 ms late", Acoustics(delay=0.4), _EARLY),
    Case("moved laptop", _USUAL, _EARLY, moves=True),
    Case("reverberation of 0.7 s", Acoustics(reverberation=0.7), _EARLY),
    Case("distorting speaker", Acoustics(drive=8)),
    Case("distorting speaker", Acoustics(drive=8), (1.0,)),
    Case("talk 15 dB below", Acoustics(talk=-15)),
    Case("offset of 0.05", Acoustics(echo=None, offset=0.05)),
    Case("50 Hz hum", Acoustics(echo=None, hum_hertz=50)),
    Case("60 Hz hum", Acoustics(echo=None, hum_hertz=60)),
    Case("rumble", Acoustics(echo=None, rumble=10)),
)
ALONE = {f"{ms} ms late": Acoustics(delay=ms / 1000) for ms in (60, 250, 600)} | {
    "distorting speaker": Acoustics(drive=8),
    "moved laptop": _USUAL,
}


def television(language: str) -> Samples:
    voices = itertools.cycle(kokoro.VOICES[language][1::2])
    talk = (kokoro.speak(text, language, next(voices)) for text in TEXTS[language]["television"])
    return np.concatenate([np.trim_zeros(part * (np.abs(part) > 1e-3)) for part in talk])


def try_case(case: Case, clips: ClipSet, engine: str) -> Iterator[tuple[bool, Outcome]]:
    """Whether each request was heard as its label says, and how."""
    language = clips.locale.code
    recogniser, talk = open_recogniser(clips.locale, engine), case.acoustics.talk
    turns = [turn if case.early[0] else turn[-1:] for turn in TEXTS[language]["turns"]]
    meant = list(enumerate(clip for clip in clips.clips if clip.choice))
    with RoomTrials(Room(Acoustics(echo=None)), recogniser, clips.grammar()) as rehearsal:
        for lines in turns if case.is_new else ():
            rehearsal.say_alone(lines)
    questions = _IN_A_NEW_GAME if case.is_new else len(meant)
    for first in range(0, len(meant), questions):
        room = Room(case.acoustics, first, talk=television(language) if talk else None)
        with RoomTrials(room, recogniser, clips.grammar()) as trials:
            trials.lengths = rehearsal.lengths
            if not case.is_new:
                trials.say_alone(TEXTS[language]["turns"][0])
            for number, clip in meant[first:][:questions]:
                if case.moves and number % 5 == 4:
                    room.move()
                lines, early = turns[number // 3 % len(turns)], case.early[number % len(case.early)]
                outcome = trials.answer(lines, read_clip(clip.path), early)
                yield choice_and_player(outcome.guess) == (clip.choice, clip.player), outcome


def row(case: Case, sets: Sequence[ClipSet], engine: str) -> list[str]:
    results = [result for each in sets for result in try_case(case, each, engine)]
    sure = [right for right, outcome in results if outcome.guess.decision is Decision.ACCEPT]
    drops = [1000 * outcome.drop for _, outcome in results if outcome.drop is not None]
    prompt = [right and outcome.wait + _RECOGNITION_SECONDS <= 1.5 for right, outcome in results]
    counts = (sum(right for right, _ in results), sum(sure), len(sure) - sum(sure), sum(prompt))
    understood, at_once, wrong, in_time = (f"{100 * n / len(results):.1f}%" for n in counts)
    is_early = bool(case.early[0] and drops)
    return [
        case.name,
        ", ".join(f"{s:g} s early" if s else "after the chime" for s in case.early),
        str(len(results)),
        understood,
        at_once,
        wrong,
        f"{statistics.median(drops):.0f}, {np.percentile(drops, 95):.0f}" if is_early else "",
        in_time,
    ]


def alone_row(name: str, sets: Sequence[ClipSet], engine: str, minutes: float = 10) -> list[str]:
    """The game talks on, in sentences that would be answers, and nobody else does."""
    answers, lowerings, decibels = 0, [], []
    for seed, clips in enumerate(sets):
        room = Room(replace(ALONE[name], drift_ppm=50), seed)
        with RoomTrials(room, open_recogniser(clips.locale, engine), clips.grammar()) as trials:
            for lines in itertools.cycle(TEXTS[clips.locale.code]["turns"]):
                if trials.simulation.seconds > 60 * minutes / len(sets):
                    break
                trials.say_alone(lines, moves=name == "moved laptop")
                heard = (each.guess for _, each in trials.posted if isinstance(each, Heard))
                answers += sum(guess.decision is not Decision.REJECT for guess in heard)
                changes = [at for at, each in trials.posted if isinstance(each, Speaking)]
                lowerings += [
                    end - start for start, end in zip(changes[::2], changes[1::2], strict=False)
                ]
                decibels.append(trials.frontend.canceller.decibels)
    longest, usual = 1000 * max(lowerings, default=0), statistics.median(decibels)
    return [
        name,
        f"{minutes:g}",
        str(answers),
        str(len(lowerings)),
        f"{longest:.0f}",
        f"{usual:.0f}",
    ]
