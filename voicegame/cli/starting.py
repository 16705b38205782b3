"""Carries out a launch, whether it came from the command line or from the adults' page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voicegame.cli.context import Context, context_in
from voicegame.cli.planning import menu_extras, new_talk, plan_of
from voicegame.cli.wiring import converse
from voicegame.decks import built_in_deck
from voicegame.dialogue.menu.flow import Plan, menu, one_game, resume
from voicegame.dialogue.menu.saves import playable
from voicegame.dialogue.players.choosing import are_all_here
from voicegame.dialogue.talk import Script, Talk
from voicegame.frontends.launch import Activity, Launch
from voicegame.problem import ProblemError
from voicegame.storage.copies import keep_daily_copy
from voicegame.storage.saves import last_save, let_go, saves

if TYPE_CHECKING:
    from voicegame.frontends.page.page import Page


def start(launch: Launch, page: Page | None = None) -> int:
    """Play to the end, on a page that is open already if one is given. Gives the exit status."""
    context = context_in(launch.language)
    talk = new_talk(launch, context)
    talk.has_page = launch.ways.page or launch.ways.tablets or page is not None
    script = _script(launch, talk, context)
    keep_daily_copy()
    try:
        return converse(launch, talk, script, page)
    finally:
        let_go()


def _script(launch: Launch, talk: Talk, context: Context) -> Script[None]:
    match launch.activity:
        case Activity.GAME:
            return one_game(talk, plan_of(launch, context), launch.game, menu_extras(context))
        case Activity.RESUME:
            # The adults' page names the save that its button showed.
            named = (s for s in saves(context.warn, playable) if launch.game in ("", s.name))
            if (saved := next(named, None)) is None:
                raise ProblemError("nothing-to-resume")
            return resume(talk, Plan(built_in_deck), saved, menu_extras(context))
        case Activity.LETTERS | Activity.CLASS:
            from voicegame.cli.lesson import lesson_script

            return lesson_script(launch, talk, context)
        case Activity.MENU:
            saved = last_save(context.warn, playable)
            # An older game that was left is not brought up at every start; `resume` finds it.
            offered = saved if saved and context.settings.last_game in (saved.name, None) else None
            if offered and not are_all_here(talk.roster, offered.setup):
                offered = None
            undecided = launch.language is None and context.settings.language is None
            extras = menu_extras(context, offered)
            return menu(talk, plan_of(launch, context), extras, ask_language=undecided)
