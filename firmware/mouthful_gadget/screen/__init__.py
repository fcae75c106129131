"""The screen: the words and the view that a scene wants, their pixels, and the chip."""
