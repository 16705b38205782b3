"""What goes to the browser and when, and what is taken from it."""

import json
import re
from dataclasses import replace

import pytest

from voicegame.dialogue.effects import End, Line, Option, Question
from voicegame.dialogue.inputs import Chosen, Silence, Typed
from voicegame.dialogue.scene import Area, Deed, Moment, Row, Scene, Tile
from voicegame.frontends.page.drawing import Drawing
from voicegame.frontends.page.requests import message_for, read_request
from voicegame.frontends.page.stage import BUILT_SECONDS, SECRET_SECONDS, SILENT_SECONDS, Stage
from voicegame.frontends.signals import Hearing, Hush, OpenMicrophone, Reached, Voiced
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.spoken_text import Words

COW = Option(Intent.of("ask", card="cow"), Words.plain("the cow"))
HINT = Option(Intent("hint"), Words.plain("Hint"))
STOP = Option(Intent("stop"), Words.plain("Stop"))
QUESTION = Question((COW,), Grammar("en", ()), commands=(HINT, STOP), id=7)
HAND = Row(Area.HAND, "Farm", (Tile("the pig"),), only_for=0)
ASKS, GIVES = (Moment(deed, (Tile("the hen"),), 0, 1) for deed in (Deed.ASKS, Deed.GIVES))


def line(text, **details):
    return Line(Words.plain(text), **details)


def table(label):
    return Scene("Game", rows=(Row(Area.CENTRE, "", (Tile(label),)),))


class Watched:
    def __init__(self, *, voiced=False):
        self.frames, self.timers = [], []
        self.stage = Stage(self._draw, lambda *timer: self.timers.append(timer), microphone=True)
        self.take(Voiced(voiced))

    def _draw(self):
        self.frames.append(self.stage.frame(Drawing(str)))

    def take(self, *events):
        for event in events:
            self.stage.take(event)

    def wait(self):
        """Let the picture on show have its time, and tell how long that was."""
        seconds, release = self.timers[-1]
        release()
        return seconds

    def play(self, *effects):
        for effect in effects:
            self.take(effect, Reached(effect))

    def request(self, **fields):
        return message_for(read_request(json.dumps({"question": 7, **fields})), self.stage)

    @property
    def last(self):
        return self.frames[-1]

    @property
    def showing(self):
        rows, moment = self.last["scene"]["rows"], self.last["moment"]
        return rows[0]["tiles"][0]["label"], moment and moment["deed"]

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
    assert page.request(do="choose", choice="hint") is None
    assert page.request(do="choose", choice="stop") == Chosen(7, STOP.intent)
    page.take(Reached(scene))
    assert page.last["scene"]["title"] == "After"
    assert page.request(do="choose", choice="ask|card=cow") == Chosen(7, COW.intent)


def test_a_moment_that_had_to_wait_is_drawn_though_only_lines_have_followed_it_so_far():
    page = Watched()
    page.play(table("before"), QUESTION)
    page.play(ASKS, GIVES, line("Yes!"))
    page.wait()
    assert page.showing == ("before", "gives")


def test_with_no_voice_each_moment_has_its_time_with_its_own_words():
    page = Watched()
    page.play(table("before"), QUESTION)
    page.play(ASKS, line("The hen?"), GIVES, line("Yes!"), table("after"), line("Next?"), QUESTION)
    assert (page.showing, page.captions) == (("before", "asks"), ["The hen?"])
    assert page.wait() == SILENT_SECONDS
    assert (page.showing, page.captions) == (("before", "gives"), ["The hen?", "Yes!"])
    assert (page.last["skippable"], page.last["question"]["options"]) == (True, [])
    page.wait()
    assert (page.showing, page.captions[-1]) == (("after", "gives"), "Next?")
    assert (page.last["skippable"], page.last["question"]["due"]) == (False, True)


def test_a_moment_that_the_voice_says_nothing_about_is_still_seen():
    page = Watched(voiced=True)
    page.play(table("before"), ASKS, GIVES)
    assert page.showing == ("before", "asks")
    page.wait()
    assert page.showing == ("before", "gives")


def test_an_answer_skips_the_pictures_before_it_but_not_its_own():
    page = Watched(voiced=True)
    old, new = [ASKS, GIVES, table("old"), QUESTION], [ASKS, GIVES]
    page.take(*old, Hush(), *new)
    page.take(*map(Reached, old + new))
    assert page.showing == ("old", "asks")


def test_a_new_task_puts_the_last_moment_away():
    page = Watched()
    page.play(table("one"), GIVES, replace(table("two"), afresh=True), QUESTION)
    page.wait()
    assert page.showing == ("two", None)


def test_captions_last_until_something_new_is_said():
    page = Watched()
    page.play(line("Which card?"), QUESTION, replace(QUESTION, id=8))
    assert page.captions == ["Which card?"]
    page.play(line("Bye."), End())
    assert (page.captions, page.last["question"], page.last["over"]) == (["Bye."], None, True)


@pytest.mark.parametrize("voiced", [True, False])
def test_a_caption_keeps_an_answer_back_unless_a_screen_reader_is_the_only_voice(voiced):
    page = Watched(voiced=voiced)
    page.play(line("What does sun start with?", caption="What does … start with?"), QUESTION)
    assert page.captions == ["What does … start with?"]
    assert ("sun" in json.dumps(page.frames)) is not voiced


