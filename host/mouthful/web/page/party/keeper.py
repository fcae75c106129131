"""The party sheet as it was last filled in, and as it is in use."""

from dataclasses import asdict, replace

from mouthful.web.page.party.sheet import Sheet
from mouthful.web.page.saved_party import DRAFT, PLAYED, SavedParty


class SheetKeeper:
    def __init__(self, saved: SavedParty, played: Sheet, draft: Sheet) -> None:
        self._saved = saved
        self._played = played
        self.draft = draft

    @property
    def is_waiting(self) -> bool:
        """Whether the sheet has changes that the gadget has not taken."""
        return not self.draft.is_like(self._played)

    def follow_language(self, code: str) -> None:
        """The sheet shows a language that was chosen in the gadget's menu, as that is in use."""
        if self.draft.language == self._played.language:
            self.draft = replace(self.draft, language=code)
        self._played = replace(self._played, language=code)

    def fill_in(self, sheet: Sheet) -> None:
        """It is stored at once, since a phone may close the tab while its owner is in a chat."""
        if sheet != self.draft:
            self.draft = sheet
            self._save_draft()

    def note_played(self, sheet: Sheet) -> None:
        self._played = sheet
        self._saved.write(PLAYED, sheet=asdict(sheet))
        self._save_draft()

    def _save_draft(self) -> None:
        self._saved.write(DRAFT, sheet=asdict(self.draft), is_waiting=self.is_waiting)
