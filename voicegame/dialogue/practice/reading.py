"""Listening to a child who reads aloud: one word, or a sentence word by word."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.request import SILENCE, Answer
from voicegame.dialogue.effects import Earliest, Line
from voicegame.dialogue.practice.choosing import Choosing
from voicegame.dialogue.practice.listening import TRIES, Asking, Reply
from voicegame.dialogue.practice.view import choice_options
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.talk import Script
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.spoken_text import Words
from voicegame.learning.following import (
    OTHER_WORD,
    READING,
    SOUNDING,
    Followed,
    follow,
    read_typed,
    reading_grammar,
)
from voicegame.learning.passages import Written
from voicegame.learning.tasks import in_parts
from voicegame.storage.progress import MISSES, Outcome

SPEAKING_READERS = ("player", "somebody")
"""The values of the setting with which the child's screen reader takes the place of the voice."""
_HEARINGS = 2
"""Each is a chance for a misreading to pass, so after these the child picks instead."""
_SECONDS_BEFORE_HELP = 6
_PICK, _READ_IT = "give-choices", "read-it"


@dataclass(frozen=True)
class _Listening(Asking):
    """What a word and a sentence have in common."""

    _followed: list[Followed | None] = field(default_factory=list, kw_only=True)

    def _listen(
        self, lines: Sequence[Line], start: int, wait: float | None = None
    ) -> Script[tuple[Answer, Followed | None]]:
        talk, passage = self.talk, self.task.passage
        others = ["dont-know", *(option.intent.name for option in self.options)]
        grammar = reading_grammar(passage, start)
        grammar |= talk.locale.grammar(others).with_unusual(others)
        request = self._request(lines, grammar, self._sounding_out(passage[start]))
        earliest = Earliest.AT_CUE if lines else Earliest.AT_ONCE
        self._followed[:] = [None]
        answer = yield from ask(
            talk,
            replace(
                request,
                question=replace(request.question, wait=wait, earliest=earliest),
                read=lambda text: read_typed(passage, start, text),
                reread=lambda guess, text: self._reread(guess, text, start),
            ),
        )
        return answer, self._followed[0]

    def _reread(self, guess: Guess, text: str, start: int) -> Guess:
        """Typed text that is only close to the passage is not a reading of it."""
        if text and guess.ranked and guess.best.name == READING:
            guess = guess if read_typed(self.task.passage, start, text) else Guess(Decision.REJECT)
        self._followed[0] = followed = follow(self.task.passage, guess)
        return Guess(Decision.ACCEPT, (guess.best,)) if followed else guess

    def _sounding_out(self, word: Written) -> Line:
        line = self.talk.peek("letters-help-read", **_about(word))
        return replace(line, caption=self.talk.peek("letters-tile-listen").words.written)


def _about(word: Written) -> dict[str, Words | int]:
    return {"word": Words.plain(word.text), "parts": in_parts(word.parts), "count": len(word.parts)}


