"""How long each alphabet game lasts in sound, and how long a child waits for their next turn.

A simulated child plays one gentle friend. Every sentence is rendered by the system's voice.
"""

from __future__ import annotations

import random
import statistics
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache
from typing import Any

import msgspec

from voicegame.audio.chimes import chime
from voicegame.audio.samples import PLAY_RATE
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Chime, Effect, Line, Option, Question, Store
from voicegame.dialogue.games.match import new_game
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.inputs import Chosen
from voicegame.dialogue.talk import Talk
from voicegame.frontends.voice.sentences import BREATH_SECONDS, split_line
from voicegame.games import battle, memory
from voicegame.games.base import Level
from voicegame.games.characters import rank
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.language.spoken_text import Words
from voicegame.storage.saves import Player, SavedGame, Setup
from voicegame.storage.settings import Settings
from voicegame.synthesis.render_queue import Sentence
from voicegame.synthesis.voice import Voice, open_voice

from .spoken_game import system_voices

COLUMNS = (
    "Game",
    "Language",
    "Minutes: median (10th to 90th percentile)",
    "Within 3 to 8 minutes",
    "Waits under 20 s",
    "90th percentile of waits, s",
    "Spoken rules, s",
)
GAMES_OF_EACH = 30
GAMES_OF_A_CHILD = 6
GAMES = ("alphabet", "battle", "memory", "zassiette")
PLAYERS = (Player("Sam"), Player("Pixel", level=Level.GENTLE))
THINKING_SECONDS = 2.0
RECOGNITION_SECONDS = 1.0
MISTAKES = 1 / 3
LONG_WAIT_SECONDS = 20


class Stopwatch:
    """Gives the length of anything that the game plays."""

    def __init__(self, voice: Voice, locale: Locale) -> None:
        self._voice = voice
        self._locale = locale
        self._sentence = cache(self._render)

    def _render(self, sentence: Sentence) -> float:
        sound = self._voice.render(sentence.text, speed=sentence.speed, friend=sentence.friend)
        return len(sound) / PLAY_RATE + BREATH_SECONDS

    def seconds(self, effects: Iterable[Effect]) -> float:
        total = 0.0
        for effect in effects:
            if isinstance(effect, Line):
                total += sum(map(self._sentence, split_line(effect, self._locale, 0)))
            elif isinstance(effect, Chime | Question):
                sound = chime(effect if isinstance(effect, Chime) else Chime.LISTENING)
                total += len(sound) / PLAY_RATE
        return total


def answer(saved: SavedGame, options: tuple[Option, ...], chance: random.Random) -> Option:
    """A child with a gentle friend's memory, who guesses one letter question in three."""
    state: Any = msgspec.convert(saved.state, HOSTS[saved.setup.game].game.state_type)
    if isinstance(state, memory.State):
        rules = memory.Memory()
        place = rules.choose(rules.view(state, 0), Level.GENTLE, chance).place
        return next(option for option in options if option.intent.get("number") == str(place))
    if saved.setup.game == "zassiette" or chance.random() < MISTAKES:
        return chance.choice(options)
    if isinstance(state, battle.State) and state.table:
        return max(options, key=lambda option: rank(option.intent.get("character") or ""))
    return options[0]


def play(talk: Talk, setup: Setup, watch: Stopwatch) -> tuple[float, list[float]]:
    """A game's length, and each wait between two of the child's answers in which a friend plays."""
    chance = random.Random(setup.seed)
    conversation = Conversation(talk, new_game(talk, setup))
    effects = conversation.start()
    length, waits, saves = watch.seconds(effects), [], []
    while question := conversation.question:
        saves += [e.document for e in effects if isinstance(e, Store)]
        saved = next(save for save in reversed(saves) if isinstance(save, SavedGame))
        option = answer(saved, question.options, chance)
        length += THINKING_SECONDS + watch.seconds([Line(Words.plain(option.utterance))])
        effects = conversation.handle(Chosen(question.id, option.intent))
        wait = RECOGNITION_SECONDS + watch.seconds(effects)
        length += wait
        if conversation.question and any(isinstance(e, Line) and e.voice for e in effects):
            waits.append(wait)
    return length, waits


def _row(locale: Locale, watch: Stopwatch, game: str) -> list[str]:
    """Every few games a new child starts, with the introduction and the hints."""
    lengths, waits = [], []
    for seed in range(GAMES_OF_EACH):
        if seed % GAMES_OF_A_CHILD == 0:
            talk = Talk(locale, Settings(), seed)
        setup = Setup(game, locale.code, PLAYERS, seed)
        length, game_waits = play(talk, setup, watch)
        lengths.append(length / 60)
        waits += game_waits
    deciles = statistics.quantiles(lengths, n=10, method="inclusive")
    rules = watch.seconds(HOSTS[game](Talk(locale, Settings()), setup).rules())
    return [
        game,
        locale.code,
        f"{deciles[4]:.1f} ({deciles[0]:.1f} to {deciles[8]:.1f})",
        f"{sum(3 <= minutes <= 8 for minutes in lengths) / GAMES_OF_EACH:.0%}",
        f"{sum(wait < LONG_WAIT_SECONDS for wait in waits) / len(waits):.0%}",
        f"{statistics.quantiles(waits, n=10, method='inclusive')[8]:.1f}",
        f"{rules:.0f}",
    ]


def rows() -> Iterator[list[str]]:
    for locale in map(load_locale, languages()):
        with closing(open_voice(locale, system_voices()[locale.code])) as voice:
            watch = Stopwatch(voice, locale)
            yield from (_row(locale, watch, game) for game in GAMES)
