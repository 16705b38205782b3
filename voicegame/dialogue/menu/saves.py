"""Whether a saved game can be played, since valid JSON can still hold nonsense."""

from __future__ import annotations

import msgspec

from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.games.match import resumed_game
from voicegame.dialogue.games.registry import HOSTS, host_of
from voicegame.dialogue.talk import Talk
from voicegame.games.base import Level, RefusalError, SetupError, chance_at
from voicegame.language.locale import languages, load_locale
from voicegame.storage.saves import SavedGame
from voicegame.storage.settings import Settings

_MOVES_TRIED = 200
_NONSENSE = (
    msgspec.ValidationError,
    RefusalError,
    SetupError,
    ArithmeticError,
    LookupError,
    ValueError,
    StopIteration,
    RuntimeError,
)


def playable(saved: SavedGame) -> bool:
    """The state must be one that the rules can reach, and a rehearsal must go well."""
    setup = saved.setup
    if setup.game not in HOSTS or setup.language not in languages():
        return False
    talk = Talk(load_locale(setup.language), Settings())
    seats = range(len(setup.players))
    deck = {u.name: [c.name for c in u.cards] for u in setup.deck.universes} if setup.deck else {}
    try:
        host = host_of(setup.game, setup.options)(talk, setup)
        game, state = host.game, msgspec.convert(saved.state, host.game.state_type)
        is_sound = host.children and game.is_reachable(state, seats, deck)
        if not is_sound or game.turn(state) not in seats:
            return False
        host.deal()  # For a rematch.
        chance = chance_at(setup.seed, "rehearsal")
        for _ in range(_MOVES_TRIED):
            if (seat := game.turn(state)) is not None:
                move = game.choose(game.view(state, seat), Level.GENTLE, chance)
                state = game.apply(state, move).state
        Conversation(talk, resumed_game(talk, saved)).start()
    except _NONSENSE:
        return False
    return True
