"""Getting started: the language, downloads, the speaker, the microphone and the voice."""

from __future__ import annotations

from functools import partial
from typing import Any, get_args

from aiohttp import web

from voicegame.admin import choices
from voicegame.admin.checkup import Checkup, explained
from voicegame.admin.voice_check import voice_check
from voicegame.frontends.adults.play import play
from voicegame.frontends.adults.visit import Routes, Visit
from voicegame.frontends.terminal.access import ReaderUser
from voicegame.language.locale import languages, load_locale
from voicegame.language.regions import REGIONS
from voicegame.models import store
from voicegame.models.manifest import megabytes
from voicegame.models.progress import Stage, Step
from voicegame.problem import Note, ProblemError
from voicegame.storage.settings import SettingsChange
from voicegame.synthesis.fetching import natural_model

routes = Routes()

_SWITCHES = ("interruptions", "answer_friends", "push_to_talk")


def first_page(visit: Visit) -> web.Response:
    return play(visit) if visit.settings.language else setup(visit)


@routes.view
def setup(visit: Visit) -> web.Response:
    locale, settings = visit.locale, visit.settings
    needed = choices.models_needed(locale, settings)
    return visit.page(
        "setup",
        languages=[(code, load_locale(code).table("language")["name"]) for code in languages()],
        models=[(m, megabytes(m.size), store.installed(m.name) is not None) for m in needed],
        choices=choices.everything(locale, settings),
        natural_voice=(voice := natural_model(locale)) and voice.name,
        settings=settings,
        switches=_SWITCHES,
        regions=REGIONS,
        readers=sorted(ReaderUser, key=lambda user: user is not ReaderUser.NOBODY),
    )


@routes.action
def set_language(visit: Visit) -> None:
    if visit["language"] in languages():
        SettingsChange({"language": visit["language"]}).store(visit.tell)
        visit.desk.language = None
        visit.go("setup")


@routes.action
def fetch_models(visit: Visit) -> None:
    for model in choices.models_needed(visit.locale, visit.settings):
        try:
            choices.fetch(model, partial(_show_step, visit, set()))
        except ProblemError as problem:
            visit.tell_all(explained(problem, visit.locale))
    visit.desk.close_voice()
    visit.show(refresh=True)


def _show_step(visit: Visit, shown: set[tuple[Stage, int]], step: Step) -> None:
    percent = 100 * step.downloaded // step.model.size
    if step.stage is not Stage.FAILED and all(stage is not step.stage for stage, _ in shown):
        visit.tell(Note(f"adults-model-{step.stage}", kind=step.model.kind))
    if (step.stage, percent) not in shown and step.stage is Stage.DOWNLOADING:
        visit.show(meter=percent)
    shown.add((step.stage, percent))


@routes.action
def try_choice(visit: Visit) -> None:
    """Remember a speaker, microphone, voice or engine, and try it at once."""
    for choice in get_args(choices.Choice):
        if name := visit[choice]:
            choices.remember(choice, name, visit.locale, visit.tell)
            checkup = _checkup(visit)
            check = getattr(checkup, choice)
            visit.tell_all(check(visit.locale, aloud=True) if choice == "voice" else check())


@routes.action
def check_everything(visit: Visit) -> None:
    visit.tell_all(_checkup(visit).everything())


@routes.action
def check_a_child(visit: Visit) -> None:
    visit.desk.stop_game()
    visit.tell_all(voice_check(visit.locale, partial(_show_step, visit, set())))


def _checkup(visit: Visit) -> Checkup:
    """A game would take the tune and the adult's sentence for answers."""
    visit.desk.stop_game()
    return Checkup(visit.locale, visit.settings, attended=True)


@routes.action
def set_ways(visit: Visit) -> None:
    ways: dict[str, Any] = {name: bool(visit[name]) for name in _SWITCHES}
    if visit["screen_reader"] in list(ReaderUser):
        ways["screen_reader"] = visit["screen_reader"]
    ways["region"] = visit["region"] if visit["region"] in REGIONS else None
    SettingsChange(ways).store(visit.tell)
    visit.done()
