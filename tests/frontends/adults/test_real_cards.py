import html
import re

from voicegame.frontends.launch import Activity


def test_each_link_of_the_printing_page_gives_its_set(client):
    assert 'href="printing' in client.get("play").text
    links = re.findall(
        r'href="(print-deck|braille-labels)\?deck=&amp;set=([\w-]+)"', client.get("printing").text
    )
    pages = {(view, name): client.get(view, deck="", set=name) for view, name in links}
    cards = {
        name: page.text.count("<li ") for (view, name), page in pages.items() if "print" in view
    }
    later = {"later-quick": 20, "later": 75}
    assert cards == {"quick": 20, "full": 45, "all": 75, "alphabet": 54} | later
    assert all("the orchestra" in pages["print-deck", name].text for name in later)
    labels = pages["braille-labels", "quick"]
    assert labels.content.startswith(b"COW")
    assert labels.headers["Content-Disposition"].endswith(".brf")


def test_an_own_deck_keeps_its_name_as_text_and_gets_its_own_labels(client):
    client.do("create-deck", {"name": "a&b", "words": "owl\nfox\nelk\n龍"})
    page = client.get("printing", deck="a&b.xlsx").text
    assert html.escape("(a&b)") in page
    assert "no braille label" in page
    assert "set=alphabet" not in page
    assert client.get("braille-labels", deck="a&b.xlsx", set="quick").content.startswith(b"OWL")


def test_a_refereed_game_is_started_as_its_command_would_start_it(client):
    client.do("add-child", {"first_name": "Al"})
    [child] = re.findall(r'name="child" value="(.*?)"', client.get("play").text)
    form = {"refereed": "alphabet", "quick": "on"}
    assert "at least two" in client.post("start", form | {"child": child})["problems"][0]
    client.do("start", form)
    launch = client.desk.launches.get_nowait()
    assert (launch.activity, launch.game) == (Activity.GAME, "alphabet")
    assert launch.table.options == {"quick": True, "real_cards": True}


def test_the_later_universes_can_be_refereed(client):
    client.do("start", {"refereed": "universes", "later": "on"})
    options = client.desk.launches.get_nowait().table.options
    assert options == {"real_cards": True, "later_universes": True}
