"""Where things live on the gadget. The host writes under PROGRAM, the gadget under DATA."""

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
