import string
from dataclasses import replace

import pytest

from tests.support.playing import game
from voicegame.dialogue.effects import Option, Question
from voicegame.dialogue.inputs import Chosen, Typed
from voicegame.dialogue.talk import Talk
from voicegame.frontends.signals import OpenMicrophone
from voicegame.frontends.terminal.controls import ALONE, Controls
from voicegame.frontends.terminal.shortcuts import FIXED_KEYS
from voicegame.language.grammar import Grammar, Intent, Slot, Template, Term
from voicegame.language.locale import languages, load_locale
from voicegame.language.spoken_text import Words
from voicegame.storage.settings import Settings

TALK = Talk(load_locale("en"), Settings())
COMMANDS = game("universes", has_menu=True).question.commands
ANIMALS = ["cow", "pig", "crab", "shark"]
CARDS = [f"card {number}" for number in range(40)]


def pick(name):
    return Intent.of("pick", name=name)


def question(names=ANIMALS, group=lambda name: "", **fields):
    slot = Slot("name", tuple(Term(name, (name,)) for name in names))
    return Question(
        tuple(Option(pick(name), Words.plain(name), group=group(name)) for name in names),
        Grammar("en", (Template("pick", (slot,)),)),
        commands=COMMANDS,
        **fields,
    )


class Pressed:
    """All that some keys bring about."""

    hearing = True

    def __init__(self, asked, *keys, switches=False, talk_key=False, language="en"):
        self.actions, self.said, self.draft = [], [], ""
        controls = Controls(asked, load_locale(language), self, switches, talk_key)
        for key in keys:
            controls.press(key)

    def act(self, action):
        self.actions.append(action)

    def point_out(self, words):
        self.said.append(words.written)

    def read_out(self, lines):
        self.said += lines

    def show_draft(self, text, *, done=False):
        self.draft = "" if done else text


def test_arrows_go_round_the_answers_and_the_commands():
    pressed = Pressed(question(), "down", "right", "up", "up", "down", "enter")
    assert pressed.said == ["cow", "pig", "cow", "Other things: Stop", "cow"]
    assert pressed.actions == [Chosen(0, pick("cow"))]


def test_left_and_right_jump_between_groups():
    asked = question(group=lambda name: "farm" if name in ("cow", "pig") else "sea")
    pressed = Pressed(asked, "right", "right", "down", "right", "left", "left")
    assert pressed.said == [
        "farm: cow",
        "sea: crab",
        "shark",
        "Other things: Hint",
        "sea: crab",
        "farm: cow",
    ]


def test_a_stray_enter_plays_nothing_unless_there_is_only_one_answer():
    assert Pressed(question(), "enter").actions == []
    assert Pressed(question(["turn"]), "enter").actions == [Chosen(0, pick("turn"))]


def test_enter_stands_for_silence_when_the_question_has_a_wait():
    asked = question(["zamotza"], wait=2)
    assert Pressed(asked, "enter").actions == [Typed(0, "")]
    assert Pressed(asked, " ", " ", "enter", switches=True).actions == [Typed(0, "")]
    assert Pressed(asked, "down", "enter").actions == [Chosen(0, pick("zamotza"))]


@pytest.mark.parametrize(("key", "command"), FIXED_KEYS.items())
def test_fixed_keys_work_even_where_letters_are_answers(key, command):
    assert Pressed(question("abc"), key).actions == [Chosen(0, Intent(command))]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("key", "command"), [("t", "turn"), ("S", "score"), ("c", "cards")])
def test_the_letters_of_audio_card_games(language, key, command):
    pressed = Pressed(question(), key, ALONE, language=language)
    assert pressed.actions == [Chosen(0, Intent(command))]


@pytest.mark.parametrize("language", languages())
def test_every_command_has_a_key_that_f1_names(language):
    said = Pressed(question(), "f1", language=language).said
    for command in question().commands:
        assert any(line.endswith(command.label.written) for line in said), command


@pytest.mark.parametrize("letter", string.ascii_lowercase)
def test_no_letter_is_a_shortcut_where_letters_are_answers(letter):
    assert Pressed(question("ab"), letter, ALONE, "enter").actions == [Typed(0, letter)]


def test_a_line_may_start_with_a_shortcut_letter():
    assert Pressed(question(), *"the cow?", "enter").actions == [Typed(0, "the cow?")]


