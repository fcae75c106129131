"""The scoreboard as a page for a TV."""

import asyncio
from typing import NoReturn

import click

from mouthful.scoreboard.watcher import Watcher
from mouthful.web.page import scoreboard_values
from mouthful.web.server.feed import Feed
from mouthful.web.server.http_server import HttpServer, Listening, run_until_stopped

_USUAL_PORT = 8752


def show(watcher: Watcher, listening: Listening) -> None:
    """Runs until Ctrl-C."""
    server = HttpServer("scoreboard.html", listening, _USUAL_PORT)
    feed = add_scoreboard(server)

    async def serve(stop: asyncio.Event) -> None:
        async with asyncio.TaskGroup() as tasks, server.serving("Scoreboard"):
            feeding = tasks.create_task(keep_fed(feed, watcher))
            click.echo("Ctrl-C stops it.")
            await stop.wait()
            feeding.cancel()

    run_until_stopped(serve)


def add_scoreboard(server: HttpServer) -> Feed:
    feed = Feed()
    server.add_feed("/feed/scoreboard", feed)
    return feed


async def keep_fed(feed: Feed, watcher: Watcher) -> NoReturn:
    await scoreboard_values.keep_fed(lambda values: feed.update(**values), watcher)
