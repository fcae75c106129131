"""What a terminal is told of changes to the history, and of logs that have something wrong."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import dropwhile, pairwise

import click

from mouthful.history.analysis import wording
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.notes import Notes
from mouthful.history.analysis.roster import by_seat
from mouthful.history.store.games import History
from mouthful.history.store.incoming_logs import Intake
from mouthful.history.views.game_table import print_games
from mouthful.system.plurals import counted, plural
from mouthful.system.styled_lines import Line, print_lines
from mouthful.system.terminal import printable, warn

MOST_LISTED = 20


def print_intake(history: History, intake: Intake, verb: str) -> list[Entry]:
    """Say what a pull or an import brought. Returns the games that are new or have changed."""
    arrived = {*intake.new, *intake.updated}
    parts = [f"{verb} {counted(len(intake.new), 'new game')}"] if intake.new else []
    if intake.updated:
        parts.append(f"{counted(len(intake.updated), 'game')} brought up to date")
    parts = parts or ["No new games"]
    if intake.known:
        parts.append(f"{intake.known:,} already in the history")
    click.echo("; ".join(parts) + ".")
    entries = _print_changes(history, intake.updated, arrived) if arrived else []
    if intake.new:
        later = dropwhile(lambda entry: entry.game_id not in intake.new, history.all_entries())
        _say_renumbered([entry for entry in later if entry.game_id not in intake.new])
    warn_of_faults(history, entries, among=arrived)
    return entries


def print_edits(history: History, before: Mapping[str, Notes]) -> None:
    """Say what `History.edit` changed, given what it returned."""
    _print_changes(history, before, before, if_none="Nothing changed: it was so already.")


def print_new_order(
    numbers: Mapping[str, int], after: Sequence[Entry], dated: Collection[str]
) -> None:
    """Say what giving dates to the games with these ids did to the `numbers` from before."""
    _say_renumbered([entry for entry in after if entry.number != numbers.get(entry.game_id)])
    with_dates = [entry for entry in after if entry.when.is_known and not entry.is_deleted]
    for first, then in pairwise(with_dates):
        is_just_dated = first.game_id in dated or then.game_id in dated
        if is_just_dated and first.when.days() > then.when.days():
            warn(f"Game {first.number} was played before game {then.number}, but has a later date.")


def warn_of_faults(
    history: History, entries: Sequence[Entry], among: Collection[str] | None = None
) -> None:
    """Name the damaged ones of `entries`, and the unreadable logs: all, or those `among` ids."""
    faults = [
        f"Game {entry.number} ({entry.game_id}): {caveat}"
        for entry in entries
        for caveat in wording.caveats(entry.summary)
    ]
    faults += [
        f"The log of game {game_id} {reason}. It is kept as it is, but cannot be shown."
        for game_id, reason in history.unreadable().items()
        if among is None or game_id in among
    ]
    print_lines((Line((fault, "yellow")) for fault in faults), err=True)


def _say_renumbered(entries: Sequence[Entry]) -> None:
    if entries:
        click.echo(
            f"Games are in order of date, so these numbers are new: {wording.ranges(entries)}."
        )


def _print_changes(
    history: History, before: Mapping[str, Notes], listed: Collection[str], if_none: str = ""
) -> list[Entry]:
    entries = [entry for entry in history.all_entries() if entry.game_id in listed]
    changed: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.game_id in before:
            for change in _changes(Entry(entry.summary, before[entry.game_id]), entry):
                changed[change].append(entry)
    for change, games in list(changed.items())[:MOST_LISTED]:
        click.echo(printable(f"{plural(len(games), 'Game')} {wording.ranges(games)}: {change}."))
    if len(changed) > MOST_LISTED:
        click.echo(f"And {counted(len(changed) - MOST_LISTED, 'more change')}.")
    elif if_none and not changed:
        click.echo(if_none)
    entries = [entry for entry in entries if not entry.is_deleted]
    if len(entries) > MOST_LISTED:
        click.echo(f"The latest {MOST_LISTED}:")
    if entries:
        print_games(entries[-MOST_LISTED:])
    return entries


def _changes(old: Entry, new: Entry) -> Iterator[str]:
    was, now = _as_told(old), _as_told(new)
    for part in sorted(was | now):
        if was.get(part) != now.get(part):
            formerly = f", and was {was[part]}" if part in was else ""
            yield f"{part} is now {now.get(part, 'unnamed')}{formerly}"
    if old.is_deleted != new.is_deleted:
        yield "deleted" if new.is_deleted else "restored"


def _as_told(entry: Entry) -> dict[str, str]:
    score = f"{wording.scoreline(entry.result.scores)} ({wording.verdict(entry.result)})"
    return by_seat(entry.names) | {"the date": str(entry.when), "the score": score}
