"""The adults' page without a browser: what its forms store, refuse and show."""

import io
import re
import sys
from datetime import date
from pathlib import Path

import numpy as np
import openpyxl
import pytest
import soundfile
from PIL import Image

from scripts.benchmarks.virtual_sound import VirtualSound
from tests.support.pictures import picture
from voicegame.admin import voice_check
from voicegame.admin.class_list import ListedName
from voicegame.admin.class_update import import_class
from voicegame.cli.main import main
from voicegame.cli.starting import start
from voicegame.decks import limits, read_deck
from voicegame.frontends import adults
from voicegame.frontends.launch import Activity, Launch, Ways
from voicegame.language.locale import languages, load_locale
from voicegame.models import store
from voicegame.storage.progress import Attempt, Exercise, Journal, Outcome, Progress
from voicegame.storage.roster import load_roster
from voicegame.storage.settings import load_settings

PNG = picture("PNG")
MARKUP = '=<i>"Al"&\'</i>'


def roster():
    return load_roster(pytest.fail)


def stored(home):
    return {p: p.read_bytes() for p in home.rglob("*") if p.is_file() and p.name != ".lock"}


def hidden_fields(html):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html))


def miss(child, letter, language="en"):
    journal = Journal(child, Progress(child.name, language))
    for day in (1, 2, 3):
        journal.add(Attempt(date(2026, 3, day), Exercise.FIRST, letter, Outcome.WRONG, "D"))
    journal.store(pytest.fail)


def test_every_message_of_the_templates_exists():
    texts = [path.read_text("utf-8") for path in Path(adults.__file__).parent.rglob("*.html")]
    named = set(re.findall(r"""\bt\(["']([\w-]*\w)["']""", "".join(texts)))
    assert len(named) > 100
    assert [name for name in named if name not in load_locale("en").messages] == []


def test_the_guards_are_those_of_the_game(client, home):
    form = {"data": {"first_name": "Al"}, "files": {"form": (None, "")}}
    address = f"{client.address}do/add-child"
    for headers in ({"Origin": "null"}, {"Origin": None}, {"Host": "localhost"}):
        assert client.session.post(address, headers=headers, **form).status_code == 403
    wrong_token = client.root.rstrip("/") + "x/adults/children"
    assert client.session.get(wrong_token).status_code == 403
    assert client.get("do/add-child", first_name="Al").status_code in (404, 405)
    assert "script-src 'self'" in client.get("children").headers["Content-Security-Policy"]
    assert stored(home) == {}


def test_a_list_is_shown_before_it_is_stored_and_its_columns_can_be_changed(client, home):
    listed = "Nom;Prénom;Nom;Prénom\nRoy;Eva;Roy;Tiphaine\nGay;Paul;Gay;Ilan".encode("cp1252")
    shown = client.do("read-class-list", file=("gs.csv", listed))
    assert "leave a doubt" in shown
    ticket = hidden_fields(shown)["ticket"]
    shown = client.get("class-list", ticket=ticket, first=3, surname=2).text
    assert re.findall(r'"row">(\w+)', shown) == ["Tiphaine", "Ilan"]
    assert stored(home) == {}
    client.do("import-class", hidden_fields(shown) | {"name": "GS"})
    assert [child.name for child in roster().pupils] == ["Tiphaine Roy", "Ilan Gay"]
    assert "no longer open" in client.post("import-class", hidden_fields(shown))["problems"][0]


def test_a_child_is_changed_whole_or_not_at_all_then_erased(client, home):
    client.do("add-class", {"name": "Owls"})
    owls = roster().classes[0].id
    for name in ("Niamh", "Sam"):
        client.do("add-child", {"first_name": name, "class": owls})
    child = roster().pupils[0]
    miss(child, "B")
    form = {"child": child.id, "first_name": "Niamh", "surname": "Day", "spoken": "Neev"}
    assert client.post("change-child", form | {"spoken": "!!"})["problems"]
    assert client.post("change-child", form | {"first_name": "sam", "surname": ""})["problems"]
    assert roster().pupils[0] == child
    client.do("change-child", form | {"picture": "🎈", "class": owls})
    changed = roster().pupils[0]
    assert (changed.name, changed.spoken, changed.picture) == ("Niamh Day", "Neev", "🎈")
    assert "To practise: B" in client.get("pupil", child=child.id).text
    client.get("progress")
    client.do("erase-child", {"child": child.id})
    assert not [p for p, content in stored(home).items() if b"iamh" in content + bytes(p)]


