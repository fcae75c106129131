"""Refusing strangers: others on the network, and other web sites in the user's browser."""

import ipaddress
import secrets
import socket
from collections.abc import Mapping
from urllib.parse import urlsplit

# The report is shown in a frame, which inherits this, and its styles are inline.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; frame-src blob:; base-uri 'none'; form-action 'none'"
)
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
# Someone may have to type it into a TV, so none of these looks like another.
_TOKEN_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_TOKEN_LENGTH = 12


def new_token() -> str:
    return "".join(secrets.choice(_TOKEN_CHARACTERS) for _ in range(_TOKEN_LENGTH))


def is_this_computer(address: str | None) -> bool:
    return address is not None and ipaddress.ip_address(address).is_loopback


def has_token(path: str, token: str) -> bool:
    """The token is the first folder of the path, so every relative link carries it along."""
    given = path.removeprefix("/").partition("/")[0]
    return given.isascii() and secrets.compare_digest(given, token)


def own_names(host: str | None) -> frozenset[str]:
    """The names by which a browser may call us, when listening on `host`."""
    if not host:
        return frozenset({"localhost"})
    computer = socket.gethostname().lower()
    return frozenset({"localhost", host.lower(), computer, computer.split(".")[0] + ".local"})


def is_welcome(headers: Mapping[str, str], names: frozenset[str]) -> bool:
    host = headers.get("Host", "")
    if not _is_ours(host, names) or headers.get("Origin") not in (None, f"http://{host}"):
        return False
    # Another site may link to the page, since that shows it nothing and presses nothing.
    follows_link = headers.get("Sec-Fetch-Dest") == "document"
    return follows_link or headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")


def _is_ours(host: str, names: frozenset[str]) -> bool:
    """A stranger's name can be pointed at this computer (DNS rebinding); a number cannot."""
    try:
        name = urlsplit("//" + host).hostname or ""
        if name not in names:
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
