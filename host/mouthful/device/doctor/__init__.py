"""`mouthful doctor`: each thing between this computer and a game, checked in turn."""
