"""The places of a child's world, and who or what is to be found in each."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from voicegame.decks import whole_deck
from voicegame.decks.lore import EMBLEMS, known_cards, setting_of
from voicegame.dialogue.effects import Effect, Line
from voicegame.dialogue.replies.descriptions import (
    about_card,
    about_character,
    built_scene,
    cry_of,
    cry_of_character,
)
from voicegame.dialogue.replies.friends import friend_line, friend_names, in_character
from voicegame.dialogue.replies.remarks import games_played
from voicegame.dialogue.scene import Deed, Moment, Tile
from voicegame.dialogue.stories.cast import as_words
from voicegame.dialogue.talk import Talk
from voicegame.dialogue.tiles import card_tile, character_tile
from voicegame.games.characters import JOKERS
from voicegame.language.characters import characters
from voicegame.language.deck import Card, Universe
from voicegame.language.episodes import episodes
from voicegame.language.grammar import Term
from voicegame.language.letters import letter_name
from voicegame.language.locale import Locale
from voicegame.language.questions import card_term
from voicegame.language.spoken_text import Words
from voicegame.storage.world import News, World

SHELF = "shelf"
_MOST_NAMED = 4


@dataclass(frozen=True)
class Resident:
    """A card, a friend, a letter's character or a story."""

    term: Term
    name: Words
    tile: Tile
    meeting: Callable[[], Iterable[Effect]]


@dataclass(frozen=True)
class Place:
    """The residents are in the order in which they are offered."""

    term: Term
    picture: str
    residents: tuple[Resident, ...]
    arrival: Callable[[], Iterable[Effect]]
    setting: str = ""
    has_news: bool = False

    @property
    def name(self) -> str:
        return self.term.forms[0]


def universes_by_setting(locale: Locale) -> dict[str, Universe]:
    return {setting_of(locale, each.name): each for each in whole_deck(locale.code).universes}


def place_terms(locale: Locale) -> dict[str, Term]:
    """Every place that a world can come to have."""
    names = {term.value: term.forms for term in locale.terms("spot")}
    for setting, universe in universes_by_setting(locale).items():
        names[setting] = (universe.name, *names.get(setting, ()))
    return {spot: Term(spot, forms) for spot, forms in names.items()}


def has_news(locale: Locale, world: World) -> bool:
    """Whether a universe has cards that the child has not yet visited."""
    known = known_cards(locale, world.cards)
    return any(len(u.cards) > world.visited.get(setting_of(locale, u.name), 0) for u in known)


def places(
    talk: Talk, child: str, choices: Mapping[str, str], letters: Collection[str]
) -> list[Place]:
    """Those with something new come first, and of these the ones that the child has built."""
    world = talk.world(child)
    found = [_universe(talk, child, each) for each in known_cards(talk.locale, world.cards)]
    found.sort(key=lambda p: (not p.has_news, p.setting not in world.built))
    others = (_house(talk, child), _shelf(talk, choices), _garden(talk, letters))
    # The second place to be named is never a universe, so that the others get known.
    homes = [place for place in others if place.residents]
    talk.chance.shuffle(homes)
    return [found[0], *homes, *found[1:]]


def _universe(talk: Talk, child: str, universe: Universe) -> Place:
    setting, world = setting_of(talk.locale, universe.name), talk.world(child)
    known = world.visited.get(setting, 0)
    new = universe.cards[known:]

    def arrival() -> Iterator[Effect]:
        scene = list(built_scene(talk, universe.name, new if len(new) > 1 else universe.cards))
        yield scene[0]
        yield talk.line(f"world-at-{setting}")
        if setting in world.built:
            yield talk.line("world-built-by-you")
        if known and new:
            names = talk.locale.join(card.name for card in new[:_MOST_NAMED])
            yield talk.line("world-newcomers", cards=names)
        yield from scene[1:]
        news = (News("visited", setting),)
        yield talk.gain(child, World(visited={setting: len(universe.cards)}, news=news))

    def resident(card: Card) -> Resident:
        tile = replace(card_tile(card), marked=bool(known) and card in new)

        def meeting() -> list[Effect]:
            return [*about_card(talk, card), *cry_of(talk, card)]

        return Resident(card_term(card), Words.plain(card.name), tile, meeting)

    older = talk.chance.sample(universe.cards[:known], len(universe.cards[:known]))
    residents = tuple(map(resident, (*new, *older)))
    term = place_terms(talk.locale)[setting]
    return Place(term, EMBLEMS[setting], residents, arrival, setting, bool(new))


def _house(talk: Talk, child: str) -> Place:
    locale, together = talk.locale, talk.world(child).friends

    def meeting(kind: str, name: str) -> Iterator[Effect]:
        yield Moment(Deed.SHOWS, (Tile(name, locale.table("menu")["friends"][name]),))
        yield in_character(talk, name, "about")
        yield friend_line(talk, name, f"world-home-of-{kind}")
        yield friend_line(talk, name, "world-games-together", count=together.get(kind, 0))

    def arrival() -> list[Line]:
        return [talk.line("world-at-house"), games_played(talk, child)]

    kinds = {term.value: term.forms for term in locale.terms("friend")}
    residents = [
        Resident(
            Term(kind, (name, *kinds[kind])),
            Words.plain(name),
            Tile(name, locale.table("menu")["friends"][name]),
            partial(meeting, kind, name),
        )
        for kind, name in friend_names(locale).items()
    ]
    talk.chance.shuffle(residents)
    return Place(place_terms(locale)["house"], "🛋️", tuple(residents), arrival)


def _shelf(talk: Talk, choices: Mapping[str, str]) -> Place:
    locale, residents = talk.locale, []
    for key, episode in reversed(episodes(locale).items()):
        if choice := episode.choices.get(choices.get(key, "")):
            keepsake = Tile(choice.say[0], choice.picture)
            meeting: list[Effect] = [
                Moment(Deed.SHOWS, (keepsake,)),
                Line(as_words(locale, choice.kept)),
            ]
            title = as_words(locale, episode.title)
            tile = Tile(title.written, episode.picture)
            residents.append(Resident(Term(key, (title.written,)), title, tile, meeting.copy))

    def arrival() -> list[Line]:
        return [talk.line("world-at-shelf", count=len(residents))]

    return Place(place_terms(locale)[SHELF], "📚", tuple(residents), arrival)


def _garden(talk: Talk, letters: Collection[str]) -> Place:
    locale = talk.locale

    def meeting(card: str) -> Iterator[Effect]:
        name, letter = characters(locale)[card].words, letter_name(locale, card[0])
        yield talk.line("world-letter-of", letter=letter, character=name)
        yield from about_character(talk, card)
        yield from cry_of_character(talk, card)

    residents = [
        Resident(each.term(card), each.words, character_tile(locale, card), partial(meeting, card))
        for card, each in characters(locale).items()
        if card not in JOKERS and card[0].upper() in letters
    ]
    talk.chance.shuffle(residents)

    def arrival() -> list[Line]:
        return [talk.line("world-at-garden", count=len(residents))]

    return Place(place_terms(locale)["garden"], "🌻", tuple(residents), arrival)
