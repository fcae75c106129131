"""Every scene but Home and the games: set-up, the menus, the self-test and two notices.

The heap cannot hold these beside a long game, so they are unloaded whenever the gadget returns to
Home or to a game. For that to free them, only the director may import one, as it opens it.
"""
