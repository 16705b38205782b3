""" "Make the word cat": from letters that are named, sounded or touched."""

from __future__ import annotations

from collections.abc import Iterator

from voicegame.language.letters import letters_of, spelling
from voicegame.language.spoken_text import Words
from voicegame.learning.course import Entry, Grapheme
from voicegame.learning.passages import sound_of, ways_to_sound
from voicegame.learning.skills import Skill
from voicegame.learning.tasks import FOILS, Activity, Block, Kit, Task, in_medium, in_parts
from voicegame.storage.progress import Exercise

_LENGTHS = {"short": (2, 3), "long": (4, 5)}


class Build(Activity):
    exercise = Exercise.BUILD

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        reach = kit.reach
        words = (w for w in reach.course.words.values() if len(w.graphemes) in _LENGTHS[item])
        # A rule is about reading. Whoever knows a word's sounds can build it.
        units, done = {*reach.sounded, *reach.course.rules}, reach.knowledge.texts(Skill.BUILD)
        ready = reach.within(filter(_is_heard_whole, words), units, Skill.SOUNDS, done)
        for entry in kit.freshest(ready, done):
            yield self._task(item, entry, kit)

    def _task(self, step: str, entry: Entry, kit: Kit) -> Task:
        word = entry.word(kit.locale)
        blocks = tuple(_block(grapheme, kit) for grapheme in entry.graphemes)
        bank = [*blocks, *(_block(grapheme, kit) for grapheme in _foils(entry, kit))]
        kit.chance.shuffle(bank)
        return Task(
            self.exercise,
            entry.text,
            "build",
            {
                "word": word.words,
                "letters": spelling(kit.locale, entry.text),
                "parts": in_parts(sound_of(kit.locale, each) for each in entry.graphemes),
                "medium": kit.medium.value,
            },
            step,
            word=word,
            cues=(kit.heard(word),),
            unwritten=("word",),
            teach=f"build-{step}",
            halfway=(entry.text,),
            letters=word.letters,
            same_sound={each: kit.material.same_sound(each) for each in word.letters},
            blocks=blocks,
            bank=tuple(bank),
        )


def _is_heard_whole(entry: Entry) -> bool:
    """The ear must be enough: nothing is silent, doubled or split, and no blocks start alike."""
    graphemes = set(entry.graphemes)
    is_plain = all(g.phones and g.unit == g.id == g.letters and "_" not in g.id for g in graphemes)
    return is_plain and len({g.letters[0].replace("é", "e") for g in graphemes}) == len(graphemes)


def _foils(entry: Entry, kit: Kit) -> list[Grapheme]:
    """A vowel and a consonant that the child knows, and that cannot be heard in the word."""
    reach, blurred = kit.reach, kit.material.blurred
    heard = set(blurred(entry.phones))
    starts = {letters_of(kit.locale, grapheme.letters)[0] for grapheme in entry.graphemes}
    others = [
        grapheme
        for grapheme in map(reach.course.graphemes.__getitem__, kit.material.sounds)
        if len(grapheme.id) == 1
        and letters_of(kit.locale, grapheme.id) not in starts
        and heard.isdisjoint(blurred(grapheme.phones))
    ]
    kit.chance.shuffle(others)
    others.sort(key=lambda grapheme: grapheme.id in reach.sounded)
    return list({grapheme.is_vowel: grapheme for grapheme in others}.values())[:FOILS]


def _block(grapheme: Grapheme, kit: Kit) -> Block:
    names = spelling(kit.locale, grapheme.letters, between=" ").spoken
    label = Words(in_medium(kit.locale, kit.medium, grapheme.letters), names)
    letters = letters_of(kit.locale, grapheme.letters)
    return Block(letters, label, ways_to_sound(kit.locale, grapheme))


ACTIVITY = Build()
