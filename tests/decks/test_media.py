"""Descriptions, sounds and pictures: words, or files that are in the deck's folder."""

import pytest

from voicegame.decks import limits, read_deck
from voicegame.language.deck import Card


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deck" / "Photos").mkdir(parents=True)
    for name in ("secret.png", "deck/Photos/Che\u0300vre.PNG", "deck/bê.ogg", "deck/a.svg"):
        (tmp_path / name).touch()
    (tmp_path / "deck" / "big.png").write_bytes(bytes(limits.MEDIA_BYTES + 1))
    return tmp_path / "deck"


def card(folder, picture="", about="", sound=""):
    text = f"univers;carte;image;description;son\nu;la chèvre;{picture};{about};{sound}"
    (folder / "deck.csv").write_text(text, encoding="utf-8")
    notes = []
    [only] = read_deck(folder / "deck.csv", "fr", notes.append).cards
    return only, [note.message for note in notes]


def test_words(folder):
    assert card(folder, "🐐", "Elle a des cornes.", "Bêê… bêê !") == (
        Card("la chèvre", "🐐", (), "Elle a des cornes.", "Bêê… bêê !"),
        [],
    )


def test_files_are_found_as_windows_would_find_them(folder):
    found, notes = card(folder, "photos\\chèvre.png", sound="bê.ogg")
    assert (found.picture, found.sound, notes) == ("", "", [])
    assert next((folder / "Photos").iterdir()).samefile(found.image_file)
    assert (folder / "bê.ogg").samefile(found.sound_file)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"picture": "../secret.png"}, "deck-media-outside"),
        ({"picture": "Photos\\..\\..\\secret.png"}, "deck-media-outside"),
        ({"picture": "C:\\secret.png"}, "deck-media-outside"),
        ({"picture": "/secret.png"}, "deck-media-outside"),
        ({"picture": "a.svg"}, "deck-media-kind"),
        ({"sound": "memo.m4a"}, "deck-media-memo"),
        ({"sound": "tune.mid"}, "deck-media-kind"),
        ({"sound": "none/meuh.wav"}, "deck-media-missing"),
        ({"picture": "big.png"}, "deck-media-too-large"),
        ({"about": "a" * (limits.ABOUT_CHARACTERS + 1)}, "deck-bad-words"),
    ],
)
def test_the_card_is_played_without_what_cannot_be_used(folder, cells, message):
    assert card(folder, **cells) == (Card("la chèvre"), [message])


def test_a_link_does_not_lead_out(folder):
    try:
        (folder / "link.png").symlink_to(folder.parent / "secret.png")
        (folder / "link.png").readlink()  # Wine only pretends to make it.
    except OSError:
        pytest.skip("Windows keeps links for administrators")
    assert card(folder, "link.png") == (Card("la chèvre"), ["deck-media-outside"])
