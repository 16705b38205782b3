"""The game's engines and two peers, each turning a clip into a decision."""

from __future__ import annotations

import re
import time
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from rapidfuzz import fuzz

from voicegame.audio.clips import read_clip
from voicegame.audio.samples import Samples, to_pcm
from voicegame.cli.hear import choice_and_player
from voicegame.language.grammar import Decision, Grammar, Slot
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.recognition.engines import WHISPER, installed_engines, open_recogniser
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.whisper.network import CORES

from .kokoro import clips_folder
from .sets import Clip, ClipSet, Heard, Trial

USUAL = "usual way"
SPHINX = "PocketSphinx"

Hear = Callable[[Samples], Heard]

_SURE, _POSSIBLE = 85, 65
"""The usual way's thresholds, on rapidfuzz's scale of 100."""

_open_once = cache(open_recogniser)


def contenders_for(language: str) -> list[str]:
    engines = dict.fromkeys([WHISPER, *installed_engines(language)])
    return [*engines, USUAL, *([SPHINX] if language == "en" else [])]


def run_sets(contender: str, sets: Sequence[ClipSet]) -> list[list[Trial]]:
    """Run one contender. It needs a process of its own, as each sets up threads in its own way."""
    results = []
    for each in sets:
        if contender in (USUAL, SPHINX):
            hear = _usual(each) if contender == USUAL else _sphinx(each)
        else:
            hear = game(contender, each, each.grammar())
        # Whatever is loaded on first use stays out of the timings.
        hear(read_clip(each.clips[-1].path)[::-1].copy())
        results.append([trial(hear, clip) for clip in each.clips])
    return results


def trial(hear: Hear, clip: Clip) -> Trial:
    samples = read_clip(clip.path)
    wall, processor = time.perf_counter(), time.process_time()
    heard = hear(samples)
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    return Trial(clip, heard, 1000 * wall, 1000 * processor)


def game(engine: str, clips: ClipSet, grammar: Grammar) -> Hear:
    # One Whisper follows every language, where Vosk has a model for each.
    recogniser = _open_once(
        load_locale(languages()[0]) if engine == WHISPER else clips.locale, engine
    )
    recogniser.start(grammar)

    def hear(samples: Samples) -> Heard:
        guess = hear_clip(recogniser, grammar, samples)
        return Heard(guess.decision, *choice_and_player(guess))

    return hear


@cache
def _faster_whisper() -> Any:
    """The published model, in that library's own format."""
    from ctranslate2.converters import TransformersConverter  # type: ignore[import-not-found]
    from faster_whisper import WhisperModel

    folder = clips_folder() / "faster-whisper"
    if not (folder / "tokenizer.json").exists():
        converter = TransformersConverter("openai/whisper-base", copy_files=["tokenizer.json"])
        converter.convert(str(folder), quantization="int8", force=True)
    return WhisperModel(str(folder), compute_type="int8", cpu_threads=CORES)


def _usual(clips: ClipSet) -> Hear:
    """A free transcript with faster-whisper's quickest settings, then rapidfuzz."""
    model, names = _faster_whisper(), clips.names()

    def hear(samples: Samples) -> Heard:
        segments, _ = model.transcribe(
            samples,
            language=clips.locale.code,
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=48,
        )
        return match(" ".join(segment.text for segment in segments), clips, names)

    return hear


def match(text: str, clips: ClipSet, names: dict[str, str]) -> Heard:
    """The nearest name: anywhere in a request, and otherwise as the whole text."""
    said = _plain(text)

    def likeness(name: str) -> float:
        if clips.deck and len(said) > len(name):
            return fuzz.partial_ratio(f" {_plain(name)} ", f" {said} ")
        return fuzz.ratio(_plain(name), said)

    best = max(names, key=lambda name: (likeness(name), len(name)))
    if likeness(best) < _POSSIBLE:
        return Heard(Decision.REJECT)
    player = max(clips.players, key=likeness, default=None)
    return Heard(
        Decision.ACCEPT if likeness(best) >= _SURE else Decision.CONFIRM,
        names[best],
        player if player and likeness(player) >= _SURE else None,
    )


def _sphinx(clips: ClipSet) -> Hear:
    """PocketSphinx with the game's own grammar, less the phrases that its dictionary lacks."""
    from pocketsphinx import Decoder

    # On the grammar of requests, a second pass over the lattice takes seconds a clip.
    decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")

    def known(texts: Iterable[str]) -> str:
        plain = dict.fromkeys(map(_plain, texts))
        kept = [text for text in plain if text and all(map(decoder.lookup_word, text.split()))]
        return " | ".join(kept)

    slots: dict[int, tuple[str, str]] = {}

    def rule(part: str | Slot) -> str:
        if isinstance(part, str):
            return known([part])
        if id(part) not in slots:
            forms = (form for term in part.terms for form in (*term.forms, *term.spellings))
            slots[id(part)] = (f"<slot{len(slots)}>", known(forms))
        name, body = slots[id(part)]
        return name if body else ""

    grammar = clips.grammar()
    phrases = [[rule(part) for part in template.parts] for template in grammar.templates]
    main = _alternatives([phrase for phrase in phrases if all(phrase)], _card_rule(grammar, rule))
    rules = "".join(f"{name} = {body};\n" for name, body in slots.values() if body)
    decoder.add_jsgf_string("game", f"#JSGF V1.0;\ngrammar game;\npublic <all> = {main};\n{rules}")
    decoder.activate_search("game")

    def hear(samples: Samples) -> Heard:
        decoder.start_utt()
        decoder.process_raw(to_pcm(samples), full_utt=True)
        decoder.end_utt()
        text = decoder.hyp().hypstr if decoder.hyp() else ""
        guess = understand(text, grammar)
        return Heard(guess.decision, *choice_and_player(guess))

    return hear


def _card_rule(grammar: Grammar, rule: Callable[[Slot], str]) -> str | None:
    cards = (slot for each in grammar.templates for slot in each.slots if slot.name == "card")
    return next(map(rule, cards), None)


def _alternatives(phrases: Sequence[list[str]], card: str | None) -> str:
    """The deck is named once. A copy of it in every phrase would take seconds a clip."""

    def either(parts: Iterable[list[str]]) -> str:
        return " | ".join(dict.fromkeys(" ".join(part) for part in parts if part))

    others = either(phrase for phrase in phrases if card not in phrase)
    if card is None:
        return others
    cuts = [(phrase, phrase.index(card)) for phrase in phrases if card in phrase]
    before, after = either(p[:n] for p, n in cuts), either(p[n + 1 :] for p, n in cuts)
    return f"[{before}] {card} [{after}] | {others}"


def _plain(text: str) -> str:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return " ".join(re.findall(r"[\w']+", unaccented))
