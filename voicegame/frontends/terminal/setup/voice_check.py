"""A parrot game that finds which engine hears one child best, in one room."""

from __future__ import annotations

import time
from collections.abc import Sequence
from itertools import zip_longest

from voicegame.audio.chimes import chime
from voicegame.audio.detector import Detector, open_detector
from voicegame.audio.microphone import Microphone
from voicegame.audio.samples import Samples
from voicegame.audio.speaker import Speaker
from voicegame.decks import built_in_deck
from voicegame.frontends.terminal.setup.checkup import play_out
from voicegame.frontends.terminal.setup.console import Console
from voicegame.language.grammar import Grammar
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.models.progress import progress_display
from voicegame.problem import ProblemError
from voicegame.recognition import comparison, engines
from voicegame.recognition.comparison import Collector, Score, Try
from voicegame.recognition.listener import Listener
from voicegame.recognition.recogniser import Recogniser
from voicegame.storage.settings import Settings, SettingsChange
from voicegame.synthesis.voice import Voice, open_voice

CARDS = 8
PATIENCE_SECONDS = 8.0
_SILENCES_TO_GIVE_UP = 3
_SPEED = 0.9


def run_voice_check(console: Console, settings: Settings) -> None:
    """Play, report to the adult, and remember the better engine."""
    locale = console.locale
    deck = built_in_deck(locale.code)
    # The first cards of each universe are the ones that children know best.
    columns = zip_longest(*(universe.cards for universe in deck.universes))
    cards = [card.name for column in columns for card in column if card][:CARDS]
    grammar = request_grammar(locale, deck, ()) | command_grammar(locale)
    with (
        Speaker(settings.speaker) as speaker,
        Microphone(settings.microphone) as microphone,
        open_voice(locale, settings.voices.get(locale.code)) as voice,
    ):
        # Before any engine, never beside one: see audio.silero.
        detector = open_detector()
        recognisers = _open_engines(console, settings)
        console.tell("voice-check-about")
        console.wait("voice-check-start")
        tries = _Parrot(console, speaker, microphone, voice, detector).play(cards, grammar)
    if 2 * len(tries) < len(cards):
        raise ProblemError("voice-check-too-few", heard=len(tries))
    scores = [comparison.score(recogniser, grammar, tries) for recogniser in recognisers]
    _report(console, scores, len(tries))
    if (winner := comparison.best(scores)) is None:
        raise ProblemError("voice-check-none-good")
    if len(scores) > 1:
        chosen = settings.engines | {locale.code: winner.engine}
        SettingsChange({"engines": chosen}).store(console.explain)
        console.tell("voice-check-remembered", engine=winner.engine.title())
    else:
        other = next(engine for engine in engines.ENGINES if engine != winner.engine)
        console.tell("voice-check-alone", engine=other.title(), option=other, language=locale.code)


def _open_engines(console: Console, settings: Settings) -> list[Recogniser]:
    locale = console.locale
    recognisers = []
    for engine in engines.installed_engines(locale.code):
        try:
            recognisers.append(engines.open_recogniser(locale, engine))
        except ProblemError as problem:
            console.explain(problem)
    if recognisers:
        return recognisers
    saved, progress = settings.engines.get(locale.code), progress_display(locale, plain=True)
    return [engines.open_recogniser(locale, engines.AUTO, saved, progress, console.write)]


def _report(console: Console, scores: Sequence[Score], total: int) -> None:
    for score in scores:
        console.tell(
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
        console: Console,
        speaker: Speaker,
        microphone: Microphone,
        voice: Voice,
        detector: Detector,
    ) -> None:
        self._locale = console.locale
        self._speaker = speaker
        self._microphone = microphone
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
        play_out(self._speaker, chime("win"))
        return tries

    def _say(self, message: str, wording: int = 0, **values: str) -> None:
        text = self._locale.words(message, wording, **values).spoken
        self._speaker.play(self._voice.render(text, speed=_SPEED))

    def _listen(self, grammar: Grammar) -> Samples | None:
        self._listener.start(grammar)
        opens_at = self._speaker.play(chime("listening"))
        while self._listener.in_utterance or time.monotonic() < opens_at + PATIENCE_SECONDS:
            self._listener.feed(self._microphone.read(opens_at))
            if self._listener.poll():
                return self._collector.sound
        return None
