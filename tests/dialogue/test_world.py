"""A child's own world: what is kept in it, the greeting, a visit, and the end of a sitting."""

from dataclasses import replace

import msgspec
import pytest

from scripts.benchmarks import forty_days
from scripts.benchmarks.playmate import quoted
from tests.support.playing import game
from tests.support.worlds import at_the_menu, hear_an_episode, next_day, with_world
from voicegame.decks.lore import EMBLEMS
from voicegame.dialogue.effects import Background
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.sitting import Sitting
from voicegame.language.grammar import Decision, Intent
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.storage.profiles import GameRecord
from voicegame.storage.world import News, World

WORLD = Intent.of("game", game="world")


def world(playing):
    return playing.talk.roster.children[0].world


def to_the_end_of_a_game(playing):
    playing.finish(lambda playing: playing.records("game_over"))


def test_two_records_of_one_child_add_up_and_lose_nothing():
    ours = World(cards={"farm": 6}, won={"memory": 2}, choices={"sneeze": "hug"})
    theirs = World(cards={"farm": 5, "sea": 8}, won={"memory": 1}, choices={"boat": "wheels"})
    assert ours.plus(theirs) == World(
        cards={"farm": 6, "sea": 8}, won={"memory": 3}, choices={"sneeze": "hug", "boat": "wheels"}
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_world_keeps_what_the_child_built_and_won_and_no_more(seed):
    playing = game(quick=True, seed=seed)
    playing.finish()
    state, [result] = playing.all(Scene)[-1], playing.records("game_over")
    built = {row.setting for row in state.rows if row.complete and row.owner == 0}
    assert set(world(playing).built) == built
    assert world(playing).won == ({"universes": 1} if "Sam" in result["winners"] else {})


def test_a_game_with_nobody_to_beat_is_no_win():
    playing = game("riddles", quick=True)
    playing.finish()
    assert (world(playing).won, world(playing).news[-1]) == ({}, News("played", "riddles"))


def test_the_game_can_say_how_many_games_were_played_and_won():
    roster = with_world(World(won={"memory": 2, "battle": 1}))
    roster = roster.replacing(replace(roster.children[0], games={"memory": GameRecord(7)}))
    said = at_the_menu(roster).type("how many games have I won")
    assert said.startswith("You've finished 7 games. I've counted 3 wins.")


@pytest.mark.parametrize(
    ("language", "news", "greeting"),
    [
        ("en", News("built", "sea"), "Sam, last time you built the sea!"),
        ("fr", News("built", "sea"), "Sam, la dernière fois, tu as construit la mer !"),
        ("fr", News("won", "universes"), "tu as gagné aux univers !"),
        ("fr", News("met", "market"), "de nouvelles cartes, dans l'univers du marché."),
        ("en", News("opened", "forest"), "you found a new universe: the forest!"),
    ],
)
def test_the_greeting_recalls_last_time(language, news, greeting):
    assert greeting in at_the_menu(with_world(World(news=(news,))), language).said


def test_the_greeting_is_of_the_last_sitting_in_either_language_and_never_of_an_earlier_one():
    first = at_the_menu()
    hear_an_episode(first)
    second = next_day(first, "fr")
    assert "tu as écouté une histoire : Le grand atchoum." in second.said
    assert "last time" not in next_day(second).said


def test_ids_that_this_release_does_not_know_are_passed_over():
    strange = {"moon": 3}
    news = (News("flew", "farm"), News("built", "moon"), News("story", "lost"))
    stored = World(strange, strange, strange, choices={"lost": "x", "sneeze": "x"}, news=news)
    playing = at_the_menu(with_world(stored))
    assert "last time" not in playing.said
    playing.press(WORLD)
    assert "shelf" not in [option.intent.get("spot") for option in playing.question.options]


@pytest.mark.parametrize("kind", ["harm", "private", "secret", "grief", "sad", "story"])
def test_nothing_that_a_child_confides_reaches_their_profile(kind):
    def stored(*remarks):
        playing = at_the_menu()
        playing.press(Intent.of("game", game="story"))
        for remark in remarks:
            playing.say(Intent(remark))
            playing.press(Intent("resume"))
        playing.type("pepper")
        playing.type("a hug")
        assert world(playing).choices
        return msgspec.json.encode(playing.talk.roster)

    assert stored(kind) == stored()


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "visit my world"),
        ("en", "could we have a look at my world"),
        ("fr", "mon monde"),
        ("fr", "j'aimerais bien aller faire un tour dans mon monde"),
    ],
)
def test_asking_to_visit_opens_the_map(language, said):
    playing = at_the_menu(language=language)
    assert playing.type(said).startswith(playing.talk.locale.text("world-welcome", player="Sam"))


def test_a_place_has_the_cards_that_were_met_and_names_the_new_ones_once():
    grown = World(cards={"farm": 6}, built={"farm": 1}, visited={"farm": 4})
    playing = at_the_menu(with_world(grown))
    assert "Where shall we go: the farm," in playing.press(WORLD)
    assert "You built this place! New here: the horse and the hen." in playing.type("the farm")
    row, ways_out = playing.all(Scene)[-1].rows
    assert [tile.label for tile in ways_out.tiles] == ["Somewhere else", "Back to the games"]
    assert (row.setting, playing.all(Background)[-1]) == ("farm", Background("farm"))
    assert [tile.label for tile in row.tiles if tile.marked] == ["the horse", "the hen"]
    assert len(row.tiles) == 6
    assert "lays the eggs we eat. Cluck, cluck!" in playing.press(row.tiles[1].intent)
    assert "You built" not in playing.type("the sea")
    assert "New here" not in playing.type("the farm")
    assert playing.type("the castle").startswith("We haven't found the kingdom yet.")
    assert playing.type("back to the games").startswith("What shall we play")


