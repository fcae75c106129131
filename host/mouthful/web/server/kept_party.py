"""The party with which `mouthful sim` starts: the one it had, and what the command line changes."""

from dataclasses import asdict, replace
from typing import Any, NamedTuple

from mouthful.decks.bundled import compile_bundled
from mouthful.decks.names import folded
from mouthful.image.boards import Board, defaults_in_force
from mouthful.simulator.gadget import with_settings
from mouthful.web.page.party.keeper import SheetKeeper
from mouthful.web.page.party.sheet import CardList, Sheet
from mouthful.web.page.party.validation import files_of
from mouthful.web.page.saved_party import DRAFT, GIVEN, PLAYED, SavedParty


class CommandLine(NamedTuple):
    settings: dict[str, Any]
    board: Board
    sheet: Sheet  # of the settings and the decks
    files: dict[str, bytes]  # of a gadget with just those

    def on_its_board(self, files: dict[str, bytes]) -> dict[str, bytes]:
        """The sheet knows no board, so that what it saves suits any gadget."""
        return with_settings(files, defaults_in_force(self.board, self.settings))


def restored(saved: SavedParty, given: CommandLine) -> tuple[SheetKeeper, dict[str, bytes]]:
    """Returns the sheet, and the gadget's files. A sheet that is now refused waits to be mended."""
    before = Sheet.from_stored(saved.read(GIVEN)) or given.sheet
    played = Sheet.from_stored(saved.read(PLAYED)) or before
    draft = Sheet.from_stored(saved.read(DRAFT)) or played
    # What this command does not name, it does not change.
    still_named = [each for each in before.lists if each.data in {own.data for own in played.lists}]
    now = replace(given.sheet if given.settings else before, lists=given.sheet.lists or still_named)
    played, draft = _merged(played, before, now), _merged(draft, before, now)
    for name, sheet in ((PLAYED, played), (DRAFT, draft), (GIVEN, now)):
        saved.write(name, sheet=asdict(sheet))
    files = {} if played.is_like(given.sheet) else files_of(played, given.settings, compile_bundled)
    if files:
        return SheetKeeper(saved, played, draft), given.on_its_board(files)
    return SheetKeeper(saved, given.sheet, draft), given.files


def _merged(kept: Sheet, before: Sheet, now: Sheet) -> Sheet:
    """The later word holds: the command line's if that has changed, and otherwise the page's."""
    changes = {name: new for name, new in vars(now).items() if new != vars(before)[name]}
    changes["lists"] = _merged_lists(kept.lists, before.lists, now.lists)
    return replace(kept, **changes)


def _merged_lists(
    kept: list[CardList], before: list[CardList], now: list[CardList]
) -> list[CardList]:
    """A deck that is named again stays as the page left it. The page's own lists always stay."""
    files = {each.data for each in kept}
    fresh = [each for each in now if each not in before or each.data not in files]
    gone = {each.data for each in (*before, *fresh) if each in fresh or each not in now}
    taken = {folded(each.path.stem) for each in fresh}
    staying = (each for each in kept if each.data not in gone and not each.is_blank)
    return [*fresh, *(each for each in staying if folded(each.path.stem) not in taken)]
