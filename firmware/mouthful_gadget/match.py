"""A game in play: the referee, with a real clock, a dealer and a log."""

from mouthful_core import cards, events, log
from mouthful_core.referee import Referee

from .dealer import Dealer
from .edges import FOREVER_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mouthful_core.options import Options

    from .gadget import Gadget
    from .game_log import GameLog

# With the wait before saving, a running clock is on flash every 5 s.
_SAVE_CLOCK_MS = 4700
_MOST_STOPWATCH_MS = 3_599_000
_TRIES_A_DEAL = 5
_FATES = (events.GUESS, events.PASS, events.WIN, events.SCORE)


class Match:
    def __init__(self, gadget: "Gadget", referee: Referee, game_log: "GameLog", deck: str) -> None:
        self._gadget = gadget
        self._log = game_log
        self.game_id = gadget.game_id = game_log.game_id
        gadget.match = self
        self.referee = referee
        self.game = referee.game
        self.set_at = gadget.now  # when the game's clock_ms was true
        self.is_resumed = False
        self._is_frozen = False
        info = gadget.settings.deck_for(self.game.options, deck) if deck else None
        self._dealer = Dealer(gadget, info, self.game.options) if info else None
        self.last_guessed: str | None = None
        self._words: tuple[int, list[str]] = (0, [])

    @classmethod
    def begin(cls, gadget: "Gadget", line_up: "Options") -> "Match":
        deck = gadget.deck_for(line_up)
        origin = gadget.origins.begin_game(gadget.now)
        header = log.Header(gadget.origins.new_id(), origin, line_up, deck.name if deck else "")
        match = cls(gadget, Referee(line_up), gadget.shelf.open_log(header.game_id), header.deck)
        match._record(log.pack_header(header))
        return match

    def clock_direction(self) -> int:
        is_capped = self.game.clock_ms >= _MOST_STOPWATCH_MS
        return 0 if self._is_frozen or is_capped else self.game.clock_direction()

    def clock_ms(self) -> int:
        moved_ms = self.clock_direction() * (self._gadget.now - self.set_at)
        return max(0, min(self.game.clock_ms + moved_ms, _MOST_STOPWATCH_MS))

    def play(self, code: int, argument: int = 0) -> bool:
        clock_ms, turns = self.clock_ms(), self.game.turns
        card = self.game.card
        chosen = 0 if code == events.GUESS else self.game.text_index
        if not self.referee.play(code, argument, clock_ms):
            return False
        self.game = self.referee.game
        self.set_at = self._gadget.now
        self._record(log.pack_event(code, argument, clock_ms))
        if self.game.winners:
            self._record(log.pack_result(log.RESULT, self.game))
        if code == events.UNDO:
            self.last_guessed = None  # it may be in hand again
        elif card and not self.game.card and code in _FATES and code != events.PASS:
            self.last_guessed = self.words(card.place)[1 + chosen]
        if self._dealer:
            if code == events.UNDO:
                self._dealer.take_back(self.referee.cards_returned)
            elif self.game.turns > turns:
                self._dealer.discard_dealt()
        return True

    def deal(self) -> bool:
        """Deal if a card is due. Without a screen or a readable deck, play goes on as on paper."""
        if self._dealer and self._gadget.screen.oled and self.game.wants_card():
            if self.set_at < self._gadget.now:
                self.play(events.CLOCK)  # the card may stop it
            for _ in range(_TRIES_A_DEAL):
                packed = self._dealer.deal()
                place = self._log.length
                if packed and self.referee.play(events.DEAL, cards.face_of(packed), place):
                    self._record(log.pack_card(packed))
                    return True
        return False

    def save_clock(self) -> None:
        if self.until_clock_save_ms() <= 0:
            self.play(events.CLOCK)

    def until_clock_save_ms(self) -> int:
        if not self.clock_direction():
            return FOREVER_MS
        return self.set_at + _SAVE_CLOCK_MS - self._gadget.now

    def freeze(self, is_frozen: bool) -> None:
        """Hold the clock for the menu. A countdown stays paused afterwards; a stopwatch runs on."""
        if is_frozen and not self.play(events.PAUSE):
            self.play(events.CLOCK)
        self._is_frozen = is_frozen
        self.set_at = self._gadget.now

    def close(self) -> None:
        if not self.game.winners:
            self._record(log.pack_result(log.ENDED, self.game))
        self._gadget.shelf.close_log()
        self._gadget.match, self._gadget.game_id = None, ""

    def words(self, place: int) -> "list[str]":
        """The category and texts of the card dealt at `place`."""
        if self._words[0] != place:
            self._words = (place, self._log.card_words(place))
        return self._words[1]

    def last_turn_cards(self) -> "list[tuple[int, int]]":
        """The place and fate of each card of the latest turn. The fate is an event's code."""
        dealt: list[tuple[int, int]] = []
        for code, _, place in self.referee.latest_turn_events():
            if code == events.DEAL:
                dealt.append((place, events.TIME_UP))
            elif dealt and dealt[-1][1] == events.TIME_UP and code in _FATES:
                dealt[-1] = (dealt[-1][0], code)
        return dealt

    def _record(self, record: bytes) -> None:
        self._log.append(record)
        self._gadget.shelf.has_unsaved = True
