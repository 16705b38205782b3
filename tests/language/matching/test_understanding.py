"""Understanding on grammars of any kind, and its seeded properties."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.understanding import turn_grammar
from voicegame.decks import built_in_deck
from voicegame.language.deck import Card, Deck, Universe
from voicegame.language.grammar import Decision, Grammar, Intent, Slot, Template, Term
from voicegame.language.intents import INTENTS
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.normalising import split_words
from voicegame.language.matching.understanding import understand

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
every_language = pytest.mark.parametrize("language", languages())


def slot(name, *forms):
    return Slot(name, tuple(Term(form, (form,)) for form in forms))


def deck_of(*names):
    return Deck("test", (Universe("zzz", tuple(map(Card, names))),))


def accepted(text, grammar):
    guess = understand(text, grammar)
    return guess.best if guess.decision is Decision.ACCEPT else None


def ask(card):
    return Intent.of("ask", card=card)


def test_a_card_wins_over_the_command_of_the_same_name():
    grammar = turn_grammar("fr", deck_of("pause", "le score"))
    assert accepted("pause", grammar) == ask("pause")
    assert accepted("le score", grammar) == ask("le score")
    assert accepted("on fait une pause", grammar) == Intent("pause")


def test_a_card_may_be_named_like_a_small_word():
    grammar = turn_grammar("en", deck_of("the well", "wait", "the knot"))
    assert accepted("um, I want the well", grammar) == ask("the well")
    assert accepted("well, I want the knot", grammar) == ask("the knot")
    assert accepted("um, I want wait", grammar) == ask("wait")


@pytest.mark.parametrize(
    ("cards", "unclear"),
    [
        (("la pâte", "le pâté"), "pate"),
        (("le mousse", "la mousse"), "mousse"),
        (("le ver", "le verre"), "le vair"),
    ],
)
def test_near_twins_are_told_apart_when_exact_and_confirmed_otherwise(cards, unclear):
    grammar = turn_grammar("fr", deck_of(*cards))
    for card in cards:
        assert accepted(card, grammar) == accepted(f"euh, t'as {card}", grammar) == ask(card)
    guess = understand(unclear, grammar)
    assert guess.decision is Decision.CONFIRM
    assert set(guess.ranked[:2]) == set(map(ask, cards))


def test_a_name_inside_a_longer_one_is_not_cut_out_of_it():
    grammar = turn_grammar("fr", deck_of("la pomme", "la pomme de terre", "la terre"))
    assert accepted("euh une pomme de terre", grammar) == ask("la pomme de terre")


@pytest.mark.parametrize(
    ("language", "name", "text"),
    [
        ("fr", "les trois ours", "les 3 ours"),
        ("fr", "les 3 ours", "les trois ours"),
        ("fr", "vingt et un", "21"),
        ("fr", "dix-sept", "17"),
        ("fr", "l'œuf", "un oeuf"),
        ("en", "twenty-four", "um, 24"),
    ],
)
def test_digits_and_ligatures_equal_their_letters(language, name, text):
    assert accepted(text, turn_grammar(language, deck_of(name))) == ask(name)


def test_slots_with_the_same_terms_are_filled_in_order():
    numbers = ("one", "two", "three")
    template = Template("swap", (slot("first", *numbers), "with", slot("second", *numbers)))
    grammar = Grammar("en", (template,))
    assert accepted("um, 3 with, uh, 1", grammar) == Intent.of("swap", first="three", second="one")
    assert accepted("3", grammar) is None


def test_a_letter_is_not_mistaken_for_an_article_or_a_hesitation():
    letters = slot("letter", "A", "B", "E")
    english = Grammar("en", (Template("letter", (letters,)),))
    assert accepted("um, a", english) == Intent.of("letter", letter="A")
    assert accepted("a B", english) == Intent.of("letter", letter="B")
    assert accepted("B, no, A", english) == Intent.of("letter", letter="A")
    assert accepted("euh", Grammar("fr", english.templates)) is None


def test_a_term_is_found_by_its_spellings():
    name = Slot("name", (Term("0", ("Rhai",), ("rye",)),))
    grammar = Grammar("en", (Template("name", (name,)),))
    assert accepted("um, rye", grammar) == Intent.of("name", name="0")


def test_a_grammar_keeps_its_rare_phrases_apart_and_fills_them_with_its_own_terms():
    locale = load_locale("en")
    cards = locale.grammar(["ask"], card=[Term("cow", ("the cow",))], universe=[], player=[])
    grammar = locale.grammar(["help"]) | cards

    def said(templates):
        return {
            " ".join(p if isinstance(p, str) else p.terms[0].forms[0] for p in template.parts)
            for template in templates
        }

    assert {"gimme the cow", "give me your cow"} <= said(grammar.rare) - said(grammar.templates)
    assert all("cow" in sentence for sentence in said(grammar.rare))


def test_rare_phrases_add_no_intent_and_no_slot():
    grammar = load_locale("en").grammar(
        ["ask"], card=[Term("cow", ("cow",))], universe=[], player=[]
    )
    assert accepted("gimme the cow", grammar) == ask("cow")
    assert understand("hold on", grammar).decision is Decision.REJECT


@pytest.mark.parametrize("text", ["", " \n", "?!", "🐄", "la vache " * 30, "la vache. " * 100_000])
def test_nothing_and_too_much_are_rejected(text):
    assert understand(text, turn_grammar("fr")).decision is Decision.REJECT


@every_language
@seeded
@given(data=st.data())
def test_every_sentence_of_the_grammar_is_accepted_as_it_stands(language, data):
    grammar = turn_grammar(language)
    template = data.draw(
        st.sampled_from(range(len(grammar.templates))).map(grammar.templates.__getitem__)
    )
    words, slots = [], {}
    for part in template.parts:
        if isinstance(part, Slot):
            term = data.draw(st.sampled_from(part.terms))
            slots[part.name] = term.value
            part = data.draw(st.sampled_from(term.forms))
        words.append(part)
    assert accepted(" ".join(words), grammar) == Intent.of(template.intent, **slots)


@every_language
@seeded
@given(data=st.data())
def test_hesitations_and_a_correction_leave_the_last_card(language, data):
    locale = load_locale(language)
    small = locale.table("understanding")["words"]
    cards = st.sampled_from([card.name for card in built_in_deck(language).cards])
    fillers = st.lists(st.sampled_from(small["fillers"]), max_size=2)
    first, last = data.draw(cards), data.draw(cards)
    correction = data.draw(st.sampled_from(small["corrections"]))
    parts = [*data.draw(fillers), first, correction, *data.draw(fillers), last]
    assert accepted(", ".join(parts), turn_grammar(language)) == ask(last)


@every_language
@seeded
@given(data=st.data())
def test_a_typing_slip_never_plays_another_card(language, data):
    locale, deck = load_locale(language), built_in_deck(language)
    card = data.draw(st.sampled_from([card.name for card in deck.cards]))
    place = data.draw(st.integers(0, len(card) - 1))
    typed = card[:place] + data.draw(st.sampled_from(["", *"aeiostrn"])) + card[place + 1 :]
    meant = accepted(typed, turn_grammar(language))
    names = {split_words(n, locale) for c in deck.cards for n in (c.name, *c.aliases)}
    assert not meant or meant.get("card") in (card, None) or split_words(typed, locale) in names


@every_language
@seeded
@given(data=st.data())
def test_any_text_gives_a_guess_within_the_grammar(language, data):
    grammar, locale = turn_grammar(language), load_locale(language)
    values = {(s.name, t.value) for each in grammar.templates for s in each.slots for t in s.terms}
    known = [value for _, value in values]
    known += [part for each in grammar.templates for part in each.parts if isinstance(part, str)]
    known += [word for words in locale.table("understanding")["words"].values() for word in words]
    pieces = st.lists(st.sampled_from(sorted(set(known))) | st.text(max_size=8), max_size=12)
    guess = understand(" ".join(data.draw(pieces)), grammar)
    assert bool(guess.ranked) == (guess.decision is not Decision.REJECT)
    assert len(set(guess.ranked)) == len(guess.ranked)
    for intent in (each for each in guess.ranked if each.name not in INTENTS):
        assert intent.name in {template.intent for template in grammar.templates}
        assert set(intent.slots) <= values
