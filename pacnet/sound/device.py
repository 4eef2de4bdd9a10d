"""The system's default sound device, through miniaudio."""

import ctypes
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from typing import NamedTuple

from pacnet.sound.synth import RATE

#: Shorter is heard sooner, but leaves gaps when another thread keeps Python busy.
_PERIOD_MS = 20
#: Not miniaudio's null device, which plays to nobody, nor JACK, which fills the terminal when it is absent.
_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")


class NoDeviceError(Exception):
    pass


class Device(NamedTuple):
    #: Such as "PulseAudio".
    system: str
    #: It stops when it is unplugged.
    running: Callable[[], bool]


@contextmanager
def playing(read: Callable[[int], bytes]) -> Iterator[Device]:
    """Play what `read` gives, which is called on the device's own thread. Opening may take seconds."""
    _hush_alsa()
    try:
        import miniaudio
    except ImportError as error:
        raise NoDeviceError(f"miniaudio does not load: {error}") from error
    try:
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name="pacnet",
        )
        with closing(device):
            next(stream := _stream(read))
            device.start(stream)
            yield Device(device.backend, lambda: device.running)
    except miniaudio.MiniaudioError as error:
        raise NoDeviceError("there is no sound device") from error


def _stream(read: Callable[[int], bytes]) -> Generator[bytes, int, None]:
    count = yield b""
    while True:
        count = yield read(count)


@cache
def _hush_alsa() -> object:
    """Without a card ALSA prints dozens of lines. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
