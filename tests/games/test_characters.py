from collections import Counter
from itertools import permutations
from string import ascii_lowercase

from voicegame.games.alphabet import fits
from voicegame.games.characters import CHARACTERS, DECK, JOKERS, linking_letter


def test_the_deck_has_two_copies_of_a_character_for_each_letter_and_two_jokers():
    assert "".join(name[0] for name in CHARACTERS) == ascii_lowercase
    assert Counter(DECK) == {**dict.fromkeys(CHARACTERS, 2), **dict.fromkeys(JOKERS, 1)}


def test_the_published_characters_are_in_the_deck():
    named = "coco-jolie ettorac fripatatie gustave hans jigine mimi rhai zin"
    assert set(named.split()) <= set(CHARACTERS)


def test_at_least_four_others_can_follow_every_card():
    for top in CHARACTERS:
        assert sum(fits(card, top) for card in CHARACTERS if card != top) >= 4, top


def test_over_two_pairs_in_five_fit():
    pairs = list(permutations(CHARACTERS, 2))
    assert sum(fits(card, top) for card, top in pairs) > 0.4 * len(pairs)


def test_the_linking_letter_is_the_first_that_fits_so_that_spelling_is_short():
    assert linking_letter("rhai", "hans") == "h"
    assert linking_letter("yoyo", "hans") is None
