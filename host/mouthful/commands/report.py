from pathlib import Path
from typing import Any

import click

from mouthful import arguments
from mouthful.errors import ProblemError
from mouthful.history.filter_options import filters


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
@filters
def command(out: Path | None, stumpers: Path | None, charts: int, **choices: Any) -> None:
    """Write a page of charts and statistics."""
    from mouthful import outputs
    from mouthful.history.listing import warn_of_faults
    from mouthful.history.report.page import figures_of, render
    from mouthful.history.report.stumpers import save_stumpers
    from mouthful.history.selecting import Filter, no_games
    from mouthful.history.store import open_history
    from mouthful.history.wording import counted
    from mouthful.terminal import printable

    if not out and not stumpers:
        raise click.UsageError("Give --out F.html, --stumpers F.csv, or both.")
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise ProblemError(f"{out} would not open as a web page.", "End its name with .html.")
    chosen = Filter(**choices)
    with open_history() as history:
        entries = chosen.apply(history.entries())
        if chosen and not entries:
            raise no_games(chosen)
        warn_of_faults(history, entries)
        figures = figures_of(history, entries)
        if out:
            page = render(history, entries, figures, charts, str(chosen))
            outputs.write(out, page.encode("utf-8"))
            click.echo(printable(f"Wrote {out}, from {counted(len(entries), 'game')}."))
    if stumpers:
        count = save_stumpers(figures.stumpers, stumpers)
        click.echo(printable(f"Wrote {stumpers}, a deck of {counted(count, 'card')}."))
