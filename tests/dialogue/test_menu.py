import pytest

from tests.support.playing import Playing, game, practise, profiles
from voicegame.decks import built_in_deck
from voicegame.dialogue.effects import Line
from voicegame.dialogue.hosts.registry import HOSTS
from voicegame.dialogue.menu import MenuExtras, Plan, menu
from voicegame.language.deck import Deck
from voicegame.language.grammar import Intent
from voicegame.language.locale import languages
from voicegame.language.spoken_text import Words
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Roster


def opened(language="en", roster=None, children=(), saved=None, decks=None, ask_language=False):
    plan = Plan(built_in_deck, profiles(*children))
    extras = MenuExtras(saved, lambda: decks or {}, practise)
    return Playing(
        lambda talk: menu(talk, plan, extras, ask_language=ask_language), language, roster=roster
    )


def game_is_over(playing):
    return bool(playing.records("game_over"))


def test_a_child_alone_gets_from_the_first_start_to_a_rematch_without_typing_a_name():
    playing = opened(ask_language=True)
    assert [line.language for line in playing.all(Line)] == ["en", "fr"]
    assert "combien d'enfants" in playing.type("français")
    assert "Koala, Renard ou Écureuil ?" in playing.type("juste moi")
    playing.say(Intent.of("name", name="Renard"))
    assert "petite partie" in playing.type("les univers")
    playing.type("oui")
    first = playing.saved.setup
    assert [(p.name, p.picture) for p in first.players] == [("Renard", "🦊"), ("Pixel", "🤖")]
    assert first.options["quick"]
    playing.finish(until=game_is_over)
    assert playing.said.endswith("On rejoue ?")
    playing.type("ouais")
    assert playing.saved.setup.seed != first.seed
    assert playing.talk.settings.language == "fr"
    assert playing.talk.roster.last_players == (first.players[0].child,)


def test_the_full_game_is_offered():
    playing = opened(children=["Sam"])
    playing.type("universes")
    playing.type("long game")
    assert not playing.saved.setup.options["quick"]


@pytest.mark.parametrize("language", languages())
def test_every_game_is_named_a_few_at_a_time_and_starts_when_its_name_is_said(language):
    playing = opened(language, children=["Sam"])
    games = [option for option in playing.question.options if option.intent.name == "game"]
    for _ in range(2):
        assert sum(option.utterance.lower() in playing.said.lower() for option in games) <= 3
        playing.type(playing.talk.locale.phrase("more"))
    assert all(option.utterance.lower() in playing.transcript.lower() for option in games)
    for option in games[: len(HOSTS)]:
        playing = opened(language, children=["Sam"])
        playing.type(option.utterance)
        playing.finish(until=lambda p: p.question.player is not None)
        assert playing.saved.setup.game == option.intent.get("game")


def test_letters_are_practised_by_each_child_in_turn():
    said = opened(children=["Sam", "Emma"]).type("letters")
    assert said == "Letters for Sam and Emma. Shall we play again?"


def test_a_typed_name_is_heard_respelled_and_remembered():
    playing = opened()
    playing.type("one")
    assert "too long" in playing.type("x" * 101)
    assert playing.type("Siobhan") == "Siobhan. Did I say it right?"
    playing.type("no")
    playing.type("Shivawn")
    assert playing.all(Line)[-1].words.spoken.startswith("Shivawn.")
    playing.type("yes")
    assert [c.words for c in playing.talk.roster.children] == [Words("Siobhan", "Shivawn")]
    again = opened(roster=playing.talk.roster)
    assert again.said == "Hello! Is that you, Siobhan?"
    again.type("no")
    assert "Siobhan, Koala or Fox?" in again.type("two")
    again.type("siobhan")
    assert "Two players are called Siobhan" in again.type("Siobhan")


def test_me_means_the_child_who_played_last():
    playing = opened(roster=Roster(profiles("Sam", "Emma")))
    playing.type("one")
    assert "Welcome, Sam!" in playing.say(Intent("name"))


def test_a_friend_never_takes_a_childs_name():
    assert [p.name for p in game(children=["pixel"]).saved.setup.players] == ["pixel", "Biscuit"]


def test_a_saved_game_is_offered_first():
    saved = game(quick=True).saved
    playing = opened(saved=saved)
    assert "We have a game to finish: Universes Battle." in playing.said
    assert "Back to our game" in playing.type("yes")
    playing.finish(until=game_is_over)
    assert "What shall we play" in playing.type("no")
    playing.type("goodbye")
    assert playing.type("yes") == "See you soon!"
    assert playing.over


def test_own_decks_are_offered_and_a_bad_one_leads_back_to_the_menu():
    def unreadable(language):
        raise ProblemError("file-not-read", path="broken.csv", cause="it is locked")

    animals = Deck("animals", built_in_deck("en").universes[:3])
    playing = opened(children=["Sam"], decks={"animals": lambda _: animals, "broken": unreadable})
    assert "the usual cards, animals or broken?" in playing.type("universes")
    assert "it is locked. What shall we play" in playing.type("broken")
    for answer in ("universes", "animals", "yes"):
        playing.type(answer)
    assert playing.saved.setup.deck == animals


def test_too_many_children_for_a_game_are_told_so_and_asked_again():
    playing = opened(children=["Ann", "Bo", "Cy", "Di"])
    playing.type("universes")
    assert "takes 2 to 3 players" in playing.type("yes")
    assert playing.said.endswith("something else?")


def test_the_language_can_be_changed_from_the_list_of_games():
    playing = opened("fr", children=["Sam"])
    playing.type("changer de langue")
    assert "What shall we play" in playing.type("anglais")
