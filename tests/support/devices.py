"""A device with no browser: it speaks to the test's own server as the page's scripts do."""

import asyncio
import json
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import aiohttp

PATIENCE = 60


class Client:
    """It reads its socket only when asked to, so between two calls it is as if asleep."""

    def __init__(self, address, source="127.0.0.1"):
        self.address, self.source = address, source
        self.host = urlsplit(address).netloc
        self.origin = f"http://{self.host}"
        self.cookie = ""
        self.received = []
        self._latest = self._session = self.socket = self._closing_code = None
        self._runner = asyncio.Runner()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._session:
            self._runner.run(self._session.close())
        self._runner.close()

    def request(self, path, body=None, **headers):
        connection = HTTPConnection(self.host, timeout=PATIENCE, source_address=(self.source, 0))
        headers = {"Cookie": self.cookie, "Origin": self.origin, **headers}
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode(errors="replace")
        connection.close()
        return response

    def join(self, code):
        response = self.request("/join", code.encode())
        self.cookie = response.headers.get("Set-Cookie", self.cookie).split(";")[0]
        return response

    def connect(self):
        async def work():
            self._session = self._session or aiohttp.ClientSession()
            headers = {"Cookie": self.cookie, "Origin": self.origin}
            return await self._session.ws_connect(self.address + "socket", headers=headers)

        self._latest, self.socket = None, self._runner.run(work())

    def drop(self):
        self._runner.run(self.socket.close())

    def send(self, **request):
        self._runner.run(self.socket.send_json(request))

    def choose(self, frame, key):
        self.send(do="choose", question=frame["question"]["id"], choice=key)

    def _receive(self, seconds):
        """False once nothing more has come, or will."""
        try:
            message = self._runner.run(self.socket.receive(seconds))
        except TimeoutError:
            return False
        if message.type is aiohttp.WSMsgType.CLOSE:
            self._closing_code = message.data
        elif message.type is aiohttp.WSMsgType.BINARY:
            self.received.append({"sound": message.data})
        elif message.type is aiohttp.WSMsgType.TEXT:
            self.received.append(json.loads(message.data))
            self._latest = self.received[-1] if "scene" in self.received[-1] else self._latest
        return not self.socket.closed

    def frame(self, wanted=bool):
        """The latest frame, once it is as wanted."""
        deadline = time.monotonic() + PATIENCE
        while self._receive(0.01) or not (self._latest and wanted(self._latest)):
            assert time.monotonic() < deadline, self._latest
        return self._latest

    def question(self, after=None):
        """The frame of a question that this device can answer, and that is not that of `after`."""
        old = after["question"]["id"] if after else None
        return self.frame(
            lambda f: (asked := f["question"]) and asked["due"] and asked["id"] != old
        )

    def closing_code(self):
        deadline = time.monotonic() + PATIENCE
        while self._receive(1) or not self.socket.closed:
            assert time.monotonic() < deadline
        return self._closing_code
