"""What a test run does on a computer that lacks something."""

import functools
import io
import os
import shlex
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support.download_server import serving
from tools import conda_forge
from tools.browser import launched_browser, working_browser
from tools.needs import UnmetNeedError, require_unix
from tools.unix_port import interpreter

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[2]
BROKEN = "#!/bin/sh\nexit 127\n"


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    """The only place to download from, on a computer with nothing but `bin` on PATH."""
    require_unix("shell scripts")
    (tmp_path / "bin").mkdir()
    for variable in ("CI", "MOUTHFUL_BROWSER", "PLAYWRIGHT_CHROMIUM_DOWNLOAD_HOST"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path / "browsers"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(None) as server:
        monkeypatch.setenv("PLAYWRIGHT_DOWNLOAD_HOST", server.url)
        yield server


@pytest.fixture
def run_tests(pytester, monkeypatch):
    """Runs a test file under our plugins, in a pytest of its own."""
    monkeypatch.setenv("PYTHONPATH", str(CHECKOUT))
    pytester.makeini("[pytest]\nmarkers = chip")

    def run(source, *options):
        pytester.makepyfile("import pytest\n" + source)
        plugins = ("-p", "tests.support.browser", "-p", "tests.support.needs")
        return pytester.runpytest_subprocess(*plugins, "-rfEs", *options)

    return run


@pytest.fixture(scope="module")
def working(browser_path):
    """A script that starts this computer's real browser, whatever PATH is by then."""
    path = shlex.quote(os.environ["PATH"])
    return f'#!/bin/sh\nPATH={path} exec {shlex.quote(browser_path)} "$@"\n'


def install(path, script):
    Path(path).write_text(script)
    Path(path).chmod(0o755)
    return str(Path(path).resolve())


def download_of(script):
    """A zip file that passes for Playwright's Chromium, and for the ffmpeg that comes with it."""
    with sync_playwright() as playwright:
        chromium = Path(playwright.chromium.executable_path)
    _, *inside = chromium.relative_to(os.environ["PLAYWRIGHT_BROWSERS_PATH"]).parts
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in ("/".join(inside), "ffmpeg-linux", "ffmpeg-mac"):
            archive.writestr(name, script)
    return data.getvalue()


def test_a_browser_is_downloaded_once_when_the_only_one_is_broken(working, mirror):
    install("bin/chromium", BROKEN)
    mirror.body = download_of(working)
    with launched_browser() as browser:
        assert browser.new_page().evaluate("6 * 7") == 42
    assert mirror.requests
    mirror.requests.clear()
    assert Path(working_browser()).is_relative_to(os.environ["PLAYWRIGHT_BROWSERS_PATH"])
    assert mirror.requests == []


def test_an_installed_browser_saves_the_download(working, mirror, monkeypatch):
    install("bin/chromium", BROKEN)
    assert install("bin/google-chrome", working) == working_browser()
    monkeypatch.setenv("MOUTHFUL_BROWSER", named := install("mine", working))
    assert working_browser() == named
    assert mirror.requests == []


def test_browsers_that_do_not_start_are_named(mirror):
    install("bin/chromium", BROKEN)
    mirror.body = download_of(BROKEN)
    with pytest.raises(UnmetNeedError, match=r"bin/chromium does not start.*install-deps"):
        working_browser()


def test_a_run_tries_for_a_browser_once_and_then_says_how_to_get_one(mirror, run_tests):
    with pytest.raises(UnmetNeedError, match="cannot download"):
        working_browser()
    requests_of_one_try = list(mirror.requests)
    mirror.requests.clear()
    result = run_tests("def test_page(page): page.title()", "--dist=each", "--tx=2*popen")
    result.assert_outcomes(skipped=2)
    result.stdout.fnmatch_lines(["SKIPPED*cannot download*Install Chromium*MOUTHFUL_BROWSER*"])
    assert mirror.requests == requests_of_one_try


def test_a_unix_port_that_cannot_be_had_is_tried_for_once(mirror, monkeypatch, tmp_path):
    forgetful = functools.cache(interpreter._found_or_failure.__wrapped__)
    monkeypatch.setattr(interpreter, "_found_or_failure", forgetful)
    monkeypatch.setattr(interpreter, "_HOME", tmp_path / "micropython")
    monkeypatch.setattr(conda_forge, "_CHANNEL", mirror.url + "/channel")
    requests_so_far = []
    for _ in range(2):
        with pytest.raises(UnmetNeedError, match=r"did not come from conda-forge: \w.* on PATH"):
            interpreter.micropython()
        requests_so_far.append(len(mirror.requests))
    assert 0 < requests_so_far[0] == requests_so_far[1]


SKIPPERS = """
from tools.needs import UnmetNeedError

@pytest.mark.skip
def test_marked(): ...

def test_asking(): pytest.skip()

def test_needy(): raise UnmetNeedError("No mop.", "Buy one.")

@pytest.mark.chip
def test_chip(): raise UnmetNeedError("No image.", "Name one.")
"""


def test_only_a_chip_test_may_skip_in_ci(run_tests, monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    run_tests(SKIPPERS).assert_outcomes(skipped=4)
    monkeypatch.setenv("CI", "true")
    result = run_tests(SKIPPERS, "-n", "1")
    result.assert_outcomes(errors=1, failed=2, skipped=1)
    result.stdout.fnmatch_lines(["CI allows no skip.*No mop. Buy one.", "SKIPPED*No image.*"])
    assert result.ret == pytest.ExitCode.TESTS_FAILED


ON_A_SYSTEM = """
from types import SimpleNamespace
from tools import needs

needs.sys = SimpleNamespace(platform="{platform}")

def test_unix(): needs.require_unix("pty")

def test_needy(): raise needs.UnmetNeedError("No mop.", "Buy one.")
"""


@pytest.mark.parametrize(
    ("platform", "outcome"), [("linux", "passed"), ("darwin", "passed"), ("win32", "skipped")]
)
def test_ci_excuses_windows_from_what_needs_unix_and_no_more(
    run_tests, monkeypatch, platform, outcome
):
    monkeypatch.setenv("CI", "true")
    run_tests(ON_A_SYSTEM.format(platform=platform)).assert_outcomes(failed=1, **{outcome: 1})


def test_a_whole_file_may_not_skip_in_ci(run_tests, monkeypatch):
    monkeypatch.setenv("CI", "true")
    run_tests("pytest.importorskip('absent')").assert_outcomes(errors=1)
