"""Decides between a weak answer and an aside, which must be plainer the better the answer is."""

from __future__ import annotations

from collections.abc import Callable

from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.intents import is_remark, row_of
from voicegame.recognition.whisper.asides import MOST_REFUNDED, OBEYED, Aside
from voicegame.recognition.whisper.search import Fit

# In nats.
_LIKELY, _PLAIN, _CERTAIN = -4.2, -1.8, -0.8
"""The scores that a remark needs against nothing, an answer of no merit, and a good one."""
_PER_MERIT = 0.3
_RELATED = 1.0
"""It needs this much less against a command, or against the card that it is about."""
_MARGIN, _OFFERED_MARGIN = 0.5, 3.3
"""By how much a remark must beat an answer, and one of a few that the child has to choose from."""
_FAIR_LETTER = -2.3
"""Nothing displaces a letter with more merit, since "hey" and "c'est" sound so like one."""


def aside_or_answer(
    hear: Callable[[], Aside | None], answer: Guess, fit: Fit, *, is_offered: bool
) -> Guess:
    """The fit is that of the grammar's best phrase, which gets the same refund as a remark."""
    if not answer.ranked:
        aside = hear()
        is_heard = aside and aside.score > (_LIKELY if row_of(aside.heard) else _PLAIN)
        return _as_guess(aside) if aside and is_heard else answer
    best = answer.best
    to_beat = (1 - MOST_REFUNDED) * fit.score + (_OFFERED_MARGIN if is_offered else _MARGIN)
    if to_beat >= 0 or (best.get("letter") and fit.merit > _FAIR_LETTER) or not (aside := hear()):
        return answer
    # A transcript that leans toward names is no proof of one: it bends rhymes into them.
    if aside.heard.best.name == best.name and (best.slots or answer.decision is Decision.ACCEPT):
        return answer
    least = max(to_beat, _least_score(aside.heard.best, best, fit.merit))
    return _as_guess(aside) if aside.score > least else answer


def _least_score(meaning: Intent, answer: Intent, merit: float) -> float:
    is_related = not answer.slots or answer.get("card") == (meaning.get("thing") or "")
    return min(max(_PLAIN + _PER_MERIT * merit, _LIKELY), _CERTAIN) - _RELATED * is_related


def _as_guess(aside: Aside) -> Guess:
    is_obeyed = row_of(aside.heard) is not None and aside.score > OBEYED
    if is_remark(aside.heard) or is_obeyed:
        return aside.heard
    return Guess(Decision.CONFIRM, (aside.heard.best,))
