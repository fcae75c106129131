"""English: what any scene may need."""

LANGUAGE_NAME = "English"

# Hints
HOLD = "hold %s"
START = "start"
MENU_HINT = "menu"
END_HINT = "menu, to end game"
CHANGE = "change"
CHOOSE = "choose"
MORE = "more"
CLOSE = "close"
BACK = "back"
DONE = "done"
UNDO = "undo"
GO_ON = "go on"
HOME = "home"

# Faults
BATTERY_LOW = "Battery low!"
SEE_DOCTOR = ("To see why, run:", "mouthful doctor")
CRASH_TITLE = "Sorry, I crashed"
CRASH = "Your game is saved"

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
DRAW_CARD = "draw a card"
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
PUT_AWAY = ("Now wash the mouthpieces", "Put them away dry")
