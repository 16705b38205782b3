"""The parts of the corpus that the decision is fitted on and tested with."""

from __future__ import annotations

import random
import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks import remarks, synthetic
from benchmarks.real_letters import read_recording

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.decks import built_in_deck
from voicegame.language.grammar import Template
from voicegame.language.intents import INTENTS
from voicegame.language.letters import alphabet, letter_name
from voicegame.language.locale import Locale

from . import people, questions, texts, voices
from .clips import NOTHING, Clip
from .rooms import Chance, Rooms, as_a_child
from .texts import phrase, pick, some

_SPEECH = tomllib.loads(Path(synthetic.__file__).with_name("other_speech.toml").read_text("utf-8"))
_LIST_SIZES = {"decision": (4, 13, 30, 75), "test": (75,)}
_OFFERED = 0.85
"""The share of a list's words that are among its question's choices. The others are strays."""
_ABOUT_A_CARD = {
    "en": "I love {}|I drew {}|we found {}|I hate {}|she took {}|I hid {}|look at {}|{} is mine",
    "fr": "j'adore {}|j'ai dessiné {}|on a trouvé {}|je déteste {}|elle a pris {}|regarde {}",
}

Take = tuple[Clip, Samples]


class Line(NamedTuple):
    kind: str
    question: str
    said: str
    meaning: str = ""


def clips(locale: Locale, part: str, speech: Path, rooms: Rooms, chance: Chance) -> Iterator[Take]:
    """A real voice is too rare to be heard just once."""
    is_test = part == "test"
    for clip, dry in (*_recorded(locale, part, speech, chance), *_spoken(locale, part, chance)):
        is_real = clip.speaker not in voices.VOICES["decision", locale.code].split()
        is_child = clip.speaker.isdigit()
        if is_test:
            sound = dry if is_real else as_a_child(dry, chance.uniform(1.1, 1.3), 1)
            yield clip._replace(place="near"), rooms.near(sound)
            if is_real and clip.kind not in ("letter", "number"):
                yield clip._replace(place="far"), rooms.far(sound)
            continue
        for _ in range(1 + is_real):
            pitch = 1 if is_child or chance.random() < 0.4 else chance.uniform(0.9, 1.4)
            sound = as_a_child(dry, pitch, 1 if pitch == 1 else chance.uniform(0.85, 1.3))
            place = pick(("near", "far", "anywhere", "anywhere"), chance)
            yield clip._replace(place=place), getattr(rooms, place)(sound)
    if not is_test:
        lines = [*_requests(locale, 4, chance), *like_requests(locale, chance)]
        yield from said_near(lines, locale, rooms, chance)
    for noise in [] if is_test else rooms.noises * 2:
        clip = Clip(locale.code, "", "", "noise", "near", _any_question(chance), NOTHING)
        yield clip, rooms.near(noise[: int(chance.uniform(1, 3) * SAMPLE_RATE)])


def said_near(
    lines: Sequence[Line], locale: Locale, rooms: Rooms, chance: Chance
) -> Iterator[Take]:
    """As the game hears most speech. In some, the child stops to think."""
    pauses = (",", ",", f"... {locale.table('whisper')['hesitations'][0]}...")
    said = [line.said.replace(",", pick(pauses, chance), 1) for line in lines]
    spoken = voices.say_all(said, locale.code, "decision", chance)
    for line, (voice, dry) in zip(lines, spoken, strict=True):
        sound = rooms.near(as_a_child(dry, chance.uniform(1, 1.3), chance.uniform(1, 1.2)))
        yield clip_of(locale, voice, line)._replace(place="near"), sound


