"""Beginning the game that Home shows."""

from mouthful_core import const, log
from mouthful_core.referee import Referee

from .dealer import Dealer
from .match import Match

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..storage import Storage

_MOST_DECKS_NAMED = const(8)  # a record has room for so many names of any length


def begin(storage: "Storage", first: int, has_screen: bool, now_ms: int) -> Match:
    """The game that the settings ask for. Without a screen, its cards are paper ones."""
    settings, identity = storage.settings, storage.identity
    line_up = settings.line_up_begun_by(first)
    readers = settings.readers()
    people = [guest.name for guest in readers]
    languages = [settings.language_of(guest) for guest in readers]
    decks = settings.decks_in_play() if has_screen else []
    names = [deck.name for deck in decks]
    names = [name for at, name in enumerate(names) if name not in names[:at]]
    deck_names = log.BETWEEN_DECKS.join(names[:_MOST_DECKS_NAMED])
    if settings.seats:
        settings.seats.keep(line_up.rules, settings.seating())
    origin, party = identity.begin_game(now_ms), log.Party(people, identity.evening())
    header = log.Header(identity.new_id(), origin, line_up, deck_names, party)
    # Before the log, so that a crash here leaves no game behind.
    referee = Referee(line_up)
    dealer = Dealer(storage, people, languages) if decks else None
    game_log = storage.log_store.open_log(header.game_id)
    game_log.append(log.pack_header(header) + log.pack_languages(languages))
    return Match(referee, people, languages, game_log, dealer, storage.tally, now_ms)
