from mouthful_core import events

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
