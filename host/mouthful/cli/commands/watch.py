"""`mouthful watch`."""

from contextlib import suppress

import click

from mouthful.cli import arguments, help_text

_EXAMPLES = {
    "watch": "Show the score in this terminal.",
    "watch --web": "Show it in your browser, for a TV.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@arguments.port
@click.option("--web", is_flag=True, help="Serve a page for a TV, instead of using the terminal.")
@arguments.host
@arguments.web_port
@arguments.no_browser
def command(
    port: str | None, web: bool, host: str | None, web_port: int | None, no_browser: bool
) -> None:
    """Show the game in progress on a big screen."""
    if not web and (host is not None or web_port is not None or no_browser):
        raise click.UsageError("--host, --web-port and --no-browser need --web.")
    from mouthful.scoreboard.watcher import Watcher

    with suppress(KeyboardInterrupt), Watcher(port) as watcher:
        watcher.require_answer()
        if web:
            from mouthful.web.server import scoreboard
            from mouthful.web.server.http_server import Listening

            scoreboard.show(watcher, Listening(host, web_port, not no_browser))
        else:
            from mouthful.scoreboard import terminal_view

            terminal_view.show(watcher)
