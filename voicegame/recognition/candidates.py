"""Gathers what several hearings of one utterance say about each meaning, for either engine."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from voicegame.language.grammar import Decision, Grammar, Intent
from voicegame.language.intents import INTENTS, Scope
from voicegame.language.matching.understanding import understand
from voicegame.recognition.scorer import Candidate

_MEANINGS_OF_A_TEXT = 2


class Candidates:
    """Features add up by name. The first wording of a meaning is the one that is passed on."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._found: dict[Intent, tuple[Intent, bool]] = {}
        self._features: dict[Intent, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    def core(self, intent: Intent) -> Intent:
        """Without the slots that only lead up to the answer, unless they are all that it has."""
        slots = tuple(slot for slot in intent.slots if slot[0] not in self._grammar.context)
        return replace(intent, slots=slots) if slots else intent

    def add(
        self, intent: Intent, finished: bool, source: str, features: Mapping[str, float]
    ) -> None:
        # What a remark is about does not make it another remark.
        key = Intent(intent.name) if intent.name in INTENTS else self.core(intent)
        known, _ = self._found.setdefault(key, (intent, finished))
        if intent.name in INTENTS and intent.slots and not known.slots:
            self._found[key] = intent, finished
        for name, value in features.items():
            self._features[key][f"{source}: {name}"] += value

    def add_transcripts(self, transcripts: Iterable[tuple[str, float]]) -> None:
        """What texts would mean if typed. Each has its share of belief, the likeliest first."""
        for place, (text, share) in enumerate(transcripts):
            heard = understand(text, self._grammar)
            for rank, intent in enumerate(heard.ranked[:_MEANINGS_OF_A_TEXT]):
                features = (
                    {"second meaning": share}
                    if rank
                    else {
                        "share": share,
                        "first": place == 0,
                        "accepted": share * (heard.decision is Decision.ACCEPT),
                        "certain": share * (1 - heard.doubt) ** 4,
                        "doubt": share * heard.doubt,
                    }
                )
                self.add(intent, heard.finished, "transcript", features)

    def listed(self, shared: Mapping[str, float]) -> list[Candidate]:
        """With the features of the whole utterance, and of each one's kind."""
        return [
            Candidate(intent, finished, {**shared, **_kind(key, finished), **self._features[key]})
            for key, (intent, finished) in self._found.items()
        ]


def _kind(intent: Intent, finished: bool) -> dict[str, float]:
    if row := INTENTS.get(intent.name):
        return {
            "kind: remark" if row.scope is Scope.REMARK else "kind: command": 1,
            "kind: urgent": row.is_urgent,
            "kind: small talk": row.is_small_talk,
        }
    return {"kind: answer": 1, "kind: slots": min(len(intent.slots), 2), "kind: half": not finished}
