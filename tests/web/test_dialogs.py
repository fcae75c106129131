"""The party sheet and the past games in `mouthful sim`, in a real browser."""

import re
import tomllib

from playwright.sync_api import expect

from mouthful.device.client import connect
from tests.support.logs import keep, listed, short_game
from tests.support.play_page import card, fill_in_party, play_party, saved

PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
MARKUP = "<img src=x onerror=alert(1)>"


def test_a_party_is_typed_mended_played_and_saved(simulator, page, tmp_path):
    keep(short_game())  # of another gadget, which is not the page's to show
    with simulator('[game]\nrounds = 3\n[[guest]]\nname = "Zoë"') as running:
        page.goto(running.address)
        expect(card(page)).to_have_text("Original")
        cards = [f"{MARKUP} x{number}" for number in range(50)]  # enough to be dealt alone
        fill_in_party(page, [], cards)
        page.locator("#guests input").nth(1).evaluate(PASTE, "<b>Tom\r\nzoë\n\nGalina\n")
        page.locator("#party-play").click()
        twice = page.locator("#guests input").nth(2)
        expect(twice).to_have_accessible_description(re.compile("Another guest has this name"))
        expect(twice).to_be_focused()
        expect(page.locator("#for-gadget")).to_be_hidden()
        # These letters would be presses, were the sheet not open.
        twice.fill("")
        page.keyboard.type("Bea G")
        expect(page.locator("#lists ol li")).to_have_text(cards)
        page.get_by_text("Files for the command line").click()
        toml = saved(page, page.get_by_role("link", name="mouthful.toml"), tmp_path)
        play_party(page)

        page.keyboard.press("a")
        expect(card(page)).to_have_text("Zoë reads for A")
        page.keyboard.press("Space")
        expect(card(page)).to_contain_text(MARKUP)
        page.locator("#open-games").click()
        expect(page.locator("#game-rows bdi")).to_have_text(["Zoë, <b>Tom", "Bea G, Galina"])
        with connect(running.port) as link:
            assert link.status()["game"]["phase"] == "paused"
        page.get_by_role("button", name="Report of all games").click()
        expect(page.frame_locator("#report").locator("body")).to_contain_text("<b>Tom")
        assert page.locator("#card img, dialog img, dialog bdi *").count() == 0
    assert len(listed()) == 2
    assert tomllib.loads(toml.read_text("utf-8")) == {
        "game": {"rounds": 3, "cards": "auto"},
        "gadget": {"language": "en"},
        "guest": [{"name": name} for name in ("Zoë", "<b>Tom", "Bea G", "Galina")],
    }


def test_the_list_of_games_deletes_restores_and_renames(simulator, page):
    with simulator() as running:
        page.goto(running.address)
        fill_in_party(page, ["Ann", "Kitt", "Cy", "Di"], ["Mop", "Pump"])
        play_party(page)
        page.keyboard.press("a")
        expect(card(page)).to_have_text("Ann reads for A")
        page.locator("#open-games").click()
        page.get_by_text("Rename someone").click()
        page.locator("#old-name").select_option("Kitt")
        page.locator("#new-name").fill("di")
        page.keyboard.press("Enter")
        expect(page.locator("#games [role=alert]")).to_contain_text("both played")
        page.locator("#new-name").fill("<b>Kit")
        page.get_by_role("button", name="Rename").click()
        expect(page.locator("#game-rows bdi")).to_have_text(["Ann, <b>Kit", "Cy, Di"])
        page.get_by_role("button", name="Delete").click()
        expect(page.locator("#game-rows > li")).to_have_count(0)
        assert (listed(), len(listed("--deleted"))) == ([], 1)
        page.get_by_text("Deleted games").click()
        page.get_by_role("button", name="Restore").click()
        expect(page.locator("#game-rows > li")).to_have_count(1)


def test_tables_are_never_misread_in_silence(simulator, page):
    with simulator() as running:
        page.goto(running.address)
        fill_in_party(page, [], ["Mop", "Pump"])
        page.locator("#guests input").focus()
        page.keyboard.insert_text("Ann\tB\nBob\tA")
        expect(page.locator("#guests .problem").first).to_contain_text("a row of their own")
        expect(page.locator("#guests input").nth(1)).to_have_value("Bob, A")

        page.locator("#add-list").click()
        page.keyboard.insert_text("Ann\tMop it up\nBob\tPump it up")
        table = page.locator(".list").last
        table.locator(".options summary").click()
        table.locator("[name=column]").fill("2")
        expect(page.locator(".list ol li")).to_have_text(["Mop", "Pump", "Mop it up", "Pump it up"])

        picked = {"name": "jokes-ru.txt", "mimeType": "text/plain", "buffer": "Пуп".encode()}
        page.locator("#pick-file").set_input_files(picked)
        expect(table.get_by_label("The list's name")).to_have_value("jokes")
        expect(table.locator("[name=language] :checked")).to_have_text("Русский")


def test_a_gadget_that_is_off_is_not_said_to_have_no_more_games(simulator, page):
    with simulator() as running:
        page.goto(running.address)
        expect(card(page)).to_have_text("Original")
        page.get_by_role("switch", name="Power").click()
        expect(page.locator("#caption")).to_have_text("Switched off")
        page.locator("#open-games").click()
        expect(page.locator("#games [role=alert]")).to_contain_text("Switch Power on")
        expect(page.locator("#no-games")).to_be_hidden()


def test_what_was_typed_outlasts_a_simulator_that_has_stopped(simulator, page):
    with simulator() as running:
        page.goto(running.address)
        fill_in_party(page, ["Ann"], ["Mop", "Pump"])
        for question, details in (("check", '{"lists": 5}'), ("check", "["), ("what", "{}")):
            assert page.request.post(f"{running.address}ask/{question}", data=details).status == 400
        from_elsewhere = {"Origin": "http://other.example"}
        asked = page.request.post(f"{running.address}ask/sheet", data="{}", headers=from_elsewhere)
        assert asked.status == 403
    page.locator("#guests input").nth(1).fill("Bob")
    expect(page.locator("#party [role=alert]")).to_contain_text("That did not work")
    page.keyboard.press("Escape")
    page.locator("#open-party").click()
    expect(page.locator("#guests input").nth(1)).to_have_value("Bob")
