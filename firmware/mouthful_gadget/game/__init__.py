"""The game in play: the core's rules, joined to a deck and a log on flash."""
