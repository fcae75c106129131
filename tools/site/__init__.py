"""The simulator as a static web site, which docs/build/site.md describes.

To move to another Pyodide, change the version and the hash in `pyodide`, and the wheel's in
`calamine` if its platform differs. If a module then turns out to be missing, take it off the list
in `contents`.
"""
