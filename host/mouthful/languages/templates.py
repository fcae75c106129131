"""HTML templates that take their words from a language."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from mouthful.languages import Language


def templates_in(folder: Path | Sequence[Path], language: Language) -> Environment:
    """They have `language`, and a `say` whose words stay text while its fields may be markup."""

    def say(key: str, /, count: int = 1, **fields: object) -> Markup:
        return escape(language.pattern(key, count)).format(count=language.number(count), **fields)

    environment = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"language": language, "say": say}
    return environment