def test_the_house_the_shelf_and_the_garden_hold_only_what_is_the_childs():
    ours = World(friends={"dragon": 3}, choices={"sneeze": "cocoa"})
    playing = at_the_menu(with_world(ours), letters="BM")
    playing.press(WORLD)
    playing.type("the friends' house")
    assert "3 games together" in playing.type("the dragon")
    assert "haven't played together" in playing.type("Pixel")
    assert "There are 2 flowers." in playing.type("the garden")
    assert playing.type("Mimi").startswith("M, for Mimi.")
    playing.type("the shelf")
    assert "It still smells of cocoa." in playing.type("the big sneeze")
    assert playing.type("yes").startswith("The big sneeze. In the village")


def test_with_several_children_the_game_asks_whose_world():
    playing = at_the_menu(with_world(World(), World(cards={"forest": 4}), names=("Sam", "Emma")))
    assert playing.press(WORLD) == "Whose world shall we visit: Sam or Emma?"
    playing.type("Emma")
    assert playing.type("the forest").startswith("Here's the forest.")
    assert [child.world.visited for child in playing.talk.roster.children] == [{}, {"forest": 4}]


@pytest.mark.parametrize("language", languages())
def test_in_a_whole_world_every_place_can_be_visited_and_every_label_is_understood(language):
    whole = World(cards=dict.fromkeys(EMBLEMS, 15), choices={"sneeze": "hug", "boat": "wheels"})
    playing = at_the_menu(with_world(whole), language, letters="ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    playing.press(WORLD)
    spots = [option for option in playing.question.options if option.intent.get("spot")]
    assert len(spots) == len(EMBLEMS) + 3
    for spot in spots:
        playing.type(spot.utterance)
        assert playing.records("visit")[-1] == {"place": spot.intent.get("spot")}
        for option in playing.question.options:
            guess = understand(option.label.written, playing.question.grammar)
            assert (guess.decision, guess.best) == (Decision.ACCEPT, option.intent), option.label
    for phrase in quoted(playing.press(Intent("help"))):
        assert understand(phrase, playing.question.grammar).decision is Decision.ACCEPT


class Clock:
    now = 0

    def __call__(self):
        return self.now


def in_a_long_game(clock, *names):
    roster = with_world(*[World()] * len(names), names=names)
    playing = at_the_menu(roster, sitting=Sitting(10, clock))
    playing.type("universes")
    playing.type("long game")
    return playing


def test_with_no_length_set_a_sitting_never_ends():
    clock = Clock()
    playing = at_the_menu(sitting=Sitting(0, clock))
    playing.type("riddles")
    clock.now = 10**6
    to_the_end_of_a_game(playing)
    assert playing.said.endswith("Shall we play again?")


def test_a_game_that_ends_near_the_time_ends_the_sitting():
    clock = Clock()
    playing = at_the_menu(sitting=Sitting(10, clock))
    playing.type("riddles")
    clock.now = 9 * 60
    playing.finish()
    assert playing.records("game_over")[-1]["finished"]
    assert playing.said.endswith("Thank you for playing! See you soon!")
    assert "again?" not in playing.transcript


def test_a_long_game_is_warned_of_then_kept_when_every_child_has_had_as_many_turns():
    clock = Clock()
    playing = in_a_long_game(clock, "Sam", "Emma")
    clock.now = 10 * 60
    playing.finish()
    assert playing.transcript.count("It's nearly time to stop.") == 1
    assert playing.records("move")[-1]["player"] == "Emma"
    assert playing.said.endswith("I'll keep our game for later. See you soon!")
    assert playing.talk.unfinished["universes"].moves == len(playing.records("move"))


def test_a_game_that_cannot_be_saved_is_played_to_its_end():
    clock = Clock()
    playing = at_the_menu(sitting=Sitting(10, clock))
    playing.type("riddles")
    playing.talk.can_save, clock.now = False, 3600
    playing.finish()
    assert playing.records("game_over")[-1]["finished"]


def test_a_story_is_never_cut_and_no_game_is_offered_after_the_time():
    clock = Clock()
    playing = at_the_menu(sitting=Sitting(10, clock))
    playing.press(Intent.of("game", game="story"))
    clock.now = 3600
    playing.type("pepper")
    assert "everybody hums. The end. That's the end of our playing time." in playing.type("a hug")
    assert playing.over
    assert world(playing).choices == {"sneeze": "hug"}


def test_a_visit_ends_with_the_sitting():
    clock = Clock()
    playing = at_the_menu(sitting=Sitting(10, clock))
    playing.press(WORLD)
    playing.type("the farm")
    clock.now = 10 * 60
    assert "Moo! That's the end of our playing time." in playing.type("the cow")


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_over_three_days_on_real_files_each_has_something_new_and_ends_in_time(language):
    days = forty_days.live(language, ("riddles", "universes"), speed=15, days=3)
    assert all(map(any, forty_days.news(load_locale(language), days)))
    assert [12.5 < day.seconds / 60 < 18 for day in days] == [True] * 3
