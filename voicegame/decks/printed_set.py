"""What a printed set is made of, in ink and in braille alike."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Literal

from voicegame.decks import built_in_deck, in_region, later_deck
from voicegame.decks.lore import EMBLEMS, setting_of
from voicegame.games.base import SetupError
from voicegame.games.characters import DECK, JOKERS, letters_around, rank
from voicegame.games.refereed.universes import in_play
from voicegame.games.universes import Options
from voicegame.language import braille
from voicegame.language.characters import characters
from voicegame.language.deck import Card, Deck
from voicegame.language.locale import Locale
from voicegame.language.regions import country_of
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn

LABEL_CELLS, LABEL_LINES = 10, 3
"""Ten cells of standard size just fit across a card."""

Notch = Literal["pointed", "square", "round"]
_NOTCHES: tuple[Notch, ...] = ("pointed", "square", "round")
_MOST_NOTCHES = 5
_BETWEEN_SYLLABLES = re.compile(
    r"(?<=[aeiouyàâéèêîôû])(?=[^\W\daeiouyàâéèêîôû][lrh]?[aeiouyàâéèêîôû])"
)


@dataclass(frozen=True)
class Face:
    card: Card
    corner: str
    """Its number in its universe, or its letter."""
    label: tuple[str, ...]
    """Lines of braille. There are none if the name cannot be written so."""
    heading: str = ""
    """If it is not the name of its family."""


@dataclass(frozen=True)
class Family:
    """A universe, or the whole alphabet."""

    name: str
    faces: tuple[Face, ...]
    label: tuple[str, ...]
    setting: str = ""
    notch: Notch = "pointed"
    notches: int = 0
    """How many are cut in the bottom edge of its cards."""

    @property
    def emblem(self) -> str:
        return EMBLEMS.get(self.setting, "")


@dataclass(frozen=True)
class PrintedSet:
    name: str
    families: tuple[Family, ...]
    places: tuple[Family, ...]
    """Those of the board."""
    unlabelled: tuple[Note, ...] = ()


class _Labels:
    """A label has no article, so that its first cell is the word's first letter."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        self.notes: list[Note] = []

    def of(self, name: str) -> tuple[str, ...]:
        words = re.split(r"([ -])", self._locale.inflect("bare", name) or name)
        try:
            cells = braille.cells(self._locale, "".join(map(self._divided, words)))
        except ProblemError as problem:
            self.notes.append(Note(problem.message, **{**problem.values, "text": name}))
            return ()
        lines = braille.wrap(cells, LABEL_CELLS)
        if len(lines) > LABEL_LINES:
            self.notes.append(Note("braille-too-long", text=name, lines=LABEL_LINES))
        return tuple(lines[:LABEL_LINES])

    def _divided(self, word: str) -> str:
        """A word that is longer than a line gets a hyphen between two syllables."""
        if len(braille.cells(self._locale, word)) <= LABEL_CELLS:
            return word
        breaks = [found.start() for found in _BETWEEN_SYLLABLES.finditer(word)]
        fitting = [n for n in breaks if len(braille.cells(self._locale, word[:n])) < LABEL_CELLS]
        return f"{word[: fitting[-1]]}-{self._divided(word[fitting[-1] :])}" if fitting else word

    def place(self, message: str) -> Family:
        name = self._locale.text(message)
        return Family(name, (), self.of(name.lower()))


def built_in(locale: Locale, region: str | None, *, later: bool = False) -> Deck:
    """The first five universes or the later five, under the names that the referee will say."""
    cards = later_deck(locale.code) if later else built_in_deck(locale.code)
    deck = in_region(cards, locale.in_country(country_of(region)))
    return replace(deck, name=locale.text("deck-print-later" if later else "deck-print-built-in"))


def deck_set(deck: Deck, locale: Locale, options: Options | None = None) -> PrintedSet:
    """The whole deck or, given a game's options, just the cards that its referee will expect."""
    sizes = {each.name: len(each.cards) for each in deck.universes}
    if options is not None:
        try:
            played = in_play({u.name: [c.name for c in u.cards] for u in deck.universes}, options)
        except SetupError as error:
            title = locale.text("universes-title")
            raise ProblemError(f"setup-{error.reason}", game=title, **error.details) from error
        sizes = {each.id: len(each.cards) for each in played}
    labels = _Labels(locale)
    families = tuple(
        Family(
            universe.name,
            tuple(
                Face(card, str(number), labels.of(card.name))
                for number, card in enumerate(universe.cards[: sizes[universe.name]], 1)
            ),
            labels.of(universe.name),
            setting_of(locale, universe.name),
            _NOTCHES[place // _MOST_NOTCHES % len(_NOTCHES)],
            place % _MOST_NOTCHES + 1,
        )
        for place, universe in enumerate(deck.universes)
        if universe.name in sizes
    )
    places = (*families, labels.place("table-bowl"))
    return PrintedSet(deck.name, families, places, tuple(labels.notes))


def alphabet_set(locale: Locale) -> PrintedSet:
    """All 54 cards. Each is headed by the letters that can follow it, and none has a notch."""
    labels, cast = _Labels(locale), characters(locale)

    def face(card: str) -> Face:
        name, is_joker = cast[card].name, card in JOKERS
        joker = locale.text("print-joker")
        label = (*labels.of(joker) * is_joker, *labels.of(name.lower()))
        heading = joker if is_joker else " ".join(letters_around(card).upper())
        return Face(Card(name, cast[card].picture), "" if is_joker else name[0], label, heading)

    name = locale.text("print-alphabet-name")
    family = Family(name, tuple(map(face, sorted(DECK, key=rank))), labels.of(name))
    places = (labels.place("table-pile"), labels.place("print-played"))
    return PrintedSet(name, (family,), places)


def embossed(printed: PrintedSet, locale: Locale, warn: Warn) -> bytes:
    """A .brf file: the labels of the cards and then of the board, and each family's list."""
    labels = [face.label for family in printed.families for face in family.faces if face.label]
    if not labels:
        raise ProblemError(printed.unlabelled[0].message, **printed.unlabelled[0].values)
    for note in printed.unlabelled:
        warn(note)
    labels += (place.label for place in printed.places if place.label)
    paper = braille.Paper()
    rows = (_side_by_side(labels[n : n + 2], paper.width // 2) for n in range(0, len(labels), 2))
    lists = (_listed(family, locale) for family in printed.families)
    return braille.brf([*braille.pages(rows, paper), *braille.pages(lists, paper)])


def _side_by_side(labels: list[tuple[str, ...]], width: int) -> list[str]:
    lines = range(max(map(len, labels)))
    return [
        "".join("".join(label[n : n + 1]).ljust(width, braille.BLANK) for label in labels)
        for n in lines
    ]


def _listed(family: Family, locale: Locale) -> list[str]:
    """Whole names, under the family's name and its edge. A name with no braille is left out."""
    edge = locale.text(f"print-edge-{family.notch}", count=family.notches)
    names = dict.fromkeys(face.card.name for face in family.faces if face.label)
    heading = [family.name] * bool(family.label) + [edge] * bool(family.notches)
    indent = braille.BLANK * 2
    return [
        *(braille.cells(locale, line) for line in heading),
        *(indent + braille.cells(locale, name) for name in names),
    ]
