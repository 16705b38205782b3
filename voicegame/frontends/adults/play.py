"""Starting any game or practice, as its command would."""

from __future__ import annotations

from aiohttp import web

from voicegame.admin.own_decks import deck_named
from voicegame.decks import named_decks
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.saves import playable
from voicegame.frontends.adults.desk import Launch
from voicegame.frontends.adults.visit import Routes, Visit
from voicegame.problem import Note, ProblemError
from voicegame.storage.saves import last_save
from voicegame.storage.settings import SettingsChange

routes = Routes()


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
    takes_deck = True
    if game in HOSTS:
        words = ["play", game, *(["--quick"] if visit["quick"] else [])]
        takes_deck = HOSTS[game].deck_use != "never"
        if len(children) > (most := HOSTS[game].seats[-1]):
            raise ProblemError("adults-too-many-players", most=most)
    elif game == "class":
        words, children = ["letters", "--class"], []
    else:
        words, takes_deck = [game] if game in ("letters", "resume") else [], game != "resume"
    if visit["deck"] and takes_deck:
        words.append(f"--deck={deck_named(visit['deck'])}")
    words += (f"--{flag}" for flag in ("switches", "text") if visit[flag])
    # The adult has gone on with this language, so the menu need not ask for one.
    if visit.settings.language is None:
        SettingsChange({"language": visit.locale.code}).store(visit.tell)
    visit.desk.launch(Launch(words, children))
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
