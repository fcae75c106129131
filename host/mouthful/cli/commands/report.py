from pathlib import Path
from typing import Any

import click

from mouthful.cli import arguments
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted


@click.command()
@click.option("--out", type=arguments.PATH, metavar="F.html", help="The page to write.")
@click.option(
    "--stumpers", type=arguments.PATH, metavar="F.csv", help="Save the cards nobody got as a deck."
)
@click.option(
    "--charts",
    type=click.IntRange(min=0),
    default=500,
    show_default=True,
    metavar="N",
    help="Chart at most the latest N games.",
)
@arguments.filters
def command(out: Path | None, stumpers: Path | None, charts: int, **choices: Any) -> None:
    """Write a page of charts and statistics."""
    from mouthful.history.store.games import open_history
    from mouthful.history.store.selection import Filter, no_games
    from mouthful.history.views.game_list import warn_of_faults
    from mouthful.history.views.report.page import figures_of, render
    from mouthful.history.views.report.stumpers import save_stumpers
    from mouthful.system import outputs
    from mouthful.system.terminal import printable

    if not out and not stumpers:
        raise click.UsageError("Give --out F.html, --stumpers F.csv, or both.")
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise ProblemError(f"{out} would not open as a web page.", "End its name with .html.")
    chosen = Filter(**choices)
    with open_history() as history:
        entries = chosen.games_in(history)
        if chosen and not entries:
            raise no_games(chosen)
        warn_of_faults(history, entries)
        figures = figures_of(history, entries)
        if out:
            page = render(history, entries, figures, charts, chosen)
            outputs.write(out, page.encode("utf-8"))
            click.echo(printable(f"Wrote {out}, from {counted(len(entries), 'game')}."))
    if stumpers:
        count = save_stumpers(figures.stumpers, stumpers)
        click.echo(printable(f"Wrote {stumpers}, a deck of {counted(count, 'card')}."))
