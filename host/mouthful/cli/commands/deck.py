"""`mouthful deck`: list the bundled decks, and check, preview or print any deck."""

import io
import json
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mouthful import languages
from mouthful.cli import arguments, help_text
from mouthful.decks.read.options import ReadOptions
from mouthful.system import overwrite_guard
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted
from mouthful.system.styled_lines import Line, print_lines
from mouthful.system.terminal import printable

if TYPE_CHECKING:
    from mouthful.decks.model import Deck

# Each card is dealt by a simulated gadget, so a whole word list would take minutes.
_MOST_PREVIEWED = 400

_file = click.argument("file", type=arguments.PATH)
_language = click.option(
    "--language",
    type=click.Choice(languages.codes()),
    help="The language of the words around a card. By default the deck's own.",
)


@click.group(
    cls=help_text.Group,
    examples={
        "deck list": "See the decks that come with Mouthful.",
        "deck check jokes.txt": "See how your own list of cards is read.",
    },
)
def command() -> None:
    """List, check, preview and print decks of cards.

    A deck is a file that holds a list or a table (text, .csv, a workbook, Markdown, JSON, YAML, a
    chat or an Anki export), or the name of a bundled deck, such as original-en.
    """


@command.command("list", examples={"deck list": "List them, in every language."})
def list_() -> None:
    """List the decks that come with Mouthful."""
    from mouthful.decks.bundled_list import described

    print_lines(described())


@command.command(
    examples={
        "deck check jokes.txt": "See which cards are usable, and why the others are not.",
        "deck check words.xlsx --best 200 --out best.csv": "Keep the 200 hardest to say.",
        "deck check original-en --out original-en.csv": "Copy a bundled deck, to edit it.",
    }
)
@_file
@arguments.read_options
@arguments.as_json
@click.option("--all", "in_full", is_flag=True, help="List every rating, problem and noted line.")
@click.option("--best", type=click.IntRange(min=1), metavar="N", help="Pick the N best cards.")
@arguments.out(".csv", "Save the usable cards, or the best, as a new deck.")
@arguments.force
def check(
    file: Path,
    read_options: ReadOptions,
    as_json: bool,
    in_full: bool,
    best: int | None,
    out: Path | None,
    force: bool,
) -> None:
    """Report faulty cards by line, and rate the rest for lip sounds."""
    from mouthful.decks.bundled import named_deck
    from mouthful.decks.check_report import notes, verdict
    from mouthful.decks.csv_writer import as_csv
    from mouthful.decks.lip_sounds import Ratings

    if best and not out:
        raise click.UsageError("--best needs --out F.csv, for the new deck.")
    if out and out.exists() and file.exists() and out.samefile(file):
        raise ProblemError(f"Saving to {out} would lose the original.", "Give --out another name.")
    deck = named_deck(file, read_options)
    ratings = Ratings(deck)
    if as_json:
        click.echo(json.dumps(deck.as_json()))
        print_lines(notes(deck, in_full=False), err=True)
    else:
        print_lines(verdict(deck, ratings, in_full=in_full))
    if out and deck.cards:
        chosen = ratings.best(best) if best else deck.cards
        overwrite_guard.write_deck(out, as_csv(chosen), force)
        if best and as_json:
            print_lines([Line(ratings.basis())], err=True)
        print_lines([Line(f"Saved {counted(len(chosen), 'card')} to {out}.")], err=as_json)
    if deck.problems:
        sys.exit(1)


@command.command(
    examples={
        "deck preview jokes.txt": "Draw the screens in this terminal.",
        "deck preview easy-en --out cards.png": "Save a bundled deck's screens as one picture.",
    }
)
@_file
@arguments.read_options
@_language
@click.option("--line", type=click.IntRange(min=1), metavar="N", default=1, help="Start at line N.")
@arguments.out(".png", "Save one picture of the screens instead.")
@arguments.force
def preview(
    file: Path,
    read_options: ReadOptions,
    language: str | None,
    line: int,
    out: Path | None,
    force: bool,
) -> None:
    """Draw cards exactly as the gadget will."""
    from mouthful.simulator.card_preview import as_png, as_text

    deck = _usable_deck(file, read_options)
    language = language or deck.written_in()
    # A grid's cards are in the order of its columns.
    cards = sorted((card for card in deck.cards if card.line >= line), key=lambda card: card.line)
    if not cards:
        last = max(card.line for card in deck.cards)
        raise ProblemError(
            f"The last card is at {deck.unit} {last}.", "Give --line a smaller number."
        )
    shown, rest = cards[:_MOST_PREVIEWED], cards[_MOST_PREVIEWED:]
    if out:
        overwrite_guard.write(out, as_png(shown, language), force)
        click.echo(printable(f"Drew {counted(len(shown), 'card')} in {out}."))
    elif not _page(as_text(shown, language, shutil.get_terminal_size().columns)):
        return
    if rest:
        click.echo(f"For the next cards, add --line {rest[0].line}.")


@command.command(
    "print",
    examples={
        "deck print jokes.txt --out cards.pdf": "Make cards of your own list, on A4.",
        "deck print original-en --paper letter --out cards.pdf": "Print a bundled deck on Letter.",
    },
)
@_file
@arguments.read_options
@_language
@click.option(
    "--paper",
    type=click.Choice(("a4", "letter"), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the paper.",
)
@arguments.out(".pdf", "The file to write.", required=True)
@arguments.force
def print_(
    file: Path, read_options: ReadOptions, language: str | None, paper: str, out: Path, force: bool
) -> None:
    """Make a PDF of cards to cut out."""
    from mouthful.decks.printing import print_deck

    deck = _usable_deck(file, read_options)
    pdf, pages = print_deck(deck, paper, language or deck.written_in())
    overwrite_guard.write(out, pdf, force)
    size = f"{counted(len(deck.cards), 'card')} on {counted(pages, 'page')}"
    click.echo(printable(f"Wrote {size} to {out}. Print it at 100%, and cut on the grey lines."))


def _usable_deck(file: Path, read_options: ReadOptions) -> "Deck":
    from mouthful.decks.bundled import named_deck
    from mouthful.decks.check_report import omissions

    deck = named_deck(file, read_options)
    print_lines(omissions(deck, in_full=False), err=True)
    if not deck.cards:
        raise ProblemError(f"{file} has no usable cards.", "Mend the lines listed above.")
    return deck


def _page(screens: Iterable[str]) -> bool:
    """Show each screen, waiting for a key if someone is watching. False if they stop early."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # no legacy code page has the pixels
    is_watched = sys.stdin.isatty() and sys.stdout.isatty()
    for index, screen in enumerate(screens):
        if index and is_watched and not _wants_more():
            return False
        click.echo(screen)
    return True


def _wants_more() -> bool:
    prompt = "Press any key for the next screen, or q to stop."
    click.echo(prompt, nl=False)
    key = click.getchar()
    click.echo("\r" + " " * len(prompt) + "\r", nl=False)
    return key.lower() not in ("q", "й", "\x1b")
