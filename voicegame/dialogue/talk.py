"""What the scripts of one conversation share: the language, the settings and who is listening."""

from __future__ import annotations

import random
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Generator, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from voicegame.dialogue.effects import Clip, Effect, Line, Option, Store
from voicegame.dialogue.inputs import Input
from voicegame.dialogue.scene import Moment, Scene
from voicegame.dialogue.sitting import Sitting
from voicegame.dialogue.topics import Topics
from voicegame.games.base import Seat
from voicegame.language.grammar import Intent
from voicegame.language.locale import Locale, Value
from voicegame.language.regions import country_of
from voicegame.language.spoken_text import Words
from voicegame.storage.profiles import Profile, Roster
from voicegame.storage.progress import Progress
from voicegame.storage.roster import RosterChange
from voicegame.storage.saves import Player, SavedGame, Setup
from voicegame.storage.settings import Settings, SettingsChange
from voicegame.storage.world import World

T = TypeVar("T")

Script = Generator[Effect, Input | None, T]
"""A stretch of conversation. It yields effects, and is sent an input after each Question."""

_LINES_REMEMBERED = 12
_SENTENCE_START = re.compile(r"(^|[.!?] )(\w)")


@dataclass(frozen=True)
class Audience:
    """The one filter for events, lines and pictures."""

    allowed: frozenset[Seat] = frozenset()
    """The players whose own cards may be told aloud just now."""

    def may_know(self, only_for: Seat | None) -> bool:
        return only_for is None or only_for in self.allowed


class Talk:
    """Makes lines, and remembers the little that outlives a question."""

    def __init__(
        self, locale: Locale, settings: Settings, seed: int = 0, roster: Roster | None = None
    ) -> None:
        self.settings = settings
        self.locale = locale
        self.roster = roster or Roster()
        self.known_at_start = {child.id for child in self.roster.children}
        self.recordings: Mapping[str, Path] = {}
        """The cries that are installed on this computer, by the picture of who makes them."""
        self.chance = random.Random(seed)
        self.audience = Audience()
        self.players: tuple[Player, ...] = ()
        self.tablets: Mapping[str, bool] | None = None
        """With --tablets: by `Player.key`, who has one just now, and whether with earphones."""
        self.waited_for: set[str] = set()
        """The children whose tablets a game has waited for."""
        self.recent: list[Line | Clip | Scene | Moment] = []
        """What was said and shown since the last answer, for "repeat"."""
        self.lately: deque[Line] = deque(maxlen=_LINES_REMEMBERED)
        """The last few lines, in which to look for what "it" means."""
        self.exits: Collection[str] = ()
        """The ways out of a game that lead somewhere, besides those that end the program."""
        self.scene = Scene("")
        """What is on show."""
        self.answers_friends = settings.answer_friends
        self.sitting = Sitting()
        self.has_page = False
        self.screen_reader: str | None = settings.screen_reader
        """Who uses one, as in the settings."""
        self.progress: Callable[[Profile], Progress] = lambda c: Progress(c.name, self.locale.code)
        """A child's answers in practice, in the conversation's language."""
        self.can_save = True
        """Cleared by the session when something could not be stored."""
        self.unfinished: dict[str, SavedGame] = {}
        """Of each game, the last that was left."""
        self.result: list[Line] = []
        """How the last game ended, while "shall we play again?" is open."""
        self.questions = 0
        self.last_asked: Seat | None = None
        self._first_wording = sum(r.played for c in self.roster.children for r in c.games.values())
        """So that a line which comes once a day is not the same every day."""
        self._uses: Counter[str] = Counter()
        self._uses_apart: dict[Seat, Counter[str]] = defaultdict(Counter)
        self._topics: Topics | None = None

    @property
    def locale(self) -> Locale:
        """Whichever language is set, it is spoken with the words of the region."""
        return self._locale

    @locale.setter
    def locale(self, locale: Locale) -> None:
        self._locale = locale.in_country(country_of(self.settings.region))

    @property
    def topics(self) -> Topics:
        if self._topics is None or self._topics.locale is not self.locale:
            self._topics = Topics(self.locale)
        return self._topics

    def sit_down(self, setup: Setup | None, audience: Audience) -> None:
        """A game begins or, with no setup, is over."""
        self._topics = Topics(self.locale, setup)
        self.audience = audience
        self.players = setup.players if setup else ()

    def has_tablet(self, seat: Seat) -> bool:
        return self.tablets is not None and self.players[seat].key in self.tablets

    @contextmanager
    def apart(self, seat: Seat) -> Iterator[None]:
        """Lines made meanwhile are for one tablet, and use up none of the speaker's wordings."""
        shared, self._uses = self._uses, self._uses_apart[seat]
        try:
            yield
        finally:
            self._uses = shared

    def line(self, message: str, /, **values: Value) -> Line:
        """A message as a line, in the next of its wordings."""
        line = self.peek(message, **values)
        self._uses[message] += 1
        return line

    def peek(self, message: str, /, **values: Value) -> Line:
        """The line that `line` would give, without using up its wording."""
        words = self.locale.words(message, self._first_wording + self._uses[message], **values)
        return Line(Words(_capitalised(words.written), _capitalised(words.spoken)))

    def aside(self, seat: Seat, message: str, /, **values: Value) -> Line:
        """A line that tells something of one player's cards."""
        with nullcontext() if self.tablets is None else self.apart(seat):
            return replace(self.line(message, **values), only_for=seat)

    def option(self, intent: str, picture: str = "") -> Option:
        """An intent with no slot, labelled by the message "option-" and its name."""
        label = self.locale.words(f"option-{intent}")
        return Option(Intent(intent), label, picture, sentence=self.locale.phrase(intent))

    def remember(self, **changes: Any) -> Store:
        """Change settings. Yield the result to have them stored."""
        self.settings = replace(self.settings, **changes)
        return Store(SettingsChange(changes))

    def file(self, change: Callable[[Roster], Roster]) -> Store:
        """Change the children's profiles. Yield the result to have that stored."""
        self.roster = change(self.roster)
        return Store(RosterChange(change))

    def record(self, child: str, game: str, **steps: int) -> Store:
        """Add to `played`, `level` or `ease` in a child's record of a game."""
        return self.file(lambda roster: roster.recording(child, game, **steps))

    def world(self, child: str) -> World:
        """A guest's is always empty."""
        profile = self.roster.owner(child)
        return profile.world if profile else World()

    def gain(self, child: str, gained: World) -> Store:
        """Add to a child's world. Yield the result to have that stored."""
        return self.file(lambda roster: roster.with_world(child, lambda old: old.plus(gained)))


def _capitalised(text: str) -> str:
    return _SENTENCE_START.sub(lambda start: start[1] + start[2].upper(), text)
