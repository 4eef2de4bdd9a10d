"""The page's files, as HTTP responses."""

import gzip
import io
import wave
from array import array
from functools import cache
from http import HTTPStatus
from typing import get_args

from websockets.datastructures import Headers
from websockets.http11 import Response

from pacnet.sound import Sound
from pacnet_resources import resource

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
    "wav": "audio/wav",
    "txt": "text/plain; charset=utf-8",
}
# A page goes on at computers that joined the table after it was loaded, so `connect-src` cannot name them.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src http: ws:;"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
SOUNDS: dict[str, Sound] = {f"/sounds/{name}.wav": name for name in get_args(Sound)}


def respond(path: str, zipped: bool) -> Response:
    """The first request for a sound takes a moment."""
    if path == "/alive":
        return _response(HTTPStatus.OK, "txt", b"")
    if path in SOUNDS:
        return _response(HTTPStatus.OK, "wav", _recording(SOUNDS[path]))
    if not (file := _files().get("/index.html" if path == "/" else path)):
        return refusal(HTTPStatus.NOT_FOUND)
    kind, plain, packed = file
    return _response(HTTPStatus.OK, kind, packed if zipped else plain, zipped)


def refusal(status: HTTPStatus) -> Response:
    return _response(status, "txt", f"{status.phrase}. Scan the code on the computer.\n".encode())


@cache
def _files() -> dict[str, tuple[str, bytes, bytes]]:
    """Only these can be asked for, so no path ever reaches the disk."""
    found = {}
    for file in (*resource("phone").iterdir(), resource("icons", "pacnet.svg")):
        if (kind := file.name.rpartition(".")[2]) in _TYPES:
            found[f"/{file.name}"] = kind, (plain := file.read_bytes()), gzip.compress(plain)
    return found


@cache
def _recording(sound: Sound) -> bytes:
    from pacnet.sound.synth import RATE
    from pacnet.sound.tunes import samples_of

    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(array("h", (round(sample * 32767) for sample in samples_of(sound))).tobytes())
    return file.getvalue()


def _response(status: HTTPStatus, kind: str, body: bytes, zipped: bool = False) -> Response:
    headers = {
        "Content-Type": _TYPES[kind],
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
    }
    if zipped:
        headers["Content-Encoding"] = "gzip"
    return Response(status.value, status.phrase, Headers(headers), body)
