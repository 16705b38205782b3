"""How well a story's answers are heard: each puzzle's solution, and one choice an episode."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from voicegame.audio.samples import SAMPLE_RATE
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Option, Question
from voicegame.dialogue.inputs import Chosen
from voicegame.dialogue.stories.telling import Storyteller
from voicegame.dialogue.talk import Talk
from voicegame.language.episodes import episodes
from voicegame.language.grammar import Decision, Guess
from voicegame.language.intents import WAYS_OUT
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.recognition.listener import hear_clip
from voicegame.storage.settings import Settings

from .sets import percent
from .synthetic import speak

COLUMNS = ("Language", "Clips", "Understood", "At once", "Wrongly acted on")


def _answers(locale: Locale) -> Iterator[tuple[Question, Option]]:
    talk = Talk(locale, Settings())
    talk.exits = WAYS_OUT
    for place, (key, episode) in enumerate(episodes(locale).items()):
        wanted = (episode.puzzle.right, list(episode.choices)[place % len(episode.choices)])
        conversation = Conversation(talk, Storyteller(talk).tell(key, ()))
        conversation.start()
        while question := conversation.question:
            option = next(each for each in question.options if each.intent.get("reply") in wanted)
            yield question, option
            conversation.handle(Chosen(question.id, option.intent))


def hearings(locale: Locale) -> Iterator[tuple[Option, Guess]]:
    """Said by espeak-ng, with no room."""
    recogniser = open_recogniser(locale, WHISPER)
    for question, option in _answers(locale):
        sound = np.pad(speak(locale, option.utterance, "f2", 135), SAMPLE_RATE // 2)
        likely = [each.intent for each in question.options]
        yield option, hear_clip(recogniser, question.grammar, sound, likely)


def rows() -> Iterator[list[object]]:
    for locale in map(load_locale, languages()):
        heard = [
            (guess.ranked[:1] == (option.intent,), guess.decision is Decision.ACCEPT)
            for option, guess in hearings(locale)
        ]
        yield [
            locale.code,
            len(heard),
            percent([is_right for is_right, _ in heard]),
            percent([is_right and is_sure for is_right, is_sure in heard]),
            percent([not is_right and is_sure for is_right, is_sure in heard]),
        ]
