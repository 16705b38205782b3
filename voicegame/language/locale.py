"""One language: what is said (Fluent files) and what is understood (TOML files)."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

from voicegame.language import templates
from voicegame.language.grammar import Grammar, Slot, Template, Term
from voicegame.language.messages import Messages
from voicegame.language.regions import Overlay
from voicegame.language.spoken_text import Words
from voicegame.resources import LOCALES

if TYPE_CHECKING:
    from pathlib import Path

Value = str | int | Words


class Locale:
    """The contents of one folder of locales/, each part read when it is first needed."""

    def __init__(self, folder: Path, country: str = "") -> None:
        self.code = folder.name
        self.folder = folder
        self.country = country
        """Whose words the game says. What it understands is the same everywhere."""
        self._tables: dict[str, dict[str, Any]] = {}
        self._by_country = {country: self}

    def in_country(self, country: str) -> Locale:
        if country not in self._by_country:
            local = self._by_country[country] = Locale(self.folder, country)
            local._tables, local._by_country = self._tables, self._by_country
        return self._by_country[country]

    @cached_property
    def overlay(self) -> Overlay:
        return Overlay(self.table("regions").values(), self.country)

    def reworded(self, text: str) -> str:
        """The game's own text in the words of the region. Messages are so already."""
        return self.overlay.reworded(text)

    @cached_property
    def messages(self) -> Messages:
        forms = self.table("language")["forms"]
        functions = {form.upper(): partial(self.inflect, form) for form in forms}
        return Messages(self.code, self.files(".ftl"), functions, self.reworded)

    @cached_property
    def phrases(self) -> dict[str, list[str]]:
        return self._merged("phrases")

    @cached_property
    def rare(self) -> dict[str, list[str]]:
        return self._merged("rare")

    @cached_property
    def _terms(self) -> dict[str, dict[str, list[str]]]:
        return self._merged("terms")

    def _merged(self, section: str) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for name in (path.stem for path in self.files(".toml")):
            entries = self.table(name).get(section, {})
            if twice := merged.keys() & entries.keys():
                raise ValueError(f"{self.code}/{name}.toml defines {sorted(twice)} again")
            merged |= entries
        return merged

    @cached_property
    def _files(self) -> dict[str, Path]:
        return {path.name: path for path in self.folder.rglob("*.*")}

    def file(self, name: str) -> Path:
        """A file of the language, in whichever of its folders. No two have the same name."""
        return self._files[name]

    def files(self, suffix: str) -> list[Path]:
        return [path for name, path in sorted(self._files.items()) if path.suffix == suffix]

    def table(self, name: str) -> Mapping[str, Any]:
        """The data of one TOML file."""
        if name not in self._tables:
            self._tables[name] = tomllib.loads(self.file(f"{name}.toml").read_text("utf-8"))
        return self._tables[name]

    def examples(self, kind: str) -> list[str]:
        """Sentences that mean one intent, which the classifier of remarks is fitted on."""
        return self.file(f"{kind}.txt").read_text("utf-8").splitlines()

    def text(self, message: str, /, **values: str | int) -> str:
        """A message for the eyes only."""
        return self.messages.format(message, values)

    def words(self, message: str, wording: int = 0, /, **values: Value) -> Words:
        """A message in its written and spoken forms. Wordings are counted round and round."""
        written = {k: v.written if isinstance(v, Words) else v for k, v in values.items()}
        spoken = {k: v.spoken if isinstance(v, Words) else v for k, v in values.items()}
        text = self.messages.format(message, written, wording)
        if spoken == written:
            return Words.plain(text)
        return Words(text, self.messages.format(message, spoken, wording))

    def join(self, items: Iterable[str | Words], last: str = "list-and") -> Words:
        """A list as a sentence gives it. The last link is "list-and" or "list-or"."""
        listed = [item if isinstance(item, Words) else Words.plain(item) for item in items]
        if len(listed) < 2:
            return listed[0] if listed else Words.plain("")
        *first, final = listed
        head = Words(", ".join(w.written for w in first), ", ".join(w.spoken for w in first))
        return self.words(last, first=head, last=final)

    def inflect(self, form: str, name: str) -> str:
        """Put a name in one of the forms of language.toml: "le ciel" becomes "du ciel"."""
        for pattern, replacement in self.table("language")["forms"][form]:
            inflected, found = re.subn(pattern, replacement, name, count=1, flags=re.IGNORECASE)
            if found:
                return inflected
        return name

    def terms(self, slot: str) -> tuple[Term, ...]:
        """The values of a slot that is listed under [terms]."""
        return tuple(Term(value, tuple(forms)) for value, forms in self._terms[slot].items())

    def grammar(self, intents: Iterable[str], /, **terms: Sequence[Term]) -> Grammar:
        """The ways to say some intents. A template whose slot has no term is left out."""
        slots: dict[str, Slot] = {}

        def part(piece: str) -> str | Slot:
            if not piece.startswith("{"):
                return piece
            if piece not in slots:
                name, _, form = piece.strip("{}").partition(":")
                filling = terms[name] if name in terms else self.terms(name)
                slots[piece] = Slot(name, tuple(self._inflected(t, form) for t in filling))
            return slots[piece]

        def written_out(intent: str, pattern: str) -> Iterator[Template]:
            for sentence in templates.expand(pattern):
                parts = tuple(part(piece) for piece in templates.split(sentence))
                template = Template(intent, parts, not sentence.endswith(templates.UNFINISHED))
                if all(slot.terms for slot in template.slots):
                    yield template

        usual: list[Template] = []
        rare: list[Template] = []
        for intent in intents:
            for pattern in self.phrases[intent]:
                usual += written_out(intent, pattern)
            for pattern in self.rare.get(intent, ()):
                # A transcript misspells names. Other rare phrases are read from it well enough.
                rare += (t for t in written_out(intent, pattern) if any(t.slots))
        return Grammar(self.code, tuple(usual), rare=tuple(rare))

    def _inflected(self, term: Term, form: str) -> Term:
        if not form:
            return term
        forms = tuple(dict.fromkeys(self.inflect(form, name) for name in term.forms))
        return Term(term.value, forms, tuple(self.inflect(form, s) for s in term.spellings))

    def phrase(self, intent: str) -> str:
        """The usual way to say an intent that has no slot."""
        return self.reworded(templates.expand(self.phrases[intent][0])[0])


def languages() -> list[str]:
    """The codes of the languages that are installed."""
    return sorted(path.parent.name for path in LOCALES.glob("*/language.toml"))


@cache
def load_locale(code: str) -> Locale:
    return Locale(LOCALES / code)
