from itertools import pairwise

import pytest

from voicegame.decks import built_in_deck
from voicegame.language.grammar import Decision, Intent, Term
from voicegame.language.locale import load_locale
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.models.vosk_folder import open_model
from voicegame.recognition.vosk.decision import Alternative, decide
from voicegame.recognition.vosk.respelling import Respelling
from voicegame.recognition.vosk.vocabulary import Vocabulary

pytestmark = pytest.mark.slow

ACCEPT, CONFIRM, REJECT = Decision.ACCEPT, Decision.CONFIRM, Decision.REJECT


@pytest.fixture(scope="module")
def respelling(tiny_vosk):
    locale, folder = load_locale("en"), tiny_vosk("en")
    requests = request_grammar(locale, built_in_deck("en"), [Term("Sam", ("Sam",))])
    vocabulary = Vocabulary(open_model(folder), folder, locale)
    return Respelling(requests | command_grammar(locale), vocabulary, locale)


def judge(respelling, scores, likely=()):
    alternatives = [Alternative(tuple(text.split()), score) for text, score in scores.items()]
    guess = decide(alternatives, respelling, likely)
    return guess.decision, guess.best.get("card") if guess.ranked else None


@pytest.mark.parametrize(
    ("scores", "decision", "card"),
    [
        ({"do you have the cow": 0}, ACCEPT, "the cow"),
        ({"um the cow": 0}, ACCEPT, "the cow"),
        ({"sam do to have the cow": 0}, ACCEPT, "the cow"),
        ({"the goat": 0, "the boat": -5}, ACCEPT, "the goat"),
        ({"the goat": 0, "a goat": -0.1, "sam the goat": -0.2}, ACCEPT, "the goat"),
        ({"the goat": 0, "the boat": -1}, CONFIRM, "the goat"),
        ({"the cow do you have": 0}, CONFIRM, "the cow"),
        ({"cow the have you do sam": 0}, CONFIRM, "the cow"),
        ({"the cow no the pig": 0}, CONFIRM, "the pig"),
        ({"the house": 0, "the mouse": -1}, CONFIRM, "the mouse"),
        ({"the house": 0, "the mouse": -5}, REJECT, None),
        ({"[unk] [unk] cow [unk]": 0}, REJECT, None),
        ({"sam do you have not the cow": 0}, CONFIRM, None),
        ({"": 0}, REJECT, None),
    ],
)
def test_the_three_decisions(respelling, scores, decision, card):
    assert judge(respelling, scores) == (decision, card)


def test_a_likely_answer_tips_a_near_tie_and_no_more(respelling):
    boat = [Intent.of("ask", card="the boat")]
    assert judge(respelling, {"the goat": 0, "the boat": -0.2}, boat) == (CONFIRM, "the boat")
    assert judge(respelling, {"the goat": 0, "the boat": -3}, boat) == (ACCEPT, "the goat")


def test_the_samples_hold_every_pair_of_neighbouring_words(respelling):
    def pairs(sentences):
        return {pair for words in sentences for pair in pairwise(("", *words, ""))}

    requests = (Intent.of("ask", card=card.name) for card in built_in_deck("en").cards)
    needed = pairs(words for intent in requests for words in respelling.sentences(intent))
    assert len(needed) > 300
    assert needed <= pairs(respelling.samples)
