import html
import re

import pytest

from tests.language.test_braille import TABLES, liblouis
from tests.support.playing import game
from voicegame.cli.main import main
from voicegame.decks import built_in_deck, whole_deck
from voicegame.decks.printed_set import alphabet_set, deck_set
from voicegame.language.braille import cells
from voicegame.language.locale import languages, load_locale


@pytest.fixture
def printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, out="cards.html", language="en"):
        assert main(["deck", "print", *arguments, "--out", out, "--lang", language]) == 0
        return (tmp_path / out).read_bytes().decode()

    return run


def names_on(page):
    return [html.unescape(name) for name in re.findall(r'class="name"[^>]*>(.*?)</p>', page)]


def read_dots(path, mirrored=False):
    """The cells of a label's first line, from where its raised dots are drawn."""
    patterns = [0] * 10
    for x, y in re.findall(r"M([\d.]+) ([\d.]+)h0", path):
        cell, across = divmod(56.5 - float(x) if mirrored else float(x), 6)
        patterns[int(cell)] |= 1 << round(across / 2.5) * 3 + round(float(y) / 2.5)
    return "".join(chr(0x2800 + pattern) for pattern in patterns).rstrip("\u2800")


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        (["--quick"], {"quick": True}),
        (["--universes", "3"], {}),
        (["--universes", "4", "--cards", "6"], {"universes": 4, "cards": 6}),
        (["--later-universes", "--quick"], {"later_universes": True, "quick": True}),
    ],
)
def test_the_cards_that_are_printed_are_those_that_the_referee_expects(printed, flags, options):
    playing = game(children=["Sam", "Emma"], real_cards=True, seed=len(flags), **options)
    expected = [card for each in playing.saved.state["universes"] for card in each["cards"]]
    assert names_on(printed(*flags)) == expected


def test_the_alphabet_deck_has_its_54_cards_and_no_notch_to_give_one_away(printed):
    page = printed("--alphabet")
    names = names_on(page)
    assert (len(names), len(set(names)), names.count("Hans")) == (54, 28, 2)
    assert len(set(re.findall(r'class="cut".*?d="(.*?)"', page))) == 1


def test_each_universe_has_an_edge_of_its_own_and_every_card_a_cut_corner(printed):
    edges = re.findall(r'class="cut".*?d="(.*?)"', printed("--quick"))
    assert [edge.count("l-3-4.5") for edge in edges] == sorted([1, 2, 3, 4, 5] * 4)
    assert all(edge.startswith("M0 0H53l9 9") for edge in edges)
    families = deck_set(whole_deck("en"), load_locale("en")).families
    assert len({(family.notch, family.notches) for family in families}) == 10


def test_the_dots_are_drawn_as_they_are_read_and_as_a_slate_punches_them(printed):
    page = printed("--quick", language="fr")
    card = re.search(r'la chèvre</p>.*?class="raised" d="(.*?)"', page, re.S)[1]
    row = re.search(r"<th>la chèvre</th>(.*?)</tr>", page, re.S)[1]
    as_read, as_punched = re.findall(r'class="raised" d="(.*?)"', row)
    assert read_dots(card) == read_dots(as_read) == read_dots(as_punched, True) == "⠉⠓⠮⠧⠗⠑"


def test_each_sheet_of_cards_is_followed_by_as_many_backs(printed):
    sheets = re.split('class="sheet', printed("--quick", "--backs").split('class="board"')[0])[1:]
    counts = [(sheet.count("<li "), sheet.count("<rect ")) for sheet in sheets]
    assert counts == [(9, 0), (0, 9), (9, 0), (0, 9), (2, 0), (0, 2)]


@pytest.mark.parametrize("language", languages())
def test_every_label_of_the_game_fits_its_card_whole(language):
    locale = load_locale(language)
    for printed in (deck_set(whole_deck(language), locale), alphabet_set(locale)):
        assert not printed.unlabelled
        for face in (face for family in printed.families for face in family.faces):
            name = locale.inflect("bare", face.card.name)
            letters = cells(locale, name.lower() if face.heading else name)
            assert max(map(len, face.label)) <= 10
            assert re.sub("[⠤\u2800]", "", "".join(face.label)).endswith(
                re.sub("[⠤\u2800]", "", letters)
            )


def test_a_long_word_is_divided_between_syllables():
    locale = load_locale("fr")
    faces = (f for family in deck_set(built_in_deck("fr"), locale).families for f in family.faces)
    [label] = (face.label for face in faces if face.card.name == "l'hippopotame")
    assert label == (cells(locale, "hippopota-"), cells(locale, "me"))


@pytest.mark.slow
@pytest.mark.parametrize("language", TABLES)
def test_an_embosser_gets_the_labels_and_the_lists_that_liblouis_would_write(printed, language):
    locale = load_locale(language)
    labels, *lists, end = printed("--quick", "--braille", out="a.brf", language=language).split(
        "\f"
    )
    names = [card.name for each in built_in_deck(language).universes for card in each.cards[:4]]
    bare = [locale.inflect("bare", name) for name in names]
    theirs = liblouis("en-us-brf.dis", TABLES[language], [*bare, *names])
    assert labels.split()[:20] == theirs[:20]
    assert re.findall(r"(?m)^  (.*)\r", "".join(lists)) == theirs[20:]
    assert end == ""


def test_every_page_fits_an_embossers_paper(printed):
    for arguments in ([], ["--alphabet"]):
        pages = [page.split("\r\n") for page in printed(*arguments, out="A.BRF").split("\f")]
        assert max(map(len, pages)) - 1 <= 25
        assert max(len(line) for page in pages for line in page) <= 30


def test_a_name_with_no_braille_is_told_of_and_costs_no_other_its_label(printed, tmp_path, capsys):
    long = "a very long name that goes on and on"
    (tmp_path / "d.csv").write_text(f"universe,card\nzoo,龍\nzoo,owl\nzoo,{long}", "utf-8")
    assert printed("d.csv", out="d.brf").startswith("OWL")
    warnings = capsys.readouterr().err
    assert '"龍" has no braille label' in warnings
    assert f'"{long}" is cut short' in warnings
    assert names_on(printed("d.csv")) == ["龍", "owl", long]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--braille", "--out", "a.html"], "must end with .brf"),
        (["--alphabet", "--cards", "3"], "printed whole"),
        (["--alphabet", "--later-universes"], "One deck"),
        (["--universes", "9"], "1 to 5 universes"),
        (["--universes", "0"], "1 to 5 universes"),
    ],
)
def test_what_cannot_be_printed_is_explained(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["deck", "print", *arguments, "--lang", "en"]) == 1
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.glob("*.html"))
