"""Keeps the site open on one of this computer's addresses, as networks come and go."""

from __future__ import annotations

import asyncio
import time

from voicegame.frontends.page.tablets import network
from voicegame.frontends.page.tablets.site import Owner, Site
from voicegame.problem import Note

UNREACHED_SECONDS = 45.0


class Listening:
    def __init__(self, owner: Owner) -> None:
        self.site: Site | None = None
        self.addresses: dict[str, str] = {}
        self.wanted = ""
        """The address that the adult has chosen, if any."""
        self._owner = owner
        self._refusal: Note | None = None
        self._since = 0.0

    @property
    def trouble(self) -> Note | None:
        """A firewall cannot be seen from inside, so a long silence is all that tells of one."""
        if self.site is None:
            return self._refusal
        if self.site.was_reached or time.monotonic() - self._since < UNREACHED_SECONDS:
            return None
        return Note("tablets-unreached", port=self.site.host.split(":")[1])

    async def follow_the_network(self) -> None:
        self.addresses = await asyncio.to_thread(network.local_addresses)
        liked = (self.wanted, self.site.address if self.site else "", *self.addresses)
        address = next((each for each in liked if each in self.addresses), None)
        if self.site and self.site.address == address:
            return
        await self.stop()
        if address is None:
            self._refusal = Note("tablets-no-network")
            return
        try:
            site = Site(self._owner, network.listen_at(address))
        except OSError as error:
            self._refusal = Note("tablets-cannot-listen", reason=error.strerror or str(error))
        else:
            await site.open()
            self.site, self._since = site, time.monotonic()

    async def stop(self) -> None:
        site, self.site = self.site, None
        if site:
            await site.close()
