"""A child's own questions during practice: a letter's sound, a rhyme, the alphabet song."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache

from voicegame.dialogue.effects import Effect
from voicegame.dialogue.practice.journey import Journey
from voicegame.dialogue.replies.remarks import keeping_it_secret
from voicegame.dialogue.talk import Talk
from voicegame.language.grammar import Decision, Grammar, Intent, Term
from voicegame.language.letters import letter_name, letter_terms
from voicegame.language.locale import Locale
from voicegame.language.matching.understanding import understand
from voicegame.language.words import word_list
from voicegame.learning.material import Material
from voicegame.learning.tasks import Secret, Task, about

Asides = dict[str, Callable[[Intent], Iterable[Effect]]]

_RHYMES_GIVEN = 2


@cache
def curiosity_grammar(locale: Locale) -> Grammar:
    """The whole word list is too much for some recognisers, so it counts as a rare wording."""
    sounds = locale.grammar(["which-sound"], letter=letter_terms(locale)).with_unusual(
        ["which-sound"]
    )
    words = [Term(text, (text,)) for text in word_list(locale)]
    rhymes = locale.grammar(["which-rhyme"], word=words).with_unusual(["which-rhyme"])
    return replace(sounds, rare=rhymes.templates)


def read_rhyme_question(locale: Locale, text: str) -> Intent | None:
    """Typed text is not matched against a grammar's rare wordings."""
    guess = understand(text, Grammar(locale.code, curiosity_grammar(locale).rare))
    is_a_sentence = len(text.split()) > 2
    return guess.best if is_a_sentence and guess.decision is Decision.ACCEPT else None


def answers(talk: Talk, material: Material, journey: Journey, task: Task) -> Asides:
    """None of them gives away the task that is open."""

    def sound(intent: Intent) -> Iterator[Effect]:
        letter = intent.get("letter") or ""
        usual = material.sounds.get(letter.lower())
        if Secret.SOUNDS in task.secrets:
            yield talk.line("remark-quiz")
        elif usual:
            yield talk.line(
                "letters-answer-sounds",
                letters=letter_name(talk.locale, letter),
                count=1,
                sound=usual.words,
                cue=usual.word,
            )
        else:
            is_silent = letter in talk.locale.table("practice")["silent"]
            message = "letters-silent" if is_silent else "letters-sound-in-word"
            yield talk.line(message, **about(talk.locale, letter))

    def rhyme(intent: Intent) -> Iterator[Effect]:
        word = material.word(intent.get("word") or "")
        if Secret.RHYME in task.secrets and task.word and word.rhyme == task.word.rhyme:
            yield talk.line("remark-quiz")
        elif found := material.rhyming(word)[:_RHYMES_GIVEN]:
            rhymes = talk.locale.join(each.words for each in found)
            yield talk.line("letters-rhymes-with", word=word.words, rhymes=rhymes)
        else:
            yield talk.line("letters-no-rhyme", word=word.words)

    asides: Asides = {"which-sound": sound, "which-rhyme": rhyme}
    if Secret.IT in task.secrets:
        asides |= keeping_it_secret(talk, "remark-quiz")
    if Secret.ALPHABET not in task.secrets:
        asides["sing"] = lambda _: journey.chant()
    return asides | finding(talk, task)


def finding(talk: Talk, task: Task) -> Asides:
    """For a child who cannot see what they are to read, or cannot find it under their fingers."""
    if task.needs_sight:
        return {"see": lambda _: [talk.line("letters-cannot-see")]}
    if Secret.IT in task.secrets and (medium := task.values.get("medium")):
        return dict.fromkeys(
            ("see", "where"), lambda _: [talk.line("letters-where-to-feel", medium=medium)]
        )
    return {}
