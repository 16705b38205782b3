import re
from pathlib import Path

import pytest

from voicegame.audio import backgrounds
from voicegame.decks import whole_deck
from voicegame.decks.lore import lore_of
from voicegame.decks.recordings import installed_recordings
from voicegame.dialogue.effects import Background, Clip, Line
from voicegame.dialogue.replies.descriptions import (
    about_card,
    about_character,
    built_scene,
    cry_of,
    cry_of_character,
)
from voicegame.dialogue.talk import Talk
from voicegame.frontends.voice.effect_sounds import sound_of
from voicegame.language.characters import characters
from voicegame.language.deck import Card
from voicegame.language.locale import languages, load_locale
from voicegame.storage.settings import Settings

every_language = pytest.mark.parametrize("language", languages())


def talking(language="en", **recordings):
    talk = Talk(load_locale(language), Settings())
    talk.recordings = {{"cow": "🐄", "frog": "🐸"}[who]: path for who, path in recordings.items()}
    return talk


def written(effects):
    return " ".join(effect.words.written for effect in effects if isinstance(effect, Line))


def spoken(effects):
    return " ".join(effect.words.spoken for effect in effects if isinstance(effect, Line))


@every_language
def test_every_card_and_character_is_described_briefly_and_in_its_own_words(language):
    talk = talking(language)
    texts = [written(about_card(talk, card)) for card in whole_deck(language).cards]
    texts += [written(about_character(talk, card)) for card in characters(talk.locale)]
    assert len({text.partition("?")[2] for text in texts}) == 150 + 28
    assert all(7 <= len(re.findall(r"[\w'-]+", text)) <= 25 for text in texts)


@every_language
def test_no_clue_names_its_card(language):
    locale = load_locale(language)
    for card in whole_deck(language).cards:
        lore = lore_of(locale, card)
        names = "|".join(locale.inflect("bare", name) for name in (card.name, *card.aliases))
        assert len(set(lore.riddles)) == 3
        assert not re.findall(rf"(?i)\b(?:{names})s?\b", " ".join((*lore.riddles, lore.about)))


def test_the_same_cards_cry_in_every_language():
    decks = (whole_deck(language).cards for language in languages())
    assert len({tuple(card.picture for card in cards if card.sound) for cards in decks}) == 1


def test_the_voice_acts_a_cry_unless_there_is_a_recording_and_it_is_always_written():
    cow, moo = Card("the cow"), Path("moo.ogg")
    assert spoken(cry_of(talking(), cow)) == "Moo!"
    recorded = list(cry_of(talking(cow=moo), cow))
    assert (written(recorded), spoken(recorded), recorded[-1]) == ("Moo!", "", Clip(moo))
    assert Clip(moo) in cry_of_character(talking(frog=moo), "gustave")
    assert not list(cry_of(talking(), Card("the snail")))


def test_a_decks_own_words_and_sounds_come_first():
    talk = talking(cow=Path("moo.ogg"))
    mouse = Card("the mouse", about="it moves the arrow on a screen")
    assert written(about_card(talk, mouse)) == "The mouse? It moves the arrow on a screen."
    assert not list(cry_of(talk, mouse))
    assert spoken(cry_of(talk, Card("the cow", sound="boo"))) == "Boo."
    assert Clip(Path("own.wav")) in cry_of(talk, Card("the cow", sound_file="own.wav"))
    assert not list(about_card(talk, Card("the chair")))


@every_language
def test_a_built_universe_is_a_short_scene_of_its_cards_over_its_own_background(language):
    talk, heard = talking(language), []
    for universe in whole_deck(language).universes:
        for cards in (universe.cards, universe.cards[:4]):
            background, *scene = built_scene(talk, universe.name, cards)
            text = written(scene).lower()
            assert sum(bool(re.search(rf"{card.name}\b", text)) for card in cards) >= 2
            assert len(re.findall(r"[\w'-]+", text)) <= 20
        heard.append(background)
    assert heard == list(map(Background, backgrounds.NAMES))


def test_a_scene_does_not_repeat_the_cry_that_has_just_been_heard():
    talk, cow, pig = talking(), Card("the cow"), Card("the pig")
    talk.recent += cry_of(talk, cow)
    for _ in range(8):
        assert written(built_scene(talk, "the farm", [cow, pig])).endswith("Oink, oink!")


def test_an_own_universe_has_a_scene_too():
    scene = list(built_scene(talking(), "the house", [Card("the bed"), Card("the door")]))
    assert re.fullmatch(r"Here come the (bed and the door|door and the bed)!", written(scene))


def test_recordings_are_found_only_where_they_are(tmp_path):
    assert installed_recordings([str(tmp_path / "nowhere")]) == {}
    hen = tmp_path / "animals" / "birds" / "hen.ogg"
    hen.parent.mkdir(parents=True)
    hen.touch()
    assert installed_recordings([str(tmp_path)]) == {"🐔": hen}


@pytest.mark.slow
def test_tux_paints_recordings_can_all_be_played():
    recordings = installed_recordings()
    assert len(recordings) == 26, "install tuxpaint-stamps-default"
    assert all(len(sound_of(Clip(path))) > 4000 for path in recordings.values())
