import json
from base64 import b64decode

import pytest
import requests

from tests.support.page import chromium, visit  # noqa: F401
from voicegame.frontends.adults.app import adults_page
from voicegame.frontends.adults.desk import Desk
from voicegame.frontends.page.page import Page
from voicegame.language.locale import load_locale


class Client:
    """Sends what the page's forms send."""

    def __init__(self, page, desk):
        self.desk, self.root, self.address = desk, page.address, f"{page.address}adults/"
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.headers["Origin"] = "/".join(page.address.split("/")[:3])

    def get(self, view, **query):
        return self.session.get(self.address + view, params=query)

    def events(self, action, fields=None, **uploads):
        parts = [("form", (None, "")), *uploads.items()]
        response = self.session.post(f"{self.address}do/{action}", data=fields, files=parts)
        return map(json.loads, response.text.splitlines())

    def sounds(self, action, fields):
        return [b64decode(each["sound"]) for each in self.events(action, fields) if "sound" in each]

    def post(self, action, fields=None, **uploads):
        """The events, merged: all the problems and news, and the last of anything else."""
        answer = {"problems": [], "news": []}
        for event in self.events(action, fields, **uploads):
            if "text" in event:
                answer["problems" if event["problem"] else "news"].append(event["text"])
            else:
                answer |= event
        assert answer["end"]
        return answer

    def do(self, action, fields=None, **uploads):
        """Gives the page that it leads to, if any."""
        answer = self.post(action, fields, **uploads)
        assert answer["problems"] == []
        return self.get(answer["go"]).text if "go" in answer else None


@pytest.fixture
def client(models_folder):
    desk = Desk(load_locale("en"))
    with Page(desk.locale, adults=adults_page(desk)) as page:
        client = Client(page, desk)
        yield client
        client.session.close()
    desk.close_voice()
