"""The warnings that this run has printed, for a page that opens later than they came."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Bulletin:
    def __init__(self) -> None:
        self._texts: list[str] = []
        self._readers: list[Callable[[str], None]] = []

    def add(self, text: str) -> None:
        if not self._readers:
            self._texts.append(text)
        for reader in self._readers:
            reader(text)

    @contextmanager
    def followed_by(self, reader: Callable[[str], None]) -> Iterator[None]:
        """The reader gets what nobody has read yet, then each text as it comes."""
        self._readers.append(reader)
        while self._texts:
            reader(self._texts.pop(0))
        try:
            yield
        finally:
            self._readers.remove(reader)


BULLETIN = Bulletin()
