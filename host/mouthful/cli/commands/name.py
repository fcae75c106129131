import click


@click.command()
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
    """Put people to letters and seats, or date a game.

    GAME is a number from `mouthful history`, the start of an id, `last`, or several, as in 3-5,8.
    Give each team's names in the order in which they read. `A=` alone clears A.
    Where the gadget knew the names, a seat that is left blank or cleared has the gadget's.
    """
    from mouthful.history.analysis.dates import read_date_played
    from mouthful.history.analysis.evenings import whole_evenings
    from mouthful.history.analysis.game_entry import Entry
    from mouthful.history.store.games import open_history
    from mouthful.history.store.names import is_alike, name_games, read_names
    from mouthful.history.store.selection import find_games
    from mouthful.history.views.game_list import print_games
    from mouthful.system.terminal import warn

    if not assignments and date is None:
        raise click.UsageError("Give names, as in A=Ann,Bob B=Cy,Di, or a --date.")
    names = read_names(assignments)
    set_date = None if date is None else "" if date == "auto" else read_date_played(date)
    with open_history() as history:
        entries = history.entries()
        chosen = find_games(history, entries, game)
        games = whole_evenings(entries, chosen) if evening else chosen
        numbers = {entry.number for entry in chosen}
        alike: list[Entry] = []
        others: list[Entry] = []
        for entry in games:
            suits = entry.number in numbers or any(is_alike(entry, model) for model in chosen)
            (alike if suits else others).append(entry)
        name_games(history, alike, names, set_date)
        name_games(history, others, {}, set_date)
        changed = {entry.game_id for entry in games}
        print_games([entry for entry in history.entries() if entry.game_id in changed])
    if names and evening:
        click.echo(f"Games named: {', '.join(str(entry.number) for entry in alike)}.")
    if names and others:
        unnamed = ", ".join(str(entry.number) for entry in others)
        warn(f"These had other teams, so name them on their own: {unnamed}.")
