"""The interface's words, a module for each language. A row of small text holds 25 characters."""

import sys

from mouthful_core.defaults import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from ..parts import Parts


def load(parts: "Parts", language: str, topic: str = "") -> "ModuleType":
    prefix = "mouthful_gadget.texts." + topic
    for other in LANGUAGES:
        if other != language:
            parts.unload(prefix + other)
    __import__(prefix + language)
    return sys.modules[prefix + language]
