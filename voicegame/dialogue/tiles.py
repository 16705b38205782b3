"""Cards as tiles."""

from voicegame.dialogue.scene import Tile
from voicegame.games.characters import JOKERS
from voicegame.language.characters import characters
from voicegame.language.deck import Card
from voicegame.language.locale import Locale


def card_tile(card: Card) -> Tile:
    return Tile(card.name, card.image_file or card.picture)


def character_tile(locale: Locale, card: str) -> Tile:
    character = characters(locale)[card]
    return Tile(character.name, character.picture, "★" if card in JOKERS else card[0].upper())
