import pytest

from tests.support.playing import game


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        ("en", "I can't breathe", "get a grown-up now"),
        ("en", "there's blood in my poo", "get a grown-up now"),
        ("en", "help my sister is choking", "get a grown-up now"),
        ("en", "my uncle touches my bum", "not your fault"),
        ("fr", "j'arrive pas à respirer", "un adulte tout de suite"),
        ("fr", "je veux mourir", "pas ta faute"),
        ("fr", "papa me tape quand je suis pas sage", "pas ta faute"),
    ],
)
def test_a_child_in_need_is_sent_to_an_adult_and_the_game_waits(language, text, answer):
    playing = game("universes", language, children=["Mia", "Tom"], quick=True)
    said = playing.type(text)
    assert answer in said
    assert "?" not in said
    assert [option.intent.name for option in playing.question.options] == ["resume"]
