# Tuples go red, green, yellow, orange, blue, purple.
PERFORMER = "%s performs"
PENS = "Pens and paper ready?"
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
