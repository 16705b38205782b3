"""A pupil who knows everything, and works out each answer from the words of the question alone.

So a question that misleads, or that has two right answers, shows up as a failure.
"""

from __future__ import annotations

import re
import string
from collections.abc import Callable
from dataclasses import replace

from voicegame.language.braille import cells
from voicegame.language.letters import letters_of
from voicegame.language.locale import Locale
from voicegame.language.words import Word, sounds, word_list
from voicegame.learning.course import course_of
from voicegame.learning.sheets import sheets

ABC = string.ascii_uppercase
BRAILLE = dict(zip("⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵", ABC, strict=True))


def answer_to(locale: Locale, sentence: str, read: str = "") -> str | None:
    """Capital letters, a word or a number. None if the sentence sets no task."""
    sentence = _tight(sentence)
    for each in course_of(locale).sentences:
        # It takes the sentence that was read, as well as the question, to know the answer.
        if sentence.startswith(_tight(each.question)) and _tight(each.text) == _tight(read):
            return each.answers[0]
    for pattern, answer in _Pupil(locale).questions().items():
        if found := re.search(pattern, sentence):
            return answer(*found.groups())
    return None


def _tight(text: str) -> str:
    return re.sub(r"\s+([?:!])", r"\1", text)


class _Pupil:
    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        self._words = word_list(locale)
        self._course = course_of(locale)
        self._sounds = {s.written: (unit, s) for unit, s in reversed(sounds(locale).items())}

    def questions(self) -> dict[str, Callable[..., str]]:
        spelt = self._spelt
        return {
            r"(?:Read this \w+|Lis ce\w* \w+)\. (.*)$": self._printed,
            r"(?:Feel the letter|Touche la lettre) .* ([⠀-⣿])$": BRAILLE.__getitem__,
            r"(?:Feel|Touche) .* ([⠀-⣿]+)$": self._felt,
            r"(?:sheet|Feuille) (\d+).*(?:line|ligne) (\d)(.*)": self._on_a_sheet,
            r"(?:[Mm]ake the word|[Ff]abrique le mot) (\w+)\.": spelt,
            r"(?:slowly:|lentement:|sounds are in|sons dans) (\w+)": lambda word: str(
                len(self._words[word].phones)
            ),
            r"(?:last sound in|dernier son du mot) (\w+)\? (.*)\. ": self._last_sound,
            r"(\w+)[.,] (?:Change|remplace) \w+ (?:to|par) (\w+)\.": self._changed,
            r"(?:Now you say it|À toi de le faire): (\w+)\.$": lambda _: self._locale.phrase(
                "said-it"
            ),
            r"(\w+)\. (?:Which word starts|Quel mot commence) .*: (.*)\?$": self._starting,
            r"(?:with the sound|commence par le son) (\w+)\? (.*)\?$": self._starting,
            r"(\w+)\. (?:Which word has|Dans quel mot) .*: (.*)\?$": self._holding,
            r"(?:letters? makes? the sound|(?:fait|font) le son) (\w+)\?(.*)": self._written_as,
            r"(\w+)\. (?:Which letter makes|Quelle lettre fait)": self._written_as,
            r"(?:What sound|Quel son) .*lett(?:er|re)s? (.*?)(?: make)?\? (.*)\. ": self._numbered,
            r"(?:Clap the word|syllables are in|syllabes (?:du mot|dans)) (\w+)": lambda word: str(
                len(self._words[word].syllables)
            ),
            r"(starts with|commence par|ends with|finit par) (\w+)\? (.*)\?$": self._with_syllable,
            r"(?:Say|Dans) (\w+),? (?:without|enlève) (\w+)\.": self._without,
            r"(?:rhymes with|rime avec) (\w+)\? (.*)\?$": lambda word, choices: self._only(
                choices, lambda each: each.rhyme == self._words[word].rhyme
            ),
            r"(?:doesn't rhyme|odd one out|ne rime pas|l'intrus): (.*)\?$": self._odd,
            r"([\w-]+)\. (?:What word|What's my word|.* quel mot\?)": self._blended,
            r"(?:after me|Say|après moi|Dis): (\w)\.$": str,
            r"(?:does|letter of|mot) (?!it )([\w-]+)(?: start with)?\?$": lambda w: spelt(w)[0],
            r"(?:Listen|Écoute bien): ([\w-]+)\.": lambda word: spelt(word)[0],
            r"alphabet.* (\w)\. .*\?$": lambda x: ABC[ABC.index(x) + 1],
            r"alphabet, .*(?:after|après) (\w)\?$": lambda x: ABC[ABC.index(x) + 1],
            r"alphabet, .*(?:before|avant) (\w)\?$": lambda x: ABC[ABC.index(x) - 1],
            r"alphabet, (?:from|de la lettre) (\w) .* (\w)\.$": lambda a, b: ABC[
                ABC.index(a) : ABC.index(b) + 1
            ],
            r"^(?:Spell|Épelle) .* ([\w-]+): ": spelt,
            r"(?:spelled|s'écrit): (.*)\. (?:Now|À toi)": lambda said: spelt(
                "".join(each for each in said.split(", ") if len(each) == 1)
            ),
            r"(?:letter|lettre).*\? (\w)$": str.upper,
            r"braille, .*(?:dots?|points?) (.*)\?$": lambda dots: BRAILLE[
                chr(0x2800 + sum(2 ** (int(dot) - 1) for dot in re.findall(r"\d", dots)))
            ],
        }

    def _spelt(self, text: str) -> str:
        return letters_of(self._locale, text)

    def _texts(self) -> list[str]:
        texts = (*ABC.lower(), *self._course.words, *(each.text for each in self._course.sentences))
        return list(texts)

    def _printed(self, text: str) -> str:
        """As the course writes it, whether or not it is in capitals here."""
        return next(t for t in reversed(self._texts()) if _tight(t).lower() == text.lower())

    def _felt(self, braille: str) -> str:
        return next(text for text in self._texts() if cells(self._locale, text) == braille)

    def _on_a_sheet(self, sheet: str, line: str, rest: str) -> str:
        ordinals = ("first|premi", "second|deuxième", "third|troisième", "fourth|quatrième", "")
        place = next(n for n, ordinal in enumerate(ordinals) if re.search(ordinal, rest)) % 4
        text = sheets(self._course)[int(sheet) - 1].lines[int(line) - 1][place]
        return text.upper() if re.search("letter|lettre", rest) else text

    def _last_sound(self, word: str, choices: str) -> str:
        last = self._words[word].phones[-1]
        [right] = [
            c[0] for c in choices.split(". ") if last in self._sounds[c.split()[-1]][1].phones
        ]
        return right

    def _changed(self, word: str, sound: str) -> str:
        wanted = (*self._sounds[sound][1].sequence, *self._words[word].phones[1:])
        return next(text for text, each in self._words.items() if each.phones == wanted)

    def _listed(self, choices: str) -> list[str]:
        return re.split(r", | or | ou ", choices.lower())

    def _only(self, choices: str, fits: Callable[[Word], bool]) -> str:
        """A word that is not in the list is a deck's, and is only ever the right one."""
        [word] = [w for w in self._listed(choices) if w not in self._words or fits(self._words[w])]
        return word

    def _starting(self, sound: str, choices: str) -> str:
        return self._only(choices, lambda word: word.phones[0] in self._sounds[sound][1].phones)

    def _holding(self, sound: str, choices: str) -> str:
        return self._only(choices, replace(self._sounds[sound][1], inside=True).is_heard_in)

    def _written_as(self, sound: str, choices: str = "") -> str:
        units = [unit for unit, each in sounds(self._locale).items() if each.written == sound]
        offered = self._listed(choices.strip(" ?"))
        unit = next((u for u in units if " ".join(u) in offered), units[0])
        return self._spelt(unit) if len(unit) == 1 and unit.isascii() else unit

    def _numbered(self, letters: str, choices: str) -> str:
        sound = sounds(self._locale)[letters.replace(", ", "").lower()]
        return next(c[0] for c in choices.split(". ") if c.split()[-1] == sound.written)

    def _with_syllable(self, where: str, syllable: str, choices: str) -> str:
        place = 0 if where.startswith(("starts", "commence")) else -1
        return self._only(choices, lambda word: word.syllables[place].written == syllable)

    def _without(self, word: str, gone: str) -> str:
        [left] = [each for each in self._words[word].syllables if each.written != gone]
        return next(text for text, each in self._words.items() if each.phones == left.phones)

    def _odd(self, choices: str) -> str:
        rhymes = [self._words[word].rhyme for word in self._listed(choices)]
        return self._only(choices, lambda word: rhymes.count(word.rhyme) == 1)

    def _blended(self, parts: str) -> str:
        pieces = parts.lower().split("-")

        def is_made_of_them(word: Word) -> bool:
            if len(word.syllables) > 1:
                return word.text == "".join(pieces)
            heard = [self._sounds[p][1].phones if p in self._sounds else set() for p in pieces]
            if len(pieces) == 2:
                ending = re.fullmatch(rf".[^aeiouyéèêœ]*{pieces[1]}", word.text)
                return word.phones[0] in heard[0] and bool(ending)
            return len(word.phones) == 3 and all(map(set.__contains__, heard, word.phones))

        return next(text for text, word in self._words.items() if is_made_of_them(word))
