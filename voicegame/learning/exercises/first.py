""" "What letter does bus start with?", only where the ear can tell."""

from __future__ import annotations

from collections.abc import Iterator

from voicegame.learning.tasks import Activity, Kit, Task, about
from voicegame.storage.progress import Exercise


class First(Activity):
    exercise = Exercise.FIRST

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        kind = "vowel" if item in kit.material.vowels else "consonant"
        for word in kit.material.first_words(item):
            yield Task(
                self.exercise,
                item,
                "first",
                {**about(kit.locale, item), "word": word.words, "kind": kind},
                word=word,
                cues=(kit.heard(word),),
                unwritten=("word",),
                letters=item,
                halfway=(word.text,),
            )
