"""What an adult can ask practice to work on, and for whom."""

from collections.abc import Collection, Sequence

from voicegame.admin.own_decks import deck_named
from voicegame.language.letters import alphabet
from voicegame.language.locale import Locale
from voicegame.learning import skills
from voicegame.learning.skills import Skill
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Assignment, Roster
from voicegame.storage.progress import Exercise

MOST_MINUTES = 120


def targets(roster: Roster, locale: Locale) -> dict[str, str]:
    """The names of all that can be given work, by id: classes, their groups, then children."""
    circles = (each for one in roster.classes for each in (one, *one.groups))
    unnamed = locale.text("children-my-class")
    return {each.id: each.name or unnamed for each in circles} | {
        child.id: child.name for child in roster.children
    }


def unit_choices(locale: Locale) -> dict[str, list[str]]:
    return {"letters": list(alphabet(locale)), "sounds": list(skills.items(locale, Skill.SOUNDS))}


def checked_assignment(
    exercises: Sequence[str], units: Sequence[str], deck: str, minutes: int, locale: Locale
) -> Assignment | None:
    """None if it asks for nothing."""
    _check(exercises, list(Exercise))
    _check(units, [unit for listed in unit_choices(locale).values() for unit in listed])
    if minutes > MOST_MINUTES:
        raise ProblemError("children-bad-work", text=str(minutes), choices=f"1-{MOST_MINUTES}")
    work = Assignment(tuple(exercises), tuple(units), deck and deck_named(deck).name, minutes)
    return None if work == Assignment() else work


def described(work: Assignment, locale: Locale) -> str:
    titles = (locale.text(f"letters-title-{e}") for e in Exercise if e in work.exercises)
    minutes = locale.text("children-minutes", count=work.minutes) if work.minutes else ""
    parts = (", ".join(titles), ", ".join(work.units), work.deck.rpartition(".")[0], minutes)
    return " · ".join(filter(None, parts))


def _check(chosen: Sequence[str], known: Collection[str]) -> None:
    if unknown := [each for each in chosen if each not in known]:
        raise ProblemError("children-bad-work", text=unknown[0][:40], choices=", ".join(known))
