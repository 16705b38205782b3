import csv
import subprocess

import pytest

from voicegame.language.braille import BLANK, Paper, brf, cells, dots, letter_cell, pages, wrap
from voicegame.language.characters import characters
from voicegame.language.locale import load_locale
from voicegame.language.words import word_list
from voicegame.problem import ProblemError

TABLES = {"en": "en-ueb-g1.ctb", "fr": "fr-bfu-comp6.utb"}
AWKWARD = [
    "the UFO",
    "UFOs",
    "McDonald",
    "R2D2",
    "3a 3z 3A 1234567890",
    "l’île d'Éléonore, où Noël goûte à ça",
    "un œuf, des maïs: âne, tête, hôte, capharnaüm",
    'He said "yes" (twice); why? No!',
    "Tom & Léa, 2.5 or 100%",
    "“Oui” «non» et/ou",
]
ENGLISH = load_locale("en")


def liblouis(display, table, lines):
    command = ["lou_translate", f"{display},{table}"]
    text = "\n".join(lines) + "\n"
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return done.stdout.splitlines()


def all_that_is_printed(locale):
    with locale.file("deck.csv").open(encoding="utf-8") as file:
        names = [row[column] for row in csv.DictReader(file) for column in ("universe", "card")]
    names += [character.name for character in characters(locale).values()]
    return sorted({*names, *word_list(locale), *AWKWARD})


@pytest.mark.slow
@pytest.mark.parametrize("language", TABLES)
def test_cells_and_brf_are_those_of_liblouis(language):
    locale = load_locale(language)
    texts = all_that_is_printed(locale)
    ours = [cells(locale, text) for text in texts]
    theirs = liblouis("unicode.dis", TABLES[language], texts)
    assert len(texts) > 400
    assert dict(zip(texts, ours, strict=True)) == dict(zip(texts, theirs, strict=True))


@pytest.mark.slow
def test_all_64_cells_have_the_brf_characters_of_liblouis():
    every_cell = "".join(chr(0x2800 + pattern) for pattern in range(64))
    (theirs,) = liblouis("en-us-brf.dis", "braille-patterns.cti", [every_cell])
    assert brf([[every_cell]]) == f"{theirs}\r\n\f".encode()


def test_a_letter_has_its_dots():
    assert [dots(letter_cell(letter)) for letter in "aDwZ"] == ["1", "145", "2456", "1356"]


def test_accents_and_spaces_are_read_however_they_were_typed():
    assert cells(load_locale("fr"), " l'e\u0301te\u0301\u00a0 2 ") == "⠇⠄⠿⠞⠿⠀⠠⠣"


def test_a_character_with_no_sign_is_named_and_never_dropped():
    for text, character in (("the 龍", "龍"), ("cake 🍰", "🍰")):
        with pytest.raises(ProblemError) as refusal:
            cells(ENGLISH, text)
        assert refusal.value.values == {"character": character, "text": text}


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("the flying saucer", ["the flying", "saucer"]),
        ("arc-en-ciel bleu", ["arc-en-", "ciel bleu"]),
        ("hippopotamus", ["hippopotam", "us"]),
    ],
)
def test_lines_break_between_words_or_after_a_hyphen(text, lines):
    assert wrap(cells(ENGLISH, text), 10) == [cells(ENGLISH, line) for line in lines]


def test_a_block_stays_on_one_page_unless_it_is_longer_than_one():
    a, b, c = "⠁", "⠃", "⠉"
    laid_out = pages([[a], [b, b], [f"{c * 3}{BLANK}{c}"], [a] * 5], Paper(3, 4))
    assert laid_out == [[a, "", b, b], [c * 3, c], [a] * 4, [a]]
    assert brf(laid_out[:2]) == b"A\r\n\r\nB\r\nB\r\n\fCCC\r\nC\r\n\f"
