"""The simulator's page and socket:// port, as other programs meet them."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import aiohttp
import pytest
from click.testing import CliRunner

from mouthful.cli import main
from mouthful.device.client import connect
from mouthful.web.server.flash_folder import claimed_flash_folder
from mouthful_core.link import pack_request
from tests.support.manual_clock import UNTIL_SAVED_MS
from tools import running_command
from tools.running_command import ANY_PAGE_PORT, PATIENCE_S, Running, eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("simulator")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOUTHFUL_HOME", str(folder))
        started = running_command.simulator(folder)
    with started:
        yield started
        assert "Traceback" not in started.output


def first_answer(url, data):
    address = urlsplit(url)
    with socket.create_connection((address.hostname, address.port), PATIENCE_S) as connection:
        connection.sendall(data)
        return connection.recv(4096)


def order(running, *messages, **options):
    """The simulator has obeyed them all by the time that it answers the closing handshake."""

    async def send():
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(running.address + "feed/gadget", **options) as feed,
        ):
            for message in messages:
                await feed.send_str(message)

    asyncio.run(send())


def test_the_page_is_on_loopback_under_a_strict_policy(running):
    assert urlsplit(running.address).hostname == urlsplit(running.port).hostname == "127.0.0.1"
    answer = first_answer(running.address, b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert answer.startswith(b"HTTP/1.1 200")
    assert b"default-src 'none'" in answer


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (b"GET / HTTP/1.1\r\nHost: rebound.example\r\n\r\n", b"403"),
        (b"GET /../play.py HTTP/1.1\r\nHost: localhost\r\n\r\n", b"404"),
        (b"\x00junk\r\n\r\n", b"400"),
    ],
)
def test_bad_requests_are_refused(running, request_, status):
    assert first_answer(running.address, request_).split()[1] == status


def test_another_site_cannot_press_buttons(running):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        order(running, origin="http://other.example")


def test_junk_from_a_page_presses_nothing(running):
    order(
        running,
        "{",
        "[]",
        '{"button": "Z", "down": true}',
        '{"button": [], "down": true}',
        '{"power": 0}',
    )
    with connect(running.port) as link:
        assert link.status()["game"] is None


def test_a_page_that_falls_silent_is_hung_up_on(running):
    async def answer_once():
        async with (
            asyncio.timeout(PATIENCE_S),
            aiohttp.ClientSession(running.address) as session,
            session.ws_connect("/feed/gadget") as feed,
        ):
            await feed.send_json({"beat": (await feed.receive_json())["beat"]})
            async for _ in feed:
                pass
            return feed.close_code

    assert asyncio.run(answer_once()) == aiohttp.WSCloseCode.ABNORMAL_CLOSURE


def test_the_port_shrugs_off_junk_but_hangs_up_on_a_browser(running):
    hello = pack_request("tag", "hello")
    assert b"MF1 tag 0" in first_answer(running.port, b"AT\r\n\x03" + b"x" * 100_000 + hello)
    assert first_answer(running.port, b"POST / HTTP/1.1\r\nHost: localhost\r\n\r\n" + hello) == b""


def test_several_programs_share_the_port(running):
    def converse(_):
        with connect(running.port) as link:
            return {link.hello()["gadget"] for _ in range(10)}

    with ThreadPoolExecutor() as programs:
        assert len(set().union(*programs.map(converse, range(3)))) == 1


def test_the_gadget_runs_on_by_itself(running):
    with connect(running.port) as link:
        before_s = link.hello()["uptime_s"]
        assert eventually(lambda: link.hello()["uptime_s"] > before_s)


@pytest.mark.parametrize("command", ["pull", "doctor"])
def test_commands_work_through_the_port(running, command):
    result = CliRunner().invoke(main, [command, "--port", running.port])
    assert result.exit_code == 0, result.output


def test_fixes_on_the_port_fit_the_simulator(simulator):
    with simulator() as running:
        order(running, '{"power": false}')
        fixes = {"pull": "Power switch", "doctor": "Power switch", "flash": "never flashed"}
        for command, fix in fixes.items():
            result = CliRunner().invoke(main, [command, "--port", running.port])
            said = " ".join(result.output.split())
            assert (result.exit_code, fix in said) == (1, True), said
            assert "cable" not in said and "BOOTSEL" not in said


def test_watch_follows_a_game_through_a_power_cut(simulator, clock):
    with simulator() as running, Running("watch", "--port", running.port) as watch:
        watch.expect("Waiting for a game")
        order(running, '{"button": "B", "down": true}')
        watch.expect("Team B, reader 1")
        with connect(running.port) as link:
            clock.run(link, UNTIL_SAVED_MS)
        order(running, '{"power": false}')
        watch.expect("not answering")
        order(running, '{"power": true}')
        watch.expect(r"not answering.*\n.*Team B, reader 1")


def test_watch_serves_its_own_page(running):
    async def first_news(address):
        async with (
            aiohttp.ClientSession(address) as session,
            session.ws_connect("/feed/scoreboard") as feed,
        ):
            return await feed.receive_json(), await feed.receive_json(timeout=PATIENCE_S)

    with Running("watch", "--port", running.port, "--web", *ANY_PAGE_PORT) as watch:
        board, sign_of_life = asyncio.run(first_news(watch.address))
        assert board["headline"] == "Waiting for a game"
        assert "headline" not in sign_of_life
        assert watch.stop() == 0


def test_watch_without_a_gadget_says_why(tmp_path):
    result = CliRunner().invoke(main, ["watch", "--port", str(tmp_path / "absent")])
    assert result.exit_code == 1
    assert "There is no port" in result.output


def test_two_simulators_never_share_a_flash():
    with claimed_flash_folder() as first, claimed_flash_folder() as second:
        assert first != second
    with claimed_flash_folder() as again:
        assert again == first
