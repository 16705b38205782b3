"""Templates to HTML. Every value is escaped, so names and words stay text."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import urlencode

import jinja2
from babel.dates import format_date

from voicegame.frontends import artwork
from voicegame.language.locale import Locale
from voicegame.learning.knowledge import Status
from voicegame.learning.skills import Skill, item_name

STATIC = Path(__file__).with_name("static")


def link(page: str, **query: object) -> str:
    return f"{page}?{urlencode(query)}" if query else page


def unbroken(text: str) -> str:
    """Where a language puts a space beside its punctuation, the line must not break there."""
    return re.sub(r"(?<=«) | (?=[?!:;»])", "\u00a0", text)


@cache
def _templates(locale: Locale) -> jinja2.Environment:
    @lru_cache(maxsize=2000)
    def label(message: str, /, **values: str | int) -> str:
        return unbroken(locale.text(message, **values))

    def day(value: date, form: str = "long") -> str:
        return str(format_date(value, form, locale.code))

    def item_names(skill: Skill, items: Iterable[str], practised: Locale = locale) -> str:
        return ", ".join(item_name(locale, Skill(skill), item, practised) for item in items)

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([Path(__file__).with_name("templates"), STATIC]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "t": label,
        "link": link,
        "files_for": artwork.files_for,
        "drawn": artwork.data_addresses,
        "locale": locale,
        "item_names": item_names,
        "Status": Status,
    }
    templates.filters |= {"day": day, "unbroken": unbroken}
    return templates


def render(template: str, locale: Locale, /, **values: object) -> str:
    return _templates(locale).get_template(f"{template}.html").render(values)
