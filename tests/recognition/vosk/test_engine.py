"""Real libvosk, with a tiny model and espeak's voice."""

import functools
import json

import numpy as np
import pytest

from tests.support.kaldi_files import fst
from voicegame.audio.samples import FRAME, PLAY_RATE, SAMPLE_RATE, resample, silence
from voicegame.decks import built_in_deck
from voicegame.language.grammar import Decision, Grammar, Intent, Slot, Template, Term
from voicegame.language.intents import Scope, commands, is_remark, row_of
from voicegame.language.letters import alphabet, letter_name, practice_grammar
from voicegame.language.locale import languages, load_locale
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.models.vosk_folder import open_model
from voicegame.problem import ProblemError
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.vosk.engine import VoskRecogniser, _with_decimal_points
from voicegame.recognition.vosk.vocabulary import Vocabulary
from voicegame.recognition.vosk.wordlist import read_words
from voicegame.synthesis.voice import Voice

pytestmark = pytest.mark.slow


class Ear:
    def __init__(self, language, folder):
        self.locale = load_locale(language)
        self.recogniser = VoskRecogniser(folder, self.locale)
        self.vocabulary = Vocabulary(open_model(folder), folder, self.locale)
        self.voice = Voice(self.locale)
        self.deck = built_in_deck(language)
        self.turn = self.turn_of("Sam", "Emma")

    def turn_of(self, *players):
        terms = [Term(name, (name,)) for name in players]
        return request_grammar(self.locale, self.deck, terms) | command_grammar(self.locale)

    def sound(self, text):
        # With no silence before it, speech may have lost its start, and is only confirmed.
        return np.pad(resample(self.voice.render(text), PLAY_RATE, SAMPLE_RATE), (FRAME, 0))

    def hear(self, text, grammar=None):
        return hear_clip(self.recogniser, grammar or self.turn, self.sound(text))


@pytest.fixture(scope="module")
def ear(tiny_vosk):
    opened = functools.cache(lambda language: Ear(language, tiny_vosk(language)))
    yield opened
    for language in languages():
        opened(language).voice.close()


def choice_of(language, *terms):
    terms = tuple(t if isinstance(t, Term) else Term(t, (t,)) for t in terms)
    return Grammar(language, (Template("pick", (Slot("name", terms),)),))


def test_clear_requests_are_understood_and_most_at_once(ear):
    said = [
        ("fr", "Dans l'univers de la ferme, je demande la vache", {"card": "la vache"}),
        ("fr", "Sam, est-ce que tu as l'éléphant ?", {"card": "l'éléphant", "player": "Sam"}),
        ("fr", "Je demande le poulpe", {"card": "la pieuvre"}),
        ("en", "Emma, do you have the cow?", {"card": "the cow", "player": "Emma"}),
        ("en", "I ask for the bunny", {"card": "the rabbit"}),
        ("en", "Elephant", {"card": "the elephant"}),
    ]
    heard = [(ear(language).hear(text), slots) for language, text, slots in said]
    assert all(g.finished and dict(g.best.slots).items() >= slots.items() for g, slots in heard)
    assert sum(guess.decision is Decision.ACCEPT for guess, _ in heard) >= len(said) - 1


@pytest.mark.parametrize("language", languages())
def test_the_whole_deck_and_every_command_are_heard(ear, language):
    ear = ear(language)
    meant = {card.name: Intent.of("ask", card=card.name) for card in ear.deck.cards}
    meant |= {
        ear.locale.phrase(name): Intent(name)
        for name in commands(Scope.EVERYWHERE) + commands(Scope.IN_A_GAME)
    }
    guesses = {text: ear.hear(text) for text in meant}
    missed = {text: guess for text, guess in guesses.items() if guess.ranked[:1] != (meant[text],)}
    assert meant.keys().isdisjoint(ear.recogniser.unknown(ear.turn))
    assert len(missed) <= len(meant) // 10, missed
    assert sum(guess.decision is Decision.ACCEPT for guess in missed.values()) <= 2, missed


