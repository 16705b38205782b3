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
from voicegame.language.deck import Deck
from voicegame.language.grammar import Decision, Grammar, Term
from voicegame.language.intents import is_remark
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.recognition.listener import hear_clip

from .mbrola import read_out
from .sets import percent
from .speakers import in_a_room, say
from .synthetic import PLAYERS

COLUMNS = (
    "Language",
    "Cards said",
    "Listened for",
    "Understood",
    "At once",
    "Wrong moves",
    "Median ms of processor",
    "Not understood",
)
_ASKING = {"en": ("{}", "Do you have {}?"), "fr": ("{}", "Je demande {}")}


def clip(locale: Locale, card: str) -> Samples:
    """Half of the cards are said alone, which is hardest. The encoder has met neither voice."""
    chance = np.random.default_rng(zlib.crc32(card.encode()))
    text = _ASKING[locale.code][chance.integers(2)].format(card)
    speech = say(text, "en", "ljspeech") if locale.code == "en" else read_out(text, "fr4", chance)
    return in_a_room(speech, chance.uniform(1.1, 1.3), chance)


def rows() -> Iterator[list[object]]:
    for locale in map(load_locale, languages()):
        recogniser, players = open_recogniser(locale, WHISPER), [Term(n, (n,)) for n in PLAYERS]
        five, ten = built_in_deck(locale.code), whole_deck(locale.code)
        old = [card.name for card in five.cards]
        new = [card.name for card in ten.cards if card.name not in old]
        # Every second one of the first cards is enough for a baseline.
        cases: list[tuple[str, Deck, list[tuple[list[str], list[str] | None]]]] = [
            ("first", five, [(old[::2], None)]),
            ("first", ten, [(old[::2], None)]),
            ("later", ten, [(new, None)]),
        ]
        # A quarter of the deck is as much as a game of the menu has in play.
        one, other = (old + new)[::4], (old + new)[1::4]
        cases += [
            ("mixed", ten, [(one + other, None)]),
            ("in play", ten, [(one, one), (other, other)]),
            ("not in play", ten, [(one, other), (other, one)]),
        ]
        for said, deck, games in cases:
            grammars: dict[str, Grammar] = {}
            for some, in_play in games:
                asking = request_grammar(locale, deck, players, in_play) | command_grammar(locale)
                grammars |= dict.fromkeys(some, asking)
            cards, right, sure, seconds = list(grammars), [], [], []
            for card, grammar in grammars.items():
                sound, start = clip(locale, card), time.process_time()
                guess = hear_clip(recogniser, grammar, sound)
                seconds.append(time.process_time() - start)
                right.append(choice_and_player(guess) == (card, None))
                sure.append(guess.decision is Decision.ACCEPT and not is_remark(guess))
            yield [
                locale.code,
                f"{said} {len(cards)}",
                len(list(deck.cards)),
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
