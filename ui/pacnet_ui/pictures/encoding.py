"""GIF, one frame at a time. Pillow's own `save` would hold every frame in memory."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops
from PySide6.QtGui import QColor

from pacnet_ui import theme

_TRANSPARENT = 255
_KEEP_FRAME = 1
_TRAILER = b";"


class Shot(NamedTuple):
    #: In RGB.
    image: Image.Image
    ms: int


class _Patch(NamedTuple):
    image: Image.Image
    corner: tuple[int, int]
    ms: int


def encode(shots: Iterable[Shot]) -> bytes:
    """A looping GIF. Each frame holds only the pixels that differ from the frame before."""
    parts: list[bytes] = []
    for image, corner, ms in _patches(shots):
        if not parts:
            parts += GifImagePlugin.getheader(image, info={"loop": 0})[0]
        frame = GifImagePlugin.getdata(
            image, corner, duration=ms, transparency=_TRANSPARENT, disposal=_KEEP_FRAME
        )
        parts.append(b"".join(frame))
    return b"".join(parts) + _TRAILER


def _patches(shots: Iterable[Shot]) -> Iterator[_Patch]:
    colours, remaining = _colours(), iter(shots)
    shown, ms = next(remaining)
    patch = _Patch(shown.quantize(palette=colours, dither=Image.Dither.NONE), (0, 0), ms)
    for image, ms in remaining:
        change = ImageChops.difference(shown, image)
        if box := change.getbbox():
            yield patch
            part = image.crop(box).quantize(palette=colours, dither=Image.Dither.NONE)
            part.paste(_TRANSPARENT, mask=change.crop(box).convert("L").point([255] + [0] * 255))
            shown, patch = image, _Patch(part, box[:2], ms)
        else:
            patch = patch._replace(ms=patch.ms + ms)
    yield patch


def _colours() -> Image.Image:
    """The theme's colours, each fading into the background: that is what smooth edges consist of.

    One palette for all frames keeps still pixels still.
    """
    palette = theme.palette()
    ground = _rgb(palette.background)
    solid = list(dict.fromkeys(map(_rgb, palette)))
    shades = _TRANSPARENT // len(solid)
    image = Image.new("P", (1, 1))
    image.putpalette(
        [
            round(low + (high - low) * shade / shades)
            for shade in range(shades, 0, -1)
            for colour in solid
            for low, high in zip(ground, colour, strict=True)
        ]
    )
    return image


def _rgb(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()
