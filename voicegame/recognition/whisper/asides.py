"""Hears a remark, through a transcript that leans toward the words of remarks.

Left alone, Whisper writes "le crée du lian" for "le cri du lion". Here a cue or a name that is
said whole gets part of its cost back, and a few rival transcripts are kept meanwhile.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from voicegame.language.grammar import Decision, Grammar, Guess, Slot
from voicegame.language.intents import row_of
from voicegame.language.locale import Locale
from voicegame.language.matching import remarks
from voicegame.language.matching.classifier import classifier_of
from voicegame.language.matching.mentions import FOREIGN
from voicegame.language.matching.understanding import understand
from voicegame.recognition.whisper.decoder import Sound, Tree
from voicegame.recognition.whisper.model import SLOWER, Model
from voicegame.recognition.whisper.search import most_tokens, odd_pace
from voicegame.recognition.whisper.vocabulary import Prediction, Tokens, Vocabulary, capitalised

# In nats. They were set on the fitting voices of scripts/benchmarks/other_speech.py.
_A_LETTER, _A_PHRASE = 1.1, 2.0
MOST_REFUNDED = 0.65
"""Of what a phrase cost. With all of it back, any long cue would do for any sound."""
_CLOSE, _BEAM, _HOPELESS, _UNLIKELY = 1.5, 3.0, -7.0, 11.0
_DRAFTS, _NEW_TOKENS, _MOST_READ = 6, 10, 5
_CERTAIN = -0.8
"""The score of words that are not worth a second hearing."""
OBEYED = -1.3
"""The score of a command that needs no confirming."""
_PER_DOUBT = 2.0
"""Misheard words tend to hold a cue by chance, among others that nothing explains."""


class Aside(NamedTuple):
    """What a transcript means: a remark, or else an answer in words that the grammar missed."""

    heard: Guess
    score: float
    """The log-probability of its words, with the refunds, less the doubt of their meaning."""


@dataclass(eq=False)
class _Hints:
    """Phrases as a tree of tokens."""

    most_refund: float = 0.0
    is_whole: bool = False
    following: dict[int, _Hints] = field(default_factory=dict)


class _Begun(NamedTuple):
    """A phrase under way, and the refunds before it."""

    at: _Hints
    before: float
    cost: float

    @property
    def refunds(self) -> float:
        return self.before + min(self.at.most_refund, MOST_REFUNDED * self.cost)


@dataclass
class _Draft:
    tokens: Tokens
    row: int
    score: float
    refunds: float
    """For the phrases that are over."""
    begun: list[_Begun]

    @property
    def hope(self) -> float:
        return self.score + max([self.refunds, *(phrase.refunds for phrase in self.begun)])

    @property
    def refunds_if_word_ends(self) -> float:
        return max([self.refunds, *(phrase.refunds for phrase in self.begun if phrase.at.is_whole)])


class Asides:
    """The remarks of one language."""

    def __init__(self, locale: Locale, model: Model, vocabulary: Vocabulary) -> None:
        self._locale, self._model, self._vocabulary = locale, model, vocabulary
        self._names = lru_cache(maxsize=16)(self._names_in)
        # Read once, in silence, it does nearly as much as if it were read against each sound.
        self._setting = Tree(model.decoder, model.silence)
        self._setting.read(vocabulary.setting)

    def prepare(self, grammar: Grammar) -> list[_Hints]:
        remarks.prepare(grammar)
        return [self._cues, *map(self._names, grammar.topics)] if grammar.topics else []

    def hear(
        self, grammar: Grammar, seconds: float, sound: Sound, lower: Callable[[], Sound]
    ) -> Aside | None:
        """A doubtful sound is heard again, lower and slower."""
        if seconds > remarks.LONGEST_SECONDS or not grammar.topics:
            return None
        asides = list(self._read(grammar, sound, seconds))
        if all(aside.score < _CERTAIN for aside in asides):
            asides += self._read(grammar, lower(), seconds * SLOWER)
        return max(asides, key=lambda aside: aside.score, default=None)

    def _read(self, grammar: Grammar, sound: Sound, seconds: float) -> Iterator[Aside]:
        transcripts = sorted(self._transcripts(sound, self.prepare(grammar), seconds), reverse=True)
        for score, text in transcripts[:_MOST_READ]:
            if score < transcripts[0][0] - _CLOSE:
                break
            heard = understand(text, grammar)
            if row_of(heard):
                yield Aside(heard, score - _PER_DOUBT * heard.doubt)
            elif heard.decision is Decision.ACCEPT and heard.finished:
                yield Aside(heard, score)

    @cached_property
    def _cues(self) -> _Hints:
        return self._hints(classifier_of(self._locale).phrases)

    def _names_in(self, slot: Slot) -> _Hints:
        forms = [form for term in slot.terms if slot.name != FOREIGN for form in term.forms]
        return self._hints([*forms, *(self._locale.inflect("bare", form) for form in forms)])

    def _hints(self, phrases: Iterable[str]) -> _Hints:
        root = _Hints()
        for text in {way for phrase in phrases if phrase for way in (phrase, capitalised(phrase))}:
            node, tokens = root, self._vocabulary.encode(text)
            for length, token in enumerate(tokens, 1):
                if token not in node.following:
                    letters = sum(map(str.isalpha, self._vocabulary.decode(tokens[:length])))
                    node.following[token] = _Hints(_A_LETTER * letters - _A_PHRASE)
                node = node.following[token]
            node.is_whole = True
        return root

    def _transcripts(
        self, sound: Sound, hints: Sequence[_Hints], seconds: float
    ) -> Iterator[tuple[float, str]]:
        vocabulary, tree = self._vocabulary, self._setting.against(sound)
        states = tree.read(vocabulary.opening)[-1:]
        drafts, least = [_Draft((), len(tree) - 1, 0.0, 0.0, [])], _HOPELESS
        starts = list({token for root in hints for token in root.following})
        for _ in range(most_tokens(seconds) + 1):
            asked = [[*starts, *_going_on(draft)] for draft in drafts]
            longer: list[_Draft] = []
            for draft, tokens, next_up in zip(
                drafts, asked, vocabulary.predict(states, asked), strict=True
            ):
                score = draft.score + next_up.ending + draft.refunds_if_word_ends
                if score > least:
                    text = vocabulary.decode(draft.tokens)
                    score -= odd_pace(seconds, len(text))
                    least = max(least, score - _BEAM)
                    yield score, text
                longer += self._continued(draft, tokens, next_up, hints)
            drafts = heapq.nlargest(_DRAFTS, longer, key=lambda draft: draft.hope)
            if not (drafts := [d for d in drafts if d.hope > max(least, drafts[0].hope - _BEAM)]):
                return
            states = tree.grow([d.tokens[-1] for d in drafts], [d.row for d in drafts])
            for row, draft in enumerate(drafts, len(tree) - len(drafts)):
                draft.row = row

    def _continued(
        self, draft: _Draft, asked: Sequence[int], next_up: Prediction, hints: Sequence[_Hints]
    ) -> Iterator[_Draft]:
        known = dict(zip(asked, next_up.asked, strict=True))
        tried = (*heapq.nlargest(_NEW_TOKENS, known, key=known.__getitem__), *_going_on(draft))
        likely = {token: known[token] for token in tried if known[token] > next_up.best - _UNLIKELY}
        if next_up.favourite != self._vocabulary.end:
            likely[next_up.favourite] = next_up.best
        between_words = draft.refunds_if_word_ends
        for token, odds in likely.items():
            refunds = between_words if token in self._vocabulary.word_starts else draft.refunds
            begun = [
                _Begun(at.following[token], before, cost - odds)
                for at, before, cost in (*draft.begun, *(_Begun(h, refunds, 0) for h in hints))
                if token in at.following
            ]
            yield _Draft((*draft.tokens, token), draft.row, draft.score + odds, refunds, begun)


def _going_on(draft: _Draft) -> Iterator[int]:
    return (token for phrase in draft.begun for token in phrase.at.following)
