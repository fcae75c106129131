"""Pages served from this computer: the simulated gadget, and the scoreboard."""
