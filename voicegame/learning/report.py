"""Progress as the adult reads it: sentences, a table, a spreadsheet or JSON."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence

from voicegame.language.letters import alphabet
from voicegame.language.locale import Locale, load_locale
from voicegame.learning.knowledge import Status, mix_ups, standings
from voicegame.storage.progress import Progress

_MARKS = {Status.KNOWN: "#", Status.LEARNING: "+", Status.WEAK: "!", Status.NEW: "."}
_MIX_UPS_TOLD = 3


class Report:
    """One child's letters in one language."""

    def __init__(self, progress: Progress) -> None:
        practised = load_locale(progress.language)
        self.progress = progress
        self.language_name: str = practised.table("language")["name"]
        self.standing = standings(alphabet(practised), progress.attempts)
        self.mix_ups = mix_ups(progress.attempts, self.standing)
        self.days = sorted({attempt.day for attempt in progress.attempts})

    def letters(self, status: Status) -> list[str]:
        return [letter for letter, each in self.standing.items() if each.status is status]

    def sentences(self, locale: Locale) -> Iterator[str]:
        name = self.progress.child

        def about(message: str, letters: Sequence[str], **values: int) -> str:
            listed = locale.join(letters).written
            return locale.text(message, name=name, letters=listed, count=len(letters), **values)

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
        for status in Status:
            if letters := self.letters(status):
                yield about(f"progress-{status}", letters)
            elif status is Status.KNOWN:
                yield locale.text("progress-none-known")
        for pair, times in list(self.mix_ups.items())[:_MIX_UPS_TOLD]:
            yield about("progress-mix-up", pair, times=times)
        if unheard := [x for x, s in self.standing.items() if s.unheard >= max(2, s.asked / 3)]:
            yield about("progress-unheard", unheard)

    def as_json(self) -> dict[str, object]:
        return {
            "name": self.progress.child,
            "language": self.progress.language,
            "days": [day.isoformat() for day in self.days],
            **{status.value: self.letters(status) for status in Status},
            "mix_ups": [{"letters": list(pair), "times": n} for pair, n in self.mix_ups.items()],
            "letters": {
                letter: {
                    "status": each.status.value,
                    "asked": each.asked,
                    "right": each.right,
                    "missed": each.missed,
                    "unheard": each.unheard,
                }
                for letter, each in self.standing.items()
            },
        }


def table(reports: Sequence[Report], locale: Locale) -> Iterator[str]:
    """Children by letters: one table for each language, then the key."""
    for language in dict.fromkeys(report.language_name for report in reports):
        rows = [report for report in reports if report.language_name == language]
        width = max(len(language), *(len(report.progress.child) for report in rows))
        known = locale.text("progress-column-known")
        yield f"{language:{width}}  {' '.join(rows[0].standing)}  {known}"
        for report in rows:
            marks = " ".join(_MARKS[each.status] for each in report.standing.values())
            yield f"{report.progress.child:{width}}  {marks}  {len(report.letters(Status.KNOWN))}"
        yield ""
    yield "   ".join(f"{mark} {_status(locale, status)}" for status, mark in _MARKS.items())


def spreadsheet(reports: Sequence[Report], locale: Locale) -> str:
    """Children by letters as CSV, with the mark that tells Excel that it is UTF-8."""
    letters = list(dict.fromkeys(x for report in reports for x in report.standing))
    text = io.StringIO()
    separator = locale.table("progress")["csv_separator"]
    writer = csv.writer(
        text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n"
    )
    columns = ("name", "language", "known", "mix-ups")
    writer.writerow([*(locale.text(f"progress-column-{name}") for name in columns), *letters])
    for report in reports:
        statuses = {x: _status(locale, each.status) for x, each in report.standing.items()}
        writer.writerow(
            [
                _as_text(report.progress.child),
                report.progress.language,
                len(report.letters(Status.KNOWN)),
                " ".join("/".join(pair) for pair in report.mix_ups),
                *(statuses.get(letter, "") for letter in letters),
            ]
        )
    return f"\N{BYTE ORDER MARK}{text.getvalue()}"


def _status(locale: Locale, status: Status) -> str:
    return locale.text(f"progress-status-{status}")


def _as_text(name: str) -> str:
    """A spreadsheet would take a name that starts with = or a digit for a formula or a number."""
    return name if name[:1].isalpha() else f"'{name}"
