"""What a card is, what it sounds like, and the little scene of a universe that has been built."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from voicegame.decks.lore import lore_of, setting_of
from voicegame.dialogue.effects import Background, Clip, Line
from voicegame.dialogue.scene import Deed, Moment
from voicegame.dialogue.talk import Talk
from voicegame.dialogue.tiles import card_tile, character_tile
from voicegame.language.characters import characters
from voicegame.language.deck import Card
from voicegame.language.spoken_text import Words

_ACTORS = 2


def about_card(talk: Talk, card: Card) -> Iterator[Line | Moment]:
    """Nothing, if it has no description."""
    if about := lore_of(talk.locale, card).about:
        yield Moment(Deed.SHOWS, (card_tile(card),))
        yield talk.line("card-about", card=card.name, about=as_sentence(about))


def about_character(talk: Talk, card: str) -> Iterator[Line | Moment]:
    character = characters(talk.locale)[card]
    yield Moment(Deed.SHOWS, (character_tile(talk.locale, card),))
    yield talk.line("card-about", card=character.words, about=character.about)


def cry_of(talk: Talk, card: Card) -> Iterator[Line | Clip]:
    """Nothing, if it makes no sound."""
    lore = lore_of(talk.locale, card)
    recording = Path(card.sound_file) if card.sound_file else talk.recordings.get(lore.recording)
    return _cry(talk, lore.sound, recording)


def cry_of_character(talk: Talk, card: str) -> Iterator[Line | Clip]:
    character = characters(talk.locale)[card]
    return _cry(talk, character.sound, talk.recordings.get(character.picture))


def _cry(talk: Talk, sound: str, recording: Path | None) -> Iterator[Line | Clip]:
    """A recording takes the voice's place, but the words are still written."""
    if recording:
        written = as_sentence(sound) if sound else talk.locale.text("card-recording")
        yield Line(Words(written, ""))
        yield Clip(recording)
    elif sound:
        yield Line(Words.plain(as_sentence(sound)))


def built_scene(
    talk: Talk, universe: str, cards: Sequence[Card]
) -> Iterator[Line | Clip | Background]:
    """Two of its cards do something, and the last gives its cry."""
    if setting := setting_of(talk.locale, universe):
        yield Background(setting)
    mixed = talk.chance.sample(list(cards), len(cards))
    # The card that completed the universe may have only just given its cry.
    mixed.sort(key=lambda card: next(cry_of(talk, card), None) not in (None, *talk.recent))
    actors = mixed[-_ACTORS:]
    doings = [lore_of(talk.locale, card).doing for card in actors]
    if all(doings):
        deeds = (f"{card.name} {doing}" for card, doing in zip(actors, doings, strict=True))
        yield talk.line("card-scene", deeds=talk.locale.join(deeds))
    else:
        yield talk.line("card-parade", cards=talk.locale.join(card.name for card in actors))
    yield from cry_of(talk, actors[-1])


def as_sentence(text: str) -> str:
    """What an adult typed in a cell, with a capital and a full stop."""
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")
