"""What a child and a class know, as data, and as sentences, a table, a spreadsheet or JSON."""

from __future__ import annotations

import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby

from voicegame.language.letters import alphabet
from voicegame.language.locale import Locale, load_locale
from voicegame.language.words import sounds
from voicegame.learning.course import course_of
from voicegame.learning.knowledge import (
    KNOWN,
    Knowledge,
    Standing,
    Status,
    count,
    mix_ups,
    standings,
)
from voicegame.learning.reach import Reach
from voicegame.learning.reading_report import ReadingReport
from voicegame.learning.skills import (
    NAMING,
    SKILL_OF,
    STEPS,
    Skill,
    exercises_of,
    item_name,
)
from voicegame.storage.profiles import Assignment
from voicegame.storage.progress import Progress

_MARKS = {Status.KNOWN: "#", Status.LEARNING: "+", Status.WEAK: "!", Status.NEW: "."}
_MIX_UPS_TOLD = 3
_UNITS_FOR_A_GROUP = 4
_HOME_FIRST = (Skill.SYLLABLES, Skill.SOUNDS, Skill.RHYMES, Skill.EAR, Skill.BLEND, Skill.SEGMENT)


@dataclass(frozen=True)
class SkillReport:
    """One child's standing with each item of one skill."""

    standing: Mapping[str, Standing]

    def items(self, status: Status) -> list[str]:
        return [item for item, each in self.standing.items() if each.status is status]

    @property
    def known(self) -> int:
        return len(self.items(Status.KNOWN))

    @property
    def total(self) -> int:
        return len(self.standing)

    @property
    def right_without_a_miss(self) -> int:
        """It shows a child who is ahead, days before anything counts as known."""
        every = self.standing.values()
        return 0 if any(each.missed for each in every) else sum(each.right for each in every)

    @property
    def status(self) -> Status:
        """Known or new if every item is. Weak if a third of those that were asked are."""
        counts = Counter(each.status for each in self.standing.values())
        if self.total in (counts[Status.KNOWN], counts[Status.NEW]):
            return next(iter(counts))
        is_weak = 3 * counts[Status.WEAK] >= self.total - counts[Status.NEW]
        return Status.WEAK if is_weak else Status.LEARNING

    def as_json(self) -> dict[str, list[str]]:
        return {status.value: self.items(status) for status in Status}


