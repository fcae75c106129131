"""A pytest plugin: what becomes of a test whose browser, interpreter or image cannot be had.

It is skipped, with the cause and the fix. Where CI is set, only a chip test may skip, for this or
any other reason: a green run must mean that the tests ran. On Windows, so may one that needs Unix.
"""

import os
import pickle

import pytest
from filelock import FileLock

from tools.needs import UnixNeededError, UnmetNeedError

_NEEDS_UNIX = pytest.StashKey[bool]()


@pytest.fixture(scope="session")
def once_a_run(tmp_path_factory, worker_id):
    """Calls `meet` in the first worker that asks. The others get its answer, or its failure."""
    own_folder = tmp_path_factory.getbasetemp()
    run_folder = own_folder if worker_id == "master" else own_folder.parent

    def call(name, meet):
        kept = run_folder / name
        with FileLock(kept.with_suffix(".lock")):
            if not kept.exists():
                kept.write_bytes(pickle.dumps(_outcome_of(meet)))
        outcome = pickle.loads(kept.read_bytes())
        if isinstance(outcome, UnmetNeedError):
            raise outcome
        return outcome

    return call


def _outcome_of(meet):
    try:
        return meet()
    except UnmetNeedError as need:
        return need


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        return (yield)
    except UnmetNeedError as need:
        item.stash[_NEEDS_UNIX] = isinstance(need, UnixNeededError)
        pytest.skip(str(need))


pytest_runtest_setup = pytest_runtest_call


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    may_skip = item.get_closest_marker("chip") or item.stash.get(_NEEDS_UNIX, False)
    return report if may_skip else _with_no_skip_in_ci(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _with_no_skip_in_ci((yield))


def _with_no_skip_in_ci(report):
    # pytest counts an expected failure as a skip, but that test has run.
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        *_, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"CI allows no skip. {reason}"
    return report
