"""What is on show. It follows the voice, or with no voice goes at a child's pace."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from voicegame.dialogue.effects import Effect, End, Line, Option, Question
from voicegame.dialogue.scene import Deed, Moment, Scene
from voicegame.frontends.page.drawing import Drawing, Json, choice_key
from voicegame.frontends.signals import Hearing, Hush, Listening, Reached, Signal, Speaking, Voiced
from voicegame.games.base import Seat
from voicegame.language.intents import INTENTS

SILENT_SECONDS = 1.8
"""How long a picture stays when there is no voice to set the pace."""
VOICED_SECONDS = 0.7
"""How long it stays at least, when the voice has little or nothing to say about it."""
BUILT_SECONDS = 4.0
"""How long a universe that has just been built has the stage, with or without a voice."""
SECRET_SECONDS = 6.0
"""With no voice, how long a child has to take in a secret, which is then gone."""
CONFIDENTIAL_SECONDS = 20.0
"""With no voice, how long a screen reader has to read a confidential line before it is gone."""

_AT_ANY_TIME = {name for name, row in INTENTS.items() if row.interrupts}
"""The commands that cannot spend a turn, or show a hand, before the page has come to it."""
_SPENDS_NO_TURN = (Deed.HIDES, Deed.HINT, Deed.WRONG)
"""A secret hand that is open stays so through these."""


@dataclass(frozen=True)
class _Caption:
    """By its id the page knows what a screen reader has read already."""

    id: int
    line: Line


class Stage:
    """The state is kept here and not in the browser, so a reload loses nothing."""

    def __init__(
        self,
        changed: Callable[[], None],
        later: Callable[[float, Callable[[], None]], None],
        *,
        microphone: bool,
    ) -> None:
        self.question: Question | None = None
        self.question_id = 0
        """The page's name for the question, which it keeps when it is only listened to afresh."""
        self.over = False
        self._changed = changed
        self._later = later
        self._microphone = microphone
        self._ids = count()
        self._scene = Scene("")
        self._moment: Moment | None = None
        self._moment_id = 0
        self._captions: list[_Caption] = []
        self._captions_are_old = False
        self._revealed: Question | None = None
        """The question at which a secret hand was opened."""
        self._reached: deque[Effect] = deque()
        self._ahead: deque[Scene | Moment] = deque()
        """The pictures that exist and have not been shown yet."""
        self._unseen: list[Scene | Moment] = []
        """Those that were cut short. If that was for a pause, they are shown after it."""
        self._paused = False
        self._to_skip = 0
        self._held: tuple[Scene | Moment, int] | None = None
        """The picture that has not been seen for long enough yet, and the id of its timer."""
        self._voiced = self._speaking = self._listening = self._child_speaks = False

    @property
    def due(self) -> bool:
        """Options wait for their pictures, as they would give away what has yet to be told."""
        return self.question is not None and not self._ahead

    @property
    def offered(self) -> dict[str, Option]:
        """The only answers that the page may give now, by key."""
        commands = self.question.commands if self.question else ()
        usable = (each for each in commands if self.due or each.intent.name in _AT_ANY_TIME)
        return {choice_key(option.intent): option for option in (*usable, *self._options)}

    @property
    def _options(self) -> tuple[Option, ...]:
        question = self.question
        if question is None or not self.due or (question.secret and not self._revealed):
            return ()
        return question.options

    def reveal(self, wanted: bool) -> None:
        """Show a secret hand or put it away. The next move puts it away too."""
        self._revealed = self.question if wanted else None
        self._put_secrets_away()
        self._changed()

    def finish(self) -> None:
        """The conversation has ended, perhaps in mid-question. Pictures still due are shown."""
        self.question = None
        self.take(Reached(End()))

    def take(self, event: Effect | Signal) -> None:
        match event:
            case Scene() | Moment() | Line() | Question() | End():
                self._foresee(event)
            case Reached():
                self._reached.append(event.effect)
                self._advance()
            case Hush():
                if self._ahead and not self._paused:
                    self._unseen = [self._scene, *self._ahead]
                self._to_skip, self._held = len(self._ahead), None
                self._advance()
            case _ if self._note(event):
                self._changed()

    def _foresee(self, effect: Effect) -> None:
        if isinstance(effect, Question) and not _is_reopened(effect, self.question):
            self.question_id = effect.id
        self.question = effect if isinstance(effect, Question) else None
        if self._revealed and self._closes_the_hand(effect, self._revealed):
            self._revealed = None
            self._put_secrets_away()
        if isinstance(effect, Scene | Moment):
            self._ahead.append(effect)
            self._unseen = []
        if self.question:
            self._hold_for_a_pause(self.question)
        if self.question and self._voiced:
            self._changed()

    def _closes_the_hand(self, effect: Effect, opened: Question) -> bool:
        match effect:
            case Moment():
                return effect.deed not in _SPENDS_NO_TURN
            case Scene():
                return effect != self._scene
            case Question():
                same = (effect.player, effect.hand, effect.secret)
                return same != (opened.player, opened.hand, opened.secret)
        return isinstance(effect, End)

    def _hold_for_a_pause(self, question: Question) -> None:
        was_paused, self._paused = self._paused, _is_a_pause(question)
        if self._paused:
            return
        # Those who looked away for a secret are not looking away now.
        unseen = [
            each for each in self._unseen if was_paused and not _has_a_secret(each, self._scene)
        ]
        self._ahead += unseen
        self._reached += unseen
        self._unseen = []

    def _note(self, signal: Effect | Signal) -> bool:
        match signal:
            case Listening():
                self._listening = signal.open
            case Speaking():
                self._child_speaks = signal.on
            case Hearing():
                self._microphone = signal.on
            case Voiced():
                self._voiced = signal.on
            case _:
                return False
        return True

    def _advance(self) -> None:
        """Go as far as the voice has, but give each picture its time."""
        last, moment = None, self._moment_id
        while self._reached and not self._must_wait(self._reached[0]):
            self._apply(last := self._reached.popleft())
        # With no voice, lines come in a burst, and wait for the next frame to be read as one.
        worth_a_frame = last is not None and (self._voiced or self._moment_id != moment)
        if (
            self._reached
            or isinstance(last, Question | End)
            or (worth_a_frame and not self._to_skip)
        ):
            self._changed()

    def _must_wait(self, effect: Effect) -> bool:
        if self._held is None:
            return False
        if isinstance(effect, Scene):
            # Even an unchanged table puts a secret away.
            return effect != self._scene or effect.secret
        # A new table and the moment that brought it about are seen together.
        return isinstance(effect, Moment) and isinstance(self._held[0], Moment)

    def _apply(self, effect: Effect) -> None:
        match effect:
            case Scene() | Moment():
                self._picture(effect)
            case Line():
                if self._captions_are_old:
                    self._captions, self._captions_are_old = [], False
                self._captions.append(_Caption(next(self._ids), effect))
                self._speaking = True
                if self._is_secret(effect.only_for) and not self._to_skip:
                    self._hold(self._moment or self._scene, secret=True)
            case Question() | End():
                self._speaking, self._captions_are_old, self._held = False, True, None
                self.over = isinstance(effect, End)
                if any(caption.line.confidential for caption in self._captions):
                    self._later(0 if self._voiced else CONFIDENTIAL_SECONDS, self._forget)

    def _forget(self) -> None:
        self._captions = [each for each in self._captions if not each.line.confidential]
        self._changed()

    def _picture(self, picture: Scene | Moment) -> None:
        self._ahead.popleft()
        if isinstance(picture, Moment):
            self._moment, self._moment_id = picture, next(self._ids)
            worth_a_look = True
        else:
            worth_a_look = picture != self._scene and bool(picture.rows)
            self._set_table(picture)
        if self._to_skip:
            self._to_skip -= 1
        elif worth_a_look:
            self._hold(picture)

    def _set_table(self, scene: Scene) -> None:
        if scene.afresh or _cast(scene) != _cast(self._scene):
            self._moment = None
        self._scene = scene
        self._put_secrets_away()

    def _put_secrets_away(self) -> None:
        """What was shown or said of a hand goes when the hand does."""
        if not self._scene.secret:
            return
        on_show = {None, *(row.only_for for row in self._shown_scene.rows)}
        self._captions = [each for each in self._captions if each.line.only_for in on_show]
        if self._moment and self._moment.only_for not in on_show:
            self._moment = None

    @property
    def _shown_scene(self) -> Scene:
        hand = self._revealed.hand if self._revealed else ()
        rows = (*self._scene.rows, *(row for row in hand if row not in self._scene.rows))
        return replace(self._scene, rows=rows)

    def _is_secret(self, only_for: Seat | None) -> bool:
        return self._scene.secret and only_for is not None

    def _hold(self, picture: Scene | Moment, *, secret: bool = False) -> None:
        seconds = VOICED_SECONDS if self._voiced else SECRET_SECONDS if secret else SILENT_SECONDS
        if isinstance(picture, Moment) and picture.deed is Deed.BUILDS:
            seconds = BUILT_SECONDS
        self._held = picture, next(self._ids)
        self._later(seconds, partial(self._release, self._held[1]))

    def _release(self, timer: int) -> None:
        if self._held and self._held[1] == timer:
            self._held = None
            self._advance()

    def frame(self, draw: Drawing) -> Json:
        question = self.question
        return {
            "scene": draw.scene(self._shown_scene),
            "moment": self._moment and {"id": self._moment_id, **draw.moment(self._moment)},
            "captions": [self._draw_caption(caption) for caption in self._captions],
            "question": question and self._draw_question(question, draw),
            "microphone": self._microphone,
            "voiced": self._voiced,
            "speaking": self._speaking and self._voiced,
            "listening": self._listening,
            "heard": self._child_speaks,
            "skippable": bool(self._ahead) or (self._speaking and self._voiced),
            "over": self.over,
        }

    def _draw_caption(self, caption: _Caption) -> Json:
        line = caption.line
        text = line.words.written if line.caption is None else line.caption
        # With no voice a screen reader stands in for it, and must be told the whole question.
        read = text if self._voiced else line.words.written
        return {"id": caption.id, "text": text, "read": read, "language": line.language}

    def _draw_question(self, question: Question, draw: Drawing) -> Json:
        secret = self.due and (question.secret or (self._scene.secret and bool(question.hand)))
        return {
            "id": self.question_id,
            "due": self.due,
            "player": question.player,
            "shows": draw.moment(question.shows) if question.shows and self.due else None,
            "options": draw.options(self._options),
            "commands": draw.options(question.commands),
            "offered": list(self.offered),
            "concealed": secret and not self._revealed,
            "revealed": secret and bool(self._revealed),
            "wait": self.due and question.wait is not None,
            "freeText": self.due and question.free_text,
        }


def _is_reopened(question: Question, before: Question | None) -> bool:
    """After a noise, the game asks the same again without a word. A press must outlive that."""
    return before is not None and all(
        getattr(question, part) == getattr(before, part)
        for part in ("options", "player", "shows", "hand", "wait", "free_text")
    )


def _is_a_pause(question: Question) -> bool:
    return question.shows is not None and question.shows.deed is Deed.RESTS


def _has_a_secret(picture: Scene | Moment, scene: Scene) -> bool:
    parts = picture.rows if isinstance(picture, Scene) else (picture,)
    return scene.secret and any(part.only_for is not None for part in parts)


def _cast(scene: Scene) -> tuple[object, ...]:
    """When this changes, the last moment belongs to something else."""
    over = any(badge.winner for badge in scene.players)
    return scene.title, over, [badge.name for badge in scene.players]
