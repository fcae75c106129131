"""The party sheet: a form that stands for a mouthful.toml and the decks beside it."""
