"""What the game says to set a task, and to give its answer."""

from __future__ import annotations

from voicegame.dialogue.effects import Line
from voicegame.dialogue.talk import Talk
from voicegame.language.letters import alphabet, letter_name
from voicegame.language.locale import Locale, Value
from voicegame.language.spoken_text import Words
from voicegame.learning.tasks import BRAILLE_DOTS, Task
from voicegame.storage.progress import Exercise


def about(locale: Locale, letter: str) -> dict[str, Value]:
    """The values of a message about one letter."""
    return {"letter": letter_name(locale, letter), "cue": alphabet(locale)[letter].word}


def spelt(locale: Locale, letters: str) -> Words:
    names = [letter_name(locale, letter) for letter in letters]
    return Words(", ".join(n.written for n in names), ", ".join(n.spoken for n in names))


def dots(locale: Locale, letter: str) -> dict[str, Value]:
    """The values of a message about a braille cell."""
    return {"count": len(BRAILLE_DOTS[letter]), "dots": locale.join(BRAILLE_DOTS[letter])}


def question_line(talk: Talk, task: Task, place: int) -> Line:
    """The question that asks for the letter at one place of the answer."""
    if place:
        previous = letter_name(talk.locale, task.answer[place - 1])
        return talk.line(f"letters-next-{task.exercise}", previous=previous)
    if task.exercise is Exercise.SHOWN:
        # The letter is printed for those who read the terminal, and never spoken.
        words = talk.line("letters-ask-shown").words
        return Line(Words(f"{words.written} {task.given}", words.spoken))
    name = str(task.exercise)
    if task.exercise is Exercise.AFTER and len(task.given) > 1:
        name = "run-up"
    elif task.exercise is Exercise.SPELL:
        name = ("spell-name" if task.own_name else "spell") + ("-told" if task.told else "")
    return talk.line(f"letters-ask-{name}", **_values(talk.locale, task))


def answer_line(talk: Talk, task: Task) -> Line:
    """The whole answer. For one letter, it comes with the word that always goes with it."""
    locale = talk.locale
    values = _values(locale, task)
    if task.word and task.word.words.written == values["cue"] and len(task.answer) == 1:
        return talk.line("letters-answer-repeat", **values)
    if task.exercise is Exercise.AFTER:
        values["given"] = letter_name(locale, task.given[-1])
    return talk.line(f"letters-answer-{task.exercise}", **values)


def _values(locale: Locale, task: Task) -> dict[str, Value]:
    values = about(locale, task.answer[0]) | {
        "letters": spelt(locale, task.answer),
        "last": letter_name(locale, task.answer[-1]),
        "given": spelt(locale, task.given),
    }
    if task.word:
        values["word"] = task.word.words
    if task.exercise is Exercise.BRAILLE:
        values |= dots(locale, task.answer)
    return values
