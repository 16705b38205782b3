"""Gets each sound that turn-taking asks for, and hands it to the transport once it is ready."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Future

from voicegame.audio.mixer import Cut, Loop, Play
from voicegame.audio.samples import PLAY_RATE, Samples, silence, to_pcm
from voicegame.audio.transport import Lost, Opened, Transport
from voicegame.dialogue.effects import Background, Chime
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Notice, Voiced, Whisper
from voicegame.frontends.voice.effect_sounds import sound_of
from voicegame.frontends.voice.lanes import Lane
from voicegame.frontends.voice.sentences import BREATH_SECONDS
from voicegame.frontends.voice.turn_events import Ended, Event, Say, Started
from voicegame.problem import Note, ProblemError
from voicegame.synthesis.render_queue import RenderQueue, Sentence

_RINGS_SECONDS = 0.15
"""How long a short sound is heard alone, before speech goes on over it."""
_BEFORE_CHIME_SECONDS = 0.06
_DRAINING_SECONDS = 0.3


class Playback:
    """All its methods run on the lane of turn-taking."""

    def __init__(
        self,
        transport: Transport,
        voices: RenderQueue,
        lane: Lane,
        tell: Callable[[Event], None],
        post: Post,
        heard_at: Callable[[], float],
        *,
        speaks: bool,
    ) -> None:
        """`heard_at` gives the time at which a sound that is sent now reaches the child."""
        self._transport, self._voices, self._lane = transport, voices, lane
        self._tell, self._post, self._heard_at = tell, post, heard_at
        self._speaks = self._voiced = speaks
        self._has_speaker = self._has_voice = True
        self._rendering: dict[Sentence, Future[Samples]] = {}
        self._background: Background | None = None
        self._whispered_to = ""
        self.awaited: Say | None = None
        """The sentence that would be playing, if it had been rendered."""
        post(Voiced(speaks))

    def render(self, sentences: Iterable[Sentence]) -> None:
        """Start on sentences that are about to be said."""
        for sentence in sentences:
            if sentence not in self._rendering:
                self._rendering[sentence] = self._voices.submit(sentence)

    def forget(self) -> None:
        """The rest has been skipped, and must not hold up the reply."""
        for future in self._rendering.values():
            future.cancel()
        self._rendering.clear()

    def say(self, say: Say) -> None:
        self.awaited = None
        if isinstance(sound := say.sound, Sentence):
            self.awaited = say
            self.render([sound])
            self._rendering[sound].add_done_callback(
                lambda future: self._lane.run(lambda: self._rendered(say, future))
            )
        elif sound is None:
            self._play(say, silence(_DRAINING_SECONDS))
        else:
            try:
                self._play(say, sound_of(sound))
            except ProblemError as problem:
                self._post(Notice(problem))
                self._tell(Ended(say.number))

    def cut(self) -> None:
        self.awaited = None
        self._transport.send(Cut())
        if self._whispered_to:
            self._post(Whisper(self._whispered_to))

    def set_background(self, background: Background | None) -> None:
        if background != self._background:
            self._background = background
            self._transport.send(Loop(sound_of(background) if background else silence(0)))

    def note(self, change: Opened | Lost) -> None:
        had_speaker, self._has_speaker = self._has_speaker, isinstance(change, Opened)
        if self._speaks and had_speaker != self._has_speaker:
            news = change.problem if isinstance(change, Lost) else Note("sound-speaker-back")
            self._post(Notice(news))
            self._report_voiced()

    def _rendered(self, say: Say, future: Future[Samples]) -> None:
        if say is not self.awaited or future.cancelled():
            return
        self.awaited = None
        try:
            self._play(say, future.result())
            self._has_voice = True
        except ProblemError as problem:
            if self._has_voice:
                self._post(Notice(problem))
            self._has_voice = False
            self._tell(Started(say.number, 0, 0))
            self._tell(Ended(say.number))
        self._report_voiced()

    def _play(self, say: Say, sound: Samples) -> None:
        is_chime = isinstance(say.sound, Chime)
        self._whispered_to = say.sound.whispered_to if isinstance(say.sound, Sentence) else ""
        if self._whispered_to:
            self._post(Whisper(self._whispered_to, to_pcm(sound)))
            # The speaker keeps silent for as long, so that the child never hears two voices.
            sound = silence(len(sound) / PLAY_RATE)
        pause = _BEFORE_CHIME_SECONDS if is_chime else BREATH_SECONDS * say.after_breath
        self._transport.send(Play(say.number, sound, pause, _RINGS_SECONDS if is_chime else None))
        begins = self._heard_at() + pause
        seconds = len(sound) / PLAY_RATE if self._has_speaker else 0
        self._tell(Started(say.number, begins, begins + seconds))

    def _report_voiced(self) -> None:
        if (voiced := self._has_speaker and self._has_voice) != self._voiced:
            self._voiced = voiced
            self._post(Voiced(voiced))
            if not voiced:
                self._post(Notice(Note("sound-go-on-reading")))
