"""Pointer, keys and buttons for entering a move."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from pacnet.present.overlay import Overlay, Tag
from pacnet.present.picker import RoutePicker
from pacnet.present.turn import Turn
from pacnet.rules import Move
from pacnet.rules.pieces import Colour
from pacnet.rules.position import decision
from pacnet.table.view import Ping, Plan
from pacnet.text import Text
from pacnet_ui.board.view import BoardView
from pacnet_ui.i18n import sentence
from pacnet_ui.screens.table import marking
from pacnet_ui.screens.table.risk_meter import RiskMeter
from pacnet_ui.theme import px
from pacnet_ui.widgets import Button, Label, Question, announce, row

Key = Qt.Key
_STEERING: Mapping[int, str] = {
    **dict.fromkeys((Key.Key_Up, Key.Key_W), "U"),
    **dict.fromkeys((Key.Key_Down, Key.Key_S), "D"),
    **dict.fromkeys((Key.Key_Left, Key.Key_A), "L"),
    **dict.fromkeys((Key.Key_Right, Key.Key_D), "R"),
}


class Controls(QWidget):
    """The line under the board. It changes the turn, and its owner draws the `overlay`."""

    changed = Signal()
    #: A Plan or a Ping for the other ghosts.
    told = Signal(object)
    hint_wanted = Signal()

    def __init__(self, board: BoardView, turn: Turn, hints: bool) -> None:
        super().__init__()
        self._board, self._turn, self._hints = board, turn, hints
        self._live = False
        self._pointed: int | None = None
        self._held: int | None = None
        self._dragging = False
        self._objection: Tag | None = None
        self._question: Question | None = None
        self._told: dict[Colour, Plan] = {}
        self._played = (turn.began, turn.played)
        self._meter = RiskMeter(self)
        self.advice = Label(role="muted", wrap=True)
        self.hint_button = Button(self.tr("Hint"), self._ask_hint, "quiet")
        self.undo_button = Button(self.tr("Undo"), self._undo)
        self.move_button = Button(self.tr("Move"), self.confirm, "primary")
        self.move_button.setMinimumWidth(px(120))
        for button, key in (
            (self.hint_button, "H"),
            (self.undo_button, "Backspace"),
            (self.move_button, "Enter"),
        ):
            # The keys must go on steering after a click on a button.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setToolTip(key)
        self.setLayout(row((self.advice, 1), self.hint_button, self.undo_button, self.move_button))
        self._meter.measured.connect(self.changed)
        board.hovered.connect(self._point)
        board.pressed.connect(self._press)
        board.dragged.connect(self._drag)
        board.released.connect(self._release)

    @property
    def picker(self) -> RoutePicker | None:
        return self._turn.picker if self._live else None

    def refresh(self, live: bool) -> Overlay:
        """`live` says whether the board shows the turn yet. Gives what to mark on it."""
        turn, self._live = self._turn, live
        if (turn.began, turn.played) != self._played:
            if turn.began != self._played[0]:
                self._told, self._held = {}, None
            self._played, self._objection = (turn.began, turn.played), None
            if self._question:
                self._question.withdraw()
        self._share_plans()
        self._show_buttons()
        self.advice.setText(marking.advice_for(turn, self._aim()) if live else "")
        if not live:
            return Overlay()
        overlay = marking.overlay_for(turn, self._aim(), self._risks())
        return replace(overlay, tag=self._objection or overlay.tag)

    def take_key(self, event: QKeyEvent) -> bool:
        """True if the key was one for entering a move."""
        key, picker = event.key(), self.picker
        backwards = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if not self._live:
            return False
        if key in (Key.Key_Return, Key.Key_Enter):
            if not event.isAutoRepeat():
                self.confirm()
        elif key == Key.Key_H:
            self._ask_hint()
        elif key == Key.Key_P:
            self._ping(picker.walked.space if picker else self._pointed)
        elif key == Key.Key_G or (key == Key.Key_Backspace and not (picker and picker.path)):
            self._turn.switch_on(-1 if backwards or key == Key.Key_Backspace else 1)
            self._steered()
        elif picker and key in _STEERING:
            self._steered(picker.step(_STEERING[key]))
        elif picker and key in (Key.Key_Backspace, Key.Key_Escape, Key.Key_Space):
            if key == Key.Key_Space:
                picker.choose_next(-1 if backwards else 1)
            else:
                (picker.back if key == Key.Key_Backspace else picker.clear)()
            self._steered()
        else:
            return False
        return True

    def confirm(self) -> None:
        """Make the move. If the route is not whole yet, finish it in the best way, to be looked at first."""
        if not (picker := self.picker):
            return
        if not picker.move:
            picker.choose_next()
            self._steered()
        elif picker.walked.catcher and self._turn.piece == "pacman" and picker.has_way_out():
            self._ask_before_walking_in()
        else:
            self._commit()

    def take_hint(self, move: Move) -> None:
        if (picker := self.picker) and move.piece == self._turn.piece:
            picker.follow(move.path)
            self._steered()

    def object_to(self, why: str, cell: int) -> None:
        """Say on the board why something cannot be done, until the player does something else."""
        self._objection = Tag(cell, why, "plain")
        announce(self._board, why)
        self.changed.emit()

    def _aim(self) -> int | None:
        return None if self._dragging else self._pointed

    def _risks(self) -> Mapping[int, float]:
        wanted = self._hints and self._turn.piece == "pacman"
        return self._meter.read(self.picker) if wanted and self.picker else {}

    def _show_buttons(self) -> None:
        picker, due = self.picker, decision(self._turn.position)
        now = bool(due and due.piece == self._turn.piece)
        wanted = {
            self.hint_button: bool(picker and now),
            self.undo_button: self._live and bool(picker.path if picker else self._turn.open_to_change()),
            self.move_button: bool(picker and picker.move),
        }
        self.move_button.setText(self.tr("Ready") if picker and not now else self.tr("Move"))
        for button, enabled in wanted.items():
            if button.hasFocus() and not enabled:
                self._board.setFocus()
            button.setEnabled(enabled)
            button.setVisible(bool(self._turn.seats) and (self._hints or button is not self.hint_button))
        clickable = picker and self._pointed in picker.ends
        self._board.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor
        )

    def _share_plans(self) -> None:
        for plan in self._turn.own_plans():
            if self.picker and plan.ghost == self._turn.piece:
                plan = replace(plan, path=marking.preview_of(self.picker, self._aim()) or plan.path)
            if plan != self._told.get(plan.ghost, Plan(plan.ghost, "")):
                self._told[plan.ghost] = plan
                self.told.emit(plan)

    def _steered(self, refusal: Text | None = None) -> None:
        """After a key, a pointer that happens to rest on the board must not preview anything."""
        self._pointed = self._objection = None
        if refusal and self.picker:
            self.object_to(sentence(refusal), self.picker.walked.space)
            return
        self.changed.emit()
        if self.picker:
            announce(self._board, marking.spoken(self.picker, self._risks()))

    def _commit(self) -> None:
        self._turn.confirm()
        self._pointed = self._objection = None
        self.changed.emit()

    def _undo(self) -> None:
        if self.picker:
            self.picker.undo()
        else:
            self._turn.switch_on(-1)
        self._steered()

    def _ask_hint(self) -> None:
        if self._hints and self.hint_button.isEnabled():
            self.hint_wanted.emit()

    def _ask_before_walking_in(self) -> None:
        self._question = question = Question(
            self._board.parentWidget() or self,
            self.tr("Walk into the ghost?"),
            self.tr("You will be caught."),
        )
        question.answer(self.tr("Walk in"), self._commit, "danger")
        question.answer(self.tr("Choose again"), self._undo, "primary")
        question.open()

    def _ping(self, cell: int | None) -> None:
        position = self._turn.position
        if cell is not None and cell in position.game.maze.exits and self._turn.seats - {position.round}:
            self.told.emit(Ping(cell))

    def _point(self, cell: int | None) -> None:
        self._pointed, self._objection = cell, None
        if self.picker:
            self.changed.emit()

    def _press(self, cell: int, button: Qt.MouseButton) -> None:
        self._dragging = False
        self._held = cell if button == Qt.MouseButton.LeftButton and self._live else None
        if button == Qt.MouseButton.RightButton:
            self._ping(cell)

    def _drag(self, cell: int) -> None:
        if self._held is None or not (picker := self.picker):
            return
        # Only from the piece or from the tip of its route, so that a shaky click is still a click.
        self._dragging = self._dragging or picker.grab(self._held)
        if self._dragging:
            picker.drag_to(cell)
            self.changed.emit()

    def _release(self, cell: int | None) -> None:
        held, dragged, self._held, self._dragging = self._held, self._dragging, None, False
        if dragged:
            self._steered()
        elif held is not None and cell is not None and self._live:
            self._click(cell)

    def _pick(self, cell: int) -> bool:
        """An end, or else another ghost of this computer."""
        return bool(self.picker and self.picker.choose(cell)) or self._turn.switch_to_cell(cell)

    def _click(self, cell: int) -> None:
        picker = self.picker
        through = bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
        if picker and picker.move and cell == picker.walked.space and not through:
            self.confirm()
        elif (not through and self._pick(cell)) or (picker and picker.pass_through(cell)):
            self._steered()
        elif picker:
            self.object_to(sentence(picker.why_not(cell)), cell)
