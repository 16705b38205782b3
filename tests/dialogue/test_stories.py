"""The story as it is told: asking for it, its puzzles, its choices and its listeners."""

from dataclasses import replace

import pytest

from tests.support.worlds import at_the_menu, hear_an_episode, next_day, with_world
from voicegame.dialogue.effects import Background, Line
from voicegame.dialogue.scene import Scene
from voicegame.language.episodes import episodes
from voicegame.language.grammar import Decision, Intent
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.storage.profiles import GUEST, Roster
from voicegame.storage.world import World

STORY = Intent.of("game", game="story")
TOLD = episodes(load_locale("en"))


def choices(playing, place=0):
    return playing.talk.roster.children[place].world.choices


def heard_up_to(count):
    return World(choices={key: next(iter(TOLD[key].choices)) for key in list(TOLD)[:count]})


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "tell me a story"),
        ("en", "a story"),
        ("en", "could you maybe read us a story now"),
        ("fr", "raconte-moi une histoire"),
        ("fr", "une histoire"),
        ("fr", "tu voudrais pas nous raconter une histoire"),
    ],
)
def test_asking_for_a_story_at_the_menu_gets_the_first(language, said):
    playing = at_the_menu(language=language)
    assert playing.type(said).startswith(episodes(playing.talk.locale)["sneeze"].title)


def test_asking_in_a_game_is_confirmed_and_the_game_is_kept():
    playing = at_the_menu()
    playing.type("memory")
    assert "Do you want to change games?" in playing.type("tell me a story")
    assert "I'll keep our game for later. The big sneeze." in playing.type("yes")


@pytest.mark.parametrize("language", languages())
def test_the_whole_story_can_be_answered_in_words_and_follows_the_childs_own_choices(language):
    playing, made = at_the_menu(language=language), {}
    told = episodes(playing.talk.locale)
    for place, (key, episode) in enumerate(told.items()):
        playing.type(playing.talk.locale.phrase("tell-story"))
        made[key] = list(episode.choices)[place % 2]
        wordings = {a: [a] for a in episode.puzzle.answers}
        wordings |= {value: choice.say for value, choice in episode.choices.items()}
        for _ in range(2):
            offered = [option.intent.get("reply") for option in playing.question.options]
            for value, said in ((v, said) for v in offered for said in wordings[v]):
                guess = understand(said, playing.question.grammar)
                assert (guess.decision, guess.best.get("reply")) == (Decision.ACCEPT, value), said
            playing.type(wordings[made[key] if made[key] in offered else episode.puzzle.right][0])
    assert choices(playing) == made
    lines = [line.words.written for line in playing.all(Line)]
    for paragraph in (p for episode in told.values() for p in episode.paragraphs if p.after):
        is_said = any(line.endswith(paragraph.text) for line in lines)
        assert is_said == (paragraph.after in made.values()), paragraph.text


def test_a_wrong_answer_brings_a_hint_and_a_second_one_the_solution():
    playing = at_the_menu()
    playing.press(STORY)
    assert playing.type("milk").endswith("next to the salt. Is it butter or pepper?")
    assert playing.type("butter").startswith("It's a tricky one! The answer is pepper. How odd.")


@pytest.mark.parametrize("said", ["I don't know", "help"])
def test_a_child_who_is_stuck_gets_the_hint_and_the_question_again(said):
    playing = at_the_menu()
    playing.press(STORY)
    assert "next to the salt" in playing.type(said)
    assert playing.said.endswith("butter, pepper or milk?")


def test_the_next_day_goes_on_from_there_and_remembers_the_choice():
    playing = at_the_menu(with_world(heard_up_to(1)))
    hear_an_episode(playing, "springs")
    playing = next_day(playing)
    assert "What shall we play: a story," in playing.said
    hear_an_episode(playing)
    playing.press(Intent("no"))
    assert "Boing, boing, the boat hops" in playing.press(STORY)
    assert "Squeak" not in playing.said
    assert playing.all(Background)[-1] == Background("farm")


def test_the_picture_shows_nobody_before_the_story_names_them():
    playing = at_the_menu(with_world(heard_up_to(3)))
    playing.press(STORY)
    playing.type("boots")
    assert [tile.label for tile in playing.talk.scene.rows[0].tiles] == ["Domino"]
    playing.type("a carrot")
    assert "Ettorac" in [tile.label for tile in playing.all(Scene)[-1].rows[0].tiles]


def test_an_episode_that_was_left_is_told_again_from_its_start():
    playing = at_the_menu()
    playing.press(STORY)
    playing.type("pepper")
    playing.type("stop")
    playing.type("yes")
    assert choices(playing) == {}
    assert playing.press(STORY).startswith("The big sneeze.")


def test_a_retelling_may_go_the_other_way_and_the_first_choice_stays():
    playing = at_the_menu()
    hear_an_episode(playing, "hug")
    assert playing.type("again").startswith("The big sneeze.")
    playing.type("pepper")
    assert "smoke ring" in playing.type("cocoa")
    assert choices(playing) == {"sneeze": "hug"}


def test_the_episodes_friend_offers_a_game_and_plays_it():
    playing = at_the_menu()
    assert hear_an_episode(playing).endswith("Marble: Would you like to play riddles now?")
    playing.type("yes")
    assert [player.name for player in playing.saved.setup.players] == ["Sam", "Marble"]


def test_two_children_share_the_questions_and_begin_where_the_one_behind_is():
    roster = with_world(heard_up_to(3), World(), names=("Sam", "Emma"))
    playing = at_the_menu(roster)
    hear_an_episode(playing, "cocoa")
    called = [line for line in playing.transcript.splitlines() if line.endswith(("Sam.", "Emma."))]
    assert sorted(line.split()[-1] for line in called) == ["Emma.", "Sam."]
    assert (choices(playing, 0), choices(playing, 1)) == (
        heard_up_to(3).choices,
        {"sneeze": "cocoa"},
    )


def test_a_guest_goes_on_within_the_sitting_and_nothing_is_kept():
    playing = at_the_menu(Roster(), children=[replace(Roster().called("Sam"), id=GUEST)])
    hear_an_episode(playing)
    assert playing.type("another story").startswith("The boat in the barn.")
    assert playing.talk.roster.children == ()


def test_after_the_last_episode_the_game_says_so_and_promises_no_new_one():
    playing = at_the_menu(with_world(heard_up_to(len(TOLD))))
    assert "a story" not in playing.said
    assert playing.press(STORY).startswith("You've heard the whole story")


def test_a_new_story_is_mentioned_after_one_game_and_not_after_every_one():
    playing = at_the_menu()
    playing.type("riddles")
    for _ in range(2):
        playing.finish(lambda playing: playing.said.endswith("Shall we play again?"))
        playing.type("yes")
    assert playing.transcript.count("There's a new story too") == 1