def test_a_secret_hand_is_neither_sent_nor_played_until_requested_and_then_goes():
    page = Watched()
    secret = replace(QUESTION, secret=True, hand=(HAND,))
    page.play(secret)
    assert page.request(do="choose", choice="ask|card=cow") is None
    page.request(do="reveal", question=6)
    assert not {"cow", "pig"} & set(re.findall(r"\w+", json.dumps(page.frames)))
    page.request(do="reveal")
    assert page.showing == ("the pig", None)
    assert page.request(do="choose", choice="ask|card=cow") == Chosen(7, COW.intent)
    page.request(do="conceal")
    assert "pig" not in json.dumps(page.last)
    page.request(do="reveal")
    page.frames.clear()
    page.play(ASKS, Scene("Next turn"), replace(secret, id=8))
    page.wait()
    assert not {"cow", "pig"} & set(re.findall(r"\w+", json.dumps(page.frames)))


@pytest.mark.parametrize("voiced", [True, False])
def test_what_was_shown_or_said_of_a_secret_hand_is_put_away_with_it(voiced):
    page, public = Watched(voiced=voiced), Scene("Game", secret=True)
    page.play(public, QUESTION)
    hint = Moment(Deed.HINT, HAND.tiles, only_for=0)
    page.play(line("Cover your ears."), hint, line("Try the pig.", only_for=0), public)
    page.play(line("You may listen."), replace(QUESTION, id=8))
    assert page.captions == ["Cover your ears.", "Try the pig."]
    assert (page.wait() == SECRET_SECONDS) is not voiced
    assert "pig" not in json.dumps(page.last)


def test_a_secret_hand_stays_open_through_a_hint_and_takes_it_along_when_it_closes():
    page, public = Watched(), Scene("Game", secret=True)
    secret = replace(QUESTION, secret=True, hand=(HAND,), player=0)
    page.play(public, secret)
    page.request(do="reveal")
    hint = Moment(Deed.HINT, HAND.tiles, only_for=0)
    page.play(hint, line("Try the pig.", only_for=0), public, secret)
    page.wait()
    assert (page.showing, page.last["question"]["revealed"]) == (("the pig", "hint"), True)
    page.request(do="conceal")
    assert "pig" not in json.dumps(page.last)


def test_a_secret_hand_can_be_looked_at_whatever_the_question():
    page = Watched()
    page.play(Scene("Game", secret=True), replace(QUESTION, hand=(HAND,)))
    assert (page.last["question"]["concealed"], len(page.last["question"]["options"])) == (True, 1)
    page.request(do="reveal")
    assert page.showing == ("the pig", None)


@pytest.mark.parametrize(("deed", "shown"), [(Deed.RESTS, True), (Deed.WONDERS, False)])
def test_the_pictures_that_a_pause_cut_short_are_shown_after_it(deed, shown):
    page = Watched()
    page.play(table("before"), QUESTION, ASKS, GIVES, table("after"), QUESTION)
    page.take(Hush())
    page.play(line("A break."), replace(QUESTION, shows=Moment(deed), id=8))
    page.take(Hush())
    page.frames.clear()
    page.play(line("Here we go."), replace(QUESTION, id=9))
    while not page.last["question"]["due"]:
        page.wait()
    assert any(f["moment"]["deed"] == "gives" and f["skippable"] for f in page.frames) is shown
    assert page.showing == ("after", "gives")


def test_a_universe_that_is_built_has_longer_than_the_voice_gives_it():
    page = Watched(voiced=True)
    page.play(Moment(Deed.BUILDS, place="farm"), GIVES)
    assert (page.last["moment"]["land"], page.wait()) == ("land-farm.svg", BUILT_SECONDS)


def test_a_card_face_down_does_not_send_its_picture():
    page = Watched()
    row = Row(Area.CENTRE, "", (Tile("Place 1", "🐄", face_down=True),))
    page.play(Scene("", rows=(row,)), QUESTION)
    assert page.last["scene"]["rows"][0]["tiles"][0]["picture"] == ""
    assert "1f404" not in json.dumps(page.last)


def test_text_and_silence_are_answers_only_where_the_question_allows():
    page = Watched()
    page.play(QUESTION)
    assert page.request(do="type", text="Léo") is None
    assert page.request(do="wait") is None
    page.play(replace(QUESTION, free_text=True, wait=2))
    assert page.request(do="type", text=" Anne\n Lise ") == Typed(7, "Anne Lise")
    assert page.request(do="type", text="  ") is None
    assert page.request(do="wait") == Silence(7)


def test_a_press_outlives_a_question_that_a_noise_reopens_but_not_one_that_is_asked_anew():
    page, cow = Watched(voiced=True), {"do": "choose", "choice": "ask|card=cow"}
    page.play(QUESTION, replace(QUESTION, id=8))
    assert page.last["question"]["id"] == 7
    assert page.request(**cow) == Chosen(8, COW.intent)
    page.play(line("And now?"), replace(QUESTION, id=9))
    assert page.request(**cow) is None
    page.play(replace(QUESTION, id=10, player=1))
    assert page.request(**cow, question=9) is None
    assert page.request(**cow, question=10) == Chosen(10, COW.intent)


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
    assert message_for(read_request(text), page.stage) is None


@pytest.mark.parametrize("voiced", [True, False])
def test_what_a_child_has_confided_is_not_left_on_the_page(voiced):
    watched = Watched(voiced=voiced)
    watched.play(line("It is not your fault.", confidential=True), line("A break."), QUESTION)
    assert "fault" in json.dumps(watched.frames[-1])
    assert (watched.wait() == 0) == voiced
    assert [caption["text"] for caption in watched.frames[-1]["captions"]] == ["A break."]
