"""What the scoreboard's page shows, whichever way it is fed."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, NoReturn

from mouthful import languages
from mouthful.scoreboard.watcher import Watcher
from mouthful.web.page.words import page_words

_FRAME_S = 0.1


async def keep_fed(feed: Callable[[dict[str, Any]], object], watcher: Watcher) -> NoReturn:
    while True:
        board = watcher.scoreboard()
        language = languages.load(board.language)
        feed(asdict(board) | {"language": language.tag, "words": page_words(language)})
        await asyncio.sleep(_FRAME_S)
