import pytest

from scripts.benchmarks.playmate import remark_figures
from scripts.benchmarks.remarks import Outcome, held_out
from tests.support.playing import game
from voicegame.dialogue.effects import Line, Volume
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.inputs import Heard
from voicegame.dialogue.replies.remarks import reply
from voicegame.language.grammar import Intent
from voicegame.language.intents import INTENTS, Handler
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand

every_language = pytest.mark.parametrize("language", languages())


def at_own_turn(name="universes", language="en", **options):
    playing = game(name, language, quick=True, has_menu=True, **options)
    playing.finish(until=lambda p: p.question.wait is None)
    return playing


def spoken(playing, text):
    return playing.give(Heard(playing.question.id, understand(text, playing.question.grammar)))


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        ("en", "what's a satellite", "The satellite? A "),
        ("en", "what does the cow say?", "Moo!"),
        ("en", "what noise does the moon make", "no sound for that"),
        ("en", "what's a universe", "a family of cards"),
        ("en", "what's the jungle", "4 cards: the lion, the tiger, the elephant and the giraffe"),
        ("en", "what's the forest", "like the owl, the wolf and the bear"),
        ("en", "who's Pixel", "Pixel: That's me! I'm a pretend robot"),
        ("en", "who is Gustave", "frog"),
        ("en", "how many cards does Pixel have", "and Pixel has"),
        ("en", "does Pixel have my cards or the cow", "secret"),
        ("en", "how do you spell goat", "G, O, A, T."),
        ("en", "how do you spell my name", "S, A, M."),
        ("en", "how do you spell yeti", "I only know about my cards"),
        ("en", "how do you spell mummy", "I only know about my cards"),
        ("en", "what does cheat mean", "I only know about my cards"),
        ("en", "who even is Pixel", "I'm a pretend robot"),
        ("en", "why is the sky blue", "A grown-up might"),
        ("en", "I have no cards anymore", "You have the"),
        ("en", "teacher he pushed me", "get a grown-up"),
        ("en", "which ones do I need", "you need"),
        ("en", "what can I play", "you need"),
        ("en", "what's braille", "Dots 1, 2 and 3"),
        ("en", "what are syllables", "a piece of a word"),
        ("fr", "je peux demander quoi", "Pour "),
        ("fr", "Pixel il a quoi", "C'est un secret"),
        ("en", "what noise does a yeti make", "I only know about my cards"),
        ("en", "let's play", "Let's go!"),
        ("en", "are you a real person", "not a person"),
        ("en", "go fish!", "First, you ask"),
        ("en", "the cow and the pig", "One at a time"),
        ("en", "la vache", "In English, that's the cow"),
        ("en", "zxqv glorp", "I didn't understand that"),
        ("fr", "c'est quoi un satellite", "Le satellite ? Une machine"),
        ("fr", "ça veut dire quoi piocher", "prendre une nouvelle carte"),
        ("fr", "épelle zèbre", "Z, È, B, R, E."),
        ("fr", "comment on écrit maman", "Je ne connais que mes cartes"),
        ("fr", "j'y arrive même pas", "Je vais t'aider"),
        ("fr", "tu parles trop vite toi", "moins vite"),
        ("fr", "elle a des cornes la vache", "La vache ? "),
        ("fr", "meuh", "On dirait la vache"),
        ("fr", "maman !", "Va le chercher"),
        ("fr", "t'es là", "Je suis là"),
        ("fr", "t'as triché", "beaucoup de hasard"),
        ("fr", "c'est trop dur", "Je vais t'aider. Pour "),
        ("fr", "chante l'alphabet", "W, X, Y, Z !"),
        ("fr", "the cow", "En français, c'est la vache"),
    ],
)
def test_a_remark_is_answered_and_the_question_asked_again(language, text, answer):
    playing = at_own_turn(language=language)
    moves, question = playing.records("move"), playing.all(Line)[-1].words.written
    said = playing.type(text)
    assert answer in said
    assert said.endswith(question)
    assert playing.records("move") == moves


@every_language
def test_remarks_by_another_writer_get_a_fitting_reply_and_cause_no_move(language):
    remarks = [remark for remark in held_out(language) if not remark.is_in_need]
    counts = remark_figures(load_locale(language), remarks)
    assert len(remarks) > 300
    assert counts[Outcome.FITTING] >= 0.82 * len(remarks)
    assert counts[Outcome.ABSURD] <= 0.04 * len(remarks)
    assert counts[Outcome.ALARM] <= 0.01 * len(remarks)
    assert counts["moves"] == 0


@every_language
@pytest.mark.parametrize("name", HOSTS)
def test_every_kind_of_remark_has_a_reply_of_its_own_in_every_game(name, language):
    playing = at_own_turn(name, language)
    stand_in, moves = playing.talk.peek("remark-not-now"), playing.records("move")
    for kind, row in INTENTS.items():
        if row.handler is Handler.CHOOSE or (name, kind) == ("zassiette", "pointing"):
            continue
        said = playing.say(Intent(kind))
        assert said, kind
        assert stand_in.words.written not in said, kind
        if row.suspends_play:
            playing.press(playing.question.options[-1].intent)
        playing.press(Intent("repeat"))
    assert playing.records("move") == moves


@every_language
def test_every_word_and_game_can_be_explained(language):
    talk = game(language=language).talk
    for term in (*talk.locale.terms("word"), *talk.locale.terms("game")):
        assert list(reply(talk, Intent.of("about", thing=term.value)))


