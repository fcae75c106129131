from mouthful_core import events

LANGUAGE_NAME = "Русский"

# Hints
HOLD = "держи %s"
START = "старт"
SET_UP = "настроить"
OTHER_GAME = "игра"
MENU_HINT = "меню"
END_HINT = "меню: конец игры"
CHANGE = "сменить"
ACCEPT = "ОК"
CHOOSE = "выбрать"
MORE = "дальше"
CLOSE = "закрыть"
BACK = "назад"
DONE = "всё"
UNDO = "отмена"
GO_ON = "продолжить"
HOME = "в начало"

# Home
GAMES = ("Классика", "Ультимейт", "Челлендж", "Свободная игра")
PLAYER_COUNT = "Игроков: %d"
DECK = "Колода: %s"
PAPER_CARDS = "Бумажные карточки"
ROUND_COUNT = "Раундов: %d"
TURN_LENGTH = ", ход: %d с"
HYGIENE = (
    ("Вымойте расширители", "горячей водой с мылом"),
    ("Или вверху посудомойки,", "или кипятите 3 минуты"),
    ("Игра с 8 лет. Детям -", "маленькие расширители"),
)
SELF_TEST_OFFER = ("Только собрали? Проверка", "есть в меню: держи GO")
STUCK = "Кнопка %s залипла:"
CHECK_PIN = "проверьте провод на GP%d"
BATTERY_LOW = "Батарея садится!"
CHARGE = "Зарядите или замените"
ROOM_FOR = "Поместится игр: %d"
CANNOT_KEEP = "Нет места для новой игры"
RUN_PULL = "Запустите mouthful pull"
DAMAGED = "Повреждён файл."
SEE_DOCTOR = ("Причину покажет", "mouthful doctor")
CRASH_TITLE = "Простите, сбой"
CRASH = "Игра сохранена"

# Set-up
QUESTIONS = {
    "players": "Сколько игроков?",
    "cards": "Какие карточки?",
    "gestures": "Как объясняем?",
    "faceoff_clock": "После поединка",
    "turn_seconds": "Сколько длится ход?",
    "rounds": "Сколько раундов?",
    "first": "Кто начинает?",
}
TEAMS = "Команды: %s"
ONE_TEAM = "Одна команда, на рекорд"
PAIR_UP = ("Вас больше? Играйте", "парами, двое на букву")
CARD_COUNT = "Карточек: %d"
AUTO_DECK = "(подобрана к игре)"
STYLES = ("Только словами", "Можно жесты, звуки и намёки")
NEVER_WRITE = "Писать и рисовать нельзя"
FACEOFF_CLOCKS = ("Доиграть остаток времени", "Отсчёт времени заново")
SECONDS = "%d с"
USUAL = "По правилам"
HOUSE_RULE = "Своё правило"
TEETH = "Кто дольше всех не чистил зубы?"
YOUNGEST = "Самый младший"

# Menus
MENU = "Меню"
MENU_ITEMS = {
    "scores": "Счёт",
    "correct": "Исправить счёт",
    "brightness": "Яркость",
    "sound": "Звук",
    "end": "Закончить игру",
    "language": "Язык",
    "self-test": "Проверка",
}
ON_OFF = ("включён", "выключен")
WHOSE = "чей счёт"
END_QUESTION = "Закончить?"
YES_END = "да, закончить"
PLAY_ON = "нет, играем"

# Between turns
ROUND = "Раунд %d/%d"
TIE_BREAK = "Доп. раунд"
LAST_TURN = "Прошлый ход: %s"
WASHED = "Расширители чистые?"
RESUMED = "Игра восстановлена"
NOT_SAVING = "Нет места: не сохраняю"
GAME_OVER = "Игра окончена"
WINS = "Победа %s!"
DRAW = "Ничья: %s"
FINAL_SCORE = "Очков: %d"
PUT_AWAY = ("Вымойте расширители", "и уберите их сухими")

# Timed games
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

# Challenge. Tuples go red, green, yellow, orange, blue, purple.
PERFORMER = "Выступает %s"
PENS = "Ручки и бумага готовы?"
DRAW_CARD = "взять карточку"
FRAMES = ("КРАСНАЯ", "ЗЕЛЁНАЯ", "ЖЁЛТАЯ", "ОРАНЖЕВАЯ", "СИНЯЯ", "ФИОЛЕТОВАЯ")
HOW_TO_PLAY = (
    "Дуэль: очки победителю",
    "Выполни в одиночку",
    "Остальные пишут ответ",
    "Остальные кричат по одной догадке",
    "Остальные отвечают по очереди",
    "Кто попался, теряет очки",
)
HOW_IN_SHORT = (
    "Дуэль с соперником",
    "Выполни в одиночку",
    "Все пишут ответ",
    "Все кричат по догадке",
    "Отвечают по очереди",
    "Не попадись",
)
MARK_HINTS = ("победа", "удалось", "верно", "верно", "верно", "штраф")
MARKED = ("Победа %s", "%s: удалось", "Верно: %s", "Верно: %s", "Верно: %s", "Штраф: %s")
DUEL = "%s против %s"
REPLAY = "Реванш: %s против %s"
IN_ORDER = "По очереди: %s"
RIVAL = "соперник"
OTHER_FRAME = "рамка"
OTHER_TASK = "другое"
POINTS = "очки"
SCORE = "итог"
REMATCH = "реванш"
HIDE = "скрыть"
SHOW = "показать"
