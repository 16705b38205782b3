"""What a child has learnt to read pays off at the card table."""

import pytest

from tests.support.playing import Playing, profiles
from tests.support.readers import read_up_to
from voicegame.decks import built_in_deck
from voicegame.dialogue.games.match import new_game, resumed_game
from voicegame.dialogue.games.memory.host import MemoryHost
from voicegame.dialogue.menu.flow import Plan
from voicegame.dialogue.menu.saves import playable
from voicegame.dialogue.scene import Scene
from voicegame.learning.course import course_of
from voicegame.storage.profiles import Roster
from voicegame.storage.progress import Progress


def playing(game, step, language="en", *, has_page=True, **options):
    children = profiles("Sam")

    def script(talk):
        talk.has_page = has_page
        talk.progress = lambda child: Progress(child.name, language, read_up_to(step, language))
        return new_game(talk, Plan(built_in_deck, children, options=options).setup(talk, game))

    return Playing(script, language, roster=Roster(children))


def shown(table):
    return "".join(piece.text for word in table.all(Scene)[-1].writing for piece in word)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_child_is_invited_once_to_read_a_card_that_they_hold(language):
    table = playing("universes", 28, language, quick=True)
    table.finish(until=shown)
    word = shown(table)
    assert word in table.type(word)
    assert not shown(table)
    table.finish()
    assert sum(bool(scene.writing) for scene in table.all(Scene)) == 1


@pytest.mark.parametrize(("step", "has_page"), [(1, True), (28, False)])
def test_nobody_is_asked_for_a_word_that_they_cannot_read_or_see(step, has_page):
    table = playing("universes", step, has_page=has_page, quick=True)
    table.finish()
    assert not any(scene.writing for scene in table.all(Scene))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_memory_pairs_a_word_that_the_child_reads_with_its_picture(language):
    table = playing("memory", 10, language, words=True, pairs=4)
    cards, course = table.saved.state["cards"], course_of(table.talk.locale)
    assert all(course.words[card].step <= 10 for card in cards)
    word = cards[0]
    assert f" {word}." not in table.type("1").removesuffix(word)
    assert shown(table) == word
    table.type(word)
    assert f" {word}." in table.type(str(cards.index(word, 1) + 1))
    faces = (t for s in table.all(Scene) for r in s.rows for t in r.tiles if t.corner and t.marked)
    assert {tile.picture for tile in faces} == {word, course.words[word].picture}
    assert playable(table.saved)
    again = Playing(lambda talk: resumed_game(talk, table.saved), language)
    again.finish()


@pytest.mark.parametrize(("step", "gets_words"), [(3, False), (10, True)])
def test_the_menu_gives_words_to_readers_only(step, gets_words):
    talk = playing("memory", step).talk
    setup = Plan(built_in_deck, talk.roster.children, seed=1).setup(talk, "memory")
    assert ("words" in MemoryHost(talk, setup).suited_options()) == gets_words
