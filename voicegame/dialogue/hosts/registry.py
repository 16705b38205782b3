"""The games, by their name on the command line, in the order of the menu."""

from typing import Any

from voicegame.dialogue.hosts.base import Host
from voicegame.dialogue.hosts.universes import UniversesHost

HOSTS: dict[str, type[Host[Any, Any, Any]]] = {
    "universes": UniversesHost,
}
