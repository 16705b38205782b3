"""The part of the corpus that the encoder is adapted on. It needs only what was said."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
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
from voicegame.recognition.whisper.language import example_sentences

from . import people, texts, voices
from .clips import Clip
from .rooms import Chance, Rooms, as_a_child
from .texts import phrase, pick, some

_SHARES = {"fr": 1.0, "en": 0.6}
"""Whisper hears English far better already."""
_OF_A_FOREIGNER = 45
_NAMES = "Adam Alice Chloé Hugo Jade Jules Lina Louis Lucas Manon Mia Nina Paul Rose Sacha Tom"


def clips(
    locale: Locale, speech: Path, rooms: Rooms, chance: Chance
) -> Iterator[tuple[Clip, Samples]]:
    kept_out = texts.kept_from_the_ear(locale, speech)
    named = people.listed(speech / f"words-{locale.code}")
    named = [each for each in named if texts.noun(each.said) not in kept_out]
    recorded = [*named * 2, *list(people.prompts(locale)) * 2]
    children = people.children(speech, "ear") * 2 if locale.code == "en" else []
    for each in (*recorded, *children):
        pitch = chance.uniform(0.9, 1.12) if each in children else _pitch(chance)
        sound = as_a_child(read_recording(each.path), pitch, chance.uniform(0.85, 1.25))
        yield Clip(locale.code, each.speaker, _written(each.said), "real"), rooms.anywhere(sound)
    words = [
        *(each.said for each in named),
        *texts.practice_words(locale),
        *texts.common_words(locale),
    ]
    words = [_written(word) for word in words if texts.noun(word) not in kept_out]
    lines = list(_lines(locale, words, chance))
    texts_to_say = [spoken + pick("..?!", chance) for *_, spoken in lines]
    spoken = voices.say_all(texts_to_say, locale.code, "ear", chance)
    for (kind, said, _), (voice, dry) in zip(lines, spoken, strict=True):
        sound = as_a_child(dry, _pitch(chance), chance.uniform(0.9, 1.3))
        yield Clip(locale.code, voice, said, kind), rooms.anywhere(sound)


def foreign_clips(rooms: Rooms, chance: Chance) -> Iterator[tuple[Clip, Samples]]:
    """Dozens of real voices, whose words are not needed: a second channel has the dry sound."""
    for speaker, paths in people.foreigners().items():
        for path in some(paths, min(len(paths), _OF_A_FOREIGNER), chance):
            dry = read_recording(path)[: 3 * SAMPLE_RATE]
            heard = rooms.anywhere(as_a_child(dry, _pitch(chance), 1))
            dry = np.pad(dry, (SAMPLE_RATE // 2, SAMPLE_RATE))[: len(heard)]
            yield Clip("", speaker, "", "foreign"), np.stack([heard, dry], axis=1)


def _pitch(chance: Chance) -> float:
    return chance.uniform(0.8, 1.05) if chance.random() < 0.35 else chance.uniform(1.05, 1.45)


def _written(said: str) -> str:
    """The "to" of GCompris's English verbs may not be spoken."""
    return said.removeprefix("to ")


def _lines(locale: Locale, words: Sequence[str], chance: Chance) -> Iterator[tuple[str, str, str]]:
    """Each with its kind, and then how a voice is to be given it."""
    share = _SHARES[locale.code]
    for letter in some(list(alphabet(locale)), round(800 * share), chance):
        yield "letter", letter, letter_name(locale, letter).spoken
    players = [Term(name, (name,)) for name in _NAMES.split()]
    requests = request_grammar(locale, built_in_deck(locale.code), players)
    commands, memory = command_grammar(locale), first_question(locale).grammar
    numbers = [term.forms[0] for term in locale.terms("number")[:24]]
    sentences = [text for text in example_sentences(locale) if len(text) < 50]
    articles = ("le", "la", "un", "une") if locale.code == "fr" else ("the", "a")

    def thing() -> str:
        """With any article, so that it has to be heard and cannot be guessed."""
        bare = pick(words, chance).split(" ")[-1].rpartition("'")[2]
        return f"{pick(articles, chance)} {bare}"

    kinds: dict[str, tuple[int, Callable[[], str]]] = {
        "number": (550, lambda: pick(numbers, chance)),
        "syllable": (450, lambda: texts.syllable(locale, chance)),
        "word": (700, lambda: pick(words, chance)),
        "thing": (400, thing),
        "request": (550, lambda: phrase(requests.templates + requests.rare, chance, card=thing())),
        "command": (250, lambda: phrase(commands.templates + commands.rare, chance)),
        "answer": (120, lambda: locale.phrase(pick(("yes", "no"), chance))),
        "pick": (100, lambda: phrase(memory.templates, chance)),
        "letter and word": (60, lambda: phrase(letter_grammar(locale).templates[-1:], chance)),
        "sentence": (900, lambda: pick(sentences, chance).rstrip(" .!?")),
    }
    for kind, (count, line) in kinds.items():
        yield from ((kind, said, said) for said in (line() for _ in range(round(count * share))))
