"""Scenes, moments and options as the JSON that the page's scripts draw."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from functools import cache, lru_cache
from pathlib import Path

from voicegame.decks.media import IMAGES
from voicegame.dialogue import signs
from voicegame.dialogue.effects import Option
from voicegame.dialogue.scene import Badge, Deed, Moment, Row, Scene, Tile
from voicegame.frontends import artwork
from voicegame.language.grammar import Intent
from voicegame.language.locale import Locale

Json = dict[str, object]

_LABEL = "page-label-"


def choice_key(intent: Intent) -> str:
    """The name under which the page knows an intent, the same from one question to the next."""
    return "|".join([intent.name, *(f"{slot}={value}" for slot, value in intent.slots)])


@dataclass(frozen=True)
class Drawing:
    link: Callable[[Path], str]
    """Gives an image file its address."""

    def scene(self, scene: Scene) -> Json:
        return {
            "title": scene.title,
            "alarm": scene.alarm,
            "highContrast": scene.high_contrast,
            "players": [self._badge(badge) for badge in scene.players],
            "rows": [self._row(row) for row in scene.rows],
            "writing": [[asdict(piece) for piece in word] for word in scene.writing],
            "currentWord": scene.current_word,
            "lettering": scene.lettering,
            **self._picture(scene.picture),
        }

    def moment(self, moment: Moment) -> Json:
        is_built = moment.deed is Deed.BUILDS
        return {
            "deed": moment.deed.value,
            "tiles": [self._tile(tile) for tile in moment.tiles],
            "by": moment.by,
            "other": moment.other,
            "place": self._picture("" if is_built else moment.place),
            "land": artwork.landscape(moment.place) if is_built else "",
        }

    def options(self, options: Iterable[Option]) -> list[Json]:
        return [
            {
                "key": choice_key(option.intent),
                "label": option.label.written,
                "group": option.group,
                "unwritten": option.unwritten,
                **self._picture(signs.picture_of(option), option.label.written),
            }
            for option in options
        ]

    def _badge(self, badge: Badge) -> Json:
        return asdict(badge) | self._picture(badge.picture, badge.name if badge.friend else "")

    def _row(self, row: Row) -> Json:
        return {
            "area": row.area.value,
            "title": row.title,
            "complete": row.complete,
            "owner": row.owner,
            "holder": row.holder,
            "land": artwork.landscape(row.setting) if row.setting or row.complete else "",
            "tiles": [self._tile(tile) for tile in row.tiles],
            **self._picture(row.picture),
        }

    def _tile(self, tile: Tile) -> Json:
        return {
            "label": tile.label,
            "corner": tile.corner,
            "faceDown": tile.face_down,
            "empty": tile.empty,
            "marked": tile.marked,
            "unwritten": tile.unwritten,
            "key": choice_key(tile.intent) if tile.intent else "",
            **self._picture("" if tile.face_down else tile.picture, tile.label),
        }

    def _picture(self, picture: str, label: str = "") -> Json:
        if (art := _art(picture, label)) is None:
            return {"picture": "", "art": [], "image": self.link(Path(picture))}
        return {"picture": picture, "art": art, "image": ""}


@lru_cache(maxsize=4096)
def _art(picture: str, label: str) -> list[str] | None:
    """None for a deck's own image. Every frame names the same few pictures again."""
    return None if Path(picture).suffix.lower() in IMAGES else artwork.files_for(picture, label)


@cache
def labels(locale: Locale) -> dict[str, str]:
    """The page's own words."""
    names = (name for name in locale.messages.sources if name.startswith(_LABEL))
    return {name.removeprefix(_LABEL): locale.text(name) for name in names}
