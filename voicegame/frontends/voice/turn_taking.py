"""Who has the floor. It is told what happens and says what to do, with no sound and no clock."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from voicegame.audio.mixer import Duck
from voicegame.dialogue.effects import Chime, Clip, Earliest, End, Line, Private, Question
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.frontends.signals import (
    Busy,
    Hearing,
    Hush,
    Listening,
    OpenMicrophone,
    PushToTalk,
    Speaking,
)
from voicegame.frontends.voice.narration import Narration, Step
from voicegame.frontends.voice.turn_events import (
    Abandoned,
    Action,
    Attend,
    Deafened,
    Elapsed,
    Ended,
    Event,
    Interject,
    Perform,
    Prepare,
    Ready,
    Sound,
    Started,
    StartTimer,
    Voice,
)
from voicegame.language.grammar import Decision, Guess
from voicegame.language.intents import Handler, is_remark, row_of

NUDGE_SECONDS = 10.0
BUSY_SECONDS = 30.0
_LEAST_OVER_THE_VOICE = 0.5
_MOST_RESTARTS = 2
"""Then a sentence is said to its end whatever the noise, or a loud room would stall the game."""


@dataclass
class _Utterance:
    """Someone's speech, and what they had heard of the game when they began."""

    began: float
    unheard: list[Step]
    knew_question: bool
    is_on: bool = False
    holds_floor: bool = False
    is_half_heard: bool = False

    @property
    def is_yielded_to(self) -> bool:
        return not self.unheard or self.unheard[0].restarts < _MOST_RESTARTS or self.holds_floor


@dataclass
class _Turn:
    """One question, until it is answered."""

    question: Question
    apology: tuple[Sound, ...]
    """It is said once at most."""
    is_ready: bool = False
    is_busy: bool = False


