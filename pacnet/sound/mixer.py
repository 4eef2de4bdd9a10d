"""Sounds that overlap, as one stream that never clips."""

import threading
from array import array
from dataclasses import dataclass

from pacnet.sound.synth import RATE, Samples

#: No sample is higher. The rest is room for the peaks that resampling adds.
CEILING = 0.8
MOST_AT_ONCE = 8
#: How much of full gain comes back with each sample, once the limiter has turned it down.
_RECOVERY = 1 / (0.4 * RATE)


@dataclass
class _Playing:
    samples: Samples
    volume: float
    done: int = 0


class Mixer:
    """One thread may `add` while another reads."""

    def __init__(self) -> None:
        self._playing: list[_Playing] = []
        self._gain = 1.0
        self._lock = threading.Lock()

    def add(self, samples: Samples, volume: float) -> None:
        with self._lock:
            # Two of one sound in the same instant would only be louder.
            twice = any(each.samples is samples and not each.done for each in self._playing)
            if not twice and len(self._playing) < MOST_AT_ONCE:
                self._playing.append(_Playing(samples, volume))

    def read(self, count: int) -> bytes:
        """The next samples, as 32-bit floats."""
        with self._lock:
            if not self._playing:
                self._gain = 1
                return bytes(4 * count)
            mixed = [0.0] * count
            for each in self._playing:
                part, volume = each.samples[each.done : each.done + count], each.volume
                mixed[: len(part)] = [sum_ + volume * one for sum_, one in zip(mixed, part, strict=False)]
                each.done += count
            self._playing = [each for each in self._playing if each.done < len(each.samples)]
        if self._gain < 1 or max(map(abs, mixed)) > CEILING:
            self._limit(mixed)
        return array("f", mixed).tobytes()

    def _limit(self, mixed: list[float]) -> None:
        """Turn the whole down at once and up slowly, which keeps the waves' shape."""
        gain = self._gain
        for index, sample in enumerate(mixed):
            gain = min(gain + _RECOVERY, CEILING / max(abs(sample), CEILING))
            mixed[index] = sample * gain
        self._gain = gain
