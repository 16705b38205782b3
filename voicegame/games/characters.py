"""The alphabet deck. A card's id is its name, without capitals or accents."""

from string import ascii_lowercase

CHARACTERS = (
    "abracadabra",
    "badaboum",
    "coco-jolie",
    "diplodocus",
    "ettorac",
    "fripatatie",
    "gustave",
    "hans",
    "itsy-bitsy",
    "jigine",
    "ketchup",
    "lollipop",
    "mimi",
    "neptune",
    "origami",
    "pyjama",
    "quasimodo",
    "rhai",
    "sandwich",
    "trampoline",
    "ultraviolet",
    "viking",
    "wallaby",
    "xylophone",
    "yoyo",
    "zin",
)
ZASSIETTE = "zassiette"
ZUS_THAN_CILE = "zus-than-cile"
JOKERS = (ZASSIETTE, ZUS_THAN_CILE)
TWINS = ("rhai", "zin")
DECK = (*CHARACTERS, *CHARACTERS, *JOKERS)


def are_twins(one: str, other: str) -> bool:
    """Whether these are Rhai and Zin, in either order."""
    return {one, other} == set(TWINS)


def rank(card: str) -> int:
    """A card's strength: the alphabet's order, then the two jokers."""
    return (*CHARACTERS, *JOKERS).index(card)


def letters_around(card: str) -> str:
    """A character's initial and its neighbours, in order. A and Z have only one neighbour."""
    place = ascii_lowercase.index(card[0])
    return ascii_lowercase[max(place - 1, 0) : place + 2]


def linking_letter(card: str, top: str) -> str | None:
    """The first letter in a character's name that lets it follow the top card, if any does."""
    return next((letter for letter in card if letter in letters_around(top)), None)
