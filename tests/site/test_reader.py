"""The deck reader on Pyodide, with a trimmed library, must read as it does on the host."""

from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from mouthful import languages
from mouthful.decks.bundled import compile_bundled
from mouthful.web.page.party.sheet import CardList, Sheet
from mouthful.web.page.party.validation import MOST_LISTS, validate
from tests.support.play_page import card
from tests.support.static_site import PHONE, hosted_deep, visit

DATA = Path(__file__).parents[1] / "data"
SHOWN = """(rows) => rows.map((row) => [...row.querySelectorAll(".problem, .cards summary, li")]
    .map((part) => part.textContent).filter(Boolean))"""


def workbook(path):
    book = openpyxl.Workbook()
    for row in (["text", "category"], ["Пухлый пломбир", "Еда"], [0.5, "Sums"]):
        book.active.append(row)
    book.active["A3"].number_format = "0%"
    book.save(path)
    return path


def as_on_the_host(paths):
    sheet = Sheet("en", lists=list(map(CardList.of_file, paths)))
    report, _ = validate(sheet, {}, lambda _: compile_bundled([]), languages.load("es"))
    faults = {fault.row: fault.words for fault in report.faults if fault.part == "lists"}
    for row, each in enumerate(report.lists):
        said = [faults.get(row), *each.remarks, each.summary, *(text for _, text in each.cards)]
        yield list(filter(None, said))


def test_it_starts_in_the_browsers_language_and_reads_every_sample(site, open_page, tmp_path):
    samples = [
        path
        for name in ("deck-samples", "misread", "more-lists")
        for path in (DATA / name).iterdir()
    ]
    samples = [workbook(tmp_path / "book.xlsx"), *sorted(filter(Path.is_file, samples))]
    page = open_page(**PHONE, locale="es-MX")
    with hosted_deep(site) as address:
        visit(page, address)
        expect(card(page)).to_have_text("Clásico")
        expect(page.locator("#notes")).to_contain_text("Mazo: clásico")
        page.get_by_role("button", name="Fiesta").tap()
        expect(page.locator("#for-gadget")).to_be_visible()
        for start in range(0, len(samples), MOST_LISTS):
            paths = samples[start : start + MOST_LISTS]
            page.locator("#lists .remove").evaluate_all(
                "(all) => all.forEach((one) => one.click())"
            )
            page.locator("#pick-file").set_input_files(paths)
            reported = page.locator(".list:has(.problem:not(:empty), .cards summary:not(:empty))")
            expect(reported).to_have_count(len(paths))
            assert reported.evaluate_all(SHOWN) == list(as_on_the_host(paths))
