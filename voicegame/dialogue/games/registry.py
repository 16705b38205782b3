"""The games, by their name on the command line, in the order of the menu."""

from typing import Any

from voicegame.dialogue.games.alphabet.host import AlphabetHost
from voicegame.dialogue.games.battle.host import BattleHost
from voicegame.dialogue.games.host import Host
from voicegame.dialogue.games.memory.host import MemoryHost
from voicegame.dialogue.games.riddles.host import RiddlesHost
from voicegame.dialogue.games.team.host import TeamHost
from voicegame.dialogue.games.universes.host import UniversesHost
from voicegame.dialogue.games.zassiette.host import ZassietteHost

HOSTS: dict[str, type[Host[Any, Any, Any]]] = {
    "universes": UniversesHost,
    "alphabet": AlphabetHost,
    "battle": BattleHost,
    "memory": MemoryHost,
    "zassiette": ZassietteHost,
    "riddles": RiddlesHost,
    "team": TeamHost,
}
