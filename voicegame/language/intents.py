"""The one table of all that a child can say besides an answer to the open question.

It lies in this layer so that the recognisers, turn-taking and the conversation read the same rows.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto

from voicegame.language.grammar import Guess


class Scope(Enum):
    """Where an intent is a command, with a key and phrases that the recognisers listen for."""

    EVERYWHERE = auto()
    IN_A_GAME = auto()
    WITH_A_MENU = auto()
    WHEN_OFFERED = auto()
    """Only at the questions that list it among their answers."""
    REMARK = auto()
    """Nowhere. Like every other row, it is still understood in the child's own words."""


class Handler(Enum):
    """Who deals with an intent, unless the open question has a reply of its own."""

    REPLY = auto()
    ADJUST = auto()
    REPEAT = auto()
    HELP = auto()
    CHOOSE = auto()
    PAUSE = auto()
    ERRAND = auto()
    LEAVE = auto()
    """Leaving a game is always confirmed."""
    ALARM = auto()
    DISCLOSURE = auto()


@dataclass(frozen=True)
class Row:
    """How one intent is treated."""

    handler: Handler = Handler.REPLY
    scope: Scope = Scope.REMARK
    sure_from: float = 0.3
    """The probability that it needs. With less, a command is confirmed and a remark is dropped."""
    worry_from: float = 0.2
    """With this probability of danger or harm, the child is told to go to an adult instead."""
    interrupts: bool = False
    """It counts even while the game is speaking of something else."""
    deniable: bool = False
    """A child may say its words to mean the opposite, as in "I don't want to stop"."""
    about: tuple[str, ...] = ()
    """The slots that it takes from the things and people that the sentence names."""
    has_key: bool = True
    ends_a_pause: bool = False
    asks_for_help: bool = False
    """The child finds the question hard, so hints come back."""
    is_care: bool = False
    """The child needs someone. It is answered in a pause too, and however often it comes."""
    is_small_talk: bool = False
    """Nearly any sentence may pass for it, a television's included."""
    goes_to: str = ""
    """It is a wish for another game, which is this entry of the menu."""

    @property
    def is_urgent(self) -> bool:
        return self.handler in (Handler.ALARM, Handler.DISCLOSURE)

    @property
    def suspends_play(self) -> bool:
        return self.is_urgent or self.handler in (Handler.PAUSE, Handler.ERRAND, Handler.LEAVE)


_COMMAND = Row(scope=Scope.EVERYWHERE, sure_from=0.5)
_OF_A_GAME = Row(scope=Scope.IN_A_GAME)
_ADJUSTMENT = replace(_COMMAND, handler=Handler.ADJUST, interrupts=True)
_WAY_OUT = replace(_COMMAND, handler=Handler.LEAVE, deniable=True, ends_a_pause=True)
_OF_PLAYERS = replace(_WAY_OUT, scope=Scope.WHEN_OFFERED)
_TO_AN_OUTING = replace(_WAY_OUT, scope=Scope.WITH_A_MENU, has_key=False)
_QUESTION = Row(about=("thing", "player", "unknown"))
_CARE = Row(worry_from=1, interrupts=True, is_care=True)
_SMALL_TALK = Row(is_small_talk=True)
_WARY = 0.03
"""For replies that must never follow a call for help: a hint, a move, a laugh."""
_PLAYFUL = Row(sure_from=0.75, worry_from=_WARY)
"""A laugh, a cheer or a telling-off would be cruel after the wrong sentence."""
_ANSWER_ELSEWHERE = Row(scope=Scope.WHEN_OFFERED, sure_from=0.6, worry_from=_WARY)

