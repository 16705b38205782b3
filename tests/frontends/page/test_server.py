"""The guards, tried on the test's own server."""

import asyncio
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import aiohttp
import pytest
from aiohttp import web

from voicegame.dialogue.effects import End, Line
from voicegame.dialogue.scene import Area, Row, Scene, Tile
from voicegame.frontends.bulletin import BULLETIN
from voicegame.frontends.page.page import Page, PageFrontend
from voicegame.frontends.signals import Hush, NoticeText, Reached
from voicegame.language.locale import load_locale
from voicegame.language.spoken_text import Words
from voicegame.models.manifest import model_named
from voicegame.models.progress import Stage, Step
from voicegame.problem import ProblemError

OTHER_SITE = "https://other.example"


def get(site, path="{token}", method="GET", **headers):
    address = urlsplit(site.address)
    connection = HTTPConnection(address.netloc, timeout=30)
    connection.request(method, path.format(token=address.path), headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def over_socket(site, talk, origin):
    async def run():
        async with (
            aiohttp.ClientSession() as client,
            client.ws_connect(site.address + "socket", origin=origin) as page,
        ):
            return await talk(page)

    return asyncio.run(run())


def own_origin(site):
    return f"http://{urlsplit(site.address).netloc}"


def test_the_page_is_served_on_loopback_under_a_strict_policy(site):
    response = get(site)
    policy = response.headers["Content-Security-Policy"]
    assert (urlsplit(site.address).hostname, response.status) == ("127.0.0.1", 200)
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert response.headers["Referrer-Policy"] == "no-referrer"


def test_an_address_that_lost_its_last_slash_still_works(site):
    response = get(site, urlsplit(site.address).path.rstrip("/"))
    assert response.headers["Location"] == site.address


def test_each_run_has_its_own_token(site):
    assert get(site, urlsplit(Page(load_locale("en")).address).path).status == 403


@pytest.mark.parametrize("path", ["/", "/main.js", "/wrong/", "/wrong/socket", "/%C3%A9%ff/"])
def test_nothing_is_served_without_the_token(site, path):
    assert get(site, path).status == 403


@pytest.mark.parametrize("name", ["../server.py", "..%2Fserver.py", "missing.js"])
def test_only_the_pages_own_files_are_served(site, name):
    assert get(site, "{token}" + name).status == 404


@pytest.mark.parametrize(
    "header", [{"Host": "other.example"}, {"Origin": OTHER_SITE}, {"Origin": "null"}]
)
def test_another_host_or_origin_is_refused_even_with_the_token(site, header):
    assert get(site, **header).status == 403


@pytest.mark.parametrize("origin", [OTHER_SITE, None])
def test_the_socket_opens_only_for_the_page_itself(site, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        over_socket(site, None, origin)


def test_bad_messages_are_dropped_quietly(site, frontend, posted, caplog):
    async def talk(page):
        await page.send_str("not JSON")
        await page.send_bytes(b"\xff")
        await page.send_json({"do": "hush"})
        await page.send_json({"do": "talk", "text": "x" * 10_000})
        await page.receive()

    over_socket(site, talk, own_origin(site))
    assert posted.get(timeout=30) == Hush()
    assert posted.empty()
    assert not caplog.records


def frame_where(site, wanted):
    async def talk(page):
        async for message in page:
            if wanted(frame := message.json()):
                return frame
        raise AssertionError("no such frame")

    return over_socket(site, talk, own_origin(site))


def test_the_last_frame_is_sent_and_pictures_are_served_until_the_page_hangs_up(site, frontend):
    async def talk(page):
        await page.receive()
        for effect in (Line(Words.plain("Bye.")), End()):
            frontend.present(Reached(effect))
        closing = asyncio.create_task(asyncio.to_thread(site.__exit__, None, None, None))
        frames = []
        while "last" not in (message := await page.receive_json()):
            frames.append(message)
        assert get(site, "{token}pictures/1f44b.svg").status == 200
        await page.close()
        await closing
        return frames[-1]

    frame = over_socket(site, talk, own_origin(site))
    assert (frame["captions"][-1]["text"], frame["over"]) == ("Bye.", True)


def test_warnings_from_before_during_and_between_games_all_stay(posted):
    locale = load_locale("en")
    BULLETIN.add("A word was dropped.")
    with Page(locale) as site:
        BULLETIN.add(f"The page is at {site.address}")
        for warning in ("The disk is full.", "No microphone."):
            frontend = PageFrontend(site, microphone=False)
            frontend.start(posted.put, lambda: locale)
            frontend.present(NoticeText(warning))
            frontend.present(Reached(Line(Words.plain("Hello."))))
            frontend.close()
        frame = frame_where(site, lambda frame: frame["game"] == 2 and frame["over"])
    assert frame["notices"][-3:] == ["A word was dropped.", "The disk is full.", "No microphone."]


def test_a_download_is_shown_until_it_is_ready(site):
    model = model_named("whisper-base")
    site.progress(Step(model, Stage.DOWNLOADING, model.size // 2 + 1))
    download = frame_where(site, lambda frame: frame["download"])["download"]
    assert (download["percent"], model.name in download["text"]) == (50, True)
    site.progress(Step(model, Stage.READY))
    assert frame_where(site, lambda frame: not frame["download"])


def test_an_image_is_served_only_once_it_is_shown_and_its_path_is_not(site, frontend, tmp_path):
    image = tmp_path / "Secret name.PNG"
    image.write_bytes(b"pixels")
    tiles = (Tile("one", str(image)), Tile("two", str(tmp_path / "other.png"), face_down=True))
    for effect in (Scene("Memory", rows=(Row(Area.CENTRE, "", tiles),)), End()):
        frontend.present(effect)
        frontend.present(Reached(effect))
    frame = frame_where(site, lambda frame: frame["over"])
    shown, hidden = frame["scene"]["rows"][0]["tiles"]
    response = get(site, "{token}" + shown["image"])
    assert (response.body, response.headers["Content-Type"]) == (b"pixels", "image/png")
    assert (hidden["image"], "Secret" in str(frame)) == ("", False)
    image.unlink()
    assert get(site, "{token}" + shown["image"]).status == 404
    assert get(site, "{token}images/other.png").status == 404


def test_another_page_stands_behind_the_same_guards():
    async def hello(request):
        return web.Response(text="hello")

    adults = web.Application()
    adults.router.add_route("*", "/", hello)
    with Page(load_locale("en"), adults=adults) as site:
        response = get(site, "{token}adults/")
        assert response.body == b"hello"
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert get(site, "/wrong/adults/").status == 403
        assert get(site, "{token}adults/", "POST").status == 403
        assert get(site, "{token}adults/", "POST", Origin=OTHER_SITE).status == 403
        assert get(site, "{token}adults/", "POST", Origin=own_origin(site)).status == 200


def test_a_refused_port_is_a_clear_problem(monkeypatch):
    def refuse(address):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(ProblemError) as raised, Page(load_locale("en")):
        pass
    problem = raised.value
    assert "Permission denied" in load_locale("en").text(problem.message, **problem.values)
