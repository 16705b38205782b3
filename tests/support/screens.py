"""Every kind of screen, as the frames that the page would be sent, made with no browser."""

import random
from collections import deque
from dataclasses import replace
from datetime import date
from functools import cache, partial

from tests.support.learner import new_journal
from tests.support.playing import profiles
from voicegame.decks import built_in_deck
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.games.registry import HOSTS, REAL_CARDS, REFEREES
from voicegame.dialogue.inputs import Chosen
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu, one_game
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.practice.turns import take_turns
from voicegame.dialogue.talk import Talk
from voicegame.frontends.page.drawing import Drawing, labels
from voicegame.frontends.page.stage import Stage
from voicegame.frontends.signals import Hush, Reached
from voicegame.language.grammar import Intent
from voicegame.language.locale import load_locale
from voicegame.learning.material import Material
from voicegame.learning.scheduler import Lesson
from voicegame.storage.profiles import Medium
from voicegame.storage.progress import Exercise
from voicegame.storage.settings import Settings

CHILDREN = ("Léa", "Maximilienne", "Tom", "Zoé", "Noah", "Inès")
_WRITTEN = [
    ("build", "print"),
    ("read", "print"),
    ("read", "joined"),
    ("sentences", "capitals"),
    ("braille", "braille"),
]


class Filming:
    """Holds a conversation behind a stage, and keeps its frames."""

    def __init__(self, make_script, language="fr"):
        self.talk = Talk(load_locale(language), Settings())
        self.frames, self._timers = [], deque()
        self.stage = Stage(self._draw, lambda _, work: self._timers.append(work), microphone=True)
        self._conversation = Conversation(self.talk, make_script(self.talk))
        self._show(self._conversation.start())

    def _draw(self):
        locale = self.talk.locale
        page = {"game": 1, "language": locale.code, "labels": labels(locale), "notices": []}
        self.frames.append({**self.stage.frame(Drawing(str)), **page})

    def _show(self, effects):
        for effect in effects:
            self.stage.take(effect)
            self.stage.take(Reached(effect))
        while self._timers:
            self._timers.popleft()()

    @property
    def question(self):
        return self._conversation.question

    def press(self, intent):
        self.stage.take(Hush())
        intent = Intent(intent) if isinstance(intent, str) else intent
        self._show(self._conversation.handle(Chosen(self.question.id, intent)))
        return self

    def play(self, moves, chooses=0.7):
        """Mostly well, up to the end of a game."""
        chance = random.Random(1)
        for _ in range(moves):
            if not self.question or any(player.winner for player in self.talk.scene.players):
                break
            if self.question.hand:
                self.stage.reveal(True)
            can_choose = any(each.intent.name == "choose" for each in self.question.commands)
            is_helped = can_choose and chance.random() < chooses
            self.press("choose" if is_helped else chance.choice(self.question.options).intent)
        return self


def practice(talk, **lesson):
    journal = new_journal("Léa", talk.locale.code)
    material, lesson = Material(talk.locale, None), Lesson((), **lesson)
    return take_turns(talk, [Practice(talk, material, lesson, journal, date(2026, 9, 1))])


EXTRAS = MenuExtras(None, dict, lambda talk, *_: practice(talk))


def game(name, children=1, language="fr", friends=None, secret=False, deck=None, **options):
    seated = profiles(*CHILDREN[:children])
    plan = Plan(built_in_deck, seated, friends, seed=3, options=options)
    plan = replace(plan, secret=secret, deck=deck)
    return Filming(lambda talk: one_game(talk, plan, name, EXTRAS), language)


def the_menu(talk):
    return menu(talk, Plan(built_in_deck), EXTRAS, ask_language=True)


def _asides():
    filming = game("universes", quick=True).play(3)
    for intent in ("hint", "undo", "pause", "resume", "stop", "no", "restart", "no", "danger"):
        filming.press(intent)
    return filming


def _outing(name):
    plan = Plan(built_in_deck, profiles("Léa"))
    filming = Filming(lambda talk: menu(talk, plan, EXTRAS, ask_language=False))
    return filming.press(Intent.of("game", game=name))


def _first_place(filming):
    return filming.press(filming.question.options[0].intent)


@cache
def films():
    """By name, the frames of each."""
    filmed = {name: game(name, quick=True).play(150) for name in HOSTS}
    filmed |= {
        f"{name}, crowded": game(name, min(host.most_children(), 6), "en").play(12)
        for name, host in HOSTS.items()
    }
    filmed |= {f"{name}, real": game(name, 2, **{REAL_CARDS: True}).play(8) for name in REFEREES}
    filmed |= {
        f"{name}, secret": game(name, 2, friends=1, secret=True).play(6)
        for name in ("universes", "alphabet", "zassiette")
    }
    filmed |= {
        "universes, long": game("universes").play(300, chooses=1),
        "asides": _asides(),
        "story": _outing("story").play(1, chooses=0),
        "world": _first_place(_outing("world")),
        "menu": Filming(the_menu).play(7, chooses=0),
        "practice": Filming(practice).play(25),
    }
    for exercise, medium in _WRITTEN:
        script = partial(practice, exercises=(Exercise(exercise),), medium=Medium(medium))
        filmed[f"{exercise}, {medium}"] = Filming(script).play(4)
    return {name: filming.frames for name, filming in filmed.items()}


def kind_of(frame):
    question, scene = frame["question"] or {}, frame["scene"]
    options = {option["key"].partition("|")[0] for option in question.get("options", ())}
    picture = question.get("shows") or {}
    return (
        *sorted(options),
        picture.get("deed"),
        bool(question.get("concealed")),
        bool(question.get("revealed")),
        any(player["winner"] for player in scene["players"]),
        scene["alarm"],
        len(scene["writing"]) > 1,
        *sorted({row["area"] for row in scene["rows"]}),
    )


def fullness(frame):
    held = sum(not tile["empty"] for row in frame["scene"]["rows"] for tile in row["tiles"])
    return held + len((frame["question"] or {}).get("options", ())) / 100


@cache
def screens():
    """By a name, the fullest screen of each kind of question, and of each deed."""
    chosen = {}
    every = ((name, frame) for name, frames in films().items() for frame in frames)
    for name, frame in sorted(every, key=lambda each: fullness(each[1])):
        if frame["question"] and frame["question"]["due"]:
            chosen[kind_of(frame)] = f"{name}: {' '.join(map(str, kind_of(frame)))}", frame
        elif frame["moment"]:
            chosen[frame["moment"]["deed"]] = f"deed: {frame['moment']['deed']}", frame
    return dict(chosen.values())
