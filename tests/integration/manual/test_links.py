import re

import pytest

from tests.integration.manual.pages import PAGES, ROOT, name_of, prose_of


def links_in(page):
    """Each link's file and the heading in it, leaving out other sites."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose_of(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=name_of)
def test_every_link_resolves(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_every_page_and_picture_can_be_reached_from_the_readme():
    reached = [ROOT / "README.md"]
    for page in reached:
        if page.suffix == ".md" and page.exists():
            reached += {target for target, _ in links_in(page)} - set(reached)
    assert {it for it in (ROOT / "docs").rglob("*") if it.is_file()} - set(reached) == set()


def test_the_source_names_only_pages_that_exist():
    files = [it for folder in ("src", "public", "ops") for it in (ROOT / folder).rglob("*.*") if it.is_file()]
    texts = (it.read_text("utf-8") for it in files if it.suffix in (".py", ".js", ".toml", ".yaml", ".yml", ".in"))
    named = {name for text in texts for name in re.findall(r"\bdocs/(?:hosts|developers|operators)/[\w-]+\.md", text)}
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == set()
