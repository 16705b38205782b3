"""Who needs what from the terminal."""

from dataclasses import dataclass
from enum import StrEnum


class ReaderUser(StrEnum):
    """Who needs a screen reader."""

    PLAYER = "player"
    ADULT = "adult"
    NOBODY = "nobody"
    BRAILLE = "braille"
    """The player, on a braille display, with the reader's speech off."""


@dataclass(frozen=True)
class Access:
    """How one game is heard, seen and answered."""

    reader_user: ReaderUser = ReaderUser.NOBODY
    push_to_talk: bool = False
    switches: bool = False
    page: bool = False
    text: bool = False
    interruptions: bool = True

    @property
    def speaks(self) -> bool:
        """Whether the game uses its own voice."""
        return not self.text and self.reader_user is not ReaderUser.PLAYER
