"""What each stage of hearing found, and the features that the scorer reads from it.

The limits here only keep a feature within the range that it was fitted on.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from voicegame.language.grammar import Grammar, Intent
from voicegame.language.matching.phrasebook import distinct_slots
from voicegame.recognition.candidates import Candidates
from voicegame.recognition.scorer import Candidate
from voicegame.recognition.whisper.pronunciation import ANYTHING
from voicegame.recognition.whisper.search import Reading
from voicegame.recognition.whisper.short_phrases import Phrase
from voicegame.recognition.whisper.transcripts import Transcript

_MOST_MEANINGS = 5
_FURTHEST = 5
"""In nats, behind the best fit to the phones, of a meaning that the decoder did not find."""
_FRAGMENT = 40
"""The same, behind a transcript's fit, of a command that cannot be all that was said."""
_LEAST_SHARE = 0.04
"""Of a transcript that is worth reading."""


@dataclass(frozen=True)
class Evidence:
    """It holds no sound, so the fitting script can keep it."""

    seconds: float
    sharpness: float
    plainness: float
    """The mean log-probability of the first tokens that Whisper itself would write."""
    phones: int
    """How many were heard."""
    doubt: float
    """About each of the phones, in nats."""
    readings: Sequence[Reading]
    """The best first."""
    short: Sequence[Phrase]
    fits: Mapping[str, float]
    """How well each of the texts fits the phones."""
    transcripts: Sequence[Transcript] = ()
    """There are none until their stage has run."""


def candidates(evidence: Evidence, grammar: Grammar) -> list[Candidate]:
    found, evidence = Candidates(grammar), _without_fragments(evidence)
    choices = max((len(slot.terms) for slot in distinct_slots(grammar)), default=1)
    shared = {
        "sound: seconds": math.log(evidence.seconds),
        "sound: sharpness": evidence.sharpness,
        "sound: plainness": max(evidence.plainness, -4),
        "sound: phones": math.log1p(evidence.phones),
        "sound: doubt": math.log1p(evidence.doubt),
        "question: choices": math.log(choices + 1),
    }
    for add in (_add_readings, _add_phones, _add_transcripts):
        shared |= add(found, evidence)
    return found.listed(shared)


def _without_fragments(evidence: Evidence) -> Evidence:
    """Or else "wait", which is too short for the sound, would count against "wait for me"."""
    told = max((evidence.fits[each.text] for each in evidence.transcripts), default=-math.inf)
    least = told - _FRAGMENT
    readings = [r for r in evidence.readings if r.intent.slots or evidence.fits[r.text] > least]
    return replace(evidence, readings=readings)


def unnamed(reading: Reading) -> str:
    """Its text, with any sounds in the place of its name."""
    before, name, after = reading.text.rpartition(reading.name.text if reading.name else "\n")
    return f"{before} {ANYTHING} {after}" if name else reading.text


def _add_phones(found: Candidates, evidence: Evidence) -> dict[str, float]:
    fits, known = evidence.fits, _ways(found, evidence)
    best: dict[Intent, Phrase | Reading] = {}
    phrases: list[Phrase | Reading] = [*evidence.readings, *evidence.short]
    for each in sorted(phrases, key=lambda each: -fits[each.text]):
        best.setdefault(found.core(each.intent), each)
    ranked = [fits[each.text] for each in best.values()]
    total = np.logaddexp.reduce(ranked, initial=-np.inf)
    for rank, (meaning, each) in enumerate(best.items()):
        fit, rival = ranked[rank], max(ranked[:rank] + ranked[rank + 1 :], default=-math.inf)
        if meaning in known or (rank < _MOST_MEANINGS and fit > ranked[0] - _FURTHEST):
            without_name = fits[unnamed(each)] if isinstance(each, Reading) else fit
            features = {
                "found": 1,
                "fit": _squashed(fit),
                "fit of a phone": _squashed(6 * fit / (evidence.phones + 1)),
                "lead": _squashed(min(max(fit - rival, -20), 20)),
                "share": math.exp(fit - total),
                "name's fit": _squashed(fit - without_name),
            }
            found.add(meaning, each.finished, "phones", features)
    return {"phones: best fit": _squashed(max(ranked, default=-40))}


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
        "transcript: fit": _squashed(evidence.fits[best.text]),
        "transcript: lead over phrases": _squashed(min(best.heard - phrase, 40)),
    }


def _ways(found: Candidates, evidence: Evidence) -> dict[Intent, list[Reading]]:
    """The readings of each of the best meanings."""
    ways: dict[Intent, list[Reading]] = defaultdict(list)
    for reading in sorted(evidence.readings, key=lambda r: (-r.fit.merit, not r.finished)):
        ways[found.core(reading.intent)].append(reading)
    return dict(list(ways.items())[:_MOST_MEANINGS])


def _add_readings(found: Candidates, evidence: Evidence) -> dict[str, float]:
    """Like the others, it gives the features that all the candidates share."""
    ways = _ways(found, evidence)
    merits = {m: float(np.logaddexp.reduce([r.fit.merit for r in own])) for m, own in ways.items()}
    total = np.logaddexp.reduce(list(merits.values()), initial=-np.inf)
    for meaning in ways:
        best, merit = ways[meaning][0], merits[meaning]
        rival = max((merits[other] for other in ways if other != meaning), default=-math.inf)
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
