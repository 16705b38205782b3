import random
from dataclasses import replace

import pytest

from scripts.benchmarks.playmate import quoted
from scripts.benchmarks.refereed import games, spoken
from tests.support.playing import Playing, game, practise, profiles
from voicegame.decks import built_in_deck
from voicegame.dialogue.games.match import resumed_game
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu
from voicegame.dialogue.menu.saves import playable
from voicegame.dialogue.scene import Area, Scene
from voicegame.language.grammar import Decision, Intent
from voicegame.language.intents import INTENTS
from voicegame.language.locale import languages
from voicegame.language.matching.understanding import understand
from voicegame.problem import ProblemError


def refereed(*said, name="universes", language="en", children=("Sam", "Emma"), **options):
    """With this seed, Emma starts both games."""
    playing = game(name, language, children, real_cards=True, quick=True, **options)
    for words in said:
        playing.type(words)
    return playing


@pytest.mark.parametrize(("name", "players"), [("universes", 2), ("universes", 3), ("alphabet", 3)])
def test_children_who_slip_and_are_misheard_get_the_true_result(name, players):
    outcomes = [games.play(name, players, seed, quick=True).outcome for seed in range(2)]
    assert all(each.is_right and not each.unfounded for each in outcomes)
    assert sum(each.slips for each in outcomes)
    assert sum(each.mishearings for each in outcomes)


@pytest.mark.parametrize("name", ["universes", "alphabet"])
def test_with_no_fault_all_that_it_says_is_true_and_it_doubts_nothing(name):
    for seed in range(2):
        outcome = games.play(name, 3, seed, quick=True, faults=False).outcome
        assert (outcome.is_right, outcome.unfounded, outcome.out_of_step) == (True, [], [])
        assert not [message for message in outcome.messages if "doubt" in message]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "language", "options"),
    [("universes", "fr", {"universes": 2, "cards": 3}), ("alphabet", "en", {"quick": True})],
)
def test_a_spoken_game_is_heard_to_its_true_result(name, language, options, tmp_path):
    table = games.Table(name, 2, language, 0, options, 0)
    player, transcript = spoken.play(table, "whisper", tmp_path)
    assert table.outcome.is_right, transcript
    assert player.understood >= max(8, player.spoken * 0.6), transcript


def test_it_explains_the_deal_and_shows_no_hand():
    playing = refereed()
    assert "cards numbered 1 to 4 from the farm, the sea, the jungle, the sky and" in playing.said
    assert "Sam, shuffle them, and give everyone 4 cards" in playing.said
    playing.type("ready")
    assert Area.HAND not in {row.area for scene in playing.all(Scene) for row in scene.rows}


def test_it_remembers_only_what_was_said_aloud():
    playing = refereed("ready", "the cow", "here you go", "the pig", "go fish", "no")
    assert "From what I heard, Emma has the cow." in playing.type("hint")
    assert "I haven't heard who has the pig." in playing.type("where is the pig")
    assert "Emma asked for the pig, with no luck" in playing.type("who asked for what")
    assert "I can't see your cards" in playing.type("my cards")
    assert "Sam has 3 cards and Emma has 6 cards" in playing.type("how many cards")
    moves = len(playing.records("move"))
    assert "you have to choose" in playing.type("choose for me")
    assert len(playing.records("move")) == moves


def test_an_answer_that_cannot_be_true_is_checked_once_and_then_believed():
    before = ("ready", "the cow", "here you go", "the pig", "go fish", "no", "the cow")
    playing = refereed(*before)
    assert "I thought you had the cow. Check again." in playing.type("go fish")
    assert "Sam gets the cow from Emma" in playing.type("yes")
    playing = refereed(*before, "go fish")
    assert "you know best" in playing.type("no")
    playing.type("no")
    assert "I haven't heard who has the cow" in playing.type("where is the cow")


def test_an_answer_that_names_another_card_mends_the_request():
    assert refereed("ready", "the cow").type("I don't have the pig").startswith("The pig?")


def test_the_draw_is_ordered_once_however_often_the_question_is_put():
    playing = refereed("ready", "the cow")
    assert "Emma, draw a card." in playing.type("go fish")
    assert "draw a card" not in playing.wait() + playing.type("score")
    playing.type("no")
    assert "if you haven't yet" in playing.type("go back")


def test_it_asks_who_built_only_if_it_cannot_tell():
    assert "Who has built the farm: Sam or Emma?" in refereed("ready").type("I built the farm")
    playing = refereed("ready", "the cow", "here you go")
    assert "Emma builds the farm!" in playing.type("I built the farm")
    assert "Sam has no universe and Emma has one universe" in playing.said


def test_once_the_builder_that_it_worked_out_is_undone_it_asks_and_can_be_overruled():
    playing = refereed("ready", "the cow", "here you go", "I built the farm", "go back")
    assert "Who has built the farm: Sam or Emma?" in playing.type("I built the farm")
    assert "Count together" in playing.type("Sam")
    assert "Sam builds the farm!" in playing.type("yes")


def test_a_universe_can_be_announced_as_a_remark_that_names_it_and_its_builder():
    remark = Intent.of("built", thing="the sea", player="Sam")
    assert "Sam builds the sea!" in refereed("ready").say(remark)


def test_a_card_that_does_not_fit_is_spelled_and_stays_if_all_agree():
    playing = refereed("Mimi", name="alphabet")
    assert "Y, O, Y, O. There's no L, M or N. Take it back" in playing.type("Yoyo")
    assert "Does Yoyo stay on the table?" in playing.type("Yoyo")
    assert "you need X, Y or Z" in playing.type("yes")


