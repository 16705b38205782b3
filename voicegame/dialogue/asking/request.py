"""What is put to a player, and what comes back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from voicegame.dialogue.asking.repair import GAME, Policy
from voicegame.dialogue.effects import Effect, Line, Question
from voicegame.language.grammar import Guess, Intent
from voicegame.language.spoken_text import Words

SILENCE = Intent("silence")
UNCLEAR = Intent("unclear")
"""With SILENCE, the two extra answers to a question that has a wait."""


@dataclass(frozen=True)
class Request:
    """A question, and all that is needed to keep it going."""

    prompt: Sequence[Line]
    """Said first, and again after each interruption."""
    question: Question
    help: Sequence[Line] = ()
    """How to answer. By default, two of the options are suggested."""
    listed: Sequence[Intent] = ()
    """The answers that the prompt names, in order, so that "the first one" means something."""
    commands: Sequence[str] = ()
    """More commands to listen for. Those that are not asides come back as the answer."""
    asides: Mapping[str, Callable[[Intent], Iterable[Effect]]] = field(default_factory=dict)
    """Intents and remarks that are dealt with while the question stays open."""
    remarks: Sequence[str] = ()
    """Remarks that are offered beside the commands, for those who do not speak."""
    choose: Callable[[], Intent] | None = None
    """Answers "choose for me". By default an option is drawn."""
    describe: Callable[[Intent], Words | None] | None = None
    """Names a doubtful answer, to have it confirmed. By default, its option's label."""
    possible: Callable[[Intent], bool] = lambda _: True
    """A doubtful answer that fails this is not worth asking about."""
    recap: Callable[[], Sequence[Line]] = tuple
    """Said when a pause ends."""
    policy: Policy = GAME
    read: Callable[[str], Intent | None] | None = None
    """Reads typed text before the grammar does."""
    reread: Callable[[Guess, str], Guess] = lambda guess, _: guess
    """What a guess means at this question. It is also given the text, if that was typed."""


@dataclass(frozen=True)
class Answer:
    """What the player meant, and how it came."""

    intent: Intent
    spoken: bool = False
    suggested: bool = False
    """The game named this answer first, after failing to understand."""
    sure: bool = True
    ranked: tuple[Intent, ...] = ()
    """All that the last input may have meant."""
    typed: bool = False
    helped: bool = False
    """The child asked for help, or was silent long enough to be given some."""
