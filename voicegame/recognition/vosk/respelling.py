"""A grammar, put into the words that one Vosk model knows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise, product

from voicegame.language.grammar import Grammar, Intent, Slot, Template, Term
from voicegame.language.locale import Locale
from voicegame.language.matching.phonetics import alike_pairs
from voicegame.language.words import word_list
from voicegame.recognition.vosk.vocabulary import Phrase, Vocabulary

_MOST_FILLINGS = 8


class Respelling:
    """What a model can hear of a grammar, and the names of what it cannot.

    Slots are looked up by id, since hashing one goes through a whole deck.
    """

    def __init__(self, grammar: Grammar, vocabulary: Vocabulary, locale: Locale) -> None:
        self._vocabulary = vocabulary
        self._locale = locale
        self._slots: dict[Slot, Slot] = {}
        self._forms: dict[tuple[int, str | None], tuple[str, ...]] = {}
        self._meanings: dict[Phrase, list[tuple[str, str]]] = {}
        self._unheard: dict[str, str] = {}
        self._heard: set[str] = set()
        templates = tuple(filter(None, map(self._template, grammar.templates)))
        self.grammar = Grammar(grammar.language, templates)
        intents = {template.intent for template in templates}
        phrases: dict[str, str] = {}
        for template in grammar.templates:
            if template.intent not in intents and not any(template.slots):
                phrases.setdefault(template.intent, str(template.parts[0]))
        # A value may be heard in one slot though not in another, as a letter and its sound are.
        names = [name for value, name in self._unheard.items() if value not in self._heard]
        self.unknown = list(dict.fromkeys([*names, *phrases.values()]))
        small = locale.table("understanding")["words"]
        self.fillers = self._words_of(small["fillers"])
        self.retractions = self._words_of(small["negations"] + small["corrections"])
        self.samples = list(self._samples())
        sound = vocabulary.sound
        taken = {sound(word) for word in {word for each in self.samples for word in each}}
        self.rhymes = {word for word in self._rhymes() if sound(word) not in taken}
        others = sorted(self.fillers | self.retractions | self.rhymes)
        known = filter(vocabulary.knows, [*locale.table("vosk")["decoys"], *others])
        self.decoys = [word for word in known if sound(word) not in taken]
        """Everyday words, but for those that sound like a word that is listened for."""

    def _rhymes(self) -> set[str]:
        """A child's words that are nearly a name. Unless "hat" can be heard, it is the cat."""
        names = [t.forms[0] for slot in self._slots if slot.name != "letter" for t in slot.terms]
        words = list(word_list(self._locale))
        pairs = alike_pairs([*words, *names], self._locale)
        return {words[word] for word, name in pairs if word < len(words) <= name}

    def _samples(self) -> Iterator[Phrase]:
        """Few sentences, but with every pair of neighbouring words: Vosk keeps nothing more."""
        forms = {id(s): [f for t in s.terms for f in t.forms] for s in self._slots.values()}
        seen: set[tuple[str | int, str | int]] = set()
        for template in self.grammar.templates:
            steps = [
                s for p in template.parts for s in (p.split() if isinstance(p, str) else [id(p)])
            ]
            new = set(pairwise(["", *steps, ""])) - seen
            seen |= new
            # Each new neighbour of a slot has to meet all of its forms.
            sizes = [len(forms[step]) for pair in new for step in pair if isinstance(step, int)]
            choices = [forms[step] if isinstance(step, int) else [step] for step in steps]
            for index in range(max(sizes, default=1)):
                yield tuple(" ".join(texts[index % len(texts)] for texts in choices).split())

    def sentences(self, intent: Intent) -> Iterator[Phrase]:
        """Every way to say one intent, or a part of it."""

        def texts(part: str | Slot) -> Sequence[str]:
            if isinstance(part, str):
                return [part]
            return self._forms.get((id(part), intent.get(part.name)), ())

        for template in self.grammar.templates:
            if template.intent == intent.name:
                for parts in product(*map(texts, template.parts)):
                    yield tuple(" ".join(parts).split())

    def named(self, words: Phrase) -> list[tuple[str, str]]:
        """The slot and value of each term that is named among some words."""
        spans = (words[start:end] for start, end in combinations(range(len(words) + 1), 2))
        return list(dict.fromkeys(pair for span in spans for pair in self._meanings.get(span, ())))

    def candidates(self, named: Sequence[tuple[str, str]]) -> Iterator[Intent]:
        """The intents that some named terms could make."""
        shapes = ((t.intent, *(slot.name for slot in t.slots)) for t in self.grammar.templates)
        for intent, *slots in dict.fromkeys(shapes):
            fillings = product(*([pair for pair in named if pair[0] == slot] for slot in slots))
            for filling in islice(fillings, _MOST_FILLINGS):
                yield Intent.of(intent, **dict(filling))

    def _template(self, template: Template) -> Template | None:
        parts: list[str | Slot] = []
        for part in template.parts:
            if isinstance(part, Slot):
                if not (slot := self._slot(part)).terms:
                    return None
                parts.append(slot)
            elif (words := self._vocabulary.spell(part)) is None:
                return None
            elif words:
                parts.append(" ".join(words))
        return replace(template, parts=tuple(parts)) if parts else None

    def _slot(self, slot: Slot) -> Slot:
        if (known := self._slots.get(slot)) is None:
            exact = [self._spelled(term.forms + term.spellings, False) for term in slot.terms]
            taken = {form for forms in exact for form in forms}
            terms = (self._term(term, taken) for term in slot.terms)
            known = self._slots[slot] = Slot(slot.name, tuple(t for t in terms if t.forms))
            for term in known.terms:
                self._forms[id(known), term.value] = term.forms
                for form in term.forms:
                    pairs = self._meanings.setdefault(tuple(form.split()), [])
                    pairs.append((slot.name, term.value))
        return known

    def _term(self, term: Term, taken: set[str]) -> Term:
        """A name is heard by its own words and given spellings, or else by its sound."""

        def heard(*texts: str) -> list[str]:
            if exact := self._spelled(texts, False):
                return exact
            # A spelling by sound must not turn one name into another.
            guessed = [form for form in self._spelled(texts, True) if form not in taken]
            taken.update(guessed)
            return guessed

        name, *aliases = term.forms
        forms = heard(name, *term.spellings)
        if forms:
            self._heard.add(term.value)
        elif term.value:
            self._unheard.setdefault(term.value, name)
        forms += [form for alias in aliases for form in heard(alias)]
        # Children often leave the article out.
        forms += self._spelled([self._locale.inflect("bare", form) for form in forms], False)
        return Term(term.value, tuple(dict.fromkeys(forms)))

    def _words_of(self, texts: list[str]) -> set[str]:
        return set(" ".join(self._spelled(texts, False)).split())

    def _spelled(self, texts: Iterable[str], by_sound: bool) -> list[str]:
        phrases = (self._vocabulary.spell(text, by_sound) for text in texts)
        return [" ".join(phrase) for phrase in phrases if phrase]
