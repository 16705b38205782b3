"""What makes a readable deck hard to play by voice."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from voicegame.decks.reader import DeckFile
from voicegame.language.grammar import Decision
from voicegame.language.locale import Locale
from voicegame.language.matching.phonetics import alike_pairs
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import command_grammar
from voicegame.problem import Note

_PAIRS_SHOWN = 30


def review(file: DeckFile, locale: Locale) -> Iterator[Note]:
    for universe in file.deck.universes:
        if len(universe.cards) == 1:
            yield Note("deck-lone-card", universe=universe.name)
    names = [(name, e.row) for e in file.entries for name in (e.card.name, *e.card.aliases)]
    commands = command_grammar(locale)
    for name, row in names:
        if understand(name, commands).decision is Decision.ACCEPT:
            yield Note("deck-command", text=name, row=str(row))
    yield from _alike(names, locale)


def _alike(names: list[tuple[str, int]], locale: Locale) -> Iterator[Note]:
    pairs = ((names[a], names[b]) for a, b in alike_pairs([name for name, _ in names], locale))
    of_two_cards = (pair for pair in pairs if pair[0][1] != pair[1][1])
    for (first, row), (second, other) in islice(of_two_cards, _PAIRS_SHOWN):
        yield Note("deck-alike", first=first, row=str(row), second=second, other=str(other))
    if more := sum(1 for _ in of_two_cards):
        yield Note("deck-more-alike", count=more)
