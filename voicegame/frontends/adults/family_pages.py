"""A sheet of paper for each family, in plain words."""

from collections.abc import Sequence
from datetime import date

from voicegame.frontends.adults.rendering import render
from voicegame.language.locale import Locale
from voicegame.learning.report import Report
from voicegame.storage.profiles import Profile


def family_pages(reports: Sequence[tuple[Profile, Report]], locale: Locale) -> str:
    """A whole web page, which needs no other file and runs no script."""
    return render("families", locale, reports=reports, today=date.today())
