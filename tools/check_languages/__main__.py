"""Run it from the top of the checkout: python -m tools.check_languages [CODE]"""

import sys

import click

from mouthful import languages
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted
from tools.check_languages.findings import findings


@click.command()
@click.argument("code", type=click.Choice(languages.codes()), required=False)
def main(code: str | None) -> None:
    """Check the language with this code, or else all of them. A fault gives status 1."""
    try:
        faults = sum(map(_report, [code] if code else languages.codes()))
    except ProblemError as problem:
        raise click.ClickException(str(problem)) from problem
    sys.exit(1 if faults else 0)


def _report(code: str) -> int:
    """Returns the number of faults. They come last, so that notes cannot scroll them away."""
    found = sorted(findings(code), key=lambda finding: finding.is_fault)
    for key, message, is_fault in found:
        click.echo(f"{code}: {'fault' if is_fault else 'note'}: {key} {message}")
    faults = sum(finding.is_fault for finding in found)
    click.echo(f"{code}: {counted(faults, 'fault')}, {counted(len(found) - faults, 'note')}.")
    return faults


if __name__ == "__main__":
    main()
