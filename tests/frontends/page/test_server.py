"""The guards, tried on the test's own server."""

import asyncio
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import aiohttp
import pytest

from voicegame.dialogue.effects import End, Line
from voicegame.frontends.page.frontend import PageFrontend
from voicegame.frontends.signals import Hush, NoticeText, Reached
from voicegame.language.locale import load_locale
from voicegame.language.spoken_text import Words
from voicegame.problem import ProblemError

OTHER_SITE = "https://other.example"


def get(frontend, path="{token}", **headers):
    address = urlsplit(frontend.address)
    connection = HTTPConnection(address.netloc, timeout=30)
    connection.request("GET", path.format(token=address.path), headers=headers)
    response = connection.getresponse()
    connection.close()
    return response


def over_socket(frontend, talk, origin):
    async def run():
        async with (
            aiohttp.ClientSession() as client,
            client.ws_connect(frontend.address + "socket", origin=origin) as page,
        ):
            return await talk(page)

    return asyncio.run(run())


def own_origin(frontend):
    return f"http://{urlsplit(frontend.address).netloc}"


def test_the_page_is_served_on_loopback_under_a_strict_policy(frontend):
    response = get(frontend)
    policy = response.headers["Content-Security-Policy"]
    assert (urlsplit(frontend.address).hostname, response.status) == ("127.0.0.1", 200)
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert response.headers["Referrer-Policy"] == "no-referrer"


def test_an_address_that_lost_its_last_slash_still_works(frontend):
    response = get(frontend, urlsplit(frontend.address).path.rstrip("/"))
    assert response.headers["Location"] == frontend.address


def test_each_run_has_its_own_token(frontend):
    assert get(frontend, urlsplit(PageFrontend().address).path).status == 403


@pytest.mark.parametrize("path", ["/", "/main.js", "/wrong/", "/wrong/socket", "/%C3%A9%ff/"])
def test_nothing_is_served_without_the_token(frontend, path):
    assert get(frontend, path).status == 403


@pytest.mark.parametrize("name", ["../server.py", "..%2Fserver.py", "missing.js"])
def test_only_the_pages_own_files_are_served(frontend, name):
    assert get(frontend, "{token}" + name).status == 404


@pytest.mark.parametrize(
    "header", [{"Host": "other.example"}, {"Origin": OTHER_SITE}, {"Origin": "null"}]
)
def test_another_host_or_origin_is_refused_even_with_the_token(frontend, header):
    assert get(frontend, **header).status == 403


@pytest.mark.parametrize("origin", [OTHER_SITE, None])
def test_the_socket_opens_only_for_the_page_itself(frontend, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        over_socket(frontend, None, origin)


def test_bad_messages_are_dropped_quietly(frontend, posted, caplog):
    async def talk(page):
        await page.send_str("not JSON")
        await page.send_bytes(b"\xff")
        await page.send_json({"do": "hush"})
        await page.send_json({"do": "talk", "text": "x" * 10_000})
        await page.receive()

    over_socket(frontend, talk, own_origin(frontend))
    assert posted.get(timeout=30) == Hush()
    assert posted.empty()
    assert not caplog.records


def test_the_last_frame_is_sent_before_the_server_stops(frontend):
    async def talk(page):
        frontend.present(NoticeText(f"The page is at {frontend.address}"))
        frontend.present(NoticeText("No microphone."))
        await page.receive()
        for effect in (Line(Words.plain("Bye.")), End()):
            frontend.present(Reached(effect))
        closing = asyncio.create_task(asyncio.to_thread(frontend.close))
        frames = [message.json() async for message in page]
        await closing
        return frames

    (frame,) = over_socket(frontend, talk, own_origin(frontend))
    assert [caption["text"] for caption in frame["captions"]] == ["No microphone.", "Bye."]
    assert frame["over"]


def test_a_refused_port_is_a_clear_problem(monkeypatch):
    def refuse(address):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(socket, "create_server", refuse)
    page = PageFrontend()
    with pytest.raises(ProblemError) as raised:
        page.start(print, lambda: load_locale("en"))
    page.close()
    problem = raised.value
    assert "Permission denied" in load_locale("en").text(problem.message, **problem.values)
