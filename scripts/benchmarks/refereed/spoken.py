"""A refereed game that is spoken aloud by a synthetic voice, and heard by a real recogniser."""

from __future__ import annotations

import io
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from voicegame.dialogue.asking.confirming import NO, YES
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Effect, Option, Question, Store
from voicegame.dialogue.talk import Script
from voicegame.frontends.demo import DemoFrontend, Player, Tape
from voicegame.frontends.session import Session
from voicegame.frontends.signals import Signal
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.locale import languages
from voicegame.language.spoken_text import Words
from voicegame.recognition.engines import open_recogniser
from voicegame.storage.settings import Settings

from ..spoken_game import FASTEST, system_voices
from .games import SLIPS, Table

COLUMNS = ("Game", "Language", "Utterances", "Understood", "Misheard", "By key", "Right result")


class _Children(Player):
    """They say the same thing until it is taken, and answer "did you say…?" truthfully."""

    def __init__(self, table: Table) -> None:
        super().__init__(0)
        self._table = table
        self._meant: Intent | None = None
        self._doubted: Intent | None = None
        self.saying: Intent | None = None

    def decide(self) -> None:
        prompt = self._table.prompt
        if self._meant and prompt in ("confirm", "yes-or-no") and self._doubted:
            self.saying = YES if self._doubted.covers(self._meant) else NO
        elif prompt.startswith("confirm-"):
            self.saying = NO
        elif prompt == "paused":
            self.saying = Intent("resume")
        else:
            self.saying = self._meant = self._meant or self._table.reply()
            self._doubted = None
        if self.saying is None:
            self._table.was_heard(None, None)

    def option_to_say(self, question: Question) -> Option:
        intent = self.saying or NO
        offered = (o for o in (*question.options, *question.commands) if o.intent == intent)
        worded = Option(intent, Words.plain(question.grammar.wording(intent) or ""))
        return next(offered, worded)

    def option_to_press(self, question: Question) -> Option:
        super().option_to_press(question)
        self._taken_as(self.saying)
        return self.option_to_say(question)

    def note(self, meant: Intent, guess: Guess) -> None:
        super().note(meant, guess)
        if guess.decision is Decision.ACCEPT or (guess.ranked and guess.best == self._doubted):
            self._taken_as(guess.best)
        elif guess.decision is Decision.CONFIRM and self._doubted is None:
            self._doubted = guess.best

    def _taken_as(self, heard: Intent | None) -> None:
        if self.saying == self._meant or (self._doubted and heard == YES):
            self._table.was_heard(self._meant, self._doubted or heard)
            self._meant = self._doubted = None


class _Room(DemoFrontend):
    player: _Children

    def present(self, event: Effect | Signal) -> None:
        if isinstance(event, Question):
            self.player.decide()
            event = event if self.player.saying else replace(event, options=())
        super().present(event)


def play(table: Table, engine: str, folder: Path) -> tuple[Player, str]:
    """Gives the counts of what was said, and the transcript."""

    def followed() -> Script[None]:
        given = None
        while not table.is_over:
            effect = table.script.send(given)
            table.follow(effect)
            given = None if isinstance(effect, Store) else (yield effect)

    settings, transcript = Settings(pace=FASTEST, voices=system_voices()), io.StringIO()
    recogniser = open_recogniser(table.talk.locale, engine)
    with Tape(folder / "game.wav") as tape:
        room = _Room(settings, recogniser, tape, transcript, 0)
        room.player = _Children(table)
        Session(Conversation(table.talk, followed()), [room]).run()
    return room.player, transcript.getvalue()


def rows() -> Iterator[list[object]]:
    for game in ("universes", "alphabet"):
        for language in languages():
            table = Table(game, 3, language, 0, {"quick": True}, SLIPS)
            with tempfile.TemporaryDirectory() as folder:
                player, _ = play(table, "whisper", Path(folder))
            counts = (player.spoken, player.understood, table.outcome.mishearings, player.keyed)
            yield [game, language, *counts, "yes" if table.outcome.is_right else "no"]
