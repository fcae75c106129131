"""Games as a table in the terminal, and word of the logs that have something wrong."""

from collections.abc import Collection, Sequence

import click

from mouthful.history.analysis import wording
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.store.games import History
from mouthful.history.store.incoming_logs import Intake
from mouthful.system.plurals import counted
from mouthful.system.terminal import printable, warn

_MOST_LISTED_ARRIVALS = 20


def print_games(entries: Sequence[Entry]) -> None:
    # Padded here because rich takes seconds over 10,000 rows. Only the last column, which
    # needs no padding, can hold anything but ASCII.
    columns = {
        "#": [str(entry.number) for entry in entries],
        "Id": [entry.game_id for entry in entries],
        "Gadget": [entry.summary.origin.gadget for entry in entries],
        "Date": [str(entry.when) for entry in entries],
        "Game": [entry.summary.rules for entry in entries],
        "Result": [_result(entry) for entry in entries],
        "Scores": [_scores(entry) for entry in entries],
    }
    if len(set(columns["Gadget"])) < 2:
        del columns["Gadget"]
    widths = [max(map(len, [heading, *cells])) for heading, cells in columns.items()]
    layout = "  ".join([f"{{:>{widths[0]}}}", *(f"{{:{width}}}" for width in widths[1:-1]), "{}"])
    click.secho(layout.format(*columns), bold=True)
    click.echo("\n".join(layout.format(*row) for row in zip(*columns.values(), strict=True)))


def print_intake(history: History, intake: Intake, verb: str) -> list[Entry]:
    """Say what a pull or an import brought. Returns the games that are new or have changed."""
    arrived = {*intake.new, *intake.updated}
    parts = [f"{verb} {counted(len(intake.new), 'new game')}" if intake.new else "No new games"]
    if intake.updated:
        parts.append(f"{len(intake.updated):,} brought up to date")
    if intake.known:
        parts.append(f"{intake.known:,} already in the history")
    click.echo("; ".join(parts) + ".")
    entries = [entry for entry in history.entries() if entry.game_id in arrived] if arrived else []
    if len(entries) > _MOST_LISTED_ARRIVALS:
        click.echo(f"The latest {_MOST_LISTED_ARRIVALS}:")
    if entries:
        print_games(entries[-_MOST_LISTED_ARRIVALS:])
    warn_of_faults(history, entries, among=arrived)
    return entries


def warn_of_faults(
    history: History, entries: Sequence[Entry], among: Collection[str] | None = None
) -> None:
    """Name the damaged ones of `entries`, and the unreadable logs: all, or those `among` ids."""
    for entry in entries:
        for caveat in wording.caveats(entry.summary):
            warn(f"Game {entry.number} ({entry.game_id}): {caveat}")
    for game_id, reason in history.unreadable():
        if among is None or game_id in among:
            warn(f"The log of game {game_id} {reason}. It is kept as it is, but cannot be shown.")


def _result(entry: Entry) -> str:
    verdict = wording.verdict(entry.summary.result, entry.summary.ended)
    if entry.summary.damage:
        return f"{verdict} (damaged)"
    return f"{verdict} (result only)" if entry.summary.cut_from else verdict


def _scores(entry: Entry) -> str:
    scores = entry.summary.result.scores
    if not entry.names:
        return wording.scoreline(scores)
    named = (f"{wording.side_name(entry, side)} {score}" for side, score in enumerate(scores))
    return printable(", ".join(named))
