"""Children answer in whole sentences, which are mostly made of the question's own words."""

import pytest

from tests.dialogue.test_menu import opened
from tests.support.playing import game, profiles
from voicegame.language.grammar import Intent
from voicegame.storage.profiles import Roster


def after(playing, inputs):
    """What is said after the last of some inputs, which bars part."""
    return [playing.type(text) for text in inputs.split("|")][-1]


@pytest.mark.parametrize(
    ("language", "inputs"),
    [
        ("en", "goodbye|no I don't want to say goodbye"),
        ("en", "goodbye|no bye"),
        ("en", "goodbye|no it's not time to say goodbye"),
        ("en", "stop|why do we have to stop|why do we have to stop"),
        ("en", "stop|yes I want to keep playing"),
        ("en", "stop|yes but later|no"),
        ("en", "start again|no stop|no"),
        ("en", "another game|no I like memory"),
        ("fr", "stop|je veux pas qu'on arrête|non"),
        ("fr", "stop|oui mais pas maintenant"),
        ("fr", "au revoir|j'ai pas dit au revoir"),
        ("en", "stop|I don't really want to stop"),
        ("en", "stop|yes I want to play"),
        ("en", "start again|no don't start again"),
        ("en", "another game|no I don't want another game"),
        ("en", "I don't want to stop"),
        ("en", "I don't need to pee"),
        ("fr", "au revoir|non pas au revoir"),
        ("fr", "stop|j'ai pas envie d'arrêter"),
        ("fr", "stop|on arrête pas"),
        ("fr", "on recommence|non je veux pas recommencer"),
        ("fr", "un autre jeu|non je veux pas changer de jeu"),
        ("fr", "je veux pas un autre jeu"),
    ],
)
def test_a_wish_that_is_denied_leaves_the_game_as_it_was(language, inputs):
    playing = game("memory", language, has_menu=True)
    question = playing.question.options
    after(playing, inputs)
    assert not playing.records("game_over")
    assert playing.question.options == question


@pytest.mark.parametrize(
    ("language", "inputs", "then"),
    [
        ("en", "another game|yes I want to change", "What shall we play"),
        ("en", "another game|riddles", "Time for riddles"),
        ("en", "stop|I really want to", "See you soon"),
        ("en", "stop|flibber|yes", "See you soon"),
        ("en", "another game not this one|yes", "What shall we play"),
        ("en", "I want to play go fish|yes", "short game"),
        ("fr", "je veux un autre jeu pas celui-là|oui", "On joue à quoi"),
        ("fr", "bouge pas je reviens", "On fait une pause"),
        ("fr", "un autre jeu|oui les devinettes", "On joue aux devinettes"),
        ("fr", "on peut pas changer de jeu|oui je veux changer", "On joue à quoi"),
    ],
)
def test_a_wish_or_a_yes_holds_with_more_words_around_it(language, inputs, then):
    assert then in after(game("memory", language, has_menu=True), inputs)


@pytest.mark.parametrize(
    ("language", "text", "then"),
    [
        ("en", "let's not play again", "What shall we play"),
        ("en", "yes I want to play", "Memory!"),
        ("en", "who won", "pair"),
        ("fr", "on rejoue pas", "On joue à quoi"),
        ("fr", "le même", "Le mémory !"),
    ],
)
def test_shall_we_play_again(language, text, then):
    playing = game("memory", language, has_menu=True, pairs=4)
    playing.finish(until=lambda p: p.records("game_over"))
    assert then in playing.type(text)


