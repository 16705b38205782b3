"""Practice as a launch asks for it: for one child, a few, or a class."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from voicegame.admin.class_list import imported, read_class
from voicegame.admin.class_update import import_class, updated
from voicegame.cli.context import Context
from voicegame.cli.planning import menu_extras, named_children
from voicegame.cli.practice import Wishes
from voicegame.decks import built_in_deck, read_deck
from voicegame.dialogue.asking.leaving import Leaving
from voicegame.dialogue.menu.flow import Plan, practice_first
from voicegame.dialogue.players.choosing import choose_children
from voicegame.dialogue.practice.turns import take_turns, who_goes_first
from voicegame.dialogue.talk import Script, Talk
from voicegame.frontends.launch import Activity, Launch
from voicegame.language.words import sounds
from voicegame.learning.material import Material
from voicegame.learning.scheduler import (
    CLASS_QUESTIONS,
    Lesson,
)
from voicegame.learning.skills import read_units
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn
from voicegame.storage.profiles import Profile, Roster
from voicegame.storage.roster import load_roster


def lesson_script(launch: Launch, talk: Talk, context: Context) -> Script[None]:
    locale, warn, study = context.locale, context.warn, launch.study
    is_class = launch.activity is Activity.CLASS
    # "OU" is two letters, even where "ou" is a sound.
    units = read_units(locale, study.letters.upper()) + _sounds(study.sounds, talk)
    wishes = Wishes(
        Lesson(units, study.exercises, study.questions),
        study.extra_exercises,
        read_deck(launch.deck, locale.code, warn) if launch.deck else None,
        CLASS_QUESTIONS if is_class else 0,
    )
    if wishes.deck and not Material(locale, wishes.deck).own:
        warn(Note("letters-deck-unspelt", path=str(launch.deck)))
    if is_class:
        pupils = _class(study.class_file, talk.roster, warn)
        talk.roster = load_roster(lambda _: None)
    else:
        pupils = named_children(launch.players, context, guests=False)
    # Made before the conversation starts, so that a lesson that cannot be given is refused at once.
    practices = wishes.practices(talk, pupils, warn)
    if is_class:
        # A class that was interrupted goes on with those who have waited longest.
        practices.sort(
            key=lambda each: max((a.day for a in each.journal.attempts), default=date.min)
        )

    def script() -> Script[None]:
        yield talk.file(lambda roster: roster.adding(pupils))
        if not practices:
            children, wanted = yield from choose_children(talk)
            if wanted:
                raise Leaving(wanted)
            children = yield from who_goes_first(talk, children)
            practices.extend(wishes.practices(talk, children, warn))
        yield from take_turns(talk, practices)

    if is_class:
        return script()
    plan = Plan(built_in_deck, pupils)
    return practice_first(talk, plan, script(), menu_extras(context))


def _class(source: Path | None, roster: Roster, warn: Warn) -> Sequence[Profile]:
    if source:
        listed = read_class(source, warn)
        # Outside the attempt to store it, so that a doubt stops the command.
        unstored, _ = updated(roster, listed, None, {})
        try:
            pupils = import_class(listed, warn)
        except ProblemError as problem:
            warn(problem)
            return unstored.pupils
        warn(imported(pupils))
        return pupils
    if roster.pupils:
        return roster.pupils
    raise ProblemError("class-missing")


def _sounds(text: str, talk: Talk) -> tuple[str, ...]:
    chosen, known = tuple(text.lower().replace(",", " ").split()), sounds(talk.locale)
    if unknown := [sound for sound in chosen if sound not in known]:
        raise ProblemError("letters-not-sounds", text=unknown[0], sounds=", ".join(known))
    return chosen
