"""The pictures of commands, and of the questions that are not about the cards on the table."""

from __future__ import annotations

from collections.abc import Iterable

from voicegame.dialogue.effects import Option
from voicegame.dialogue.scene import DRAWN, Deed, Moment, Tile
from voicegame.dialogue.talk import Talk
from voicegame.dialogue.tiles import card_tile, character_tile
from voicegame.language.characters import characters
from voicegame.language.grammar import Intent
from voicegame.storage.profiles import Profile

COMMANDS = {
    "about": "🔎",
    "who-asked": "💬",
    "cards": f"{DRAWN}cards",
    "choose": "🎲",
    "contents": "🌍",
    "count": "🧮",
    "faster": "🐇",
    "goodbye": "👋",
    "help": "🛟",
    "hint": "💡",
    "join": f"{DRAWN}join",
    "leave": "🚪",
    "louder": f"{DRAWN}louder",
    "other-game": "🏠",
    "pause": f"{DRAWN}pause",
    "quieter": f"{DRAWN}quieter",
    "rename": "🏷️",
    "repeat": f"{DRAWN}repeat",
    "restart": f"{DRAWN}restart",
    "rules": "📖",
    "score": "🏆",
    "sing": "🎶",
    "slower": "🐢",
    "spell": "🔤",
    "stop": f"{DRAWN}stop",
    "turn": "👉",
    "undo": f"{DRAWN}undo",
}
"""A question such as "do you want to stop?" shows the picture of the key that led to it."""

_REPLIES = {
    "no": f"{DRAWN}no",
    "resume": f"{DRAWN}play",
    "yes": f"{DRAWN}yes",
}


def picture_of(option: Option) -> str:
    """Yes, no and "let's play" look the same wherever they are offered."""
    name = option.intent.name
    return _REPLIES.get(name) or option.picture or COMMANDS.get(name, "")


def about(*tiles: Tile) -> Moment:
    """What a question is about, for its `shows`."""
    return Moment(Deed.WONDERS, tiles)


def about_children(children: Iterable[Profile]) -> Moment:
    return about(*(Tile(child.words.written, child.picture) for child in children))


def about_intent(talk: Talk, intent: Intent, options: Iterable[Option] = ()) -> Moment:
    """For "did you say…?": the command, or the card or the option that may have been meant."""
    option = next((each for each in options if each.intent == intent), None)
    if option is not None:
        return about(Tile(option.label.written, option.picture, unwritten=option.unwritten))
    tiles = [tile for _, value in intent.slots if (tile := _named(talk, value))]
    if intent.name in COMMANDS:
        tiles.insert(
            0, Tile(talk.locale.phrase(intent.name), COMMANDS[intent.name], unwritten=True)
        )
    return about(*tiles or [Tile("?", "👂", unwritten=True)])


def _named(talk: Talk, thing: str | None) -> Tile | None:
    if thing in talk.topics.cards:
        return card_tile(talk.topics.cards[thing])
    if thing in characters(talk.locale):
        return character_tile(talk.locale, thing)
    player = talk.topics.players.get(thing or "")
    return Tile(player.name, player.picture) if player else None


def waiting(talk: Talk) -> Moment:
    return Moment(Deed.RESTS, (Tile(talk.locale.text("option-pause"), COMMANDS["pause"]),))
