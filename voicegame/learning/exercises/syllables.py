"""Syllables: count them, find the first, find the last, take one away."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from voicegame.language.locale import Value
from voicegame.language.words import Word
from voicegame.learning.tasks import (
    FOILS,
    Activity,
    Choice,
    Kit,
    Task,
    counting_up,
    in_parts,
)
from voicegame.storage.progress import Exercise

_EASY_COUNT, _MOST_SYLLABLES = 2, 4


class Syllables(Activity):
    exercise = Exercise.SYLLABLES

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        words = list(filter(kit.material.is_fair_to_count, kit.material.listed))
        if item == "count":
            # Most words have two, which would soon be the answer to everything.
            for count in range(1, _MOST_SYLLABLES + 1):
                for word in kit.some([word for word in words if len(word.syllables) == count]):
                    yield self._count(word, kit)
        elif item == "drop":
            yield from self._drops(words, kit)
        else:
            for word in kit.some([word for word in words if len(word.syllables) > 1]):
                yield self._find(word, item, kit)

    def probes(self, kit: Kit) -> Iterable[Task]:
        counts = [t for t in self.tasks("count", kit) if t.word and 1 < len(t.word.syllables) < 4]
        return [kit.chance.choice(counts), next(self.tasks("drop", kit))]

    def _task(self, step: str, word: Word, unit: str, kit: Kit) -> Task:
        values: dict[str, Value] = {
            "word": word.words,
            "parts": in_parts(s.words for s in word.syllables),
        }
        wording = f"syllables-{step}"
        hidden = ("word", "syllable", "choices")
        return Task(
            self.exercise,
            unit,
            wording,
            values,
            step,
            word=word,
            cues=(kit.heard(word),),
            unwritten=hidden,
            teach=wording,
        )

    def _count(self, word: Word, kit: Kit) -> Task:
        task, count = self._task("count", word, word.text, kit), len(word.syllables)
        numbers = counting_up(kit.numbers(_MOST_SYLLABLES + 2))
        return replace(
            task,
            level=max(count - _EASY_COUNT, 0),
            halfway=(word.text, " ".join(each.written for each in word.syllables)),
            values={**task.values, "count": count},
            right=numbers[count - 1],
            choices=numbers[:_MOST_SYLLABLES],
            near_misses=numbers[_MOST_SYLLABLES:],
        )

    def _find(self, word: Word, step: str, kit: Kit) -> Task:
        place = 0 if step == "first" else -1
        syllable = word.syllables[place]
        blurred = kit.material.blurred
        sounds = blurred(syllable.phones)

        def is_unlike(other: Word) -> bool:
            return (
                len(other.syllables) > 1
                and set(sounds).isdisjoint(blurred(other.syllables[place].phones))
                and all(blurred(each.phones) != sounds for each in other.syllables)
            )

        task = self._task(step, word, syllable.written, kit)
        offer = kit.offering(
            word, kit.others(word, is_unlike), syllable=syllable.words, **task.values
        )
        return replace(task, cues=(kit.listen(),), **offer)

    def _drops(self, words: list[Word], kit: Kit) -> Iterator[Task]:
        """Only where a word is left, so that the child can answer with one."""
        short = {word.phones: word for word in kit.material.listed if len(word.syllables) == 1}
        pairs = [
            w
            for w in words
            if len(w.syllables) == 2 and w.syllables[0].phones != w.syllables[1].phones
        ]
        for word in kit.some([w for w in pairs if any(s.phones in short for s in w.syllables)]):
            yield self._drop(word, short, kit)

    def _drop(self, word: Word, short: Mapping[tuple[str, ...], Word], kit: Kit) -> Task:
        orders = (word.syllables, word.syllables[::-1])
        gone, kept = kit.chance.choice([order for order in orders if order[1].phones in short])
        left = short[kept.phones]
        slips = [short[gone.phones]] if gone.phones in short else []
        foils = slips + kit.others(left, lambda w: len(w.syllables) == 1 and w not in slips)
        task = self._task("drop", word, gone.written, kit)
        offer = kit.offering(
            left, foils[:FOILS], [kept.written], syllable=gone.words, **task.values
        )
        near = tuple(each for each in kit.near_misses(left) if each != Choice.of(word))
        return replace(task, halfway=(word.text,), near_misses=near, **offer)


ACTIVITY = Syllables()
