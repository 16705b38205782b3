"""Reading what a child says in their own words: a command, a question, a need, a cheer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.intents import INTENTS, Row, Scope
from voicegame.language.locale import Locale, load_locale
from voicegame.language.matching.classifier import classifier_of
from voicegame.language.matching.mentions import Mention, mentions
from voicegame.language.matching.normalising import Sentence, without_accents
from voicegame.language.matching.phrasebook import slot_index

UNKNOWN = "unknown"
"""A slot for a word that the game does not know, as in "what's a yeti?"."""
LONGEST_SECONDS = 10
"""Longer speech is not listened to as a remark."""

_WORTH_CONFIRMING = 0.3
_DENIED_FROM = 0.25
_URGENT = [name for name, row in INTENTS.items() if row.is_urgent]
_NOTHING = Guess(Decision.REJECT, doubt=1)


def prepare(grammar: Grammar) -> None:
    """Load and index now, so that the first remark is answered as quickly as the next."""
    locale = load_locale(grammar.language)
    for slot in grammar.topics:
        classifier_of(locale)
        slot_index(slot, locale)


def is_everyday(words: Sentence, locale: Locale) -> bool:
    """Whether they are all words that children often use, and no names."""
    return {without_accents(word) for word in words} <= classifier_of(locale).everyday


def read_remark(words: Sentence, grammar: Grammar, locale: Locale) -> Guess:
    """The likeliest row of the table of intents. It is rejected if no row is likely enough."""
    strange = [place for place, word in enumerate(words) if not is_everyday((word,), locale)]
    named = mentions(words, grammar, locale, strange)
    chances = classifier_of(locale).probabilities(words, named)
    kind = max(chances, key=chances.__getitem__)
    if need := _need(chances, kind):
        return need
    chance = chances[kind]
    if kind in INTENTS and INTENTS[kind].deniable and chances["declined"] > _DENIED_FROM:
        kind, chance = "declined", chance + chances["declined"]
    if (row := INTENTS.get(kind)) is None:
        return _NOTHING
    is_sure = chance >= row.sure_from
    if not is_sure and (row.scope is Scope.REMARK or chance < _WORTH_CONFIRMING):
        return _NOTHING
    slots = _slots(kind, words, named, locale)
    intent = Intent.of(kind, **{slot: slots.get(slot) for slot in row.about})
    return Guess(Decision.ACCEPT if is_sure else Decision.CONFIRM, (intent,), doubt=1 - chance)


def _need(chances: Mapping[str, float], likeliest: str) -> Guess | None:
    """Danger and harm are weighed together, since a sentence may well hold some of each."""
    chance = sum(chances[kind] for kind in _URGENT)
    kind = max(_URGENT, key=chances.__getitem__)
    if chance >= INTENTS[kind].sure_from:
        return Guess(Decision.ACCEPT, (Intent(kind),), doubt=1 - chance)
    if chance >= INTENTS.get(likeliest, Row()).worry_from or likeliest == kind:
        return Guess(Decision.CONFIRM, (Intent(kind),), doubt=1 - chance)
    return None


def _slots(kind: str, words: Sentence, named: Sequence[Mention], locale: Locale) -> dict[str, str]:
    """The first term of each topic, and whether the sentence is about something else."""
    slots = {mention.topic: mention.value for mention in reversed(named)}
    if UNKNOWN in INTENTS[kind].about and not slots:
        usual, small = classifier_of(locale).usual, locale.table("remarks")["small_words"].split()
        is_plain = all(word in small or (kind, word) in usual for word in words)
        return {} if is_plain else {UNKNOWN: "yes"}
    return slots
