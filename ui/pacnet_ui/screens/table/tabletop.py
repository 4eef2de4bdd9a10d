"""The board with all that shows and enters moves. It knows nothing of the network."""

from collections.abc import Sequence, Set
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QStackedWidget, QWidget

from pacnet.match.timeline import Moment
from pacnet.present import narration
from pacnet.present.overlay import Trail
from pacnet.present.turn import Turn
from pacnet.rules import Draw, Position, Roll
from pacnet.rules.effects import Ate, Effect, GhostEaten, Moved
from pacnet.rules.pieces import GHOSTS, Piece
from pacnet.rules.position import decision
from pacnet_ui import i18n
from pacnet_ui.board.panels import CardPanel, DicePanel, SeatsPanel
from pacnet_ui.board.view import BoardView
from pacnet_ui.screens.table.controls import Controls
from pacnet_ui.screens.table.headline import Headline
from pacnet_ui.screens.table.look_back import LookBack
from pacnet_ui.screens.table.playback import Playback
from pacnet_ui.screens.table.standings import Standings
from pacnet_ui.settings import Settings
from pacnet_ui.sound import Sounds
from pacnet_ui.theme import px
from pacnet_ui.widgets import announce, column, row

_PING_MILLISECONDS = 3000
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr)


class TableTop(QWidget):
    """Its owner calls `follow` as the match goes on, and may add widgets to `notices` and `side`."""

    #: The number of events that it answers, and a Move of a player here.
    played = Signal(int, object)
    #: What is on the board has changed.
    progressed = Signal()

    def __init__(
        self,
        settings: Settings,
        first: Position,
        moments: Sequence[Moment],
        names: Sequence[str],
        hints: bool,
    ) -> None:
        super().__init__()
        self._settings = settings
        self._pings: list[tuple[int, Piece]] = []
        self._standings: Standings | None = None
        self._called: tuple[int, Piece | None] = (-1, None)
        self._close_up = True
        #: A space that is pointed out for as long as a move is being chosen.
        self.target: int | None = None
        self.board = BoardView()
        self.seats, self.dice, self.card = SeatsPanel(), DicePanel(), CardPanel()
        self.headline = Headline(names)
        self.sounds = Sounds(settings, self)
        self.playback = Playback(self.board, settings, first, moments)
        self.turn = Turn(self.playback.position)
        self.controls = Controls(self.board, self.turn, hints)
        self.look_back = LookBack(self.playback, self.board)
        self._lay_out()
        self.seats.show_names(names)
        self.controls.changed.connect(self.refresh)
        self.playback.began.connect(self._begin)
        self.playback.stood.connect(self._stand)
        self.playback.skipped.connect(self._tell_skipped)
        self.board.reached.connect(self._reach)
        self.board.pressed.connect(self._skip)
        self.setFocusProxy(self.board)
        self.board.setAccessibleDescription(self.tr("Press I to hear the position, and ? for all keys."))
        self._stand()

    @property
    def live(self) -> bool:
        """Whether the board has got to the roll or card in play. Ghosts plan on while their mates move."""
        playback = self.playback
        return playback.shown >= self.turn.began and not (playback.looking_back or playback.between_rounds)

    def follow(self, moments: Sequence[Moment], seats: Set[int]) -> None:
        """All the moments so far, and the seats that are played by hand here."""
        self.turn.follow(moments[-1].after if moments else self.turn.position, len(moments), seats)
        self.playback.follow(moments)
        self.refresh()

    def ping(self, space: int, piece: Piece) -> None:
        self._pings = [*self._pings[-7:], ping := (space, piece)]
        QTimer.singleShot(_PING_MILLISECONDS, self, partial(self._forget_ping, ping))
        self.sounds.play("ping")
        place = i18n.words(narration.place(self.turn.position.game.maze, space))
        announce(
            self.board,
            self.tr("{ghost} points at {place}.").format(ghost=i18n.piece_name(piece), place=place),
        )
        self.refresh()

    def refresh(self) -> None:
        turn, playback = self.turn, self.playback
        if move := turn.take_due_move():
            self.played.emit(turn.played, move)
        overlay = self.controls.refresh(self.live)
        pings = list(self._pings)
        if self.target is not None and overlay.piece:
            pings.append((self.target, overlay.piece))
        self.board.set_overlay(
            replace(overlay, trails=(*self._last_move(), *overlay.trails), pings=tuple(pings))
        )
        self.card.show_ready([ghost for ghost in GHOSTS if self.live and turn.team.ready(ghost)])
        self._footer.setCurrentWidget(self.look_back if playback.looking_back else self.controls)
        self.look_back.show_wanted(bool(turn.piece))
        self._write_headline()
        self._aim_view()
        self._call_player()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _MODIFIER_KEYS or event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        ):
            event.ignore()
        elif key == Qt.Key.Key_I:
            board = i18n.words(narration.describe_position(self.playback.position, self.headline.names))
            announce(self.board, f"{board} {self.headline.title.text()}")
        elif key == Qt.Key.Key_Z:
            self._close_up = not self._close_up
            self.refresh()
        elif not (self.look_back.take_key(event) or self.controls.take_key(event)):
            self._skip()
            event.ignore()

    def _lay_out(self) -> None:
        self._footer = QStackedWidget()
        self._footer.setFixedHeight(px(42))
        self._footer.addWidget(self.controls)
        self._footer.addWidget(self.look_back)
        self._middle = QGridLayout()
        self._middle.addWidget(self.board, 0, 0)
        self.notices = column(spacing=6)
        self.side = column(self.seats, self.dice, self.card, spacing=8)
        side = QWidget(minimumWidth=px(320), maximumWidth=px(420))
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        side.setLayout(self.side)
        main = column(self.headline, self.notices, (self._middle, 1), self._footer, spacing=4)
        self.setLayout(row(6, (main, 72), (side, 28), spacing=16, margin=12))

    def _skip(self) -> None:
        if self.playback.busy and not self.controls.picker:
            self.playback.skip()

    def _begin(self, moment: Moment, seconds: float) -> None:
        seconds = 0 if self._settings.reduced_motion else seconds
        if isinstance(moment.event, Roll):
            self.dice.show_position(moment.after, seconds)
        elif isinstance(moment.event, Draw):
            self.card.show_position(moment.after, seconds)
        self.sounds.begin(moment)
        announce(self.board, i18n.words(narration.describe(moment, self.headline.names)))

    def _reach(self, effect: Effect) -> None:
        self.sounds.effect(effect)
        if isinstance(effect, Ate | GhostEaten):
            self.seats.add_points(effect.points)

    def _tell_skipped(self, moments: Sequence[Moment]) -> None:
        announce(
            self.board,
            " ".join(i18n.words(narration.describe(moment, self.headline.names)) for moment in moments[-6:]),
        )

    def _stand(self) -> None:
        position, names = self.playback.position, self.headline.names
        for panel in (self.seats, self.dice, self.card):
            panel.show_position(position)
        if self._standings:
            self._standings.hide()
            self._standings.deleteLater()
        self._standings = Standings(position, names) if self.playback.between_rounds else None
        if self._standings:
            self._middle.addWidget(self._standings, 0, 0)
        self.refresh()
        self.progressed.emit()

    def _last_move(self) -> list[Trail]:
        """Where nothing is seen to move, a trace shows how the pieces got to where they are."""
        playback = self.playback
        if not (playback.looking_back or self._settings.reduced_motion):
            return []
        upto = playback.shown + bool(playback.backlog)
        moments = playback.moments[max(upto - (1 if playback.looking_back else 6), 0) : upto]
        return [
            Trail(moved.piece, moved.spaces[0], moved.path, "past")
            for moment in moments
            for moved in moment.effects
            if isinstance(moved, Moved) and moment.before.round == playback.position.round
        ]

    def _write_headline(self) -> None:
        playback, picker = self.playback, self.controls.picker
        if playback.looking_back:
            self.headline.show_past(
                playback.position, playback.moments[playback.shown - 1] if playback.shown else None
            )
        elif playback.between_rounds:
            self.headline.show_standings(playback.position)
        elif picker:
            due = decision(self.turn.position)
            self.headline.show_choice(picker.position, now=bool(due and due.piece == self.turn.piece))
        else:
            self.headline.show_waiting(playback.position)

    def _aim_view(self) -> None:
        picker = self.controls.picker
        due = None if self.playback.looking_back else decision(self.playback.position)
        if picker and self._close_up:
            self.board.close_up(picker.reach)
        elif not (self._close_up and due and due.seat in self.turn.seats):
            # The board stays close until the player's own piece has arrived.
            self.board.close_up(())

    def _call_player(self) -> None:
        """Once for each choice, and also while the player looks back or the window is out of sight."""
        turn = self.turn
        choice = (turn.began, turn.piece)
        if turn.piece and choice != self._called and (self.live or self.playback.looking_back):
            first = self._called[0] != turn.began
            self._called = choice
            announce(self.board, self.headline.title.text())
            if first and not self.isActiveWindow():
                QApplication.alert(self.window())
                self.sounds.play("your_turn")

    def _forget_ping(self, ping: tuple[int, Piece]) -> None:
        self._pings = [each for each in self._pings if each is not ping]
        self.refresh()
