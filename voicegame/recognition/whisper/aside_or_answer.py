"""Decides between a weak answer and a remark. Only words beyond doubt displace a card."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.matching.remarks import SMALL_TALK
from voicegame.recognition.whisper.asides import CERTAIN, MOST_REFUNDED, Aside
from voicegame.recognition.whisper.search import Fit

# In nats.
_PLAIN, _LIKELY = -2.6, -3.6
"""The scores that a remark needs against a command or its own topic, and against nothing."""
_MARGIN = 1.0
_FAIR_MERIT, _FAIR_IF_BRIEF = 2.0, -1.0
"""Small talk cannot displace a phrase with more."""


def aside_or_answer(
    hear: Callable[[], Aside | None], answer: Guess, fit: Fit, *, is_brief: bool
) -> Guess:
    """The fit is that of the grammar's best phrase, which gets the same refund as a remark."""
    to_beat = (1 - MOST_REFUNDED) * fit.score + _MARGIN
    if to_beat >= 0 or not (aside := hear()):
        return answer
    remark, score = aside
    if answer.ranked and remark.name == answer.best.name:
        return replace(answer, decision=Decision.ACCEPT) if score > CERTAIN else answer
    is_fair = fit.merit > (_FAIR_IF_BRIEF if is_brief else _FAIR_MERIT)
    if answer.ranked and is_fair and remark.name in SMALL_TALK:
        return answer
    wins = score > max(to_beat, _least_score(remark, answer))
    return Guess(Decision.REJECT, remark=remark) if wins else answer


def _least_score(remark: Intent, answer: Guess) -> float:
    if answer.decision is Decision.REJECT:
        return _LIKELY
    is_its_topic = answer.best.get("card") == (remark.get("thing") or "")
    return _PLAIN if is_its_topic or not answer.best.slots else CERTAIN
