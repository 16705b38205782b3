"""Flashcards, as Anki and Quizlet export them: a word, then what it means, and no row of titles."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from voicegame.decks import limits
from voicegame.decks.cells import Row, clean_name, clean_picture, filled_rows
from voicegame.decks.entries import SHOWN_CHARACTERS, Entry, Table
from voicegame.decks.header import Header, is_a_meaning, is_side_of_a_flashcard
from voicegame.decks.text_file import cells_in
from voicegame.language.locale import languages, load_locale
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn

_FIELDS = Header(Row(0, ("",) * 4), card=0, about=1, picture=2, sound=3)
_DIFFERENT_SHARE = 0.9
"""Of the first column. With more repeats than this allows, it may be a column of universes."""

_ANKI_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)\n", re.IGNORECASE
)
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_ANKI_SOUND = re.compile(r"\[sound:([^\[\]]+)\]")
_ANKI_IMAGE = re.compile(r"""<img [^<>]*?src=["']?([^"'<>]+)[^<>]*>""")
_ANKI_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
_LINE_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>")
_TAG = re.compile(r"</?[a-z][^<>]*>")

# Quizlet quotes nothing, and puts no space after a comma or a semicolon of its own.
_COMMA, _SEMICOLON = ",(?! )", ";(?! )"
_BETWEEN_SIDES_AND_CARDS = (
    ("\t", "\n"),
    ("\t", f"{_SEMICOLON}\n?"),
    (_COMMA, f"{_SEMICOLON}\n?"),
    (" [-–] ", "\n"),
    (" [-–] ", f"{_SEMICOLON}\n?"),
    (_COMMA, "\n"),
)


def anki_entries(text: str, path: str, warn: Warn) -> list[Entry] | None:
    """None if the text does not start with Anki's settings. Its decks become universes."""
    settings, start = dict[str, str](), 0
    while setting := _ANKI_SETTING.match(text, start):
        settings[setting[1].lower()], start = setting[2], setting.end()
    if not settings:
        return None
    named = settings.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(named.strip().lower(), named)
    if separator not in _ANKI_SEPARATORS.values():
        raise ProblemError("deck-separator", path=path)
    # Empty lines in place of the settings keep each row's number.
    body = "\n" * text.count("\n", 0, start) + text[start:]
    rows = filled_rows(cells_in(body, separator, path), path)
    columns = {
        name.removesuffix(" column"): int(number) - 1
        for name, number in settings.items()
        if name.endswith(" column") and re.fullmatch(r"[1-9]\d? *", number)
    }
    is_html = settings.get("html", "").strip().lower() == "true"
    notes = [_anki_note(row, columns, is_html=is_html) for row in rows]
    table = Table(_FIELDS, path, warn)
    entries = list(table.entries(_card_first([note for note in notes if note.filled], warn)))
    decks = {row.number: row.cell(columns.get("deck")).rpartition("::")[2] for row in rows}
    if len(set(decks.values())) == 1:
        return entries
    return [replace(e, universe=table.name(Row(e.row, ()), decks[e.row])) for e in entries]


def _anki_note(row: Row, columns: Mapping[str, int], *, is_html: bool) -> Row:
    """The first field that holds words is the card, since the front may be only a picture."""
    fields = [cell for place, cell in enumerate(row.cells) if place not in columns.values()]
    sound, image = (pattern.search(" ".join(fields)) for pattern in (_ANKI_SOUND, _ANKI_IMAGE))
    texts = [_ANKI_CLOZE.sub(r"\1", _ANKI_SOUND.sub("", field)) for field in fields]
    if is_html:
        texts = [html.unescape(_TAG.sub("", _LINE_BREAK.sub(" ", text))) for text in texts]
    card, about, *_ = [*filter(str.strip, texts), "", ""]
    files = (html.unescape(found[1]) if found else "" for found in (image, sound))
    return Row(row.number, (card, about, *files))


def quizlet_rows(text: str, path: str) -> list[Row] | None:
    """Two cells a row, if one of Quizlet's ways to export a set explains the whole text."""
    for between_sides, between_cards in _BETWEEN_SIDES_AND_CARDS:
        if not re.search(between_sides, text):
            continue
        cards = re.split(between_cards, text, maxsplit=limits.ROWS)
        sides = [re.split(between_sides, card, maxsplit=2) for card in cards]
        filled = [pair for pair in sides if "".join(pair).strip()]
        is_enough = len(filled) > 1 or (between_sides, between_cards) == ("\t", "\n")
        if is_enough and all(
            len(pair) == 2 and "\n" not in "".join(pair).strip() for pair in filled
        ):
            rows = filled_rows(([_unquoted(side) for side in pair] for pair in sides), path)
            is_plain_csv = (between_sides, between_cards) == (_COMMA, "\n")
            return rows if are_flashcards(rows, surely_pairs=not is_plain_csv) else None
    return None


def _unquoted(side: str) -> str:
    """A spreadsheet that saves the export again adds quotation marks."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', side.strip())
    return quoted[1].replace('""', '"') if quoted else side


def are_flashcards(rows: Sequence[Row], *, surely_pairs: bool = False) -> bool:
    """Two columns, of which neither holds universes nor numbers the rows.

    Two words on a line may also be two cards. So unless the separator tells that they are a pair,
    the second column must be clearly wordier than the first, or hold emojis.
    """
    fronts = [clean_name(row.cell(0)).casefold() for row in rows]
    backs = [clean_name(row.cell(1)).casefold() for row in rows if row.cell(1).strip()]
    if not backs or not all(fronts) or any("".join(row.cells[2:]).strip() for row in rows):
        return False
    if any(len(set(side)) < _DIFFERENT_SHARE * len(side) for side in (fronts, backs)):
        return False
    if all(front.rstrip(".)").isdecimal() for front in fronts):
        return False
    is_wordier = len(" ".join(backs).split()) >= len(" ".join(fronts).split()) + len(rows)
    return surely_pairs or (len(rows) > 1 and (is_wordier or all(map(clean_picture, backs))))


def flashcard_entries(rows: Sequence[Row], path: str, warn: Warn) -> list[Entry]:
    """One side is the card. The other is its description, or its picture."""
    if len(rows) > 2 and not rows[0].cell(1).strip() and all(r.cell(1).strip() for r in rows[1:]):
        text = clean_name(rows[0].cell(0))[:SHOWN_CHARACTERS]
        warn(Note("deck-title", row=str(rows[0].number), text=text))
        rows = rows[1:]
    titles, body = rows[0], rows[1:]
    if not all(map(is_side_of_a_flashcard, titles.cells[:2])):
        rows = _card_first(rows, warn, otherwise=Note("deck-flashcards"))
    elif is_a_meaning(titles.cell(0)):
        rows = _turned_over(body)
    else:
        rows = body if is_a_meaning(titles.cell(1)) else _card_first(body, warn)
    cards = []
    for row in rows:
        back = ("", row.cell(1)) if clean_picture(row.cell(1)) else (row.cell(1), "")
        cards.append(Row(row.number, (row.cell(0), *back)))
    return list(Table(_FIELDS, path, warn).entries(cards))


def _card_first(rows: Sequence[Row], warn: Warn, otherwise: Note | None = None) -> Sequence[Row]:
    """Turn the cards over if their first side holds the emojis, or is clearly the wordier."""
    pairs = [row for row in rows if row.cell(1).strip()]
    fronts, backs = ([row.cell(side) for row in pairs] for side in (0, 1))
    is_wordier = _words_in(fronts) >= _words_in(backs) + len(pairs) and _words_in(backs) > 0
    if 2 * len(pairs) > len(rows) and (is_wordier or all(map(clean_picture, fronts))):
        warn(Note("deck-turned-over"))
        return _turned_over(rows)
    if otherwise:
        warn(otherwise)
    return rows


def _turned_over(rows: Sequence[Row]) -> list[Row]:
    return [Row(row.number, (row.cell(1), row.cell(0), *row.cells[2:])) for row in rows]


def _words_in(sides: Sequence[str]) -> int:
    """Articles apart, so that "la pomme de terre" is little wordier than its translation."""
    tables = (load_locale(code).table("understanding") for code in languages())
    articles = {article for table in tables for article in table["words"]["articles"]}
    words = re.findall(r"\w[\w-]*", " ".join(sides).casefold())
    return sum(word not in articles for word in words)