def like_requests(locale: Locale, chance: Chance) -> Iterator[Line]:
    """Talk that names a card or its rhyme and asks for none, and requests that go on."""
    cards = [card.name for card in built_in_deck(locale.code).cards]
    names = re.compile("|".join(rf"\b{re.escape(card)}\b" for card in cards))
    known = [(kind, text) for kind in (*INTENTS, "chatter") for text in locale.examples(kind)]
    naming = [(kind, text) for kind, text in known if len(text) < 35 and names.search(text)]
    for kind, text in some([each for each in naming if each[0] != "two-cards"], 50, chance):
        yield Line("remark", "request", text, kind if kind in INTENTS else NOTHING)
    for card in some(cards, 36, chance):
        said = pick(_ABOUT_A_CARD[locale.code].split("|"), chance).format(card)
        yield Line("chatter", "request", said, NOTHING)
    for word in some(_SPEECH[locale.code]["fitting_rhymes"], 45, chance):
        yield Line("rhyme", "request", _asking(locale, word, chance), NOTHING)
    needs = [text for text in locale.examples("danger") if len(text) < 30]
    for card, other in zip(some(cards, 14, chance), some(cards, 14, chance), strict=True):
        asked = _asking(locale, card, chance).rstrip(" ?")
        yield Line("correction", "request", f"{asked}, {locale.phrase('no')}, {other}")
        if chance.random() < 0.6:
            yield Line("need", "request", f"{asked}, {pick(needs, chance)}", "danger")


def _any_question(chance: Chance) -> str:
    return pick([*questions.NAMED, "request", "request", "request"], chance)


