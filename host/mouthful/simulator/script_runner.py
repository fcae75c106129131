"""`mouthful sim --script`: play a script on a fresh gadget, and say what became of it."""

import json
from pathlib import Path

import click

from mouthful.device.client import Link
from mouthful.history.analysis import wording
from mouthful.history.analysis.summary import Summary, summarize
from mouthful.history.store.games import open_history
from mouthful.history.store.pull import pull_from
from mouthful.history.views.notices import print_intake
from mouthful.simulator import chip_ids, script
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.system import overwrite_guard, text_files
from mouthful.system.errors import ProblemError
from mouthful.system.folders import made_data_folder
from mouthful.system.terminal import printable

_MOST_SCRIPT_BYTES = 20_000_000
_ENDLESS_BLOCKS = 2**29
_FIX = "Give --script a text file with one step a line, such as A, go or wait 2."


def play(
    files: dict[str, bytes], path: Path, *, seed: int | None, as_json: bool, pull: bool, force: bool
) -> None:
    gadget = SimulatedGadget(files, seed=seed, chip_id=_chip_id(seed, pull))
    # The games are read when the script ends, so none may have to make way before then.
    gadget.files.total_blocks = _ENDLESS_BLOCKS
    script.run(gadget, _read(path), lambda picture: _save_screenshot(gadget, picture, force))
    games = games_on(gadget)
    if as_json:
        click.echo(json.dumps([game.as_json() for game in games]))
    if pull:
        _pull(gadget, is_quiet=as_json)
    elif not as_json:
        for game in games:
            scores = wording.scoreline(game.result.scores)
            verdict, names = wording.verdict(game.result, game.ended), _winners(game)
            click.echo(printable(f"{game.rules}  {scores}  {verdict}{names and f' ({names})'}"))
        if not games:
            click.echo("No game was started. At Home, a team button starts one.")
    if crash := gadget.last_crash():
        raise ProblemError(
            f"The firmware crashed:\n{crash}\n", "Please report it, with the script."
        )


def games_on(gadget: SimulatedGadget) -> list[Summary]:
    """Oldest first, read over the link as a host would."""
    link = Link(gadget.open_port())
    games = [summarize(link.get(log.game_id)) for log in link.list_logs()]
    return sorted(games, key=lambda game: game.origin.serial)


def _winners(game: Summary) -> str:
    """Their names, which only a guest list gives."""
    roster, sides = game.roster, game.result.winners
    return ", ".join(name for side in sides for name in roster.seated(side, roster.names))


def _chip_id(seed: int | None, pull: bool) -> bytes:
    if seed is not None:
        return chip_ids.for_seed(seed)
    # To the history, this computer's scripts are one gadget, so that they can make an evening.
    return chip_ids.kept_in(made_data_folder("simulator")) if pull else chip_ids.fresh()


def _read(path: Path) -> str:
    try:
        with click.open_file(path, "rb") as file:
            data = file.read(_MOST_SCRIPT_BYTES + 1)
    except OSError as error:
        raise ProblemError(f"Cannot read the script {path}: {error.strerror}.", _FIX) from error
    if len(data) > _MOST_SCRIPT_BYTES:
        raise ProblemError(f"{path} is too large for a script.", "Name a file of under 20 MB.")
    try:
        return text_files.decode(data).text
    except ProblemError as problem:
        raise ProblemError(f"{path} is not text, so it is not a script.", _FIX) from problem


def _save_screenshot(gadget: SimulatedGadget, path: Path, force: bool) -> None:
    from mouthful.simulator.pictures import gadget_image  # Pillow is slow to import.

    overwrite_guard.write(path, overwrite_guard.marked_png(gadget_image(gadget)), force)


def _pull(gadget: SimulatedGadget, is_quiet: bool) -> None:
    link = Link(gadget.open_port())
    link.set_time()
    with open_history() as history:
        result = pull_from(link, history)
        if not is_quiet:
            print_intake(history, result.intake, "Pulled")
    result.require_complete()
