import pytest

from voicegame.language.locale import load_locale
from voicegame.language.pronunciation import Phonemes, phonemes, pronounce, without_phonemes

ENGLISH, FRENCH = load_locale("en"), load_locale("fr")


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("[[h@l'oU]]", "h@l'oU"),
        ('<silence msec="9000"/>Sam', 'silence msec="9000"/ Sam'),
        ("Tom\x01900S\x00\ud800!", "Tom 900S !"),
        ("\ufdd0" * 16 + "mː" + "\ufdd0" * 16 + "mm" + "\ufdd0" * 16, "mː mm"),
    ],
)
def test_users_text_is_never_markup_a_command_or_phonemes(text, spoken):
    (part,) = pronounce(text, ENGLISH)
    assert part.strip() == spoken


def test_phonemes_pass_through_a_message():
    words = ENGLISH.join([phonemes("m", "mː", "mmm"), phonemes("sh", "ʃː")], "list-or")
    assert words.written == "m or sh"
    assert pronounce(words.spoken, ENGLISH) == (Phonemes("mː", "mmm"), " or ", Phonemes("ʃː", "sh"))
    assert without_phonemes(words.spoken) == "mmm or sh"
