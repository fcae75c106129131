"""One module a subcommand, each with a click `command`.

`mouthful --help` imports them all, so each imports what it works with only when it runs.
"""