def test_children_who_miss_the_same_letter_become_a_group_with_that_work(client):
    *alike, other = import_class([ListedName(n, n) for n in ("Al", "Bo", "Cy")], pytest.fail)
    client.do("assign", {"target": alike[0].id, "minutes": "3"})
    for child in alike:
        miss(child, "B")
    form = re.search(r'id="need-1".*?</form>', client.get("progress").text, re.DOTALL)[0]
    assert "replace the work that you set for Al" in form
    client.do("assign-need", re.findall(r'name="(\w+)" value="([^"]*)"', form))
    assert roster().classes[0].groups[0].pupils == tuple(child.id for child in alike)
    assert [roster().assignment(child.id).units for child in alike] == [("B",), ("B",)]
    assert roster().assignment(other.id) is None


def test_a_whole_school_is_shown_in_parts_and_exported_whole(client):
    import_class([ListedName(f"Al {n}", "Al") for n in range(130)], pytest.fail)
    parts = re.findall(r"progress\?start=(\d+)", client.get("progress").text)
    shown = "".join(client.get("progress", start=start).text for start in parts)
    assert re.findall(r">Al (\d+)<", shown) == [str(n) for n in range(130)]
    assert client.get("progress-file").text.count("Al ") == 130


def test_a_deck_gets_emojis_files_and_words_and_stays_a_spreadsheet(client, home):
    client.do(
        "create-deck", {"name": "Woods", "words": "sword\nthe fox\nan owl\nmushrooms\nthe fox"}
    )
    sound = io.BytesIO()
    soundfile.write(sound, np.zeros(800), 8000, format="FLAC")
    form = {"deck": "Woods.xlsx", "card": "an owl", "name": "the owl", "universe": "the dragon"}
    uploads = {"image_file": ("../../a.exe", PNG), "sound_file": ("b", sound.getvalue())}
    shown = client.do("change-card", form | {"about": "It hunts at night."}, **uploads)
    served = client.get(re.search(r'src="(card-image.*?)"', shown)[1].replace("amp;", ""))
    assert Image.open(io.BytesIO(served.content)).size == Image.open(io.BytesIO(PNG)).size
    client.do("add-words", {"deck": "Woods.xlsx", "words": "frog\nduck", "universe": "the pond"})
    deck = read_deck(home / "decks" / "Woods.xlsx", "en", pytest.fail)
    assert [card.picture for card in deck.cards] == ["", "🦊", "", "🍄", "🐸", "🦆"]
    owl = deck.universes[0].cards[2]
    assert (owl.name, owl.about, owl.sound_file[-5:]) == ("the owl", "It hunts at night.", ".flac")
    assert "data:image" in client.get("print-deck", deck="Woods.xlsx").text
    client.do("delete-deck", {"deck": "Woods.xlsx"})
    assert [path.name for path in stored(home)] == ["children.json"]


@pytest.mark.slow
def test_a_card_is_heard_with_its_description_and_then_its_recording(client):
    def seconds(**uploads):
        client.do("change-card", CARD | {"about": "It has whiskers." * len(uploads)}, **uploads)
        sounds = client.sounds("hear-card", {"deck": "d.xlsx", "card": CARD["name"]})
        return [soundfile.info(io.BytesIO(sound)).duration for sound in sounds]

    client.do("create-deck", WORDS | {"name": "d"})
    recording = io.BytesIO()
    soundfile.write(recording, np.full(16_000, 0.1), 8000, format="FLAC")
    [name] = seconds()
    words, recorded = seconds(sound_file=("purr.flac", recording.getvalue()))
    assert words > name + 0.5 > 0.7
    assert recorded == pytest.approx(2)


