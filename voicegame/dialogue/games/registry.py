"""The games, by their name on the command line, in the order of the menu."""

from collections.abc import Mapping
from typing import Any

from voicegame.dialogue.games.alphabet.host import AlphabetHost
from voicegame.dialogue.games.battle.host import BattleHost
from voicegame.dialogue.games.host import Host
from voicegame.dialogue.games.memory.host import MemoryHost
from voicegame.dialogue.games.referee.alphabet_host import AlphabetReferee
from voicegame.dialogue.games.referee.universes_host import UniversesReferee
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

REFEREES: dict[str, type[Host[Any, Any, Any]]] = {
    "universes": UniversesReferee,
    "alphabet": AlphabetReferee,
}
REAL_CARDS = "real_cards"
"""The option that has a game's referee take the place of its host."""
LATER_UNIVERSES = "later_universes"
"""The option that deals from the five universes that open later, in place of the first five."""


def host_of(game: str, options: Mapping[str, object]) -> type[Host[Any, Any, Any]]:
    return REFEREES[game] if options.get(REAL_CARDS) and game in REFEREES else HOSTS[game]
