"""Real cries, from Tux Paint's stamps if this computer has them. None comes with the game."""

import os
from collections.abc import Iterable
from pathlib import Path

_STAMPS = {
    "🐄": "animals/mammals/bovines/cow",
    "🐖": "animals/mammals/pig",
    "🐑": "animals/mammals/bovines/sheep",
    "🐐": "animals/mammals/bovines/goat",
    "🐎": "animals/mammals/equines/horse",
    "🐔": "animals/birds/hen",
    "🦆": "animals/birds/duck",
    "🐕": "animals/mammals/dogs/dog",
    "🐈": "seasonal/halloween/blackcat",
    "🐱": "seasonal/halloween/blackcat",
    "🐁": "animals/mammals/rodents/mouse",
    "🦃": "animals/birds/turkey",
    "🐝": "animals/insects/bee",
    "🐋": "animals/mammals/aquatic/whale",
    "🐬": "animals/mammals/aquatic/dolphin",
    "🐧": "animals/birds/penguin",
    "🦁": "animals/mammals/cats/lion",
    "🐅": "animals/mammals/cats/tiger",
    "🐘": "animals/mammals/elephant",
    "🦓": "animals/mammals/equines/zebra",
    "🐒": "animals/mammals/apes/chimp",
    "🦍": "animals/mammals/apes/gorilla",
    "🦛": "animals/mammals/hippopotamus",
    "🐸": "animals/amphibians/frog",
    "🍎": "food/fruit/apple_red",
    "🥁": "hobbies/music/percussion/drumkit",
}
_FOLDERS = (
    "/usr/share/tuxpaint/stamps",
    "/usr/local/share/tuxpaint/stamps",
    "~/.tuxpaint/stamps",
    "/Library/Application Support/TuxPaint/stamps",
    "~/Library/Application Support/TuxPaint/stamps",
    "${ProgramFiles}/TuxPaint/data/stamps",
    "${ProgramFiles(x86)}/TuxPaint/data/stamps",
)


def installed_recordings(folders: Iterable[str] = _FOLDERS) -> dict[str, Path]:
    """Sound files, by the emoji of who makes the sound."""
    # Unlike pathlib's, these functions take a missing home or a forbidden folder calmly.
    roots = (os.path.expandvars(os.path.expanduser(folder)) for folder in folders)  # noqa: PTH111
    found = (
        (picture, Path(root, f"{stamp}.ogg"))
        for root in roots
        for picture, stamp in _STAMPS.items()
    )
    return {picture: path for picture, path in found if os.path.isfile(path)}  # noqa: PTH113
