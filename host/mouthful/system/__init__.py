"""This computer: its folders, files and terminal, and the failure that a user sees."""
