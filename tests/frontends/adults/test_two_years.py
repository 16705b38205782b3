"""Two school years in Chromium, from an empty home. Answers are stored as practice would."""

import io
import re
import zipfile
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.frontends.adults.test_in_a_browser import Teacher
from tests.support.records import answers, everything_in, practise, roster

pytestmark = pytest.mark.slow

SCHOOL = """Surname;Forename;Known as;Class
MOSS;Leonard;Leo;Wrens
HALE;Ida;;Wrens
VIDAL;Noé;;Wrens
ROY;Max;;Year 6"""


def choose(teacher, label, option):
    teacher.find("combobox", label).select_option(label=option)


def read_list(teacher, text):
    teacher.type("adults-paste-names", text)
    teacher.press("adults-read-list")
    teacher.arrive(teacher.text("adults-check-list"))


def store_list(teacher, *pupils):
    teacher.press("adults-store-pupils", count=len(pupils))
    expect(teacher.page.locator("#pupils a")).to_have_text(pupils)


def audit(teacher, heading):
    teacher.arrive(heading)
    assert teacher.player.violations() == []


def unfold(teacher, message):
    teacher.page.locator("summary", has_text=teacher.text(message)).click()


def test_two_school_years(visit, client, home, tmp_path):
    teacher = Teacher(visit(client.root), "en")
    page = teacher.page

    # September: the school's export, from which the teacher picks their class.
    teacher.go("children")
    read_list(teacher, SCHOOL)
    choose(teacher, "adults-from-class", "Wrens (3)")
    store_list(teacher, "Leo MOSS", "Ida HALE", "Noé VIDAL")
    for child, letter in zip(roster().pupils, "LIN", strict=True):
        practise(child, letter, date(2025, 2, 3))

    # January: the list is written another way, and one surname has changed.
    read_list(teacher, "Moss, Leo\nHale-Roy, Ida\nVidal, Noe")
    audit(teacher, "Check the list")
    expect(page.locator("#leaving")).to_contain_text("Ida HALE")
    teacher.find("radio", "adults-is-same", name="Ida HALE").check()
    store_list(teacher, "Leo MOSS", "Ida Hale-Roy", "Noé VIDAL")

    # The next September: Noé stays, and there is another Leo.
    teacher.find("link", "adults-new-year").click()
    audit(teacher, teacher.text("adults-new-year"))
    teacher.type("adults-new-class", "Hares")
    teacher.named("checkbox", "Noé").check()
    teacher.press("adults-start-year")
    read_list(teacher, "Leo\nNoé Vidal\nBo")
    expect(teacher.find("radio", "adults-is-new")).to_be_checked()
    store_list(teacher, "Leo", "Noé VIDAL", "Bo")
    practise(roster().find("Leo"), "T", date(2025, 9, 8))
    assert [answers(child) for child in roster().pupils] == ["T", "N", ""]
    teacher.go("play")
    expect(page.locator(".ticks span:last-child")).to_have_text(["Leo", "Noé VIDAL", "Bo"])

    # The two Leos are merged by mistake, and parted again.
    teacher.go("children")
    teacher.named("link", "Leo").click()
    unfold(teacher, "adults-merge")
    unfold(teacher, "adults-split")
    audit(teacher, "Leo")
    choose(teacher, "adults-other-record", "Leo MOSS")
    teacher.press("adults-merge-now")
    teacher.named("link", "Leo").click()
    assert answers(roster().find("Leo")) == "LT"
    unfold(teacher, "adults-split")
    teacher.type("adults-split-last", "2025-07-01")
    teacher.type("adults-split-surname", "Moss")
    choose(teacher, "adults-split-class", "Wrens")
    teacher.press("adults-split-now")
    teacher.arrive("Children")
    assert [answers(roster().find(name)) for name in ("Leo", "Leo Moss")] == ["T", "L"]

    # Last year's class is erased, after a backup that the browser unpacks.
    with zipfile.ZipFile(io.BytesIO(client.get("backup-file").content)) as archive:
        archive.extractall(tmp_path / "unpacked")
    unfold(teacher, "adults-classes")
    teacher.named("link", "Wrens").click()
    unfold(teacher, "adults-erase-class")
    audit(teacher, "Wrens")
    page.locator("#erase-class button").click()
    teacher.arrive("Children")
    assert not re.search(rb"(?i)moss|hale", everything_in(home))
    assert [answers(child) for child in roster().children] == ["N", "T", ""]

    teacher.go("backup")
    page.set_input_files("[name=folder]", tmp_path / "unpacked")
    teacher.press("adults-read-backup")
    expect(page.locator("main")).to_contain_text("will come back: Ida Hale-Roy, Leo Moss")
    teacher.press("adults-replace-everything")
    teacher.arrive("Children")
    assert answers(roster().look_up("Ida")) == "I"
    teacher.go("backup")
    page.get_by_role("button", name="before a restore").click()
    teacher.press("adults-replace-everything")
    teacher.arrive("Children")
    assert roster().look_up("Ida") is None
