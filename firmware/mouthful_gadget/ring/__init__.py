"""The ring of lights: its colours, the pictures painted in them, and the pixels that show one."""