@dataclass(frozen=True)
class ReadingWord(_Listening):
    """A misreading counts only once the child agrees to it. One who is not heard picks instead."""

    picks: bool = False
    """The child answers by hand, so the choices come at once."""

    def _ask(self) -> Script[Reply]:
        if self.picks:
            return (yield from self._pick([]))
        talk, lines, hearings, helped = self.talk, [self.prompt], 0, False
        misread = 0
        for _ in range(TRIES + 1):
            answer, followed = yield from self._listen(lines, 0)
            helped |= answer.helped
            if reply := self._without_an_answer(answer):
                return reply
            if answer.intent.name == _PICK and answer.sure:
                return replace((yield from self._pick([])), by_hand=not answer.spoken)
            if followed and (reply := (yield from self._judge(followed, answer))):
                is_echo = helped and reply.outcome is Outcome.RIGHT
                return Reply(Outcome.ECHOED) if is_echo else reply
            if answer.intent.name == SOUNDING:
                lines = [talk.line("letters-halfway-read")]
                continue
            is_misread = bool(followed and followed.said == OTHER_WORD)
            misread, hearings = misread + is_misread, hearings + answer.spoken
            if misread == _HEARINGS:
                return Reply(Outcome.UNHEARD, is_doubtful=True)
            if hearings == _HEARINGS:
                break
            again = "letters-sound-by-sound" if is_misread else "letters-read-again"
            lines = [self._try_again(answer, again, "letters-look-again"), self.prompt]
        if not self.task.choices:
            return self._giving_up(answer)
        return (yield from self._pick([talk.line("letters-pick-instead")] * answer.spoken))

    def _judge(self, followed: Followed, answer: Answer) -> Script[Reply | None]:
        if not followed.doubts:
            return Reply(Outcome.RIGHT)
        [word] = self.task.passage
        said = followed.said if followed.said != OTHER_WORD else ""
        wrong = Reply(Outcome.WRONG, said)
        if not answer.spoken:
            return wrong
        if not said:
            return None
        right, prompt = Intent(READING, (("0", word.text),)), self.talk.line("confirm", answer=said)
        settled = yield from self._confirm(prompt, wrong, reading_grammar([word]), right)
        return settled if isinstance(settled, Reply) else None

    def _pick(self, lines: Sequence[Line]) -> Script[Reply]:
        yield from lines
        talk, options = self.talk, choice_options(self.task)
        prompt = talk.line("letters-ask-read-pick", choices=self.task.values["choices"])
        if talk.screen_reader in SPEAKING_READERS:
            # The game has no voice, and the reader says only what is written.
            prompt = replace(prompt, words=Words.plain(prompt.words.spoken))
            options = tuple(replace(o, label=Words.plain(o.label.spoken)) for o in options)
        if self.picks:
            yield self.prompt
        return (yield from Choosing(talk, self.task, prompt, options, self.asides).run())


@dataclass(frozen=True)
class ReadingSentence(_Listening):
    """A word that is in doubt is read again by itself, and only that second reading counts."""

    scene: Callable[[int], Scene]
    """The picture of the sentence, with one of its words picked out."""

    def _ask(self) -> Script[Reply]:
        talk, passage, lines = self.talk, self.task.passage, [self.prompt]
        place, unclear, wait, helped = 0, 0, None, False
        slips: list[Reply] = []
        while place < len(passage):
            yield self.scene(place)
            answer, followed = yield from self._listen(lines, place, wait)
            helped, wait, lines = helped or answer.helped, None, []
            reply = self._without_an_answer(answer)
            if (reply and not reply.outcome) or (answer.intent.name == _READ_IT and answer.sure):
                return _worst(slips, Reply(Outcome.PRACTISED if not reply else None))
            if answer.intent == SILENCE:
                helped, lines = True, [self._sounding_out(passage[place])]
            elif reply:
                slips.append(reply)
                yield talk.line("letters-model-word", **_about(passage[place]))
                place, lines = place + 1, [talk.line("letters-read-on")]
            elif followed:
                if doubts := [each for each in followed.doubts if each >= place][:1]:
                    slips.append((yield from self._check(doubts[0], answer)))
                    lines = [talk.line("letters-read-on")]
                lines = lines if answer.spoken else [talk.line("letters-read-on")]
                place, wait = followed.reached, _SECONDS_BEFORE_HELP if answer.spoken else None
            elif (unclear := unclear + 1) == TRIES:
                return _worst(slips, self._giving_up(answer))
            elif answer.intent.name == SOUNDING:
                lines = [talk.line("letters-halfway-read")]
            else:
                again = self._try_again(answer, "letters-read-again", "letters-look-again")
                place, lines = 0, [again, self.prompt]
        return _worst(slips, Reply(Outcome.ECHOED if helped else Outcome.RIGHT))

    def _check(self, place: int, answer: Answer) -> Script[Reply]:
        talk, word = self.talk, self.task.passage[place]
        yield self.scene(place)
        reply = Reply(Outcome.WRONG)
        if answer.spoken:
            before = self.task.passage[place - 1].text if place else ""
            prompt = talk.line("letters-read-this-one", place=place + 1, before=before)
            alone = replace(self.task, passage=(word,))
            reply = yield from ReadingWord(talk, alone, prompt, (), self.asides).run()
        if reply.outcome in MISSES or reply.is_doubtful:
            yield talk.line("letters-model-word", **_about(word))
        return reply


def _worst(slips: Sequence[Reply], otherwise: Reply) -> Reply:
    """A miss, or else a word that was not made out or was helped with."""
    wrong = (each for each in slips if each.outcome in MISSES)
    unsure = (each for each in slips if each.outcome not in (Outcome.RIGHT, None))
    return next(wrong, None) or next(unsure, otherwise)