@pytest.mark.parametrize(
    ("language", "inputs", "then"),
    [
        ("en", "I'm five", "How many children"),
        ("en", "two|just me", "How many children"),
        ("en", "I'm alone|I'm a squirrel", "Welcome, Squirrel!"),
        ("en", "one|not koala|the last one", "Welcome, Hamster!"),
        ("en", "one|Fox M", "Fox M. Did I say it right?"),
        ("en", "one|no I'm Jean Paul", "Jean Paul. Did I say it right?"),
        ("en", "one|Fox please", "Welcome, Fox!"),
        ("en", "one|Lea|perfect", "Welcome, Lea!"),
        ("en", "one|Koala|I don't want to play alphabet", "Battle, memory"),
        ("en", "one|Koala|go fish|no I want memory", "Memory! Cards are hiding"),
        ("en", "one|Koala|memory|my mum is leaving|yes|no", "What shall we play"),
        ("en", "two|Koala|Fox|memory|Fox is leaving|no Koala is leaving|yes", "Bye, Koala!"),
        ("en", "one|Koala|I want to play", "What shall we play"),
        ("en", "one|Koala|someone is joining|no", "What shall we play"),
        ("en", "one|Koala|universes|a short one", "This is Universes Battle"),
        ("en", "two|Koala|Fox|memory|Fox is leaving|yes", "Bye, Fox!"),
        ("en", "one|Koala|memory|stop|yes|riddles|stop|yes|memory|carry on", "Back to our game"),
        ("en", "one|Koala|memory|stop|yes|memory|a new one", "Memory! Cards are hiding"),
        ("fr", "moi|je choisis écureuil", "Bienvenue, Écureuil !"),
        ("fr", "moi|aucun|le deuxième", "Bienvenue, Hérisson !"),
        ("fr", "moi|Koala|mémory|je vais faire pipi|j'ai fini", "C'est reparti"),
    ],
)
def test_the_menu(language, inputs, then):
    assert then in after(opened(language), inputs)


@pytest.mark.parametrize(
    ("inputs", "names"),
    [
        ("yes we are", ["Lola", "Tom"]),
        ("only Tom", ["Tom"]),
        ("yes but not Tom", ["Lola"]),
        ("Tom isn't here", ["Lola"]),
        ("just me|Tom", ["Tom"]),
    ],
)
def test_one_of_last_times_children_may_be_away(inputs, names):
    playing = opened(roster=Roster().seating(profiles("Lola", "Tom")))
    after(playing, f"{inputs}|riddles")
    assert [player.name for player in playing.saved.setup.players] == names


@pytest.mark.parametrize(
    ("name", "language", "inputs", "then"),
    [
        ("memory", "en", "I think it's 3", "Number 3."),
        ("memory", "fr", "je crois que c'est le 3", "Le 3."),
        ("battle", "en", "turn over|N comes later", "Yes, it's N!"),
        ("battle", "en", "turn over|C is later than N", "Listen."),
        ("battle", "en", "turn over|what's my card", "You have N for Neptune."),
        ("battle", "fr", "on retourne|c'est N qui est le plus loin", "Oui, c'est N !"),
        ("battle", "fr", "on retourne|c'est après", "Quelle lettre"),
        ("alphabet", "en", "I want to play Neptune", "Neptune!"),
        ("alphabet", "fr", "je veux jouer Neptune", "Neptune !"),
        ("riddles", "en", "it sounds like a pig", "Yes, the pig!"),
        ("riddles", "en", "pig|is it big", "That's for you to find!"),
        ("riddles", "en", "pig|cow|horse|the second one", "The penguin!"),
        ("riddles", "fr", "c'est un petit cochon", "Oui, le cochon !"),
        ("team", "en", "yes|no|how many cards", "Your team has 3 cards, and Biscuit has 6."),
    ],
)
def test_the_games(name, language, inputs, then):
    assert after(game(name, language, quick=True), inputs).startswith(then)


@pytest.mark.parametrize(
    ("inputs", "card"),
    [("Tom, do you have the sun", "the sun"), ("no the star|the first one", "the star")],
)
def test_who_do_you_ask_takes_a_whole_request_or_another_card(inputs, card):
    playing = game(children=["Lola", "Tom"], friends=1, seed=4, quick=True)
    assert after(playing, "no|the sun").startswith("Who do you ask")
    after(playing, inputs)
    assert playing.records("move")[-1]["move"] == {"target": 1, "card": card}


def test_after_two_misses_the_first_of_the_two_cards_offered_can_be_picked():
    playing = game(quick=True)
    playing.finish(until=lambda p: p.question.wait is None)
    playing.chatter()
    first = playing.chatter().split(" or ")[0]
    playing.say(Intent.of("place", place="0"))
    [move, *_] = (m["move"] for m in playing.records("move") if m["player"] == "Sam")
    assert first.endswith(move["card"])
