"""How large the interface is: by the size of the screen, times the player's own zoom."""

from math import floor

from PySide6.QtCore import QSize

#: At 100 %, every screen and dialog works in a window of this size.
SMALLEST = QSize(900, 440)
#: In percent.
STEPS = (50, 67, 80, 90, 100, 110, 125, 150, 175, 200, 250, 300)
#: A screen with more room than this is not for more things, but for larger ones.
_ROOMY = QSize(1920, 1000)
#: Any smaller, the smallest text could not be read.
_LEAST_SCALE = 0.8


def scale_for(room: QSize, zoom: int) -> float:
    """On a screen with this room, in logical pixels. The smallest window never outgrows the room."""
    usual = max(floor(4 * _times_into(_ROOMY, room)) / 4, 1)
    most = max(floor(20 * _times_into(SMALLEST, room)) / 20, 1)
    return min(max(usual * zoom / 100, _LEAST_SCALE), most)


def step(room: QSize, zoom: int, direction: int) -> int:
    """The next zoom up (1) or down (-1) that makes a difference on this screen, or else the same."""
    ahead = (each for each in STEPS[::direction] if (each - zoom) * direction > 0)
    return next((each for each in ahead if scale_for(room, each) != scale_for(room, zoom)), zoom)


def _times_into(size: QSize, room: QSize) -> float:
    return min(room.width() / size.width(), room.height() / size.height())
