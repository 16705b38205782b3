"""Making the cards of a file fit to play: every name means one card, and every card has a group."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicegame.decks.entries import Entry
from voicegame.language.locale import Locale
from voicegame.language.matching.normalising import Sentence, split_words
from voicegame.problem import Note
from voicegame.storage.files import Warn


def without_duplicates(entries: Sequence[Entry], locale: Locale, warn: Warn) -> list[Entry]:
    """A name belongs to the first card that has it, and to a card before any alias."""
    owners: dict[Sentence, Entry] = {}
    for entry in entries:
        first = owners.setdefault(split_words(entry.card.name, locale), entry)
        if first is not entry:
            warn(_clash("deck-duplicate", entry.card.name, entry, first))

    def own_aliases(entry: Entry) -> Iterator[str]:
        for alias in entry.card.aliases:
            words = split_words(alias, locale)
            if words not in owners:
                owners[words] = entry
                yield alias
            elif owners[words] is not entry:
                warn(_clash("deck-alias-taken", alias, entry, owners[words]))

    return [
        replace(entry, card=replace(entry.card, aliases=tuple(own_aliases(entry))))
        for entry in list(owners.values())
    ]


def _clash(message: str, name: str, entry: Entry, owner: Entry) -> Note:
    return Note(message, text=name, row=str(entry.row), first=str(owner.row))


def without_stranded(kept: Sequence[Entry], read: Sequence[Entry], warn: Warn) -> list[Entry]:
    """A universe that duplicates have cut down to one card would stop the whole game."""
    before, after = (Counter(entry.universe for entry in entries) for entries in (read, kept))
    stranded = [e for e in kept if e.universe and after[e.universe] == 1 < before[e.universe]]
    if len(stranded) == len(kept):
        return list(kept)
    for entry in stranded:
        warn(Note("deck-left-alone", text=entry.card.name, row=str(entry.row)))
    emptied = {entry.universe for entry in stranded}
    return [entry for entry in kept if entry.universe not in emptied]


def with_one_spelling_per_universe(entries: Sequence[Entry], locale: Locale) -> list[Entry]:
    """A spreadsheet capitalises some cells and not others."""
    spellings: dict[Sentence, str] = {}
    return [
        replace(e, universe=spellings.setdefault(split_words(e.universe, locale), e.universe))
        for e in entries
    ]
