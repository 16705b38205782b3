"""Whatever the game or a deck names as a picture, the game has a file for it."""

import base64
import re
from pathlib import Path
from xml.etree import ElementTree

import emoji
import pytest

from voicegame.decks.lore import EMBLEMS
from voicegame.frontends import artwork
from voicegame.language.characters import characters
from voicegame.language.locale import languages, load_locale

ROOT = Path(__file__).parents[2]
MOODS = ("calm", "glad", "sad", "wow", "keen")
TEXTS = (".py", ".toml", ".csv", ".ftl", ".js", ".html")


def test_every_emoji_and_drawing_that_the_game_names_is_there():
    files = [*ROOT.glob("voicegame/**/*"), *ROOT.glob("locales/**/*")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files if path.suffix in TEXTS)
    pictures = emoji.distinct_emoji_list(" ".join(set(re.findall(r"[^\0-\u2100]+", text))))
    drawings = re.findall(r"(?:\{DRAWN\}|pictures/)([a-z-]+)", text)
    assert len(pictures) > 500
    assert [each for each in pictures if not artwork.files_for(each)] == []
    assert [each for each in drawings if artwork.svg(f"{each}.svg") is None] == []


def test_a_deck_may_use_any_emoji_up_to_unicode_16():
    known = [each for each, data in emoji.EMOJI_DATA.items() if data["E"] <= 16]
    assert len(known) > 3700
    assert [each for each in known if len(artwork.files_for(each)) != 1] == []


@pytest.mark.parametrize(
    ("picture", "files"),
    [
        ("🧑‍🚀", ["1f9d1-200d-1f680.svg"]),
        ("🧑🏿‍🚀", ["1f9d1-200d-1f680.svg"]),
        ("👧🏿", ["1f467-1f3ff.svg"]),
        ("🇫🇷", ["1f1eb-1f1f7.svg"]),
        ("🧒🧒", ["1f9d2.svg", "1f9d2.svg"]),
        ("⠃", ["2803.svg"]),
        ("2", []),
        ("ch", []),
        ("", []),
    ],
)
def test_a_picture_is_split_into_its_files_and_text_has_none(picture, files):
    assert artwork.files_for(picture) == files
    assert all(ElementTree.fromstring(artwork.svg(file)) is not None for file in files)


@pytest.mark.parametrize("language", languages())
def test_each_character_and_friend_has_a_drawing_of_their_own_with_five_faces(language):
    locale = load_locale(language)
    cast = [(each.name, each.picture) for each in characters(locale).values()]
    cast += locale.table("menu")["friends"].items()
    drawn = set()
    for name, picture in cast:
        [file] = artwork.files_for(picture, name)
        assert [file] != artwork.files_for(picture, "a card of a deck")
        drawn |= {artwork.svg(file.replace(".svg", f".{mood}.svg")) for mood in MOODS}
    assert len(drawn) == (28 + 6) * len(MOODS)
    assert all(ElementTree.fromstring(each) is not None for each in drawn)


def test_each_universe_has_a_landscape_and_any_other_the_meadow():
    assert len({artwork.landscape(setting) for setting in (*EMBLEMS, "")}) == len(EMBLEMS) + 1


@pytest.mark.parametrize("name", ["", "../__init__.py", "hans.cross.svg", "twemoji.zip"])
def test_any_other_name_is_no_picture(name):
    assert artwork.svg(name) is None


def test_a_printed_page_can_carry_its_pictures():
    [address] = artwork.data_addresses("☕", "Hans")
    assert base64.b64decode(address.partition(",")[2]) == artwork.svg("hans.svg")
