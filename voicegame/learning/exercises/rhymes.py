"""Rhymes: which word rhymes with this one, then which of three does not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations

from voicegame.language.words import Word
from voicegame.learning.tasks import Activity, Kit, Secret, Task
from voicegame.storage.progress import Exercise


class Rhymes(Activity):
    exercise = Exercise.RHYMES

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        families = Counter(word.rhyme for word in kit.material.listed)
        for word in kit.some([w for w in kit.material.listed if w.rhyme and families[w.rhyme] > 1]):
            if partners := kit.material.rhyming(word):
                yield self._task(item, word, partners, kit)

    def probes(self, kit: Kit) -> Iterable[Task]:
        return [next(self.tasks(step, kit)) for step in ("match", "odd")]

    def _task(self, step: str, word: Word, partners: list[Word], kit: Kit) -> Task:
        partner = kit.chance.choice(partners)
        vowel = kit.material.blurred(word.rhyme[:1])

        def is_unlike(other: Word) -> bool:
            is_apart = kit.material.blurred(other.rhyme[:1]) not in ((), vowel)
            return is_apart and other.picture != word.picture

        foils = kit.others(partner, is_unlike)
        values = {"word": word.words, "partner": partner.words}
        if step == "match":
            # A child's own rhyme is as good as ours.
            offer, cue = kit.offering(partner, foils, **values), kit.heard(word)
            offer["other_answers"] = kit.material.all_rhymes(word)
            offer["halfway"] = (word.text,)
        else:
            offer, cue = kit.offering(foils[0], (word, partner), **values), kit.listen()
            pairs = list(permutations((word.text, partner.text)))
            offer["halfway"] = (*map(" ".join, pairs), *(kit.locale.join(p).written for p in pairs))
        wording = f"rhymes-{step}"
        return Task(
            self.exercise,
            "".join(word.rhyme),
            wording,
            step=step,
            word=word,
            cues=(cue,),
            unwritten=("word", "choices"),
            secrets=(Secret.RHYME,),
            teach=wording,
            **offer,
        )


ACTIVITY = Rhymes()
