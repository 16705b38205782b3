""" "Spell the word cat", or one's own name."""

from __future__ import annotations

from collections.abc import Iterator

from voicegame.language.letters import spelling
from voicegame.language.words import Word
from voicegame.learning.knowledge import KNOWN, SETTLED
from voicegame.learning.tasks import Activity, Cue, Kit, Task
from voicegame.storage.progress import Exercise

_LONGEST_NAME, _LONGEST_WORD = 12, 6


class Spell(Activity):
    """A word that may have silent letters is spelt out first, until a child knows their name."""

    exercise = Exercise.SPELL

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        allowed = set(kit.allowed)

        def fits(word: Word, longest: int = _LONGEST_WORD) -> bool:
            letters = word.letters
            return item in letters and 2 <= len(letters) <= longest and set(letters) <= allowed

        if fits(kit.name, _LONGEST_NAME):
            learnt = all(kit.level(letter) >= KNOWN for letter in kit.name.letters)
            yield self._task(item, kit.name, "spell-name", kit, told=not learnt)
        for word in kit.few(filter(fits, kit.material.own.values())):
            yield self._task(item, word, "spell", kit, told=True)
        for word in filter(fits, kit.material.short_words):
            yield self._task(item, word, "spell", kit, told=False)

    def _task(self, letter: str, word: Word, wording: str, kit: Kit, *, told: bool) -> Task:
        return Task(
            self.exercise,
            letter,
            f"{wording}-told" if told else wording,
            {"word": word.words, "letters": spelling(kit.locale, word.text)},
            level=0 if told else SETTLED,
            word=word,
            cues=(Cue(word.text, word.picture) if told else kit.heard(word),),
            unwritten=() if told else ("word",),
            told=told,
            letters=word.letters,
            same_sound={each: kit.material.same_sound(each) for each in word.letters},
        )


ACTIVITY = Spell()
