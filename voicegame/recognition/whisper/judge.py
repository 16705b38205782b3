"""Decides whether to act on the best phrase, to ask first, or to keep listening."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.intents import is_remark, row_of
from voicegame.language.locale import load_locale
from voicegame.language.matching.phonetics import rhymes_with
from voicegame.language.matching.understanding import understand
from voicegame.recognition.whisper import names
from voicegame.recognition.whisper.aside_or_answer import aside_or_answer
from voicegame.recognition.whisper.asides import Aside
from voicegame.recognition.whisper.search import Reading, Search
from voicegame.recognition.whisper.vocabulary import Vocabulary, words

# Beliefs are log-odds. Everything else is in nats.
_SURE_BELIEF, _LEAST_BELIEF = 1.5, -1.5
_SURE_MARGIN, _CREDITED_MARGIN, _WIDEST_MARGIN = 1.25, 2.25, 6.0
_LIKELY_BONUS = 1.0
"""Less than the sure margin, so that no answer is acted on unless the sound favours it."""
_MAY_GO_ON, _CUT_SHORT = -0.7, -3.0
"""The scores of an ending below which the speaker may have said more, and probably did."""
_OTHER_WORD = 7.0
"""The regret at one token above which the speaker probably said something else there."""
_PLAIN_WORDING, _PLAINER = -2.6, 1.2
"""The score, and the lead over the phrase, of a transcript that can cast doubt on it."""
_BETTER_WORDING = 3.0
"""By how much a transcript must beat the best phrase to be worth reading."""
_CERTAIN_TOKEN, _PLAIN_TOKEN, _CLEAR_TOKEN = -0.3, -0.55, -0.8
"""Mean scores of a token: for words beyond doubt, words made out, and words worth reading."""
_STRONG_MERIT, _OTHER_SENTENCE = 6.0, 5.0
"""A phrase with less merit and more regret than these may be a sentence that only resembles it."""
_LONG_MERIT = 8.0
"""More than this takes a whole request, most of whose words were heard plainly."""
_SHORTEST_SENTENCE_SECONDS = 1.2
_HESITATION = 3.0
"""With half a request this close behind a doubtful phrase, the speaker may go on."""
_POOR_MERIT = 4.0
"""A phrase with less is not acted on against a clear transcript."""
_LEAST_COMMAND = -3.0
"""The merit of a command that is worth asking about."""
_HOPELESS = -4.0
"""The merit of a phrase that is not worth a second hearing."""
_MOST_RANKED = 4

_REJECTED = Guess(Decision.REJECT)


class Hearings(NamedTuple):
    """Other ways to hear the same utterance. Each takes time, and is kept for a doubt."""

    lower: Callable[[], Search]
    after_cue: Callable[[], Search]
    aside: Callable[[], Aside | None]


class _Verdict(NamedTuple):
    guess: Guess
    reading: Reading | None


class _Transcript(NamedTuple):
    """What Whisper's own words mean, and how they compare with the best phrase."""

    heard: Guess
    is_telling: bool
    """It is a remark, as when "have I got the shark" passes for a request."""
    words: list[str]
    score: float
    is_clear: bool
    is_garbled: bool
    is_better: bool
    is_plainer: bool
    """Nearly beyond doubt, which the phrase is not."""
    is_longer: bool
    says_more: bool
    """Longer by whole words, which might have been a correction."""
    is_cut: bool
    """The phrase probably stops before the speaker did."""


