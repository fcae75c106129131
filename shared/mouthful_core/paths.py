"""Where things live on the gadget. The host writes under PROGRAM, the gadget under DATA.

The small files are `sealed`, and hold these keys:

SETTINGS  `values`, as flashed, with `guests`; `board`, without which the default pins are a Pico's;
          `from_board`, the values that the user did not give; `decks`, each a `DeckInfo`, which
          older versions store short; `own_decks`; `abridged_decks`, whose entries list only the
          chosen categories; `languages`, `alphabets`, `category_names` and the host's `version`.
CHOICES   For each key, [the choice, the flashed value that it overrode]. `teams` has seatings, each
          a side or -1 for each guest: the `latest`, the one chosen for each kind of game, the one
          that the gadget has `given` for it, and the `guests` for whom they were made.
PILES     In `recent`, the entries that are not yet in SEEN, in base64.
DROPPED   How many `cards`, and the low 30 bits of the CRC-32 of each of their `texts`.
EVENING   The `evening`'s number; its `wins`, as [wins, draws, played] for `letters` and for
          `people`; and the `latest` game to end, until it is closed and so `counted`.
COUNTERS  `games` and `self_tests` begun, the `evening`'s number, and the `last_known` date. Of the
          latest game: a date that it was `begun_after`, and its `latest_start`, as [a date by which
          it had begun or 0, a boot, its seconds].
UNKEPT    The latest game that the table `agreed` to play unkept.
CRASH     Its `text`, its `game`, the `count` in that game, and whether it was `seen`.
"""

MAIN = "/main.py"

PROGRAM = "/mouthful"
SETTINGS = PROGRAM + "/settings"
FONT = PROGRAM + "/font.bin"
WORDS = PROGRAM + "/words."  # and a language's code
DECKS = PROGRAM + "/decks"
UPDATING = PROGRAM + "/updating"  # exists while the files may be of two versions

DATA = "/data"
CHOICES = DATA + "/choices"
PILES = DATA + "/piles"
SEEN = DATA + "/seen"
DROPPED = DATA + "/dropped"
EVENING = DATA + "/evening"
COUNTERS = DATA + "/counters"
RECEIPTS = DATA + "/receipts"
UNKEPT = DATA + "/unkept"
CRASH = DATA + "/crash"
# The game in play has a folder of its own, because appending is slow in a crowded one.
PLAYING = DATA + "/playing"
GAMES = DATA + "/games"
RESULTS = "results"  # in GAMES, the one file of all the games that did not fit
