from collections import defaultdict

import click

from mouthful.cli import help_text

_EXAMPLES = {
    "name last A=Ann,Bob B=Cy,Di": "Say who played the latest game.",
    "name 3 --evening A=Ann,Bob B=Cy,Di": "Name game 3, and the other games of its evening.",
    "name 3 --date yesterday": "Say when game 3 was played.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.argument("game")
@click.argument("assignments", nargs=-1, metavar="[A=Ann,Bob B=Cy,Di]...")
@click.option(
    "--date",
    metavar="DAY",
    help='When it was played: YYYY-MM-DD, "YYYY-MM-DD HH:MM", today or yesterday. '
    "`auto` goes back to what the gadget knew.",
)
@click.option("--evening", is_flag=True, help="Also the other games of the same evening.")
def command(game: str, assignments: tuple[str, ...], date: str | None, evening: bool) -> None:
    """Say who played a game, or when.

    GAME is a number from `mouthful history`, the start of an id, `last`, or several, as in 3-5,8.
    Give each team's names in the order in which they read. A seat that is left blank stays as it
    is, so B=,Di names only the second. `B=` alone goes back to the names that the gadget knew.
    """
    from mouthful.history.analysis.dates import read_date_played
    from mouthful.history.analysis.notes import DATE
    from mouthful.history.analysis.wording import ranges
    from mouthful.history.store.edits import has_other_people, naming, read_names
    from mouthful.history.store.games import open_history
    from mouthful.history.store.selection import find_games
    from mouthful.history.views.notices import print_edits, print_new_order
    from mouthful.system.terminal import warn

    if not assignments and date is None:
        raise click.UsageError("Give names, as in A=Ann,Bob B=Cy,Di, or a --date.")
    names = read_names(assignments)
    dating = {} if date is None else {DATE: "" if date == "auto" else read_date_played(date)}
    with open_history() as history:
        chosen = find_games(history, game)
        numbers = {entry.game_id: entry.number for entry in history.all_entries()}
        changes = {entry.game_id: naming(entry, names) | dating for entry in chosen}
        others, models = [], defaultdict(list)
        for model in chosen if evening else []:
            models[model.evening].append(model)
        for entry in history.entries():
            if entry.evening in models and entry.game_id not in changes:
                if names and all(has_other_people(entry, m, names) for m in models[entry.evening]):
                    others.append(entry)
                changes[entry.game_id] = (
                    naming(entry, {} if entry in others[-1:] else names) | dating
                )
        print_edits(history, history.edit({key: parts for key, parts in changes.items() if parts}))
        if dating:
            print_new_order(numbers, history.all_entries(), changes)
    if others:
        warn(f"These have other people or teams, so name them on their own: {ranges(others)}.")
