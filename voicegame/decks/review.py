"""What makes a readable deck hard to play by voice."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from voicegame.decks import limits
from voicegame.decks.reader import DeckFile
from voicegame.language.grammar import Decision
from voicegame.language.intents import is_remark
from voicegame.language.locale import Locale
from voicegame.language.matching.phonetics import alike_pairs
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import command_grammar
from voicegame.problem import Note

_PAIRS_SHOWN = 30
_PAIRS_COUNTED = 1000


def review(file: DeckFile, locale: Locale) -> Iterator[Note]:
    for universe in file.deck.universes:
        if len(universe.cards) == 1:
            yield Note("deck-lone-card", universe=universe.name)
    cards = list(enumerate(file.entries))
    names = [(entry.card.name, place) for place, entry in cards]
    names += ((alias, place) for place, entry in cards for alias in entry.card.aliases)
    if len(names) > limits.REVIEWED_NAMES:
        yield Note("deck-many-aliases", limit=limits.REVIEWED_NAMES)
    names = sorted(names[: limits.REVIEWED_NAMES], key=itemgetter(1))
    rows = [str(entry.row) for entry in file.entries]
    commands = command_grammar(locale)
    for name, place in names:
        guess = understand(name, commands)
        # Any word is a little like some remark or command, so only the phrase itself counts.
        if guess.decision is Decision.ACCEPT and not guess.doubt and not is_remark(guess):
            yield Note("deck-command", text=name, row=rows[place])
    yield from _alike(names, rows, locale)


def _alike(names: list[tuple[str, int]], rows: list[str], locale: Locale) -> Iterator[Note]:
    pairs = ((names[a], names[b]) for a, b in alike_pairs([name for name, _ in names], locale))
    of_two_cards = (pair for pair in pairs if pair[0][1] != pair[1][1])
    for (first, one), (second, other) in islice(of_two_cards, _PAIRS_SHOWN):
        yield Note("deck-alike", first=first, row=rows[one], second=second, other=rows[other])
    if more := sum(1 for _ in islice(of_two_cards, _PAIRS_COUNTED)):
        yield Note("deck-more-alike" if more < _PAIRS_COUNTED else "deck-many-alike", count=more)
