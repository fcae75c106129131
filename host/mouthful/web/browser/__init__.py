"""The play page with no server: all of it runs on Pyodide, in the browser's tab.

tools/site packs it. Only `start` and what it imports are there before Home, so the deck reader and
the history are imported late, by way of `lazy_features`, and what talks to a real gadget is
imported later still.
"""
