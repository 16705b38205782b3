"""The computer friends as characters: each has a voice, and its own way of taking things."""

from __future__ import annotations

from typing import Literal

from voicegame.dialogue.effects import Line
from voicegame.dialogue.talk import Talk
from voicegame.language.locale import Locale, Value
from voicegame.language.spoken_text import Words

Mood = Literal["about", "glad", "sorry", "wins", "loses"]


def friend_names(locale: Locale) -> dict[str, str]:
    """By kind, such as "robot". A friend's kind is the same in every language."""
    kinds = (term.value for term in locale.terms("friend"))
    return dict(zip(kinds, locale.table("menu")["friends"], strict=True))


def kind_of(talk: Talk, friend: str) -> str:
    return list(friend_names(talk.locale))[_place(talk, friend)]


def friend_line(talk: Talk, friend: str, message: str, /, **values: Value) -> Line:
    """A line in a friend's own voice. In writing, it starts with their name."""
    words = talk.line(message, **values).words
    written = talk.locale.text("friend-says", player=friend, text=words.written)
    return Line(Words(written, words.spoken), voice=_place(talk, friend) + 1)


def in_character(talk: Talk, friend: str, mood: Mood) -> Line:
    return friend_line(talk, friend, f"{kind_of(talk, friend)}-{mood}")


def _place(talk: Talk, friend: str) -> int:
    names = list(talk.locale.table("menu")["friends"])
    return names.index(friend) if friend in names else 0
