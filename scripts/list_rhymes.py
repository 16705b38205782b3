"""Write locales/*/practice/rhymes.txt: the common words that rhyme with those of the word list.

    python -m scripts.list_rhymes

It needs the `pyspellchecker` package and espeak-ng. Run it again when words.csv gains a rhyme.
"""

from __future__ import annotations

import re
import subprocess
from collections import Counter
from collections.abc import Sequence

from voicegame.language.grammar import Decision
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import command_grammar
from voicegame.language.words import word_list

COMMONEST = 25_000
VOICES = {"en": "gmw/en-us", "fr": "roa/fr"}
HEADER = """\
# Written by scripts/list_rhymes.py, from pyspellchecker's word counts and espeak-ng.
# Each rhyme has its words, the commonest first. "see=sea" sounds like a word of words.csv.
"""

_COMMANDS = ("yes", "no", "dont-know", "repeat", "help", "pause", "stop", "goodbye", "undo")
_RHYME = {
    "en": r"[ˈˌ]([aeiouæɑɔɛɜɪʊʌ][ɪʊ]?[^aeiouæɐɑɔəɚɛɜɪʊʌᵻ̩]*)$",
    "fr": r"((?:wˈ?(?=a))?[aeiouyøœɑɔəɛ][^aeiouyøœɑɔəɛ]*)$",
}
# The game never says these words, but has no reason to praise them either.
_CRUDE = re.compile(
    r".*(fuck|shit|cunt|nigg|porn|whore|bitch|encul|baise|niqu|putain|merd|pédé|chiott).*"
    r"|(cock|dick|prick|twat|slut|fag|jap|coon|spic|gook|chink|tit|cum|rape|kike|dyke|wank|crap|cocaine|heroin)s?"
    r"|(con|conne|connard|cul|pute|bordel|foutre|foutent|viol|viole|suce|chatte|couille|salaud|salope|bâtard|chier|nègre|zizi)s?"
)
_CALLS_FOR_HELP = {"die", "dead", "pain", "ache", "hurt", "mal", "peur", "secours", "mort", "sang"}
"""Said alone, these must not be taken for an answer."""


def spoken(words: Sequence[str], language: str) -> list[str]:
    """espeak's phonemes for each word, with their stress."""
    command = ["espeak-ng", "-q", "--ipa", "-v", VOICES[language], "-s", "440", "--stdin"]
    given = "\n\n61.\n\n".join(["", *words])
    said = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=True)
    plain = re.sub("[ː-]", "", said.stdout).replace("oɹ", "ɔɹ")
    separator, _, rest = plain.strip().partition("\n")
    found = ["".join(each.split()) for each in rest.split(f"\n{separator}\n")]
    assert len(found) == len(words)
    return found


def rhyme_of(phonemes: str, language: str) -> str:
    """As words.csv gives it. Empty for a foreign word, or an English one with a weak ending."""
    found = re.search(_RHYME[language], phonemes)
    return found[1].replace("ˈ", "") if found and "(" not in phonemes else ""


def other_rhymes(locale: Locale) -> dict[str, list[str]]:
    from spellchecker import SpellChecker

    listed = word_list(locale)
    families = Counter("".join(word.rhyme) for word in listed.values() if word.rhyme)
    rhymes: dict[str, list[str]] = {rhyme: [] for rhyme in sorted(families) if families[rhyme] > 1}
    counts = SpellChecker(locale.code).word_frequency.dictionary
    small = locale.table("understanding")["words"]
    small_words = {*small["fillers"], *small["articles"], *small["negations"]}
    words = [
        word
        for word in sorted(counts, key=counts.get, reverse=True)[:COMMONEST]
        if re.fullmatch(r"(?=.*[aeiouyéèêâîôûœ])[a-zà-ÿœ]{2,}", word)
        and word not in listed
        and word not in small_words
        and word not in _CALLS_FOR_HELP
        and not _CRUDE.fullmatch(word)
    ]
    commands = command_grammar(locale, _COMMANDS)
    homophones = {"".join(word.phones): text for text, word in listed.items()}
    for word, phonemes in zip(words, spoken(words, locale.code), strict=True):
        rhyme = rhyme_of(phonemes, locale.code)
        if rhyme in rhymes and understand(word, commands).decision is not Decision.ACCEPT:
            same = homophones.get(re.sub("[ˈˌ]", "", phonemes))
            rhymes[rhyme].append(f"{word}={same}" if same else word)
    return rhymes


def main() -> None:
    for locale in map(load_locale, languages()):
        rhymes = other_rhymes(locale)
        lines = (f"{rhyme}: {' '.join(words)}\n" for rhyme, words in rhymes.items() if words)
        path = locale.file("words.csv").with_name("rhymes.txt")
        path.write_text(HEADER + "".join(lines), encoding="utf-8", newline="\n")
        print(locale.code, sum(map(len, rhymes.values())), "words for", len(rhymes), "rhymes")


if __name__ == "__main__":
    main()
