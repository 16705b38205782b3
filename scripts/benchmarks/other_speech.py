"""Requests, chatter, rhymes and remarks in high voices: one lot to fit on, one to measure."""

from __future__ import annotations

import itertools
import random
import tomllib
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.cli.hear import choice_and_player, requests_question
from voicegame.decks import built_in_deck
from voicegame.language.grammar import Decision, Grammar, Guess
from voicegame.language.intents import is_remark
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.recognition.engines import WHISPER, installed_engines, open_recogniser
from voicegame.recognition.listener import hear_clip
from voicegame.storage.profiles import Profile

from . import synthetic
from .remarks import Labelled
from .remarks import held_out as held_out_remarks
from .sets import percent
from .speakers import in_a_room, say

COLUMNS = ("Speech", "Engine", "Clips", "Right", "At once", "Wrong moves", "Asked about")
_SPEECH = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_SHORT_REQUESTS, _LONG_REQUESTS = 24, 12


class Said(NamedTuple):
    """One utterance. Only a request has a card, and only a remark has a label."""

    kind: str
    text: str
    card: str = ""
    player: str = ""
    remark: Labelled | None = None

    def is_right(self, guess: Guess) -> bool:
        if self.remark:
            return self.remark.fits(guess)
        if not self.card:
            return guess.decision is Decision.REJECT or is_remark(guess)
        return choice_and_player(guess) == (self.card, self.player or None)


def grammar_of(locale: Locale) -> Grammar:
    return requests_question(
        locale, None, [Profile(name, name, name) for name in synthetic.PLAYERS]
    )


def clips(locale: Locale, most: int, *, held_out: bool) -> Iterator[tuple[Said, Samples]]:
    """At most so many of each kind."""
    voices = _SPEECH[locale.code]["measuring_voices" if held_out else "fitting_voices"]
    kinds = itertools.groupby(_utterances(locale, held_out), key=lambda said: said.kind)
    for said in (said for _, own in kinds for said in itertools.islice(own, most)):
        chance = np.random.default_rng(zlib.crc32(said.text.encode()))
        speech = say(said.text, locale.code, voices[chance.integers(len(voices))])
        yield said, in_a_room(speech, chance.uniform(1.1, 1.3), chance)


def _utterances(locale: Locale, held_out: bool) -> Iterator[Said]:
    chance, table = random.Random(held_out), _SPEECH[locale.code]
    cards = [card.name for card in built_in_deck(locale.code).cards]
    for card in chance.sample(cards, _SHORT_REQUESTS):
        yield Said("requests", chance.choice(table["asking"]).format(card=card), card)
    for line in chance.sample(list(synthetic.request_lines(locale, chance)), _LONG_REQUESTS):
        yield Said("requests", *line)
    for text in synthetic.filled(locale, "chatter", chance)[held_out::2]:
        yield Said("chatter", text)
    for word in table["measuring_rhymes" if held_out else "fitting_rhymes"]:
        yield Said("rhymes", chance.choice(table["asking"]).format(card=word))
    remarks = held_out_remarks(locale.code) if held_out else []
    for remark in sorted(chance.sample(remarks, len(remarks)), key=lambda each: each.is_in_need):
        yield Said("needs" if remark.is_in_need else "remarks", remark.text, remark=remark)


def rows(most: int = 100) -> list[list[object]]:
    return [
        row
        for code in languages()
        for engine in dict.fromkeys([WHISPER, *installed_engines(code)])
        for row in _rows(load_locale(code), engine, most)
    ]


def _rows(locale: Locale, engine: str, most: int) -> Iterator[list[object]]:
    recogniser, grammar = open_recogniser(locale, engine), grammar_of(locale)
    heard = [
        (s, hear_clip(recogniser, grammar, sound))
        for s, sound in clips(locale, most, held_out=True)
    ]
    for kind in dict.fromkeys(said.kind for said, _ in heard):
        own = [
            (said.is_right(guess), Decision.REJECT if is_remark(guess) else guess.decision)
            for said, guess in heard
            if said.kind == kind
        ]
        yield [
            f"{kind}-{locale.code}",
            engine,
            len(own),
            percent([right for right, _ in own]),
            percent([right and decision is not Decision.CONFIRM for right, decision in own]),
            percent([not right and decision is Decision.ACCEPT for right, decision in own]),
            percent([decision is Decision.CONFIRM for _, decision in own]),
        ]