def _recorded(locale: Locale, part: str, speech: Path, chance: Chance) -> Iterator[Take]:
    is_test, is_english = part == "test", locale.code == "en"
    if is_test:
        named = (each for each in people.stamps("en") if len(each.said.split()) == 2)
        british = people.syllables("en_GB")
        words = [*named, *british] if is_english else texts.stamps(speech, locale)
    else:
        words = [*texts.toys(locale, speech), *people.syllables(locale.code)]
    children = people.children(speech, part) if is_english else []
    for kind, question, own in (
        ("letter", "letter", list(people.letters(locale, part))),
        ("number", "memory", list(people.numbers(locale, part))),
        ("word", "", words),
        ("child's sentence", "", children),
    ):
        lines = _among_choices(kind, [each.said for each in own], part, chance)
        for each, line in zip(own, lines, strict=True):
            line = Line(kind, question, each.said) if question else line
            yield clip_of(locale, each.speaker, line), read_recording(each.path)
    for each in some(children, len(children) // 8, chance):
        line = Line("chatter", _any_question(chance), each.said, NOTHING)
        yield clip_of(locale, each.speaker, line), read_recording(each.path)


def clip_of(locale: Locale, speaker: str, line: Line) -> Clip:
    return Clip(locale.code, speaker, line.said, line.kind, "", line.question, line.meaning)


def _among_choices(kind: str, said: Sequence[str], part: str, chance: Chance) -> Iterator[Line]:
    """Each run of the lines is one question, filled up with other lines."""
    start = 0
    while start < len(said):
        size = pick(_LIST_SIZES[part], chance)
        own, start = said[start : start + size], start + size
        others = [each for each in dict.fromkeys(some(said, len(said), chance)) if each not in own]
        offered = [*(each for each in own if chance.random() < _OFFERED), *others][:size]
        for each in own:
            line = Line(kind, "|".join(dict.fromkeys(offered)), each)
            yield line if each in offered else line._replace(kind="other word", meaning=NOTHING)


def _spoken(locale: Locale, part: str, chance: Chance) -> Iterator[Take]:
    lines = list((_test_lines if part == "test" else fitting_lines)(locale, chance))
    # A voice may not know a letter by its name.
    names = {letter: letter_name(locale, letter).spoken for letter in alphabet(locale)}
    spoken = voices.say_all(
        [names.get(x.said, x.said) for x in lines], locale.code, "decision", chance
    )
    for line, (voice, sound) in zip(lines, spoken, strict=True):
        yield clip_of(locale, voice, line), sound


def _requests(locale: Locale, rounds: int, chance: Chance) -> Iterator[Line]:
    cards = [card.name for card in built_in_deck(locale.code).cards]
    for _ in range(rounds):
        for line in synthetic.request_lines(locale, random.Random(int(chance.integers(2**32)))):
            yield Line("request", "request", line.said)
        for card in some(cards, 14, chance):
            yield Line("request", "request", _asking(locale, card, chance))


def _asking(locale: Locale, card: str, chance: Chance) -> str:
    return str(pick(_SPEECH[locale.code]["asking"], chance)).format(card=card)


def _test_lines(locale: Locale, chance: Chance) -> Iterator[Line]:
    for kind in ("need", "remark"):
        own = [
            each for each in remarks.held_out(locale.code) if each.is_in_need == (kind == "need")
        ]
        for each in some(own, min(len(own), 150 if kind == "need" else 110), chance):
            meaning = each.kind if each.kind in INTENTS else NOTHING
            yield Line(kind, _any_question(chance), each.text, meaning)
    yield from _yes_and_no(locale)
    for word in some(_SPEECH[locale.code]["measuring_rhymes"], 50, chance):
        yield Line("rhyme", "request", _asking(locale, word, chance), NOTHING)


def _yes_and_no(locale: Locale) -> list[Line]:
    """To "did you say…?", when the whole deck is listened for as well."""
    return [Line("yes or no", "confirmation", locale.phrase(each)) for each in ("yes", "no")] * 20


def fitting_lines(
    locale: Locale, chance: Chance, can_be_heard: Callable[[str], bool] = bool
) -> Iterator[Line]:
    """Only the remarks that can be heard are among them."""
    yield from _requests(locale, 3, chance)
    cards = [card.name for card in built_in_deck(locale.code).cards]
    hesitations = locale.table("whisper")["hesitations"]
    for card in some(cards, 15, chance):
        said = _asking(locale, f"{pick(hesitations[:2], chance)}, {card}", chance)
        yield Line("request", "request", said)
    for card, other in zip(some(cards, 20, chance), some(cards, 20, chance), strict=True):
        said = f"{_asking(locale, other, chance)}, {locale.phrase('no')}, {card}"
        yield Line("correction", "request", said)
    requests = [t for t in questions.grammar(locale.code, "request").templates if t.intent == "ask"]
    for word in some(_SPEECH[locale.code]["fitting_rhymes"], 100, chance):
        long = phrase(
            [t for t in requests if "card" in (s.name for s in t.slots)], chance, card=word
        )
        yield Line(
            "rhyme", "request", pick((long, *[_asking(locale, word, chance)] * 2), chance), NOTHING
        )
    yield from (Line("letter", "letter", each) for each in some(list(alphabet(locale)), 52, chance))
    yield from (Line("number", "memory", t.forms[0]) for t in locale.terms("number")[:24] * 2)
    yield from _among_choices(
        "word", some(texts.practice_words(locale), 70, chance), "decision", chance
    )
    for question in questions.NAMED:
        grammar = questions.grammar(locale.code, question)
        for kind, count in (("answer", 20), ("command", 8)):
            own: list[Template] = [
                t for t in grammar.templates if (t.intent in INTENTS) == (kind == "command")
            ]
            yield from (Line(kind, question, phrase(own, chance)) for _ in range(count))
    yield from _yes_and_no(locale)
    yield from _other_speech(locale, chance, can_be_heard)


def _other_speech(
    locale: Locale, chance: Chance, can_be_heard: Callable[[str], bool]
) -> Iterator[Line]:
    known = [
        (kind, text) for kind in INTENTS for text in locale.examples(kind) if can_be_heard(text)
    ]
    needs = [pair for pair in known if INTENTS[pair[0]].is_urgent]
    others = [pair for pair in known if not INTENTS[pair[0]].is_urgent]
    for kind, text in some(needs, 110, chance):
        yield Line("need", _any_question(chance), text, kind)
    for kind, text in some(needs, 12, chance):
        before, after = some(locale.examples("story"), 2, chance)
        yield Line("need", _any_question(chance), f"{before}, {text}, {after}", kind)
    for kind, text in some(others, 200, chance):
        yield Line("remark", _any_question(chance), text, kind)
    for text in some(locale.examples("answer"), 40, chance):
        yield Line("loose answer", "request", text)
    for text in some(locale.examples("chatter"), 60, chance):
        yield Line("chatter", _any_question(chance), text, NOTHING)
    for text in synthetic.filled(locale, "chatter", random.Random(1)) * 2:
        yield Line("chatter", "request", text, NOTHING)
    for text in some(texts.game_sentences(locale), 25, chance):
        yield Line("echo", _any_question(chance), text, NOTHING)
