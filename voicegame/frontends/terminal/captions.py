"""What is printed, what is left to the voice, and the history of both."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from voicegame.dialogue.effects import Line
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Announce
from voicegame.frontends.terminal.access import Access, ReaderUser
from voicegame.frontends.terminal.screen import Screen
from voicegame.language.spoken_text import Words

_REMEMBERED = 200


class Captions:
    """A screen reader says whatever is printed, so beside one nothing is both printed and said.

    With a braille display the reader is silent, and everything is.
    """

    def __init__(self, screen: Screen, post: Post, access: Access) -> None:
        self.voiced = access.speaks
        self._screen = screen
        self._post = post
        self._reader_speaks = access.reader_user in (ReaderUser.PLAYER, ReaderUser.ADULT)
        self._child_reads = access.reader_user is ReaderUser.BRAILLE
        self._unsaid: deque[Line] = deque()
        self._history: deque[Words] = deque(maxlen=_REMEMBERED)
        self._back = 0

    @property
    def _prints_speech(self) -> bool:
        return not (self._reader_speaks and self.voiced)

    @property
    def _reader_tells(self) -> bool:
        return self._reader_speaks and not self.voiced

    def expect(self, line: Line) -> None:
        self._unsaid.append(line)

    def reach(self, line: Line) -> None:
        """Follow the voice, unless a key has already run ahead of it."""
        if self._unsaid and self._unsaid[0] is line and not self._reader_tells:
            self._caption_next()

    def end_passage(self) -> None:
        """Orca loses and repeats lines that scroll a terminal one by one, so they go together."""
        if self._reader_tells:
            self.catch_up()

    def catch_up(self) -> None:
        """Show what a key has just cut short, before anything that the key brings."""
        with self._screen.at_once():
            while self._unsaid:
                self._caption_next()

    def _caption_next(self) -> None:
        line = self._unsaid.popleft()
        words = line.words
        if line.confidential:
            # A terminal keeps what is printed, so that is done only if the child needs it.
            if self._child_reads or not self.voiced:
                self._screen.line(words.written)
            return
        self._history.append(words)
        self._back = 0
        self.mention(words.written)

    def mention(self, text: str) -> None:
        """Print something that nobody has asked for."""
        if self._prints_speech:
            self._screen.line(text)

    def point_out(self, words: Words) -> None:
        """Answer the player's key."""
        self.mention(words.written)
        if self.voiced:
            self._post(Announce(words))

    def read_out(self, lines: Sequence[Words]) -> None:
        """Answer a key that the adult may have pressed."""
        for line in lines:
            self._screen.line(line.written)
        if self.voiced and not self._reader_speaks:
            self._post(Announce(Words.plain(" ".join(line.spoken for line in lines))))

    def recall(self, way: int) -> Words | None:
        """The next message back (1) or forward (-1), unless the history ends here."""
        if not 0 < self._back + way <= len(self._history):
            return None
        self._back += way
        return self._history[-self._back]
