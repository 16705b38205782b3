"""The 52 letters: said correctly by the voice, and understood however they are put."""

import re
import subprocess

import pytest

from voicegame.decks import built_in_deck
from voicegame.dialogue.talk import Talk
from voicegame.language.grammar import Decision, Intent
from voicegame.language.letters import alphabet, letter_name, letters_of, practice_grammar, spelling
from voicegame.language.locale import load_locale
from voicegame.language.matching.understanding import understand
from voicegame.language.spoken_text import Words
from voicegame.learning.material import Material
from voicegame.learning.tasks import about
from voicegame.storage.settings import Settings

NAMES = {
    "fr": "a be se de ə ɛf ʒe aʃ i ʒi ka ɛl ɛm ɛn o pe ky ɛʁ ɛs te y ve dubləve iks i_ɡʁɛk zɛd",
    "en": "eɪ bi si di i ɛf dʒi eɪtʃ aɪ dʒeɪ keɪ ɛl ɛm ɛn oʊ pi kju ɑɹ ɛs ti ju vi dʌbəlju ɛks "
    "waɪ zi",
}
FIRST_SOUNDS = {
    "fr": "A=a B=b C=k D=d F=f G=ɡ I=i J=ʒ L=l M=m N=n O=[oɔ] P=p R=ʁ S=s T=t U=y V=v Z=z",
    "en": "A=æ|eɪ B=b C=k D=d E=[ɛi] F=f G=ɡ H=h I=a?ɪ J=dʒ L=l M=m N=n O=oʊ|ɑ P=p Q=kw R=ɹ S=s "
    "T=t U=ʌ V=v W=w Y=j Z=z",
}
VOICES = {"fr": "roa/fr", "en": "gmw/en-us"}


def phonemes(language, texts):
    """What espeak makes of each text, without stress or length."""
    command = ["espeak-ng", "-q", "--ipa", "-v", VOICES[language], "-s", "440", "--stdin"]
    given = "\n\n12.\n\n".join(["", *texts])
    said = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=True)
    separator, _, rest = re.sub("[ˈˌː-]", "", said.stdout).strip().partition("\n")
    found = [" ".join(each.split()) for each in rest.split(separator)]
    assert len(found) == len(texts)
    return found


def names(language):
    sounds = (name.replace("_", " ") for name in NAMES[language].split())
    return dict(zip(alphabet(load_locale(language)), sounds, strict=True))


@pytest.mark.parametrize("language", NAMES)
def test_each_letter_is_said_by_its_name(language):
    locale, expected = load_locale(language), names(language)
    said = phonemes(language, [letter_name(locale, letter).spoken for letter in expected])
    assert said == list(expected.values())


@pytest.mark.parametrize("language", NAMES)
def test_each_letter_keeps_its_name_in_every_sentence_of_the_game(language):
    locale = load_locale(language)
    talk = Talk(locale, Settings())
    slot = re.compile(r"\$(letters?|last|given|previous|said)\b")
    cases = []
    for message, source in locale.messages.sources.items():
        if not (message.startswith("letters-") and slot.search(source)):
            continue
        for _ in range(1 + source.count("\n    .")):
            for letter, name in names(language).items():
                values = about(locale, letter) | {"word": "Pixel", "dots": "3", "count": 2}
                values |= dict.fromkeys(("sound", "choices", "kind", "parts"), "3")
                values["pause"] = ","
                values |= dict.fromkeys(("last", "previous", "said", "initial"), values["letter"])
                values |= dict.fromkeys(("letters", "given"), spelling(locale, letter * 2))
                marked = {
                    k: "§" * len(v.written[::3]) for k, v in values.items() if type(v) is Words
                }
                times = talk.peek(message, **values | marked).words.written.count("§")
                cases.append((talk.peek(message, **values).words.spoken, name, times))
            talk.line(message, **values)
    assert len(cases) > 26 * 30
    said = phonemes(language, [sentence for sentence, _, _ in cases])
    wrong = [
        (sentence, sounds)
        for (sentence, name, times), sounds in zip(cases, said, strict=True)
        if len(re.findall(rf"(?<!\S){name}(?!\S)", sounds)) < times
    ]
    assert wrong == []


@pytest.mark.parametrize("language", NAMES)
def test_a_first_letter_is_only_asked_where_the_word_starts_with_its_sound(language):
    material = Material(load_locale(language), built_in_deck(language))
    sounds = dict(pair.split("=") for pair in FIRST_SOUNDS[language].split())
    words = [word for letter in material.alphabet for word in material.first_words(letter)]
    said = phonemes(language, [word.words.spoken for word in words])
    assert {word.letters[0] for word in words} == set(sounds)
    misleading = [
        (word.words.written, sound)
        for word, sound in zip(words, said, strict=True)
        if not re.match(f"(?:{sounds[word.letters[0]]})(?![̃]|(?<=t)ʃ)", sound.removeprefix("(en)"))
    ]
    assert misleading == []


@pytest.mark.parametrize(
    ("language", "said", "letter"),
    [
        ("fr", "B", "B"),
        ("fr", "la lettre B", "B"),
        ("fr", "B comme ballon", "B"),
        ("fr", "B comme bateau", "B"),
        ("fr", "c'est un D", "D"),
        ("fr", "i grec", "Y"),
        ("fr", "double vé", "W"),
        ("fr", "e accent aigu", "E"),
        ("en", "zed", "Z"),
        ("en", "zee", "Z"),
        ("en", "the letter A", "A"),
        ("en", "it's an M", "M"),
        ("en", "B as in ball", "B"),
        ("en", "B for bus", "B"),
        ("en", "double you", "W"),
    ],
)
def test_the_ways_to_give_a_letter(language, said, letter):
    guess = understand(said, practice_grammar(load_locale(language)))
    assert (guess.decision, guess.best) == (Decision.ACCEPT, Intent.of("letter", letter=letter))


@pytest.mark.parametrize("language", NAMES)
def test_no_letter_is_taken_for_another_or_for_its_sound(language):
    locale = load_locale(language)
    grammar = practice_grammar(locale)
    for capital, letter in alphabet(locale).items():
        assert letters_of(locale, letter.word).startswith(capital)
        for name in (capital, capital.lower(), *letter.names):
            assert understand(name, grammar).best == Intent.of("letter", letter=capital), name
        for sound in letter.sounds:
            assert understand(sound, grammar).best == Intent.of("letter-sound", sound=capital), (
                sound
            )


def test_accents_and_ligatures_are_spelt_with_plain_letters():
    assert letters_of(load_locale("fr"), "Lætitia-Chloé, cœur 2") == "LAETITIACHLOECOEUR"
