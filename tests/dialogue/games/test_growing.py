"""The games of the menu grow with the children, and `play` does not."""

import re
import statistics
from dataclasses import replace
from functools import cache

import pytest

from scripts.benchmarks.growing import games
from tests.support.playing import Playing, game, practise, profiles, resumed
from voicegame.decks import built_in_deck, whole_deck
from voicegame.decks.lore import EMBLEMS
from voicegame.dialogue.effects import Line
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu
from voicegame.dialogue.scene import Deed, Moment
from voicegame.dialogue.talk import Talk
from voicegame.games.universes import State, Universe
from voicegame.language.locale import load_locale
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Roster
from voicegame.storage.settings import Settings
from voicegame.storage.world import World

WORD_SECONDS = 0.37


@cache
def season(children, count, name="universes", language="en"):
    talk = Talk(load_locale(language), Settings(), 1)
    series = games(talk, children, name)
    return talk, [next(series) for _ in range(count)]


def text(played):
    return " ".join(line.words.written for line in played.lines())


def at_menu(name, *, played=0, met=None, children=("Sam",), newcomers=(), deck=None, **options):
    roster = Roster().adding(profiles(*children, *newcomers))
    for child in roster.children[: len(children)]:
        roster = roster.recording(child.id, name, played=played)
        roster = roster.with_world(child.id, lambda _: World(cards=met or {}))
    plan = Plan(built_in_deck, roster.children, options=options, deck=deck)
    extras = MenuExtras(None, dict, practise)
    playing = Playing(lambda talk: menu(talk, plan, extras, ask_language=False), roster=roster)
    playing.type(name)
    return playing


def sizes(playing):
    return {each["id"]: len(each["cards"]) for each in playing.saved.state["universes"]}


def test_cards_sets_the_size_of_every_universe():
    assert list(sizes(game(cards=7)).values()) == [7] * 3
    assert list(sizes(game(cards=6, quick=True)).values()) == [6] * 5
    for cards in (0, 1, 16):
        with pytest.raises(ProblemError, match="setup-cards"):
            game(cards=cards)


@pytest.mark.parametrize(
    ("name", "options", "dealt"),
    [
        ("universes", {}, "the island, the zebra, the fish, the cherry, the elephant"),
        ("universes", {"quick": True}, "the sun, the apple, the rocket, the lion, the pig"),
        ("riddles", {}, "the mermaid, the snail, the tractor, the cow, the butterfly"),
    ],
)
def test_play_deals_for_a_seed_what_it_was_released_with(name, options, dealt):
    """Whatever the child has met, heard or played."""
    roster = Roster().adding(profiles("Sam"))
    world = World(cards={"music": 15}, riddles={"🐄": 1, "🍋": 2}, friends={"robot": 9})
    roster = roster.with_world(roster.children[0].id, lambda _: world)
    saved = game(name, seed=7, roster=roster, **options).saved
    cards = saved.state.get("pile") or [riddle["card"] for riddle in saved.state["riddles"]]
    assert ", ".join(cards[:5]) == dealt
    assert {player.name for player in saved.setup.players} <= {"Sam", "Pixel"}


def test_the_largest_universe_grows_from_4_and_the_ten_open_one_by_one():
    talk, played = season(1, 18)
    largest = [max(each.sizes) for each in played]
    assert largest[:2] == [4, 7]
    assert max(largest) >= 12
    opened = [len(re.findall("new universe opens|never been", text(each))) for each in played]
    assert (sum(opened), max(opened), opened[0]) == (5, 1, 0)
    assert len(talk.roster.children[0].world.cards) == 10


def test_cards_are_met_a_few_at_a_time_with_their_sound_before_a_hint_names_them():
    _, played = season(1, 18)
    doings, met = load_locale("en").table("cards")["doings"], set()
    for turn in (turn for each in played for turn in each.turns):
        lines = [effect.words.written.lower() for effect in turn if isinstance(effect, Line)]
        new = [
            card
            for card in whole_deck("en").cards
            if {f"{card.name}.", f"{card.name} {doings[card.name]}.".lower()} & set(lines)
        ]
        assert len(new) <= 8
        assert met.isdisjoint(new)
        assert all(card.sound.lower() in lines for card in new if card.sound)
        met.update(new)
    hints = [line.words.written for each in played for line in each.lines() if line.only_for == 0]
    hinted = {
        card
        for card in whole_deck("en").cards
        if any(re.search(rf"(try|needs?|missing|maybe) {card.name}\b", hint) for hint in hints)
    }
    everyday = {card for each in built_in_deck("en").universes for card in each.cards[:4]}
    assert len(hinted - everyday) > 25
    assert hinted - everyday <= met


def test_the_friends_take_turns_and_say_who_they_are():
    _, played = season(1, 18)
    first_lines = [each.lines()[0].words for each in played[:7]]
    names = [line.written.partition(":")[0] for line in first_lines]
    assert names == [*load_locale("en").table("menu")["friends"], "Pixel"]
    assert all(name in line.spoken for name, line in zip(names, first_lines, strict=True))


def test_a_chosen_friend_stays():
    playing = at_menu("I want to play with the dragon")
    playing.type("memory")
    playing.finish(until=lambda p: p.records("game_over"))
    playing.type("yes")
    assert playing.saved.setup.players[1].name == "Marble"


