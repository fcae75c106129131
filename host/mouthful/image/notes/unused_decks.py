"""Noticing that a deck or a category which the user asked for will not be dealt."""

from collections.abc import Collection, Iterator

from mouthful.image.deck_list import MOST_CATEGORIES, DeckList
from mouthful.image.name_matching import WORDS, as_list
from mouthful.image.notes.first_game import FirstGame, Reader, titles, who
from mouthful_core import deckfile, defaults, mixes, options
from mouthful_core.deckfile import DeckInfo


def notes(game: FirstGame, decks: DeckList, new_names: Collection[str]) -> Iterator[str]:
    dealt = [deck for reader in game.readers for deck in reader.decks]
    named = [
        deck
        for reader in game.readers
        for deck in mixes.named(game.decks, reader.wish, reader.language)
    ]
    for deck in game.decks:
        is_new = deck.name in new_names
        if dealt and (is_new or deck in named) and not deck.usable(game.line_up):
            yield _unusable(game, deck, dealt)
        elif is_new and deck.rules:
            yield _replacement(deck)
    if dealt:
        own = [deck.info for deck in decks.own if deck.info.usable(game.line_up)]
        yield from _undealt(game, [deck for deck in own if not deck.rules and deck not in dealt])
        yield from _untranslated(game)
        yield from _idle_categories(game, dealt)
    for info, _, category_count in decks.own:
        if category_count > MOST_CATEGORIES:
            yield (
                f'"{info.name}" has {category_count} categories, and set-up offers a deck\'s only '
                f"up to {MOST_CATEGORIES}, so it will offer just those that categories names "
                "under [game], and not the rest."
            )


def _unusable(game: FirstGame, deck: DeckInfo, dealt: list[DeckInfo]) -> str:
    games = " or ".join(f'"{rules}"' for rules in options.RULES if _suits(deck, rules))
    return (
        f'"{game.line_up.rules}" for {game.line_up.players} players cannot use the deck '
        f'"{deck.name}", so it deals from {titles(dealt)}. '
        f'"{deck.name}" is for rules = {games}, which you can also choose on the gadget.'
    )


def _suits(deck: DeckInfo, rules: str) -> bool:
    return deck.usable(options.line_up(defaults.with_defaults({"rules": rules}))) > 0


def _replacement(deck: DeckInfo) -> str:
    return (
        f'"{deck.name}" replaces the bundled deck of that name, so it is for '
        f'rules = "{deck.rules}" and language = "{deck.language}". '
        "To have it dealt in every game, rename the file."
    )


def _undealt(game: FirstGame, decks: list[DeckInfo]) -> Iterator[str]:
    passed_over = []
    for deck in decks:
        if any(deck.is_own_for(reader.language) for reader in game.readers):
            passed_over.append(deck)
        else:
            yield (
                f'nobody is dealt "{deck.name}", as its ending keeps it for Readers of '
                f'"{deck.language}". Set language = "{deck.language}" for a guest or the gadget, '
                f'or deal it to everyone with cards = "{deck.name}".'
            )
    if passed_over:
        is_mixed = game.values["cards"] == deckfile.MIX
        yield (
            f"nobody is dealt {titles(passed_over)} unless you choose so in set-up. "
            + ("List" if is_mixed else 'Set cards = "mix" for all your decks, or list')
            + " the ones that you want in cards."
        )


def _untranslated(game: FirstGame) -> Iterator[str]:
    lacking: dict[tuple[str, str, str], list[Reader]] = {}
    for reader in game.readers:
        for name in as_list(reader.wish):
            # Another spelling of the name may be the one that this language has.
            alike = [each for each in as_list(reader.wish) if each.casefold() == name.casefold()]
            if name not in WORDS and not mixes.named(game.decks, alike, reader.language):
                key = (alike[0], reader.language, titles(reader.decks))
                lacking.setdefault(key, []).append(reader)
    for (name, language, instead), readers in lacking.items():
        yield (
            f'there is no deck "{name}-{language}", so {who(readers)} will be dealt {instead}. '
            "Add that deck, or name one in full, with its ending."
        )


def _idle_categories(game: FirstGame, dealt: list[DeckInfo]) -> Iterator[str]:
    chosen = game.values["categories"]
    if chosen and not any(mixes.is_narrowed(deck, chosen) for deck in dealt):
        holders = (deck for deck in game.decks if mixes.is_narrowed(deck, chosen))
        yield (
            f"the categories are those of {titles(holders)}, so they change nothing while "
            f'"{game.line_up.rules}" deals from {titles(dealt)}.'
        )
