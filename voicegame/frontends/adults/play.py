"""Starting any game or practice, as its command would."""

from __future__ import annotations

from itertools import islice

from aiohttp import web

from voicegame.admin.own_decks import deck_named
from voicegame.decks import named_decks
from voicegame.dialogue.games.registry import HOSTS, LATER_UNIVERSES, REAL_CARDS, REFEREES
from voicegame.dialogue.menu.saves import playable
from voicegame.dialogue.players.seating import with_profiles
from voicegame.frontends.adults.visit import Routes, Visit
from voicegame.frontends.launch import Activity, Launch, Table, Ways
from voicegame.problem import Note, ProblemError
from voicegame.storage.saves import saves
from voicegame.storage.settings import SettingsChange

routes = Routes()

_SAVES_OFFERED = 4
_SITTINGS = (10, 15, 20, 30, 45, 60)
_OTHER_ACTIVITIES = {each.value: each for each in Activity if each is not Activity.GAME}


@routes.view
def play(visit: Visit) -> web.Response:
    roster = visit.roster
    offered = (child.id for child in (*roster.pupils, *roster.unenrolled))
    children = roster.those((*offered, *visit.all("child")))
    unfinished = saves(visit.tell, playable) if visit.desk.idle.is_set() else ()
    return visit.page(
        "play",
        children=children,
        names=roster.labels(children),
        has_class=bool(roster.pupils),
        chosen=visit.all("child"),
        decks=named_decks(),
        deck=visit["deck"],
        hosts=HOSTS,
        referees=REFEREES,
        tablets=visit.desk.tablets,
        sittings=_sittings(visit),
        sitting=str(visit.settings.sitting),
        saves={s.name: with_profiles(roster, s.setup) for s in islice(unfinished, _SAVES_OFFERED)},
    )


def _sittings(visit: Visit) -> dict[str, str]:
    """The lengths on offer, with the one that is set, and their labels."""
    lengths = sorted({0, *_SITTINGS, visit.settings.sitting})
    return {str(n): visit.locale.text("adults-sitting-length", count=n) for n in lengths}


@routes.action
def start(visit: Visit) -> None:
    game, children = visit["game"], visit.roster.those(visit.all("child"))
    options = {"quick": True} if visit["quick"] else {}
    if visit["refereed"] in REFEREES:
        game, options[REAL_CARDS] = visit["refereed"], True
        options |= {LATER_UNIVERSES: True} if visit["later"] else {}
        if len(children) == 1:
            raise ProblemError("referee-needs-two")
    if game in HOSTS:
        activity, takes_deck = Activity.GAME, HOSTS[game].deck_use != "never"
        if len(children) > (most := HOSTS[game].seats[-1]):
            raise ProblemError("adults-too-many-players", most=most)
    elif visit["save"]:
        activity, game, takes_deck = Activity.RESUME, visit["save"], False
    else:
        activity = _OTHER_ACTIVITIES.get(game, Activity.MENU)
        game, takes_deck = "", activity is not Activity.RESUME
    launch = Launch(
        activity,
        game,
        players=children,
        deck=deck_named(visit["deck"]) if visit["deck"] and takes_deck else None,
        table=Table(options=options if game in HOSTS else {}),
        ways=Ways(
            text=bool(visit["text"]),
            switches=bool(visit["switches"]),
            tablets=bool(visit["tablets"]),
        ),
    )
    if visit["sitting"] in _sittings(visit):
        SettingsChange({"sitting": int(visit["sitting"])}).store(visit.tell)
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
