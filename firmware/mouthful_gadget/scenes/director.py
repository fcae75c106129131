"""Making the scene that was named as next, with what it needs, and keeping the match it shows."""

from mouthful_core import const

from .. import module_loading, scenes
from ..buttons import NEXT
from .home import Home

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game.match import Match
    from ..health import Health
    from ..screen.view import View
    from ..screen.words import Words
    from ..storage import Storage
    from .play import Play


class Director:
    def __init__(
        self,
        storage: "Storage",
        health: "Health",
        words: "Words",
        unload: "Callable[[str], None]",
        collect_garbage: "Callable[[], None]",
    ) -> None:
        self._storage = storage
        self._health = health
        self._words = words
        self._say = words.say
        self._unload = unload
        self._collect_garbage = collect_garbage
        self.scene = scenes.Scene(words.say)
        self.match: Match | None = None
        self._game_scene: Play | None = None  # it is kept while a menu is open
        self.to_preload = list(module_loading.PRELOADED)
        self._first = 0  # the side that asked for the latest new game

    def language(self) -> str:
        """A turn is in its Reader's language, from the call to it. All else is in the gadget's."""
        match = self.match
        if match and self.scene is self._game_scene and not match.game.winners:
            return match.languages[match.game.person_reading()]
        language: str = self._storage.settings.values["language"]
        return language

    def view(self, beat: int) -> "View":
        self._words.reader_language = self.language()
        return self.scene.view(beat)

    def look_ahead(self) -> bool:
        """Search a little for the next card. Returns whether there was anything to do."""
        return self.scene is self._game_scene and bool(self.match and self.match.look_ahead())

    def coming_view(self) -> "View | None":
        self._words.reader_language = self.language()
        return self.scene.coming_view()

    def open(self, name: int, now_ms: int, button: int = 0) -> None:
        """`button` is the one that asked for it."""
        if name == scenes.SET_UP or name == scenes.NEW_GAME:  # before they look at who is playing
            self._storage.end_evening_if_stale(now_ms)
        if name == scenes.FIRST:
            self._open_first(now_ms)
        elif name == scenes.NEW_GAME:
            self._first = button
            if self._storage.log_store.has_room():
                self._begin_game(now_ms)
            else:
                from .dialogs.no_room import NoRoom

                self.scene = NoRoom(self._say)
        elif name == scenes.UNKEPT_GAME:
            self._begin_game(now_ms, is_unkept=True)
        elif self._game_scene and name >= scenes.GAME:
            self.scene = self._in_game(name, self._game_scene)
        elif name != scenes.AFRESH:
            self._close_game()
            self.scene = self._outside_game(name, now_ms)
        # The list of players is when the least heap is free, so the menu makes way for it.
        if self.scene is self._game_scene or isinstance(self.scene, Home) or name == scenes.PLAYERS:
            for module in module_loading.UNLOADED:
                self._unload(module)

    def _open_first(self, now_ms: int) -> None:
        if self._storage.log_store.unfiled:
            from ..game.resume import resume

            # A replay makes much garbage, which would scatter what lasts over the whole heap.
            self._collect_garbage()
            match = resume(self._storage, now_ms)
            self._collect_garbage()
            if match:
                self._show_game(match)
                return
        is_test_wanted = self._health.stuck_buttons() == [NEXT]
        self.open(scenes.SELF_TEST if is_test_wanted else scenes.HOME, now_ms)

    def _begin_game(self, now_ms: int, is_unkept: bool = False) -> None:
        from ..game.start import begin

        match = begin(self._storage, self._first, bool(self._health.screen_chip()), now_ms)
        if is_unkept:
            self._storage.log_store.allow_unkept(match.game_id)
        self._show_game(match)

    def _show_game(self, match: "Match") -> None:
        self.match = match
        if match.game.options.rulebook.has_tasks:
            timed = module_loading.TIMED_SCENE
            self.to_preload = [name for name in self.to_preload if name != timed]
            self._unload(timed)
            from .challenge import ChallengePlay

            self._game_scene = ChallengePlay(self._say, match, self._health)
        else:
            from .timed import TimedPlay

            self._game_scene = TimedPlay(self._say, match, self._health)
        self.scene = self._game_scene

    def _close_game(self) -> None:
        if self.match:
            self.match.close()
            self._storage.log_store.close_log()
            self.match = self._game_scene = None
            self.to_preload.append(module_loading.TIMED_SCENE)

    def _in_game(self, name: int, play: "Play") -> scenes.Scene:
        match, settings = play.match, self._storage.settings
        if name == scenes.DROP:
            play.drop_or_review()
        elif name == scenes.FINISHED:
            play.close_pages()
        play.just_reseated = name == scenes.RESEATED
        if name in (scenes.GAME, scenes.DROP, scenes.RESEATED, scenes.FINISHED):
            return play
        match.pause()
        if name == scenes.PLAYERS:
            from .dialogs.join_or_leave import JoinOrLeave

            return JoinOrLeave(self._say, settings, match)
        from .dialogs import game_menu

        if name == scenes.GAME_MENU:
            return game_menu.GameMenu(self._say, settings, match)
        page = {
            scenes.SCORES: game_menu.Scores,
            scenes.CORRECTION: game_menu.Correction,
            scenes.ENDING: game_menu.Ending,
        }[name]
        return page(self._say, match)

    def _outside_game(self, name: int, now_ms: int) -> scenes.Scene:
        say, settings, health = self._say, self._storage.settings, self._health
        if name == scenes.CRASH:
            from .dialogs.crash import Crash

            return Crash(say)
        if name == scenes.SET_UP:
            from .dialogs.setup import SetUp

            return SetUp(say, settings, health, self._storage.identity.new_seed)
        if name in (scenes.HOME_MENU, scenes.NEW_EVENING, scenes.BRING_BACK):
            return self._home_menu(name)
        if name == scenes.SELF_TEST:
            from .dialogs.selftest import SelfTest

            self._storage.identity.note_self_test()
            return SelfTest(say, settings.values, health, now_ms)
        return Home(say, settings, health)

    def _home_menu(self, name: int) -> scenes.Scene:
        from ..storage.dropped_cards import Dropped
        from .dialogs.home_menu import HomeMenu, Question

        say, storage = self._say, self._storage
        dropped = Dropped(storage.documents)
        if name == scenes.NEW_EVENING:
            return Question(say, "new_evening", storage.begin_evening)
        if name == scenes.BRING_BACK:
            return Question(say, "bring_back", dropped.bring_back_all)
        return HomeMenu(say, storage.settings, dropped.count)
