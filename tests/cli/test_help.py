import pkgutil
import shlex

import click
import pytest

from mouthful.cli import JOBS, commands, main
from tests.support.logs import mouthful


def all_commands(group=main, path=()):
    yield path, group
    if isinstance(group, click.Group):
        context = click.Context(group)
        for name in group.list_commands(context):
            yield from all_commands(group.get_command(context, name), (*path, name))


COMMANDS = dict(all_commands())
each_command = pytest.mark.parametrize("path", COMMANDS, ids=" ".join)


def test_the_main_help_lists_every_command_under_one_job():
    sections = [part.splitlines() for part in mouthful("--help").output.split("\n\n")]
    listed = {lines[0]: [line.split()[0] for line in lines[1:]] for lines in sections}
    names = [name for job in JOBS for name in listed[f"{job}:"]]
    assert sorted(names) == sorted(each.name for each in pkgutil.iter_modules(commands.__path__))


@each_command
def test_help_ends_with_examples_and_fits_80_columns(path):
    shown = mouthful(*path, "--help", terminal_width=78).output
    assert shown.split("\n\n")[-1].startswith(f"Examples:\n  mouthful {' '.join(path)}")
    assert max(map(len, shown.splitlines())) <= 80


@each_command
def test_a_command_accepts_each_of_its_examples(path, monkeypatch):
    ran = []
    for command in COMMANDS.values():
        monkeypatch.setattr(command, "callback", lambda **given: ran.append(given))
    for example in COMMANDS[path].examples:
        mouthful(*shlex.split(example))
    assert len(ran) >= len(COMMANDS[path].examples)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("histroy", "history"),
        ("FLASH", "flash"),
        ("decks", "deck"),
        ("play", "sim"),
        ("chek", "deck check"),
        ("help", "--help"),
        ("deck lsit", "list"),
    ],
)
def test_a_mistyped_command_gets_a_suggestion(typed, meant):
    assert f"Did you mean '{meant}'?" in mouthful(*typed.split(), status=2).stderr


def test_a_word_like_no_command_gets_only_the_way_to_help():
    said = mouthful("zz\x1b[2Jq", status=2).stderr
    assert "Did you mean" not in said and "--help" in said and r"\x1b" in said


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("re", ["report", "rename", "restore"]),
        ("deck l", ["list"]),
        ("report --ev", ["--evening"]),
        ("flash --board ma", ["macropad"]),
    ],
)
def test_a_shell_completes_commands_and_options(typed, offered):
    asked = {"COMP_WORDS": f"mouthful {typed}", "COMP_CWORD": str(len(typed.split()))}
    answer = mouthful(prog_name="mouthful", env=asked | {"_MOUTHFUL_COMPLETE": "bash_complete"})
    assert answer.output.split() == [f"plain,{word}" for word in offered]
