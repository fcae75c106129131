from mouthful_core import events

LANGUAGE_NAME = "English"

# Hints
HOLD = "hold %s"
START = "start"
SET_UP = "set up"
OTHER_GAME = "game"
MENU_HINT = "menu"
END_HINT = "menu, to end game"
CHANGE = "change"
ACCEPT = "OK"
CHOOSE = "choose"
MORE = "more"
CLOSE = "close"
BACK = "back"
DONE = "done"
UNDO = "undo"
GO_ON = "go on"
HOME = "home"

# Home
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
BATTERY_LOW = "Battery low!"
CHARGE = "Charge or change it"
ROOM_FOR = "Room for games: %d"
CANNOT_KEEP = "Full: can't keep a game."
RUN_PULL = "Run: mouthful pull"
DAMAGED = "A file is damaged."
SEE_DOCTOR = ("To see why, run:", "mouthful doctor")
CRASH_TITLE = "Sorry, I crashed"
CRASH = "Your game is saved"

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

# Menus
MENU = "Menu"
MENU_ITEMS = {
    "scores": "Scores",
    "correct": "Correct a score",
    "brightness": "Brightness",
    "sound": "Sound",
    "end": "End the game",
    "language": "Language",
    "self-test": "Self-test",
}
ON_OFF = ("on", "off")
WHOSE = "whose score"
END_QUESTION = "End the game?"
YES_END = "yes, end it"
PLAY_ON = "no, play on"

# Between turns
ROUND = "Round %d/%d"
TIE_BREAK = "Tie-break"
LAST_TURN = "Last turn: %s"
WASHED = "Mouthpieces clean?"
RESUMED = "Back where you left off"
NOT_SAVING = "Flash is full: not saving"
GAME_OVER = "Game over"
WINS = "%s wins!"
DRAW = "Draw: %s"
FINAL_SCORE = "Score: %d"
PUT_AWAY = ("Wash the mouthpieces, and", "put them away dry")

# Timed games
READER = "%s, reader %d"
STYLE_REMINDERS = ("words only", "gestures OK")
COUNT_OFF = "Team-mates, count off!"
LAST_CARDS = "last cards"
FATES = {events.GUESS: "Guessed", events.PASS: "Passed", events.TIME_UP: "Not guessed"}
THIS_TURN = "This turn: %s"
RIGHT = "right"
PASS = "pass"
PAUSE = "pause"
PAUSED = "Paused"
TIME_UP = "Time!"
BONUS = "BONUS +%d"
BONUS_HINT = "Bonus"
FACEOFF = "Head-to-Head"
FACEOFF_HINT = "Head-to-Head"
PICK_RIVAL = "Pick a rival and a phrase"
SAY_TOGETHER = "Both say it at once"
OTHER_PHRASE = "phrase"
GUESSED_FIRST = "guessed it first"

# Challenge. Tuples go red, green, yellow, orange, blue, purple.
PERFORMER = "%s performs"
PENS = "Pens and paper ready?"
DRAW_CARD = "draw a card"
FRAMES = ("RED", "GREEN", "YELLOW", "ORANGE", "BLUE", "PURPLE")
HOW_TO_PLAY = (
    "A duel. The winner scores",
    "Do it alone",
    "The others write an answer down",
    "The others shout one guess each",
    "The others guess once, in turn",
    "Whoever is caught loses points",
)
HOW_IN_SHORT = (
    "A duel with a rival",
    "Do it alone",
    "All write an answer",
    "All shout one guess",
    "All guess once, in turn",
    "Don't get caught",
)
MARK_HINTS = ("won", "did it", "right", "right", "right", "caught")
MARKED = ("%s won", "%s did it", "Right: %s", "Right: %s", "Right: %s", "Caught: %s")
DUEL = "%s against %s"
REPLAY = "Rematch: %s against %s"
IN_ORDER = "In order: %s"
RIVAL = "rival"
OTHER_FRAME = "frame"
OTHER_TASK = "task"
POINTS = "points"
SCORE = "score"
REMATCH = "Rematch"
HIDE = "hide"
SHOW = "show"
