"""What each stage of hearing found, and the features that the scorer reads from it.

The limits here only keep a feature within the range that it was fitted on.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from voicegame.language.grammar import Grammar, Intent
from voicegame.language.matching.phrasebook import distinct_slots
from voicegame.recognition.candidates import Candidates
from voicegame.recognition.scorer import Candidate
from voicegame.recognition.whisper.search import Reading
from voicegame.recognition.whisper.transcripts import Transcript

_MOST_MEANINGS = 5
_LEAST_SHARE = 0.04
"""Of a transcript that is worth reading."""


@dataclass(frozen=True)
class Evidence:
    """It holds no sound, so the fitting script can keep it."""

    seconds: float
    sharpness: float
    plainness: float
    """The mean log-probability of the first tokens that Whisper itself would write."""
    readings: Sequence[Reading]
    lone: Mapping[Intent, float]
    transcripts: Sequence[Transcript] = ()
    """There are none until their stage has run."""


def candidates(evidence: Evidence, grammar: Grammar) -> list[Candidate]:
    found = Candidates(grammar)
    choices = max((len(slot.terms) for slot in distinct_slots(grammar)), default=1)
    shared = {
        "sound: seconds": math.log(evidence.seconds),
        "sound: sharpness": evidence.sharpness,
        "sound: plainness": max(evidence.plainness, -4),
        "question: choices": math.log(choices + 1),
    }
    for add in (_add_readings, _add_lone_words, _add_transcripts):
        shared |= add(found, evidence)
    return found.listed(shared)


def _add_lone_words(found: Candidates, evidence: Evidence) -> dict[str, float]:
    known = {found.core(reading.intent) for reading in evidence.readings}
    for rank, (intent, odds) in enumerate(sorted(evidence.lone.items(), key=lambda p: -p[1])):
        if rank < 3 or (odds > -8 and intent in known):
            features = {"found": 1, "odds": max(odds, -8) + 8, "chance": math.exp(odds)}
            found.add(intent, True, "lone", features)
    return {"lone: ran": bool(evidence.lone)}


def _add_transcripts(found: Candidates, evidence: Evidence) -> dict[str, float]:
    if not evidence.transcripts:
        return {}
    best = evidence.transcripts[0]
    odds = {each.text: math.exp(each.score - best.score) for each in evidence.transcripts[::-1]}
    shares = [
        (text, odds[text] / sum(odds.values())) for text in sorted(odds, key=odds.__getitem__)
    ]
    found.add_transcripts(pair for pair in shares[::-1] if pair[1] > _LEAST_SHARE)
    length = len(best.tokens) + 1
    phrase = max((reading.fit.score for reading in evidence.readings), default=-math.inf)
    return {
        "transcript: ran": 1,
        "transcript: length": math.log(length),
        "transcript: plainness": max(best.heard / length, -4),
        "transcript: familiarity": (best.score - best.heard) / length,
        "transcript: lead over phrases": _squashed(min(best.heard - phrase, 40)),
    }


def _add_readings(found: Candidates, evidence: Evidence) -> dict[str, float]:
    """Like the others, it gives the features that all the candidates share."""
    ways: dict[Intent, list[Reading]] = defaultdict(list)
    for reading in sorted(evidence.readings, key=lambda r: (-r.fit.merit, not r.finished)):
        ways[found.core(reading.intent)].append(reading)
    merits = {m: float(np.logaddexp.reduce([r.fit.merit for r in own])) for m, own in ways.items()}
    ranked = sorted(merits, key=lambda meaning: -merits[meaning])[:_MOST_MEANINGS]
    total = np.logaddexp.reduce(list(merits.values()), initial=-np.inf)
    for meaning in ranked:
        best, merit = ways[meaning][0], merits[meaning]
        rival = max((merits[other] for other in ranked if other != meaning), default=-math.inf)
        features = {
            "found": 1,
            "merit": _squashed(merit),
            "lead": min(max(merit - rival, -10), 10),
            "share": math.exp(merit - total),
            "score": _squashed(best.fit.score),
            "regret": math.log1p(best.fit.regret),
            "worst regret": math.log1p(best.fit.worst),
            "ending": math.log1p(-10 * min(best.ending, 0)),
            "has a short name": best.name is not None,
            "name's merit": _squashed(best.name.merit) if best.name else 0,
            "name's regret": math.log1p(5 * best.name.regret) if best.name else 0,
            "pace": math.log((len(best.tokens) + 1) / evidence.seconds),
        }
        # The context is not searched for rivals, so it is only passed on if Whisper agrees.
        found.add(
            meaning if best.fit.worst > 1 else best.intent, best.finished, "phrases", features
        )
    return {"phrases: best merit": _squashed(max(float(total), -40))}


def _squashed(nats: float) -> float:
    return math.asinh(nats / 3)
