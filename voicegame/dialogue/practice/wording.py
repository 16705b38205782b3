"""What the game says to set a task, and to give its answer."""

from __future__ import annotations

from voicegame.dialogue.effects import Line
from voicegame.dialogue.talk import Talk
from voicegame.language.letters import letter_name
from voicegame.language.spoken_text import Words
from voicegame.learning.tasks import Task

UNWRITTEN = "🔊"
"""Stands in a caption for what can only be heard."""


def question_line(talk: Talk, task: Task, place: int = 0) -> Line:
    """The question, or the one that asks for the letter at a later place of the answer."""
    message, values = f"letters-ask-{task.wording}", dict(task.values)
    if place:
        message = f"letters-next-{task.exercise}"
        values["previous"] = letter_name(talk.locale, task.letters[place - 1])
    caption = talk.peek(message, **values | dict.fromkeys(task.unwritten, UNWRITTEN))
    words = talk.line(message, **values).words
    words = Words(f"{words.written} {task.printed}".strip(), words.spoken)
    return Line(words, caption=caption.words.written)


def answer_line(talk: Talk, task: Task) -> Line:
    """The whole answer. For one letter, it comes with the word that always goes with it."""
    wordings = (task.answer_wording or task.wording, task.exercise)
    message = next(m for w in wordings if (m := f"letters-answer-{w}") in talk.locale.messages)
    return talk.line(message, **task.values)
