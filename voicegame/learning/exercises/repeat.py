""" "Say it after me: B." It brings a letter in, with its usual word or one of the deck's."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from voicegame.language.letters import alphabet, spelling
from voicegame.learning.tasks import Activity, Cue, Kit, Task, about
from voicegame.storage.progress import Exercise


class Repeat(Activity):
    exercise = Exercise.REPEAT

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        usual = alphabet(kit.locale)[item]
        values = about(kit.locale, item)
        teach = "in-name" if item in kit.name.letters else "letter"
        if kit.name.letters.startswith(item):
            teach = "initial"
            values["initial"] = spelling(kit.locale, kit.name.text, most=1)
        cues = (Cue(usual.word, usual.picture),)
        task = Task(
            self.exercise, item, "repeat", values, cues=cues, teach=teach, told=True, letters=item
        )
        yield task
        for word in kit.few(w for w in kit.material.own.values() if w.letters[0] == item):
            initial = spelling(kit.locale, word.text, most=1)
            own = values | {"word": word.words, "initial": initial}
            cues = (Cue(word.text, word.picture),)
            yield replace(task, wording="repeat-word", values=own, word=word, cues=cues, teach="")


ACTIVITY = Repeat()
