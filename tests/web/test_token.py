"""What a phone or a stranger on the network gets. No request leaves the loopback interface."""

import re
import urllib.error
import urllib.request

import pytest
import segno
from playwright.sync_api import expect

from mouthful.web.server import access_control
from tools import running_command

# To this `mouthful`, the loopback interface is the network.
ON_A_NETWORK = (
    "-c",
    "import ipaddress; ipaddress.IPv4Address.is_loopback = False\n"
    "from mouthful.cli import main; main()",
)
PATHS = ("", "play.js", "scoreboard.html", "feed/gadget", "feed/scoreboard")


def status_of(address, body=None):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            address, body
        ) as reply:
            return reply.status
    except urllib.error.HTTPError as refusal:
        return refusal.code


def test_only_the_printed_address_lets_the_network_in(tmp_path):
    with running_command.simulator(tmp_path, launcher=ON_A_NETWORK) as running:
        top, token = re.fullmatch(r"(.*/)(\w{12})/", running.address).groups()
        for wrong in ("", "a" * 12 + "/", token[:-1] + "/", "%D1%8F/", f"a/{token}/"):
            assert {status_of(top + wrong + path) for path in PATHS} == {403}
            assert status_of(f"{top}{wrong}ask/sheet", b"{}") == 403
        assert status_of(running.address) == status_of(top + token) == 200
        assert status_of(running.address + "ask/sheet", b"{}") == 200
        scoreboard = ("watch", "--web", "--port", running.port, *running_command.ANY_PAGE_PORT)
        with running_command.Running(*scoreboard, launcher=ON_A_NETWORK) as watching:
            assert token not in watching.address and status_of(watching.address) == 200
            assert status_of(watching.address[:-13]) == 403

    drawn = [line for line in running.output.splitlines() if line[:1] in ("█", "▀")]
    is_dark = [[each in dark for each in line] for line in drawn for dark in (" ▄", " ▀")]
    code = [list(map(bool, row)) for row in segno.make_qr(running.address).matrix_iter()]
    assert is_dark[: len(code)] == code


def test_this_computer_needs_no_token(tmp_path):
    with running_command.simulator(tmp_path) as running:
        assert re.fullmatch(r"http://127.0.0.1:\d+/", running.address)
        assert status_of(running.address + "ask/sheet", b"{}") == 200


@pytest.mark.parametrize("address", ["192.168.1.9", "fe80::1%eth0", None])
def test_no_other_address_is_this_computers(address):
    assert not access_control.is_this_computer(address)


def test_a_phone_plays_and_a_tv_watches_through_the_token(tmp_path, open_page):
    phone, television = open_page(), open_page()
    with running_command.simulator(tmp_path, launcher=ON_A_NETWORK) as running:
        phone.goto(running.address)
        television.goto(phone.evaluate("document.querySelector('[data-word=scoreboard]').href"))
        phone.get_by_role("button", name="B Start").click()
        expect(television.locator(".score")).to_have_text(["0", "0"])
        phone.locator("#open-party").click()
        expect(phone.locator("#guests input").first).to_be_visible()