@pytest.mark.slow
def test_the_voice_check_runs_from_the_page(client, tiny_vosk, monkeypatch):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tiny_vosk("en").parent))
    monkeypatch.setattr(voice_check, "CARDS", 1)
    monkeypatch.setattr(voice_check, "PATIENCE_SECONDS", 0.2)
    with VirtualSound() as sound, sound.record() as speaker:
        for name, value in sound.environment.items():
            monkeypatch.setenv(name, value)
        [problem] = client.post("check-a-child")["problems"]
    assert "Too few answers were heard (0)" in problem
    assert len(speaker.loud_times()) > 100


def test_changing_a_deck_from_elsewhere_keeps_the_original_and_its_assignments(client, home):
    original = b"universe,card,my notes\nu,cat,keep\nu,dog,\nu,hen,"
    (home / "decks").mkdir()
    (home / "decks" / "pets.csv").write_bytes(original)
    [child] = import_class([ListedName("Al", "Al")], pytest.fail)
    client.do("assign", {"target": child.id, "deck": "pets.csv"})
    client.do("remove-card", {"deck": "pets.csv", "card": "hen"})
    client.do("add-words", {"deck": "pets.xlsx", "words": "pig"})
    assert [path.read_bytes() for path in (home / "decks" / "originals").iterdir()] == [original]
    [universe] = read_deck(home / "decks" / roster().assignment(child.id).deck).universes
    assert [card.name for card in universe.cards] == ["cat", "dog", "pig"]
    assert "It is assigned to Al." in client.get("deck", deck="pets.xlsx").text
    assert "assigned to Al." in client.post("delete-deck", {"deck": "pets.xlsx"})["news"][-1]
    assert roster().assignments == {}


CARD = {"deck": "d.xlsx", "card": "cat", "name": "cat", "universe": "u"}
WORDS = {"words": "cat\ndog\nhen\npig"}


