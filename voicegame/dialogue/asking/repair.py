"""What the game does when it has not understood: one policy for each kind of question."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from voicegame.language.intents import WAYS_OUT


class Step(Enum):
    """One way to deal with a miss or a doubt."""

    KEEP_LISTENING = auto()
    """One stray sentence was probably meant for the room."""
    ASK_AGAIN = auto()
    OFFER_TWO = auto()
    OFFER_ONE = auto()
    OFFER_KEYS = auto()
    PAUSE = auto()
    CONFIRM = auto()
    HAND_BACK = auto()
    """The doubtful answer goes to whoever asked, marked as unsure."""
    COUNT_A_MISS = auto()
    GIVE_UP = auto()
    """Whoever asked gets UNCLEAR."""


@dataclass(frozen=True)
class Policy:
    """The steps that one kind of question takes."""

    spoken_misses: tuple[Step, ...]
    """For the first miss, the second, and so on. The last step repeats."""
    typed_miss: Step
    spoken_doubt: Step
    typed_doubt: Step
    same_mistake: Step
    """For an answer that keeps being taken for the same wrong thing."""
    exits: Mapping[str, str]
    """The ways out that are confirmed and taken, and what each leads to. Others are answers."""
    help: str
    """The message that lists some commands."""
    withheld: tuple[str, ...] = ()
    """Remarks whose usual reply would give the answer away."""
    nudges: bool = True
    """Whether silence brings a reminder."""

    def after_misses(self, misses: int) -> Step:
        return self.spoken_misses[min(misses, len(self.spoken_misses)) - 1]


GAME = Policy(
    # A child who is misheard says the same again, so each miss brings an easier question.
    spoken_misses=(
        Step.KEEP_LISTENING,
        Step.OFFER_TWO,
        Step.OFFER_ONE,
        Step.OFFER_KEYS,
        Step.KEEP_LISTENING,
        Step.ASK_AGAIN,
        Step.KEEP_LISTENING,
        Step.PAUSE,
    ),
    typed_miss=Step.ASK_AGAIN,
    spoken_doubt=Step.CONFIRM,
    typed_doubt=Step.CONFIRM,
    same_mistake=Step.COUNT_A_MISS,
    exits={name: name for name in WAYS_OUT},
    help="help-anywhere",
)

QUIZ = replace(
    GAME,
    # To suggest an answer, or to ask "did you say…?", might give the right one away.
    spoken_misses=(Step.KEEP_LISTENING, Step.GIVE_UP),
    typed_miss=Step.GIVE_UP,
    spoken_doubt=Step.HAND_BACK,
    typed_doubt=Step.GIVE_UP,
    same_mistake=Step.GIVE_UP,
    withheld=("spell", "sing"),
)

MENU = replace(GAME, exits={"stop": "goodbye", "goodbye": "goodbye"}, help="help-in-menu")
