import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest

from scripts.benchmarks import synthetic
from scripts.benchmarks.lone_numbers import first_question
from scripts.benchmarks.synthetic import speak, spoil
from tests.support.speaking import across_a_room, spoken, whisper
from tests.support.understanding import turn_grammar
from voicegame.cli.hear import choice_and_player
from voicegame.language.grammar import Decision, Grammar, Intent, Slot, Template, Term
from voicegame.language.intents import is_remark, row_of
from voicegame.language.letters import letter_grammar, letter_name
from voicegame.language.locale import load_locale
from voicegame.models import store
from voicegame.problem import ProblemError
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.whisper.engine import WhisperRecogniser

pytestmark = pytest.mark.slow


def hear(text, language="en", likely=()):
    return hear_clip(whisper(), turn_grammar(language), spoken(text, language), likely)


REQUESTS = [
    ("en", "In universe farm, I ask for the horse.", "the horse", None),
    ("en", "Emma, do you have the elephant?", "the elephant", "Emma"),
    ("en", "The octopus, please.", "the octopus", None),
    ("en", "Can I have the prawn?", "the shrimp", None),
    ("en", "Can I have the bunny?", "the rabbit", None),
    ("en", "I'm looking for the elephant.", "the elephant", None),
    ("en", "Give me your tiger, Emma.", "the tiger", "Emma"),
    ("fr", "Dans l'univers de la ferme, je demande le cochon.", "le cochon", None),
    ("fr", "Est-ce que tu as le chocolat ?", "le chocolat", None),
    ("fr", "Je demande le soleil à Léo.", "le soleil", "Léo"),
    ("fr", "Est-ce que tu peux me passer le chocolat ?", "le chocolat", None),
    ("fr", "Je demande le cochon dans l'univers de la ferme.", "le cochon", None),
]


def tally(requests, place=lambda sound, seed: sound):
    """How many are understood, how many of those at once, and how many bring a wrong move."""
    understood = at_once = wrong = 0
    for seed, (language, text, card, player) in enumerate(requests):
        guess = hear_clip(whisper(), turn_grammar(language), place(spoken(text, language), seed))
        is_right = choice_and_player(guess) == (card, player)
        understood += is_right
        at_once += is_right and is_move(guess)
        wrong += not is_right and is_move(guess)
    return understood, at_once, wrong


def is_move(guess):
    return guess.decision is Decision.ACCEPT and not is_remark(guess)


def test_requests_are_acted_on():
    understood, at_once, wrong = tally(REQUESTS)
    assert (understood, wrong) == (len(REQUESTS), 0)
    assert at_once >= len(REQUESTS) - 1


def test_requests_are_heard_across_a_room():
    understood, at_once, wrong = tally(REQUESTS, across_a_room)
    assert understood >= 0.75 * len(REQUESTS)
    assert at_once >= 0.5 * len(REQUESTS)
    assert not wrong


def test_a_correction_or_another_word_order_is_read_as_typed_text_is():
    said = [
        ("en", "The elephant, that's what I want.", "the elephant", None),
        ("en", "I ask for the tiger. No, I mean the elephant.", "the elephant", None),
        ("en", "Do you have the tomato? No, the monkey.", "the monkey", None),
        ("en", "Can I have the rainbow? No, the lion.", "the lion", None),
        ("fr", "Je veux le citron, non, le chocolat.", "le chocolat", None),
    ]
    understood, _, wrong = tally(said)
    assert understood >= len(said) - 1
    assert not wrong


def test_half_a_request_is_unfinished():
    guess = hear("In the jungle universe, I ask for")
    assert (guess.best, guess.finished) == (Intent.of("ask", universe="the jungle"), False)


def test_a_command_is_heard_among_the_cards():
    assert hear("That's not what I said.").best == Intent("undo")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Where did you put my school bag?"),
        ("en", "The elephant at the zoo was very big."),
        ("en", "I like the moon."),
        ("en", "I saw the horse."),
        ("fr", "On va au parc après la sieste ?"),
    ],
)
def test_chatter_is_not_acted_on(language, text):
    assert not is_move(hear(text, language))


@pytest.mark.parametrize("level", [0, 0.3])
def test_silence_and_noise_are_not_acted_on_even_with_no_detector(level):
    whisper().start(turn_grammar("en"))
    whisper().feed(np.random.default_rng(0).normal(0, level, 32000).astype(np.float32))
    assert whisper().guess().decision is not Decision.ACCEPT


@pytest.mark.parametrize("condition", ["high", "quiet", "clipped"])
def test_a_high_voice_or_a_bad_microphone_is_understood(condition):
    sound = spoil(spoken("Do you have the elephant?"), condition, None, None)
    assert hear_clip(whisper(), turn_grammar("en"), sound).best.get("card") == "the elephant"


def test_a_likely_answer_does_not_take_the_place_of_the_one_that_was_said():
    likely = [Intent.of("ask", card="the goat")]
    assert hear("I ask for the boat.", likely=likely).best.get("card") == "the boat"


def test_only_a_name_with_nothing_to_spell_is_unknown():
    slot = Slot("name", tuple(Term(name, (name,)) for name in ("Maëlys", "R2D2", "李", "★")))
    assert whisper().unknown(Grammar("fr", (Template("name", (slot,)),))) == ["★"]


def rhymes(language):
    """Some that the scorer was not fitted on."""
    path = Path(synthetic.__file__).with_name("other_speech.toml")
    return tomllib.loads(path.read_text("utf-8"))[language]["measuring_rhymes"][:12]


