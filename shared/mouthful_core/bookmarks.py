"""Keeping each category's place in a pile, so that leaving one out uses up none of its cards."""

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .dealing import Pile


class Bookmarks:
    """For one draw. It winds the pile back to the first card that a category in play has missed."""

    def __init__(self, pile: "Pile", places: "list[int]", are_in_play: "list[bool]") -> None:
        """`places` is what `close` last returned. Both lists have an item for each category."""
        self._pile = pile
        self._are_in_play = are_in_play
        self._seed, self._front = pile.seed, pile.position
        self._places = (
            places if len(places) == len(are_in_play) else [self._front] * len(are_in_play)
        )
        for place, is_in_play in zip(self._places, are_in_play):
            if is_in_play:
                pile.position = min(pile.position, place)

    def is_unseen(self, category: int) -> bool:
        """Of the card that the pile has just turned up. Without a category, that is -1."""
        place = self._places[category] if category >= 0 else self._front
        return self._pile.position > place or self._pile.seed != self._seed

    def close(self) -> "list[int]":
        """Winds the pile on again. The list is empty if no category is behind."""
        pile, reached = self._pile, self._pile.position
        if pile.seed != self._seed:
            self._front, self._places = 0, [0] * len(self._places)
        pile.position = max(self._front, reached)
        places = [
            max(place, reached) if is_in_play else place
            for place, is_in_play in zip(self._places, self._are_in_play)
        ]
        return places if places and min(places) < pile.position else []
