"""Making the scene that was named as next, with what it needs, and keeping the match it shows.

Each is imported only when it opens. mouthful_rp2/importer.py says why.
"""

from .. import scenes
from ..buttons import NEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..condition import Condition
    from ..game.match import Match
    from ..screen.words import Say
    from ..storage import Storage


class Director:
    def __init__(self, storage: "Storage", condition: "Condition", say: "Say") -> None:
        self._storage = storage
        self._condition = condition
        self._say = say
        self.scene = scenes.Scene()
        self.match: Match | None = None
        self._game_scene = self.scene  # it is kept while a menu is open

    def open(self, name: int, now_ms: int, button: int = 0) -> None:
        """`button` is the one that asked for it."""
        if name == scenes.FIRST:
            self._open_first(now_ms)
        elif name == scenes.NEW_GAME:
            self._begin_game(button, now_ms)
        elif self.match and name >= scenes.GAME:
            self.scene = self._in_game(name, self.match)
        elif name != scenes.AFRESH:
            self._close_game()
            self.scene = self._outside_game(name, now_ms)

    def _open_first(self, now_ms: int) -> None:
        if self._storage.shelf.unfiled:
            from ..game.opening import resume

            match = resume(self._storage, now_ms)
            if match:
                self._show_game(match)
                return
        is_test_wanted = self._condition.stuck_buttons() == [NEXT]
        self.open(scenes.SELF_TEST if is_test_wanted else scenes.HOME, now_ms)

    def _begin_game(self, first: int, now_ms: int) -> None:
        self.scene = scenes.Scene()  # or Home's code would stay in the heap as the game's loads
        from ..game.opening import begin

        match = begin(self._storage, first, bool(self._condition.screen_chip()), now_ms)
        self._storage.save()  # before the rest is loaded, to be on flash within half a second
        self._show_game(match)

    def _show_game(self, match: "Match") -> None:
        self.match = match
        if match.game.options.rulebook.has_tasks:
            from .challenge import ChallengePlay

            self.scene = ChallengePlay(self._say, match, self._condition)
        else:
            from .timed import TimedPlay

            self.scene = TimedPlay(self._say, match, self._condition)
        self._game_scene = self.scene

    def _close_game(self) -> None:
        if self.match:
            self.match.close()
            self._storage.shelf.close_log()
            self.match = None
            self.scene = self._game_scene = scenes.Scene()

    def _in_game(self, name: int, match: "Match") -> scenes.Scene:
        if name == scenes.GAME:
            match.release()
            return self._game_scene
        match.hold()
        from . import game_menu

        if name == scenes.GAME_MENU:
            return game_menu.GameMenu(self._say, self._storage.settings)
        page = {
            scenes.SCORES: game_menu.Scores,
            scenes.CORRECTION: game_menu.Correction,
            scenes.ENDING: game_menu.Ending,
        }[name]
        return page(self._say, match)

    def _outside_game(self, name: int, now_ms: int) -> scenes.Scene:
        say, settings, condition = self._say, self._storage.settings, self._condition
        if name == scenes.CRASH:
            from .crash import Crash

            return Crash(say)
        if name == scenes.SET_UP:
            from .setup import SetUp

            return SetUp(say, settings, condition)
        if name == scenes.HOME_MENU:
            from .menu import HomeMenu

            return HomeMenu(say, settings)
        if name == scenes.SELF_TEST:
            from .selftest import SelfTest

            self._storage.origins.note_self_test()
            return SelfTest(say, settings.values, condition, now_ms)
        from .home import Home

        return Home(say, settings, condition)
