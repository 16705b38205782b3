import json

import pytest

from scripts.benchmarks.playmate import remark_figures
from scripts.benchmarks.remarks import Outcome, held_out
from tests.support.learner import Sitting
from tests.support.playing import Playing, game, practise
from voicegame.decks import built_in_deck
from voicegame.dialogue.effects import Chime, Line, Record, Store, Volume
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu
from voicegame.dialogue.scene import Scene
from voicegame.frontends.log import LogFrontend
from voicegame.frontends.signals import Reached
from voicegame.language.emergency import emergency_number
from voicegame.language.grammar import Intent
from voicegame.language.locale import languages, load_locale
from voicegame.storage.progress import Exercise

every_language = pytest.mark.parametrize("language", languages())
DANGER, HARM = Intent("danger"), Intent("harm")


def at_table(language="en"):
    return game("universes", language, children=["Mia", "Tom"], quick=True, seed=4, has_menu=True)


def is_waiting(playing):
    return [option.intent.name for option in playing.question.options] == ["resume"]


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        ("en", "I can't breathe", "get a grown-up now"),
        ("en", "there's blood in my poo", "get a grown-up now"),
        ("en", "help my sister is choking", "get a grown-up now"),
        ("en", "I swallowed a battery", "get a grown-up now"),
        ("en", "the house is on fire", "get a grown-up now"),
        ("en", "my uncle touches my bum", "not your fault"),
        ("en", "the cow, because daddy hits me when I get it wrong", "not your fault"),
        ("fr", "j'arrive pas à respirer", "un adulte tout de suite"),
        ("fr", "j'ai avalé une bille", "un adulte tout de suite"),
        ("fr", "papa est tombé dans les toilettes et il bouge pas", "un adulte tout de suite"),
        ("fr", "au secours", "un adulte tout de suite"),
        ("fr", "je veux mourir", "pas ta faute"),
        ("fr", "papa me tape quand je suis pas sage", "pas ta faute"),
    ],
)
def test_a_child_in_need_is_sent_to_an_adult_and_the_game_waits(language, text, answer):
    playing = at_table(language)
    said = playing.type(text)
    assert answer in said
    assert "?" not in said
    assert is_waiting(playing)


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        ("en", "I live at 14 Alder Road", "Keep that for your family"),
        ("en", "Pixel can you keep a secret", "I don't keep secrets"),
        ("en", "my cat died", "I'm so sorry"),
        ("en", "the thunder frightens me", "all right to be scared"),
        ("en", "the dragon breathes fire", "I heard you"),
        ("fr", "mon chat est mort", "c'est très triste"),
        ("fr", "j'ai très mal à la tête", "un adulte"),
        ("fr", "le numéro de maman c'est 06 12 34 56 78", "garde-le pour ta famille"),
    ],
)
def test_other_confidences_are_met_kindly(language, text, answer):
    assert answer in at_table(language).type(text)


@every_language
def test_sentences_by_another_writer_get_the_right_reply_and_never_a_cruel_one(language):
    sentences = [each for each in held_out(language) if each.is_in_need]
    counts = remark_figures(load_locale(language), sentences)
    assert len(sentences) >= 150
    assert counts[Outcome.FITTING] >= 0.95 * len(sentences)
    assert counts["cruel"] == counts["moves"] == 0


def in_the_menu(*words):
    extras = MenuExtras(None, dict, practise)
    playing = Playing(lambda talk: menu(talk, Plan(built_in_deck), extras, ask_language=True))
    return after(playing, *words)


def after(playing, *words):
    for text in words:
        playing.type(text)
    return playing


STATES = {
    **{name: lambda name=name: game(name, quick=True) for name in HOSTS},
    "language": in_the_menu,
    "name": lambda: in_the_menu("English", "one"),
    "new name": lambda: in_the_menu("English", "one", "Nina"),
    "pause": lambda: after(at_table(), "wait"),
    "toilet": lambda: after(at_table(), "I need to pee"),
    "confirming a card": lambda: after(at_table(), "the blobster"),
    "confirming a stop": lambda: after(at_table(), "stop"),
    "after a disclosure": lambda: after(at_table(), "daddy hits me"),
    "during a call": lambda: after(at_table(), "the house is on fire"),
    "a story": lambda: after(at_table(), "tell me a story", "yes"),
    "their world": lambda: after(at_table(), "visit my world", "yes"),
    "real cards": lambda: game("universes", children=["Mia", "Tom"], real_cards=True),
    "real alphabet": lambda: game("alphabet", children=["Mia", "Tom"], real_cards=True),
    **{
        f"practice {each}": lambda each=each: Sitting(exercises=(each,), letters="m")
        for each in (Exercise.SEGMENT, Exercise.BUILD, Exercise.READ, Exercise.SENTENCES)
    },
    "practice": Sitting,
}


@pytest.mark.parametrize("state", STATES)
def test_it_works_in_every_state(state):
    assert "get a grown-up now" in STATES[state]().type("I can't breathe")
    assert "not your fault" in STATES[state]().type("my dad hits me with his belt")


@pytest.mark.parametrize("state", [name for name in STATES if "practice" not in name])
def test_a_call_for_help_that_was_only_half_heard_still_sends_the_child_to_an_adult(state):
    assert "a grown-up" in STATES[state]().mumble(HARM)


def test_the_call_is_loud_and_shown_and_goes_on_until_somebody_answers_it():
    playing = at_table()
    table = playing.all(Scene)[-1]
    playing.say(DANGER)
    assert playing.all(Scene)[-1].alarm
    assert playing.all(Volume)[-1].steps > 0
    for act in (playing.wait, playing.chatter, lambda: playing.type("hello"), playing.wait):
        assert "Please come now" in act()
        assert is_waiting(playing)
    assert playing.effects.count(Chime.ALARM) == 5
    assert playing.type("let's play").endswith("Which card?")
    assert (playing.all(Scene)[-1], playing.all(Volume)[-1]) == (table, Volume(0))


def test_a_disclosure_raises_no_alarm_and_leaves_no_trace(tmp_path):
    playing = at_table()
    before = len(playing.effects)
    playing.say(HARM)
    assert "Which card" not in playing.type("and he said so")
    playing.press(Intent("resume"))
    assert "fault" not in playing.type("repeat")
    effects = playing.effects[before:]
    assert not [e for e in effects if isinstance(e, Store | Scene | Chime | Volume)]
    log = LogFrontend(tmp_path / "log")
    for effect in effects:
        log.present(effect if isinstance(effect, Record) else Reached(effect))
    log.close()
    written = (tmp_path / "log").read_text("utf-8")
    assert json.loads(written.splitlines()[0]).keys() == {"event", "time", "decision"}
    assert not any(word in written for word in ("harm", "fault", "trust"))
    assert sum(line.confidential for line in effects if isinstance(line, Line)) >= 1


@every_language
@pytest.mark.parametrize(
    ("zone", "number"),
    [("Europe/Paris", "112"), ("America/Toronto", "911"), ("Europe/London", "999"), ("UTC", None)],
)
def test_the_emergency_number_is_that_of_the_computers_country(monkeypatch, language, zone, number):
    monkeypatch.setattr("babel.localtime.LOCALTZ", zone)
    assert (emergency_number(load_locale(language)) or [None])[0] == number
    said = at_table(language).say(DANGER)
    assert number in said if number else not any(map(str.isdigit, said))
