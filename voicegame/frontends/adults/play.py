"""Starting any game or practice, as its command would."""

from __future__ import annotations

from aiohttp import web

from voicegame.admin.own_decks import deck_named
from voicegame.decks import named_decks
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.saves import playable
from voicegame.frontends.adults.visit import Routes, Visit
from voicegame.frontends.launch import Activity, Launch, Table, Ways
from voicegame.problem import Note, ProblemError
from voicegame.storage.saves import last_save
from voicegame.storage.settings import SettingsChange

routes = Routes()

_OTHER_ACTIVITIES = {each.value: each for each in Activity if each is not Activity.GAME}


@routes.view
def play(visit: Visit) -> web.Response:
    roster = visit.roster
    classed = {child for each in roster.classes for child in each.pupils}
    return visit.page(
        "play",
        children=[*roster.pupils, *(c for c in roster.children if c.id not in classed)],
        has_class=bool(roster.pupils),
        chosen=visit.all("child"),
        decks=named_decks(),
        deck=visit["deck"],
        hosts=HOSTS,
        saved=visit.desk.idle.is_set() and last_save(visit.tell, playable),
    )


@routes.action
def start(visit: Visit) -> None:
    game, children = visit["game"], visit.roster.those(visit.all("child"))
    if game in HOSTS:
        activity, takes_deck = Activity.GAME, HOSTS[game].deck_use != "never"
        if len(children) > (most := HOSTS[game].seats[-1]):
            raise ProblemError("adults-too-many-players", most=most)
    else:
        activity = _OTHER_ACTIVITIES.get(game, Activity.MENU)
        game, takes_deck = "", activity is not Activity.RESUME
    launch = Launch(
        activity,
        game,
        players=children,
        deck=deck_named(visit["deck"]) if visit["deck"] and takes_deck else None,
        table=Table(options={"quick": True} if game and visit["quick"] else {}),
        ways=Ways(text=bool(visit["text"]), switches=bool(visit["switches"])),
    )
    # The adult has gone on with this language, so the menu need not ask for one.
    if visit.settings.language is None:
        SettingsChange({"language": visit.locale.code}).store(visit.tell)
    visit.desk.launch(launch)
    visit.go("../")


@routes.action
def stop_game(visit: Visit) -> None:
    visit.desk.stop_game()
    visit.done(Note("adults-game-stopped"))


@routes.action
def close(visit: Visit) -> None:
    visit.desk.stop_game()
    visit.show(closed=visit.locale.text("adults-closed"))
    visit.desk.launches.put(None)
