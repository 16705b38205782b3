"""An adult on a page may never have opened a terminal, so the pages word some notes differently."""

from voicegame.language.locale import Locale
from voicegame.problem import Note


def for_a_page(locale: Locale, note: Note) -> str:
    """The message "adults-ID" if there is one, and otherwise the message "ID"."""
    own = f"adults-{note.message}"
    return locale.text(own if own in locale.messages else note.message, **note.values)
