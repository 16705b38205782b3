"""The one decision, for every engine: act, ask first, or keep listening.

It takes calibrated probabilities, so its thresholds follow from what each mistake costs.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.intents import INTENTS, Handler, Row, Scope
from voicegame.recognition.scorer import Candidate, Scorer

# Each cost is a number of needless questions.
_WRONG_MOVE = 4
"""A command counts as a move. It keeps the wrong ones near 1% of the corpus's answers."""
_WRONG_REMARK = 2
_FALSE_ALARM = 10
_IGNORED_ANSWER = 12
_CRUEL_REPLY = 30
"""The cost of going on with the game when the child needed help."""

_LIKELY = 2.5
"""The odds in favour of an answer that the game expects. They only choose what to ask about."""
_SETTLED = 0.95
"""The probability at which more hearing is not worth the wait."""
_MOST_RANKED = 4

NOTHING = Guess(Decision.REJECT)


class _Meaning(NamedTuple):
    intent: Intent
    finished: bool
    probability: float
    weight: float
    """Its probability, or more if it is expected."""


def decide_in_stages(
    stages: Iterable[Sequence[Candidate]], scorer: Scorer, likely: Collection[Intent] = ()
) -> Guess:
    """Each stage knows more than the one before, and is only run if that one left doubt.

    The first listens for the question's phrases alone. What it takes for "not for me" may be a
    child who needs help, so it cannot settle that.
    """
    guess = NOTHING
    for count, candidates in enumerate(stages):
        probabilities = scorer.probabilities(candidates)
        guess = decide(candidates, probabilities, likely)
        if max([*probabilities, 1 - sum(probabilities) if count else 0]) > _SETTLED:
            break
    return guess


def decide(
    candidates: Sequence[Candidate], probabilities: Sequence[float], likely: Collection[Intent] = ()
) -> Guess:
    meanings = [
        _Meaning(intent, finished, p, p * (_LIKELY if any(map(intent.covers, likely)) else 1))
        for (intent, finished, _), p in zip(candidates, probabilities, strict=True)
    ]
    meanings.sort(key=lambda meaning: -meaning.weight)
    needs = [meaning for meaning in meanings if _is_urgent(meaning.intent)]
    need = sum(meaning.probability for meaning in needs)
    if need > Row().worry_from:
        # A doubtful call for help gets a reply that is harmless after any sentence.
        row = INTENTS[needs[0].intent.name]
        cost = _FALSE_ALARM if row.handler is Handler.ALARM else 0
        is_sure = need > row.sure_from and (1 - need) * cost < 1
        return _guess(Decision.ACCEPT if is_sure else Decision.CONFIRM, needs[:1], finished=True)
    answers = [meaning for meaning in meanings if not _is_remark(meaning.intent)]
    if meanings and _is_sure(best := meanings[0], need):
        return _guess(
            Decision.ACCEPT, answers if best in answers else [best], finished=best.finished
        )
    worth_asking = [each for each in answers if each.weight * _IGNORED_ANSWER > 1 - each.weight]
    if not worth_asking:
        return NOTHING
    # An "um" in mid-request can pass for a short answer, and the speaker must not be cut off.
    return _guess(Decision.CONFIRM, answers, finished=all(each.finished for each in worth_asking))


def _guess(decision: Decision, meanings: Sequence[_Meaning], *, finished: bool) -> Guess:
    intents, _, chances, _ = zip(*meanings[:_MOST_RANKED], strict=True)
    return Guess(decision, intents, finished, chances=chances)


def _is_sure(meaning: _Meaning, need: float) -> bool:
    """Whether acting on it is expected to cost less than a question."""
    row = INTENTS.get(meaning.intent.name)
    if row and meaning.probability < row.sure_from:
        return False
    cost = _WRONG_REMARK if _is_remark(meaning.intent) else _WRONG_MOVE
    is_kind = row is not None and row.is_care
    return (1 - meaning.probability) * cost + (0 if is_kind else need * _CRUEL_REPLY) < 1


def _is_urgent(intent: Intent) -> bool:
    return intent.name in INTENTS and INTENTS[intent.name].is_urgent


def _is_remark(intent: Intent) -> bool:
    return intent.name in INTENTS and INTENTS[intent.name].scope is Scope.REMARK
