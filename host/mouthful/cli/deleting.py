"""What `delete` and `restore` share."""

from collections.abc import Sequence

import click

from mouthful.history.store.edits import deleting
from mouthful.history.store.games import open_history
from mouthful.history.store.selection import find_games
from mouthful.history.views.game_table import print_games
from mouthful.history.views.notices import MOST_LISTED, print_edits
from mouthful.system.errors import ProblemError


def set_deleted(specs: Sequence[str], is_deleted: bool) -> None:
    if backup := next((spec for spec in specs if spec.lower().endswith(".zip")), None):
        raise ProblemError(f"{backup} is not a game.", "`mouthful import` restores a backup.")
    with open_history() as history:
        if len(specs) == 1 and specs[0] in history.notes() and not history.summary(specs[0]):
            # A game that cannot be read has no number, and is in no list.
            history.edit(deleting(specs, is_deleted))
            click.echo(f"Game {specs[0]}: {'deleted' if is_deleted else 'restored'}.")
            return
        deleted = [entry.game_id for entry in history.all_entries() if entry.is_deleted]
        if deleted and not is_deleted:
            specs = [deleted[-1] if spec == "last" else spec for spec in specs]
        games = find_games(history, ",".join(specs), with_deleted=True)
        print_edits(history, history.edit(deleting([each.game_id for each in games], is_deleted)))
        if is_deleted:
            print_games(games[-MOST_LISTED:])
