"""Serving the pages from this computer with aiohttp, for `mouthful sim` and `mouthful watch`."""
