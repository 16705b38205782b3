"""What can be said at one moment, and what was made of it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum


@dataclass(frozen=True)
class Intent:
    """What a player meant, whether they spoke, typed, pressed a key or touched the page."""

    name: str
    slots: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, name: str, /, **slots: str | None) -> Intent:
        return cls(name, tuple(sorted((k, v) for k, v in slots.items() if v is not None)))

    def get(self, slot: str) -> str | None:
        return dict(self.slots).get(slot)

    def covers(self, other: Intent) -> bool:
        """Whether it says all that the other does, as "Sam, the cow" covers "the cow"."""
        return self.name == other.name and set(other.slots) <= set(self.slots)


@dataclass(frozen=True)
class Term:
    """One value of a slot, such as a card, a player or a letter."""

    value: str
    """Empty for words that pick nothing, such as a question's own."""
    forms: tuple[str, ...]
    """What people call it, the usual name first."""
    spellings: tuple[str, ...] = ()
    """Ordinary words that sound the same, for a recogniser that does not know the name."""


@dataclass(frozen=True)
class Slot:
    """A gap in a template, and the terms that can fill it, inflected for that place."""

    name: str
    terms: tuple[Term, ...]

    def __hash__(self) -> int:
        # Grammars are hashed at every question, and a slot can hold a whole deck.
        return hash((self.name, len(self.terms), self.terms[:1]))


@dataclass(frozen=True)
class Template:
    """One way to say an intent: fixed words and slots, in order, with nothing optional."""

    intent: str
    parts: tuple[str | Slot, ...]
    finished: bool = True
    """False for the opening of a sentence, whose speaker is probably still thinking."""
    unusual: bool = False
    """True for what is seldom the answer, such as a command, so that it takes more evidence."""

    @property
    def slots(self) -> Iterator[Slot]:
        return (part for part in self.parts if isinstance(part, Slot))

    def has_slot(self, name: str) -> bool:
        return any(slot.name == name for slot in self.slots)


@dataclass(frozen=True)
class Grammar:
    """Everything listened for during one question. Equal grammars may share their caches."""

    language: str
    templates: tuple[Template, ...]
    context: frozenset[str] = frozenset()
    """Slots that only lead up to the answer, as a universe does to its card."""
    rare: tuple[Template, ...] = field(default=(), compare=False)
    """Rarer ways to say the same things, for a recogniser that can afford them."""
    topics: tuple[Slot, ...] = field(default=(), compare=False)
    """What a remark may be about. Remarks are read from text, and only if there are topics."""
    passages: tuple[Template, ...] = field(default=(), compare=False)
    """Texts that are being read aloud, among the templates. Each slot's first term is the word."""

    def __or__(self, other: Grammar) -> Grammar:
        templates = tuple(dict.fromkeys(self.templates + other.templates))
        rare = tuple(dict.fromkeys(self.rare + other.rare))
        context = self.context | other.context
        topics = tuple(dict.fromkeys(self.topics + other.topics))
        return Grammar(
            self.language, templates, context, rare, topics, self.passages + other.passages
        )

    def wording(self, intent: Intent) -> str | None:
        """The first of the ways to say an intent, with just its slots."""
        values = dict(intent.slots)
        for template in self.templates:
            if template.intent == intent.name and {s.name for s in template.slots} == values.keys():
                names = {
                    slot.name: term.forms[0]
                    for slot in template.slots
                    for term in slot.terms
                    if term.value == values[slot.name]
                }
                if names.keys() == values.keys():
                    parts = (p if isinstance(p, str) else names[p.name] for p in template.parts)
                    return " ".join(parts)
        return None

    def as_intent(self, intent: str) -> Grammar:
        """For wordings that a locale lists apart, and that must not compete as two meanings."""
        return replace(self, templates=tuple(replace(t, intent=intent) for t in self.templates))

    def with_unusual(self, intents: Collection[str]) -> Grammar:
        marked = (replace(t, unusual=True) if t.intent in intents else t for t in self.templates)
        return replace(self, templates=tuple(marked))


class Decision(StrEnum):
    """What the game does with an utterance: act, ask first, or keep listening."""

    ACCEPT = "accept"
    CONFIRM = "confirm"
    REJECT = "reject"


@dataclass(frozen=True)
class Guess:
    """What was made of an utterance. It never holds a free transcript."""

    decision: Decision
    ranked: tuple[Intent, ...] = ()
    """Different meanings, the likeliest first. Never empty unless the decision is to reject."""
    finished: bool = True
    """False when the speaker seems to be in mid-sentence, so that the game waits longer."""
    doubt: float = field(default=0.0, compare=False)
    """Of a meaning that was read from text: 0 for a known wording, and 1 for no meaning at all."""
    chances: tuple[float, ...] = field(default=(), compare=False)
    """Of meanings that were heard: the probability of each of the ranked ones."""
    unclear: tuple[str, ...] = field(default=(), compare=False)
    """Of a passage that was read: the slots whose words fit the sound badly, the worst first."""

    @property
    def best(self) -> Intent:
        return self.ranked[0]
