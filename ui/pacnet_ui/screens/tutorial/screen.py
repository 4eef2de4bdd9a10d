"""The tutorial: the real tabletop, with a coach where the chat would be."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from pacnet.rules import Move
from pacnet_ui.i18n import words
from pacnet_ui.screens.table.tabletop import TableTop
from pacnet_ui.screens.tutorial.course import LESSONS, Course
from pacnet_ui.settings import Settings
from pacnet_ui.theme import scaled_css
from pacnet_ui.widgets import Button, Label, Panel, announce, clear, column, row


class TutorialScreen(QWidget):
    closed = Signal()
    play_requested = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.course = Course()
        self._page = column()
        self.setLayout(self._page)
        self._set_scene()

    def _set_scene(self) -> None:
        clear(self._page)
        names = (self._settings.player, self.tr("Coach"))
        self.top = TableTop(self._settings, self.course.first, (), names, hints=False)
        self._title, self._text = Label(role="title", wrap=True), Label(wrap=True)
        self._text.setStyleSheet(scaled_css("font-size: 17px"))
        self._count = Label(role="small")
        self.next_button = Button(self.tr("Next"), self._go_on, "primary")
        leave = Button(self.tr("Leave"), self.closed.emit, "quiet")
        leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        coach = Panel(
            self._title, self._text, None, row(self._count, None, self.next_button), role="card", spacing=8
        )
        self.top.side.addWidget(coach, 1)
        self.top.headline.line.addWidget(leave)
        # Answered later, as a host would: the tabletop is in the middle of drawing itself.
        self.top.played.connect(self._attempt, Qt.ConnectionType.QueuedConnection)
        self.top.progressed.connect(self._offer_next)
        self._page.addWidget(self.top)
        self.setFocusProxy(self.top)
        self._teach()

    def _teach(self) -> None:
        lesson = self.course.lesson
        self._say(words(lesson.title), words(lesson.text))
        self._count.setText(
            self.tr("{number} of {count}").format(number=self.course.number + 1, count=len(LESSONS))
        )
        self.top.headline.interlude = ""
        self.top.board.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.top.setFocus()
        self.next_button.hide()
        self.top.target = lesson.target
        self.top.follow(self.course.moments, {0})

    def _say(self, title: str, text: str) -> None:
        self._title.setText(title)
        self._text.setText(text)
        announce(self, f"{title}. {text}")

    def _attempt(self, _played: int, move: Move) -> None:
        top = self.top
        if self.course.attempt(move):
            top.follow(self.course.moments, {0})
            return
        top.turn.refused()
        if picker := top.turn.picker:
            end = picker.walked.space
            picker.clear()
            top.controls.object_to(words(self.course.lesson.nudge), end)

    def _offer_next(self) -> None:
        playback, course = self.top.playback, self.course
        if not course.learnt or playback.shown < len(course.moments) or not self.next_button.isHidden():
            return
        if course.number == len(LESSONS) - 1:
            text = self.tr(
                "When everyone has been Pac-Man, the highest score wins. F1 shows the rules at any time."
            )
            self._say(self.tr("That is the whole game!"), text)
            self.next_button.setText(self.tr("Play now"))
        elif course.lesson.target is not None:
            # The power pellet's lessons run on like one turn.
            QTimer.singleShot(0, self, self._go_on)
            return
        self.next_button.show()
        self.next_button.setFocus()
        # A stray click on the board must not take Enter away from the button.
        self.top.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.top.headline.interlude = self.tr("Press “{button}” to go on").format(
            button=self.next_button.text()
        )
        self.top.refresh()

    def _go_on(self) -> None:
        if self.course.number == len(LESSONS) - 1:
            self.play_requested.emit()
        elif self.course.learnt:
            self.course.next_lesson()
            (self._set_scene if self.course.lesson.scene else self._teach)()
