"""`slow_cable.py ONE OTHER SECONDS LOSS SEED`: two tap devices with delay and loss between them.

Not every kernel has netem.
"""

import asyncio
import fcntl
import os
import struct
import sys
from contextlib import suppress
from random import Random

_TUNSETIFF, _TAP_WITHOUT_HEADER = 0x400454CA, 0x1002


def tap(name):
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, _TUNSETIFF, struct.pack("16sH22x", name.encode(), _TAP_WITHOUT_HEADER))
    return device


async def carry(one, other, seconds, loss, seed):
    loop, random = asyncio.get_running_loop(), Random(seed)

    def take(source, target):
        frame = os.read(source, 2**16)
        if random.random() >= float(loss):
            loop.call_later(float(seconds), deliver, target, frame)

    def deliver(target, frame):
        with suppress(OSError):
            os.write(target, frame)

    ends = tap(one), tap(other)
    for source, target in (ends, ends[::-1]):
        loop.add_reader(source, take, source, target)
    print("null", flush=True)
    await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(carry(*sys.argv[1:]))
