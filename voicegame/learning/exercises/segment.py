"""The sounds inside a word: count them, find the last, then change the first."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from voicegame.language.words import Sound, Word, is_vowel
from voicegame.learning.skills import Skill
from voicegame.learning.tasks import FOILS, Activity, Choice, Kit, Task, counting_up, in_parts
from voicegame.storage.progress import Exercise

_COUNTS = (2, 3, 4)


class Segment(Activity):
    exercise = Exercise.SEGMENT

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        if not kit.reach.is_past(Skill.BLEND, "onset"):
            return
        words = [word for word in kit.material.listed if _is_plain(word, kit)]
        if item == "count":
            # Most words have three, which would soon be the answer to everything.
            for count in _COUNTS:
                for word in kit.some([word for word in words if len(word.phones) == count]):
                    yield self._count(word, kit)
        elif item == "last":
            for word in kit.some([word for word in words if not is_vowel(word.phones[-1])]):
                yield self._last(word, kit)
        else:
            yield from self._changes([w for w in words if not is_vowel(w.phones[0])], kit)

    def _task(self, step: str, word: Word, kit: Kit) -> Task:
        parts = [sound.words for sound in _sounds(word, kit)]
        wording = f"segment-{step}"
        return Task(
            self.exercise,
            word.text,
            wording,
            {"word": word.words, "parts": in_parts(parts)},
            step,
            word=word,
            cues=(kit.heard(word),),
            unwritten=("word", "choices", "old", "new"),
            teach=wording,
            halfway=(word.text, " ".join(part.written for part in parts)),
        )

    def _count(self, word: Word, kit: Kit) -> Task:
        task, count = self._task("count", word, kit), len(word.phones)
        numbers = counting_up(kit.numbers(_COUNTS[-1] + 1))
        return replace(
            task,
            level=int(count == _COUNTS[-1]),
            values={**task.values, "count": count},
            right=numbers[count - 1],
            choices=numbers[1:-1],
            near_misses=(numbers[0], numbers[-1]),
        )

    def _last(self, word: Word, kit: Kit) -> Task:
        """The word's first sound is on offer too, since that is the usual mistake."""
        blurred, lone = kit.material.blurred, kit.material.lone_sounds
        consonants = [phone for phone in lone if not is_vowel(phone)]
        kit.chance.shuffle(consonants)
        apart: dict[tuple[str, ...], Sound] = {}
        for phone in (word.phones[-1], word.phones[0], *consonants):
            apart.setdefault(blurred((phone,)), lone[phone])
        offered = kit.chance.sample(list(apart.values())[: 1 + FOILS], 1 + FOILS)
        numbered, listed = kit.numbered([sound.words for sound in offered])
        # Typed, or plainly said, the sound itself is as good as its number.
        choices = [
            replace(choice, forms=(*choice.forms, sound.written))
            for choice, sound in zip(numbered, offered, strict=True)
        ]
        task, last = self._task("last", word, kit), lone[word.phones[-1]]
        return replace(
            task,
            values={**task.values, "choices": listed, "sound": last.words},
            right=choices[offered.index(last)],
            choices=tuple(choices),
        )

    def _changes(self, words: list[Word], kit: Kit) -> Iterator[Task]:
        blurred, lone = kit.material.blurred, kit.material.lone_sounds

        def partners(word: Word) -> list[Word]:
            same = (other for other in words if other.phones[1:] == word.phones[1:])
            return [other for other in same if blurred(other.phones) != blurred(word.phones)]

        for word in kit.some(list(filter(partners, words))):
            changed = kit.chance.choice(partners(word))
            task = self._task("change", word, kit)
            # One foil starts with the new sound, so that this alone does not give the answer.
            first = changed.phones[0]
            foils = kit.others(changed, lambda other: other.phones[0] == first, 1)  # noqa: B023
            offer = kit.offering(
                changed,
                [word, *(foils or kit.others(changed, word.__ne__, 1))],
                old=lone[word.phones[0]].words,
                new=lone[first].words,
                word=word.words,
                parts=in_parts(sound.words for sound in _sounds(changed, kit)),
            )
            near = tuple(each for each in kit.near_misses(changed) if each != Choice.of(word))
            yield replace(task, halfway=(), near_misses=near, **offer)


def _is_plain(word: Word, kit: Kit) -> bool:
    """One syllable, of sounds that everyone counts alike: not those of "fox" or "roi"."""
    lone = kit.material.lone_sounds
    is_short = len(word.syllables) == 1 and len(word.phones) in _COUNTS
    if not is_short or not lone.keys() >= set(word.phones):
        return False
    is_split = any(s.is_heard_in(word) for s in kit.material.sounds.values() if s.sequence[1:])
    unsure = kit.locale.table("practice")["one_sound_or_two"]
    return not is_split and set(word.phones).isdisjoint(unsure)


def _sounds(word: Word, kit: Kit) -> list[Sound]:
    return [kit.material.lone_sounds[phone] for phone in word.phones]


ACTIVITY = Segment()
