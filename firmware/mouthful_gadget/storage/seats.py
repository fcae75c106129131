"""Where the guests sit, from one game to the next."""

from mouthful_core import const, seating
from mouthful_core.guests import listing
from mouthful_core.seating import GIVEN, OUT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from mouthful_core.guests import Guest
    from mouthful_core.seating import Seating

    from .choices import Choices

# That choice holds the `latest` seating, those for each kind of game, and the `guests` they are of.
_TEAMS = "teams"


class Seats:
    def __init__(self, guests: "list[Guest]", values: "dict[str, Any]", choices: "Choices") -> None:
        """The `values` are the settings in force, and may change."""
        self._guests, self._values, self._choices = guests, values, choices
        self._saved = choices.get(_TEAMS, {})
        if self._saved and self._saved["guests"] != listing(guests):
            from .new_guest_list import carried_over

            self._saved = carried_over(self._saved, guests)
            self._save()

    def in_game(self, rules: str) -> "Seating":
        from mouthful_core.team_making import arrange

        latest = self._saved.get("latest", [])
        return arrange(self._guests, dict(self._values, rules=rules), latest, self._saved)

    def choose(self, rules: str, chosen: "Seating", before: "Seating") -> None:
        kind = seating.kind(chosen, rules, self._values["team_buttons"])
        kinds = seating.kinds_affected(kind, before, chosen)
        if not kinds:  # so those who have left still have their teams to come back to
            self.keep(rules, before)
        for key in ("latest",) + kinds:
            self._saved[key] = chosen
        self._save()

    def keep(self, rules: str, given: "Seating") -> None:
        """Guests keep the seats that the gadget gave them, once they have played in them."""
        key = seating.kind(given, rules, self._values["team_buttons"])
        pairs = list(zip(self._saved.get(key, ()), given))
        if pairs and all(OUT in pair or pair[0] == pair[1] for pair in pairs):
            given = [max(pair) for pair in pairs] + given[len(pairs) :]  # the chosen, filled in
        else:
            key = GIVEN + key
        if self._saved.get(key) != given and not self._guests[0].team:
            self._saved[key] = given
            self._save()

    def bring_everyone_back(self) -> None:
        if self._saved.pop("latest", None):
            self._save()

    def _save(self) -> None:
        self._saved["guests"] = listing(self._guests)
        self._choices.put(_TEAMS, self._saved)
