""" "What letter does bus start with?", only where the ear can tell."""

from __future__ import annotations

from collections.abc import Iterator

from voicegame.language.grammar import Term
from voicegame.learning.tasks import Activity, Kit, Task, about, beginnings
from voicegame.storage.progress import Exercise


class First(Activity):
    exercise = Exercise.FIRST

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        kind = "vowel" if item in kit.material.vowels else "consonant"
        values = about(kit.locale, item) | {"kind": kind}
        for word in kit.few(kit.material.first_words(item)):
            yield Task(
                self.exercise,
                item,
                "first",
                values | {"word": word.words},
                word=word,
                cues=(kit.heard(word),),
                unwritten=("word",),
                # "Ball starts with B, as in ball" would be silly.
                answer_wording="repeat" if word.text == values["cue"] else "",
                halfway=(word.text,),
                letters=item,
                same_sound={item: kit.material.same_sound(item)},
                lead_ins=(word.text,),
                run_ons=(Term(item, beginnings(word.letters)),),
            )


ACTIVITY = First()