@pytest.mark.parametrize("language", languages())
def test_letters_are_heard_among_all_twenty_six(ear, language):
    ear = ear(language)
    grammar = practice_grammar(ear.locale) | command_grammar(ear.locale, commands(Scope.EVERYWHERE))
    pattern = ear.locale.table("letters")["with_word"][0]
    heard = {
        capital: ear.hear(pattern.format(letter=name, word=letter.word), grammar)
        for capital, letter in alphabet(ear.locale).items()
        for name in [letter_name(ear.locale, capital).spoken + ","]
    }
    right = [c for c, guess in heard.items() if guess.ranked and guess.best.get("letter") == c]
    assert ear.recogniser.unknown(grammar) == []
    assert len(right) >= 23, heard


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "Maman, j'ai envie de faire pipi"),
        ("fr", "Hier on a vu une vache chez mamie"),
        ("fr", "Il pleut beaucoup ce matin"),
        ("en", "Mummy, I need the toilet"),
        ("en", "Yesterday we saw a cow at grandma's house"),
        ("en", "Could somebody fetch a spoon?"),
    ],
)
def test_talk_to_the_room_is_ignored(ear, language, text):
    guess = ear(language).hear(text)
    assert guess.decision is Decision.REJECT or is_remark(guess)


@pytest.mark.parametrize("level", [0, 0.01, 0.3])
def test_silence_and_noise_are_never_acted_on_even_with_no_detector(ear, level):
    recogniser = ear("en").recogniser
    recogniser.start(ear("en").turn)
    assert recogniser.guess().decision is Decision.REJECT
    recogniser.feed(np.random.default_rng(1).normal(0, level, 2 * SAMPLE_RATE).astype(np.float32))
    assert recogniser.guess().decision is not Decision.ACCEPT


def test_a_request_survives_a_long_pause_and_a_guess_made_during_it(ear):
    ear = ear("fr")
    recogniser = ear.recogniser
    recogniser.start(ear.turn)
    recogniser.feed(ear.sound("Sam, dans l'univers de la ferme, je demande"))
    # Long enough for Vosk's own end of utterance, in the blocks that a microphone gives.
    for block in silence(2.048, SAMPLE_RATE).reshape(-1, 512):
        recogniser.feed(block)
    assert not recogniser.guess().finished
    recogniser.feed(ear.sound("le cochon"))
    guess = recogniser.guess()
    assert (guess.best.get("player"), guess.best.get("card")) == ("Sam", "le cochon")
    assert guess.finished
    assert recogniser.guess() == guess


def test_a_new_question_forgets_an_utterance_left_half_way(ear):
    ear = ear("en")
    for grammar in (ear.turn, command_grammar(ear.locale, ("yes", "no")), ear.turn):
        ear.recogniser.start(grammar)
        ear.recogniser.feed(ear.sound("Sam, do you have the cow"))
    assert ear.hear("the tractor").best == Intent.of("ask", card="the tractor")


@pytest.mark.parametrize(
    ("language", "name", "words"),
    [
        ("fr", "l'otarie", "otarie"),
        ("fr", "L’Otarie", "otarie"),
        ("fr", "le cerf-volant", "le cerf volant"),
        ("fr", "Leo", "léo"),
        ("fr", "Le\u0301o", "léo"),
        ("fr", "Milou", None),
        ("en", "jack-in-the-box", "jack in the box"),
        ("en", "Emmah", "emma"),
        ("en", "Sam 2", "sam two"),
    ],
)
def test_a_name_that_the_model_lacks_is_spelled_with_known_words(ear, language, name, words):
    ear = ear(language)
    spelled = ear.vocabulary.spell(name)
    assert not ear.vocabulary.knows(name.lower().split()[-1])
    assert all(map(ear.vocabulary.knows, spelled))
    assert words in (None, " ".join(spelled))
    grammar = choice_of(language, name, *[card.name for card in ear.deck.universes[0].cards])
    assert ear.recogniser.unknown(grammar) == []
    assert ear.hear(name, grammar).best.get("name") == name


def test_an_invented_name_is_heard_by_its_given_spelling(ear):
    grammar = choice_of("fr", Term("x", ("Xqzt",), ("chat lune",)), "le chien", "le soleil")
    assert ear("fr").recogniser.unknown(grammar) == []
    assert ear("fr").hear("chat lune", grammar).best.get("name") == "x"


