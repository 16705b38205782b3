"""Decides whether to act on the best phrase, to ask first, or to keep listening."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.matching.understanding import understand
from voicegame.recognition.whisper.search import Reading, Search
from voicegame.recognition.whisper.vocabulary import Vocabulary

# Beliefs are log-odds. Everything else is in nats.
_SURE_BELIEF, _LEAST_BELIEF = 1.5, -1.5
_SURE_MARGIN, _WIDEST_MARGIN = 1.25, 6.0
_LIKELY_BONUS = 1.0
"""Less than the sure margin, so that no answer is acted on unless the sound favours it."""
_MAY_GO_ON, _CUT_SHORT = -0.7, -3.0
"""The scores of an ending below which the speaker may have said more, and probably did."""
_OTHER_WORD = 7.0
"""The regret at one token above which the speaker probably said something else there."""
_BETTER_WORDING = 3.0
"""By how much a transcript must beat the best phrase to be worth reading."""
_CERTAIN_TOKEN, _PLAIN_TOKEN, _CLEAR_TOKEN = -0.3, -0.55, -0.8
"""Mean scores of a token: for words beyond doubt, words made out, and words worth reading."""
_STRONG_MERIT, _OTHER_SENTENCE = 4.0, 5.0
"""A phrase with less merit and more regret than these may be a sentence that only resembles it."""
_SHORTEST_SENTENCE_SECONDS = 1.2
_MOST_RANKED = 4

_REJECTED = Guess(Decision.REJECT)


class _Verdict(NamedTuple):
    guess: Guess
    reading: Reading | None


@dataclass(frozen=True)
class Judge:
    """Judges utterances against one question."""

    grammar: Grammar
    likely: Collection[Intent]
    vocabulary: Vocabulary

    def guess(self, search: Search, second_look: Callable[[], Search]) -> Guess:
        """The grammar's own phrases settle most utterances, and spare them a transcript.

        The others are also read as typed text is, which brings in other orders and corrections.
        """
        guess, reading = self._weigh(search.whole_phrases(), search.seconds)
        if reading is None:
            return guess
        is_cut = reading.ending < _CUT_SHORT
        is_plain = guess.decision is Decision.ACCEPT and reading.fit.worst < _OTHER_WORD
        is_brief = search.seconds < _SHORTEST_SENTENCE_SECONDS
        is_settled = is_plain and reading.ending > _MAY_GO_ON
        if is_settled and (is_brief or not _may_be_talk(reading, search)):
            return guess
        tokens, score = search.transcript()
        heard = understand(self.vocabulary.decode(tokens), self.grammar)
        is_better = score > reading.fit.score + (0 if is_cut else _BETTER_WORDING)
        is_garbled = score < _PLAIN_TOKEN * (len(tokens) + 1)
        if heard.remark and is_better and reading.fit.merit < _STRONG_MERIT and not is_garbled:
            return heard
        if is_brief:
            return guess
        is_longer = reading.ending < _MAY_GO_ON and len(tokens) > len(reading.tokens)
        loose = _REJECTED
        if heard.decision is Decision.ACCEPT and score > _CLEAR_TOKEN * len(tokens):
            loose = heard if is_better or is_longer else _REJECTED
        elif is_better:
            loose = self._mended(search, heard, is_cut=is_cut)
        if loose.decision is not Decision.REJECT and _adds_to(loose, guess, reading):
            return loose
        if guess.decision is Decision.REJECT and is_garbled:
            # Whisper made little of it, so it may have been meant for the game all the same.
            return _unsure(self._weigh(second_look().whole_phrases(), search.seconds).guess)
        is_talk = heard.decision is Decision.REJECT and _may_be_talk(reading, search)
        return _unsure(guess) if is_cut or is_talk else guess

    def _mended(self, search: Search, heard: Guess, *, is_cut: bool) -> Guess:
        """Whisper misspells names, so the transcript's first words get a phrase after them."""
        closing, reading = self._weigh(search.closing_phrases(), search.seconds)
        if reading and closing.decision is not Decision.REJECT:
            is_whole = reading.ending > _CUT_SHORT and reading.fit.worst < _OTHER_SENTENCE
            is_sure = closing.decision is Decision.ACCEPT and is_whole
            text = self.vocabulary.decode(reading.lead_in + reading.tokens)
            mended = understand(text, self.grammar)
            if mended.decision is not Decision.REJECT and mended.best.covers(closing.best):
                return mended if is_sure else _unsure(mended)
            if is_cut and is_sure and closing.best.slots:
                # Of two answers with a mumble between them, the second is the one that is meant.
                return _unsure(closing)
        return _unsure(heard) if heard.decision is Decision.ACCEPT else _REJECTED

    def _weigh(self, readings: Sequence[Reading], seconds: float) -> _Verdict:
        by_meaning: dict[Intent, list[Reading]] = defaultdict(list)
        for reading in sorted(readings, key=lambda r: (-r.fit.merit, not r.finished)):
            by_meaning[self._core(reading.intent)].append(reading)
        if not by_meaning:
            return _Verdict(_REJECTED, None)
        merits = {
            meaning: float(np.logaddexp.reduce([reading.fit.merit for reading in ways]))
            + _LIKELY_BONUS * any(meaning.covers(answer) for answer in self.likely)
            for meaning, ways in by_meaning.items()
        }
        first, *rivals = sorted(merits, key=lambda meaning: -merits[meaning])[:_MOST_RANKED]
        best = by_meaning[first][0]
        margin = min([_WIDEST_MARGIN, *(merits[first] - merits[rival] for rival in rivals)])
        share = len(best.tokens) / (len(best.tokens) + len(best.lead_in))
        belief = _belief(merits[first], margin, best.fit.worst, seconds * share)
        if belief < _LEAST_BELIEF:
            return _Verdict(_REJECTED, best)
        sure = belief > _SURE_BELIEF and margin > _SURE_MARGIN
        # The context is not searched for rivals, so it is only passed on if it was heard plainly.
        is_clear = best.fit.score > _CLEAR_TOKEN * len(best.tokens)
        ranked = (best.intent if is_clear else first, *rivals)
        decision = Decision.ACCEPT if sure else Decision.CONFIRM
        return _Verdict(Guess(decision, ranked, best.finished), best)

    def _core(self, intent: Intent) -> Intent:
        """Without the slots that only lead up to the answer, unless they are all that it has."""
        slots = tuple(slot for slot in intent.slots if slot[0] not in self.grammar.context)
        return replace(intent, slots=slots) if slots else intent


