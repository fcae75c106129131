"""The live scoreboard: polling the gadget, what to show of its game, and a terminal's view."""
