"""Devices that join, play, drop and misbehave, on the test's own server on loopback."""

import json
import os
import socket
import sys
from contextlib import ExitStack, suppress
from itertools import groupby
from urllib.parse import urlsplit

import aiohttp
import psutil
import pytest

from scripts.benchmarks.virtual_sound import wait_for
from tests.support.lacking import IS_WINE
from tests.support.page import dealt
from voicegame.dialogue.effects import Question
from voicegame.dialogue.inputs import Chosen
from voicegame.dialogue.scene import Area, Row, Scene, Tile
from voicegame.frontends.page import server
from voicegame.frontends.page.tablets import admission, hub, listening, network, site
from voicegame.frontends.signals import Whisper
from voicegame.language.grammar import Intent
from voicegame.language.questions import command_grammar

GAME = dealt("alphabet", ("Sam", "Emma"), quick=True)
needs_many_addresses = pytest.mark.skipif(sys.platform == "darwin", reason="it has one loopback")


def hand(frame):
    rows = (row for row in frame["scene"]["rows"] if row["area"] == "hand")
    return [tile["label"] for row in rows for tile in row["tiles"] if not tile["empty"]]


def said(frame):
    return " ".join(caption["text"] for caption in frame["captions"])


def offers_a_hint(frame):
    return frame["question"] and frame["question"]["due"] and "hint" in frame["question"]["offered"]


def seated(computer):
    """The device whose turn it is, with its frame, and the other device."""
    computer.play(GAME)
    devices = [computer.device("Sam"), computer.device("Emma")]
    players = computer.adult.frame(offers_a_hint)["scene"]["players"]
    mover, other = devices if players[0]["active"] else reversed(devices)
    mover.name = next(player["name"] for player in players if player["active"])
    return mover, mover.frame(offers_a_hint), other


def states(computer):
    """All that the panel has said of the first child."""
    panels = (each["tablets"]["panel"] for each in computer.adult.received if each["tablets"])
    firsts = (panel["places"][0]["state"] for panel in panels)
    return [state for state, _ in groupby(firsts)]


def listening_on():
    own = psutil.Process(os.getpid()).net_connections("tcp")
    return {each.laddr for each in own if each.status == psutil.CONN_LISTEN}


@pytest.mark.skipif(IS_WINE, reason="Wine does not tell which ports a process listens on")
def test_the_second_port_is_open_only_while_games_are_started_with_tablets(computer):
    alone = listening_on()
    computer.play(GAME, tablets=False)
    assert computer.adult.question()["tablets"] is None
    assert listening_on() == alone
    computer.play(GAME)
    sam = computer.device("Sam")
    assert len(listening_on() - alone) == 1
    computer.play(GAME, tablets=False)
    assert sam.closing_code() == aiohttp.WSCloseCode.OK
    wait_for(lambda: listening_on() == alone, "the port to close")


def test_the_game_waits_for_every_tablet_and_then_shows_each_child_their_own_hand(computer):
    computer.play(GAME)
    sam = computer.device("Sam")
    assert "tablets ready" in said(computer.adult.question())
    assert computer.panel(bool)["waiting"]
    assert sam.frame(said)["question"] is None
    emma = computer.device("Emma")
    computer.panel(lambda panel: not panel["waiting"])
    frames = [each.frame(hand) for each in (sam, emma)]
    assert [frame["seat"] for frame in frames] == [0, 1]
    assert hand(frames[0]) != hand(frames[1])
    assert not any(hand(frame) for frame in computer.adult.received)


def test_only_the_child_whose_turn_it_is_can_answer(computer):
    mover, frame, other = seated(computer)
    assert other.frame(hand)["question"] is None
    other.choose(frame, "choose")
    computer.adult.send(do="reveal", question=frame["question"]["id"])
    other.send(do="earphones", choice="on")
    computer.panel(lambda panel: "earphones" in [each["state"] for each in panel["places"]])
    mover.choose(frame, "cards")
    after = mover.question(after=frame)
    assert (hand(after), after["question"]["id"]) == (hand(frame), frame["question"]["id"] + 1)
    assert all(card in said(after) for card in hand(frame))
    assert any(hand(frame)[0] in each.get("secret", "") for each in mover.received)
    for onlooker in (other, computer.adult):
        assert "You have" not in said(onlooker.frame(lambda f: "just for you" in said(f)))
    assert not any(hand(frame) for frame in computer.adult.received)


def test_a_whisper_goes_to_one_device(computer):
    computer.play(GAME)
    sam, emma, table = (computer.device(name, "on") for name in ("Sam", "Emma", "Shared"))
    computer.session.post(Whisper(computer.place("Sam", state="earphones")["place"], b"\1\2"))
    computer.stop()
    for device in (sam, emma, table, computer.adult):
        device.frame(lambda frame: frame["over"])
        assert ({"sound": b"\1\2"} in device.received) == (device is sam)


