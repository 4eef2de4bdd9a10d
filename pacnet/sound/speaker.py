"""Playing sounds from a thread of their own, so that nobody waits for a sound system."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple, get_args

from pacnet.sound import Sound, device
from pacnet.sound.mixer import Mixer
from pacnet.sound.tunes import samples_of

#: After so long a silence the device is let go, since an open one keeps a laptop awake.
IDLE_SECONDS = 60
#: A sound that had to wait longer for the device no longer belongs to what is on the screen.
LATE_SECONDS = 0.5
#: With no device, sounds do not look for one again any sooner.
RETRY_SECONDS = 10
_REST_SECONDS = 0.05


class _Request(NamedTuple):
    #: None only opens the device.
    sound: Sound | None
    volume: float
    time: float


class Speaker:
    """No call waits or fails. A device that is plugged in later is found by a later sound."""

    def __init__(self, found: Callable[[bool], object]) -> None:
        """`found` is told, on the speaker's thread, whether each try to open a device worked."""
        self._found = found
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._unmade: list[Sound] = list(get_args(Sound))
        self._closing = False
        self._deaf_until = 0.0
        self._thread = threading.Thread(target=self._run, name="pacnet sound", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        """Open the device ahead of the first sound."""
        self._requests.put(_Request(None, 0, time.monotonic()))

    def play(self, sound: Sound, volume: float) -> None:
        self._requests.put(_Request(sound, volume, time.monotonic()))

    def close(self) -> None:
        """Call it before Python ends, or the device would call into a dead interpreter."""
        self._closing = True
        self._requests.put(None)
        self._thread.join(2)

    def _run(self) -> None:
        request = self._requests.get()
        while request and not self._closing:
            mixer, left_over = Mixer(), None
            try:
                with device.playing(mixer.read) as opened:
                    self._found(True)
                    left_over = self._serve(request, mixer, opened)
            except device.NoDeviceError:
                self._found(False)
                self._deaf_until = time.monotonic() + RETRY_SECONDS
            request = None if self._closing else left_over or self._next_while_closed()

    def _serve(self, request: _Request | None, mixer: Mixer, opened: device.Device) -> _Request | None:
        """Until a long silence or the end. If the device is lost, gives the request that it missed."""
        while request:
            if request.sound and not _is_late(request):
                mixer.add(samples_of(request.sound), request.volume)
            request = self._next_while_open()
            if not opened.running():
                break
        return request

    def _next_while_open(self) -> _Request | None:
        # Sounds are made ahead one at a time, with rests in which the window has Python to itself.
        while self._unmade:
            with suppress(Empty):
                return self._requests.get(timeout=_REST_SECONDS)
            samples_of(self._unmade.pop(0))
        with suppress(Empty):
            return self._requests.get(timeout=IDLE_SECONDS)
        return None

    def _next_while_closed(self) -> _Request | None:
        while (request := self._requests.get()) and request.sound and request.time < self._deaf_until:
            pass
        return request


def _is_late(request: _Request) -> bool:
    return time.monotonic() - request.time > LATE_SECONDS
