"""One game, turn by turn, in the terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from mouthful import languages
from mouthful.history.analysis import wording
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.story import Action, Move, Reseating, Story, Turn
from mouthful.system.plurals import counted
from mouthful.system.terminal import printable
from mouthful_core import cards
from mouthful_core.options import LETTERS

_PIPE_WIDTH = 400  # so that no card is split over lines for whoever searches the output
_STYLES = {
    **dict.fromkeys((Action.MISSED, Action.PASSED, Action.DROPPED), "dim"),
    Action.GUESSED: "green",
    Action.CORRECTION: "italic yellow",
}
# What it means to be marked, and to have nobody marked.
_MARKS = {
    cards.GREEN: ("{} did it", "not done"),
    cards.YELLOW: ("{} got it", "nobody got it"),
    cards.ORANGE: ("{} got it", "nobody got it"),
    cards.BLUE: ("{} got it", "nobody got it"),
    cards.PURPLE: ("{} caught", "nobody caught"),
}


def print_story(entry: Entry, story: Story) -> None:
    _Teller(entry, story).tell()


class _Teller:
    def __init__(self, entry: Entry, story: Story) -> None:
        self._entry = entry
        self._story = story
        self._scores = [0] * story.options.sides
        self._turn: Turn | None = None
        self._console = Console()
        if not self._console.is_terminal:
            self._console.width = _PIPE_WIDTH

    def tell(self) -> None:
        self._introduce()
        if self._story.opening:
            self._say("")
            self._list(self._story.opening)
        self._tell_reseatings(0)
        latest_round = 0
        for turns_begun, turn in enumerate(self._story.turns, 1):
            if turn.round != latest_round:
                latest_round = turn.round
                self._say("")
                self._say(self._round_title(turn), "bold underline cyan")
            self._tell_turn(turn)
            self._tell_reseatings(turns_begun)
        self._conclude()

    def _introduce(self) -> None:
        entry, options = self._entry, self._story.options
        title = languages.load(languages.ENGLISH).game_title(options.rules)
        self._say(f"Game {entry.number}: {title}{' (deleted)' * entry.is_deleted}", "bold")
        self._say(f"Date: {entry.when}")
        self._say(f"Id: {entry.game_id}, on gadget {entry.summary.origin.gadget}")
        set_up = [
            counted(options.players, "player"),
            counted(self._story.rounds, "round"),
        ]
        if options.turn_seconds:
            set_up.append(f"{options.turn_seconds} s a turn")
        if options.gestures:
            set_up.append("gestures allowed")
        if options.restart_clock:
            set_up.append("a full timer after a face-off")
        set_up.append(f"deck {entry.summary.deck}" if entry.summary.deck else "paper cards")
        self._say(f"Set-up: {', '.join(set_up)}")

    def _round_title(self, turn: Turn) -> str:
        if turn.is_tie_break:
            return f"Tie-break {turn.tie_break}"
        return f"Round {turn.round}"

    def _tell_turn(self, turn: Turn) -> None:
        self._turn = turn
        who = wording.reader_name(self._entry, turn.side, turn.seat)
        self._say(f"Turn {turn.number}: {who}{'' if turn.is_finished else ', unfinished'}", "bold")
        self._list(turn.moves)
        self._say(f"  Score: {wording.scoreline(self._scores)}", "dim")

    def _tell_reseatings(self, turns_begun: int) -> None:
        for reseating in self._story.reseatings:
            if reseating.turns_begun == turns_begun:
                self._say(self._reseating_in_words(reseating), "italic yellow")

    def _reseating_in_words(self, reseating: Reseating) -> str:
        taken, left = reseating.taken, reseating.left
        side, seat = next(filter(None, (left, taken)))
        who = self._entry.reader(side, seat) or f"Reader {seat}"
        if taken and left:
            return f"{who} moved from {LETTERS[side]} to {LETTERS[taken[0]]}"
        return f"{who} {'left' if left else 'joined'} {LETTERS[side]}"

    def _list(self, moves: Sequence[Move]) -> None:
        table = Table.grid(padding=(0, 2))
        table.add_column(justify="right", min_width=6, no_wrap=True)
        table.add_column(min_width=7, overflow="fold")
        table.add_column(min_width=4)
        table.add_column(overflow="fold")
        for move in moves:
            took = "" if move.took_ms is None else wording.seconds(move.took_ms)
            gains = [f"{LETTERS[side]} {gain:+}" for side, gain in enumerate(move.gains) if gain]
            cells = (took, self._deed(move), ", ".join(gains), _card(move))
            table.add_row(
                *(Text(printable(cell)) for cell in cells), style=_STYLES.get(move.action)
            )
            self._scores = [sum(pair) for pair in zip(self._scores, move.gains, strict=True)]
        if moves:
            self._console.print(Padding.indent(table, 2))

    def _deed(self, move: Move) -> str:
        who = ", ".join(map(self._short_name, move.sides))
        if move.is_overruled:
            return "ruled guessed" if move.action == Action.GUESSED else "ruled not guessed"
        match move.action:
            case Action.GUESSED:
                return "guessed at the buzzer" if move.is_late else "guessed"
            case Action.MISSED:
                return "out of time"
            case Action.FACEOFF:
                return f"face-off: {who} won"
            case Action.DUEL:
                against = self._short_name(move.opponent or 0)
                return f"duel with {against}: {who or 'nobody'} won"
            case Action.REMATCH:
                return f"{who} spent the Rematch"
            case Action.TASK:
                someone, nobody = _MARKS[move.kind or cards.GREEN]
                return someone.format(who) if who else nobody
            case Action.CORRECTION:
                return "correction between turns" if move.is_between_turns else "correction"
            case Action.PASSED:
                return "passed"
            case Action.DROPPED:
                return "dropped between turns" if move.is_between_turns else "dropped"

    def _short_name(self, side: int) -> str:
        if self._story.options.rulebook.has_teams:
            return LETTERS[side]
        if self._turn and self._turn.side == side:
            return self._entry.reader(side, self._turn.seat) or LETTERS[side]
        # The log does not say which of those who share a letter it was.
        return (self._entry.has_one_seat(side) and self._entry.reader(side, 1)) or LETTERS[side]

    def _conclude(self) -> None:
        entry, summary = self._entry, self._story.summary
        self._say("")
        self._say(f"Result: {wording.verdict(entry.result, summary.ended)}", "bold")
        for side, score in enumerate(entry.result.scores):
            style = "bold green" if side in entry.result.winners else ""
            self._say(f"{score:>5}  {wording.side_name(entry, side)}", style)
        if entry.result != summary.result:
            self._say(wording.correction(summary))
        if self._story.is_cut_short:
            self._say("The table finished it early, with the scores as they stood.")
        if summary.cut_from:
            self._say(languages.load(languages.ENGLISH).say("result.only"))
        for caveat in wording.caveats(summary):
            self._say(caveat, "yellow")
        if self._story.refused:
            refused = counted(self._story.refused, "event")
            self._say(f"Today's rules refuse {refused} in its log, left out above.")

    def _say(self, line: str, style: str = "") -> None:
        self._console.print(Text(printable(line), style))


def _card(move: Move) -> str:
    if move.kind is None:
        return ""
    text = move.text or "paper card"
    if move.kind in (cards.NORMAL, cards.FACEOFF):
        return text
    return f"{text} ({cards.KIND_NAMES[move.kind]})"
