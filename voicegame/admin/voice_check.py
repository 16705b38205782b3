"""A parrot game that finds which engine hears one child best, in one room."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import zip_longest

from voicegame.admin.checkup import Findings, Pause, open_audio
from voicegame.admin.choices import remember
from voicegame.audio.chimes import chime
from voicegame.audio.detector import Detector, open_detector
from voicegame.audio.distance import is_far
from voicegame.audio.samples import Samples, frames_in
from voicegame.audio.step_by_step import StepByStep
from voicegame.decks import built_in_deck
from voicegame.language.grammar import Grammar
from voicegame.language.locale import Locale
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.models.progress import Progress
from voicegame.problem import Note, ProblemError
from voicegame.recognition import comparison, engines
from voicegame.recognition.comparison import Collector, Score, Try
from voicegame.recognition.listener import Listener
from voicegame.recognition.recogniser import Recogniser
from voicegame.storage.settings import Settings, load_settings
from voicegame.synthesis.voice import Voice, open_voice

CARDS = 8
PATIENCE_SECONDS = 8.0
_SILENCES_TO_GIVE_UP = 3
_SPEED = 0.9


def voice_check(locale: Locale, progress: Progress) -> Findings:
    """Play, report to the adult, and remember the better engine."""
    notes: list[Note] = []
    settings = load_settings(notes.append)
    deck = built_in_deck(locale.code)
    # The first cards of each universe are the ones that children know best.
    columns = zip_longest(*(universe.cards for universe in deck.universes))
    cards = [card.name for column in columns for card in column if card][:CARDS]
    grammar = request_grammar(locale, deck, ()) | command_grammar(locale)
    with (
        open_audio(replace(settings, interruptions=False)) as audio,
        open_voice(locale, settings.voices.get(locale.code)) as voice,
    ):
        audio.open("speaker")
        audio.open("microphone")
        # Before any engine, never beside one: see audio.silero.
        detector = open_detector()
        recognisers = yield from _open_engines(locale, settings, progress)
        yield Note("voice-check-about")
        yield Pause("voice-check-start")
        tries = _Parrot(locale, audio, voice, detector).play(cards, grammar)
    if 2 * len(tries) < len(cards):
        raise ProblemError("voice-check-too-few", heard=len(tries))
    scores = [comparison.score(recogniser, grammar, tries) for recogniser in recognisers]
    yield from (_reported(score, len(tries)) for score in scores)
    if 2 * sum(is_far(each.sound) for each in tries) > len(tries):
        yield Note("sound-too-far")
    if (winner := comparison.best(scores)) is None:
        raise ProblemError("voice-check-none-good")
    if len(scores) > 1:
        remember("engine", winner.engine, locale, notes.append)
        yield from notes
        yield Note("voice-check-remembered", engine=winner.engine.title())
    else:
        other = next(engine for engine in engines.ENGINES if engine != winner.engine)
        yield Note("voice-check-alone", engine=other.title(), option=other, language=locale.code)


def _open_engines(
    locale: Locale, settings: Settings, progress: Progress
) -> Generator[Note, None, list[Recogniser]]:
    recognisers = []
    for engine in engines.installed_engines(locale.code):
        try:
            recognisers.append(engines.open_recogniser(locale, engine))
        except ProblemError as problem:
            yield problem
    saved = settings.engines.get(locale.code)
    return recognisers or [engines.open_recogniser(locale, engines.AUTO, saved, progress)]


def _reported(score: Score, total: int) -> Note:
    return Note(
        "voice-check-score",
        engine=score.engine.title(),
        understood=score.at_once + score.after_asking,
        total=total,
        sure=score.at_once,
        wrong=score.wrong,
        milliseconds=round(1000 * score.seconds),
    )


class _Parrot:
    """The child's side. Nothing is printed meanwhile, or a screen reader would talk over it."""

    def __init__(
        self,
        locale: Locale,
        audio: StepByStep,
        voice: Voice,
        detector: Detector,
    ) -> None:
        self._locale = locale
        self._audio = audio
        self._voice = voice
        self._collector = Collector()
        self._listener = Listener(self._collector, detector)

    def play(self, cards: Sequence[str], grammar: Grammar) -> list[Try]:
        """Every answer is praised: it is the engines that are on trial."""
        tries: list[Try] = []
        silences = 0
        self._say("voice-check-hello")
        for turn, card in enumerate(cards):
            self._say("voice-check-say", turn, card=card)
            if (sound := self._listen(grammar)) is not None:
                silences = 0
                tries.append(Try(card, sound))
                self._say("voice-check-praise", turn)
            elif (silences := silences + 1) < _SILENCES_TO_GIVE_UP:
                self._say("voice-check-never-mind")
            else:
                break
        self._say("voice-check-goodbye")
        self._audio.play(chime("win"))
        return tries

    def _say(self, message: str, wording: int = 0, **values: str) -> None:
        text = self._locale.words(message, wording, **values).spoken
        self._audio.play(self._voice.render(text, speed=_SPEED))

    def _listen(self, grammar: Grammar) -> Samples | None:
        self._listener.start(grammar)
        self._audio.play(chime("listening"), is_speech=False)
        for count, (_, clean) in enumerate(self._audio.frames()):
            if count > frames_in(PATIENCE_SECONDS) and not self._listener.in_utterance:
                break
            self._listener.feed(*clean)
            if self._listener.poll():
                return self._collector.sound
        return None
