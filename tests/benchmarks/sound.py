"""Levels, clipping and timing, recorded from a PulseAudio null sink that this starts for itself.

python -m tests.benchmarks.sound [RECORDING.wav]

It needs `pulseaudio` and `parec`. A delay runs from `play` until the recorder hands the sound over.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
import wave
from array import array
from contextlib import contextmanager
from math import log10, sqrt
from pathlib import Path
from queue import SimpleQueue
from statistics import median
from typing import get_args

from pacnet.sound import Sound, synth
from pacnet.sound.speaker import Speaker
from pacnet.sound.tunes import samples_of

RATE, FULL = 48000, 32767
#: A sample above this is sound: 60 dB under the loudest.
AUDIBLE = FULL // 1000
SOUNDS = get_args(Sound)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def null_sink():
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        os.environ.update(HOME=folder, XDG_RUNTIME_DIR=folder, PULSE_SERVER=f"unix:{socket}")
        modules = (
            f"--load=module-null-sink sink_name=tape rate={RATE} channels=2",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        with running("pulseaudio", "-n", "--exit-idle-time=-1", "--log-target=null", *modules) as server:
            while not socket.exists():
                if server.poll() is not None:
                    sys.exit("PulseAudio did not start.")
                time.sleep(0.05)
            record = f"parec -d tape.monitor --format=s16le --rate={RATE} --channels=1 --latency-msec=5"
            with running(*record.split(), stdout=subprocess.PIPE) as recorder:
                yield Tape(recorder.stdout.fileno())


class Tape:
    def __init__(self, source):
        self.data = bytearray()
        #: When each piece came, and how many samples there were by then.
        self.arrivals = []
        threading.Thread(target=self._record, args=(os.dup(source),), daemon=True).start()

    def _record(self, source):
        while piece := os.read(source, 65536):
            self.data += piece
            self.arrivals.append((time.perf_counter(), len(self.data) // 2))

    def take(self, act, seconds, wait=time.sleep):
        """The delay in ms, and the samples from the first audible one to the last."""
        start, began = len(self.data) // 2, time.perf_counter()
        act()
        wait(seconds + 0.4)
        samples = array("h", self.data[2 * start : len(self.data) // 2 * 2])
        heard = [index for index, sample in enumerate(samples) if abs(sample) > AUDIBLE]
        if not heard:
            sys.exit("Nothing was heard.")
        came = next(when for when, count in self.arrivals if count > start + heard[0])
        return 1000 * (came - began), samples[heard[0] : heard[-1] + 1]


def decibels(level):
    return 20 * log10(level / FULL)


def describe(name, delay, samples, meant=None):
    peak, rms = max(map(abs, samples)), sqrt(sum(sample**2 for sample in samples) / len(samples))
    length = f"{1000 * len(samples) / RATE:5.0f}" + (f" of {meant:4.0f}" if meant else " " * 8)
    print(
        f"{name:22} delay {delay:4.0f} ms  length {length} ms  peak {decibels(peak):5.1f} dBFS"
        f"  RMS {decibels(rms):5.1f}  clipped {sum(abs(sample) >= FULL for sample in samples)}"
    )


def audible_ms(sound):
    heard = [index for index, sample in enumerate(samples_of(sound)) if abs(sample) * FULL > AUDIBLE]
    return 1000 * (heard[-1] - heard[0]) / synth.RATE


def paint(seconds):
    """Keep Python as busy as a window does whose every frame takes 8 ms."""
    end = time.perf_counter() + seconds
    while (now := time.perf_counter()) < end:
        while time.perf_counter() < now + 0.008:
            pass
        time.sleep(0.008)


def measure(tape, speaker):
    delays = []
    for sound in SOUNDS:
        meant = audible_ms(sound)
        delay, samples = tape.take(lambda sound=sound: speaker.play(sound, 1), meant / 1000)
        describe(sound, delay, samples, meant)
        delays.append(delay)
    print(f"delay: median {median(delays):.0f} ms, longest {max(delays):.0f} ms")
    loudest = ("cleared", "lead", "ghost_eaten", "caught", "round", "nudge", "roll", "pellet")
    describe("the 8 loudest at once", *tape.take(lambda: [speaker.play(each, 1) for each in loudest], 1.3))
    # A gap would make it longer.
    describe(
        "caught, while painting",
        *tape.take(lambda: speaker.play("caught", 1), 1.3, paint),
        audible_ms("caught"),
    )


def main():
    began = time.process_time()
    seconds = sum(len(samples_of(sound)) for sound in SOUNDS) / synth.RATE
    print(f"{seconds:.1f} s of sound are made in {time.process_time() - began:.2f} s of processor time")
    with null_sink() as tape:
        speaker = Speaker((found := SimpleQueue()).put)
        speaker.wake()
        if not found.get():
            sys.exit("The null sink was not found.")
        # An idle null sink sleeps for up to two seconds before it notices a stream.
        time.sleep(2.5)
        try:
            measure(tape, speaker)
        finally:
            speaker.close()
    if sys.argv[1:]:
        with wave.open(sys.argv[1], "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(tape.data)


if __name__ == "__main__":
    main()
