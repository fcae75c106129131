from pathlib import Path

import click

from mouthful.cli import arguments, help_text
from mouthful.decks.read.options import ReadOptions

_EXAMPLES = {
    "sim": "Play in your browser, with the settings in mouthful.toml if there is one.",
    "sim jokes.txt": "Play with your own cards.",
    "sim --host 0.0.0.0": "Let phones on your Wi-Fi play, by a QR code.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@arguments.config
@click.option("--board", "board_name", metavar="B", help="Simulate this board, such as macropad.")
@click.option("--script", type=arguments.PATH, metavar="F", help="Play these steps, with no page.")
@arguments.as_json
@click.option("--pull", is_flag=True, help="Pull the script's games into the history.")
@click.option("--seed", type=int, metavar="N", help="Fix the script's shuffles and game ids.")
@arguments.force
@arguments.read_options
@arguments.host
@arguments.web_port
@arguments.no_browser
@arguments.decks
def command(
    config: Path | None,
    board_name: str | None,
    script: Path | None,
    as_json: bool,
    pull: bool,
    seed: int | None,
    force: bool,
    read_options: ReadOptions,
    host: str | None,
    web_port: int | None,
    no_browser: bool,
    decks: tuple[Path, ...],
) -> None:
    """Play on a simulated gadget, in a browser or from a script."""
    if not script and (as_json or pull or force or seed is not None):
        raise click.UsageError("--json, --pull, --seed and --force go with --script.")
    from mouthful.image import boards, deal_table, payload, settings
    from mouthful.simulator.flash import check_room
    from mouthful.system.terminal import warn

    if board_name is None:
        board, values = boards.PICO, settings.load(config, read_options.encoding, warn)
    else:
        board, values = boards.named(board_name), settings.read(config, read_options.encoding, warn)
        settings.check_for(board, values, warn)
    read = payload.read_decks(decks, read_options)
    files = payload.assemble(values, payload.compile_read_decks(read, warn), warn, board)
    check_room(files)
    if script:
        from mouthful.simulator import script_runner

        deal_table.of(files).show(warn)  # not on stdout, which may be the script's JSON
        script_runner.play(files, script, seed=seed, as_json=as_json, pull=pull, force=force)
    else:
        from mouthful.web.page.party.sheet import Sheet
        from mouthful.web.server.http_server import Listening
        from mouthful.web.server.kept_party import CommandLine
        from mouthful.web.server.play import serve

        sheet = Sheet.from_command_line(values, {path: deck.options for path, deck in read})
        serve(CommandLine(values, board, sheet, files), Listening(host, web_port, not no_browser))
