"""The reading course on the adults' page."""

import pytest

from voicegame.admin.children import add_child
from voicegame.admin.classes import add_class
from voicegame.storage.roster import load_roster


def children():
    return load_roster(pytest.fail).children


def test_a_teacher_sets_the_letters_and_the_order_and_a_braille_reader_keeps_braille(client):
    owls = add_class("Owls", pytest.fail).id
    _, bo = (add_child(name, "", pytest.fail, owls) for name in ("Ana", "Bo"))
    own = {"child": bo.id, "first_name": "Bo", "class": owls}
    client.do("change-child", {**own, "medium": "sheets", "high_contrast": "on"})
    client.do("follow-school", {"target": owls, "lettering": "joined", "unit": ["m", "a"]})
    assert [(c.medium, c.high_contrast, c.taught) for c in children()] == [
        ("joined", False, {"en": ("m", "a")}),
        ("sheets", True, {"en": ("m", "a")}),
    ]
    page = client.get("course", target=owls).text
    assert (
        page.index('value="m" checked') < page.index('value="a" checked') < page.index('value="s"')
    )
    assert client.get("course-sheets", step=3).content.count(b"\f") < 4


@pytest.mark.parametrize("fields", [{"lettering": "none"}, {"lettering": "print", "unit": "<b>"}])
def test_what_is_not_on_the_form_is_refused_and_changes_nothing(client, fields):
    before = (add_child("Ana", "", pytest.fail),)
    assert client.post("follow-school", {"target": before[0].id, **fields})["problems"]
    assert children() == before
