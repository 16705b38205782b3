import re


def is_ticked(client):
    return "checked" in re.search(r'<input[^>]*name="tablets"[^>]*>', client.get("play").text)[0]


def start(client, **form):
    client.do("start", {"game": "menu", **form})
    client.desk.idle.set()
    return client.desk.launches.get_nowait().ways.tablets


def test_tablets_stay_on_from_game_to_game_until_the_box_is_unticked(client, home):
    assert not is_ticked(client)
    assert (start(client, tablets="on"), is_ticked(client)) == (True, True)
    client.desk.play_again()
    assert client.desk.launches.get_nowait().ways.tablets
    assert "tablets" not in (home / "settings.json").read_text("utf-8")
    client.desk.idle.set()
    assert (start(client), is_ticked(client)) == (False, False)
