"""Nothing that a seat or the room is sent depends on another child's hidden cards.

Each position is played twice, with the cards that one child cannot see dealt in two ways.
"""

import copy
import json
import random
from dataclasses import replace
from functools import partial

import msgspec
import pytest

from tests.support.playing import Playing, game
from voicegame.dialogue.effects import Chime, Clip, Line, Private, Store
from voicegame.dialogue.games.match import resumed_game
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.scene import Moment, Scene
from voicegame.frontends.page.stage import Stage
from voicegame.frontends.page.tablets.admission import Device
from voicegame.frontends.page.tablets.hub import Hub
from voicegame.frontends.page.tablets.view import TABLE
from voicegame.frontends.signals import Hush, Reached
from voicegame.language.grammar import Intent
from voicegame.language.intents import INTENTS, WAYS_OUT
from voicegame.storage.saves import SavedGame

CHILDREN = ("Sam", "Emma", "Léo")
WITH_HANDS = [name for name, host in HOSTS.items() if host.hides_hands]
ABOUT_A_CARD = [name for name, row in INTENTS.items() if "thing" in row.about]
MOVING_ON = ("choose", "undo", "pause", *WAYS_OUT)
POSITIONS = 6


class Wire:
    """In place of a socket."""

    def __init__(self, sent):
        self.send = sent.append


class Room(Playing):
    """A saved game that goes on with the real hub, a device for each child and one for all."""

    def __init__(self, saved):
        self.saved_first = saved
        self.keys = [player.key for player in saved.setup.players]
        self.wires = {place: [] for place in (*self.keys, TABLE)}
        self.hub = None
        super().__init__(self._script, saved.setup.language)

    def _script(self, talk):
        new_stage = partial(Stage, later=lambda *_: None, microphone=False)
        self.hub = Hub(talk.locale, lambda: None, dict)
        self.hub.begin(lambda _: None, new_stage(lambda: None), new_stage)
        for place in (*self.keys, TABLE):
            device = Device(place, "", channel=Wire(self.wires[place]), earphones=True)
            self.hub.admission.devices[place] = device
        talk.tablets = dict.fromkeys(self.keys, True)
        return resumed_game(talk, self.saved_first)

    def _take(self, effects):
        for effect in effects:
            if not isinstance(effect, Store):
                self.hub.present(effect, self.talk.locale)
                self.hub.present(Reached(effect), self.talk.locale)
                self.hub.present(Hush(), self.talk.locale)
        return super()._take(effects)

    @property
    def state(self):
        """None once the game is over."""
        saves = (each.document for each in self.all(Store))
        return None if self.over else [s for s in saves if isinstance(s, SavedGame)][-1].state

    def public(self):
        return [e for e in self.effects if isinstance(e, Line | Chime | Clip | Scene | Moment)]


def positions(name, language):
    """Saves at which a child is about to begin a move."""
    for seed in range(100):
        playing = game(name, language, CHILDREN, friends=0, seed=seed, quick=True)
        for moves in range(9):
            if playing.over:
                break
            if moves % 3 == 0 and playing.saved.state.get("phase", "start") == "start":
                yield playing.saved
            playing.press(Intent("choose"))


def dealt_otherwise(saved, observer, chance):
    """Only two hidden cards change places, so that the same move often ends in the same way."""
    state = json.loads(json.dumps(saved.state))
    heaps = [hand for seat, hand in enumerate(state["hands"]) if seat != observer]
    for _ in range(2):
        one, other = chance.sample([heap for heap in (*heaps, state.get("pile")) if heap], 2)
        here, there = (chance.choice([0, -1]) for _ in range(2))
        one[here], other[there] = other[there], one[here]
    return replace(saved, state=state)


def could_happen(saved):
    """No hand holds what the rules would have laid down already."""
    hands = saved.state["hands"]
    whole = [set(each["cards"]) for each in saved.state.get("universes", ())]
    has_pair = saved.setup.game == "zassiette" and any(len(set(h)) < len(h) for h in hands)
    return not has_pair and not any(cards <= set(hand) for cards in whole for hand in hands)


def rules_view(name, state, seat):
    rules = HOSTS[name].game
    return state and (
        rules.view(state := msgspec.convert(copy.deepcopy(state), rules.state_type), seat),
        rules.turn(state),
    )


@pytest.mark.parametrize("name", WITH_HANDS)
def test_what_a_seat_and_the_room_are_sent_does_not_depend_on_other_hands(name):
    chance, compared, moves, told_apart = random.Random(0), 0, 0, 0
    for saved in positions(name, "fr" if name == "alphabet" else "en"):
        actor = rules_view(name, saved.state, 0)[1]
        observer = next(s for s in range(3) if s not in (actor, saved.state.get("giver")))
        other = dealt_otherwise(saved, observer, chance)
        if not could_happen(other):
            continue
        one, two = Room(saved), Room(other)
        held = saved.state["hands"][actor][0]
        for room in (one, two):
            ask_everything(room, held, keys=compared % 3 == 0)
        assert_alike(one, two, observer)
        told_apart += one.wires[one.keys[actor]] != two.wires[one.keys[actor]]
        intents = [o.intent for o in one.question.options if o in two.question.options]
        for room in (one, two) if intents else ():
            room.press(intents[0])
            if room.question and room.question.options[0].intent.name == "whom":
                room.press(room.question.options[0].intent)
        if intents and rules_view(name, one.state, observer) == rules_view(
            name, two.state, observer
        ):
            assert_alike(one, two, observer)
            moves += 1
        if (compared := compared + 1) >= POSITIONS and moves >= POSITIONS // 2:
            break
    assert moves >= POSITIONS // 2
    assert told_apart, "The two deals must differ for the child who holds the cards"


def ask_everything(room, card, keys):
    """Every question about one card, help after a silence and, at times, every key."""
    asked = [Intent.of(name, thing=card) for name in ABOUT_A_CARD]
    asked += [o.intent for o in room.question.commands if keys and o.intent.name not in MOVING_ON]
    for intent in (*asked, Intent("hint"), Intent("repeat"), Intent("hard")):
        room.press(intent)
    room.wait()
    room.wait()


def assert_alike(one, two, observer):
    assert one.public() == two.public()
    for place in (one.keys[observer], TABLE):
        assert one.wires[place]
        assert one.wires[place] == two.wires[place]


@pytest.mark.parametrize("name", sorted(set(HOSTS) - set(WITH_HANDS)))
def test_no_other_game_has_a_hand_to_hide(name):
    playing = game(name, children=CHILDREN[:2])
    assert all(row.only_for is None for scene in playing.all(Scene) for row in scene.rows)


@pytest.mark.parametrize("name", WITH_HANDS)
def test_tablets_change_no_move_and_nothing_that_is_stored(name):
    saved = next(positions(name, "en"))
    with_tablets, without = Room(saved), Playing(lambda talk: resumed_game(talk, saved))
    for playing in (with_tablets, without):
        for _ in range(12):
            if not playing.over:
                playing.press(Intent("choose"))
    assert with_tablets.records("move") == without.records("move")
    assert with_tablets.talk.roster == without.talk.roster
    assert any(isinstance(each.effect, Line) for each in with_tablets.all(Private))
