"""Decks: typing words, giving them pictures and sounds, hearing and printing them."""

from __future__ import annotations

import re
from pathlib import Path, PurePath

from aiohttp import web

from voicegame.admin import own_decks
from voicegame.admin.assignments import users_of_deck
from voicegame.audio.clips import read_clip
from voicegame.audio.samples import SAMPLE_RATE
from voicegame.decks import deck_folder, limits, named_decks
from voicegame.decks.entries import Entry
from voicegame.decks.printed_set import PrintedSet, alphabet_set, built_in, deck_set, embossed
from voicegame.decks.reader import DeckFile, entries_in, read_deck_file, read_file
from voicegame.decks.suggestions import possible_pictures
from voicegame.frontends.adults.children import say
from voicegame.frontends.adults.printed_cards import cards_page
from voicegame.frontends.adults.visit import Routes, Visit, document, download
from voicegame.games.universes import Options
from voicegame.language.deck import Card
from voicegame.problem import Note, ProblemError

routes = Routes()

_LONGEST_SOUND = 15 * SAMPLE_RATE
_NOTES_SHOWN = 20
_GAME_SETS = {"quick": Options(quick=True), "full": Options()}
_LATER_SETS = {"later-quick": Options(quick=True), "later": None}


def _deck(visit: Visit) -> tuple[Path, DeckFile]:
    path = own_decks.deck_named(visit["deck"])
    return path, read_deck_file(path, visit.locale)


def _entry(visit: Visit, file: DeckFile) -> Entry:
    if entry := next((each for each in file.entries if each.card.name == visit["card"]), None):
        return entry
    raise ProblemError("deck-gone")


@routes.view
def decks(visit: Visit) -> web.Response:
    return visit.page("decks", decks=named_decks(), folder=deck_folder())


@routes.view
def deck(visit: Visit) -> web.Response:
    path = own_decks.deck_named(visit["deck"])
    shown = {"path": path, "users": _users(visit, path)}
    try:
        file = read_deck_file(path, visit.locale)
    except ProblemError as problem:
        return visit.page("deck", deck=None, warnings=[visit.worded(problem)], **shown)
    warnings = [visit.worded(note) for note in own_decks.warnings_about(file, visit.locale)]
    return visit.page("deck", deck=file.deck, warnings=warnings, **shown)


def _users(visit: Visit, deck: Path) -> str:
    """Those whose assignment uses a deck, as a sentence lists them."""
    return visit.locale.join(users_of_deck(visit.roster, deck.name, visit.locale)).written


@routes.view
def card(visit: Visit) -> web.Response:
    path, file = _deck(visit)
    entry = _entry(visit, file)
    suggested = possible_pictures(entry.card.name, visit.locale)
    return visit.page(
        "card", path=path, deck=file.deck, entry=entry, suggested=suggested, limits=limits
    )


@routes.view
def card_image(visit: Visit) -> web.Response:
    image = own_decks.image_of(own_decks.deck_named(visit["deck"]), visit["file"])
    kind = image.suffix.lower().replace("jpg", "jpeg").lstrip(".")
    return web.Response(body=read_file(image), content_type=f"image/{kind}")


def _printed_set(visit: Visit) -> PrintedSet:
    locale = visit.locale
    if visit["set"] == "alphabet":
        return alphabet_set(locale)
    if visit["set"] in _LATER_SETS:
        later = built_in(locale, visit.settings.region, later=True)
        return deck_set(later, locale, _LATER_SETS[visit["set"]])
    shown = _deck(visit)[1].deck if visit["deck"] else built_in(locale, visit.settings.region)
    return deck_set(shown, locale, _GAME_SETS.get(visit["set"]))


@routes.view
def printing(visit: Visit) -> web.Response:
    name = own_decks.deck_named(visit["deck"]).stem if visit["deck"] else ""
    # A file that is being downloaded has no page on which to say this.
    visit.tell_all(_printed_set(visit).unlabelled[:_NOTES_SHOWN])
    sets = [*_GAME_SETS, "all", *[*_LATER_SETS, "alphabet"] * (not name)]
    return visit.page("printing", deck=visit["deck"], name=name, sets=sets)


@routes.view
def print_deck(visit: Visit) -> web.Response:
    backs = bool(visit["backs"])
    return document(cards_page(_printed_set(visit), visit.locale, visit.tell, backs=backs))


@routes.view
def braille_labels(visit: Visit) -> web.Response:
    printed = _printed_set(visit)
    name = visit.locale.text("deck-print-name", deck=printed.name)
    return download(f"{name}.brf", embossed(printed, visit.locale, visit.tell))


@routes.view
def deck_file(visit: Visit) -> web.Response:
    path = own_decks.deck_named(visit["deck"])
    return download(path.name, read_file(path))


@routes.action
def create_deck(visit: Visit) -> None:
    name = visit["name"]
    if file := visit.uploads.get("file"):
        name = name.strip() or PurePath(file.name).stem
        shown = str(deck_folder() / PurePath(file.name).name)
        entries = entries_in(file.content, shown, visit.tell)
    else:
        entries = own_decks.typed_entries(visit["words"], visit.locale, visit.tell)
    visit.go("deck", deck=own_decks.create_deck(name, entries, visit.locale, visit.tell).name)


@routes.action
def add_words(visit: Visit) -> None:
    path = own_decks.deck_named(visit["deck"])
    entries = own_decks.typed_entries(visit["words"], visit.locale, visit.tell)
    path = own_decks.add_cards(path, entries, visit["universe"], visit.locale, visit.tell)
    visit.tell(Note("adults-saved"))
    visit.go("deck", deck=path.name)


@routes.action
def change_card(visit: Visit) -> None:
    path, file = _deck(visit)
    old = _entry(visit, file).card
    image = old.image_file if visit["keep_image"] else ""
    sound = old.sound_file if visit["keep_sound"] else ""
    if upload := visit.uploads.get("image_file"):
        image = own_decks.store_image(path, upload.content)
    if upload := visit.uploads.get("sound_file"):
        sound = own_decks.store_sound(path, upload.content)
    aliases = tuple(re.split(r"\s*,\s*", visit["aliases"]))
    new = Card(
        visit["name"], visit["picture"], aliases, visit["about"], visit["sound"], sound, image
    )
    _change(visit, path, (visit["universe"], new))


@routes.action
def remove_card(visit: Visit) -> None:
    _change(visit, own_decks.deck_named(visit["deck"]), None)


def _change(visit: Visit, path: Path, new: tuple[str, Card] | None) -> None:
    path = own_decks.change_card(path, visit["card"], new, visit.locale, visit.tell)
    visit.tell(Note("adults-saved"))
    visit.go("deck", deck=path.name)


@routes.action
def hear_card(visit: Visit) -> None:
    heard = _entry(visit, _deck(visit)[1]).card
    say(visit, " ".join(filter(None, (f"{heard.name}.", heard.about, heard.sound))))
    if heard.sound_file:
        visit.play(read_clip(Path(heard.sound_file))[:_LONGEST_SOUND], SAMPLE_RATE)


@routes.action
def delete_deck(visit: Visit) -> None:
    path = own_decks.deck_named(visit["deck"])
    users = _users(visit, path)
    own_decks.delete_deck(path, visit.locale, visit.tell)
    visit.tell(Note("adults-deck-deleted"))
    if users:
        visit.tell(Note("deck-was-assigned", names=users))
    visit.go("decks")
