import re

import pytest

from voicegame.decks import in_region, whole_deck
from voicegame.decks.lore import lore_of
from voicegame.language.deck import Card
from voicegame.language.emergency import emergency_number
from voicegame.language.episodes import PUZZLE, episodes
from voicegame.language.grammar import Intent
from voicegame.language.letters import letter_name
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import request_grammar
from voicegame.language.regions import REGIONS, country_of
from voicegame.learning.course import course_of
from voicegame.learning.material import Material


def local(language, region):
    return load_locale(language).in_country(REGIONS[region])


every_region = pytest.mark.parametrize(
    "locale",
    [local("en", "britain"), local("en", "america"), local("fr", "quebec")],
    ids=lambda locale: locale.country,
)


def test_a_region_chooses_the_games_words_and_leaves_a_childs_name_alone():
    quebec, britain = local("fr", "quebec"), local("en", "britain")
    assert quebec.text("universes-you-draw", card="la pioche") == "Tu piges la pioche."
    assert quebec.text("option-go-fish") == "Pige !"
    assert local("fr", "france").text("option-go-fish") == "Pioche !"
    assert britain.reworded("Candy! I love candy.") == "Sweets! I love sweets."
    assert britain.text("your-turn", player="Candy") == "Your turn, Candy."
    assert local("en", "america").reworded("sweet sweets") == "sweet candy"


@pytest.mark.parametrize(
    ("region", "z"), [("britain", "zed"), ("quebec", "zed"), ("america", "zee")]
)
def test_the_last_letter_has_the_name_that_the_child_learns(region, z):
    assert letter_name(local("en", region), "z").spoken == z


@every_region
def test_every_message_can_be_said_in_a_region(locale):
    for name, source in locale.messages.sources.items():
        if locale.reworded(source) != source:
            values = dict.fromkeys(re.findall(r"\$([\w-]+)", source), "x")
            assert all(locale.words(name, wording, **values).written for wording in range(8))


@every_region
def test_a_card_is_understood_and_known_under_every_name_everywhere(locale):
    usual = load_locale(locale.code)
    deck, renamed = whole_deck(locale.code), in_region(whole_deck(locale.code), locale)
    elsewhere, here = (request_grammar(usual, each, ()) for each in (deck, renamed))
    assert locale.overlay.cards
    for name, local_name in locale.overlay.cards.items():
        assert understand(local_name, elsewhere).best == Intent.of("ask", card=name)
        assert understand(name, here).best == Intent.of("ask", card=local_name)
        assert lore_of(usual, Card(local_name)).riddles == lore_of(usual, Card(name)).riddles != ()


@every_region
def test_what_a_region_tells_a_child_to_say_is_understood_everywhere(locale):
    usual = load_locale(locale.code)
    for intent in ("go-fish", "give", "draw", "pass"):
        for said in (locale.phrase(intent), locale.text(f"option-{intent}")):
            assert understand(said, usual.grammar([intent], player=[], card=[])).best.name == intent


@every_region
def test_the_story_is_told_in_a_regions_words_with_the_same_answers(locale):
    usual, here = episodes(load_locale(locale.code)), episodes(locale)
    [phrases] = (
        table["story"]
        for table in locale.table("regions").values()
        if locale.country in table["countries"] and "story" in table
    )
    before, after = (repr(told).replace("\\'", "'").lower() for told in (usual, here))
    assert [each for each in phrases if each.lower() not in before] == []
    assert [each for each in phrases.values() if each.lower() not in after] == []
    for episode in here.values():
        [asked] = (each.text.lower() for each in episode.paragraphs if each.head == PUZZLE)
        assert all(answer.lower() in asked for answer in episode.puzzle.answers)


def test_practice_says_a_regions_words_and_still_knows_the_others():
    quebec = local("fr", "quebec")
    material = Material(quebec)
    said = {word.text: word.picture for word in material.listed}
    assert (said["suçon"], "sucette" in said) == ("🍭", False)
    assert material.word("sucette").syllables
    assert course_of(quebec).words["sucette"].picture == "🍭"


def test_the_time_zone_chooses_the_region_until_an_adult_does(monkeypatch):
    assert country_of(None) == ""
    monkeypatch.setattr("babel.localtime.LOCALTZ", "America/Toronto")
    assert [country_of(each) for each in (None, "france", "atlantis")] == ["CA", "FR", "CA"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("zone", "region", "number"),
    [
        ("UTC", "quebec", "911"),
        ("Etc/UTC", "britain", "999"),
        ("America/Montreal", "france", "911"),
        ("Australia/Sydney", "britain", "000"),
        ("Asia/Tokyo", "america", None),
    ],
)
def test_the_region_gives_the_emergency_number_only_where_the_time_zone_cannot(
    monkeypatch, language, zone, region, number
):
    monkeypatch.setattr("babel.localtime.LOCALTZ", zone)
    assert (emergency_number(local(language, region)) or [None])[0] == number
