"""What goes to the browser and when, and what is taken from it."""

import json
from dataclasses import replace

import pytest

from voicegame.dialogue.effects import End, Line, Option, Question
from voicegame.dialogue.inputs import Chosen, Silence, Typed
from voicegame.dialogue.scene import Area, Row, Scene, Tile
from voicegame.frontends.page.requests import read_request
from voicegame.frontends.page.stage import Stage
from voicegame.frontends.signals import Hearing, Hush, NoticeText, OpenMicrophone, Reached, Voiced
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.locale import load_locale
from voicegame.language.spoken_text import Words

COW = Option(Intent.of("ask", card="cow"), Words.plain("the cow"))
HINT = Option(Intent("hint"), Words.plain("Hint"))
QUESTION = Question((COW,), Grammar("en", ()), commands=(HINT,), id=7)


def line(text, **details):
    return Line(Words.plain(text), **details)


class Watched:
    def __init__(self, *, voiced=False):
        self.frames = []
        self.stage = Stage(load_locale("en"), self.frames.append, microphone=True)
        self.take(Voiced(voiced))

    def take(self, *events):
        for event in events:
            self.stage.take(event, load_locale("en"))

    def play(self, *effects):
        for effect in effects:
            self.take(effect, Reached(effect))

    def request(self, **fields):
        return read_request(json.dumps({"question": 7, **fields}), self.stage)

    @property
    def last(self):
        return self.frames[-1]

    @property
    def captions(self):
        return [caption["text"] for caption in self.last["captions"]]


def test_pictures_captions_and_options_wait_for_the_voice():
    page = Watched(voiced=True)
    told, scene = line("Pixel draws."), Scene("After")
    page.take(told, scene, QUESTION)
    assert (page.captions, page.last["scene"]["title"]) == ([], "")
    page.take(Reached(told))
    assert (page.captions, page.last["question"]["options"]) == (["Pixel draws."], [])
    assert page.request(do="choose", choice="ask|card=cow") is None
    assert page.request(do="choose", choice="hint") == Chosen(7, HINT.intent)
    page.take(Reached(scene))
    assert page.last["scene"]["title"] == "After"
    assert page.request(do="choose", choice="ask|card=cow") == Chosen(7, COW.intent)


def test_with_no_voice_each_passing_scene_lingers_with_its_lines():
    page = Watched()
    page.play(Scene("Start"), QUESTION)
    page.frames.clear()
    page.play(Scene("Turned"), line("No pair."), Scene("Back"), Scene("Back"), QUESTION)
    shown = [(f["scene"]["title"], f["linger"], bool(f["question"])) for f in page.frames]
    assert shown == [("Turned", True, False), ("Back", False, True)]
    assert page.frames[0]["captions"][0]["text"] == "No pair."


def test_captions_last_until_something_new_is_said():
    page = Watched()
    page.play(line("Which card?"), QUESTION, replace(QUESTION, id=8))
    page.take(NoticeText("The disk is full."))
    assert page.captions == ["Which card?", "The disk is full."]
    page.play(line("Bye."), End())
    assert (page.captions, page.last["question"], page.last["over"]) == (["Bye."], None, True)


def test_secret_options_are_neither_sent_nor_taken_until_requested():
    page = Watched()
    secret = replace(QUESTION, secret=True)
    page.play(secret)
    assert page.request(do="choose", choice="ask|card=cow") is None
    page.request(do="reveal", question=6)
    assert "cow" not in json.dumps(page.frames)
    page.request(do="reveal")
    assert page.request(do="choose", choice="ask|card=cow") == Chosen(7, COW.intent)
    page.play(Scene("Next turn"), replace(secret, id=8))
    assert "cow" not in json.dumps(page.last)


def test_what_was_said_of_a_hand_is_put_away_with_it():
    page = Watched(voiced=True)
    hand = Row(Area.HAND, "Farm", (Tile("the cow"),), only_for=0)
    page.play(line("Cover your ears."), Scene("", rows=(hand,)), line("The cow.", only_for=0))
    assert page.captions == ["Cover your ears.", "The cow."]
    page.play(Scene(""))
    assert "cow" not in json.dumps(page.last)


def test_a_card_face_down_does_not_send_its_picture():
    page = Watched()
    row = Row(Area.CENTRE, "", (Tile("Place 1", "🐄", face_down=True),))
    page.play(Scene("", rows=(row,)), QUESTION)
    assert page.last["scene"]["rows"][0]["tiles"][0]["picture"] == ""


def test_text_and_silence_are_answers_only_where_the_question_allows():
    page = Watched()
    page.play(QUESTION)
    assert page.request(do="type", text="Léo") is None
    assert page.request(do="wait") is None
    page.play(replace(QUESTION, free_text=True, wait=2))
    assert page.request(do="type", text=" Anne\n Lise ") == Typed(7, "Anne Lise")
    assert page.request(do="type", text="  ") is None
    assert page.request(do="wait") == Silence(7)


def test_the_talk_button_follows_the_microphone():
    page = Watched()
    assert (page.request(do="talk"), page.request(do="hush")) == (OpenMicrophone(), Hush())
    page.take(Hearing(False))
    assert [frame["microphone"] for frame in page.frames] == [True, False]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{",
        '{"do": 1}',
        '{"do": "quit", "question": 7}',
        '{"do": "choose", "question": 6, "choice": "hint"}',
        '{"do": "choose", "question": 7, "choice": "ask|card=pig"}',
        '{"do": "choose", "question": 7, "choice": ["hint"]}',
        r'{"do": "type", "question": 7, "text": "\ud800"}',
        pytest.param('{"x": ' + "[" * 4000, id="deep"),
    ],
)
def test_any_other_request_is_dropped(text):
    page = Watched()
    page.play(replace(QUESTION, free_text=True))
    assert read_request(text, page.stage) is None
