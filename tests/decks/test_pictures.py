import base64
import io
import re

import pytest
from PIL import Image

from tests.support.pictures import SECRET, picture
from voicegame.cli.main import main
from voicegame.decks.pictures import card_sized
from voicegame.problem import ProblemError


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "WEBP"])
def test_a_print_has_the_pixels_alone_under_their_true_type(tmp_path, kind, mode):
    original = picture(kind, mode="RGB" if kind == "JPEG" else mode)
    assert SECRET in original[: -len(SECRET)]
    (tmp_path / "a.png").write_bytes(original)
    (tmp_path / "d.csv").write_text("universe,card,picture\nu,fox,a.png\nu,owl,")
    assert main(["deck", "print", str(tmp_path / "d.csv"), "--out", str(tmp_path / "d.html")]) == 0
    page = (tmp_path / "d.html").read_text(encoding="utf-8")
    [(named, data)] = re.findall(r'src="data:([\w/]+);base64,(.*?)"', page)
    printed = Image.open(io.BytesIO(base64.b64decode(data)))
    assert SECRET not in base64.b64decode(data)
    assert (printed.get_format_mimetype(), printed.size, printed.getexif()) == (named, (60, 40), {})


def test_a_photograph_is_turned_the_right_way_up_and_made_small():
    _, content = card_sized(picture("JPEG", (3000, 2000), turned=True))
    image = Image.open(io.BytesIO(content))
    assert image.size == (533, 800)
    assert image.getpixel((200, 10)) == pytest.approx((255, 0, 0), abs=5)


def test_a_small_file_of_very_many_pixels_is_refused():
    file = io.BytesIO()
    Image.new("1", (6000, 6000)).save(file, "PNG")
    with pytest.raises(ProblemError, match="deck-vast-image"):
        card_sized(file.getvalue())


def test_a_damaged_picture_is_named_and_the_cards_are_printed(tmp_path, capsys):
    (tmp_path / "cut.jpg").write_bytes(picture("JPEG")[:300])
    (tmp_path / "d.csv").write_text("universe,card,picture\nu,fox,cut.jpg\nu,owl,")
    assert main(["deck", "print", str(tmp_path / "d.csv"), "--out", str(tmp_path / "d.html")]) == 0
    page = (tmp_path / "d.html").read_text(encoding="utf-8")
    assert "cut.jpg" in capsys.readouterr().err
    assert ("cut.jpg" in page, "<img" in page, page.count("<li ")) == (True, False, 2)
