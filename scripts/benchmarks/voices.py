"""How clear each voice is by the recogniser's ear, and what it costs."""

from __future__ import annotations

import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from voicegame.admin.by_ear import check_by_ear, sample_sentences, words_by_ear
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.models import store
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.synthesis.system import PICO
from voicegame.synthesis.voice import Voice, list_voices, open_voice

from .stand_in_voice import make_stand_in
from .virtual_sound import workers

COLUMNS = (
    "Language",
    "Voice",
    "Words right",
    "Letters right",
    "Misheard",
    "Friends' words right",
    "Ms to start",
    "Ms a sentence",
    "MB",
)

_SENTENCES = 24
_FRIENDS = (1, 2, 3)
_OF_A_FRIEND = 8


def rows() -> list[list[str]]:
    with tempfile.TemporaryDirectory() as scratch:
        return [
            [locale.code, name, *_figures(locale, voice)]
            for locale in map(load_locale, languages())
            for name, voice in _voices(locale, Path(scratch))
        ]


def _voices(locale: Locale, scratch: Path) -> Iterator[tuple[str, Voice]]:
    natural = open_voice(locale)
    if natural.is_natural:
        yield "Piper", natural
    else:
        model = make_stand_in(locale, store.models_folder(), scratch)
        yield "Piper, English stand-in", Voice(locale, piper_model=model)
    for system in list_voices(locale):
        yield system.name, Voice(locale, system.id)
        # Pico comes first where it is installed, and the usual voice is measured as well.
        if not system.id.startswith(PICO):
            break


def _figures(locale: Locale, voice: Voice) -> list[str]:
    with voice:
        began = time.perf_counter()
        voice.start()
        start = time.perf_counter() - began
        times = []
        for text in sample_sentences(locale, _SENTENCES):
            began = time.perf_counter()
            voice.render(text)
            times.append(time.perf_counter() - began)
        memory = sum(worker.memory_info().rss for worker in workers(os.getpid()))
        recogniser = open_recogniser(locale, WHISPER)
        score = check_by_ear(locale, voice, recogniser, _SENTENCES)
        friends = [words_by_ear(locale, voice, recogniser, _OF_A_FRIEND, f) for f in _FRIENDS]
    return [
        f"{score.words_right:.0%}",
        f"{score.letters - len(score.misheard_letters)} of {score.letters}",
        " ".join(score.misheard_letters),
        ", ".join(f"{share:.0%}" for share in friends),
        f"{1000 * start:.0f}",
        f"{1000 * statistics.median(times):.0f}",
        f"{memory / 1e6:.0f}",
    ]
