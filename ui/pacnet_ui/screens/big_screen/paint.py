"""Words and panels that can be read from a sofa. Sizes are pixels at 1080p."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from pacnet.present.big_screen import PhoneInvitation
from pacnet.present.frame import Figure
from pacnet.rules.pieces import Piece
from pacnet_ui import theme
from pacnet_ui.board import art
from pacnet_ui.theme import palette

WHOLE = QRectF(0, 0, 1920, 1080)
#: The size of the smallest text. Its capitals are 29 pixels high.
SMALL = 40
LEFT, CENTRE, RIGHT = (
    each | Qt.AlignmentFlag.AlignVCenter
    for each in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight)
)
#: In modules, around a QR code.
_QUIET_ZONE = 4


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int = SMALL,
    colour: QColor | None = None,
    align: Qt.AlignmentFlag = LEFT,
    bold: bool = True,
) -> None:
    """On as many lines as the box has room for. Too long a text shrinks to SMALL, and is then cut short."""
    # No line ends in the middle of "Pac-Man".
    shown, size = _fitted(text.replace("-", "-\N{WORD JOINER}"), size, bold, box.width(), box.height())
    painter.setFont(_font(size, bold))
    painter.setPen(colour or palette().text)
    painter.drawText(box, align | Qt.TextFlag.TextWordWrap, shown)


def size_of(text: str, size: int = SMALL, bold: bool = True, width: float = WHOLE.width()) -> QSizeF:
    room = QRectF(0, 0, width, WHOLE.height())
    return QFontMetricsF(_font(size, bold)).boundingRect(room, Qt.TextFlag.TextWordWrap, text).size()


@lru_cache(maxsize=128)
def _fitted(text: str, size: int, bold: bool, width: float, height: float) -> tuple[str, int]:
    def fits(shown: str, size: int) -> bool:
        needed = size_of(shown, size, bold, width)
        return needed.width() <= width and needed.height() <= height

    for smaller in (*range(size, SMALL, -4), SMALL):
        if fits(text, smaller):
            return text, smaller
    cuts = (text[:length].rstrip() + "…" for length in reversed(range(len(text))))
    return next((cut for cut in cuts if fits(cut, SMALL)), ""), SMALL


def panel(painter: QPainter, box: QRectF, edge: QColor | None = None, fill: QColor | None = None) -> None:
    painter.setPen(art.pen(edge or palette().panel_edge, 5 if edge else 2))
    painter.setBrush(fill or palette().panel)
    painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 24, 24)


def piece(painter: QPainter, x: float, y: float, side: float, which: Piece | Figure) -> None:
    squeezed = painter.transform().m11() != painter.transform().m22()
    figure = which if isinstance(which, Figure) else Figure(which)
    (art.paint_piece if squeezed else art.stamp_piece)(painter, art.square(x, y, side), figure, SMALL)


def qr_code(painter: QPainter, box: QRectF, phones: PhoneInvitation) -> None:
    """Each module is a whole number of the display's pixels, so that a camera sees sharp edges."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("white"))
    painter.drawRoundedRect(box, 20, 20)
    pixels, count = painter.worldTransform().mapRect(box).toRect(), len(phones.code)
    module = max(pixels.width() // (count + 2 * _QUIET_ZONE), 1)
    left, top = (middle - module * count // 2 for middle in (pixels.center().x(), pixels.center().y()))
    painter.resetTransform()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for y, row in enumerate(phones.code):
        for x in (x for x, dark in enumerate(row) if dark):
            painter.fillRect(left + x * module, top + y * module, module, module, Qt.GlobalColor.black)
    painter.restore()


def _font(size: int, bold: bool) -> QFont:
    font = theme.font(size, bold)
    # Hinted letters would be wider on one display than on another.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
