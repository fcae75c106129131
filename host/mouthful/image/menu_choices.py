"""What players chose in the gadget's menus, as far as a party sheet overrules it."""

from mouthful_core import paths, sealed

_ON_THE_SHEET = ("language", "cards")


def without_the_sheets(stored: bytes) -> bytes:
    """Returns the file of choices, less the language and each game's cards.

    A choice lapses by itself only when the flashed value changes, but a sheet that shows that same
    value means it too. A file that cannot be read is left for the gadget to deal with.
    """
    try:
        choices, version = sealed.unseal_with_version(stored, sealed.version_for(paths.CHOICES))
    except ValueError:
        return stored
    kept = {key: each for key, each in choices.items() if key.split(" ")[0] not in _ON_THE_SHEET}
    return stored if kept == choices else sealed.seal(kept, version=version)