@dataclass(frozen=True)
class Judge:
    """Judges utterances against one question."""

    grammar: Grammar
    likely: Collection[Intent]
    vocabulary: Vocabulary

    def guess(self, readings: Sequence[Reading], search: Search, again: Hearings) -> Guess:
        """The grammar's own phrases settle most utterances, and spare them a transcript.

        A doubtful name is heard again, lower. What is still in doubt is also read as typed text
        is, which brings in other orders and corrections, and is then listened to as a remark.
        """
        guess, reading = self._weigh(readings, search.seconds)
        if reading is None or _is_settled(guess, reading):
            return guess
        other = None
        if _deserves_second_hearing(guess, reading):
            other = again.lower()
            guess, pooled = self._weigh([*readings, *other.whole_phrases()], search.seconds)
            reading = pooled or reading
            if reading not in readings:
                search, other = other, search
            if _is_settled(guess, reading):
                return guess
        free = self._transcript(search, reading)
        if other and self._other_hearing_objects(reading, free, other):
            guess = _unsure(guess)
        guess = self._reconsidered(guess, reading, free, search, again.after_cue)
        is_strong = guess.decision is Decision.ACCEPT and reading.fit.merit >= _STRONG_MERIT
        if is_strong or (not guess.finished and reading.fit.merit > _POOR_MERIT):
            return guess
        if guess.ranked and self._is_fair_number(reading):
            return guess
        # A player's name alone is half a request, but "moo" passes for one.
        guess = guess if guess.finished else _unsure(guess)
        return aside_or_answer(again.aside, guess, reading.fit, is_offered=self._is_offered(guess))

    def _is_fair_number(self, reading: Reading) -> bool:
        """No remark displaces it, or the French "huit" would be answered as "oui"."""
        least: float = load_locale(self.grammar.language).table("whisper")["fair_number"]
        return reading.is_lone and bool(reading.intent.get("number")) and reading.fit.merit > least

    def _is_offered(self, guess: Guess) -> bool:
        """Among so few words, "sock" is far likelier than the insult that it sounds like."""
        is_word = bool(guess.ranked) and guess.best.get("choice") is not None
        return is_word and guess.best in self.likely

    def _agrees(self, heard: Guess, reading: Reading) -> bool:
        return heard.decision is Decision.ACCEPT and heard.best.covers(self._core(reading.intent))

    def _other_hearing_objects(self, reading: Reading, free: _Transcript, other: Search) -> bool:
        """It plainly writes the same other word, or is the surer of the two and writes a rhyme."""
        if not names.needs_checking(reading) or self._agrees(free.heard, reading):
            return False
        theirs = self._transcript(other, reading)
        if theirs.words == free.words:
            return min(theirs.score, free.score) > _PLAIN_WORDING
        phrase, locale = self.vocabulary.decode(reading.tokens), load_locale(self.grammar.language)
        is_surer = theirs.score > free.score + _BETTER_WORDING
        return is_surer and rhymes_with(" ".join(theirs.words), phrase, locale)

    def _reconsidered(
        self,
        guess: Guess,
        reading: Reading,
        free: _Transcript,
        search: Search,
        after_cue: Callable[[], Search],
    ) -> Guess:
        """The answer, now that there is a transcript to compare it with."""
        heard = free.heard
        is_other = free.says_more and not free.is_garbled
        is_outdone = reading.fit.merit < _POOR_MERIT and free.is_better and free.is_clear
        is_belied = free.is_plainer and (names.is_odd(reading) or free.is_telling)
        is_suspect = is_other or is_outdone or is_belied or names.may_rhyme(reading)
        if is_suspect and not self._agrees(heard, reading):
            guess = _unsure(guess)
        if search.seconds < _SHORTEST_SENTENCE_SECONDS:
            return guess
        loose = self._loose(search, free, guess, reading)
        if loose.decision is not Decision.REJECT and _adds_to(loose, guess, reading, free):
            return loose
        if guess.decision is Decision.REJECT and free.is_garbled:
            # Whisper made little of it, so it may have been meant for the game all the same.
            again = self._weigh(after_cue().whole_phrases(), search.seconds).guess
            return _unsure(again) if again.ranked and again.best.slots else guess
        is_talk = heard.decision is Decision.REJECT and _may_be_talk(reading, search)
        return _unsure(guess) if free.is_cut or is_talk else guess

    def _transcript(self, search: Search, reading: Reading) -> _Transcript:
        tokens, score = search.transcript()
        text = _without_stutter(self.vocabulary.decode(tokens))
        phrase = self.vocabulary.decode(reading.tokens)
        more_words = len(words(text)) - len(words(phrase))
        is_long, goes_on = reading.fit.merit > _LONG_MERIT, reading.ending < _MAY_GO_ON
        # A misspelt last word also leaves sound over.
        is_cut = reading.ending < _CUT_SHORT and (more_words > 0 or not is_long)
        heard = understand(text, self.grammar)
        row = row_of(heard)
        return _Transcript(
            _REJECTED if is_remark(heard) else heard,
            row is not None and not row.is_small_talk,
            words(text.lower()),
            score,
            is_clear=score > _CLEAR_TOKEN * len(tokens),
            is_garbled=score < _PLAIN_TOKEN * (len(tokens) + 1),
            is_better=score > reading.fit.score + (0 if is_cut else _BETTER_WORDING),
            is_plainer=score > max(reading.fit.score + _PLAINER, _PLAIN_WORDING),
            is_longer=goes_on and len(tokens) > len(reading.tokens),
            says_more=goes_on and more_words > 1 and not is_long,
            is_cut=is_cut,
        )

    def _loose(self, search: Search, free: _Transcript, guess: Guess, reading: Reading) -> Guess:
        """What the transcript means, if it is worth a hearing."""
        if free.heard.decision is Decision.ACCEPT and free.is_clear:
            return free.heard if free.is_better or free.is_longer else _REJECTED
        is_solid = guess.decision is Decision.ACCEPT and reading.fit.merit > _LONG_MERIT
        if free.is_better and (free.is_cut or not is_solid):
            is_open = free.is_cut or _doubts_the_name(guess, reading)
            mended = self._mended(search, free.heard, is_open=is_open)
            return _unsure(mended) if free.is_plainer else mended
        return _REJECTED

    def _mended(self, search: Search, heard: Guess, *, is_open: bool) -> Guess:
        """Whisper misspells names, so the transcript's first words get a phrase after them.

        Open: the grammar's own phrase was cut short, or is a request whose name is in doubt.
        """
        closing, reading = self._weigh(search.closing_phrases(), search.seconds)
        if reading and closing.decision is not Decision.REJECT:
            is_whole = reading.ending > _CUT_SHORT and reading.fit.worst < _OTHER_SENTENCE
            is_sure = (
                closing.decision is Decision.ACCEPT and is_whole and not names.may_rhyme(reading)
            )
            text = self.vocabulary.decode(reading.lead_in + reading.tokens)
            mended = understand(text, self.grammar)
            if mended.decision is not Decision.REJECT and mended.best.covers(closing.best):
                return mended if is_sure else _unsure(mended)
            if is_open and is_sure and closing.best.slots:
                # Of two answers with a mumble between them, the second is the one that is meant.
                return _unsure(closing)
        is_worth_asking = heard.decision is Decision.ACCEPT or (is_open and heard.ranked)
        return _unsure(heard) if is_worth_asking else _REJECTED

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
        if belief < _LEAST_BELIEF or _is_far_fetched(best, merits[first]):
            return _Verdict(_REJECTED, best)
        # In a quiz the likely letter is the right one, which the sound alone must earn.
        is_tipped = first.get("letter") and any(map(first.covers, self.likely))
        least_margin = _CREDITED_MARGIN + _LIKELY_BONUS if is_tipped else _SURE_MARGIN
        sure = belief > _SURE_BELIEF and margin > least_margin
        # The context is not searched for rivals, so it is only passed on if it was heard plainly.
        is_clear = best.fit.score > _CLEAR_TOKEN * len(best.tokens)
        ranked = (best.intent if is_clear else first, *rivals)
        decision = Decision.ACCEPT if sure else Decision.CONFIRM
        # An "um" in mid-request can pass for a short card, and the speaker must not be cut off.
        close = (rival for rival in rivals if merits[first] - merits[rival] < _HESITATION)
        finished = best.finished and (sure or all(by_meaning[r][0].finished for r in close))
        return _Verdict(Guess(decision, ranked, finished), best)

    def _core(self, intent: Intent) -> Intent:
        """Without the slots that only lead up to the answer, unless they are all that it has."""
        slots = tuple(slot for slot in intent.slots if slot[0] not in self.grammar.context)
        return replace(intent, slots=slots) if slots else intent


