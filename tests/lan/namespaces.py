"""Computers on a switch of their own: network namespaces on a bridge, with nftables for faults."""

import os
import shutil
import subprocess
import uuid


def available():
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("ip") and shutil.which("nft")):
        return False
    return subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode == 0


class Switch:
    """The bridge has a namespace too, so nothing touches this machine's own network."""

    def __init__(self):
        self._id = f"pacnet-{uuid.uuid4().hex[:6]}"
        self._spaces = []
        self.addresses = {}
        self._add("switch")
        self.ip("switch", "link add lan type bridge mcast_snooping 0")
        self.ip("switch", "link set lan up")

    def plug(self, name, cable=True):
        """The options that run a copy on a new computer."""
        self._add(name)
        if cable:
            self.ip(name, f"link add eth0 type veth peer name port{name} netns {self._id}-switch")
            self.ip("switch", f"link set port{name} master lan up")
            self.ip(name, "link set eth0 up")
            self.readdress(name, f"10.77.0.{len(self._spaces)}")
        return self.on(name)

    def on(self, name):
        return {"prefix": ["ip", "netns", "exec", f"{self._id}-{name}"], "env": {"PACNET_INTERFACE": ""}}

    def readdress(self, name, address):
        self.addresses[name] = address
        self.ip(name, "address flush dev eth0")
        self.ip(name, f"address add {address}/24 dev eth0")

    def drop(self, name, *rules, hook="input"):
        chain = f"chain {hook} {{ type filter hook {hook} priority 0; " + "".join(
            f"{rule} drop; " for rule in rules
        )
        self._run(name, "nft", f"table inet faults {{ {chain} }}; }}")

    def split(self, side):
        """Nothing crosses between these computers and the rest."""
        for name in self.addresses:
            across = [
                address for other, address in self.addresses.items() if (other in side) != (name in side)
            ]
            self.drop(name, *(f"ip saddr {address}" for address in across))

    def heal(self):
        for name in self.addresses:
            self._run(name, "nft", "flush ruleset")

    def ip(self, name, command):
        self._run(name, "ip", *command.split())

    def close(self):
        for space in self._spaces:
            subprocess.run(["ip", "netns", "delete", space], check=True)

    def _add(self, name):
        subprocess.run(["ip", "netns", "add", space := f"{self._id}-{name}"], check=True)
        self._spaces.append(space)
        self.ip(name, "link set lo up")

    def _run(self, name, *command):
        subprocess.run([*self.on(name)["prefix"], *command], check=True)