class Report:
    """One child in one language."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.practised = load_locale(progress.language)
        self.language_name: str = self.practised.table("language")["name"]
        knowledge = Knowledge(self.practised, progress.attempts)
        self.skills = {skill: SkillReport(knowledge.standings(skill)) for skill in Skill}
        course = course_of(self.practised)
        self.reading = ReadingReport(Reach(course, knowledge, course.units))

    @cached_property
    def days(self) -> list[date]:
        return sorted({attempt.day for attempt in self.progress.attempts})

    @cached_property
    def names(self) -> SkillReport:
        """The letters' names, whether they were asked by ear, by sight or in braille."""
        attempts = (a for a in self.progress.attempts if SKILL_OF[a.exercise] in NAMING)
        return SkillReport(standings(alphabet(self.practised), attempts))

    @cached_property
    def mix_ups(self) -> dict[str, int]:
        return mix_ups(self.progress.attempts, self.names.standing)

    @property
    def unheard_share(self) -> float:
        """Of all answers, those that the recogniser could not make out."""
        unheard = sum(s.unheard for skill in self.skills.values() for s in skill.standing.values())
        return unheard / max(len(self.progress.attempts), 1)

    def timeline(self) -> list[tuple[date, dict[Skill, int]]]:
        """How many items of each skill were known at the end of each day of practice."""
        standing = {s: {item: Standing() for item in r.standing} for s, r in self.skills.items()}
        known = {}
        for day, attempts in groupby(self.progress.attempts, lambda attempt: attempt.day):
            for attempt in attempts:
                count(self.practised, standing[SKILL_OF[attempt.exercise]], attempt)
            known[day] = {s: sum(e.level >= KNOWN for e in standing[s].values()) for s in Skill}
        return sorted(known.items())

    def ideas(self, locale: Locale) -> list[str]:
        """Two minutes at home: on the child's words, on what is weak, or on what comes next."""
        is_hard = self.skills[Skill.READ].items(Status.WEAK)
        ideas = {Skill.READ: idea} if (idea := self.reading.idea(locale)) and not is_hard else {}
        for status in (Status.WEAK, Status.LEARNING, Status.NEW, Status.KNOWN):
            optional = Skill if status is Status.WEAK else ()
            for skill in (*_HOME_FIRST, *optional):
                for item in self.skills[skill].items(status)[:1]:
                    ideas.setdefault(skill, self._idea(locale, skill, item))
        return list(ideas.values())[:2]

    def _idea(self, locale: Locale, skill: Skill, item: str) -> str:
        if skill in STEPS:
            example = self.practised.text(f"example-{skill}-{item}")
            return locale.text(f"idea-{skill}-{item}", example=example)
        if skill is Skill.READ:
            return self.reading.idea(locale, item)
        if skill is Skill.SOUNDS:
            sound = sounds(self.practised)[item]
            return locale.text("idea-sounds", sound=sound.written, word=sound.word)
        return locale.text(f"idea-{skill}", letter=item, word=alphabet(self.practised)[item].word)

    def sentences(self, locale: Locale) -> Iterator[str]:
        name = self.progress.child
        yield locale.text("progress-heading", name=name, language=self.language_name)
        if not self.days:
            yield locale.text("progress-not-started", name=name)
            return
        yield locale.text(
            "progress-practised",
            answers=len(self.progress.attempts),
            days=len(self.days),
            last=self.days[-1].isoformat(),
        )
        for skill, report in self.skills.items():
            title = locale.text(f"skill-{skill}")
            if report.status is Status.NEW:
                yield locale.text("report-not-asked", skill=title)
                continue
            parts = [
                locale.text("report-skill", skill=title, known=report.known, total=report.total)
            ]
            for status in (Status.KNOWN, Status.LEARNING, Status.WEAK):
                if found := [
                    item_name(locale, skill, item, self.practised) for item in report.items(status)
                ]:
                    parts.append(locale.text(f"report-{status}", items=locale.join(found).written))
            if (right := report.right_without_a_miss) > 1:
                parts.append(locale.text("report-no-miss", count=right))
            yield " ".join(parts)
        yield from self.reading.lines(locale)
        if not any(report.known for report in self.skills.values()):
            yield locale.text("report-none-known")
        for pair, times in list(self.mix_ups.items())[:_MIX_UPS_TOLD]:
            yield locale.text(
                "progress-mix-up", name=name, letters=locale.join(pair).written, times=times
            )
        if unheard := [
            x for x, s in self.names.standing.items() if s.unheard >= max(2, s.asked / 3)
        ]:
            yield locale.text("progress-unheard", name=name, letters=locale.join(unheard).written)

    def as_json(self) -> dict[str, object]:
        return {
            "name": self.progress.child,
            "language": self.progress.language,
            "days": [day.isoformat() for day in self.days],
            **self.names.as_json(),
            "mix_ups": [{"letters": list(pair), "times": n} for pair, n in self.mix_ups.items()],
            "letters": {
                letter: {
                    "status": each.status.value,
                    "asked": each.asked,
                    "right": each.right,
                    "missed": each.missed,
                    "unheard": each.unheard,
                }
                for letter, each in self.names.standing.items()
            },
            "skills": {skill.value: report.as_json() for skill, report in self.skills.items()},
            "reading": self.reading.as_json(),
        }


