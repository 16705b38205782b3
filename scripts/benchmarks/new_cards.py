"""Whether the five later universes are heard as well as the first five, and at what cost."""

from __future__ import annotations

import statistics
import time
import zlib
from collections.abc import Iterator

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.cli.hear import choice_and_player
from voicegame.decks import built_in_deck, whole_deck
from voicegame.language.grammar import Decision, Term
from voicegame.language.intents import is_remark
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.recognition.listener import hear_clip

from .mbrola import read_out
from .sets import percent
from .speakers import in_a_room
from .synthetic import PLAYERS

COLUMNS = (
    "Language",
    "Cards said",
    "Listened for",
    "Among those in play",
    "Understood",
    "At once",
    "Wrong moves",
    "Median ms of processor",
    "Not understood",
)
_VOICES = {"en": ("us1", "us2", "en1"), "fr": ("fr2", "fr4", "fr1")}
_ASKING = {"en": ("{}", "Do you have {}?"), "fr": ("{}", "Je demande {}")}


def clip(locale: Locale, card: str) -> Samples:
    """Half of the cards are said alone, which is hardest."""
    chance = np.random.default_rng(zlib.crc32(card.encode()))
    text = _ASKING[locale.code][chance.integers(2)].format(card)
    speech = read_out(text, chance.choice(_VOICES[locale.code]), chance)
    return in_a_room(speech, chance.uniform(1.1, 1.3), chance)


def rows() -> Iterator[list[object]]:
    for locale in map(load_locale, languages()):
        recogniser, players = open_recogniser(locale, WHISPER), [Term(n, (n,)) for n in PLAYERS]
        five, ten = built_in_deck(locale.code), whole_deck(locale.code)
        old = [card.name for card in five.cards]
        new = [card.name for card in ten.cards if card.name not in old]
        # Every second card makes as many as the largest game of the menu has in play.
        for said, cards, deck, in_play in (
            ("first", old[::2], five, None),
            ("first", old[::2], ten, old[::2]),
            ("later", new[::2], ten, new[::2]),
            ("later", new[::2], ten, old[::2]),
        ):
            grammar = request_grammar(locale, deck, players, in_play) | command_grammar(locale)
            right, sure, seconds = [], [], []
            for card in cards:
                sound, start = clip(locale, card), time.process_time()
                guess = hear_clip(recogniser, grammar, sound)
                seconds.append(time.process_time() - start)
                right.append(choice_and_player(guess) == (card, None))
                sure.append(guess.decision is Decision.ACCEPT and not is_remark(guess))
            yield [
                locale.code,
                f"{said} {len(cards)}",
                len(list(deck.cards)),
                "-" if in_play is None else "yes" if cards == in_play else "no",
                percent(right),
                percent(
                    [is_right and is_sure for is_right, is_sure in zip(right, sure, strict=True)]
                ),
                percent(
                    [is_sure > is_right for is_right, is_sure in zip(right, sure, strict=True)]
                ),
                f"{1000 * statistics.median(seconds):.0f}",
                ", ".join(
                    card for card, is_right in zip(cards, right, strict=True) if not is_right
                ),
            ]
