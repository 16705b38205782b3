"""This computer on the room's network: its address, and how many connections it accepts."""

from __future__ import annotations

import asyncio
import errno
import re
import socket
from collections.abc import Callable, Collection
from contextlib import suppress
from ipaddress import IPv4Address

import psutil

PORTS = range(8431, 8441)
"""Fixed, so that a school can open them in its firewall. Each copy of the game takes one."""
MOST_CONNECTIONS_EACH = 24
MOST_STRANGERS_CONNECTIONS = 96
STRANGER_SECONDS = 15.0

_VIRTUAL = re.compile(
    r"br-|bridge|docker|lxc|lxd|ppp|tap|tun|utun|veth|vbox|virbr|vmnet|wg|zt|.*(virtual|vmware|vpn)",
    re.IGNORECASE,
)


def local_addresses() -> dict[str, str]:
    """Its addresses on private networks, each with its interface's name, the likeliest first.

    An address that the internet can reach is never among them. Nothing is sent to find them.
    """
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (IPv4Address(each.address), name)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name in running
    ]
    found.sort(key=lambda each: (each[0].is_link_local, bool(_VIRTUAL.match(each[1]))))
    return {str(ip): name for ip, name in found if ip.is_private and not ip.is_loopback}


def listen_at(address: str) -> socket.socket:
    """On the first port that is free. Raises OSError."""
    for port in PORTS[:-1]:
        try:
            return socket.create_server((address, port))
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return socket.create_server((address, PORTS[-1]))


async def accept(
    listener: socket.socket,
    protocol: Callable[[], asyncio.BaseProtocol],
    admitted: Callable[[], Collection[str]],
) -> None:
    """Take connections until cancelled. Strangers get few and brief ones, and crowd nobody out."""
    loop = asyncio.get_running_loop()
    peers: dict[socket.socket, str] = {}

    def hurry(transport: asyncio.Transport, peer: str) -> None:
        if peer not in admitted():
            transport.abort()

    listener.setblocking(False)
    while True:
        try:
            connection, (peer, _) = await loop.sock_accept(listener)
        except OSError:  # The caller gave up first, or the network is going away.
            await asyncio.sleep(0.1)
            continue
        peers = {each: address for each, address in peers.items() if each.fileno() != -1}
        if _has_room(peer, list(peers.values()), admitted()):
            peers[connection] = peer
            with suppress(OSError):
                transport, _ = await loop.connect_accepted_socket(protocol, connection)
                loop.call_later(STRANGER_SECONDS, hurry, transport, peer)
        else:
            connection.close()
            # A flood must leave the game its turn.
            await asyncio.sleep(0)


def _has_room(peer: str, peers: list[str], admitted: Collection[str]) -> bool:
    strangers = sum(each not in admitted for each in peers)
    is_welcome = peer in admitted or strangers < MOST_STRANGERS_CONNECTIONS
    return is_welcome and peers.count(peer) < MOST_CONNECTIONS_EACH