def test_what_cannot_be_spelled_is_reported_and_the_rest_is_still_heard(ear):
    ear = ear("fr")
    grammar = ear.turn_of("Xqzt", "Sam", "李", "🦄") | Grammar("fr", (Template("x", ("zgrmbl",)),))
    # The tiny model's words do not follow the locale, so it may lack a command's.
    lacking = ear.recogniser.unknown(ear.turn)
    unknown = [name for name in ear.recogniser.unknown(grammar) if name not in lacking]
    assert unknown == ["Xqzt", "李", "🦄", "zgrmbl"]
    assert ear.hear("Sam, je demande la vache", grammar).best.get("player") == "Sam"


def test_words_that_pick_nothing_are_not_reported(ear):
    grammar = choice_of("en", Term("", ("Xqzt",)), "Emma")
    assert ear("en").recogniser.unknown(grammar) == []


def test_a_name_is_reported_though_its_alias_is_known_or_its_sound_is_taken(ear):
    grammar = choice_of("en", Term("x", ("Xqzt", "the cow")), "Emma", "Ema")
    assert ear("en").recogniser.unknown(grammar) == ["Xqzt", "Ema"]


@pytest.mark.parametrize("name", ["", "<eps>", "#0", "[unk]", '"]', "a\0b", "\ud800", "z" * 5000])
def test_no_name_can_kill_the_library(ear, name):
    assert ear("en").hear("Hello there", choice_of("en", name)).decision is not Decision.ACCEPT


def test_an_empty_grammar_hears_nothing(ear):
    assert ear("en").hear("the cow", Grammar("en", ())).decision is Decision.REJECT


def test_the_word_list_is_the_one_that_the_library_reads(tiny_vosk):
    folder = tiny_vosk("fr")
    model, words = open_model(folder), read_words(folder)
    assert "l'éléphant" in words
    assert [model.vosk_model_find_word(word) for word in words] == list(range(len(words)))


def test_a_word_list_may_be_a_text_file_or_be_missing(tmp_path):
    (tmp_path / "graph").mkdir()
    (tmp_path / "graph/Gr.fst").write_bytes(fst([[]]))
    assert read_words(tmp_path) == []
    (tmp_path / "graph/words.txt").write_text("<eps> 0\nzèbre 1\n", "utf-8")
    assert read_words(tmp_path) == ["<eps>", "zèbre"]


def test_a_folder_that_would_kill_the_library_is_refused(tmp_path):
    with pytest.raises(ProblemError, match="models-file-missing"):
        VoskRecogniser(tmp_path, load_locale("en"))


def test_numbers_written_with_a_comma_are_read():
    result = '{"confidence" : -3,25, "result" : [{"end" : 1,5, "start" : 0,3}]}'
    assert json.loads(_with_decimal_points(result))["result"] == [{"end": 1.5, "start": 0.3}]


def test_remarks_are_passed_on_and_make_no_move(ear):
    """The tiny model has no sense of a sentence, and writes "sais trot" for "c'est trop"."""
    said = [
        ("en", "What does the cow say?", "sound", "the cow"),
        ("en", "I need the toilet", "toilet", None),
        ("en", "This is too hard", "hard", None),
        ("fr", "C'est quoi un satellite ?", "about", "le satellite"),
        ("fr", "Je veux faire pipi", "toilet", None),
        ("fr", "C'est trop difficile", "hard", None),
    ]
    heard = [(ear(language).hear(text), meant) for language, text, *meant in said]
    passed_on = [(guess.best, meant) for guess, meant in heard if guess.ranked]
    assert all([intent.name, intent.get("thing")] == meant for intent, meant in passed_on)
    assert len(passed_on) >= len(said) / 2


@pytest.mark.parametrize(
    ("language", "text"), [("en", "Call an ambulance"), ("fr", "Il faut une ambulance")]
)
def test_a_child_in_need_is_heard(ear, language, text):
    assert row_of(ear(language).hear(text)).is_urgent


def test_a_word_that_only_rhymes_with_a_card_is_seldom_acted_on(ear):
    said = [("en", "the hat"), ("en", "the coat"), ("fr", "le bouton"), ("fr", "le sapin")]
    assert sum(ear(code).hear(text).decision is Decision.ACCEPT for code, text in said) <= 1
