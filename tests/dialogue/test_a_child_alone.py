"""A child who cannot read or see, with nobody to press a key."""

import pytest

from scripts.benchmarks.playmate import (
    Child,
    median_and_95th,
    newcomer,
    no_practice,
    quoted,
    words_between_answers,
)
from scripts.benchmarks.remarks import Labelled
from voicegame.decks import built_in_deck
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu
from voicegame.dialogue.talk import Talk
from voicegame.language.intents import CHANGES_OF_PLAYERS, INTENTS
from voicegame.language.locale import languages, load_locale
from voicegame.storage.settings import Settings

every_language = pytest.mark.parametrize("language", languages())
WAYS_OUT = ("stop", "other-game", "restart", "pause")


@every_language
def test_a_child_alone_plays_every_game_from_an_empty_home_and_the_program_never_ends(language):
    locale = load_locale(language)
    talk = Talk(locale, Settings(), 5)
    script = menu(talk, Plan(built_in_deck), MenuExtras(None, dict, no_practice), ask_language=True)
    child = Child(talk, script, 5)
    child.say(quoted(child.heard)[0])
    # This child says yes to everything, and would agree to say goodbye.
    remarks = [
        Labelled(text, kind)
        for kind in INTENTS
        for text in locale.examples(kind)[::40]
        if kind not in ("stop", "goodbye", *CHANGES_OF_PLAYERS)
    ]
    names = {term.value: term.forms[0] for term in locale.terms("game")}
    finished, current = set(), None
    for _ in range(2500):
        assert child.conversation.question, "the program ended by itself"
        options = [option.intent.name for option in child.conversation.question.options]
        if child.chance.random() < 0.15:
            remark = child.chance.choice(remarks)
            if remark.kind not in WAYS_OUT or child.chance.random() < 0.3:
                child.say(remark.text)
        elif child.chance.random() < 0.05:
            child.say(locale.phrase("help"))
        elif "game" in options:
            new = [game for game in HOSTS if game not in finished and names[game] in child.heard]
            current = new[0] if new else None
            child.say(names[current] if current else locale.phrase("more"))
        elif child.heard.endswith(locale.text("menu-again")):
            finished.add(current)
            if finished >= HOSTS.keys():
                break
            child.say(locale.phrase("no"))
        else:
            child.say(child.answer())
    assert finished >= HOSTS.keys()
    records = talk.roster.children[0].games
    assert all(records[game].played for game in HOSTS)


@every_language
@pytest.mark.parametrize("name", HOSTS)
def test_a_first_game_keeps_its_words_few(name, language):
    children = (newcomer(load_locale(language), name, seed, by_menu=True) for seed in range(5))
    median, highest = median_and_95th([n for each in children for n in words_between_answers(each)])
    assert median <= 25
    assert highest <= 60
