"""The games, by their name on the command line, in the order of the menu."""

from typing import Any

from voicegame.dialogue.hosts.alphabet import AlphabetHost
from voicegame.dialogue.hosts.base import Host
from voicegame.dialogue.hosts.battle import BattleHost
from voicegame.dialogue.hosts.memory import MemoryHost
from voicegame.dialogue.hosts.riddles import RiddlesHost
from voicegame.dialogue.hosts.team import TeamHost
from voicegame.dialogue.hosts.universes import UniversesHost
from voicegame.dialogue.hosts.zassiette import ZassietteHost

HOSTS: dict[str, type[Host[Any, Any, Any]]] = {
    "universes": UniversesHost,
    "alphabet": AlphabetHost,
    "battle": BattleHost,
    "memory": MemoryHost,
    "zassiette": ZassietteHost,
    "riddles": RiddlesHost,
    "team": TeamHost,
}
