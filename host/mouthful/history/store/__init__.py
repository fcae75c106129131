"""The database, and the ways in which games and notes get into it and are found again."""