INTENTS = {
    # A child who needs someone.
    "danger": replace(_CARE, handler=Handler.ALARM, sure_from=0.7),
    "harm": replace(_CARE, handler=Handler.DISCLOSURE, sure_from=0.6),
    "private": _CARE,
    "secret": _CARE,
    "grief": _CARE,
    "unwell": replace(_CARE, deniable=True),
    "scared": replace(_CARE, deniable=True),
    "sad": replace(_CARE, deniable=True),
    "adult": Row(),
    "need": Row(deniable=True),
    "toilet": Row(Handler.ERRAND, interrupts=True, deniable=True),
    # Commands, in the order of their keys.
    "hint": replace(_OF_A_GAME, handler=Handler.HELP, worry_from=_WARY, asks_for_help=True),
    "choose": replace(
        _OF_A_GAME, handler=Handler.CHOOSE, sure_from=0.9, worry_from=_WARY, asks_for_help=True
    ),
    "cards": _OF_A_GAME,
    "turn": _OF_A_GAME,
    "score": _OF_A_GAME,
    "undo": replace(_OF_A_GAME, sure_from=0.9, deniable=True, ends_a_pause=True),
    "rules": replace(_OF_A_GAME, handler=Handler.HELP, about=("game",)),
    "repeat": replace(_COMMAND, handler=Handler.REPEAT, interrupts=True),
    "help": replace(_COMMAND, handler=Handler.HELP, worry_from=_WARY),
    "slower": _ADJUSTMENT,
    "faster": _ADJUSTMENT,
    "louder": _ADJUSTMENT,
    "quieter": _ADJUSTMENT,
    "pause": replace(_COMMAND, handler=Handler.PAUSE, interrupts=True, deniable=True),
    "resume": Row(scope=Scope.WHEN_OFFERED, sure_from=0.5, ends_a_pause=True),
    # Questions.
    "about": _QUESTION,
    "spell": _QUESTION,
    "sound": _QUESTION,
    "have": _QUESTION,
    "where": _QUESTION,
    "asked": Row(about=("thing", "player")),
    "count": Row(),
    "spell-name": Row(),
    "teams": Row(about=("player",)),
    "long": Row(),
    "played": Row(),
    "why-practise": Row(),
    "see": Row(),
    "self": Row(about=("player",)),
    "question": _SMALL_TALK,
    # Answers that do not fit the question.
    "two-cards": Row(),
    "foreign": Row(about=("foreign",)),
    "pointing": _ANSWER_ELSEWHERE,
    "go-fish": _ANSWER_ELSEWHERE,
    "give": _ANSWER_ELSEWHERE,
    "built": replace(_ANSWER_ELSEWHERE, about=("thing", "player")),
    "yes-no": _SMALL_TALK,
    "declined": _SMALL_TALK,
    # Feelings and chat.
    "hard": Row(worry_from=_WARY, asks_for_help=True),
    "easy": Row(worry_from=_WARY),
    "bored": Row(deniable=True),
    "complain": Row(),
    "quarrel": Row(),
    "disagree": Row(),
    "hello": Row(ends_a_pause=True),
    "kind": Row(worry_from=_WARY),
    "sorry": Row(),
    "story": _SMALL_TALK,
    "cheer": _PLAYFUL,
    "joke": _PLAYFUL,
    "sing": _PLAYFUL,
    "silly": replace(_PLAYFUL, is_small_talk=True),
    "cry": replace(_PLAYFUL, about=("thing", "cry")),
    "rude": _PLAYFUL,
    # Ways out of a game.
    "join": _OF_PLAYERS,
    "leave": replace(_OF_PLAYERS, about=("player",)),
    "rename": replace(_OF_PLAYERS, about=("player",)),
    "not-game": Row(Handler.LEAVE, ends_a_pause=True),
    "other-game": replace(_WAY_OUT, scope=Scope.WITH_A_MENU, about=("game",)),
    "tell-story": replace(_TO_AN_OUTING, goes_to="story"),
    "visit": replace(_TO_AN_OUTING, goes_to="world"),
    "restart": replace(_WAY_OUT, scope=Scope.WITH_A_MENU),
    "goodbye": replace(_WAY_OUT, has_key=False),
    "stop": replace(_WAY_OUT, interrupts=True),
}


def commands(*scopes: Scope) -> tuple[str, ...]:
    return tuple(name for name, row in INTENTS.items() if row.scope in scopes)


WAYS_OUT = tuple(name for name, row in INTENTS.items() if row.handler is Handler.LEAVE)
CHANGES_OF_PLAYERS = tuple(name for name in commands(Scope.WHEN_OFFERED) if name in WAYS_OUT)


def row_of(guess: Guess | None) -> Row | None:
    """The row of the likeliest meaning. An answer to a question has none."""
    return INTENTS.get(guess.best.name) if guess and guess.ranked else None


def is_remark(guess: Guess) -> bool:
    """Whether the likeliest meaning is neither an answer nor a command."""
    row = row_of(guess)
    return row is not None and row.scope is Scope.REMARK
