"""Whether the child can be heard, and who is told when that changes."""

from __future__ import annotations

from collections.abc import Callable

from voicegame.audio.microphone_watch import Fault
from voicegame.audio.transport import Lost, Opened
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Hearing, Notice
from voicegame.language.grammar import Decision, Guess
from voicegame.problem import Note

_STRAYS_BEFORE_HINT = 6
_FAR_DOUBTS_BEFORE_ASKING = 3


class HearingHealth:
    """The adult reads why, and the child hears what to do. It runs on the lane of turn-taking."""

    def __init__(
        self,
        wanted_microphone: str | None,
        post: Post,
        tell_turns: Callable[[Hearing], None],
        tell_child: Callable[[str], None],
        tell_child_soon: Callable[[str], None],
    ) -> None:
        """What is told soon comes at the start of the game's next line."""
        self._tell_child_soon = tell_child_soon
        self._wanted = wanted_microphone
        self._post, self._tell_turns, self._tell_child = post, tell_turns, tell_child
        self._microphone: bool | None = None
        self._recogniser: bool | None = None
        self._hearing: bool | None = None
        self._hinted: set[str] = set()
        self._strays = self._far_doubts = 0
        self._is_far = False
        self._patience = _FAR_DOUBTS_BEFORE_ASKING

    def note_microphone(self, change: Opened | Lost) -> None:
        if isinstance(change, Lost):
            self._post(Notice(change.problem))
        else:
            if self._microphone is False:
                self._post(Notice(Note("sound-microphone-back")))
            if self._wanted not in (None, change.name):
                self._hint(Note("sound-other-microphone", wanted=str(self._wanted)))
        self._microphone = isinstance(change, Opened)
        self._update()

    def note_recogniser(self, works: bool) -> None:
        self._recogniser = works
        self._update()

    def note_fault(self, fault: Fault) -> None:
        """The game keeps listening all the same, in case it is wrong or someone mends it."""
        self._post(Notice(Note(f"sound-{fault}")))
        self._tell_child("sound-child-check-microphone")

    def note_far(self, is_far: bool) -> None:
        """Of the voice that is about to be noted as heard."""
        self._is_far = is_far

    def note_heard(self, guess: Guess) -> None:
        is_too_far = self._is_far and guess.decision is not Decision.ACCEPT
        self._far_doubts = self._far_doubts + 1 if is_too_far else max(0, self._far_doubts - 1)
        if self._far_doubts >= self._patience:
            # A child who cannot come closer is asked less and less often.
            self._far_doubts, self._patience = 0, 2 * self._patience
            self._tell_child_soon("sound-child-come-closer")
        is_stray = guess.decision is Decision.REJECT
        self._strays = self._strays + 1 if is_stray else max(0, self._strays - 1)
        if self._strays >= _STRAYS_BEFORE_HINT:
            self._hint(Note("sound-noisy"))

    def _update(self) -> None:
        parts = (self._microphone, self._recogniser)
        hearing = False if False in parts else all(parts) or self._hearing
        if hearing is None or hearing == self._hearing:
            return
        before, self._hearing = self._hearing, hearing
        self._post(Hearing(hearing))
        self._tell_turns(Hearing(hearing))
        if not hearing:
            self._post(Notice(Note("sound-go-on-by-keyboard")))
            self._tell_child("sound-child-cannot-hear")
        elif before is False:
            self._tell_child("sound-child-hears-again")

    def _hint(self, note: Note) -> None:
        """Tell the adult, unless they have been told."""
        if note.message not in self._hinted:
            self._hinted.add(note.message)
            self._post(Notice(note))
