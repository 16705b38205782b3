"""The story as data: every episode can be told, to any child, whatever they chose before."""

import re

import pytest

from voicegame.decks.lore import EMBLEMS
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.replies.friends import friend_names
from voicegame.dialogue.stories.cast import named_in
from voicegame.language.characters import characters
from voicegame.language.episodes import CHOICE, PUZZLE, episodes
from voicegame.language.locale import languages, load_locale
from voicegame.language.pronunciation import pronounce

pytestmark = pytest.mark.parametrize("locale", list(map(load_locale, languages())), ids=languages())

NEEDS_SIGHT = {
    "en": "see|sees|saw|seen|look|looks|watch|bright|shiny|red|green|blue|yellow|pink|white|black",
    "fr": "voir|vois|voit|vu|regarde\\w*|brill\\w+|rouges?|verte?s?|bleue?s?|jaunes?|blanc|noire?",
}
TUGS = {
    "en": "tomorrow|next time|come back soon|don't go|to be continued|miss you",
    "fr": "demain|prochaine fois|reviens vite|pars pas|à suivre|tu me manques",
}
GUESSES_A_GENDER = {
    "en": r"(good|clever|little|my) (boy|girl)",
    "fr": r"(tu es|t'es|tu t'es|te voilà) \w+(é|ée|i|ie)\b|mon garçon|ma fille",
}


def everything(episode):
    kept = (choice.kept for choice in episode.choices.values())
    return " ".join([episode.title, episode.text, episode.puzzle.hint, *kept])


def test_there_are_at_least_thirty_with_the_same_ids_in_every_language(locale):
    def outline(told):
        return [(key, e.friend, e.game, e.setting, list(e.choices)) for key, e in told.items()]

    assert len(episodes(locale)) >= 30
    assert outline(episodes(locale)) == outline(episodes(load_locale("en")))


def test_each_has_one_puzzle_and_one_choice_and_names_their_answers(locale):
    friends = friend_names(locale)
    for key, episode in episodes(locale).items():
        asked = {p.head: p.text.lower() for p in episode.paragraphs if p.head in (PUZZLE, CHOICE)}
        heads = [p.head for p in episode.paragraphs if p.head and p.head not in friends.values()]
        assert sorted(heads) == [CHOICE, PUZZLE], key
        assert episode.puzzle.right in episode.puzzle.answers, key
        assert all(answer.lower() in asked[PUZZLE] for answer in episode.puzzle.answers), key
        for choice in episode.choices.values():
            assert any(said.lower() in asked[CHOICE] for said in choice.say), key
        assert episode.title[-1].isalpha(), "a title goes inside sentences"
        assert episode.friend in friends
        assert episode.game in (*HOSTS, "letters")
        assert episode.setting in ("", *EMBLEMS)


def test_every_choice_changes_its_episode_and_only_past_choices_are_recalled(locale):
    made = {}
    for key, episode in episodes(locale).items():
        assert made.keys().isdisjoint(episode.choices), key
        for paragraph in episode.paragraphs:
            if paragraph.head == CHOICE:
                made |= dict.fromkeys(episode.choices, key)
            assert not paragraph.after or paragraph.after in made, key
        recalled = {paragraph.after for paragraph in episode.paragraphs if paragraph.after}
        # Whichever way a child chose, they hear of it.
        decided = {key, *(made[choice] for choice in recalled)}
        assert recalled == {choice for choice, where in made.items() if where in decided}, key


def test_each_takes_about_a_minute(locale):
    firsts = {next(iter(episode.choices)) for episode in episodes(locale).values()}
    for key, episode in episodes(locale).items():
        assert 120 <= sum(len(p.text.split()) for p in episode.told_after(firsts)) <= 190, key


def test_every_friend_and_every_character_has_a_part(locale):
    named = {tile.label for e in episodes(locale).values() for tile in named_in(locale, e.text)}
    assert named == {*friend_names(locale).values(), *(c.name for c in characters(locale).values())}


@pytest.mark.parametrize("words", [NEEDS_SIGHT, TUGS, GUESSES_A_GENDER])
def test_none_needs_sight_or_tugs_a_child_back_or_guesses_their_gender(locale, words):
    pattern = re.compile(rf"\b({words[locale.code]})\b", re.IGNORECASE)
    found = ((key, pattern.search(everything(e))) for key, e in episodes(locale).items())
    assert [(key, match[0]) for key, match in found if match] == []


def test_no_sound_is_written_so_that_a_voice_would_spell_it_out(locale):
    text = " ".join(map(everything, episodes(locale).values()))
    said = " ".join(part for part in pronounce(text, locale) if isinstance(part, str))
    assert re.findall(r"(?i)\b[b-df-hj-np-tv-xz]{3,}\b|\w*(?:aaa|eee|iii|ooo|uuu)\w*", said) == []