@pytest.mark.parametrize(("children", "count"), [(1, 18), (2, 6), (3, 6)])
def test_a_game_is_short_with_an_early_universe_and_a_winner(children, count):
    _, played = season(children, count)
    assert 8 <= statistics.median(each.minutes(WORD_SECONDS) for each in played) <= 15
    assert statistics.median(each.first_universe(WORD_SECONDS) for each in played) <= 5
    assert not any(each.is_tied for each in played)
    assert statistics.median(words for each in played for words in each.words()) <= 25


@pytest.mark.parametrize("children", [1, 2, 3])
def test_children_who_never_win_reach_the_published_size(children):
    names = ("Sam", "Emma", "Tom")[:children]
    playing = at_menu("universes", played=24, met=dict.fromkeys(EMBLEMS, 14), children=names)
    playing.type("yes")
    assert max(sizes(playing).values()) == 15
    assert playing.saved.state["magnet_in"] > 0


def test_the_magnet_is_announced_and_what_it_pulls_is_told_shown_and_remembered():
    farm = tuple(card.name for card in built_in_deck("en").universes[0].cards[:6])
    state = State((Universe("the farm", farm),), (farm[:1], farm[1:5]), farm[5:], 0, 1, 0)
    playing = resumed("universes", replace(state, magnet_in=1), deck=built_in_deck("en"))
    assert "Here's the magnet!" in playing.type("the pig")
    assert "The magnet brings you the goat and the horse too." in playing.type("the sheep")
    given = [each for each in playing.all(Moment) if each.deed is Deed.GIVES][-1]
    assert [tile.label for tile in given.tiles] == ["the goat", "the horse"]
    assert game().saved.state["magnet_in"] is None


def test_riddles_are_only_about_cards_that_have_been_met():
    language = "fr"
    _, played = season(1, 9, "riddles", language)
    doings, deck = load_locale(language).table("cards")["doings"], whole_deck(language)
    met = {card.name for each in built_in_deck(language).universes for card in each.cards[:4]}
    for each in played:
        told = text(each).lower()
        met |= {c.name for c in deck.cards if f"{c.name} {doings[c.name]}".lower() in told}
        assert {move["move"]["card"] for move in each.records("move")} - {None} <= met
    assert len(met) == 20 + 8 * 4


def test_a_child_who_joins_meets_the_cards_that_the_other_knows():
    known = dict.fromkeys(("farm", "sea", "jungle", "sky", "market", "music"), 15)
    playing = at_menu("universes", played=30, met=known, newcomers=("Emma",))
    playing.type("yes")
    assert set(sizes(playing).values()) == {4}
    assert "the orchestra" not in sizes(playing)


def test_the_long_game_has_the_published_size_and_teaches_its_cards():
    playing = at_menu("universes")
    playing.type("long game")
    assert list(sizes(playing).values()) == [15] * 3
    playing.finish(until=lambda p: len(p.records("move")) > 12)
    assert sum(playing.talk.roster.children[0].world.cards.values()) > 8


def test_cards_on_the_command_line_hold_in_the_menu():
    playing = at_menu("universes", played=9, met={"farm": 12}, cards=6)
    playing.type("yes")
    assert set(sizes(playing).values()) == {6}


def test_an_own_deck_grows_too_and_is_no_part_of_the_world():
    deck = built_in_deck("fr")
    playing = at_menu("universes", played=4, deck=deck)
    playing.type("yes")
    assert sorted(sizes(playing).values()) == [4, 4, 4, 4, 8]
    assert playing.talk.roster.children[0].world.cards == {}


def test_no_riddle_comes_twice_before_all_have_been_heard():
    talk, played = season(1, 9, "riddles", "fr")
    riddles = load_locale("fr").file("riddles.csv").read_text("utf-8")
    lines = [line.words.written for each in played for line in each.lines()]
    heard = [line for line in dict.fromkeys(lines) if len(line) > 25 and line in riddles]
    assert len(heard) == 90
    assert sum(talk.roster.children[0].world.riddles.values()) == 90


def test_a_card_has_another_riddle_each_time():
    roster, heard = Roster().adding(profiles("Sam")), []
    for _ in range(4):
        playing = game("riddles", roster=roster, riddles=1)
        heard.append(playing.all(Line)[-2].words.written)
        playing.type("I give up")
        roster = playing.talk.roster
    assert len(set(heard[:3])) == 3
    assert heard[3] == heard[0]


def test_the_region_is_spoken_in_a_game_and_in_either_language():
    settings, plan = Settings(region="quebec"), Plan(built_in_deck, profiles("Sam"))
    extras = MenuExtras(None, dict, practise)
    playing = Playing(lambda talk: menu(talk, plan, extras, ask_language=True), "en", settings)
    for said in ("français", "les univers", "oui"):
        playing.type(said)
    playing.finish(until=lambda p: p.records("game_over"))
    assert "Pige !" in playing.transcript
    assert "ioche" not in playing.transcript
    assert "le melon d'eau" in [card.name for card in playing.saved.setup.deck.cards]


@pytest.mark.parametrize("said", ["the trumpet", "can I have the trumpit please"])
def test_a_card_that_is_not_in_play_takes_more_evidence_and_is_still_answered(said):
    playing = at_menu("universes")
    playing.type("yes")
    playing.finish(until=lambda p: p.question.wait is None)
    usual = (t for t in playing.question.grammar.templates if not t.unusual)
    cards = {term for t in usual for s in t.slots if s.name == "card" for term in s.terms}
    assert len({term.value for term in cards}) == 20
    assert "not playing with the trumpet" in playing.type(said)
