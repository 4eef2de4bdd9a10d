"""Giving a match to others: one turn in one click, or any part in any format from a dialog."""

import re
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QCoreApplication, QMimeData, QStandardPaths, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QFileDialog,
    QProgressBar,
    QRadioButton,
    QWidget,
)

from pacnet.present.commentary import when
from pacnet.text import Text, printable
from pacnet_ui import i18n
from pacnet_ui.bridge.exporting import SUFFIXES, Export, Format, export, export_beside_others, suggested_name
from pacnet_ui.bridge.library import Opened
from pacnet_ui.widgets import Button, Label, Sheet, column, row, toast

FORMATS: tuple[Format, ...] = ("gif", "png", "text", "csv", "json")


def share_moment(button: Button, opened: Opened, played: int) -> None:
    """Save the turn as a GIF among the player's pictures, and put that file on the clipboard."""

    def saved(file: Path) -> None:
        copied = QMimeData()
        copied.setUrls([QUrl.fromLocalFile(file)])
        QGuiApplication.clipboard().setMimeData(copied)
        text = QCoreApplication.translate("Sharing", "Copied: paste it into a chat. It is saved as {file}")
        button.setEnabled(True)
        toast(button, text.format(file=printable(str(file))))

    def failed(problem: Text) -> None:
        button.setEnabled(True)
        toast(button, i18n.sentence(problem), "danger")

    span = opened.outline.turn_span(played)
    name = suggested_name(opened.match, "gif", _in_a_name(opened, span[0]))
    button.setEnabled(False)
    export_beside_others(button, opened, Export("gif", *span), moments_folder() / name, saved, failed)


def moments_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation), "pacnet")


def _in_a_name(opened: Opened, played: int) -> str:
    """Such as "round-2-turn-5"."""
    return "-".join(re.findall(r"\w+", i18n.words(when(opened.match.timeline.position(played))).lower()))


class ExportSheet(Sheet):
    """Closing it gives up an export that is under way."""

    #: Where the last export of this run went.
    _folder: ClassVar[str] = ""

    def __init__(self, parent: QWidget, opened: Opened, played: int) -> None:
        super().__init__(parent, QCoreApplication.translate("ExportSheet", "Export"), 620)
        self._opened, self._played = opened, played
        self.formats = QButtonGroup(self)
        self._choices = QWidget()
        self.part, self.start, self.end = QComboBox(), QComboBox(), QComboBox()
        animation, *others = self._format_buttons()
        self._choices.setLayout(column(animation, self._range_row(), *others, spacing=2))
        self._bar = QProgressBar()
        self._bar.setAccessibleName(self.tr("Exporting"))
        self.problem = Label(role="problem", wrap=True)
        self._save = Button(self.tr("Save…"), self._choose_file, "primary")
        buttons = row(None, Button(self.tr("Cancel"), self.dismiss, "quiet"), self._save)
        self.body.addWidget(self._choices)
        self.buttons.addLayout(column(self._bar, self.problem, buttons, spacing=14))
        self._bar.hide()
        self.problem.hide()
        self.formats.idToggled.connect(self._follow_format)
        self.formats.button(0).setChecked(True)

    @property
    def wanted(self) -> Export:
        format_ = FORMATS[self.formats.checkedId()]
        if format_ == "gif":
            return Export(format_, *self._span())
        return Export(format_, end=self._played)

    def save(self, target: Path) -> None:
        wanted = self.wanted
        self._bar.setRange(0, wanted.end - wanted.start if wanted.format == "gif" else 0)
        self._bar.setValue(0)
        self._set_busy(True)
        job = export(
            self, self._opened, wanted, target, self._bar.setValue, lambda: self._saved(target), self._failed
        )
        self.closed.connect(job.cancelled.set)

    def _format_buttons(self) -> list[QRadioButton]:
        last = self._played == len(self._opened.match.timeline)
        names = {
            "gif": self.tr("Animation (GIF)"),
            "png": self.tr("Picture of the last position (PNG)")
            if last
            else self.tr("Picture of this position (PNG)"),
            "text": self.tr("The match in words (text)"),
            "csv": self.tr("Spreadsheet, one row a move (CSV)"),
            "json": self.tr("A match file that pacnet opens (JSON Lines)"),
        }
        buttons = [QRadioButton(names[format_]) for format_ in FORMATS]
        for number, button in enumerate(buttons):
            self.formats.addButton(button, number)
        return buttons

    def _range_row(self) -> QWidget:
        outline = self._opened.outline
        self._spans = [outline.span(round_) for round_ in range(len(outline.rounds))]
        self.part.addItems([self.tr("Round {round}").format(round=n + 1) for n in range(len(self._spans))])
        self._spans.append((0, outline.length))
        self.part.addItem(self.tr("Whole match"))
        self.part.setPlaceholderText(self.tr("A range"))
        self.part.setAccessibleName(self.tr("Part of the match"))
        self.part.activated.connect(self._choose_part)
        self._turns = sorted({outline.turn_span(start) for start in outline.turns})
        timeline = self._opened.match.timeline
        turns = [i18n.words(when(timeline.position(start))) for start, _ in self._turns]
        for box, name in ((self.start, self.tr("First turn")), (self.end, self.tr("Last turn"))):
            box.addItems(turns)
            box.setAccessibleName(name)
            box.currentIndexChanged.connect(self._follow_range)
        self._choose_part(outline.round_at(self._played))
        self._range = QWidget()
        self._range.setLayout(row(28, (self.part, 1), self.start, Label("–"), self.end, spacing=8, margin=4))
        return self._range

    def _span(self) -> tuple[int, int]:
        first, last = sorted((self.start.currentIndex(), self.end.currentIndex()))
        return self._turns[first][0], self._turns[last][1]

    def _choose_part(self, index: int) -> None:
        start, end = self._spans[index]
        for box, played in ((self.start, start), (self.end, max(end - 1, start))):
            box.setCurrentIndex(self._turns.index(self._opened.outline.turn_span(played)))
        self.part.setCurrentIndex(index)

    def _follow_range(self) -> None:
        span = self._span()
        self.part.setCurrentIndex(self._spans.index(span) if span in self._spans else -1)

    def _follow_format(self) -> None:
        self._range.setEnabled(self.wanted.format == "gif")

    def _choose_file(self) -> None:
        format_, start, end = self.wanted
        detail = (
            _in_a_name(self._opened, start if format_ == "gif" else end) if format_ in ("gif", "png") else ""
        )
        folder = self._folder or QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        chooser = QFileDialog(self, self.tr("Export"), folder, f"*{SUFFIXES[format_]}")
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix(SUFFIXES[format_])
        chooser.selectFile(suggested_name(self._opened.match, format_, detail))
        chooser.fileSelected.connect(lambda name: self.save(Path(name)))
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def _set_busy(self, busy: bool) -> None:
        self.problem.hide()
        self._bar.setVisible(busy)
        self._choices.setEnabled(not busy)
        self._save.setEnabled(not busy)

    def _saved(self, target: Path) -> None:
        ExportSheet._folder = str(target.parent)
        toast(self, self.tr("Saved as {file}").format(file=printable(str(target))))
        self.withdraw()

    def _failed(self, problem: Text) -> None:
        self._set_busy(False)
        self.problem.setText(i18n.sentence(problem))
        self.problem.show()
        self._save.setFocus()
