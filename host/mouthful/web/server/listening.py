"""Taking a TCP port, and saying where it can be reached."""

import errno
import ipaddress
import socket

import ifaddr

from mouthful.system.errors import ProblemError

LOOPBACK = "127.0.0.1"
_HOME_NETWORKS = ipaddress.ip_network("192.168.0.0/16")


def listen(host: str | None, port: int | None, usual_port: int) -> socket.socket:
    """Listen on `port`. Without one, take `usual_port`, or any other if that is busy."""
    host = (host or LOOPBACK).strip("[]")
    if port is None:
        try:
            return listen(host, usual_port, usual_port)
        except ProblemError:
            port = 0
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError, ValueError) as error:  # the last two: a name that cannot be encoded
        raise _explain(error, host, port) from error


def page_addresses(bound_to: str, port: int, token: str) -> list[str]:
    """Any address for this computer alone, and then those for the network, which have the token."""
    bound = ipaddress.ip_address(bound_to)
    hosts = [bound]
    if bound.is_unspecified:
        found = [
            ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            for adapter in ifaddr.get_adapters()
            for each in adapter.ips
        ]
        hosts = [each for each in found if each.version == bound.version and not each.is_link_local]
        # A home's Wi-Fi is likelier to be what a phone is on than a VPN or a container's bridge.
        hosts.sort(key=lambda each: (not each.is_loopback, each not in _HOME_NETWORKS))
    return [
        f"http://{each if each.version == 4 else f'[{each}]'}:{port}/"
        + ("" if each.is_loopback else f"{token}/")
        for each in hosts
    ]


def _explain(error: Exception, host: str, port: int) -> ProblemError:
    code = getattr(error, "errno", None)
    other_port = "Choose another with --web-port, or leave that out to take a free one."
    if code == errno.EADDRINUSE:
        return ProblemError(f"Another program is using port {port}.", other_port)
    if code == errno.EACCES:
        return ProblemError(f"You have no permission to listen on port {port}.", other_port)
    return ProblemError(
        f"Cannot listen on '{host}': it is not an address of this computer.",
        "Leave out --host for this computer only, or use --host 0.0.0.0 for your whole network.",
    )
