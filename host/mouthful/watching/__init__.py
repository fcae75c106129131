"""The live scoreboard: polling the gadget, and showing its game in a terminal or on a page."""