@dataclass(frozen=True)
class Need:
    """Children who would gain from the same practice."""

    skill: Skill
    items: tuple[str, ...]
    """Those that most of them find hard come first."""
    children: tuple[str, ...]

    @property
    def assignment(self) -> Assignment:
        return Assignment(exercises_of(self.skill), () if self.skill in STEPS else self.items)


def needs(reports: Mapping[str, Report]) -> list[Need]:
    """Small groups, the largest first, from reports in one language by the children's ids."""
    found = []
    for skill in Skill:
        weak = {child: set(r.skills[skill].items(Status.WEAK)) for child, r in reports.items()}
        while counts := Counter(item for each in weak.values() for item in sorted(each)):
            [(commonest, _)] = counts.most_common(1)
            group = {c: weak.pop(c) for c in list(weak) if commonest in weak[c]}
            shared = Counter(
                [commonest, *(item for each in group.values() for item in sorted(each))]
            )
            hardest = tuple(item for item, _ in shared.most_common(_UNITS_FOR_A_GROUP))
            found.append(Need(skill, hardest, tuple(group)))
    return sorted(found, key=lambda need: -len(need.children))


def table(reports: Sequence[Report], locale: Locale) -> Iterator[str]:
    """For each language, children by letters and children by skills. Then the key."""
    for language in dict.fromkeys(report.language_name for report in reports):
        rows = [report for report in reports if report.language_name == language]
        width = max(len(language), *(len(report.progress.child) for report in rows))
        known = locale.text("progress-column-known")
        yield f"{language:{width}}  {' '.join(rows[0].names.standing)}  {known}"
        for report in rows:
            marks = " ".join(_MARKS[each.status] for each in report.names.standing.values())
            yield f"{report.progress.child:{width}}  {marks}  {report.names.known}"
        yield ""
        titles = {skill: locale.text(f"skill-short-{skill}") for skill in Skill}
        step = locale.text("course-short-step")
        yield f"{language:{width}}  {'  '.join(titles.values())}  {step}"
        for report in rows:
            cells = (f"{_cell(report.skills[s]):{len(title)}}" for s, title in titles.items())
            yield f"{report.progress.child:{width}}  {'  '.join(cells)}  {report.reading.step}"
        yield ""
    yield "   ".join(f"{mark} {_status(locale, status)}" for status, mark in _MARKS.items())
    yield locale.text("progress-pooled")


def spreadsheet(reports: Sequence[Report], locale: Locale) -> str:
    """Children by letters and skills as CSV, with the mark that tells Excel that it is UTF-8."""
    letters = list(dict.fromkeys(x for report in reports for x in report.names.standing))
    text = io.StringIO()
    separator = locale.table("progress")["csv_separator"]
    writer = csv.writer(
        text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n"
    )
    columns = ("name", "language", "known", "mix-ups")
    skills = [locale.text(f"skill-{skill}") for skill in Skill]
    skills += (locale.text(f"course-column-{name}") for name in ("step", "words"))
    writer.writerow([*(locale.text(f"progress-column-{n}") for n in columns), *letters, *skills])
    for report in reports:
        statuses = {x: _status(locale, each.status) for x, each in report.names.standing.items()}
        writer.writerow(
            [
                _as_text(report.progress.child),
                report.progress.language,
                report.names.known,
                " ".join("/".join(pair) for pair in report.mix_ups),
                *(statuses.get(letter, "") for letter in letters),
                *(report.skills[skill].known for skill in Skill),
                report.reading.step,
                len(report.reading.words),
            ]
        )
    return f"\N{BYTE ORDER MARK}{text.getvalue()}"


def _cell(report: SkillReport) -> str:
    return _MARKS[Status.NEW] if report.status is Status.NEW else f"{report.known}/{report.total}"


def _status(locale: Locale, status: Status) -> str:
    return locale.text(f"progress-status-{status}")


def _as_text(name: str) -> str:
    """A spreadsheet would take a name that starts with = or a digit for a formula or a number."""
    return name if name[:1].isalpha() else f"'{name}"
