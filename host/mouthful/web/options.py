"""Command-line options of every command that serves a page."""

import click

host = click.option(
    "--host",
    metavar="H",
    help="Where the page listens. By default this computer only; 0.0.0.0 lets in phones and TVs.",
)
web_port = click.option(
    "--web-port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The page's TCP port. 0 takes any that is free.",
)
no_browser = click.option("--no-browser", is_flag=True, help="Do not open the page in a browser.")
