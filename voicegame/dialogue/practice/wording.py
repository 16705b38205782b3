"""What the game says to set a task, to give its answer, and to teach it after a miss."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from voicegame.dialogue.effects import Line
from voicegame.dialogue.talk import Talk
from voicegame.language.letters import letter_name
from voicegame.language.locale import Value
from voicegame.language.spoken_text import Words
from voicegame.learning.tasks import Task

UNWRITTEN = "🔊"
"""Stands in a caption for what can only be heard."""
_PAUSE = {"pause": Words("", ",")}
"""It sets a sound or a word apart for the ear, and is not written."""


def lesson_lines(talk: Talk, task: Task, *, is_new: bool) -> Iterator[Line]:
    """What is said before the question."""
    own = [(task.teach, task.values)] if task.teach and is_new else []
    for wording, values in (*own, *task.notes):
        yield _line(talk, f"letters-teach-{wording}", values)


def question_line(talk: Talk, task: Task, place: int = 0) -> Line:
    """The question, or the one that asks for the letter at a later place of the answer."""
    message, values = f"letters-ask-{task.wording}", {**task.values, **_PAUSE}
    if place:
        message = f"letters-next-{task.exercise}"
        values["previous"] = letter_name(talk.locale, task.letters[place - 1])
    caption = talk.peek(message, **values | dict.fromkeys(task.unwritten, UNWRITTEN)).words.written
    words = talk.line(message, **values).words
    # A braille display would spell the word that is to be built.
    written = caption if task.blocks and talk.screen_reader == "braille" else words.written
    return Line(Words(f"{written} {task.printed}".strip(), words.spoken), caption=caption)


def answer_line(talk: Talk, task: Task) -> Line:
    """The whole answer. For one letter, it comes with the word that always goes with it."""
    return _line(talk, _message(talk, task, "answer") or "", task.values)


def model_line(talk: Talk, task: Task) -> Line:
    """The way to the answer, slowly. Most answers show that already."""
    message = _message(talk, task, "model")
    return _line(talk, message, task.values) if message else answer_line(talk, task)


def together_line(talk: Talk, task: Task) -> Line:
    if message := _message(talk, task, "together"):
        return _line(talk, message, task.values)
    answer = task.right.label if task.right else letter_name(talk.locale, task.letters)
    return talk.line("letters-together", answer=answer)


def _message(talk: Talk, task: Task, kind: str) -> str | None:
    """The message of some kind for the task's wording or, failing that, for its exercise."""
    names = (f"letters-{kind}-{w}" for w in (task.answer_wording or task.wording, task.exercise))
    return next((name for name in names if name in talk.locale.messages), None)


def _line(talk: Talk, message: str, values: Mapping[str, Value]) -> Line:
    return talk.line(message, **values, **_PAUSE)
