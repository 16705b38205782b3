"""Anki's and Quizlet's exports, as files and as pasted text."""

import pytest

from voicegame.admin.own_decks import typed_entries
from voicegame.decks import deck_folder
from voicegame.decks.reader import entries_in
from voicegame.language.locale import load_locale
from voicegame.problem import ProblemError

SET = {
    "la loutre": "elle nage sur le dos",
    "l'élan": "un grand cerf, très lourd",
    "le paon": "il fait la roue; il crie",
    "la taupe": '"miro" et toute douce',
}


def read(text):
    """The cards and the warnings, or the refusal. A file and pasted text must agree."""

    def outcome(reader):
        notes = []
        try:
            return reader(notes.append), [note.message for note in notes]
        except ProblemError as problem:
            return problem.message

    file = outcome(lambda warn: entries_in(text.encode(), str(deck_folder() / "a.txt"), warn))
    pasted = text.replace("\n", "\r\n")
    assert outcome(lambda warn: typed_entries(pasted, load_locale("fr"), warn)) == file
    return file


def described(entries):
    return {entry.card.name: entry.card.about for entry in entries}


@pytest.mark.parametrize("between_sides", ["\t", ",", " - "])
@pytest.mark.parametrize("between_cards", ["\n", ";", "\n\n"])
@pytest.mark.parametrize("ends", [False, True])
def test_quizlet(between_sides, between_cards, ends):
    text = between_cards.join(map(between_sides.join, SET.items())) + between_cards * ends
    entries, warnings = read(text)
    assert (described(entries), warnings) == (SET, ["deck-flashcards"])


@pytest.mark.parametrize(
    ("above", "between", "warnings"),
    [
        ("", "\t", ["deck-turned-over"]),
        ("", " - ", ["deck-turned-over"]),
        ("#separator:tab\n", "\t", ["deck-turned-over"]),
        ("Question\tAnswer\n", "\t", ["deck-turned-over"]),
        ("Définition\tTerme\n", "\t", []),
    ],
)
def test_descriptions_on_the_first_side_do_not_become_cards(above, between, warnings):
    cards = {card: about for card, about in SET.items() if '"' not in about}
    entries, told = read(above + "\n".join(about + between + card for card, about in cards.items()))
    assert (described(entries), told) == (cards, warnings)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("🐈\tcat\n🐕\tdog", {"cat": "", "dog": ""}),
        ("le chat\tcat\nl'ours blanc\tbear", {"le chat": "cat", "l'ours blanc": "bear"}),
        ("polar bear\t🐻\nsea lion\t🦭", {"polar bear": "", "sea lion": ""}),
        ("Term\tDefinition\npolar bear\tours", {"polar bear": "ours"}),
        ("cat\tchat\ndog\tchien\nhen\t", {"cat": "chat", "dog": "chien", "hen": ""}),
        ("Term\tDefinition\ncat\tchat\ndog\tchien", {"cat": "chat", "dog": "chien"}),
        ("Word\tDescription\ncat\tchat\ndog\tchien", {"cat": "chat", "dog": "chien"}),
        ('cat;"it purrs; a lot"\ndog;it barks', {"cat": "it purrs; a lot", "dog": "it barks"}),
        ('cat,"it purrs,a lot"\ndog,it barks', {"cat": "it purrs,a lot", "dog": "it barks"}),
        ("Week 3\t\ncat\tchat\ndog\tchien", {"cat": "chat", "dog": "chien"}),
        ('universe,card\npets,"the\tcat"\npets,dog', {"the cat": "", "dog": ""}),
        ("cat,🐈\ndog,🐕", {"cat": "", "dog": ""}),
        ("front\nnez\nbouche", {"front": "", "nez": "", "bouche": ""}),
        ("cat,dog", {"cat": "", "dog": ""}),
        ("10:30\n11:00\nnoon", {"10:30": "", "11:00": "", "noon": ""}),
    ],
)
def test_other_short_lists(text, cards):
    assert described(read(text)[0]) == cards


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("farm\tcow\nfarm\tpig\nsea\tcrab\nsea\teel", "deck-no-header"),
        ("cow\tthe old farm\npig\tthe old farm\ncrab\tthe deep sea", "deck-no-header"),
        ("1\tcow\n2\tpig\n3\tcrab\n4\teel", "deck-no-header"),
        ("the cow, the pig\nthe crab, the eel", "deck-no-header"),
        ("cow\tit moos\nand grazes\npig\tit grunts", "deck-no-header"),
        ("cow,it moos;pig,it grunts,loudly;eel,a fish;", "deck-two-separators"),
        ("cow\tit moos;and grazes;pig\tit grunts;", "deck-two-separators"),
        ("#separator:dash\ncow-it moos", "deck-separator"),
    ],
)
def test_what_could_mean_two_things_is_refused(text, message):
    assert read(text) == message


def test_anki_with_every_column_and_html(home):
    (home / "decks").mkdir(parents=True)
    for name in ("owl 1.jpg", "hoot.mp3"):
        (home / "decks" / name).touch()
    entries, warnings = read(
        "#separator:Tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        "#tags column:6\n"
        'a1\tBasic\tYear 1::Woods\t"<img src=""owl 1.jpg"">"\t'
        "the&nbsp;<b>owl</b>[sound:hoot.mp3]\tx\n"
        '"#b,"\tBasic\tYear 1::Woods\tthe fox\t"<div>Red<br>&amp; sly</div>"\tweek1\n'
        "c3\tCloze\tYear 1::Sea\tthe {{c1::crab::hint}}\t\t\n"
        'd4\tBasic\tYear 1::Sea\t"<img src=""gone.png"">"\t\t\n'
    )
    assert [(e.row, e.universe, e.card.name, e.card.about) for e in entries] == [
        (7, "Woods", "the owl", ""),
        (8, "Woods", "the fox", "Red & sly"),
        (9, "Sea", "the crab", ""),
    ]
    owl = entries[0].card
    assert (owl.image_file[-9:], owl.sound_file[-8:]) == ("owl 1.jpg", "hoot.mp3")
    assert warnings == ["deck-no-card"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("#separator:tab\n#html:false\nword\n1 < 2, <b>\n", {"word": "", "1 < 2, <b>": ""}),
        ("#separator:Semicolon\n#columns:Front;Back\ncat;chat\n", {"cat": "chat"}),
        ("#separator:|\n#deck:Pets\n#tags:a b\ncat|chat|more\n", {"cat": "chat"}),
    ],
)
def test_anki_in_plain_text(text, cards):
    entries, warnings = read(text)
    assert (described(entries), warnings) == (cards, [])
    assert not any(entry.universe for entry in entries)