def test_the_game_goes_on_without_a_device_that_drops_and_it_comes_back_to_its_place(computer):
    mover, frame, other = seated(computer)
    mover.drop()
    computer.place(mover.name, state="away", code="")
    shared = computer.adult.frame(lambda f: f["question"] and f["question"]["concealed"])
    computer.adult.choose(shared, "cards")
    shared = computer.adult.question(after=shared)
    assert any("cover your ears" in said(each) for each in computer.adult.received)
    other.frame(lambda f: "everyone can listen" in said(f))
    assert "You have" not in json.dumps(other.received)
    mover.connect()
    assert hand(mover.question()) == hand(frame)
    computer.adult.frame(lambda f: not f["question"]["concealed"])


def test_a_device_that_stops_answering_is_seen_to_have_dropped(computer, monkeypatch):
    computer.play(GAME)
    monkeypatch.setattr(site, "HEARTBEAT_SECONDS", 0.05)
    sam = computer.stranger()
    sam.join(computer.place("Sam")["code"])
    sam.connect()
    # It is also "away" between its code and its socket.
    computer.adult.frame(lambda _: states(computer)[-2:] == ["joining", "away"])
    assert states(computer)[0] == "free"


def test_a_second_socket_takes_the_place_of_the_first(computer):
    computer.play(GAME)
    first, second = computer.device("Sam"), computer.stranger()
    second.cookie = first.cookie
    second.connect()
    assert (first.closing_code(), second.frame()["seat"]) == (hub.REPLACED, 0)


def test_a_code_works_once_and_a_removed_device_needs_a_new_one(computer):
    computer.play(GAME)
    row, sam, late = computer.place("Sam"), computer.stranger(), computer.stranger()
    joined = sam.join(f"{row['code'][:4]} {row['code'][4:]}")
    assert "HttpOnly" in joined.headers["Set-Cookie"]
    assert "already used" in late.join(row["code"]).text
    sam.connect()
    sam.send(do="remove", choice=computer.place("Emma")["place"])
    computer.adult.send(do="remove", choice=row["place"])
    assert sam.closing_code() == hub.REMOVED
    assert sam.request("/seat/").headers["Location"] == "/"
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        sam.connect()
    assert sam.join(row["code"]).status == 403
    assert sam.join(computer.place("Sam")["code"]).status == 200


def test_a_device_that_takes_another_place_gives_up_its_first(computer):
    computer.play(GAME)
    device = computer.device("Sam")
    device.join(computer.place("Emma")["code"])
    assert device.closing_code() == hub.REMOVED
    assert computer.place("Sam")["state"] == "free"


def test_a_device_follows_its_child_to_another_seat_and_only_watches_a_game_of_others(computer):
    computer.play(GAME)
    sam = computer.device("Sam")
    computer.play(dealt("zassiette", ("Emma", "Léo", "Sam")))
    assert hand(sam.frame(lambda frame: frame["seat"] == 2 and hand(frame)))
    computer.play(dealt("alphabet", ("Emma",)))
    assert hand(computer.adult.frame(lambda frame: frame["game"] == 3 and hand(frame)))
    watched = sam.frame(lambda frame: frame["game"] == 3 and frame["captions"])
    assert (watched["seat"], hand(watched), watched["question"]) == (None, [], None)
    computer.stop()
    computer.panel(lambda panel: not any(each["code"] for each in panel["places"]))


def test_what_is_the_adults_business_or_a_childs_confidence_reaches_no_device(computer):
    mover, frame, other = seated(computer)
    table = computer.device("Shared")
    computer.page.warn("The disk of Léa's class is full.")
    computer.session.post(Chosen(frame["question"]["id"], Intent("harm")))
    shown = computer.adult.question(after=frame)
    confided = shown["captions"][0]["text"]
    assert (len(shown["captions"]), shown["notices"][-1][:8]) == (2, "The disk")
    for device in (mover, other, table):
        assert device.question(after=frame)["adults"] is False
        sent = json.dumps(device.received, ensure_ascii=False)
        assert not any(each in sent for each in (confided, "Léa", '"panel"', computer.page.address))


