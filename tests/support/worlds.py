"""Children at the menu, with worlds of their own, from one day to the next."""

from dataclasses import replace

import msgspec

from tests.support.playing import Playing, practise, profiles
from voicegame.decks import built_in_deck
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu
from voicegame.dialogue.sitting import Sitting
from voicegame.language.grammar import Intent
from voicegame.storage.profiles import Roster


def with_world(*worlds, names=("Sam",)):
    pairs = zip(profiles(*names), worlds, strict=True)
    return Roster(tuple(replace(child, world=world) for child, world in pairs))


def at_the_menu(roster=None, language="en", children=None, sitting=None, letters=""):
    roster = Roster(profiles("Sam")) if roster is None else roster
    plan = Plan(built_in_deck, children or roster.children)
    extras = MenuExtras(None, dict, practise, letters=lambda child, language: set(letters))

    def script(talk):
        talk.sitting = sitting or Sitting()
        return menu(talk, plan, extras, ask_language=False)

    return Playing(script, language, roster=roster)


def next_day(playing, language="en"):
    """With only what survives being stored."""
    stored = msgspec.json.encode(playing.talk.roster)
    return at_the_menu(msgspec.json.decode(stored, type=Roster), language)


def hear_an_episode(playing, choice=None):
    """Gives its last words."""
    playing.press(Intent.of("game", game="story"))
    while playing.question and (first := playing.question.options[0].intent).name == "story-reply":
        chosen = Intent.of("story-reply", reply=choice)
        playing.press(chosen if chosen in [o.intent for o in playing.question.options] else first)
    return playing.said