def _belief(merit: float, margin: float, worst: float, seconds: float) -> float:
    """The log-odds that a phrase is what was said. docs/recognition.md tells how it was fitted."""
    return 0.4 + 0.4 * merit + 0.4 * margin - 0.1 * worst - 1.1 * math.log(seconds)


def _may_be_talk(reading: Reading, search: Search) -> bool:
    """Whether Whisper is sure of other words, as when "look at the bus" passes for a request."""
    is_strained = reading.fit.merit < _STRONG_MERIT and reading.fit.regret > _OTHER_SENTENCE
    return is_strained and search.plainness() > _CERTAIN_TOKEN


def _adds_to(loose: Guess, guess: Guess, reading: Reading) -> bool:
    """Whether a transcript knows better than the grammar.

    One that breaks off only says less, and one that is in doubt itself cannot contradict it.
    """
    if guess.decision is Decision.REJECT:
        return True
    is_cut = reading.ending < _CUT_SHORT
    if reading.intent.covers(loose.best):
        return is_cut and loose.finished
    return is_cut or loose.decision is Decision.ACCEPT or loose.best.covers(guess.best)


def _unsure(guess: Guess) -> Guess:
    return replace(guess, decision=Decision.CONFIRM) if guess.decision is Decision.ACCEPT else guess
