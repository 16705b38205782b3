"""`voicegame deck`, as a teacher runs it."""

import io
import json
import re

import pytest

from voicegame.cli.main import main
from voicegame.decks import read_deck, user_decks
from voicegame.language.locale import languages


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "models"))
    return tmp_path


def write(folder, text):
    (folder / "deck.csv").write_text(text, encoding="utf-8")
    return "deck.csv"


@pytest.mark.parametrize("language", languages())
def test_a_new_deck_is_in_the_menu_and_the_same_as_a_csv(language, folder, capsys):
    assert main(["--lang", language, "deck", "new"]) == 0
    assert main(["deck", "new", "é t é.csv", "--lang", language]) == 0
    [workbook] = user_decks()
    assert str(workbook) in capsys.readouterr().out
    deck = read_deck(workbook, language)
    assert deck.universes == read_deck(folder / "é t é.csv", language).universes
    assert [len(universe.cards) for universe in deck.universes] == [4, 4, 4]


@pytest.mark.parametrize(
    "command", [["new", "deck.csv"], ["new", "deck.ods"], ["print", "--out", "deck.csv"]]
)
def test_a_deck_is_never_written_over(command, folder, capsys):
    write(folder, "mine")
    assert main(["deck", *command]) == 1
    assert command[-1] in capsys.readouterr().err
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]


def test_check_warns_of_each_trouble_and_fetches_nothing(folder, capsys):
    deck = write(folder, "universe,card\nfarm,the goat\nfarm,stop\nsea,the boat\nfarm,The Goat")
    assert main(["deck", "check", deck, "--lang", "en"]) == 0
    summary, *_, duplicate, lone, command, alike = capsys.readouterr().out.splitlines()
    assert summary == "deck.csv: 3 cards in 2 universes."
    assert 'Row 5: "The Goat" is a duplicate of row 2' in duplicate
    assert '"sea" has a single card' in lone
    assert 'Row 3: "stop" is also a command' in command
    assert '"the goat" (row 2) and "the boat" (row 4) sound alike' in alike
    assert not (folder / "models").exists()


def test_json_is_alone_on_standard_output(folder, capsys):
    deck = write(folder, "carte;univers\nle bateau;la mer\nle gâteau;l'été\nl'île;la mer")
    assert main(["deck", "check", deck, "--json", "--lang", "fr"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == [
        {"universe": "la mer", "card": "le bateau"},
        {"universe": "l'été", "card": "le gâteau"},
        {"universe": "la mer", "card": "l'île"},
    ]
    assert "se ressemblent" in printed.err


def test_a_flood_of_close_pairs_is_summed_up(folder, capsys):
    deck = write(folder, "\n".join(f"{letter}at" for letter in "bcdfghlmnprs"))
    main(["deck", "check", deck, "--lang", "en"])
    assert capsys.readouterr().out.endswith("More pairs that sound alike: 36.\n")


def test_an_ambiguous_file_fails_with_its_row(folder, capsys):
    assert main(["deck", "check", write(folder, "a\nb,c"), "--json", "--lang", "fr"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err[:19]) == ("", "deck.csv, ligne 2 :")


def test_a_word_list_with_a_duplicate_is_played_to_the_end(folder, monkeypatch):
    deck = write(folder, "red\nblue\nred\ngreen\npink\none\ntwo\nthree\nfour\nodd")
    monkeypatch.setattr("sys.stdin", io.StringIO("choose for me\n" * 100))
    play = ["play", "universes", "--text", "--lang", "en", "--players", "Sam", "--seed", "1"]
    assert main([*play, "--deck", deck, "--log", "log"]) == 0
    assert '"game_over"' in (folder / "log").read_text(encoding="utf-8")


def test_print_has_every_card_once_and_keeps_names_as_text(folder):
    rows = "".join(f"<i>u</i>,<script>{n}</script>,🐄\n" for n in range(10))
    assert main(["deck", "print", write(folder, "universe,card,picture\n" + rows)]) == 0
    page = next(folder.glob("*.html")).read_text(encoding="utf-8")
    assert re.findall(r'class="name"[^>]*>&lt;script&gt;(\d)', page) == list("0123456789")
    assert "<script" not in page
    assert "<i>" not in page
    assert page.count('class="sheet"') == 2


@pytest.mark.slow
def test_check_names_the_words_that_vosk_lacks(folder, tiny_vosk, monkeypatch, capsys):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tiny_vosk("en").parent))
    deck = write(folder, "universe,card\nthe farm,the cow\nthe farm,the xjqzkw")
    assert main(["deck", "check", deck, "--lang", "en"]) == 0
    warning = capsys.readouterr().out.splitlines()[-1]
    assert "Vosk" in warning
    assert "the xjqzkw" in warning
    assert "the cow" not in warning
