"""What is on show, kept in time with the voice. Each change goes out as one whole frame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass
from itertools import count

from voicegame.dialogue.effects import Chime, Effect, End, Line, Option, Question
from voicegame.dialogue.scene import Scene
from voicegame.frontends.page.drawing import Json, choice_key, draw_options, draw_scene, labels
from voicegame.frontends.signals import Hearing, Listening, NoticeText, Reached, Signal, Voiced
from voicegame.games.base import Seat
from voicegame.language.locale import Locale


@dataclass(frozen=True)
class Caption:
    """A line or a notice. By its id the page knows what a screen reader has read already."""

    id: int
    text: str
    language: str | None = None
    only_for: Seat | None = None
    notice: bool = False


class Stage:
    """A frame holds all that a browser needs, so a reload loses nothing."""

    def __init__(
        self, locale: Locale, publish: Callable[[Json], None], *, microphone: bool
    ) -> None:
        self.question: Question | None = None
        self._locale = locale
        self._publish = publish
        self._microphone = microphone
        self._scene = Scene("")
        self._scenes_ahead = 0
        self._scene_is_new = False
        self._captions: list[Caption] = []
        self._caption_ids = count()
        self._captions_are_old = False
        self._revealed: tuple[Option, ...] | None = None
        self._chimes: list[str] = []
        self._voiced = False
        self._speaking = False
        self._listening = False
        self._over = False

    @property
    def offered(self) -> dict[str, Option]:
        """The only answers that the page may give now, by key."""
        commands = self.question.commands if self.question else ()
        return {choice_key(option.intent): option for option in (*commands, *self._options)}

    @property
    def _options(self) -> tuple[Option, ...]:
        # Options wait for their scene, as they would give away what the voice has yet to tell.
        if self.question is None or self._scenes_ahead or self._concealed:
            return ()
        return self.question.options

    @property
    def _concealed(self) -> bool:
        question = self.question
        return question is not None and question.secret and question.options != self._revealed

    def reveal(self) -> None:
        """Show secret options, for as long as the same ones are asked about."""
        if self.question and not self._scenes_ahead:
            self._revealed = self.question.options
            self._show()

    def take(self, event: Effect | Signal, locale: Locale) -> None:
        self._locale = locale
        match event:
            case Question():
                self.question = event
                if self._voiced:
                    self._show()
            case Scene():
                self._scenes_ahead += 1
                self.question = self._revealed = None
            case Line() | End():
                self.question = None
            case Reached():
                self._reach(event.effect)
            case NoticeText():
                self._captions.append(Caption(next(self._caption_ids), event.text, notice=True))
                self._show()
            case Listening():
                self._listening = event.open
                self._show()
            case Hearing():
                self._microphone = event.on
                self._show()
            case Voiced():
                self._voiced = event.on
                self._show()

    def _reach(self, effect: Effect) -> None:
        match effect:
            case Scene():
                self._change_scene(effect)
            case Line():
                self._say(effect)
            case Chime():
                self._chimes.append(effect.value)
            case Question() | End():
                self._speaking = self._scene_is_new = False
                self._captions_are_old = True
                self._over = isinstance(effect, End)
            case _:
                return
        if self._voiced or isinstance(effect, Question | End):
            self._show()

    def _change_scene(self, scene: Scene) -> None:
        if scene != self._scene:
            if self._scene_is_new and not self._voiced:
                # With no voice to set the pace, two turned cards would never be seen.
                self._show(linger=True)
            self._scene, self._scene_is_new = scene, True
        self._scenes_ahead -= 1
        if self._voiced:
            # What has been said about a hand is put away with it.
            on_show = {None, *(row.only_for for row in scene.rows)}
            self._captions = [each for each in self._captions if each.only_for in on_show]

    def _say(self, line: Line) -> None:
        if self._captions_are_old:
            self._captions, self._captions_are_old = [], False
        number, text = next(self._caption_ids), line.words.written
        self._captions.append(Caption(number, text, line.language, line.only_for))
        self._speaking = True

    def _show(self, *, linger: bool = False) -> None:
        chimes, self._chimes = self._chimes, []
        self._publish(
            {
                "language": self._locale.code,
                "labels": labels(self._locale),
                "scene": draw_scene(self._scene),
                "captions": [asdict(caption) for caption in self._captions],
                "question": self._draw_question(),
                "chimes": chimes,
                "microphone": self._microphone,
                "voiced": self._voiced,
                "speaking": self._speaking and self._voiced,
                "listening": self._listening,
                "linger": linger,
                "over": self._over,
            }
        )

    def _draw_question(self) -> Json | None:
        question = self.question
        if question is None:
            return None
        due = not self._scenes_ahead
        return {
            "id": question.id,
            "options": draw_options(self._options),
            "commands": draw_options(question.commands),
            "concealed": due and self._concealed,
            "wait": due and question.wait is not None,
            "freeText": due and question.free_text,
        }
