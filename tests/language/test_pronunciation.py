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


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Encore une de plus, Léo !", "Encore une de plusse, Léo !"),
        ("Qui a le plus de paires ?", "Qui a le plusse de paires ?"),
        ("Tu as plus de points que moi.", "Tu as plusse de points que moi."),
        ("Tu n'as plus de cartes que dans un univers.", None),
        ("Plus qu'une ! C'est le plus fort, et moi non plus.", None),
        ("41 cartes, 1 paire, 101 lettres", "40 et une cartes, une paire, 100 une lettres"),
        ("11 cartes, 71 cartes, 21 points", None),
        ("Un Joker pour Nathan, pas pour Jonathan.", "Un jokère pour Natan, pas pour Jonathan."),
    ],
)
def test_the_french_lexicon(text, said):
    assert pronounce(text, FRENCH) == (said or text,)


def test_the_lexicon_turns_a_cry_into_a_sound_but_users_slashes_stay_text():
    assert pronounce("Ssss! /mː/", ENGLISH) == (Phonemes("sː", "Ssss"), "! /mː/")


@pytest.mark.parametrize(
    ("link", "names"),
    [
        ("d'", "hiver Halloween Hugo Hélène herbe hôpital histoires huîtres Henri œufs Yves Ours"),
        ("de ", "hiboux haricots héros hérissons homards Harry Hamza huit hublots Yanis onze"),
    ],
)
def test_french_elides_before_a_vowel_or_a_mute_h(link, names):
    assert [FRENCH.inflect("of", n) for n in names.split()] == [link + n for n in names.split()]
