"""What goes into the conversation. Each names its question, so a late one can be dropped."""

from dataclasses import dataclass

from voicegame.language.grammar import Guess, Intent


@dataclass(frozen=True)
class Heard:
    """An utterance, as a recogniser judged it."""

    question: int
    guess: Guess


@dataclass(frozen=True)
class Typed:
    """A line of text."""

    question: int
    text: str


@dataclass(frozen=True)
class Chosen:
    """One of the question's options or commands, taken by key, switch or touch."""

    question: int
    intent: Intent


@dataclass(frozen=True)
class Silence:
    """Nobody has spoken for a while, or a question's wait is over."""

    question: int


Input = Heard | Typed | Chosen | Silence
