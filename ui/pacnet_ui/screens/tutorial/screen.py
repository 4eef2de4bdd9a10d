"""The tutorial: the real tabletop, with a coach where the chat would be."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QWidget

from pacnet.present.inputs import Guide
from pacnet.present.scene import Reaction
from pacnet.present.viewer import Viewer
from pacnet.table.orders import AskHint, Play
from pacnet.text import say
from pacnet_ui.board.legend import RiskLegend
from pacnet_ui.i18n import current, words
from pacnet_ui.screens.table.tabletop import TALL, TableTop
from pacnet_ui.screens.tutorial.course import LESSONS, Course
from pacnet_ui.settings import Settings
from pacnet_ui.theme import px, scaled_css
from pacnet_ui.widgets import Button, Label, Panel, announce, clear, column, row, set_role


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
        self._names = (self._settings.player, self.tr("Coach"))
        self._title, self._text = Label(role="heading", wrap=True), Label(wrap=True)
        self._legend = RiskLegend()
        self._count = Label(role="small")
        self.next_button = Button(self.tr("Next"), self._go_on, "primary")
        leave = Button(self.tr("Leave"), self.closed.emit, "quiet")
        leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        parts = (
            row((self._title, 1), self._count),
            self._text,
            self._legend,
            None,
            row(None, self.next_button),
        )
        coach = Panel(*parts, role="card", margin=12, spacing=4)
        viewer = Viewer(self.course.update(self._names), current(), shown=0)
        self.top = TableTop(viewer, self._settings, coach, needs_width=True)
        self.top.headline.line.addWidget(leave)
        # Answered later, as a host would.
        self.top.reacted.connect(self._react, Qt.ConnectionType.QueuedConnection)
        self.top.begin()
        self._page.addWidget(self.top)
        self.setFocusProxy(self.top)
        self._fit_text()
        self._teach()

    def resizeEvent(self, _event: QEvent) -> None:
        self._fit_text()

    def _fit_text(self) -> None:
        roomy = self.height() >= px(TALL)
        set_role(self._title, "title" if roomy else "heading")
        self._text.setStyleSheet(scaled_css("font-size: 17px; margin: 6px 0") if roomy else "")

    def _teach(self) -> None:
        lesson = self.course.lesson
        self._say(words(lesson.title), words(lesson.text))
        self._count.setText(
            self.tr("{number} of {count}").format(number=self.course.number + 1, count=len(LESSONS))
        )
        self.top.board.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.top.setFocus()
        self.next_button.hide()
        self._legend.setVisible(lesson.legend)
        self.top.handle(Guide(target=lesson.target))
        self.top.handle(self.course.update(self._names))

    def _say(self, title: str, text: str) -> None:
        self._title.setText(title)
        self._text.setText(text)
        announce(self, f"{title}. {text}")

    def _react(self, reaction: Reaction) -> None:
        lesson = self.course.lesson
        for play in (order for order in reaction.orders if isinstance(order, Play)):
            if self.course.attempt(play.move):
                self.top.handle(self.course.update(self._names))
            else:
                self.top.handle(Guide(target=lesson.target, objection=lesson.nudge))
        if AskHint() in reaction.orders:
            self.top.handle(self.course.update(self._names, hint=True))
        self._offer_next()

    def _offer_next(self) -> None:
        playback, course = self.top.viewer.playback, self.course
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
            self._go_on()
            return
        self._legend.hide()
        self.next_button.show()
        self.next_button.setFocus()
        # A stray click on the board must not take Enter away from the button.
        self.top.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.top.handle(Guide(interlude=say("Press “{button}” to go on", button=self.next_button.text())))

    def _go_on(self) -> None:
        if self.course.number == len(LESSONS) - 1:
            self.play_requested.emit()
        elif self.course.learnt:
            self.course.next_lesson()
            (self._set_scene if self.course.lesson.scene else self._teach)()