def test_nothing_is_served_but_the_page_itself(computer, tmp_path):
    def script(talk):
        yield Scene("", rows=(Row(Area.CENTRE, "", (Tile("one", str(tmp_path / "one.png")),)),))
        yield Question((), command_grammar(talk.locale))

    (tmp_path / "one.png").write_bytes(b"pixels")
    computer.play(script)
    table, stranger = computer.device("Shared"), computer.stranger()
    image, adults_image = (
        each.question()["scene"]["rows"][0]["tiles"][0]["image"] for each in (table, computer.adult)
    )
    token = urlsplit(computer.page.address).path
    own = ("/seat/main.js", "/seat/words", "/seat/tablets/device.js", f"/seat/{image}")
    others = (
        *(token, f"{token}adults/", "/adults/", "/seat/adults/", f"/seat/{adults_image}"),
        *("/seat/..%2Fserver.py", "/seat/tablets/..%2Fjoin.html", "/seat/../../page.py", "/a.css"),
    )
    assert {table.request(path).status for path in own} == {200}
    assert {table.request(path).status for path in others} == {404}
    assert {stranger.request(path).status for path in (*own, *others)} == {403}
    assert "default-src 'none'" in stranger.request("/").headers["Content-Security-Policy"]
    for header in ({"Host": "other.example"}, {"Origin": "https://other.example"}):
        assert table.request("/seat/", **header).status == 403


def test_a_message_that_is_too_long_or_one_too_many_ends_the_socket(computer, monkeypatch, caplog):
    monkeypatch.setattr(site, "MESSAGES_SECONDS", 600)
    computer.play(GAME)
    sam = computer.device("Sam")
    for _ in range(site.MOST_MESSAGES - 2):
        sam.send(nonsense=True)
    sam.send(do="earphones", choice="on")
    computer.place("Sam", state="earphones")
    sam.send(do="busy")
    computer.place("Sam", state="away")
    sam.connect()
    computer.place("Sam", state="here")
    sam.send(do="type", text="x" * server.LARGEST_REQUEST)
    computer.place("Sam", state="away")
    assert sam.request("/join", b"1" * (server.LARGEST_REQUEST + 1)).status == 413
    assert not caplog.records


def test_a_device_that_reads_nothing_is_cut_off_and_holds_nobody_up(computer):
    computer.play(GAME)
    computer.device("Sam", "on")
    whisper = Whisper(computer.place("Sam", state="earphones")["place"], bytes(100_000))
    for _ in range(600):
        computer.session.post(whisper)
    assert computer.place("Sam", state="away")


def is_served(connection, host):
    with suppress(ConnectionError):
        connection.sendall(f"GET /join.css HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
        return connection.recv(12) == b"HTTP/1.1 200"
    return False


@needs_many_addresses
def test_strangers_get_few_connections_and_cannot_crowd_a_child_out(computer, monkeypatch):
    monkeypatch.setattr(network, "STRANGER_SECONDS", 600)
    computer.play(GAME)
    sam = computer.device("Sam")
    address, port = sam.host.split(":")
    with ExitStack() as stack:

        def served(source):
            connection = socket.create_connection((address, int(port)), 60, (source, 0))
            return is_served(stack.enter_context(connection), sam.host)

        each = network.MOST_CONNECTIONS_EACH
        counts = [sum(served(f"127.0.0.{n}") for _ in range(each + 1)) for n in range(2, 8)]
        assert (max(counts), sum(counts)) == (each, network.MOST_STRANGERS_CONNECTIONS)
        assert sam.request("/seat/").status == 200


@needs_many_addresses
def test_a_stranger_who_says_nothing_is_not_waited_for(computer, monkeypatch):
    computer.play(GAME)
    sam = computer.device("Sam")
    monkeypatch.setattr(network, "STRANGER_SECONDS", 0)
    address, port = sam.host.split(":")
    connection = socket.create_connection((address, int(port)), 60, ("127.0.0.2", 0))
    with connection, suppress(ConnectionResetError):
        assert connection.recv(1) == b""
    sam.connect()
    assert sam.frame()["seat"] == 0


def test_guessing_is_cut_short(computer):
    computer.play(GAME)
    guesser = computer.stranger()
    for _ in range(admission.MOST_WRONG_CODES):
        assert guesser.join("é").status == 403
    assert "Wait a minute" in guesser.join(computer.place("Sam")["code"]).text


@needs_many_addresses
def test_the_panel_says_what_is_in_the_way_and_follows_the_network(computer, monkeypatch):
    addresses = {}
    monkeypatch.setattr(network, "local_addresses", addresses.copy)
    monkeypatch.setattr(hub, "_BEAT_SECONDS", 0.02)
    monkeypatch.setattr(listening, "UNREACHED_SECONDS", 0)
    computer.play(GAME)
    panel = computer.panel(lambda panel: "no home or school network" in panel["trouble"])
    assert not any(each["code"] for each in panel["places"])
    addresses |= {"127.0.0.1": "Wi-Fi", "127.0.0.9": "Ethernet"}
    assert computer.panel(lambda panel: "firewall" in panel["trouble"])["host"][:10] == "127.0.0.1:"
    computer.adult.send(do="network", choice="127.0.0.9")
    computer.panel(lambda panel: panel["host"].startswith("127.0.0.9:"))
    computer.stranger("127.0.0.2").request("/")
    computer.panel(lambda panel: not panel["trouble"])
