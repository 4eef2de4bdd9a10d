"""What partial repaints have really put on the screen."""

from PIL import ImageChops
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

from pacnet_ui.pictures import for_pillow


def paint():
    """No timer runs, so nothing moves on."""
    for _ in range(4):
        QApplication.sendPostedEvents()


def left_behind(widget):
    """How much it differs, from 0 to 255, from the same widget painted whole."""
    paint()
    window = widget.window()
    place = QRect(widget.mapTo(window, QPoint()), widget.size())
    on_screen = window.screen().grabWindow(window.winId()).copy(place)
    pictures = (for_pillow(each.toImage()).convert("RGB") for each in (on_screen, widget.grab()))
    return max(most for _, most in ImageChops.difference(*pictures).getextrema())
