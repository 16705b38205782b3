"""The sounds of the letters: hear one in a word, find its letter, then pick a letter's sound."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from voicegame.language.letters import letters_of, spelling
from voicegame.language.locale import Value
from voicegame.learning.knowledge import SETTLED
from voicegame.learning.material import Material
from voicegame.learning.tasks import FOILS, Activity, Choice, Cue, Kit, Secret, Task, in_medium
from voicegame.storage.progress import Exercise


class Sounds(Activity):
    """A lone sound cannot be recognised, so saying one is practice and is never scored."""

    exercise = Exercise.SOUNDS

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        sound = kit.material.sounds[item]
        cue = kit.material.word(sound.word)
        values: dict[str, Value] = {
            "sound": sound.words,
            "letters": spelling(kit.locale, item),
            "cue": cue.words,
            "count": len(item),
        }
        task = Task(
            self.exercise, item, "", values, cues=(kit.listen(),), unwritten=("sound", "choices")
        )
        if len(sound.written) > 1 or not item.isascii():
            task = replace(task, halfway=(sound.written,))
        written = Cue(item, in_medium(kit.locale, kit.medium, item))
        yield replace(
            task,
            wording="sounds-say",
            step="say",
            halfway=tuple(dict.fromkeys((sound.written, item, item + item[-1] * 2))),
            cues=(written, Cue(cue.text, cue.picture)),
            unwritten=(),
            teach="sound",
            told=True,
        )
        yield from self._in_words(task, kit)
        yield self._to_letters(task, kit)
        yield self._from_letters(replace(task, cues=(written,)), kit)

    def probes(self, kit: Kit) -> Iterable[Task]:
        order = list(kit.material.sounds)
        for item, step in (
            (order[0], "word"),
            (order[len(order) // 2], "letter"),
            (order[-1], "word"),
        ):
            yield next(task for task in self.tasks(item, kit) if task.step == step)

    def _in_words(self, task: Task, kit: Kit) -> Iterator[Task]:
        material, sound = kit.material, kit.material.sounds[task.unit]
        close = set(material.blurred(tuple(sound.phones)))
        found = list(filter(sound.is_heard_in, material.listed))
        # The spelling tells the first sound of some words that the list does not have.
        found += [
            w
            for w in material.first_words(task.unit.upper())
            if w.text in material.own and not w.syllables and not sound.inside
        ]
        for word in kit.some(found):
            foils = kit.others(word, lambda other: close.isdisjoint(material.blurred(other.phones)))
            wording = "sounds-inside" if sound.inside else "sounds-start"
            yield replace(
                task,
                wording=wording,
                step="word",
                halfway=tuple(dict.fromkeys((sound.written, task.unit))) if task.halfway else (),
                word=word,
                **kit.offering(word, foils, **task.values),
            )

    def _to_letters(self, task: Task, kit: Kit) -> Task:
        task = replace(task, step="letter", level=1, secrets=(Secret.SOUNDS,))
        if len(task.unit) == 1 and task.unit.isascii():
            letter, also = letters_of(kit.locale, task.unit), kit.material.sounds[task.unit].letters
            others = (each for each in kit.material.spellings(task.unit) if len(each) == 1)
            return replace(
                task,
                wording="sounds-letter",
                halfway=(),
                letters=letter,
                also_right=also,
                same_sound={letter: letters_of(kit.locale, "".join(others))},
            )
        offered = self._among(task.unit, wrong_spellings(kit.material, task.unit), kit)
        choices = {unit: _spelt(unit, kit) for unit in offered}
        listed = kit.locale.join((choice.label for choice in choices.values()), "list-or")
        values = {**task.values, "choices": listed}
        return replace(
            task,
            wording="sounds-letters",
            values=values,
            unwritten=("sound",),
            right=choices[task.unit],
            choices=tuple(choices.values()),
        )

    def _from_letters(self, task: Task, kit: Kit) -> Task:
        offered = self._among(task.unit, wrong_sounds(kit.material, task.unit), kit)
        numbered, listed = kit.numbered([kit.material.sounds[unit].words for unit in offered])
        choices = dict(zip(offered, numbered, strict=True))
        return replace(
            task,
            wording="sounds-of",
            step="sound",
            level=SETTLED,
            secrets=(Secret.SOUNDS,),
            invites_a_sound=True,
            values={**task.values, "choices": listed},
            right=choices[task.unit],
            choices=tuple(choices.values()),
        )

    def _among(self, unit: str, wrong: list[str], kit: Kit) -> list[str]:
        """With sounds of as many letters where there are any, and none that is close to another."""
        sounds = kit.material.sounds
        others = kit.chance.sample(wrong, len(wrong))
        others.sort(key=lambda other: len(other) != len(unit))
        apart: dict[str, str] = {}
        for other in (unit, *others):
            apart.setdefault(min(kit.material.blurred(tuple(sounds[other].phones))), other)
        return kit.chance.sample(list(apart.values())[: 1 + FOILS], 1 + FOILS)


def wrong_sounds(material: Material, letters: str) -> list[str]:
    """The sounds that some letters never make: C makes "sss" too, so that is not one of them."""
    return [unit for unit in material.sounds if letters not in material.spellings(unit)]


def wrong_spellings(material: Material, unit: str) -> list[str]:
    """The letters that never make a sound."""
    return [other for other in material.sounds if other not in material.spellings(unit)]


def _spelt(unit: str, kit: Kit) -> Choice:
    label = spelling(kit.locale, unit, between=" ")
    joined = kit.locale.join(spelling(kit.locale, letter) for letter in unit)
    # A recogniser writes the sound "é" as it writes the letter.
    written = (label.written, joined.written) if unit.isascii() else ()
    return Choice(label, unit, tuple(dict.fromkeys((label.spoken, *written))))


ACTIVITY = Sounds()
