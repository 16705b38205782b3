"""How Whisper copes with a big deck, and with a long session."""

from __future__ import annotations

import itertools
import random
import re
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

from voicegame.decks import read_deck
from voicegame.language.deck import Card, Deck, Universe
from voicegame.language.grammar import Grammar, Term
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.recognition.engines import WHISPER

from .contenders import game, trial
from .sets import ClipSet, Trial

BIG_DECK = 750
_UNIVERSE = 15
_TURNS_A_GAME = 40


def deck_sizes(clips: ClipSet) -> list[tuple[int, float, list[Trial]]]:
    """For a set's deck and a padded one: the cards, the ms to get ready, and the trials."""
    deck = _deck(clips)
    game(WHISPER, clips, command_grammar(clips.locale))
    entries = []
    for each in (deck, _padded(deck)):
        grammar = _grammar(clips, each, clips.players)
        began = time.perf_counter()
        hear = game(WHISPER, clips, grammar)
        entries.append((len(list(each.cards)), 1000 * (time.perf_counter() - began), hear))
    results: list[list[Trial]] = [[], []]
    for number, clip in enumerate(clips.clips):
        # Whichever deck goes second finds some priors cached, so they take turns.
        for which in (number % 2, 1 - number % 2):
            results[which].append(trial(entries[which][2], clip))
    return [(n, ms, trials) for (n, ms, _), trials in zip(entries, results, strict=True)]


def memory(sets: Sequence[ClipSet], turns: int) -> list[tuple[int, float]]:
    """Resident megabytes after each tenth of the turns, with new players for every game."""
    rounds = itertools.cycle((each, clip) for each in sets for clip in each.clips)
    readings = []
    for turn, (each, clip) in enumerate(itertools.islice(rounds, turns), 1):
        guest = f"Guest {turn // _TURNS_A_GAME}"
        players = [*each.players, guest]
        grammar = _grammar(each, _deck(each), players) if each.deck else each.grammar()
        trial(game(WHISPER, each, grammar), clip)
        if turn % max(turns // 10, 1) == 0:
            readings.append((turn, psutil.Process().memory_info().rss / 1e6))
    return readings


def _deck(clips: ClipSet) -> Deck:
    return read_deck(clips.folder / "deck.csv", clips.locale.code)


def _grammar(clips: ClipSet, deck: Deck, players: Sequence[str]) -> Grammar:
    terms = [Term(name, (name,)) for name in players]
    return request_grammar(clips.locale, deck, terms) | command_grammar(clips.locale)


def _padded(deck: Deck) -> Deck:
    """Add universes of words from PocketSphinx's dictionary, after the deck's own articles."""
    from pocketsphinx import get_model_path

    dictionary = Path(get_model_path("en-us/cmudict-en-us.dict")).read_text("utf-8")
    chance = random.Random(0)
    nouns = iter(chance.sample(re.findall(r"^([a-z]{4,9}) ", dictionary, re.MULTILINE), 1000))
    articles = [card.name.split()[0] for card in deck.cards if " " in card.name] or [""]

    def name() -> str:
        return f"{chance.choice(articles)} {next(nouns)}".strip()

    missing = (BIG_DECK - len(list(deck.cards))) // _UNIVERSE
    added = (
        Universe(name(), tuple(Card(name()) for _ in range(_UNIVERSE))) for _ in range(missing)
    )
    return Deck(deck.name, (*deck.universes, *added))