def _belief(merit: float, margin: float, worst: float, seconds: float) -> float:
    """The log-odds that a phrase is what was said. docs/recognition.md tells how it was set."""
    return 0.4 + 0.4 * merit + 0.4 * margin - 0.1 * worst - 1.1 * math.log(seconds)


def _without_stutter(text: str) -> str:
    """Whisper may write a lone letter many times over."""
    said = words(text)
    return said[0] if len(set(said)) == 1 else text


def _is_settled(guess: Guess, reading: Reading) -> bool:
    is_plain = guess.decision is Decision.ACCEPT and reading.fit.worst < _OTHER_WORD
    is_whole = reading.ending > _MAY_GO_ON and not _is_strained(reading)
    return is_plain and is_whole and not names.needs_checking(reading)


def _deserves_second_hearing(guess: Guess, reading: Reading) -> bool:
    if reading.fit.merit < _HOPELESS or not reading.intent.slots or reading.is_lone:
        return False
    return guess.decision is not Decision.ACCEPT or names.needs_checking(reading)


def _is_far_fetched(reading: Reading, merit: float) -> bool:
    if not reading.intent.slots:
        return merit < _LEAST_COMMAND
    return merit < 0 and names.is_far_off(reading)


def _doubts_the_name(guess: Guess, reading: Reading) -> bool:
    """It is surely a request, but of what is not sure."""
    return guess.decision is Decision.CONFIRM and reading.fit.merit > _STRONG_MERIT


def _is_strained(reading: Reading) -> bool:
    return reading.fit.merit < _STRONG_MERIT and reading.fit.regret > _OTHER_SENTENCE


def _may_be_talk(reading: Reading, search: Search) -> bool:
    """Whether Whisper is sure of other words, as when "look at the bus" passes for a request."""
    return _is_strained(reading) and search.plainness() > _CERTAIN_TOKEN


def _adds_to(loose: Guess, guess: Guess, reading: Reading, free: _Transcript) -> bool:
    """Whether a transcript knows better than the grammar.

    One that breaks off only says less, and one in doubt can only replace a doubtful name.
    """
    if guess.decision is Decision.REJECT:
        return True
    if reading.intent.covers(loose.best):
        return free.is_cut and loose.finished
    if _doubts_the_name(guess, reading) and loose.best.slots:
        return loose.finished
    return free.is_cut or loose.decision is Decision.ACCEPT or loose.best.covers(guess.best)


def _unsure(guess: Guess) -> Guess:
    return replace(guess, decision=Decision.CONFIRM) if guess.decision is Decision.ACCEPT else guess
