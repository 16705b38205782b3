"""Class lists as teachers keep them."""

import openpyxl
import pytest

from voicegame.admin.class_list import MOST_PUPILS, ListedName, read_class
from voicegame.admin.class_update import import_class
from voicegame.admin.name_columns import Columns, Order
from voicegame.language.locale import languages, load_locale
from voicegame.problem import ProblemError


def read(tmp_path, text, encoding="utf-8", warn=pytest.fail):
    path = tmp_path / "class.csv"
    path.write_bytes(text.encode(encoding))
    return [(pupil.name, pupil.first_name) for pupil in read_class(path, warn)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_plain_list(tmp_path, encoding):
    text = "Léo\r\n\r\n  Zoé M. \r\nMARTIN Jean-Noël\r\nINÈS\r\n"
    assert read(tmp_path, text, encoding) == [
        ("Léo", "Léo"),
        ("Zoé M.", "Zoé"),
        ("MARTIN Jean-Noël", "Jean-Noël"),
        ("INÈS", "INÈS"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Grande section\n\nN°;NOM;Prénom\n1;Roy;Marie Lou\n2;;\n",
        "First Name,Surname,Born\nMarie Lou,Roy,2020\n",
    ],
)
def test_columns_are_found_by_their_titles(tmp_path, text):
    assert read(tmp_path, text) == [("Marie Lou Roy", "Marie Lou")]


def test_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["Élève"], ["Léo Roy"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "class.xlsx")
    assert read_class(tmp_path / "class.xlsx", pytest.fail) == [ListedName("Léo Roy", "Léo")]


def test_children_who_share_a_name_are_kept_apart(tmp_path):
    problems = []
    pupils = read(tmp_path, "Léo\nléo\nLéo 2\n", warn=problems.append)
    assert pupils == [("Léo", "Léo"), ("léo 3", "léo"), ("Léo 2", "Léo")]
    assert [problem.message for problem in problems] == ["class-same-name"]


@pytest.mark.parametrize(
    ("text", "message", "row"),
    [
        ("\n", "class-empty", None),
        ("Prénom\n", "class-empty", None),
        ("Léo\nRoy;Zoé\n", "class-no-header", "2"),
        ("Léo\n\n123\n", "class-not-a-name", "3"),
        pytest.param("a" * 200, "class-not-a-name", "1", id="long"),
        pytest.param("Léo, " * 120, "class-one-line", None, id="one line"),
        pytest.param("Léo\n" + " -" * 60_000, "class-not-a-name", "2", id="long dashes"),
        pytest.param("Léo\n" * (MOST_PUPILS + 1), "class-too-large", None, id="many"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(tmp_path, text, message, row):
    with pytest.raises(ProblemError) as raised:
        read(tmp_path, text)
    assert (raised.value.message, raised.value.values.get("row")) == (message, row)


def first_names(tmp_path, text, columns=None):
    (tmp_path / "list.csv").write_text(text, encoding="utf-8")
    notes = []
    found = read_class(tmp_path / "list.csv", notes.append, columns)
    assert all(load_locale(c).text(n.message, **n.values) for n in notes for c in languages())
    return " ".join(pupil.first_name for pupil in found)


@pytest.mark.parametrize(
    "text",
    [
        "NOM DE FAMILLE;Prénom(s)\nROY;Inès, Marie\nPAGE;Yanis",
        "Nom;Prénom 1;Prénom 2\nRoy;Inès;Marie\nPage;Yanis;Paul",
        "Nom;Nom d'usage;Prénom;Date de naissance\nRoy;;Inès;1/2/2021\nPage;Gay;Yanis;3/4/2021",
        "StudentID,LastName,FirstName,MiddleName\n1,Roy,Inès,Jo\n2,Page,Yanis,",
        "Legal surname,Legal forename,Preferred forename\nRoy,Agnès,Inès\nPage,Yanis,",
        "Family name,Known as\nRoy,Inès\nPage,Yanis",
        "Parent first name,Child's first name,Child's last name\nEva,Inès,Roy\nLuc,Yanis,Page",
        "Prénom;Nom;Prénom de l'enfant\nEva;Roy;Inès\nLuc;Page;Yanis",
        "Élève;Nom du responsable\nROY Inès;Roy Eva\nde SAINT PAGE Yanis;Page Luc",
        "Nom et prénom\nRoy Inès\nLe Page Yanis",
        "Prénom NOM\nInès Roy\nYanis Le Page",
        "Nom\nRoy Inès\nPage Yanis",
        "Élève\nRoy Inès\nPage Yanis",
        "Student\nRoy, Inès\nPage, Yanis J.",
        'Grade,"Name (Last, First)"\nK,"Roy, Inès"\nK,"Page, Yanis"',
        "Name,Gender\nInès,Female\nYanis,Male",
        "Roy Inès\nPage Yanis",
        "1. Inès R.\n2. Yanis P.",
        "Name,Surname\nInès,Roy\nYanis,Page",
        "Nom;Prénom(s)\nRoy;Inès Marie Claire\nPage;Yanis",
        "1;Inès\n2;Yanis",
        "Les Papillons\n\nInès\nYanis\n2 élèves",
        "Room 4, 2026-2027\nMrs Hill\nPre-K\nInès\nK\nYanis\nTotal: 2",
        "Élèves\nN°;Nom;Prénom\nMS;;\n1;Roy;Inès\nN°;Nom;Prénom\n2;Page;Yanis\n;Total;2",
        "Nom, prénom;Adresse\nRoy, Inès;1, rue Haute, Lyon\nPage, Yanis;2, rue Basse, Lyon",
    ],
)
def test_lists_as_schools_export_them(tmp_path, text):
    assert first_names(tmp_path, text) == "Inès Yanis"


@pytest.mark.parametrize(
    ("text", "message", "columns"),
    [
        ("Nom;Prénom;Nom;Prénom\nRoy;Eva;Roy;Tiphaine", "class-titles", Columns(3, 2)),
        ("Nom;Prénom;Enfant\nRoy;Eva;Tiphaine", "class-titles", Columns(2)),
        ("Nom;Vorname\nRoy;Tiphaine", "class-titles", Columns(1, 0)),
        ("Surname,Called\nRoy,Tiphaine", "class-titles", Columns(1, 0)),
        ("Roy;Tiphaine", "class-no-header", Columns(1, 0)),
        ("Tiphaine,girl", "class-no-header", Columns(0)),
        ("Nom\nRoy Tiphaine", "class-order", Columns(0, order=Order.SURNAME_FIRST)),
        ("Tiphaine Roy", "class-order", Columns(0, order=Order.FIRST_NAME_FIRST)),
    ],
)
def test_a_doubt_is_refused_until_the_adult_settles_it(tmp_path, text, message, columns):
    with pytest.raises(ProblemError, match=message):
        first_names(tmp_path, text)
    assert first_names(tmp_path, text, columns) == "Tiphaine"


def test_first_names_on_one_line_or_under_the_name_of_the_class(tmp_path):
    for text in ("Awa, Ilan, Lou, Bo", "The Owls\nAwa\nIlan\nLou\nBo"):
        assert first_names(tmp_path, text) == "Awa Ilan Lou Bo"


@pytest.mark.parametrize(
    "text",
    [
        "Nom\nROY\nPAGE",
        "Name\nROY\nPAGE",
        "Prénom;Nom\n;Verdier\n;Page",
        "Nom\nRoy\nPage\nVerdier",
        "N°;Nom de l'élève\n1;Roy\n2;Le Gall\n3;Pierre\n4;Diallo\n5;Nguyen\n6;Tremblay",
        "Surname\nTurner\nOkafor",
    ],
)
def test_surnames_alone_are_refused(text, tmp_path):
    with pytest.raises(ProblemError, match="class-surnames"):
        first_names(tmp_path, text)


@pytest.mark.parametrize("text", ["Nom\nAwa\nInès\nGwendal", "Name\nAwa\nTiphaine\nGwendal"])
def test_rare_first_names_alone_are_not_taken_for_surnames(text, tmp_path):
    assert first_names(tmp_path, text).split() == text.split()[1:]


def test_a_pupil_with_no_first_name_is_not_dropped(tmp_path):
    with pytest.raises(ProblemError, match=r"class-no-first-name.*'3'"):
        first_names(tmp_path, "Nom;Prénom\nRoy;Inès\nPage;")


def test_the_sheet_with_names_is_found(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Exported on Monday"])
    sheet = book.create_sheet()
    for row in (("Surname", "Forename"), ("Roy", "Inès")):
        sheet.append(row)
    book.save(tmp_path / "class.xlsx")
    assert read_class(tmp_path / "class.xlsx", pytest.fail) == [ListedName("Inès Roy", "Inès")]


def test_reading_a_list_again_mends_a_first_name_and_keeps_the_child():
    [before] = import_class([ListedName("Roy Inès", "Roy")], pytest.fail)
    [after] = import_class([ListedName("Roy Inès", "Inès")], pytest.fail)
    assert (after.id, after.first_name, after.surname) == (before.id, "Inès", "Roy")


@pytest.mark.parametrize(
    "text",
    [
        'Student\n"Roy, Inès Marie"\n"Page, Jr., Yanis"',
        "Student\nRoy, Inès, III\nPage, Yanis Sr.",
        "Roy, Inès Marie\nPage, Jr., Yanis",
        "Inès M. Roy\nYanis Page III",
        "First name,Last name\nInès B.,Class\nYanis Jr.,Total",
        "Inès Room\nBlue Group\nYanis School",
        "Prénom;Nom\nGS;Mme Hill\nInès;Roy\nYanis;Page",
        "COUNT Inès\nYEAR Yanis",
        "Inès Roy 03/11/2020\nYanis Page (2021-02-07)\nImprimé le 01/09/2026",
        "Nom;Prénom\nRoy;Mme\nRoy;Inès\nMartin;Enseignante\nNombre;Yanis",
        "Prénom;Nom;Niveau\nInès;Roy;MS\nYanis;Page;GS",
        "Prénom;Nom;Date de naissance\nInès;Roy;1/2/21\nInès;Roy;1/2/21\nYanis;Page;1/2/21",
        "Student ID,First name,Last name,Parent\n0771,Inès,Roy,A\n771,Inès,Roy,B\n9,Yanis,Page,C",
    ],
)
def test_middle_names_odd_surnames_dates_and_repeated_rows(tmp_path, text):
    assert first_names(tmp_path, text) == "Inès Yanis"


def test_pasted_names_with_a_comma_keep_their_surnames(tmp_path):
    assert read(tmp_path, "Ward, Leo\nHale, Leo") == [("Leo Ward", "Leo"), ("Leo Hale", "Leo")]


def test_only_a_schools_own_numbers_are_kept(tmp_path):
    def numbers(*given):
        rows = (f"{number};Al;{surname}" for number, surname in zip(given, "XYZ", strict=True))
        (tmp_path / "c.csv").write_text("\n".join(["ID;First name;Surname", *rows]))
        return [bool(pupil.number) for pupil in read_class(tmp_path / "c.csv", pytest.fail)]

    assert numbers("A101", "", "7204") == [True, False, True]
    assert numbers(1, 2, 3) == numbers(*["1.2E+11"] * 2, 0) == numbers(*[555] * 3) == [False] * 3


@pytest.mark.parametrize("title", ["Homeroom", "Libellé classe", "Grade"])
def test_a_whole_schools_list_needs_a_class_and_only_that_class_is_limited(tmp_path, title):
    rows = [f"Al;Roy{n};{n % 2 + 4}" for n in range(MOST_PUPILS + 100)] + ["Inès;Page;K"]
    path = tmp_path / "school.csv"
    path.write_text("\n".join([f"First name;Surname;{title}", *rows]), encoding="utf-8")
    for wanted, message in (("", "class-several"), ("6", "class-several"), ("all", "too-large")):
        with pytest.raises(ProblemError, match=message):
            read_class(path, pytest.fail, from_class=wanted)
    assert read_class(path, pytest.fail, from_class="k") == [ListedName("Inès Page", "Inès")]
