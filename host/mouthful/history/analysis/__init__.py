"""What logs say: one game's summary and story, and figures across games. No I/O."""
