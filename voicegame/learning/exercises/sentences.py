"""Reading a sentence aloud, and then answering a question on what it means."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise

from voicegame.language.locale import Value
from voicegame.language.spoken_text import Words
from voicegame.language.words import Word, known_words
from voicegame.learning.course import Sentence
from voicegame.learning.passages import Written
from voicegame.learning.skills import Skill
from voicegame.learning.tasks import Activity, Kit, Secret, Task
from voicegame.storage.progress import Exercise

_SHORT = 5


class Sentences(Activity):
    exercise = Exercise.SENTENCES
    is_usual = False

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        reach = kit.reach
        done = reach.knowledge.texts(Skill.SENTENCES)
        fitting = (
            s for s in reach.course.sentences if (len(s.tokens) <= _SHORT) == (item == "short")
        )
        ready = reach.within(fitting, reach.readable, Skill.READ, done)
        for sentence in kit.freshest(ready, done):
            yield Task(
                self.exercise,
                sentence.text,
                "sentence",
                step=item,
                word=Word(Words.plain(sentence.text), ""),
                teach=f"sentences-{item}",
                notes=tuple(_links(sentence, done, kit)),
                secrets=(Secret.IT,),
                needs_sight=not kit.medium.is_braille,
                passage=tuple(Written(reach.course, token) for token in sentence.tokens),
                then=self._meaning(item, sentence, kit),
                **kit.showing(sentence.text, sentence=sentence.text),
            )

    def _meaning(self, step: str, sentence: Sentence, kit: Kit) -> Task:
        right, *wrong = (Word(Words.plain(a), "", _picture(a, kit)) for a in sentence.answers)
        if len({each.picture for each in (right, *wrong)}) < len(sentence.answers):
            right = replace(right, picture="")
        offer = kit.offering(right, wrong, question=sentence.question, sentence=sentence.text)
        # "The box" will do for "in the box", if no other answer ends that way.
        ends = [answer.replace("'", " ").split()[-1] for answer in sentence.answers]
        short = {
            a: end for a, end in zip(sentence.answers, ends, strict=True) if ends.count(end) == 1
        }
        choices = {
            choice: replace(choice, forms=tuple(dict.fromkeys((said, short.get(said, said)))))
            for choice in offer["choices"]
            for said in choice.forms[:1]
        }
        offer |= {"right": choices[offer["right"]], "choices": tuple(choices.values())}
        return Task(
            self.exercise,
            sentence.text_and_question,
            "meaning",
            step=step,
            unwritten=("choices",),
            secrets=(Secret.IT,),
            **offer,
        )


def _picture(answer: str, kit: Kit) -> str:
    """That of its last word, which may be a number or a plural."""
    last = answer.replace("'", " ").split()[-1]
    numbers = (number.picture for number in kit.numbers(9) if answer in number.forms)
    lists = (kit.reach.course.words, known_words(kit.locale))
    words = (
        each[text].picture
        for text in (last, last[:-1] * last.endswith("s"))
        for each in lists
        if text in each
    )
    return next(filter(None, (*numbers, *words)), "")


def _links(
    sentence: Sentence, done: Mapping[str, bool], kit: Kit
) -> Iterator[tuple[str, Mapping[str, Value]]]:
    """A liaison is pointed out each time, and an apostrophe until one has been read."""
    for token, following in pairwise(sentence.tokens):
        if token.liaison:
            yield "liaison", {"words": f"{token.text.lower()} {following.text}"}
    elided = (t for t in sentence.tokens if "'" in t.text and not t.entry.is_tricky)
    if any(elided) and not any("'" in text and text.endswith(".") for text in done):
        yield "apostrophe", {}


ACTIVITY = Sentences()
