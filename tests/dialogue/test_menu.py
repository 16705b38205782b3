import pytest

from tests.support.playing import Playing, game, practise, profiles
from voicegame.decks import built_in_deck
from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Line, Store
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.inputs import Heard
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu, one_game, practice_first
from voicegame.dialogue.players.choosing import roll_call
from voicegame.dialogue.players.names import told_apart
from voicegame.language.deck import Deck
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.intents import INTENTS
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.language.spoken_text import Words
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Roster
from voicegame.storage.saves import FinishedGame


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
    for _ in range(len(games) // 2):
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
    assert "Welcome, Sam!" in playing.say(Intent("me"))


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


def playing_memory(**options):
    playing = opened(children=["Sam"], **options)
    playing.type("memory")
    return playing


def seated(playing):
    return [c.words.written for c in playing.talk.roster.those(playing.talk.roster.last_players)]


@pytest.mark.parametrize(
    ("language", "text", "children"),
    [
        ("en", "two children", 2),
        ("en", "it's just me", 1),
        ("en", "there are three of us", 3),
        ("en", "me and my brother", 2),
        ("en", "me and my two brothers", 3),
        ("fr", "moi et mes trois copines", 4),
        ("fr", "un enfant", 1),
        ("fr", "y a que moi", 1),
        ("fr", "je suis toute seule", 1),
        ("fr", "moi et ma sœur", 2),
    ],
)
def test_children_count_themselves_in_their_own_words(language, text, children):
    playing = opened(language)
    playing.type(text)
    playing.finish(until=lambda p: seated(p))
    assert len(seated(playing)) == children


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("en", "go fish", "universes"),
        ("en", "war", "battle"),
        ("en", "old maid", "zassiette"),
        ("en", "ABC", "alphabet"),
        ("en", "I wanna play memory", "memory"),
        ("en", "the second one", "alphabet"),
        ("fr", "les 7 familles", "universes"),
        ("fr", "pige dans le lac", "universes"),
        ("fr", "le pouilleux", "zassiette"),
        ("fr", "le premier", "universes"),
    ],
)
def test_games_have_their_everyday_names(language, text, name):
    playing = opened(language, children=["Sam"])
    playing.type(text)
    playing.finish(until=lambda p: p.talk.unfinished)
    assert playing.saved.setup.game == name


def test_the_games_are_listed_and_explained_on_request():
    playing = opened(children=["Sam"])
    assert "battle, memory, Zassiette" in playing.type("what games do you have")
    assert "old maid" in playing.type("what's Zassiette?")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("my name is Léa", "Léa"),
        ("I'm Will", "Will"),
        ("Hugh", "Hugh"),
        ("Mary Jane", "Mary Jane"),
        ("Coala", "Coala"),
        ("Hope Brown", "Hope Brown"),
        ("Stop", None),
        ("I CANT BREATHE", None),
        ("I don't know", None),
        ("je sais pas", None),
        ("I want to stop", None),
        ("I'm hungry", None),
        ("undo", None),
        ("no", None),
        ("", None),
    ],
)
def test_a_typed_name_is_told_from_a_typed_sentence(text, name):
    playing = opened()
    playing.type("one")
    said = playing.type(text)
    assert said == f"{name}. Did I say it right?" if name else "say it right" not in said


def test_an_answer_to_a_confirmation_is_never_taken_for_a_name():
    playing = opened()
    for text in ("one", "stop", "no"):
        playing.type(text)
    assert playing.said.endswith("Koala, Fox or Squirrel?")


def test_a_child_whose_name_is_not_known_by_ear_borrows_one():
    playing = opened()
    playing.type("one")
    said = playing.give(Heard(playing.question.id, Guess(Decision.ACCEPT, (Intent("rename"),))))
    assert "we can pretend" in said
    assert "Welcome, Fox!" in playing.say(Intent.of("name", name="Fox"))


@pytest.mark.parametrize(
    ("answers", "names"),
    [
        (["c'est moi"], ["Sam"]),
        (["non je suis Emma"], ["Emma"]),
        (["moi c'est Léa", "oui"], ["Léa"]),
    ],
)
def test_a_child_may_say_who_they_are_instead_of_yes_or_no(answers, names):
    children = profiles("Sam", "Emma")
    playing = opened("fr", roster=Roster(children).seating(children[:1]))
    for answer in answers:
        playing.type(answer)
    assert seated(playing) == names
    assert "On joue à quoi" in playing.said


def test_going_back_corrects_a_typing_mistake_a_name_and_the_number_of_children():
    playing = opened()
    for text in ("three", "Smaa", "Sam", "yes"):
        playing.type(text)
    assert "Child number 1" in playing.type("go back")
    assert "How many" in playing.type("go back")
    for text in ("one", "Smaa", "go back", "Fox"):
        playing.type(text)
    assert [child.name for child in playing.talk.roster.children] == ["Fox"]
    assert "Is that you, Fox?" in playing.type("go back")


