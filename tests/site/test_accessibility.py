"""axe-core's rules, on each view of the site. They find what a program can, which is not all."""

import pytest
from playwright.sync_api import expect

from mouthful.image import bytecode
from tests.support.my_gadget import Owner
from tests.support.party import party_files
from tests.support.play_page import fill_in_party
from tests.support.static_site import PHONE, hosted_deep, tap, visit
from tools import npm
from tools.unix_port.gadget import UnixGadget

AXE = npm.Package(
    "axe-core", "4.14.2", "e371a5d1ea99627ab4c1a55c4bcea983e309887f5e86d91472c28a56c84f4d5c"
)
VIOLATIONS = """async () => (await axe.run({ iframes: false })).violations.flatMap(
    (rule) => rule.nodes.map((node) => `${rule.id}: ${node.target} ${node.failureSummary}`))"""

pytestmark = pytest.mark.usefixtures("interpreter")


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    return (AXE.unpack(tmp_path_factory.mktemp("axe")) / "axe.min.js").read_text("utf-8")


@pytest.mark.parametrize(
    "device", [PHONE | {"locale": "es"}, {"has_touch": True}], ids=["phone", "desktop"]
)
def test_no_view_breaks_a_rule(site, open_page, axe, tmp_path, device):
    page, found = open_page(**device), {}
    page.add_init_script(axe)
    files = bytecode.program_files() | party_files({}, {"old": "Bump it"})

    def check(view, frame=page):
        if violations := frame.evaluate(VIOLATIONS):
            found[view] = violations

    def check_and_close(dialog):
        expect(page.locator(f"#{dialog}")).not_to_have_attribute("aria-busy", "true")
        for folded in page.locator(f"#{dialog} details:visible").all():
            folded.evaluate("(details) => (details.open = true)")
        check(dialog)
        page.locator(f"#{dialog} .close").click()
        expect(page.locator(f"#{dialog}")).to_be_hidden()

    with hosted_deep(site) as address, UnixGadget(tmp_path, files) as gadget:
        owner = Owner(page, gadget)
        visit(page, address)
        check("Home")
        fill_in_party(page, ["Ann", "Bob", "Cy", "ann"], ["Mop", "Pump"])
        expect(page.locator("[aria-invalid]")).to_have_count(1)
        check("a faulty sheet")
        page.locator("#guests input").nth(3).fill("Di")
        expect(page.locator("#party-table")).to_be_visible()
        check_and_close("party")
        for button, view in (("A", "ready"), ("go", "a card"), ("go", "paused")):
            tap(page, button)
            check(view)
        for switch in ("pixels", "has-screen", "macropad"):
            page.locator(f"#{switch}").click()
            page.wait_for_timeout(300)  # for its colours to settle
            check(switch)
        if "is_mobile" in device:
            page.locator("#help").click()
            check_and_close("guide")

        page.locator("#open-games").click()
        page.locator("#whole-report").click()
        expect(page.locator("#report-view")).to_be_visible()
        check_and_close("report-view")
        check_and_close("games")
        owner.connect()
        page.locator("#gadget-watch").click()
        expect(page.frame_locator("#live iframe").locator("#headline")).not_to_be_empty()
        check("the scoreboard", page.locator("#live iframe").element_handle().content_frame())
        check_and_close("live")
        check_and_close("my-gadget")
    assert found == {}


def test_the_check_finds_a_button_with_no_name(page, axe):
    page.set_content("<button></button>")
    page.evaluate(axe)
    assert any(each.startswith("button-name") for each in page.evaluate(VIOLATIONS))
