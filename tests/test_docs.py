"""The docs must lead somewhere, and the guides must quote the pages as they are."""

import re
from pathlib import Path

import pytest

from voicegame.language.locale import load_locale

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "models/README.md"]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_label_in_a_guide_is_on_a_page(language):
    guide = ROOT / "docs" / f"guide-{language}.md"
    labels = re.findall(r"\*\*(.+?)\*\*", " ".join(guide.read_text(encoding="utf-8").split()))
    wording = "\n".join(load_locale(language).messages.sources.values())
    assert len(labels) > 20
    assert [label for label in labels if not re.search(rf"(?m)[=\]] {label}\b", wording)] == []
