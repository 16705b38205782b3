"""Class lists as teachers keep them."""

import openpyxl
import pytest

from voicegame.admin.children import ListedName
from voicegame.admin.class_list import MOST_PUPILS, read_class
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
        pytest.param("Léo\n" * (MOST_PUPILS + 1), "class-too-large", None, id="many"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(tmp_path, text, message, row):
    with pytest.raises(ProblemError) as raised:
        read(tmp_path, text)
    assert (raised.value.message, raised.value.values.get("row")) == (message, row)
