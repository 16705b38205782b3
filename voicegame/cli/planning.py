"""From a launch to what the conversation needs: the children, the deck and the menu's offers."""

from __future__ import annotations

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from voicegame.cli.context import Context
from voicegame.decks import built_in_deck, named_decks, read_deck
from voicegame.dialogue.menu.flow import MenuExtras, Plan
from voicegame.dialogue.menu.questions import Decks
from voicegame.dialogue.sitting import Sitting
from voicegame.dialogue.talk import Script, Talk
from voicegame.frontends.launch import Launch
from voicegame.language.deck import Deck
from voicegame.problem import ProblemError
from voicegame.storage.profiles import GUEST, Profile, checked_name, name_key
from voicegame.storage.progress import Outcome, load_progress
from voicegame.storage.roster import load_roster
from voicegame.storage.saves import SavedGame


def new_talk(launch: Launch, context: Context) -> Talk:
    settings = replace(context.settings, region=launch.ways.region or context.settings.region)
    talk = Talk(context.locale, settings, _seed(launch), load_roster(context.warn))
    talk.tablets = {} if launch.ways.tablets else None
    if launch.ways.answer_friends is not None:
        talk.answers_friends = launch.ways.answer_friends
    minutes = launch.ways.sitting
    talk.sitting = Sitting(context.settings.sitting if minutes is None else minutes, time.monotonic)
    talk.screen_reader = launch.ways.screen_reader or talk.screen_reader
    talk.progress = lambda child: load_progress(child, talk.locale.code, context.warn)
    return talk


def plan_of(launch: Launch, context: Context) -> Plan:
    table = launch.table
    return Plan(
        built_in_deck,
        named_children(launch.players, context),
        table.friends,
        table.level,
        _seed(launch),
        table.options,
        read_deck(launch.deck, context.locale.code, context.warn) if launch.deck else None,
        table.hints,
        table.secret,
    )


def named_children(
    names: str | Sequence[Profile] | None, context: Context, *, guests: bool = True
) -> list[Profile]:
    """The children of --players, called as they were typed. New ones are not stored yet.

    A first name that several children have gives a guest, or raises ProblemError without guests.
    """
    if not isinstance(names, str):
        return list(names or ())
    roster, children = load_roster(context.warn), dict[str, Profile]()
    for name in map(checked_name, names.strip(", ").split(",")):
        if name_key(name) in children:
            raise ProblemError("name-twice", name=name)
        # In "Léo M.,Léo", the second is another child.
        others = roster.without(*(child.id for child in children.values()))
        if guests and len(others.matching(name)) > 1:
            child = replace(roster.newcomer(name), id=GUEST, nickname=name)
        else:
            is_known = others.find(name) is not None
            child = (
                others.called(name) if is_known else replace(roster.newcomer(name), nickname=name)
            )
        children[name_key(name)] = child
        roster = roster.adding([child])
    return list(children.values())


def menu_extras(context: Context, saved: SavedGame | None = None) -> MenuExtras:
    def decks() -> Decks:
        return {n: partial(read_deck, path, warn=context.warn) for n, path in named_decks().items()}

    def practise(
        talk: Talk, children: Sequence[Profile], deck: Deck | None, wish: str
    ) -> Script[None]:
        from voicegame.cli.practice import menu_script

        return menu_script(talk, children, deck, wish, warn=context.warn)

    def letters(child: Profile, language: str) -> set[str]:
        attempts = load_progress(child, language, context.warn).attempts if child.id else ()
        return {each.unit for each in attempts if each.outcome is Outcome.RIGHT and not each.agreed}

    return MenuExtras(saved, decks, practise, letters)


def _seed(launch: Launch) -> int:
    return secrets.randbits(32) if launch.seed is None else launch.seed