@pytest.mark.parametrize(
    ("name", "language", "said", "reply"),
    [
        ("universes", "en", ["ready", "no, it's Sam's turn"], "Sam"),
        ("universes", "en", ["ready", "there's nothing in the bowl"], "the bowl is empty"),
        ("universes", "en", ["ready", "I've got all the sea cards"], "Who has built the sea"),
        ("universes", "en", ["ready", "the cow", "go fish", "I drew the cow"], "Lucky you"),
        ("universes", "en", ["ready", "the cow", "no", "it's not the cow"], "Not this time"),
        ("universes", "en", ["ready", "the cow", "no", "I got the pig"], "Not this time"),
        ("universes", "fr", ["prêt", "la vache", "non", "c'est pas la vache"], "Pas cette fois"),
        ("universes", "fr", ["on est prêts", "c'est au tour de Sam"], "Sam"),
        ("universes", "fr", ["ça y est", "j'ai toute la ferme"], "Qui a construit la ferme"),
        ("universes", "fr", ["prêt", "la vache", "pige", "bonne pioche"], "Quelle chance"),
        ("alphabet", "en", ["Mimi", "no, Hans is on top"], "you need G, H or I"),
        ("alphabet", "en", ["Mimi", "Sam has three cards"], "Okay, Sam has 3 cards"),
        ("alphabet", "fr", ["Mimi", "il me reste deux cartes", "Emma"], "Emma a 2 cartes"),
        ("alphabet", "fr", ["Mimi", "j'ai gagné", "Emma", "oui"], "Emma gagne"),
    ],
)
def test_children_put_it_right_in_their_own_words(name, language, said, reply):
    playing = refereed(*said, name=name, language=language)
    assert reply in playing.said
    assert "Emma" not in playing.said or reply != "Sam"


@pytest.mark.parametrize("language", languages())
def test_every_phrase_that_it_teaches_and_every_label_is_understood(language):
    checked = set()
    for name, start in (("universes", []), ("alphabet", ["Mimi"])):
        playing = refereed(*start, name=name, language=language, children=("Sam", "Emma", "Nina"))
        for _ in range(80):
            if playing.over:
                break
            question = playing.question
            kind = frozenset(template.intent for template in question.grammar.templates)
            few = (*question.options[:2], *question.options[-5:])
            meant = {said: o.intent for o in few for said in (o.label.written, o.utterance)}
            for said, intent in (dict.fromkeys(quoted(playing.said)) | meant).items():
                if (kind, said) not in checked:
                    checked.add((kind, said))
                    guess = understand(said, question.grammar)
                    assert guess.decision is Decision.ACCEPT, (said, playing.said)
                    assert intent is None or guess.best.covers(intent), (said, guess)
            playing.press(playing.talk.chance.choice(few).intent)
    assert len({kind for kind, _ in checked}) >= 10


@pytest.mark.parametrize("name", ["universes", "alphabet"])
def test_any_remark_at_any_question_gets_a_reply_and_the_game_stays_sound(name):
    remarks = [Intent(each) for each, row in INTENTS.items() if not row.suspends_play]
    playing, chance = refereed(name=name, children=("Sam", "Emma", "Nina")), random.Random(0)
    for remark in (*remarks, *chance.choices(remarks, k=60)):
        assert playing.press(remark)
        if len(playing.effects) > 300:
            playing.press(chance.choice(playing.question.options[-6:]).intent)
        if playing.over:
            break
    assert playing.records("move")
    assert playable(playing.saved)


@pytest.mark.parametrize(
    ("name", "said", "recap", "then"),
    [
        ("universes", [], "shuffle them", "ready"),
        ("universes", ["ready", "the cow"], "Emma was asking Sam for the cow", "go fish"),
        ("alphabet", ["Mimi", "Hans"], "Hans is on top", "Gustave"),
    ],
)
def test_a_game_is_resumed_at_the_question_that_was_open(name, said, recap, then):
    playing = refereed(*said, name=name)
    assert playable(playing.saved)
    again = Playing(lambda talk: resumed_game(talk, playing.saved))
    assert recap in again.said
    playing.type(then), again.type(then)
    assert again.saved.state == playing.saved.state


def test_a_save_with_a_card_in_no_place_is_not_played():
    saved = refereed("ready").saved
    known = {**saved.state["known"], "places": {**saved.state["known"]["places"], "the cow": []}}
    assert not playable(replace(saved, state={**saved.state, "known": known}))


@pytest.mark.parametrize(
    ("table", "message"),
    [({"children": ["Sam"]}, "setup-real-players"), ({"friends": 1}, "setup-real-friends")],
)
def test_somebody_must_hold_each_hand(table, message):
    with pytest.raises(ProblemError, match=message):
        refereed(**table)


def in_the_menu(*names):
    plan, extras = Plan(built_in_deck, profiles(*names)), MenuExtras(None, dict, practise)
    return Playing(lambda talk: menu(talk, plan, extras, ask_language=False))


def test_the_menu_leads_to_a_referee_and_back_to_the_computers_cards():
    playing = in_the_menu("Sam", "Emma")
    assert "universes or alphabet" in playing.type("real cards")
    playing.type("universes")
    assert "numbered 1 to 4 from the farm, the sea, the jungle, the sky" in playing.type("short")
    for words in ("another game", "yes", "universes"):
        playing.type(words)
    playing.finish(until=lambda each: len(each.records("move")) > 1)
    assert not playing.saved.setup.options.get("real_cards")


def test_the_menu_offers_only_what_so_many_can_play():
    assert "at least two players" in in_the_menu("Sam").type("real cards")
    assert "shuffle the alphabet cards" in in_the_menu(*"ABCD").type("real cards")
