"""The manual's links lead somewhere, nothing in it is lost, and it stays short."""

import re
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
GUIDE = sorted(ROOT.glob("docs/guide/*.md"))
MANUAL = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md", ROOT / "THIRD-PARTY.md"]


@cache
def html(page):
    return MarkdownIt().enable("table").render(page.read_text("utf-8"))


def links(page):
    """The file and the anchor of each link or picture, but for those on the web."""
    for target in re.findall(r'(?:href|src)="(?!https?:)(.*?)"', html(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", html(page))
    return [re.sub(r"<.*?>|[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{path}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert not broken


def test_the_readme_leads_to_every_page_and_picture():
    reached = [ROOT / "README.md"]
    for page in reached:
        if page in MANUAL:
            reached += {path for path, _ in links(page)} - set(reached)
    assert set(ROOT.glob("docs/*/[!.]*")) <= set(reached)


def test_each_page_that_the_code_names_exists():
    folders = ("firmware", "hardware", "host", "shared", "tests", "tools")
    patterns = ("Makefile", "*.toml", "*.txt", *(f"{folder}/**/*.p[yo]" for folder in folders))
    sources = (source for pattern in patterns for source in ROOT.glob(pattern))
    text = "\n".join(source.read_text("utf-8") for source in sources)
    named = set(re.findall(r"docs/[a-z/-]+\.(?:md|pdf)", text))
    assert named and [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize(("pages", "most"), [(GUIDE, 5_000), (MANUAL, 20_000)])
def test_it_stays_short(pages, most):
    assert 0 < sum(len(page.read_text("utf-8").split()) for page in pages) <= most
