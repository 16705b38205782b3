"""Play by ear. Turn-taking decides; capture, recognition, rendering and playback each have a lane.

They speak to each other only by giving work to a lane, so none of them waits for another.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from voicegame.audio.echo import EchoCanceller
from voicegame.audio.mixer import Cut, Duck, SetVolume
from voicegame.audio.transport import Captured, Finished, Played, Report, Transport
from voicegame.dialogue.effects import Effect, Line, Pace, Private, Question
from voicegame.dialogue.inputs import Heard
from voicegame.frontends.session import Post
from voicegame.frontends.signals import (
    Announce,
    Busy,
    Hearing,
    Hush,
    Notice,
    OpenMicrophone,
    PushToTalk,
    Quit,
    Reached,
    Signal,
    Speaking,
)
from voicegame.frontends.voice.capture import Capture
from voicegame.frontends.voice.hearing_health import HearingHealth
from voicegame.frontends.voice.lanes import Lane, ThreadLane, Work
from voicegame.frontends.voice.playback import Playback
from voicegame.frontends.voice.recognising import Load, Recognising
from voicegame.frontends.voice.sentences import split_line
from voicegame.frontends.voice.turn_events import (
    Abandoned,
    Action,
    Attend,
    Ended,
    Event,
    Interject,
    Perform,
    Posted,
    Prepare,
    Ready,
    Say,
    SetBackground,
    Started,
    StartTimer,
)
from voicegame.frontends.voice.turn_taking import TurnTaking
from voicegame.language.locale import Locale
from voicegame.problem import Note
from voicegame.storage.settings import Settings
from voicegame.synthesis.render_queue import RenderQueue, Sentence

_USUAL_DELAY_SECONDS = 0.1

T = TypeVar("T")


class VoiceFrontend:
    """With no recogniser it only speaks. Without speech, it listens only after the talk key."""

    paces = True

    def __init__(
        self,
        transport: Transport,
        settings: Settings,
        load: Load | None,
        *,
        speaks: bool = True,
        lane: Lane | None = None,
    ) -> None:
        """A lane that is given does the work of all three."""
        self._transport, self._settings, self._load = transport, settings, load
        self._speaks, self._lane = speaks, lane
        self._pace = settings.pace
        self._turns = TurnTaking(
            interruptions=settings.interruptions, push_to_talk=settings.push_to_talk or not speaks
        )
        self._has_begun = False
        self._question: Question | None = None

    @property
    def canceller(self) -> EchoCanceller:
        return self._capture.canceller

    @property
    def is_rendering(self) -> bool:
        """Whether it is silent only because a sentence is not ready."""
        return self._playback.awaited is not None

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._post, self._locale = post, locale
        self._turn_lane, self._capture_lane, self._recognition_lane = (
            self._lane or ThreadLane(name, self._crash)
            for name in ("turn-taking", "capture", "recognition")
        )
        self._voices = RenderQueue(self._settings.voices, self._notify)
        self._playback = Playback(
            self._transport,
            self._voices,
            self._turn_lane,
            self._tell,
            post,
            lambda: self.canceller.seconds + (self.canceller.delay or _USUAL_DELAY_SECONDS),
            speaks=self._speaks,
        )
        self._health = HearingHealth(
            self._settings.microphone,
            post,
            self._tell,
            self._tell_child,
            partial(self._tell_child, waits=True),
        )
        self._capture = Capture(
            self._tell,
            self._on_turn_lane(self._health.note_fault),
            self._on_turn_lane(self._health.note_far),
            interruptions=self._settings.interruptions,
        )
        self._recognising = (
            None
            if not self._load
            else Recognising(
                self._load, self._recognise, post, self._on_turn_lane(self._health.note_recogniser)
            )
        )
        self._transport.start(self._receive)
        self._transport.send(SetVolume(self._settings.volume))
        if not self._load:
            post(Hearing(False))

    def present(self, event: Effect | Signal) -> None:
        match event:
            case Announce():
                self._tell(Busy())
                self._tell(Interject(self._split(Line(event.words)), hushes=True))
            case PushToTalk():
                self._tell(PushToTalk(event.on or not self._speaks))
            case Hush() | OpenMicrophone() | Busy():
                self._tell(event)
            case Line():
                self._tell(Perform(event, self._split(event)))
            case Question() if self._load:
                self._tell(Perform(event, self._sentences_of("sound-child-not-made-out")))
            case Private(effect=Line() as line, whispered=True):
                whispers = (replace(each, whispered_to=event.child) for each in self._split(line))
                self._tell(Perform(event, tuple(whispers)))
            case _ if not isinstance(event, Signal):
                self._pace = event.steps if isinstance(event, Pace) else self._pace
                self._tell(Perform(event))

    def close(self) -> None:
        self._transport.close()
        self._voices.close()
        for lane in (self._turn_lane, self._capture_lane, self._recognition_lane):
            lane.close()

    def _split(self, line: Line) -> tuple[Sentence, ...]:
        return tuple(split_line(line, self._locale(), self._pace)) if self._speaks else ()

    def _sentences_of(self, message: str) -> tuple[Sentence, ...]:
        return self._split(Line(self._locale().words(message)))

    def _tell_child(self, message: str, *, waits: bool = False) -> None:
        self._tell(Interject(self._sentences_of(message), waits=waits))

    def _notify(self, note: Note) -> None:
        self._post(Notice(note))

    def _crash(self, error: Exception) -> None:
        self._notify(Note("sound-crashed", reason=repr(error)))
        self._post(Quit(1))

    def _on_turn_lane(self, method: Callable[[T], None]) -> Callable[[T], None]:
        return lambda value: self._turn_lane.run(partial(method, value))

    def _tell(self, event: Event) -> None:
        self._turn_lane.run(partial(self._handle, event))

    def _receive(self, report: Report) -> None:
        if isinstance(report, Captured | Played):
            self._capture_lane.run(partial(self._capture.take, report))
        elif isinstance(report, Finished):
            self._tell(Ended(report.number))
        else:
            note = (
                self._playback.note if report.device == "speaker" else self._health.note_microphone
            )
            self._turn_lane.run(partial(note, report))

    def _recognise(self, work: Work) -> None:
        self._recognition_lane.run(work)
        # A guess is acted on as soon as it is there, and not at the next frame.
        self._recognition_lane.run(lambda: self._capture_lane.run(self._capture.poll))

    def _handle(self, event: Event) -> None:
        if isinstance(event, Hush) or (isinstance(event, Interject) and event.hushes):
            self._playback.forget()
        is_question = isinstance(event, Perform) and isinstance(event.effect, Question)
        if isinstance(event, Perform | Interject) and not is_question:
            self._playback.render(event.sentences)
        elif isinstance(event, Heard | Abandoned | Hush):
            self._voices.release()
        elif isinstance(event, Started):
            self._begin_to_listen()
        for action in self._turns.handle(event):
            self._carry_out(action)

    def _carry_out(self, action: Action) -> None:
        match action:
            case Say():
                self._playback.say(action)
            case Cut():
                self._playback.cut()
            case SetBackground():
                self._playback.set_background(action.background)
            case Duck() | SetVolume():
                self._transport.send(action)
            case Attend() | StartTimer():
                self._capture_lane.run(partial(self._capture.obey, action))
            case Prepare(question):
                self._question = question
                self._voices.prepare(s for w in question.upcoming for s in self._split(Line(w)))
                self._prepare()
            case _:
                self._pass_on(action)

    def _pass_on(self, message: Posted) -> None:
        match message:
            case Speaking(on=True):
                self._voices.hold()
            case Heard():
                self._health.note_heard(message.guess)
            case Reached(effect=Question()):
                self._begin_to_listen()
        self._post(message)

    def _begin_to_listen(self) -> None:
        """The models load during the greeting, once its first word has no need of the processor."""
        if self._recognising and not self._has_begun:
            self._has_begun = True
            self._transport.open_microphone()
            self._prepare()

    def _prepare(self) -> None:
        def work(recognising: Recognising, question: Question) -> None:
            if listener := recognising.listener_for(question):
                self._capture_lane.run(partial(self._capture.listen, listener, question))
                self._tell(Ready(question.id))

        if self._has_begun and self._recognising and self._question:
            self._recognition_lane.run(partial(work, self._recognising, self._question))
