"""Text for things that are painted rather than laid out."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from pacnet_ui import theme


def write_line(
    painter: QPainter, box: QRectF, text: str, size: int, colour: QColor, bold: bool = False
) -> float:
    """One line from the left of a box, cut short with "…" where it ends. Gives the width that it took."""
    painter.setFont(theme.font(size, bold))
    painter.setPen(colour)
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, max(int(box.width()), 0))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
    return painter.fontMetrics().horizontalAdvance(shown)
