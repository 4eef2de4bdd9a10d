"""Colours, the scale, the font and the one style sheet.

Ask for `theme.palette()` and `px()` when painting or building, never at import: they change with the
settings. Sizes in the source are those at 100 %.
"""

import re
from functools import cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from pacnet_resources import resource

FAMILY = "Inter"
TEXT_SIZE = 15


class Palette(NamedTuple):
    """The colours are shared: copy one before changing it."""

    background: QColor = QColor("#090a1a")
    panel: QColor = QColor("#161a33")
    panel_edge: QColor = QColor("#161a33")
    #: Buttons and rows on a panel, and the same under the pointer.
    raised: QColor = QColor("#1f2445")
    hover: QColor = QColor("#2c325c")
    border: QColor = QColor("#3a416f")
    focus: QColor = QColor("#ffffff")
    text: QColor = QColor("#f1f3ff")
    muted: QColor = QColor("#9ba3cb")
    #: For what is switched off. Too dim for text that must be read.
    faint: QColor = QColor("#666e9c")
    accent: QColor = QColor("#ffd91a")
    accent_hover: QColor = QColor("#ffe457")
    on_accent: QColor = QColor("#090a1a")
    good: QColor = QColor("#5be3a5")
    danger: QColor = QColor("#ff7085")
    danger_fill: QColor = QColor("#821c2e")
    wall: QColor = QColor("#3d5afe")
    wall_fill: QColor = QColor("#111743")
    dot: QColor = QColor("#ffd8b0")
    card: QColor = QColor("#1e3fb8")
    pacman: QColor = QColor("#ffd91a")
    red: QColor = QColor("#ff4d4d")
    pink: QColor = QColor("#ffa6de")
    cyan: QColor = QColor("#3fe0ee")
    orange: QColor = QColor("#ffab40")
    frightened: QColor = QColor("#3550f0")

    def piece(self, piece: str) -> QColor:
        """The colour of "pacman", or of a ghost by its name."""
        colour: QColor = getattr(self, piece)
        return colour


NORMAL = Palette()
HIGH_CONTRAST = Palette(
    background=QColor("#000000"),
    panel=QColor("#000000"),
    panel_edge=QColor("#c8c8c8"),
    raised=QColor("#141414"),
    hover=QColor("#3a3a3a"),
    border=QColor("#c8c8c8"),
    focus=QColor("#00e5ff"),
    text=QColor("#ffffff"),
    muted=QColor("#e6e6e6"),
    faint=QColor("#a0a0a0"),
    accent=QColor("#ffee00"),
    on_accent=QColor("#000000"),
    good=QColor("#4dff9d"),
    danger=QColor("#ff9aa8"),
    wall=QColor("#4d6dff"),
    wall_fill=QColor("#16226e"),
    dot=QColor("#ffffff"),
    pacman=QColor("#ffee00"),
    red=QColor("#ff5c5c"),
)

_current = NORMAL
_scale = 1.0


def palette() -> Palette:
    return _current


def scale() -> float:
    """How much larger than at 100 % the interface is."""
    return _scale


def px(size: float) -> int:
    """A size at the present scale. What `pacnet_ui.widgets` is given, it scales by itself."""
    return round(size * _scale)


def scaled_css(sheet: str, factor: float | None = None) -> str:
    """A style sheet at the present scale, or else multiplied by this factor."""
    return re.sub(r"\b(\d+)px", lambda size: f"{round(int(size[1]) * (factor or _scale))}px", sheet)


def scale_painter(painter: QPainter, area: QRect | QRectF) -> QRectF:
    """From here on, paint as if at 100 %. Gives the area in those units."""
    painter.scale(_scale, _scale)
    return QRectF(area.x() / _scale, area.y() / _scale, area.width() / _scale, area.height() / _scale)


def font(pixels: float = TEXT_SIZE, bold: bool = False) -> QFont:
    """The bundled font, for painting. It is not scaled, since the painter is."""
    chosen = QFont(FAMILY)
    chosen.setPixelSize(max(1, round(pixels)))
    chosen.setBold(bold)
    chosen.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return chosen


def icon() -> QIcon:
    return QIcon(str(resource("icons", "pacnet.svg")))


def install(app: QGuiApplication, high_contrast: bool = False, scale: float = 1) -> None:
    """Dress the application, or change its palette or scale. It needs no window and no display."""
    global _current, _scale
    _scale = scale
    _current = HIGH_CONTRAST if high_contrast else NORMAL
    _load_fonts()
    if isinstance(app, QApplication):
        sheet = scaled_css(_style_sheet(_current))
        if sheet == app.styleSheet():
            return
        app.setPalette(_qt_palette(_current))
        # Widgets that exist take the new font only as the style sheet changes.
        app.setFont(font(px(TEXT_SIZE)))
        app.setStyleSheet(sheet)
    app.setFont(font(px(TEXT_SIZE)))


@cache
def _load_fonts() -> None:
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(resource("fonts", f"Inter-{weight}.otf")))


def _style_sheet(colours: Palette) -> str:
    names = {name: colour.name() for name, colour in colours._asdict().items()}
    icons = Path(str(resource("icons"))).as_posix()
    return Template(resource("style.qss").read_text("utf-8")).substitute(names, icons=icons)


def _qt_palette(colours: Palette) -> QPalette:
    """For what the style sheet leaves to Qt, such as its own file dialog."""
    role = QPalette.ColorRole
    made = QPalette(colours.raised, colours.background)
    for name, colour in {
        role.WindowText: colours.text,
        role.Text: colours.text,
        role.ButtonText: colours.text,
        role.Base: colours.background,
        role.AlternateBase: colours.raised,
        role.PlaceholderText: colours.faint if colours is HIGH_CONTRAST else colours.muted,
        role.Highlight: colours.wall,
        role.HighlightedText: colours.text,
        role.Link: colours.cyan,
    }.items():
        made.setColor(name, colour)
    for name in (role.WindowText, role.Text, role.ButtonText):
        made.setColor(QPalette.ColorGroup.Disabled, name, colours.faint)
    return made