def test_it_means_the_last_card_that_the_game_named():
    playing = at_own_turn()
    playing.type("what does the duck say")
    assert playing.type("what is it?").startswith("The duck? ")
    assert "D, U, C, K" in playing.type("how is it spelled")


@pytest.mark.parametrize("name", HOSTS)
def test_those_who_do_not_speak_can_ask_too(name):
    playing = at_own_turn(name)
    playing.type("who's Mimi")
    offered = {command.intent.name: command.intent for command in playing.question.commands}
    assert {"louder", "quieter", "other-game", "restart"} <= offered.keys()
    about = playing.press(offered["about"])
    assert about.startswith("That's for you to find" if name == "riddles" else "Mimi? ")
    assert ("Nice try" if name == "riddles" else "M, I, M, I") in playing.press(offered["spell"])
    assert playing.press(offered["count"]).startswith(("You have ", "Your team has "))


def test_do_i_have_it_tells_the_truth_and_keeps_a_secret():
    playing = at_own_turn(children=["Sam", "Emma"], secret=True)
    own, other = (playing.saved.state["hands"][playing.question.player - n][0] for n in (0, 1))
    said = playing.type(f"do I have {own}")
    assert said.index("cover your ears") < said.index(f"You have {own}")
    assert f"You don't have {other}" in playing.type(f"have I got {other}")


def test_a_card_without_a_description_is_placed_in_its_universe():
    playing = at_own_turn(deck={"the shed": ["the rake", "the hoe"], "the pond": ["a", "b", "c"]})
    assert "It's a card from the shed." in playing.type("what's a rake")


def test_the_volume_changes_by_steps_up_to_a_limit_and_is_remembered():
    playing = at_own_turn()
    replies = [playing.type(text) for text in ("louder", "I can't hear you", "speak up", "louder")]
    assert playing.all(Volume) == [Volume(1), Volume(2), Volume(3)]
    assert "as loud as I go" in replies[-1]
    playing.type("you're hurting my ears")
    assert playing.talk.settings.volume == 2


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "the blobster"), ("en", "I ask for the smocolate"), ("fr", "la marotte")],
)
def test_a_word_that_only_rhymes_with_a_card_is_confirmed(language, text):
    assert understand(text, at_own_turn(language=language).question.grammar).decision == "confirm"


def test_a_television_gets_two_replies():
    playing = at_own_turn()
    replies = [spoken(playing, "yesterday we went to the shops") for _ in range(3)]
    assert [bool(each) for each in replies] == [True, True, False]


@pytest.mark.parametrize(
    ("language", "text", "command"),
    [
        ("en", "wait for me", "pause"),
        ("en", "wait a sec", "pause"),
        ("en", "can we stop", "stop"),
        ("en", "make it stop", "stop"),
        ("en", "speak up", "louder"),
        ("en", "say that one more time", "repeat"),
        ("fr", "attends-moi", "pause"),
        ("fr", "on peut arrêter maintenant", "stop"),
        ("fr", "j'entends presque rien", "louder"),
    ],
)
def test_a_command_in_other_words_is_the_same_command(language, text, command):
    playing = at_own_turn(language=language)
    usual = understand(playing.talk.locale.phrase(command), playing.question.grammar)
    assert understand(text, playing.question.grammar) == usual


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        ("en", "stop it Tom", "Everyone gets a turn"),
        ("en", "Mia keeps shouting", "Everyone gets a turn"),
        ("en", "we don't want the same game", "Let's take turns! Finish this game."),
        ("en", "how many games have I won altogether", "You haven't finished a game yet"),
        ("en", "I want to be with Mia", "the team game"),
        ("fr", "elle a répondu à ma place", "Je ne vois pas ce qui se passe"),
        ("fr", "Mia arrête pas de crier", "chacun son tour"),
        ("fr", "on veut pas le même jeu", "Chacun son tour ! On finit"),
        ("fr", "je veux être avec Mia", "jeu en équipe"),
        ("fr", "j'ai gagné combien de parties", "pas encore fini de partie"),
    ],
)
def test_children_who_play_together_are_helped_to_get_on(language, text, answer):
    playing = at_own_turn(language=language, children=["Mia", "Tom"])
    assert answer in playing.type(text)
    assert playing.all(Volume) == playing.records("move") == []


def test_an_answer_that_is_always_taken_for_a_remark_brings_easier_questions():
    playing = at_own_turn()
    replies = [spoken(playing, "hooray") for _ in range(5)]
    assert " or " in replies[3]
    assert [option.intent.name for option in playing.question.options] == ["yes", "no"]


def test_a_child_may_ask_for_the_same_cry_again_and_again():
    playing = at_own_turn()
    assert all("Moo" in spoken(playing, "what does the cow say") for _ in range(5))


def test_the_log_names_the_kind_of_a_remark_and_none_of_its_words():
    playing = at_own_turn()
    playing.type("my tooth is wobbly")
    assert playing.records("heard")[-1] == {"decision": "reject", "remark": "story"}


@pytest.mark.parametrize("comes_back", [True, False])
def test_the_game_waits_for_a_child_who_goes_to_the_toilet_or_answers_after_all(comes_back):
    playing = at_own_turn("memory")
    assert spoken(playing, "I need to pee").endswith('say "let\'s play".')
    assert [playing.wait(), playing.chatter()] == ["", ""]
    if comes_back:
        assert spoken(playing, "I'm back").endswith("Which number do you turn over?")
    assert spoken(playing, "three").startswith("Number 3.")