def test_children_join_and_leave_even_from_within_a_game():
    playing = playing_memory()
    for text in ("my sister wants to play", "yes", "Fox"):
        playing.type(text)
    assert seated(playing) == ["Sam", "Fox"]
    for text in ("change players", "someone is leaving", "Sam", "battle"):
        playing.type(text)
    assert [player.name for player in playing.saved.setup.players] == ["Fox", "Pixel"]


def test_a_name_given_since_the_start_is_put_right_and_keeps_its_record():
    playing = playing_memory()
    playing.finish(until=game_is_over)
    for text in ("that's not my name", "Samuel", "yes"):
        playing.type(text)
    [child] = playing.talk.roster.children
    assert (child.name, child.record("memory").played) == ("Samuel", 1)


def test_an_older_name_is_left_to_its_child():
    playing = opened(roster=Roster(profiles("Sam")), children=["Sam"])
    for text in ("change my name", "Samuel", "yes", "no"):
        playing.type(text)
    assert [child.name for child in playing.talk.roster.children] == ["Sam", "Samuel"]


@pytest.mark.parametrize("text", ["stop", "I want another game"])
def test_leaving_a_game_leads_to_the_menu_where_it_can_be_finished(text):
    playing = playing_memory()
    playing.type("3")
    state = playing.saved.state
    playing.type(text)
    assert playing.type("yes").startswith("I'll keep our game for later. What shall we play")
    playing.type("memory")
    assert "Back to our game" in playing.type("yes")
    assert playing.saved.state == state


@pytest.mark.parametrize(
    ("language", "text", "opening"),
    [
        ("en", "let's play riddles", "Time for riddles!"),
        ("en", "can we do the guessing game instead", "Time for riddles!"),
        ("fr", "je veux faire les devinettes", "On joue aux devinettes !"),
        ("fr", "on peut jouer à la bataille", "C'est la bataille"),
    ],
)
def test_a_game_that_is_named_during_another_starts_once_that_is_confirmed(language, text, opening):
    playing = game("memory", language, has_menu=True)
    playing.type(text)
    assert not playing.records("game_over")
    assert opening in playing.say(Intent("yes"))


def test_a_game_that_is_named_and_then_declined_is_forgotten():
    playing = playing_memory()
    assert playing.type("let's play riddles") == "Riddles? Do you want to change games?"
    playing.type("no")
    assert playing.type("I want to play memory").startswith("Let's go!")
    playing.type("stop")
    assert "What shall we play" in playing.type("yes")


def test_a_game_that_is_named_before_the_players_are_known_starts_once_they_are():
    playing = opened()
    assert playing.type("I wanna play riddles").startswith("In a moment!")
    playing.type("just me")
    assert "Time for riddles!" in playing.say(playing.question.options[0].intent)


def test_starting_again_deals_afresh_and_drops_the_old_save():
    playing = playing_memory()
    old = playing.saved
    playing.type("can we start over")
    playing.type("yes")
    assert playing.saved.state["cards"] != old.state["cards"]
    assert FinishedGame(old.name) in [store.document for store in playing.all(Store)]


def test_only_a_clear_yes_to_goodbye_ends_the_program():
    playing = opened(children=["Sam"])
    assert playing.type("stop") == "Is it time to say goodbye?"
    playing.mumble(Intent("yes"))
    playing.wait()
    assert not playing.over
    playing.type("bye bye")
    playing.type("yes")
    assert playing.over


@pytest.mark.parametrize(
    ("text", "then"),
    [
        ("encore !", "Le mémory !"),
        ("on rejoue", "Le mémory !"),
        ("la bataille", "C'est la bataille"),
        ("un autre jeu", "On joue à quoi"),
        ("non", "On joue à quoi"),
        ("j'ai gagné !", "On rejoue ?"),
    ],
)
def test_the_menu_lies_behind_a_game_started_by_play(text, then):
    playing = game("memory", "fr", has_menu=True, pairs=4)
    playing.finish(until=game_is_over)
    assert then in playing.type(text)


@pytest.mark.parametrize("answers", [["stop", "yes"], ["choose for me"] * 100])
def test_play_still_ends_when_it_is_stopped_or_scripted(answers):
    playing = game("memory", has_menu=True, pairs=4)
    for answer in answers:
        if not playing.over:
            playing.type(answer)
    assert playing.over
    assert len(playing.records("game_over")) == 1


def test_the_menu_lies_behind_practice():
    def practice(talk):
        yield from ask(talk, Request([talk.line("menu-again")], yes_or_no(talk)))

    plan, extras = Plan(built_in_deck, profiles("Sam")), MenuExtras(None, dict, practise)
    playing = Playing(lambda talk: practice_first(talk, plan, practice(talk), extras))
    playing.type("another game")
    assert "What shall we play" in playing.type("yes")


