"""The settings file: read once before the window is made, and written off the UI thread."""

import threading
from contextlib import suppress
from pathlib import Path

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal

from pacnet import limits
from pacnet.decoding import encoding_of
from pacnet.runtime.storage.home import home
from pacnet.text import PacnetError, Text, printable, say
from pacnet_ui.bridge import jobs
from pacnet_ui.settings import Choices, Settings

FORMAT = "pacnet-settings"
VERSION = 1
LARGEST = 64 * limits.KIB


class SettingsFile(QObject):
    """Holds `settings`, and saves them soon after each change."""

    #: With a Text, the first time that saving fails.
    failed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.path = home() / "settings.json"
        #: What was wrong with the file.
        self.notice: Text | None = None
        self._writable = True
        self._complained = False
        self._lock = threading.Lock()
        self.settings = Settings(self._load())
        self._saved = None if self.notice else self.settings.choices
        self._timer = QTimer(self, singleShot=True, interval=400)
        self._timer.timeout.connect(self._save_soon)
        self.settings.changed.connect(self._changed)

    def flush(self) -> None:
        """Write now. For when the window has closed, and there is nobody left to complain to."""
        self._timer.stop()
        with suppress(PacnetError):
            self._write()

    def _load(self) -> Choices:
        try:
            with self.path.open("rb") as file:
                data = file.read(LARGEST)
        except (FileNotFoundError, NotADirectoryError):
            return Choices()
        except OSError:
            self._writable = False
            self.notice = say("{file} cannot be read, so the usual settings are used", file=_named(self.path))
            return Choices()
        plain = _parse(data)
        version = plain.get("version")
        choices, whole = _salvage(plain)
        if type(version) is int and version > VERSION:
            self._writable = False
            self.notice = say(
                "the settings are from a newer pacnet (format {theirs}, not {ours}), so none are saved",
                theirs=version,
                ours=VERSION,
            )
        elif version != VERSION or not whole:
            self._set_aside()
        return choices

    def _set_aside(self) -> None:
        kept = self.path.with_suffix(".damaged.json")
        try:
            self.path.replace(kept)
        except OSError:
            self._writable, kept = False, self.path
        self.notice = say(
            "the settings file was damaged, so some settings are reset; it is kept as {file}",
            file=_named(kept),
        )

    def _changed(self) -> None:
        self._timer.start()

    def _save_soon(self) -> None:
        jobs.run(self, self._write, failed=self._complain)

    def _write(self) -> None:
        with self._lock:
            choices = self.settings.choices
            if self._writable and choices != self._saved:
                # It loads both match formats, which the first frame should not wait for.
                from pacnet.runtime.storage.files import make_folder, write_whole

                plain = {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(choices)}
                make_folder(self.path.parent)
                write_whole(self.path, msgspec.json.format(msgspec.json.encode(plain)) + b"\n")
                self._saved = choices

    def _complain(self, cause: Text) -> None:
        if not self._complained:
            self._complained = True
            self.failed.emit(say("the settings cannot be saved: {cause}", cause=cause))


def _parse(data: bytes) -> dict[str, object]:
    """Empty unless this is a settings file."""
    try:
        plain = msgspec.json.decode(data.decode(encoding_of(data)), type=dict[str, object])
    except (ValueError, msgspec.MsgspecError, RecursionError):
        return {}
    return plain if plain.get("format") == FORMAT else {}


def _salvage(plain: dict[str, object]) -> tuple[Choices, bool]:
    """The choices that make sense, and whether all did: one bad value does not cost the others."""
    good = {}
    for key, value in plain.items():
        with suppress(msgspec.ValidationError):
            msgspec.convert({key: value}, Choices)
            good[key] = value
    return msgspec.convert(good, Choices), len(good) == len(plain)


def _named(path: Path) -> str:
    return printable(str(path))
