"""Russian: what any scene may need."""

LANGUAGE_NAME = "Русский"

# Hints
HOLD = "держи %s"
START = "старт"
MENU_HINT = "меню"
END_HINT = "меню: конец игры"
CHANGE = "сменить"
CHOOSE = "выбрать"
MORE = "дальше"
CLOSE = "закрыть"
BACK = "назад"
DONE = "всё"
UNDO = "отмена"
GO_ON = "продолжить"
HOME = "в начало"

# Faults
BATTERY_LOW = "Батарея садится!"
SEE_DOCTOR = ("Причину покажет", "mouthful doctor")
CRASH_TITLE = "Простите, сбой"
CRASH = "Игра сохранена"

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
DRAW_CARD = "взять карточку"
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
PUT_AWAY = ("Вымойте расширители", "Уберите их сухими")
