import click

from mouthful.cli import help_text

_EXAMPLES = {
    "rename Kitt Kit": "Correct a spelling.",
    'rename Joe "Grandpa Joe"': "Give a name that has a space in it.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.argument("old")
@click.argument("new")
def command(old: str, new: str) -> None:
    """Rename a person in every game.

    If somebody already has the new name, the two become one person.
    """
    from mouthful.history.analysis.notes import person_key
    from mouthful.history.store.edits import renaming
    from mouthful.history.store.games import open_history
    from mouthful.history.views.notices import print_edits

    with open_history() as history:
        print_edits(history, history.edit(renaming(history.all_entries(), old, new)))
        logged = [entry.summary.roster.names for entry in history.entries()[-1:]]
    if any(person_key(old) in map(person_key, team) for names in logged for team in names.values()):
        click.echo("The guest list still has the old name. Correct it too, as in mouthful.toml.")
