from mouthful_core import events

READER = "%s, читает %d"
STYLE_REMINDERS = ("только слова", "можно жесты")
COUNT_OFF = "Рассчитайтесь в команде!"
LAST_CARDS = "карточки"
FATES = {events.GUESS: "Угадали", events.PASS: "Пас", events.TIME_UP: "Не угадали"}
THIS_TURN = "За ход: %s"
RIGHT = "верно"
PASS = "пас"
PAUSE = "пауза"
PAUSED = "Пауза"
TIME_UP = "Время!"
BONUS = "БОНУС +%d"
BONUS_HINT = "бонус"
FACEOFF = "Поединок"
FACEOFF_HINT = "поединок"
PICK_RIVAL = "Выбери соперника и фразу"
SAY_TOGETHER = "Говорите оба разом"
OTHER_PHRASE = "фраза"
GUESSED_FIRST = "угадали первыми"
