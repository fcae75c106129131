"""The play page's guide: what to do now, and the rules of the game that the gadget shows.

It decides nothing. The presses that it names are the actions that the scene gives.
"""