@pytest.mark.parametrize("language", languages())
def test_another_game_that_is_asked_for_before_the_players_are_known_is_not_forgotten(language):
    extras = MenuExtras(None, dict, practise)
    playing = Playing(lambda talk: one_game(talk, Plan(built_in_deck), "memory", extras), language)
    playing.say(Intent("other-game"))
    for _ in range(2):
        playing.say(playing.question.options[0].intent)
    assert Intent.of("game", game="universes") in [o.intent for o in playing.question.options]


@pytest.mark.parametrize("language", languages())
def test_every_kind_of_remark_has_a_reply_of_its_own_outside_a_game(language):
    for kind in INTENTS:
        playing = opened(language, children=["Sam"])
        said = playing.give(Heard(playing.question.id, Guess(Decision.ACCEPT, (Intent(kind),))))
        assert said, kind
        assert playing.talk.peek("remark-not-now").words.written not in said, kind


def test_memory_starts_small_grows_with_the_child_and_shrinks_when_it_is_too_hard():
    playing, sizes = playing_memory(), []
    for games in range(1, 4):
        sizes.append(len(playing.saved.state["cards"]))
        while len(playing.records("game_over")) < games:
            state = playing.saved.state
            card = state["cards"][state["takers"].index(None)]
            first, second = (n for n, each in enumerate(state["cards"], 1) if each == card)
            playing.type(f"{first} and {second}")
        playing.type("again")
    assert sizes == [8, 12, 16]
    for text in ("this is too hard", "start again", "yes"):
        playing.type(text)
    assert len(playing.saved.state["cards"]) == 16


def test_a_rematch_after_resuming_does_not_inherit_a_beginners_hints():
    playing = opened(saved=game("memory", hints=True, pairs=4).saved)
    playing.type("yes")
    playing.finish(until=game_is_over)
    playing.type("yes")
    assert not playing.saved.setup.hints


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("présent", "Léo"),
        ("je suis là", "Léo"),
        ("c'est moi", "Léo"),
        ("oui maîtresse", "Léo"),
        ("moi c'est Inès", "Inès"),
        ("c'est moi Inès", "Inès"),
        ("il est absent", None),
        ("il est malade", None),
        ("Léo est malade", None),
        ("il est aux toilettes", None),
    ],
)
def test_the_roll_call(text, name):
    leo, *others = profiles("Léo", "Inès")
    present = []

    def script(talk):
        present.append((yield from roll_call(talk, talk.line("menu-hello"), leo, others)))

    Playing(script, "fr").type(text)
    assert [child and child.name for child in present] == [name]


@pytest.mark.parametrize(
    ("names", "called"),
    [
        (("Zoë", "Zoe"), ["Zoë Lee", "Zoe Khan"]),
        (("Sara", "Sarah"), ["Sara Lee", "Sarah Khan"]),
        (("Lilly", "Lili"), ["Lilly Lee", "Lili Khan"]),
        (("Sam", "Sham"), ["Sam", "Sham"]),
    ],
)
def test_first_names_that_sound_alike_are_called_with_their_surnames(names, called):
    pairs = zip(names, ("Lee", "Khan"), strict=True)
    pupils = [Roster().newcomer(f"{first} {surname}", first) for first, surname in pairs]
    assert [child.words.written for child in told_apart(pupils)] == called


@pytest.mark.parametrize(("language", "text"), [("en", "rhymes"), ("fr", "les syllabes")])
def test_practice_goes_by_the_names_of_its_exercises(language, text):
    locale = load_locale(language)
    assert understand(text, locale.grammar(["game"])).best.get("game") == "letters"


@pytest.mark.parametrize("language", languages())
def test_four_children_are_not_offered_a_game_for_three(language):
    playing = opened(language, children=["Sam", "Emma", "Mia", "Tom"])
    offered = {option.intent.get("game") for option in playing.question.options}
    assert "memory" in offered
    assert "universes" not in offered


@pytest.mark.parametrize(
    ("language", "text", "friend"),
    [
        ("en", "I want to play with the unicorn", "Domino"),
        ("fr", "je veux jouer avec le dragon", "Virgule"),
    ],
)
def test_a_child_can_ask_for_a_friend(language, text, friend):
    playing = opened(language, children=["Sam"])
    assert playing.type(text).startswith(friend)
    playing.press(Intent.of("game", game="memory"))
    assert [player.name for player in playing.saved.setup.players] == ["Sam", friend]


def test_lots_are_drawn_for_children_who_want_different_games():
    said = opened(children=["Mia", "Tom"]).type("we can't agree which game")
    assert "I drew lots" in said
    assert all(name in said for name in ("Mia", "Tom"))
