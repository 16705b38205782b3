"""A private network of Linux namespaces: one computer, and devices that reach nothing else.

They all lie in one user namespace, so no root is needed and the real network is never touched.
"""

from __future__ import annotations

import shlex
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

COMPUTER = "192.168.77.1"


class Machine:
    """It lasts as long as a process that waits on a pipe, so it cannot outlive its maker."""

    def __init__(self, *unshare: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*unshare, "sh", "-c", "echo; cat"], stdin=pipe, stdout=pipe
        )
        assert self.process.stdout
        assert self.process.stdout.readline(), "This system does not allow user namespaces"
        target = f"--target={self.process.pid}"
        self.wrapper = ("nsenter", target, "--user", "--net", "--preserve-credentials")
        """Put before a command, it runs it on this machine."""
        self.ip("link set lo up")

    def ip(self, *commands: str) -> None:
        program = shutil.which("ip") or "/sbin/ip"
        script = "\n".join(commands)
        subprocess.run([*self.wrapper, program, "-batch", "-"], input=script, text=True, check=True)

    def launcher(self, program: str, folder: Path) -> Path:
        """A script that runs a program here, for a library that takes only a program's path."""
        path = folder / f"{Path(program).name}-{self.process.pid}"
        path.write_text(f'#!/bin/sh\nexec {shlex.join([*self.wrapper, program])} "$@"\n')
        path.chmod(0o755)
        return path


class VirtualNetwork(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.devices: list[Machine] = []
        self.computer = self._machine("unshare", "--map-root-user", "--net")
        self.computer.ip(
            "link add name wifi type bridge",
            f"address add {COMPUTER}/24 dev wifi",
            "link set wifi up",
        )

    def add_device(self) -> Machine:
        device = self._machine(*self.computer.wrapper, "unshare", "--net")
        self.devices.append(device)
        port = self._port(device)
        self.computer.ip(
            f"link add name {port} type veth peer name wifi netns {device.process.pid}",
            f"link set {port} master wifi up",
        )
        address = f"{COMPUTER}{len(self.devices)}"
        device.ip(f"address add {address}/24 dev wifi", "link set wifi up")
        return device

    def cut_off(self, device: Machine) -> None:
        """Its packets are lost without a word to either side, as when a tablet falls asleep."""
        self.computer.ip(f"link set {self._port(device)} nomaster")

    def reconnect(self, device: Machine) -> None:
        self.computer.ip(f"link set {self._port(device)} master wifi")

    def _port(self, device: Machine) -> str:
        return f"port{self.devices.index(device)}"

    def _machine(self, *unshare: str) -> Machine:
        machine = Machine(*unshare)
        self.enter_context(machine.process)
        return machine
