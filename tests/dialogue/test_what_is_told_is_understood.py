"""Whatever the game tells a child to say, or offers as an option, is understood there and then."""

import random
from functools import partial

import pytest

from scripts.benchmarks.playmate import quoted
from tests.support.playing import Playing, game, profiles
from voicegame.cli.practice import menu_script
from voicegame.decks import built_in_deck
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.inputs import Heard
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu
from voicegame.language.deck import Deck, Universe
from voicegame.language.episodes import episodes
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand

FILES = ("common", "match", "menu", "remarks", "danger", *HOSTS)
FOR_THE_ADULT = ("voicegame deck check",)
WAYS_OUT = ("stop", "other-game", "restart", "undo", "choose", "pause")


def small_deck(language):
    universes = built_in_deck(language).universes[:3]
    return Deck("mine", tuple(Universe(u.name, u.cards[:3]) for u in universes))


class Explorer:
    """Tries each kind of question every way that it can, and checks every state on the way."""

    def __init__(self):
        self.chance = random.Random(0)
        self.told, self.checked, self.explored, self.faults = set(), set(), set(), []

    def walk(self, playing, steps):
        for _ in range(steps):
            if playing.over:
                return
            self.check(playing)
            if (kind := self.kind(playing.question)) not in self.explored:
                self.explored.add(kind)
                self.explore(playing)
            else:
                playing.press(self.chance.choice(playing.question.options).intent)

    def explore(self, playing):
        names = [command.intent.name for command in playing.question.commands]
        for name in (*(name for name in names if name not in WAYS_OUT), "help", "help"):
            playing.press(Intent(name))
            self.check(playing)
        for kind in ("bored", "long", "rude", "see", *["other-game"] * ("other-game" not in names)):
            guess = Guess(Decision.ACCEPT, (Intent(kind),))
            playing.give(Heard(playing.question.id, guess))
            self.check(playing)
        playing.press(Intent("pause"))
        self.check(playing)
        playing.press(Intent("resume"))
        playing.give(Heard(playing.question.id, Guess(Decision.ACCEPT, (Intent("toilet"),))))
        self.check(playing)
        playing.press(Intent("resume"))

    def kind(self, question):
        return tuple(dict.fromkeys(template.intent for template in question.grammar.templates))

    def check(self, playing):
        if playing.over:
            return
        question = playing.question
        meant = {
            said: option.intent
            for option in (*question.options, *question.commands)
            for said in (option.label.written, option.sentence or option.label.written)
        }
        # What a story's characters say is not for the child to say.
        story = " ".join(each.text for each in episodes(playing.talk.locale).values())
        self.told.update(phrases := [p for p in quoted(playing.said) if f"« {p} »" not in story])
        for said, intent in {**dict.fromkeys(phrases), **meant}.items():
            if (key := (self.kind(question), said)) not in self.checked:
                self.checked.add(key)
                guess = understand(said, question.grammar)
                meaning = guess.best if guess.decision is Decision.ACCEPT else None
                is_vague = not meaning or meaning.name in ("story", "question", "yes-no")
                if is_vague or (intent and not meaning.covers(intent)):
                    self.faults.append((said, meaning, playing.said))


@pytest.mark.parametrize("language", languages())
def test_every_phrase_that_is_taught_and_every_label_is_understood_in_its_state(language):
    explorer, practise = Explorer(), partial(menu_script, warn=print)
    extras = MenuExtras(None, lambda: {"mine": small_deck}, practise)

    def in_the_menu(*names):
        plan = Plan(built_in_deck, profiles(*names))
        return Playing(lambda talk: menu(talk, plan, extras, ask_language=not names), language)

    for name in HOSTS:
        explorer.walk(game(name, language, quick=True, has_menu=True), 50)
        explorer.explored.clear()
        several = game(name, language, ["Sam", "Emma"], friends=1, secret=True)
        explorer.walk(several, 25)
    for seed in range(3):
        explorer.walk(game("alphabet", language, quick=True, seed=seed), 30)
        # To the end, where a player is left with a single card.
        explorer.walk(game("zassiette", language, ["Sam", "Emma"], seed=seed), 60)
    explorer.walk(in_the_menu(), 1)
    for words in (["Sam"], ["Sam", "Emma"]):
        for option in in_the_menu(*words).question.options:
            playing = in_the_menu(*words)
            explorer.check(playing)
            playing.press(option.intent)
            explorer.walk(playing, 40 if option.intent.get("game") == "letters" else 5)
    assert not explorer.faults, "\n".join(map(str, explorer.faults))

    locale = load_locale(language)
    sources = (locale.file(f"{name}.ftl") for name in FILES)
    taught = {phrase for path in sources for phrase in quoted(path.read_text("utf-8"))}
    fixed = {phrase for phrase in taught if "{" not in phrase and phrase not in FOR_THE_ADULT}
    assert not fixed - explorer.told, sorted(fixed - explorer.told)
