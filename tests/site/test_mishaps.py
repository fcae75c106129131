"""Other tabs, new editions and unwilling browsers."""

import json
import shutil

from playwright.sync_api import expect

from mouthful.system import safe_writes
from tests.support.play_page import SET_HIDDEN, card, fill_in_party, play_party
from tests.support.static_site import (
    PHONE,
    await_offline_copy,
    await_stored_score,
    guess,
    hosted_deep,
    stored_files,
    tap,
    visit,
)
from tools.running_command import eventually
from tools.site.build import laid_out

# A Bonus is worth two, so these are dealt in place of the bundled cards.
CARDS = [f"Mop x{number}" for number in range(50)]
REFUSE_WRITES = "IDBObjectStore.prototype.put = function () { this.transaction.abort(); }"
NOTE_WAKE_LOCKS = """
    window.wakeLocks = [];
    navigator.wakeLock.request = async (kind) => wakeLocks.push(kind);"""


def start_a_turn(page):
    fill_in_party(page, ["Ann", "Bob", "Cy", "Di"], CARDS)
    play_party(page)
    tap(page, "A")
    tap(page, "go")
    guess(page, "A")
    await_stored_score(page, [1, 0])


def test_a_second_tab_waits_or_takes_over_and_never_damages_the_game(site, open_page):
    first = open_page(**PHONE)
    first.add_init_script(NOTE_WAKE_LOCKS)
    with hosted_deep(site) as address:
        start_a_turn(visit(first, address))
        second = first.context.new_page()
        second.goto(address)
        expect(second.locator("#splash-status")).to_contain_text("open in another tab")
        guess(first, "A")
        first.evaluate(SET_HIDDEN, True)
        expect(card(first)).to_have_text("Paused")
        first.evaluate("wakeLocks.length = 0")
        first.evaluate(SET_HIDDEN, False)
        assert first.evaluate("wakeLocks") == ["screen"]
        await_stored_score(first, [2, 0])

        second.get_by_role("button", name="Play here instead").tap()
        expect(first.locator("#splash-status")).to_contain_text("open in another tab")
        expect(second.locator("#notes")).to_contain_text("A:2 B:0")

        # As over plain HTTP, where a tab cannot know of another.
        third = first.context.new_page()
        third.add_init_script("delete Navigator.prototype.locks")
        visit(third, address)
        tap(third, "go")
        guess(third, "A")
        await_stored_score(third, [3, 0])
        second.locator("[data-button=back]").tap()
        expect(second.locator("#splash-status")).to_contain_text("open in another tab")
        await_stored_score(third, [3, 0])
        second.get_by_role("button", name="Play here instead").tap()
        expect(second.locator("#notes")).to_contain_text("A:3 B:0")
        expect(second.locator("#notice")).to_be_empty()


def test_a_new_edition_waits_until_the_tab_is_closed(site, open_page, tmp_path):
    copy = shutil.copytree(site, tmp_path / "some" / "sub folder")
    assets = {path.name: path.read_bytes() for path in site.glob("page-*/*")}
    packs = {path.name.partition("-")[0]: path.read_bytes() for path in site.glob("packs/*")}
    assets["play.js"] += b'document.title = "Newer";'
    page = open_page(**PHONE)
    with hosted_deep(copy) as address:
        start_a_turn(visit(page, address))
        await_offline_copy(page)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")

        shutil.rmtree(copy)
        for name, data in laid_out(assets, packs).items():
            safe_writes.write(copy / name, data)
        page.evaluate("navigator.serviceWorker.ready.then((ours) => ours.update()).then(() => {})")
        is_waiting = "navigator.serviceWorker.ready.then((ours) => Boolean(ours.waiting))"
        eventually(lambda: page.evaluate(is_waiting))
        guess(page, "A")
        await_stored_score(page, [2, 0])
        page.reload()
        expect(card(page)).to_have_text("Paused")
        assert page.title() == "Mouthful"

        later = page.context.new_page()
        page.close()

        def is_newer():
            later.goto("about:blank")
            later.wait_for_timeout(500)
            later.goto(address)
            return later.title() == "Newer"

        eventually(is_newer)
        expect(later.locator("#notes")).to_contain_text("A:2 B:0")
        assert len(later.evaluate("caches.keys()")) == 1


def test_full_storage_is_owned_up_to_and_catches_up_as_cleared_storage_does(site, open_page):
    page = open_page(**PHONE)
    devtools = page.context.new_cdp_session(page)
    with hosted_deep(site) as address:
        origin = "/".join(address.split("/")[:3])
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 100_000})
        visit(page, address)
        expect(page.locator("#offline")).to_contain_text("will not work offline")
        fill_in_party(page, ["Ann", "Bob", "Cy", "Di"], CARDS)
        play_party(page)
        tap(page, "A")
        expect(page.locator("#notice")).to_contain_text("storage is full")
        assert "/party/played.json" not in stored_files(page)

        devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        tap(page, "go")
        expect(page.locator("#notice")).to_be_empty()
        assert "/party/played.json" in stored_files(page)

        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
        tap(page, "go")
        eventually(lambda: page.evaluate("indexedDB.databases()"))
        eventually(lambda: "/party/played.json" in stored_files(page))


def test_a_game_opens_though_storage_refuses_every_write(site, open_page):
    page = open_page(**PHONE)
    with hosted_deep(site) as address:
        tap(visit(page, address), "B")
        await_stored_score(page, [0, 0])
        page.add_init_script(REFUSE_WRITES)
        page.reload()
        expect(card(page)).to_have_text("B, reader 1")
        expect(page.locator("#notice")).to_contain_text("refuses to store")


def test_a_browser_that_stores_nothing_still_plays_and_says_so(
    site, browser, browser_path, tmp_path
):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    safe_writes.write(tmp_path / "profile/Default/Preferences", json.dumps(blocked).encode())
    with (
        hosted_deep(site) as address,
        browser.browser_type.launch_persistent_context(
            tmp_path / "profile", executable_path=browser_path, **PHONE
        ) as context,
    ):
        page = visit(context.new_page(), address)
        expect(page.locator("#notice")).to_contain_text("refuses to store")
        tap(page, "A")
        page.locator("#open-games").tap()
        expect(page.locator("#game-rows h3")).to_contain_text("Original: unfinished")


def test_a_download_that_fails_is_named_and_can_be_tried_again(site, open_page, tmp_path):
    copy = shutil.copytree(site, tmp_path / "some" / "sub folder")
    [wasm], [lazy_features] = copy.glob("packs/wasm-*"), copy.glob("packs/lazy-*")
    page = open_page(**PHONE)
    with hosted_deep(copy) as address:
        for pack in (wasm, lazy_features):
            pack.unlink()
        page.goto(address)
        expect(page.locator("#splash-status")).to_contain_text("404")
        shutil.copy(site / "packs" / wasm.name, wasm)
        page.get_by_role("button", name="Try again").tap()
        # Home needs nothing of the reader's.
        expect(card(page)).to_have_text("Original")
        page.locator("#open-party").tap()
        expect(page.locator("#party [role=alert]")).to_contain_text("Go online, and try again")
        shutil.copy(site / "packs" / lazy_features.name, lazy_features)
        page.keyboard.press("Escape")
        fill_in_party(page, [], CARDS)
