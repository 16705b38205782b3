from itertools import combinations

import pytest

from voicegame.decks import built_in_deck
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.normalising import split_words
from voicegame.language.matching.phonetics import alike_pairs, rhymes_with, sound_alike, sound_of

SAME = {
    "fr": """bateau=bato pain=pin mer=mère=maire dauphin=dofin cygne=signe pastèque=pastek
        hibou=ibou girafe=jiraffe vert=verre chant=champ=chan fraise=frèze poids=pois=poix
        sommeil=someille fusée=fuser nez=né lait=laid cœur=keur taxi=taksi maçon=masson
        potion=possion ville=vil guitare=guitar foin=fouin chien=chiin lion=lyon""",
    "en": """whale=wail bee=be sea=see knight=night write=right cat=kat bear=bare=bair
        phone=fone rabbit=rabit duck=duk goat=gote moon=mune lamb=lam turtle=tertel
        monkey=monky queen=kween toy=toi sauce=sawse weight=wait fly=flie""",
}
DIFFERENT = {
    "fr": "poisson/poison poule/pile vent/vin bon/banc chat/sa gare/jarre roue/rue bille/bile",
    "en": "cat/goat cap/cape ship/chip thin/tin bit/bite sing/sin cow/coy hop/hope",
}


def sounds(words, language):
    locale = load_locale(language)
    return {sound_of(split_words(word, locale), locale) for word in words}


@pytest.mark.parametrize("language", languages())
def test_other_spellings_of_a_sound_are_merged(language):
    groups = [group.split("=") for group in SAME[language].split()]
    assert [sounds(g, language) for g in groups if len(sounds(g, language)) > 1] == []


@pytest.mark.parametrize("language", languages())
def test_different_sounds_stay_apart(language):
    pairs = [pair.split("/") for pair in DIFFERENT[language].split()]
    assert [pair for pair in pairs if len(sounds(pair, language)) == 1] == []


@pytest.mark.parametrize(
    ("language", "a", "b", "alike"),
    [
        ("fr", "le bateau", "le gâteau", True),
        ("fr", "la vache", "la vague", True),
        ("fr", "le ver", "un verre", True),
        ("fr", "le chat", "le chien", False),
        ("fr", "la poule", "la pomme", False),
        ("en", "the goat", "the boat", True),
        ("en", "the cat", "the goat", False),
        ("en", "the cow", "the pig", False),
    ],
)
def test_sound_alike(language, a, b, alike):
    locale = load_locale(language)
    assert sound_alike(a, b, locale) is sound_alike(b, a, locale) is alike


@pytest.mark.parametrize(
    ("language", "said", "phrase", "rhymes"),
    [
        ("fr", "Tuelle facteur", "Tu as le tracteur", True),
        ("fr", "Un peliquon", "Un pélican", False),
        ("en", "the hat, please", "the cat, please", True),
        ("en", "the hand", "the hen", False),
        ("en", "that cat", "the cat", False),
    ],
)
def test_a_rhyme_is_told_from_a_misspelling(language, said, phrase, rhymes):
    assert rhymes_with(said, phrase, load_locale(language)) is rhymes


@pytest.mark.parametrize("language", languages())
def test_the_search_for_pairs_agrees_with_trying_them_all(language):
    locale, names = load_locale(language), [card.name for card in built_in_deck(language).cards]
    places = combinations(range(len(names)), 2)
    expected = [(a, b) for a, b in places if sound_alike(names[a], names[b], locale)]
    assert list(alike_pairs(names, locale)) == expected != []