@pytest.mark.parametrize(
    ("action", "fields", "uploads", "cause"),
    [
        ("create-deck", WORDS | {"name": "../out"}, {}, "no slash"),
        ("create-deck", WORDS | {"name": "NUL"}, {}, "no slash"),
        ("create-deck", WORDS | {"name": "D"}, {}, "already a deck"),
        ("create-deck", {}, {"file": ("a.csv", bytes(limits.FILE_BYTES + 1))}, "5 MB"),
        ("create-deck", {}, {"file": ("a.csv", bytes(3 * limits.FILE_BYTES))}, "5 MB"),
        ("delete-deck", {"deck": "../children.json"}, {}, "no longer there"),
        ("change-card", CARD | {"name": "Dog"}, {}, "already has this name"),
        ("change-card", CARD | {"name": " "}, {}, "no card"),
        ("change-card", CARD | {"picture": "../../a.png"}, {}, "outside"),
        ("change-card", CARD, {"image_file": ("a.png", b"<svg/>")}, "not a JPEG"),
        ("change-card", CARD, {"sound_file": ("a.mp3", PNG)}, "cannot be read"),
        ("read-class-list", {}, {"file": ("a.pdf", b"%PDF-1.7")}, "not a CSV"),
        ("read-class-list", {}, {}, "no names"),
        ("read-backup", {}, {"file": ("a.zip", PNG)}, "not a whole backup"),
        ("assign", {"target": "nobody", "minutes": "3"}, {}, "no longer"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(
    client, home, action, fields, uploads, cause
):
    client.do("create-deck", WORDS | {"name": "d"})
    before = stored(home)
    [problem] = client.post(action, fields, **uploads)["problems"]
    assert cause in problem
    assert stored(home) == before


def test_only_a_picture_in_the_folder_of_decks_is_served(client, home):
    client.do("create-deck", WORDS | {"name": "d"})
    (home / "private.png").write_bytes(PNG)
    for file in (home / "private.png", "../private.png", home / "decks" / ".." / "private.png"):
        assert "outside the deck" in client.get("card-image", deck="d.xlsx", file=file).text


@pytest.mark.parametrize("language", languages())
def test_names_and_words_stay_text_on_every_page_and_in_spreadsheets(client, home, language):
    client.do("set-language", {"language": language})
    client.do("add-class", {"name": MARKUP})
    owner = {"class": roster().classes[0].id}
    client.do("add-child", owner | {"first_name": MARKUP})
    [child] = roster().pupils
    miss(child, "B", language)
    client.do("set-group", owner | {"name": MARKUP, "child": child.id})
    client.do("create-deck", {"name": "d", "words": f"{MARKUP}:\n{MARKUP}\n=1+1\nb\nc"})
    query = {"child": child.id, "deck": "d.xlsx", "card": MARKUP, "target": child.id}
    query["group"] = roster().classes[0].groups[0].id
    views = "play children child group deck card print-deck progress pupil assignment families"
    pages = [client.get(view, **query).text for view in views.split()]
    pages.append(client.do("read-class-list", {"names": MARKUP}))
    assert [page.count("&lt;i&gt;") > 0 == page.count("<i>") for page in pages] == [True] * 12
    sheet = openpyxl.load_workbook(
        io.BytesIO(client.get("deck-file", deck="d.xlsx").content)
    ).active
    assert (sheet["B3"].value, sheet["B3"].data_type) == ("=1+1", "s")
    assert "\n\"'=<i>" in client.get("progress-file").content.decode()


def test_a_game_is_started_as_its_command_would_start_it(client, home):
    children = import_class([ListedName(f"Roy, Al {n}", "Al") for n in range(12)], pytest.fail)
    client.do("create-deck", WORDS | {"name": "-d"})
    form = {"game": "memory", "deck": "-d.xlsx", "switches": "on"}
    assert (
        "at most" in client.post("start", form | {"child": [c.id for c in children]})["problems"][0]
    )
    client.do("start", form | {"child": children[1].id})
    assert client.desk.launches.get_nowait() == Launch(
        Activity.GAME, "memory", [children[1]], home / "decks" / "-d.xlsx", ways=Ways(switches=True)
    )
    assert "A game is running" in client.get("children").text


def test_downloads_show_their_progress_and_one_failure_does_not_stop_the_next(client, model_server):
    model_server.publish("ears", {"a.bin": b"a"}, kind="whisper")
    model_server.publish("voice", {"b.onnx": bytes(300_000)})
    model_server.faults = [404]
    answer = client.post("fetch-models")
    assert (len(answer["problems"]), answer["meter"], answer["refresh"]) == (1, 100, True)
    assert answer["news"][-1] == "The voice is ready."
    assert store.installed("voice")


def test_the_ways_to_play_are_remembered(client):
    client.do("set-ways", {"push_to_talk": "on", "screen_reader": "adult"})
    settings = load_settings(pytest.fail)
    assert (settings.push_to_talk, settings.interruptions) == (True, False)
    assert settings.screen_reader == "adult"


def test_the_same_list_twice_updates_one_class_and_another_list_makes_a_second(client):
    for names in ("Al\nBo\nCy", "Al\nBo\nCy", "Di\nEd\nFy"):
        client.do("import-class", hidden_fields(client.do("read-class-list", {"names": names})))
    assert [one.name for one in roster().classes] == ["My class 2", "My class"]
    assert len(roster().children) == 6


def test_a_new_first_name_keeps_the_surname_and_the_respelling(client):
    [child] = import_class([ListedName("Annan, Ann", "Ann")], pytest.fail)
    client.do(
        "change-child", {"child": child.id, "first_name": "Ann", "surname": "Annan", "spoken": "An"}
    )
    form = dict(
        re.findall(r'<input name="(\w+)" value="([^"]*)"', client.get("child", child=child.id).text)
    )
    client.do("change-child", form | {"child": child.id, "first_name": "Anne"})
    assert [(each.name, each.spoken) for each in roster().children] == [("Anne Annan", "An")]


def test_each_unfinished_game_goes_on_from_its_own_button(client, monkeypatch, capsys):
    for game, name in (("battle", "Ida"), ("memory", "Bo")):
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        assert main(["play", game, "--text", "--lang", "en", "--players", name]) == 0
    buttons = re.findall(r'name="save" value="(.*?)".*?<small>(\w+)', client.get("play").text, re.S)
    assert [name for _, name in buttons] == ["Bo", "Ida"]
    client.do("start", {"save": buttons[1][0], "text": "on"})
    capsys.readouterr()
    assert start(client.desk.launches.get_nowait()) == 0
    assert "Ida" in capsys.readouterr().out
