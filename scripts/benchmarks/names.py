"""Whether the 28 characters of the alphabet deck can be told apart by ear."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from voicegame.audio.samples import PLAY_RATE, SAMPLE_RATE, Samples, resample
from voicegame.dialogue.games.alphabet.host import turn_grammar
from voicegame.language.characters import characters
from voicegame.language.grammar import Decision
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.language.questions import command_grammar
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.recogniser import Recogniser
from voicegame.synthesis.voice import open_voice

from .synthetic import speak

COLUMNS = ("Language", "Voice", "Understood", "At once", "Misses")

_VARIANTS = ("", "klatt", "m7", "f3")
_WORDS_A_MINUTE = 132


def rows() -> list[list[str]]:
    """Each name alone, with all that a turn of the alphabet game listens for, and no prior."""
    return [
        [locale.code, name, *_figures(open_recogniser(locale, WHISPER), locale, say)]
        for locale in map(load_locale, languages())
        for name, say in _voices(locale)
    ]


def _voices(locale: Locale) -> Iterator[tuple[str, Callable[[str], Samples]]]:
    for variant in _VARIANTS:
        yield (
            f"espeak {variant}".strip(),
            partial(speak, locale, variant=variant, speed=_WORDS_A_MINUTE),
        )
    with open_voice(locale) as voice:
        if voice.is_natural:
            yield "Piper", lambda t: resample(voice.render(t, speed=0.8), PLAY_RATE, SAMPLE_RATE)


def _figures(recogniser: Recogniser, locale: Locale, say: Callable[[str], Samples]) -> list[str]:
    grammar, cast = turn_grammar(locale) | command_grammar(locale), characters(locale)
    at_once, misses = 0, []
    for card, character in cast.items():
        guess = hear_clip(recogniser, grammar, say(f"{character.words.spoken}."))
        if guess.decision is Decision.REJECT:
            misses.append(f"{character.name} not heard")
        elif (heard := guess.best.get("character")) != card:
            misses.append(f"{character.name} as {cast[heard].name if heard else guess.best.name}")
        else:
            at_once += guess.decision is Decision.ACCEPT
    return [f"{len(cast) - len(misses)} of {len(cast)}", str(at_once), ", ".join(misses)]
