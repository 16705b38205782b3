"""Memory with words: one card of each pair is written, and the other is a picture or a sound."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.games.memory.pictures import MemoryPictures
from voicegame.dialogue.practice.invitation import Reader
from voicegame.dialogue.practice.view import lettering
from voicegame.dialogue.practice.wording import UNWRITTEN
from voicegame.dialogue.scene import Scene, Tile
from voicegame.games.memory import FULL_PAIRS, State
from voicegame.language.deck import Card, Deck, Universe
from voicegame.learning.course import Entry
from voicegame.learning.tasks import in_medium
from voicegame.storage.profiles import Medium

_WORDS_IN_THE_DECK = 2 * FULL_PAIRS


def is_written(state: State, place: int) -> bool:
    """Of the two cards of a pair, it is the one with the lower number."""
    return state.cards.index(state.cards[place - 1]) == place - 1


def shared_words(readers: Sequence[Reader]) -> list[Entry]:
    """The words with a picture that all these children can read, the latest learnt first."""
    words = reversed(readers[0].reach.course.words.values())
    return [w for w in words if w.picture and all(reader.word_of(w.text) for reader in readers)]


def deck_of_words(readers: Sequence[Reader]) -> Deck:
    """If the children read too few, the first words of the course make up the number."""
    words = shared_words(readers)[:_WORDS_IN_THE_DECK]
    first = (w for w in readers[0].reach.course.words.values() if w.picture and w not in words)
    words += list(first)[: max(FULL_PAIRS - len(words), 0)]
    cards = tuple(Card(word.text, word.picture) for word in words)
    return Deck("words", (Universe("words", cards),))


class WordPictures(MemoryPictures):
    """The picture's card has no label, or the two could be matched by the shape of the word."""

    medium = Medium.PRINT

    def scene(self, state: State) -> Scene:
        return replace(super().scene(state), lettering=lettering(self.medium))

    def _face(self, state: State, place: int) -> Tile:
        tile = super()._face(state, place)
        if not is_written(state, place):
            return replace(tile, picture=tile.picture or UNWRITTEN, unwritten=True)
        word = in_medium(self.locale, self.medium, self.locale.inflect("bare", tile.label))
        return replace(tile, label=word, picture=word, unwritten=True)
