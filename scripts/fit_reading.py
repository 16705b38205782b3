#!/usr/bin/env python3
"""Fit the weights by which Whisper judges a word that is read aloud, and measure them.

    pip install ".[fit,benchmark]"
    python scripts/fit_reading.py fit report
    python scripts/fit_reading.py hear fit report --speech FOLDER

The first command needs only the committed rows. docs/reading.md describes the method.
"""

from __future__ import annotations

import argparse
import gzip
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from benchmark import table
from hearing import corpus, reading_corpus
from hearing.labels import detected
from sklearn.linear_model import LogisticRegression

from voicegame.language.locale import languages, load_locale
from voicegame.models import store
from voicegame.recognition.whisper import following
from voicegame.recognition.whisper.language import Language
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.read_words import ReadAloud

ROWS = Path(__file__).parent / "hearing" / "rows"
PARTS = ("decision", "test")
_MISREAD_CREDITED, _RIGHT_QUESTIONED, _RIGHT_WORD_DOUBTED = 0.05, 0.005, 0.02
"""The shares of the fitting set that place each threshold."""


class Row(NamedTuple):
    """One clip, judged against one text."""

    group: str
    wrong: int
    """The place of the word that the clip does not have, or -1."""
    length: int
    hearings: list[list[list[float]]]
    """The features of each word that was reached, in the whole sound and in its last stretch."""


def _heard(part: str, speech: Path) -> Iterator[Row]:
    chance = np.random.default_rng(zlib.crc32(part.encode()))
    model, rooms = Model(store.ensure("whisper-base")), corpus.rooms_of(part, speech, chance)
    for locale in map(load_locale, languages()):
        language = Language(model, locale, ())
        for group, sound, trials in reading_corpus.clips(locale, part, speech, rooms, chance):
            heard: list[ReadAloud] = []
            if (said := detected(sound)) is not None:
                starts = {0, following.last_stretch(said) * (len(trials[0].slots) == 1)}
                heard = [ReadAloud(language, said[start:]) for start in sorted(starts)]
            for slots, wrong in trials:
                words = (each.words(slots) for each in heard)
                features = [[np.round(w.features, 2).tolist() for w in each] for each in words]
                yield Row(group, wrong, len(slots), features)


def hear(part: str, speech: Path) -> None:
    text = json.dumps(list(_heard(part, speech)), separators=(",", ":"))
    (ROWS / f"reading-{part}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def _rows(part: str) -> list[Row]:
    text = gzip.decompress((ROWS / f"reading-{part}.json.gz").read_bytes())
    return [Row(*each) for each in json.loads(text)]


def _chances(features: Any, fitted: dict[str, Any]) -> Any:
    *weights, bias = fitted["weights"]
    return 1 / (1 + np.exp(-(np.array(features) @ weights + bias)))


def _credit(row: Row, fitted: dict[str, Any]) -> float:
    """Of a lone word, in the hearing that suits it best."""
    return max((float(_chances(each, fitted)[0]) for each in row.hearings), default=0)


def _logistic(pairs: Sequence[tuple[list[float], bool]]) -> dict[str, Any]:
    fitted = LogisticRegression(C=0.3, max_iter=2000).fit(*zip(*pairs, strict=True))
    return {"weights": np.append(fitted.coef_, fitted.intercept_).round(3).tolist()}


def fit() -> None:
    rows = [row for row in _rows("decision") if row.hearings]
    lone = [row for row in rows if row.length == 1]
    word = _logistic([(row.hearings[-1][0], row.wrong < 0) for row in lone])
    said = [row for row in lone if not row.group.endswith(reading_corpus.NOT_SAID)]
    right, wrong = (
        [_credit(row, word) for row in said if (row.wrong < 0) == each] for each in (True, False)
    )
    word["right"] = np.quantile(wrong, 1 - _MISREAD_CREDITED).round(3)
    word["misread"] = np.quantile(right, _RIGHT_QUESTIONED).round(3)
    among = [
        (features, place != row.wrong)
        for row in rows
        for place, features in enumerate(row.hearings[0] if row.length > 1 else ())
    ]
    sentence = _logistic(among) | {"misread": 0}
    chances = _chances([features for features, is_right in among if is_right], sentence)
    sentence["right"] = np.quantile(chances, _RIGHT_WORD_DOUBTED).round(3)
    following.WEIGHTS.write_text(json.dumps({"word": word, "sentence": sentence}) + "\n")


def _share(flags: Sequence[bool]) -> str:
    return f"{sum(flags)} of {len(flags)} ({np.mean(flags):.0%})" if flags else ""


def _asked_again(row: Row, fitted: dict[str, Any]) -> int:
    """The place of the word most in doubt, or else of the one where the reader seems to stop."""
    if not row.hearings:
        return 0
    words = row.hearings[0]
    limits = fitted["sentence" if len(words) > 1 else "word"]
    chances = _chances(words, limits)
    return int(chances.argmin()) if chances.min() < limits["right"] else len(words)


def report() -> None:
    fitted, groups = json.loads(following.WEIGHTS.read_bytes()), defaultdict(list)
    for row in _rows("test"):
        groups[row.group].append(row)
    of_words, of_sentences, word = [], [], fitted["word"]
    for group, rows in sorted(groups.items()):
        right, wrong = ([row for row in rows if (row.wrong < 0) == each] for each in (True, False))
        if rows[0].length == 1:
            credited = ([_credit(r, word) >= word["right"] for r in own] for own in (right, wrong))
            misread = [bool(r.hearings) and _credit(r, word) < word["misread"] for r in right]
            of_words.append((group, *map(_share, credited), _share(misread)))
        else:
            found = [_asked_again(row, fitted) == row.wrong for row in wrong]
            passed = [_asked_again(row, fitted) == row.length for row in right]
            of_sentences.append((group, _share(found), _share(passed)))
    table(("Words", "Right, credited", "Misread, credited", "Right, taken as misread"), of_words)
    table(("Sentences", "Wrong word found", "Right, with no word in doubt"), of_sentences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="+", choices=("hear", "fit", "report"))
    parser.add_argument("--speech", type=Path, help="as for fit_hearing.py")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    if "hear" in arguments.steps and not arguments.speech:
        parser.error("hear needs --speech")
    for part in arguments.parts if "hear" in arguments.steps else ():
        hear(part, arguments.speech)
    for step in (fit, report):
        if step.__name__ in arguments.steps:
            step()


if __name__ == "__main__":
    main()