def test_tab_opens_a_line_for_a_slow_typist():
    keys = ["tab", "c", ALONE, "o", ALONE, "x", "backspace", "w", ALONE, "enter"]
    assert Pressed(question(), *keys).actions == [Typed(0, "cow")]


def test_a_name_is_never_a_shortcut():
    asked = question(free_text=True)
    assert Pressed(asked, "T", ALONE, *"om B", "enter").actions == [Typed(0, "Tom B")]


def test_escape_drops_a_line_and_an_arrow_drops_it_and_moves():
    escaped = Pressed(question(), *"xyz", "escape")
    assert (escaped.actions, escaped.draft) == ([], "")
    assert Pressed(question(), *"xyz", "down", "enter").actions == [Chosen(0, pick("cow"))]


@pytest.mark.parametrize(("keys", "meant"), [("&é", "12"), ("-", "6"), ("§", "6"), ("à", "à")])
def test_azerty_digits_need_no_shift(keys, meant):
    places = question([str(place) for place in range(1, 13)])
    assert Pressed(places, *keys, "enter").actions == [Typed(0, meant)]


def test_space_opens_the_microphone():
    assert Pressed(question(), " ").actions == [OpenMicrophone()]


@pytest.mark.parametrize("key", ["x", " ", "f1", "down", "escape", "unknown"])
def test_any_key_ends_a_pause(key):
    paused = replace(question(), options=(TALK.option("resume"),))
    assert Pressed(paused, key).actions == [Chosen(0, Intent("resume"))]


@pytest.mark.parametrize("key", ["down", "enter", " "])
def test_secret_choices_come_only_after_a_warning(key):
    asked = question(secret=True)
    warning, first = Pressed(asked, key, key, switches=True).said
    assert "cover your ears" in warning
    assert first == "cow"


def fewest_presses(asked, most, **access):
    """Every action that two switches can reach, by trying all short sequences."""
    reached, paths = {}, [()]
    for count in range(1, most + 1):
        longer = [(*path, key) for path in paths for key in (" ", "enter")]
        paths, places = [], set()
        for path in longer:
            pressed = Pressed(asked, *path, switches=True, **access)
            for action in pressed.actions:
                reached.setdefault(action, count)
            if not pressed.actions and pressed.said[-1] not in places:
                places.add(pressed.said[-1])
                paths.append(path)
    return reached


@pytest.mark.parametrize(
    ("asked", "most"),
    [
        (question(string.ascii_uppercase), 12),
        (question(CARDS), 14),
        (question(CARDS, group=lambda name: f"universe {int(name[5:]) // 4}"), 13),
    ],
    ids=["26 letters", "40 cards", "10 universes"],
)
def test_two_switches_reach_everything_in_few_presses(asked, most):
    reached = fewest_presses(asked, most=21)
    assert set(reached) == {Chosen(0, o.intent) for o in asked.options + asked.commands}
    assert max(reached[Chosen(0, option.intent)] for option in asked.options) <= most


def test_a_group_names_its_members_and_can_be_left():
    keys = [" ", "enter", *" " * 4, "enter", " "]
    said = Pressed(question(string.ascii_uppercase), *keys, switches=True).said
    assert said == ["A, B, C or D", *"ABCD", "Go back", "A, B, C or D", "E, F, G or H"]


def test_switches_can_open_the_microphone_when_it_needs_a_key():
    assert OpenMicrophone() in fewest_presses(question(), most=6, talk_key=True)
    assert OpenMicrophone() not in fewest_presses(question(), most=6)


def test_a_group_of_numbers_is_named_by_its_ends():
    assert Pressed(question(CARDS), " ", switches=True).said == ["From card 0 to card 4"]


def test_with_no_microphone_space_says_so_and_f1_does_not_offer_it():
    class Deaf(Pressed):
        hearing = False

    assert "Space listens to you." in Pressed(question(), "f1").said
    assert not any("Space listens" in line for line in Deaf(question(), "f1").said)
    pressed = Deaf(question(), " ")
    assert (pressed.actions, pressed.said[0][:23]) == ([], "There is no microphone.")


def test_minus_is_quieter_unless_it_is_the_six_of_an_azerty_keyboard():
    assert Pressed(question(), "-").actions == [Chosen(0, Intent("quieter"))]
    assert Pressed(question("123456"), "-", "enter").actions == [Typed(0, "6")]
