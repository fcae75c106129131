from pathlib import Path
from typing import Any

import click

from mouthful import languages
from mouthful.cli import arguments, help_text
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted

# Not in the data folder, which a browser that is packaged as a snap may not read.
_USUAL_PAGE = Path("mouthful-report.html")
_EXAMPLES = {
    "report": "Make the page for all games, and open it.",
    "report --evening last --out party.png": "Draw the latest evening for a chat.",
    "report --stumpers hard.csv": "Save the cards that nobody guessed, to play them again.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.option(
    "--out", type=arguments.PATH, metavar="F", help="F.html for a page, or F.png for a picture."
)
@click.option(
    "--language",
    type=click.Choice(languages.codes(), case_sensitive=False),
    default=languages.ENGLISH,
    show_default=True,
    help="The language of the page or the picture.",
)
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
@arguments.force
@arguments.filters
def command(
    out: Path | None, stumpers: Path | None, charts: int, language: str, force: bool, **choices: Any
) -> None:
    """Make a page of charts and statistics, or a picture for a chat.

    With neither --out nor --stumpers, it writes mouthful-report.html and opens it.
    """
    from mouthful.history.analysis.wording import dating_command
    from mouthful.history.store.games import open_history
    from mouthful.history.store.selection import Filter, no_games
    from mouthful.history.views.notices import warn_of_faults
    from mouthful.history.views.report.captions import Captions
    from mouthful.history.views.report.page import figures_of, render
    from mouthful.history.views.report.stumpers import save_stumpers
    from mouthful.system import desktop, overwrite_guard
    from mouthful.system.terminal import printable

    if opens_page := not out and not stumpers:
        out = _USUAL_PAGE
    if out and out.suffix.lower() not in (".html", ".htm", ".png"):
        raise ProblemError(
            f"{out} would open as neither a web page nor a picture.",
            "End its name with .html or .png.",
        )
    is_picture = out is not None and out.suffix.lower() == ".png"
    chosen = Filter(**choices)
    with open_history() as history:
        entries, undated = chosen.split(history, history.entries())
        if (chosen or is_picture or opens_page) and not entries:
            raise no_games(chosen)
        warn_of_faults(history, entries)
        figures = figures_of(history, entries)
        if out:
            if is_picture:
                from mouthful.history.views.report.picture import draw_picture

                data = draw_picture(entries, figures, language, undated)
            else:
                data = render(history, entries, figures, charts, chosen, language, undated).encode()
            overwrite_guard.write(out, data, force)
            click.echo(printable(f"Wrote {out}, from {counted(len(entries), 'game')}."))
            if unnamed := figures.ranking.unnamed:
                captions = Captions(entries, figures, languages.load(languages.ENGLISH))
                click.echo(f"{captions.unnamed()} Try: {captions.naming_command(unnamed)}")
            if figures.ranking.least_games and figures.of_no_month and not is_picture:
                games = counted(len(figures.of_no_month), "game")
                command = dating_command(figures.of_no_month)
                click.echo(f"The month of {games} is unknown. Try: {command}")
            if is_picture and not figures.is_evening:
                click.echo("They are of several evenings. `--evening last` takes the latest.")
    if stumpers:
        count = save_stumpers(figures.stumpers, stumpers, force)
        click.echo(printable(f"Wrote {stumpers}, a deck of {counted(count, 'card')}."))
    if opens_page and not desktop.open_page(_USUAL_PAGE.resolve().as_uri()):
        click.echo("No browser could be started, so open that file yourself.")
