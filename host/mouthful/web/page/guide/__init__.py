"""The play page's guide: what to do `now`, and the `rules` of the game that the gadget shows.

It decides nothing. Which presses it names is for the core and the firmware's scenes to say.
"""
