"""The interface's words: a package for each language, with a module for each topic.

A row of small text holds 25 characters.
"""

import sys

from mouthful_core.defaults import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from ..parts import Parts

TOPICS = ("home", "timed", "challenge", "selftest")


def load(parts: "Parts", language: str, topic: str = "") -> "ModuleType":
    """A topic's words, or with none the common ones. One language and one topic stay loaded."""
    wanted = __name__ + "." + language + ("." + topic if topic else "")
    if wanted not in sys.modules:
        for each in LANGUAGES:
            for other in TOPICS:
                parts.unload(__name__ + "." + each + "." + other)
            if each != language:
                parts.unload(__name__ + "." + each)
        __import__(wanted)
    return sys.modules[wanted]
