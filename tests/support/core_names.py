"""What a program can see of mouthful_core, a line for each name."""

import inspect
import pkgutil
from importlib import import_module

import mouthful_core


def public_names():
    """Constants with their values, functions with their arguments, and classes with members."""
    lines = set()
    for found in pkgutil.iter_modules(mouthful_core.__path__):
        module = import_module(f"mouthful_core.{found.name}")
        for name, value in vars(module).items():
            if not name.startswith("_") and name != "TYPE_CHECKING":
                lines |= set(_described(f"{found.name}.{name}", value))
    return lines


def _described(name, value):
    if inspect.isfunction(value):
        yield name
        for place, parameter in enumerate(inspect.signature(value).parameters.values()):
            yield f"{name} takes {place}: {parameter.replace(annotation=parameter.empty)}"
    elif inspect.isclass(value):
        yield name
        for member, inner in inspect.getmembers(value):
            is_inherited_from_python = hasattr(Exception, member) and member != "__init__"
            if (member == "__init__" or member[0] != "_") and not is_inherited_from_python:
                yield from _described(f"{name}.{member}", inner)
    elif isinstance(value, tuple):  # a later release may add to the end of one
        yield from (f"{name}[{place}] = {each!r}" for place, each in enumerate(value))
    elif isinstance(value, dict):
        yield from (f"{name}[{key!r}] = {each!r}" for key, each in value.items())
    elif isinstance(value, int | str | bytes):
        yield f"{name} = {value!r}"