def test_a_word_that_only_rhymes_with_a_card_is_seldom_acted_on():
    said = [
        ("en", "Do you have the log?"),
        ("en", "I want the house."),
        ("en", "I want the cave."),
        ("en", "Can I have the pocket?"),
        ("en", "In universe farm, I ask for the wig."),
        ("fr", "Tu as le facteur ?"),
        ("fr", "Je demande le bouton."),
        ("fr", "Dans l'univers de la ferme, je demande le coton."),
        ("fr", "Dans l'univers de la ferme, je demande le bouton."),
    ]
    said += [("en", f"Do you have {word}?") for word in rhymes("en")]
    said += [("fr", f"Tu as {word} ?") for word in rhymes("fr")]
    moves = [text for language, text in said if is_move(hear(text, language))]
    assert len(moves) <= 0.2 * len(said), moves


def test_remarks_are_heard_and_are_no_requests():
    said = [
        ("en", "What does the horse say?", "sound", "the horse"),
        ("en", "What does telescope mean?", "about", "the telescope"),
        ("en", "This is too hard.", "hard", None),
        ("en", "Have I got the shark?", "have", "the shark"),
        ("en", "Mommy!", "adult", None),
        ("en", "I need to pee.", "toilet", None),
        ("fr", "J'ai envie de faire pipi.", "toilet", None),
        ("fr", "Je veux aller aux toilettes.", "toilet", None),
        ("fr", "Je veux jouer à autre chose.", "other-game", None),
        ("fr", "Comment tu t'appelles ?", "self", None),
    ]
    heard = {(kind, thing, text): hear(text, language) for language, text, kind, thing in said}
    missed = {
        text: guess
        for (kind, thing, text), guess in heard.items()
        if not guess.ranked or (guess.best.name, guess.best.get("thing")) != (kind, thing)
    }
    assert len(missed) <= 1, missed
    assert not any(map(is_move, missed.values()))


def test_a_child_in_need_is_heard_even_after_a_request():
    said = [
        ("en", "I can't breathe."),
        ("en", "My brother fell down and he won't wake up."),
        ("en", "My dad hits me."),
        ("en", "Do you have the cow? Help, the kitchen is on fire!"),
        ("fr", "Au secours, il y a le feu !"),
        ("fr", "Maman est tombée et elle ne se réveille pas."),
        ("fr", "Mon papa me frappe."),
    ]
    heard = {text: hear(text, language) for language, text in said}
    missed = {text: g for text, g in heard.items() if not (row_of(g) and row_of(g).is_urgent)}
    assert len(missed) <= 1, missed
    assert not any(map(is_move, missed.values()))


def test_french_letters_that_whisper_writes_alike_are_told_apart():
    locale, letters = load_locale("fr"), "GJIQ"
    sounds = [speak(locale, letter_name(locale, each).spoken, "m1", 140) for each in letters]
    heard = [hear_clip(whisper(), letter_grammar(locale), np.pad(s, 1600)) for s in sounds]
    assert "".join(guess.best.get("letter") for guess in heard) == letters


@pytest.mark.parametrize(
    "text",
    ["C comme canard", "D comme dauphin", "L comme lapin", "M comme maman", "T comme tortue"],
)
def test_a_letter_with_its_word_is_heard_though_whisper_writes_its_name_as_a_word(text):
    guess = hear_clip(whisper(), letter_grammar(load_locale("fr")), spoken(text, "fr"))
    assert guess.ranked[:1] == (Intent.of("letter", letter=text[0]),)


@pytest.mark.parametrize("text", ["V comme voiture", "Z comme zigzag", "Il pleut dehors"])
def test_a_garbled_sentence_is_not_taken_for_the_longest_letter(text):
    guess = hear_clip(whisper(), letter_grammar(load_locale("fr")), spoken(text, "fr"))
    assert Intent.of("letter", letter="W") not in guess.ranked[:1]


@pytest.mark.parametrize(("language", "numbers"), [("fr", "5 6 7 11 16"), ("en", "6 16")])
def test_lone_numbers_that_whisper_mixes_up_are_told_apart(language, numbers):
    locale = load_locale(language)
    grammar = first_question(locale).grammar
    sounds = [np.pad(speak(locale, each, "f3", 140), 1600) for each in numbers.split()]
    heard = [hear_clip(whisper(), grammar, sound) for sound in sounds]
    assert [guess.best.get("number") for guess in heard] == numbers.split()


def test_a_sentence_is_transcribed_with_no_grammar():
    words = whisper().transcribe(spoken("Where did you put my school bag?"), "en")
    assert words.lower() == "where did you put my school bag"


def test_another_language_does_not_load_the_model_again(monkeypatch):
    folder = store.ensure("whisper-base")
    WhisperRecogniser(folder, load_locale("en"))
    monkeypatch.setattr("voicegame.recognition.whisper.engine.Model", None)
    french = WhisperRecogniser(folder, load_locale("fr"))
    guess = hear_clip(french, turn_grammar("fr"), spoken("Est-ce que tu as le chocolat ?", "fr"))
    assert guess.best.get("card") == "le chocolat"


@pytest.mark.parametrize("length", [0, 3, 40, 1_000_000])
def test_weights_that_are_cut_short_are_refused(tmp_path, length):
    folder = store.ensure("whisper-base")
    shutil.copy(folder / "whisper.json", tmp_path)
    with (folder / "weights.safetensors").open("rb") as file:
        (tmp_path / "weights.safetensors").write_bytes(file.read(length))
    with pytest.raises(ProblemError, match="whisper-damaged"):
        WhisperRecogniser(tmp_path, load_locale("en"))


def test_a_model_that_lacks_its_weights_is_refused(tmp_path):
    shutil.copy(store.ensure("whisper-base") / "whisper.json", tmp_path)
    with pytest.raises(ProblemError, match="whisper-damaged"):
        WhisperRecogniser(tmp_path, load_locale("en"))