class TurnTaking:
    """The voice drops when a child begins, and stops if they go on.

    If that was an answer, the rest is skipped. If not, the voice takes up its sentence again.
    """

    def __init__(self, *, interruptions: bool = True, push_to_talk: bool = False) -> None:
        self._interruptions, self._push_to_talk = interruptions, push_to_talk
        self._narration = Narration()
        self._turn: _Turn | None = None
        self._utterance: _Utterance | None = None
        self._owed: list[Sound] = []
        """What the child had to know, and cut off."""
        self._owing_can_wait = self._chime_is_due = self._key_pressed = False
        self._hearing = self._deafened = False
        self._timer = 0
        self._announced: dict[type, Action] = {
            type(state): state
            for state in (Attend(False, False), Duck(False), Listening(False), Speaking(False))
        }

    def handle(self, event: Event) -> list[Action]:
        return [*self._take(event), *self._move_on(), *self._changes()]

    def _take(self, event: Event) -> Iterator[Action]:  # noqa: C901 (one case for each event)
        turn = self._turn
        match event:
            case Perform():
                yield from self._perform(event)
            case Interject(waits=True):
                self._owed += event.sentences
            case Interject():
                yield from self._hush() if event.hushes else ()
                self._narration.add(*(Step(sounds=True, sound=each) for each in event.sentences))
                self._has_spoken()
            case Hush():
                yield from self._hush()
            case OpenMicrophone() if not self._key_pressed:
                # A key that is held down repeats, and must not start the turn again.
                yield from self._hush()
                self._key_pressed = self._push_to_talk
                self._chime_is_due |= self._push_to_talk
            case PushToTalk():
                self._push_to_talk, self._key_pressed = event.on, False
            case Busy() if turn:
                turn.is_busy = True
                yield from self._start_timer()
            case Hearing():
                self._hearing = event.on
            case Deafened():
                self._deafened = event.on
            case Started():
                self._narration.started(event)
            case Ended():
                self._narration.ended(event.number)
            case Elapsed() if event.number == self._timer:
                yield from self._time_out()
            case Ready() | Voice() | Abandoned() | Heard() if (
                turn and event.question == turn.question.id
            ):
                yield from self._hear(event, turn)

    def _perform(self, event: Perform) -> Iterator[Action]:
        effect, narration = event.effect, self._narration
        if self._turn:
            yield from self._close_turn()
        line = effect.effect if isinstance(effect, Private) and effect.whispered else effect
        if isinstance(line, Line):
            if not self._owing_can_wait:
                narration.add(*(Step(sounds=True, sound=s, vital=True) for s in self._owed))
                self._owed = []
            narration.add(Step(effect))
            narration.add(*(Step(None, True, s, line.cue, line.vital) for s in event.sentences))
            self._has_spoken()
        elif isinstance(effect, Chime | Clip):
            narration.add(Step(effect, sounds=True, sound=effect))
        else:
            narration.add(*([Step(sounds=True)] if isinstance(effect, End) else []), Step(effect))
        if isinstance(effect, Question):
            self._turn, self._owing_can_wait = _Turn(effect, event.sentences), False
            yield Prepare(effect)

    def _has_spoken(self) -> None:
        # Even unspoken, a line closes the microphone: a screen reader is about to read it.
        self._chime_is_due, self._key_pressed = True, False

    def _hush(self) -> Iterator[Action]:
        yield from self._narration.skip()
        if self._utterance:
            self._utterance.unheard, self._utterance.holds_floor = [], False

    def _close_turn(self) -> Iterator[Action]:
        yield from self._narration.skip()
        self._narration.forget_the_past()
        self._turn = self._utterance = None
        self._chime_is_due = False

    def _hear(self, event: Ready | Voice | Abandoned | Heard, turn: _Turn) -> Iterator[Action]:
        if isinstance(event, Ready):
            turn.is_ready = True
        elif isinstance(event, Voice):
            yield from self._yield_to(event, turn.question)
        elif (utterance := self._utterance) is None:
            return
        elif (
            isinstance(event, Heard) and turn.apology and _is_a_lost_answer(event.guess, utterance)
        ):
            self._narration.put_first(*(Step(None, True, each, cue=True) for each in turn.apology))
            turn.apology, self._utterance, self._chime_is_due = (), None, True
        elif isinstance(event, Heard) and _counts(event.guess, utterance):
            yield from self._answer(event, utterance)
        else:
            self._utterance = None
            yield from self._start_timer()

    def _yield_to(self, voice: Voice, question: Question) -> Iterator[Action]:
        if self._utterance is None:
            unheard = self._narration.unheard(voice.began)
            knew = question.earliest is Earliest.AT_ONCE or (
                question.earliest is Earliest.AT_CUE and self._narration.had_cued(voice.began)
            )
            self._utterance = _Utterance(voice.began, unheard, knew)
        utterance = self._utterance
        utterance.is_on, utterance.is_half_heard = voice.is_on, voice.is_half_heard
        may_take_floor = utterance.unheard and utterance.is_yielded_to and not utterance.holds_floor
        if voice.is_sustained and may_take_floor:
            utterance.holds_floor = True
            yield from self._narration.go_back_to(utterance.began)

    def _answer(self, heard: Heard, utterance: _Utterance) -> Iterator[Action]:
        guess = heard.guess
        row = row_of(guess)
        if not (row and row.handler is Handler.REPEAT and guess.decision is Decision.ACCEPT):
            untold = filter(self._narration.is_untold, utterance.unheard)
            self._owed += [step.sound for step in untold if step.vital]
        # A child who says "wait", or who needs help, must hear the reply to that first.
        self._owing_can_wait = row is not None and row.suspends_play
        yield from self._close_turn()
        yield heard

    def _time_out(self) -> Iterator[Action]:
        if self._turn and self._is_waiting and not self._utterance:
            if self._push_to_talk:
                self._key_pressed = False
            else:
                question = self._turn.question
                yield from self._close_turn()
                yield Silence(question.id)

    def _start_timer(self) -> Iterator[Action]:
        """For someone at the keys a nudge can wait, and no answer is timed."""
        self._timer += 1
        if not self._turn or not self._is_waiting:
            return
        wait = self._turn.question.wait
        if self._push_to_talk:
            yield StartTimer(self._timer, NUDGE_SECONDS)
        elif wait is None:
            yield StartTimer(self._timer, BUSY_SECONDS if self._turn.is_busy else NUDGE_SECONDS)
        elif not self._turn.is_busy:
            yield StartTimer(self._timer, wait)

    @property
    def _may_listen(self) -> bool:
        is_ready = self._turn is not None and self._turn.is_ready and self._hearing
        return is_ready and (self._key_pressed or not self._push_to_talk)

    @property
    def _is_waiting(self) -> bool:
        return self._may_listen and self._narration.is_over and not self._deafened

    def _move_on(self) -> Iterator[Action]:
        if not self._may_listen:
            self._utterance = None
        if self._utterance and self._utterance.holds_floor:
            return
        yield from self._narration.play_on()
        if self._chime_is_due and self._may_listen and self._narration.is_over:
            # After stray talk there is no new line, and the game does not beep at the room.
            self._chime_is_due = False
            if not self._utterance:
                self._narration.add(Step(sounds=True, sound=Chime.LISTENING))
                yield from self._narration.play_on()

    def _changes(self) -> Iterator[Action]:
        """These follow from the rest, and are announced only when they change."""
        utterance, is_waiting = self._utterance, self._is_waiting
        overhears = self._interruptions or self._push_to_talk or self._narration.is_over
        for state in (
            Attend(self._may_listen and overhears, is_waiting),
            Duck(utterance is not None and utterance.is_on and utterance.is_yielded_to),
            Listening(is_waiting),
            Speaking(utterance is not None and utterance.is_on),
        ):
            if state != self._announced[type(state)]:
                self._announced[type(state)] = state
                yield state
                if isinstance(state, Listening):
                    yield from self._start_timer()


def _is_a_lost_answer(guess: Guess, utterance: _Utterance) -> bool:
    """It was said over the question and not made out, so the child is waiting for a reply."""
    was_over_it = utterance.is_half_heard or (utterance.holds_floor and utterance.knew_question)
    is_lost = guess.decision is Decision.REJECT or (utterance.holds_floor and _is_a_scrap(guess))
    return was_over_it and is_lost


def _is_a_scrap(guess: Guess) -> bool:
    """Over the game's voice, an unlikely answer may be its echo, as when a laptop is moved."""
    is_urgent = (row := row_of(guess)) is not None and row.is_urgent
    is_unlikely = bool(guess.chances) and guess.chances[0] < _LEAST_OVER_THE_VOICE
    return guess.decision is Decision.CONFIRM and is_unlikely and not is_urgent


def _counts(guess: Guess, utterance: _Utterance) -> bool:
    """Whether the conversation is told of an utterance. One that is not never happened."""
    row = row_of(guess)
    if not utterance.unheard or (row and row.is_urgent):
        return True
    if guess.decision is Decision.REJECT:
        return False
    if guess.decision is Decision.CONFIRM:
        # A scrap of the room's talk, in a gap of the game's, is not worth asking about.
        return utterance.knew_question and utterance.holds_floor and not _is_a_scrap(guess)
    interrupts = row is not None and row.interrupts
    if is_remark(guess):
        return interrupts or all(step.cue for step in utterance.unheard)
    return interrupts or utterance.knew_question
