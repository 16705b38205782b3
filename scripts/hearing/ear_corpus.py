"""The part of the corpus that the encoder is adapted on. It needs only what was said.

Its clips are dry, so that each is heard in another voice and room whenever its turn comes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from benchmarks.lone_numbers import first_question
from benchmarks.real_letters import read_recording

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.decks import built_in_deck
from voicegame.language.grammar import Term
from voicegame.language.letters import alphabet, letter_grammar, letter_name
from voicegame.language.locale import Locale
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.learning.course import course_of
from voicegame.recognition.whisper.language import example_sentences

from . import people, texts, voices
from .clips import Clip
from .rooms import Chance
from .texts import phrase, pick, some

_COUNTS = {
    "letter": (650, 156),
    "number": (400, 60),
    "yes or no": (200, 16),
    "syllable": (400, 0),
    "word": (1900, 40),
    "word to read": (1000, 30),
    "misreading": (1500, 30),
    "thing": (800, 40),
    "three words": (500, 60),
    "request": (700, 70),
    "command": (400, 12),
    "pick": (100, 0),
    "letter and word": (80, 0),
    "sentence": (1800, 30),
}
"""The clips of each kind in one language: in the quick voices, and in the lifelike ones."""
_NAMES = "Adam Alice Chloé Hugo Jade Jules Lina Louis Lucas Manon Mia Nina Paul Rose Sacha Tom"
_ARTICLES = {"en": ("the", "a"), "fr": ("le", "la", "un", "une", "des")}
_OF_A_FOREIGNER = 550
_QUIET, _MARGIN = 0.015, SAMPLE_RATE // 20

Take = tuple[Clip, Samples]


def clips(locale: Locale, speech: Path, chance: Chance) -> Iterator[Take]:
    code, kept_out = locale.code, texts.kept_from_the_ear(locale, speech)
    listed = people.listed(speech / f"words-{code}")
    # The "to" of GCompris's English verbs may not be spoken.
    named = [each._replace(said=each.said.removeprefix("to ")) for each in listed]
    named = [each for each in named if texts.noun(each.said) not in kept_out]
    children = people.children(speech, "ear") if code == "en" else []
    for kind, own in (("adult", [*named, *people.prompts(code)]), ("child", children)):
        for each in own:
            yield Clip(code, each.speaker, each.said, kind), _trimmed(read_recording(each.path))
    makers = _makers(locale, kept_out, chance)
    names = {letter: letter_name(locale, letter).spoken for letter in alphabet(locale)}
    for column, part in enumerate(("ear", "lifelike")):
        lines = [makers[kind]() for kind, counts in _COUNTS.items() for _ in range(counts[column])]
        # A voice may not know a letter by its name.
        marked = [names.get(said, said) + pick("..?!", chance) for said in lines]
        spoken = voices.say_all(marked, code, part, chance)
        for said, (voice, sound) in zip(lines, spoken, strict=True):
            yield Clip(code, voice, said, "lifelike" if column else "synthetic"), _trimmed(sound)


def foreign_clips(chance: Chance) -> Iterator[Take]:
    """Real voices are few in French and English, and those of other languages share most sounds."""
    by_speaker: dict[tuple[str, str], list[people.Recording]] = {}
    for code, each in people.foreigners():
        by_speaker.setdefault((code, each.speaker), []).append(each)
    for (code, speaker), own in by_speaker.items():
        short = [each for each in own if len(each.said) < 26]
        for each in some(short, min(len(short), _OF_A_FOREIGNER), chance):
            yield Clip(code, speaker, each.said, "foreign"), _trimmed(read_recording(each.path))


def _trimmed(sound: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(sound) >= _QUIET * np.abs(sound).max())
    return sound[max(loud[0] - _MARGIN, 0) : loud[-1] + _MARGIN]


def _makers(locale: Locale, kept_out: set[str], chance: Chance) -> dict[str, Callable[[], str]]:
    """For each kind of line, a function that makes one up."""

    def in_turn(*lines: str) -> Callable[[], str]:
        return iter(some(lines, max(len(lines), 6000), chance)).__next__

    def allowed(*words: str) -> Callable[[], str]:
        return in_turn(*(word for word in words if texts.noun(word) not in kept_out))

    word = allowed(*texts.practice_words(locale), *texts.common_words(locale))
    to_read = allowed(*course_of(locale).words)
    players = [Term(name, (name,)) for name in _NAMES.split()]
    requests = request_grammar(locale, built_in_deck(locale.code), players)
    commands, memory = command_grammar(locale), first_question(locale).grammar
    answers = command_grammar(locale, ("yes", "no")).templates
    sentences = (text.rstrip(" .!?") for text in example_sentences(locale) if len(text) < 45)

    def thing() -> str:
        """With any article, so that it has to be heard and cannot be guessed."""
        return f"{pick(_ARTICLES[locale.code], chance)} {word()}"

    return {
        "letter": in_turn(*alphabet(locale)),
        "number": in_turn(*(term.forms[0] for term in locale.terms("number")[:24])),
        "yes or no": lambda: pick(
            [*map(locale.phrase, ("yes", "no")), phrase(answers, chance)], chance
        ),
        "syllable": lambda: texts.syllable(locale, chance),
        "word": word,
        "word to read": to_read,
        "misreading": allowed(*texts.misreadings(locale)),
        "thing": thing,
        "three words": lambda: f"{to_read()} {word()} {to_read()}",
        "request": lambda: phrase(requests.templates + requests.rare, chance, card=thing()),
        "command": lambda: phrase(commands.templates + commands.rare, chance),
        "pick": lambda: phrase(memory.templates, chance),
        "letter and word": lambda: phrase(letter_grammar(locale).templates[-1:], chance),
        "sentence": in_turn(*sentences),
    }
