"""Decides whether to act on the best phrase, to ask first, or to keep listening."""

from __future__ import annotations

from collections.abc import Collection

from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.speech.whisper.prior import Prior
from voicegame.speech.whisper.search import Search

_FINALISTS = 8
_PRIOR_WEIGHT = 0.5
_LIKELY_BONUS = 0.5


def judge(search: Search, prior: Prior, grammar: Grammar, likely: Collection[Intent]) -> Guess:
    whole = [reading for reading in search.readings if reading.intent]
    finalists = sorted(whole, key=lambda reading: -reading.fit.promise)[:_FINALISTS]
    if not finalists:
        return Guess(Decision.REJECT)
    priors = prior.of([reading.tokens for reading in finalists])
    merits = {
        reading: reading.fit.score
        - _PRIOR_WEIGHT * liking
        + _LIKELY_BONUS * (reading.intent in likely)
        for reading, liking in zip(finalists, priors, strict=True)
    }
    best, *others = sorted(finalists, key=lambda reading: -merits[reading])
    rivals = [other for other in others if other.intent != best.intent]
    margin = merits[best] - merits[rivals[0]] if rivals else 9
    gap = best.fit.regret / (len(best.tokens) + 1)
    ranked = tuple(dict.fromkeys(r.intent for r in (best, *rivals) if r.intent))
    if gap > 3:
        return Guess(Decision.REJECT)
    sure = margin > 2 and gap < 2
    return Guess(Decision.ACCEPT if sure else Decision.CONFIRM, ranked, best.finished)
