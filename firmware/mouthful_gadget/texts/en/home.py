SET_UP = "set up"
OTHER_GAME = "game"
ACCEPT = "OK"
GAMES = ("Original", "Ultimate", "Challenge", "Free play")
PLAYER_COUNT = "%d players"
DECK = "Deck: %s"
PAPER_CARDS = "Paper cards"
ROUND_COUNT = "Rounds: %d"
TURN_LENGTH = ", turns: %d s"
HYGIENE = (
    ("Wash mouthpieces first,", "with soap and hot water"),
    ("Or in a dishwasher's top", "rack, or boil 3 minutes"),
    ("For ages 8 and up. Small", "mouthpieces for children"),
)
SELF_TEST_OFFER = ("Just built? Self-test is", "in the menu: hold GO")
STUCK = "Button %s is stuck:"
CHECK_PIN = "check its wire on GP%d"
CHARGE = "Charge or change it"
ROOM_FOR = "Room for games: %d"
CANNOT_KEEP = "Full: can't keep a game."
RUN_PULL = "Run: mouthful pull"
DAMAGED = "A file is damaged."

# Set-up
QUESTIONS = {
    "players": "How many players?",
    "cards": "Which cards?",
    "gestures": "Which style?",
    "faceoff_clock": "After Head-to-Head",
    "turn_seconds": "How long a turn?",
    "rounds": "How many rounds?",
    "first": "Who starts?",
}
TEAMS = "Teams of %s"
ONE_TEAM = "One team, for a record"
PAIR_UP = ("More of you? Pair up,", "two to a letter")
CARD_COUNT = "Cards: %d"
AUTO_DECK = "(picked to suit the game)"
STYLES = ("Words only", "Gestures, sounds and hints too")
NEVER_WRITE = "Never writing or drawing"
FACEOFF_CLOCKS = ("Go on with the time left", "Go on with a full timer")
SECONDS = "%d s"
USUAL = "As the rules say"
HOUSE_RULE = "House rule"
TEETH = "Who brushed their teeth longest ago?"
YOUNGEST = "The youngest"
