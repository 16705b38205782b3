"""Scenes and options as the JSON that the page's scripts draw."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import cache

from voicegame.dialogue.effects import Option
from voicegame.dialogue.scene import Row, Scene, Tile
from voicegame.language.grammar import Intent
from voicegame.language.locale import Locale

Json = dict[str, object]

_LABEL = "page-label-"


def choice_key(intent: Intent) -> str:
    """The name under which the page knows an intent, the same from one question to the next."""
    return "|".join([intent.name, *(f"{slot}={value}" for slot, value in intent.slots)])


def draw_scene(scene: Scene) -> Json:
    return {
        "title": scene.title,
        "picture": scene.picture,
        "players": [asdict(badge) for badge in scene.players],
        "rows": [_draw_row(row) for row in scene.rows],
    }


def _draw_row(row: Row) -> Json:
    return {
        "area": row.area.value,
        "title": row.title,
        "picture": row.picture,
        "complete": row.complete,
        "tiles": [_draw_tile(tile) for tile in row.tiles],
    }


def _draw_tile(tile: Tile) -> Json:
    return {
        "label": tile.label,
        "picture": "" if tile.face_down else tile.picture,
        "corner": tile.corner,
        "faceDown": tile.face_down,
        "empty": tile.empty,
        "marked": tile.marked,
        "key": choice_key(tile.intent) if tile.intent else "",
    }


def draw_options(options: Iterable[Option]) -> Sequence[Json]:
    return [
        {
            "key": choice_key(option.intent),
            "label": option.label.written,
            "picture": option.picture,
            "group": option.group,
        }
        for option in options
    ]


@cache
def labels(locale: Locale) -> dict[str, str]:
    """The page's own words."""
    names = (name for name in locale.messages.sources if name.startswith(_LABEL))
    return {name.removeprefix(_LABEL): locale.text(name) for name in names}
