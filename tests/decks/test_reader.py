"""Decks as people save them: the right cards, or a message that names the row and the cause."""

import csv
import datetime
import io
import itertools
import unicodedata
import zipfile
from operator import methodcaller
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame.decks import built_in_deck, built_in_path, limits, named_decks, read_deck, user_decks
from voicegame.decks.reader import read_deck_file
from voicegame.decks.text_file import text_of
from voicegame.games import universes
from voicegame.language.deck import Card
from voicegame.language.locale import languages, load_locale
from voicegame.problem import ProblemError

FIXTURES = Path(__file__).parents[1] / "fixtures" / "decks"
PAIRS = [
    ("la ferme", "la chèvre"),
    ("la ferme", "l'âne"),
    ("la mer", "la pieuvre"),
    ("la mer", "l'œuf de tortue"),
]
HEADER = "universe,card\n"
BODY = "".join(f"{universe},{card}\n" for universe, card in PAIRS)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads some content as a deck. Whatever it reports is put into words in every language."""
    path = tmp_path_factory.mktemp("decks") / "mon paquet.csv"

    def reading(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        try:
            file = read_deck_file(path, load_locale("fr"))
        except ProblemError as problem:
            assert all(path.name in text for text in sentences(problem))  # noqa: PT017
            raise
        assert all(text for warning in file.warnings for text in sentences(warning))
        return file

    return reading


def sentences(problem):
    return [load_locale(code).text(problem.message, **problem.values) for code in languages()]


def pairs(file):
    return [(entry.universe, entry.card.name) for entry in file.entries]


def warnings(file):
    return [(warning.message, warning.values.get("row")) for warning in file.warnings]


def refusal(read, content):
    with pytest.raises(ProblemError) as raised:
        read(content)
    return raised.value.message, raised.value.values.get("row")


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def repacked(content, name, change):
    """A workbook with one of its parts rewritten."""
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        assert name in old.namelist()
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return packed.getvalue()


WORKBOOK = workbook([("universe", "card"), *PAIRS])
SHEET = "xl/worksheets/sheet2.xml"


@pytest.mark.parametrize(
    "name",
    [
        "plain.csv",
        "excel-french.csv",
        "excel-unicode.txt",
        "sep-line.csv",
        "libreoffice.xlsx",
        "old.xls",
        "open.ods",
    ],
)
def test_saved_files(name):
    assert pairs(read_deck_file(FIXTURES / name, load_locale("en"))) == PAIRS


def test_pictures_and_aliases():
    octopus = read_deck(FIXTURES / "plain.csv", "fr").universes[1].cards[0]
    assert octopus == Card("la pieuvre", "🐙", ("le poulpe", "l'octopus"))


@pytest.mark.parametrize(
    "content",
    [
        " Univers : , Carte (avec l'article)\n" + BODY.replace(",", " ,\u00a0"),
        "Cartes\n\n" + HEADER + BODY,
        HEADER + BODY.replace("'", "’ "),
        unicodedata.normalize("NFD", HEADER + BODY),
        (HEADER + BODY).encode().decode("cp1252"),
        HEADER + BODY.replace("la mer,la", HEADER + "la mer,la"),
        HEADER + BODY.replace("la mer,l'", "La Mer,l'"),
        HEADER + "la ferme\n,la chèvre\n,l'âne\nla mer,\n,la pieuvre\n,l'œuf de tortue",
        HEADER + BODY.replace("la chèvre", "\x1b[1;32mla chèvre\x1b[0m"),
        "a;b;c;d;e;f;g;h;i;j;k;l\n" + HEADER + BODY,
        repacked(WORKBOOK, SHEET, lambda xml: xml.replace(b'ref="A1:B5"', b'ref="A1"')),
    ],
    ids=[
        "spaces and notes in titles",
        "a title that is a column's name",
        "loose curly apostrophes",
        "decomposed accents",
        "saved again after a wrong opening",
        "a repeated header",
        "a capitalised universe",
        "universes as headings",
        "a terminal's colour codes",
        "another separator in the title",
        "a sheet that understates its size",
    ],
)
def test_untidy_files_need_no_warning(read, content):
    file = read(content)
    assert (pairs(file), warnings(file)) == (PAIRS, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_a_short_list_in_several_scripts(read, encoding):
    words = ["Łukasz", "кошка", "l'œuf", "l'été"]
    assert [card for _, card in pairs(read("\n".join(words).encode(encoding)))] == words


@pytest.mark.parametrize("first", ["la chèvre", "Łukasz", "кошка", "l’ami", "le 🐙", "\ufeffun"])
@pytest.mark.parametrize("padding", ["", " "])
def test_a_file_that_mixes_two_encodings_is_refused(read, first, padding):
    content = f"{first}\nle sac\n".encode() + f"l'œuf\nl'été{padding}".encode("cp1252")
    assert refusal(read, content) == ("deck-encoding", "1")


def test_even_the_shortest_files_are_decoded_rightly():
    words = ["Léa", "Zoé", "ÉLÈVE", "Noël", "l’œuf", "Île", "à", "Tom", "ÉTÉ\xa0:", "os"]
    for chosen in (*itertools.permutations(words, 2), *zip(words)):
        for between, encoding in itertools.product("\n;", ("utf-8", "cp1252", "utf-16")):
            text = between.join(chosen) + "\n"
            assert text_of(text.encode(encoding), "") == text


@pytest.mark.parametrize(
    ("content", "message", "row"),
    [
        ("", "deck-empty", None),
        (HEADER, "deck-empty", None),
        ("un\ndeux\nDeux\ntrois", "deck-too-few-words", None),
        (BODY, "deck-no-header", "1"),
        ("un\ndeux\ntrois, quatre\ncinq", "deck-no-header", "3"),
        ("title\nshelf,card\n" + BODY, "deck-no-header", "2"),
        ("universe,card,carte\n" + BODY, "deck-column-twice", "1"),
        (HEADER + "\n,la vache\n" + BODY, "deck-no-universe", "3"),
        (HEADER + BODY + "la mer,le poisson, rouge", "deck-extra-cells", "6"),
        (HEADER + 'la mer,"le crabe\n' + BODY, "deck-quotes", "2"),
        ("sep=,\n" + HEADER + "la mer,#REF!", "deck-not-text", "3"),
        ("sep=x\n" + HEADER + BODY, "deck-separator", None),
        (HEADER + "la mer,🦀", "deck-unspeakable", "2"),
        ((HEADER + BODY).encode("mac-roman"), "deck-encoding", "2"),
        ((HEADER + BODY).encode("cp850", "replace"), "deck-encoding", "2"),
        ((HEADER + BODY).encode("utf-16-le"), "deck-not-a-deck", None),
        (HEADER.encode("utf-16-be"), "deck-not-a-deck", None),
        (HEADER + "la ferme,la ch\ufffdvre", "deck-encoding", "2"),
        (HEADER + "la mer," + "a" * (limits.NAME_CHARACTERS + 1), "deck-long-name", "2"),
        ("universe,card,alias\nu,c," + "a|" * (limits.ALIASES + 1), "deck-too-many-aliases", "2"),
        (HEADER + "u,c\n" * (limits.CARDS + 1), "deck-too-many-cards", None),
        (HEADER + "u,\n" * limits.ROWS, "deck-too-many-rows", None),
        (b"a" * (limits.FILE_BYTES + 1), "deck-too-large", None),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "deck-damaged-workbook", None),
        (b"%PDF-1.7\n1\n2\n3\n", "deck-not-a-deck", None),
        (WORKBOOK.replace(b"xl/", b"wd/"), "deck-damaged-workbook", None),
        (WORKBOOK[:-100], "deck-damaged-workbook", None),
        (workbook([("universe", "card"), *PAIRS, ("#REF!", "le crabe")]), "deck-not-text", "6"),
        (workbook([("card",), (datetime.date(2026, 1, 2),)]), "deck-not-text", "2"),
    ],
    ids=lambda value: value if str(value).startswith("deck-") else "",
)
def test_refusals_name_the_cause_and_the_row(read, content, message, row):
    assert refusal(read, content) == (message, row)


def test_a_zip_bomb_is_refused_unopened(read, monkeypatch):
    bomb = repacked(WORKBOOK, SHEET, lambda xml: xml + b" " * limits.UNPACKED_BYTES)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    assert refusal(read, bomb) == ("deck-unpacks-too-large", None)


def test_xml_entities_are_not_expanded(read):
    def with_entity(xml):
        sheet = xml[xml.index(b"<worksheet") :].replace(b"<sheetData>", b"<sheetData>&a;")
        return b'<!DOCTYPE worksheet [<!ENTITY a "<row><c><v>1</v></c></row>">]>' + sheet

    assert pairs(read(repacked(WORKBOOK, SHEET, with_entity))) == PAIRS


def test_a_stray_cell_in_the_far_corner_is_not_read(read):
    stray = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    content = repacked(WORKBOOK, SHEET, lambda xml: xml.replace(b"</sheetData>", stray))
    assert pairs(read(content)) == PAIRS


def test_a_stray_cell_just_past_the_last_column_is_not_read(read):
    stray = b'<row r="900000"><c r="CZ900000"><v>1</v></c></row></sheetData>'
    content = repacked(WORKBOOK, SHEET, lambda xml: xml.replace(b"</sheetData>", stray))
    assert pairs(read(content)) == PAIRS


def test_small_workbooks_that_would_take_gigabytes_are_refused(read):
    stray = b'<row r="900000"><c r="CV900000"><v>1</v></c></row></sheetData>'
    repeated = (
        b'<table:table-row table:number-rows-repeated="90000"><table:table-cell '
        b'table:number-columns-repeated="1000" office:value-type="float" office:value="1"/>'
        b"</table:table-row><table:table-row "
    )
    for content, part, end, more in (
        (WORKBOOK, SHEET, b"</sheetData>", stray),
        ((FIXTURES / "open.ods").read_bytes(), "content.xml", b"<table:table-row ", repeated),
    ):
        vast = repacked(content, part, methodcaller("replace", end, more, 1))
        assert refusal(read, vast) == ("deck-vast-workbook", None)


@pytest.mark.parametrize(("name", "message"), [("no.csv", "deck-not-found"), ("", "file-not-read")])
def test_a_missing_file_or_a_folder(tmp_path, name, message):
    assert refusal(lambda path: read_deck(path, "en"), tmp_path / name)[0] == message


def by_universe(deck):
    return {u.name: " ".join(card.name for card in u.cards) for u in deck.universes}


def test_a_word_list_is_shared_out_and_gets_no_article():
    heard = []
    assert by_universe(read_deck(FIXTURES / "words.txt", "fr", heard.append)) == {
        "le dragon": "pomme l'école bleu",
        "la licorne": "chat vélo lune",
        "le pirate": "7 pain riz",
    }
    assert [(w.message, w.values["text"]) for w in heard] == [("deck-title", "Mots de mars :")]


@pytest.mark.parametrize("length", [*range(4, 15), 101])
def test_every_word_of_a_list_is_dealt(read, length):
    words = ["dragon", *(f"objet {number}" for number in range(1, length))]
    deck = read("\n".join(words)).deck
    assert [card.name for card in deck.cards] == words
    assert all(2 <= len(u.cards) <= 4 and u.name != "le dragon" for u in deck.universes)
    assert not any(character.isdigit() for u in deck.universes for character in u.name)
    cards = {u.name: [card.name for card in u.cards] for u in deck.universes}
    assert universes.deal(cards, 2, 1, universes.Options()).state


@pytest.mark.parametrize("title", ["carte", "mot", "name", "Word"])
@pytest.mark.parametrize("place", [1, 2, 3])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_word_that_could_be_a_title_is_a_word(read, title, place, between):
    words = [w.title() if title.istitle() else w for w in ("lit", "le sac", "riz", "mur", "os")]
    words.insert(place, title)
    assert [card for _, card in pairs(read(between.join(words)))] == words


@pytest.mark.parametrize(
    "content",
    [
        "Le pré :\nâne\nveau\n\nLa mer :\ncarte\nthon",
        "Mots de mai\n\nLe pré:\n- âne\n- veau\nLa mer:\n- carte\n- thon",
        "Mots de mai :\nLe pré :\nâne\nveau\nLa mer :\ncarte\nthon",
        "Mots\n# Le pré\nâne\nveau\n# La mer\ncarte\nthon",
        "Le pré : âne, veau\nLa mer : carte, thon",
        "Le pré : âne\nveau\nLa mer : carte\nthon",
        "Le pré :\nâne\nveau\nLa mer : carte, thon",
    ],
)
def test_headings_are_universes(read, content):
    assert by_universe(read(content).deck) == {"Le pré": "âne veau", "La mer": "carte thon"}


@pytest.mark.parametrize(
    "content",
    [
        "Mots\n1\nrouge\nbleu\nmot",
        "Semaine 12\n\n1\nrouge\nbleu\nmot",
        "Semaine 12\nmots\n1\nrouge\nbleu\nmot",
        "1, rouge, bleu, mot",
        "1\n\nrouge\n\nbleu\n\nmot",
        "1;;\nrouge;;\nbleu;;\nmot;;",
        "- 1\n- rouge\n3. bleu\n• mot",
        workbook([(None, 1.0), (None, "rouge"), (None, "bleu"), (None, "mot")]),
    ],
    ids=[
        "header",
        "title",
        "title and header",
        "one line",
        "spaced out",
        "empty columns",
        "bullets",
        "workbook",
    ],
)
def test_word_lists(read, content):
    assert [card for _, card in pairs(read(content))] == ["1", "rouge", "bleu", "mot"]


def test_a_heading_over_nothing_is_reported(read):
    file = read("pré :\nâne\nveau\nbois :\nmer :\ncrabe\nthon\nciel :")
    assert warnings(file) == [("deck-title", "4"), ("deck-title", "8")]


def test_entries_keep_the_order_of_the_file_when_universes_are_mixed(read):
    file = read(HEADER + "a,un\nb,deux\na,trois\nb,quatre")
    assert [card for _, card in pairs(file)] == ["un", "deux", "trois", "quatre"]
    assert [card.name for card in file.deck.cards] == ["un", "trois", "deux", "quatre"]


def test_duplicates_are_left_out_and_the_deck_still_deals(read):
    file = read(HEADER + BODY + "la mer,La Pieuvre\nle pré,l’âne\nle pré,le taureau")
    assert pairs(file) == PAIRS
    assert warnings(file) == [
        ("deck-duplicate", "6"),
        ("deck-duplicate", "7"),
        ("deck-left-alone", "8"),
    ]
    cards = {u.name: [card.name for card in u.cards] for u in file.deck.universes}
    assert universes.deal(cards, 2, 1, universes.Options()).state.turn is not None


def test_an_alias_never_takes_the_name_of_another_card(read):
    file = read('universe,card,aliases\nu,poule,"poulet, Poule; cocotte"\nu,poulet,cocotte')
    assert [card.aliases for card in file.deck.cards] == [("cocotte",), ()]
    assert warnings(file) == [("deck-alias-taken", "2"), ("deck-alias-taken", "3")]


def test_what_is_not_a_card_or_an_emoji_is_reported(read):
    file = read("universe,card,picture\nu,cow,cow.png\nu,,🐖\nu,hen,??\nu,one,1️⃣\nTotal: 3")
    assert [card.picture for card in file.deck.cards] == ["", "", "1️⃣"]
    assert warnings(file) == [
        ("deck-media-missing", "2"),
        ("deck-no-card", "3"),
        ("deck-no-card", "6"),
        ("deck-bad-pictures", "4"),
    ]


def test_a_second_deck_in_a_workbook_is_reported(read):
    file = read(workbook([("universe", "card"), *PAIRS], [("universe", "card"), ("u", "c")]))
    assert (pairs(file), warnings(file)) == (PAIRS, [("deck-other-sheets", None)])


@pytest.mark.parametrize("language", languages())
def test_the_built_in_deck_is_whole(language):
    deck = built_in_deck(language)
    assert [len(universe.cards) for universe in deck.universes] == [15] * 5
    assert all(card.picture for card in deck.cards)
    assert not read_deck_file(built_in_path(language), load_locale(language)).warnings


def test_the_menu_gets_only_decks(home):
    assert user_decks() == []
    (home / "decks" / "old.csv").mkdir(parents=True)
    for name in ("Mars.XLSX", "avril.csv", "~$Mars.xlsx", "._avril.csv", "cards.html"):
        (home / "decks" / name).touch()
    assert [path.name for path in user_decks()] == ["avril.csv", "Mars.XLSX"]
    for name in ("Avril.txt", "avril 2.ods"):
        (home / "decks" / name).touch()
    assert list(named_decks()) == ["avril 2", "avril", "Avril 3", "Mars"]


names = st.from_regex(r"[bdéèçœ]{2,5}([ ,;'\"-][bdéè]{2,5})?", fullmatch=True)


@seeded
@given(
    cards=st.lists(
        st.tuples(st.sampled_from(["la forêt", "l'été, 2"]), names),
        min_size=1,
        max_size=6,
        unique_by=lambda pair: "".join(filter(str.isalpha, pair[1])),
    ),
    separator=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    titles=st.sampled_from([("universe", "card"), ("UNIVERS", "Carte"), ("Thème", "mots")]),
    above=st.sampled_from([[], [["Mars, avril; mai"], []]]),
    order=st.permutations([0, 1]),
    declared=st.booleans(),
)
def test_however_a_deck_is_saved_it_reads_the_same(
    read, cards, separator, encoding, ending, titles, above, order, declared
):
    text = io.StringIO(newline="")
    text.write(f"sep={separator}{ending}" if declared else "")
    rows = [[row[column] for column in order] for row in (titles, *cards)]
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(above + rows)
    assert pairs(read(text.getvalue().encode(encoding))) == cards


@st.composite
def damaged(draw):
    content = bytearray(draw(st.sampled_from(sorted(FIXTURES.glob("[a-z]*")))).read_bytes())
    for _ in range(draw(st.integers(1, 3))):
        place = draw(st.integers(0, len(content)))
        content[place : place + draw(st.integers(0, 4))] = draw(st.binary(max_size=4))
    return bytes(content)


scraps = st.sampled_from([HEADER, BODY, "card", "picture", "alias", "sep=", *',;\t\n\n\n"|'])


@seeded
@given(content=st.binary() | damaged() | st.lists(scraps | st.text(max_size=6)).map("".join))
def test_any_file_gives_a_deck_or_a_message(read, content):
    try:
        cards = list(read(content).deck.cards)
    except ProblemError:
        return
    assert len({card.name.casefold() for card in cards}) == len(cards) > 0
    assert all(card.name.isprintable() and card.name == card.name.strip() != "" for card in cards)
