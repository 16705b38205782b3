import math
from itertools import pairwise

import pytest

from voicegame.decks import built_in_deck
from voicegame.language.grammar import Intent, Term
from voicegame.language.locale import load_locale
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.models.vosk_folder import open_model
from voicegame.recognition.candidates import Candidates
from voicegame.recognition.scorer import Scorer
from voicegame.recognition.vosk.engine import SCORER
from voicegame.recognition.vosk.evidence import Alternative, add_alternatives
from voicegame.recognition.vosk.respelling import Respelling
from voicegame.recognition.vosk.vocabulary import Vocabulary

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def respelling(tiny_vosk):
    locale, folder = load_locale("en"), tiny_vosk("en")
    requests = request_grammar(locale, built_in_deck("en"), [Term("Sam", ("Sam",))])
    vocabulary = Vocabulary(open_model(folder), folder, locale)
    return Respelling(requests | command_grammar(locale), vocabulary, locale)


def chance_of(card, scores, respelling):
    """After the first stage, for a second and a half of sound."""
    alternatives = [Alternative(tuple(text.split()), score) for text, score in scores.items()]
    found = Candidates(respelling.grammar)
    add_alternatives(found, alternatives, respelling)
    candidates = found.listed({"sound: seconds": math.log(1.5)})
    chances = zip(candidates, Scorer.load(SCORER).probabilities(candidates), strict=True)
    return sum(chance for each, chance in chances if each.intent.get("card") == card)


@pytest.mark.parametrize(
    ("scores", "card", "least", "most"),
    [
        ({"do you have the cow": 0}, "the cow", 0.85, 1),
        ({"um the cow": 0}, "the cow", 0.85, 1),
        ({"sam do to have the cow": 0}, "the cow", 0.5, 1),
        ({"the cow no the pig": 0}, "the pig", 0.5, 1),
        ({"the goat": 0, "the boat": -5}, "the goat", 0.85, 1),
        ({"the goat": 0, "a goat": -0.1, "sam the goat": -0.2}, "the goat", 0.85, 1),
        ({"the goat": 0, "the boat": -0.2}, "the goat", 0.1, 0.8),
        ({"the goat": 0, "the boat": -0.2}, "the boat", 0.1, 0.8),
        ({"cow the have you do sam": 0}, "the cow", 0.1, 0.8),
        ({"the house": 0, "the mouse": -1}, "the mouse", 0.1, 0.8),
        ({"the house": 0, "the mouse": -5}, "the mouse", 0, 0.6),
        ({"[unk] [unk] cow [unk]": 0}, "the cow", 0, 0.1),
        ({"sam do you have not the cow": 0}, "the cow", 0, 0.1),
        ({"": 0}, "the cow", 0, 0),
    ],
)
def test_word_order_and_rivals_make_a_card_sure_doubtful_or_unlikely(
    respelling, scores, card, least, most
):
    assert least <= chance_of(card, scores, respelling) <= most


def test_the_samples_hold_every_pair_of_neighbouring_words(respelling):
    def pairs(sentences):
        return {pair for words in sentences for pair in pairwise(("", *words, ""))}

    requests = (Intent.of("ask", card=card.name) for card in built_in_deck("en").cards)
    needed = pairs(words for intent in requests for words in respelling.sentences(intent))
    assert len(needed) > 300
    assert needed <= pairs(respelling.samples)
