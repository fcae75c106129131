"""Commands whose help ends with examples."""

from collections.abc import Mapping
from typing import Any

import click


class Command(click.Command):
    """`examples` maps what a user types after `mouthful` to what that does."""

    def __init__(self, *arguments: Any, examples: Mapping[str, str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.examples = examples

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for typed, effect in self.examples.items():
                # It is never wrapped, so that it can be copied.
                formatter.write(f"{'':{formatter.current_indent}}mouthful {typed}\n")
                with formatter.indentation(), formatter.indentation():
                    formatter.write_text(effect)


class Group(Command, click.Group):
    command_class = Command
