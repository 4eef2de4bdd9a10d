"""Play from here: any moment as the start of a new match. The original is never written to."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from pacnet.analysis.findings import MoveReview
from pacnet.bot_levels import Level
from pacnet.match.credits import Credits
from pacnet.match.header import TableOptions
from pacnet.match.players import Player
from pacnet.match.record import Match
from pacnet.rules.position import decision
from pacnet.table.visit import Hosting, NewTable
from pacnet_ui import i18n
from pacnet_ui.board.art import piece_icon
from pacnet_ui.bridge.library import Opened
from pacnet_ui.screens.levels import bot_levels
from pacnet_ui.widgets import Choice, Label, Question


def branch(opened: Opened, played: int, seat: int, bots: Level | None) -> NewTable:
    """Against bots of a level, or with None, as a table on the LAN. Dice and cards to come are fresh."""
    header = opened.match.header
    solo = Hosting(lan=False, start_when_full=True, bots=(bots,) * (header.game.seats - 1)) if bots else None
    return NewTable(
        game=header.game,
        title=header.title,
        options=TableOptions(hints=True) if solo else header.table.options,
        hosting=solo or Hosting(),
        seat=seat,
        events=tuple(opened.match.timeline.events[:played]),
        parent=opened.id,
        played_by=opened.credits.played_by(),
    )


def usual_level(match: Match) -> Level:
    """That of the match's own bots, if it had any."""
    seats = match.seating.seats if match.seating else ()
    return next((seat.bot for seat in seats if seat.bot), "normal")


def own_player(credits: Credits, name: str) -> Player | None:
    """The person with this name, or else the only person in the match."""
    people = credits.people()
    return Player(name) if name in people else Player(people[0]) if len(people) == 1 else None


def worst(mistakes: Iterable[MoveReview]) -> MoveReview | None:
    return max(mistakes, key=lambda move: abs(move.played.risk - move.bot.risk), default=None)


class BranchSheet(Question):
    def __init__(
        self, parent: QWidget, opened: Opened, played: int, start: Callable[[NewTable], object]
    ) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("BranchSheet", "Play from here"),
            QCoreApplication.translate(
                "BranchSheet",
                "A new match starts from this position, with fresh dice. This one stays as it is.",
            ),
            520,
        )
        position = opened.match.timeline.position(played)
        due, seats = decision(position), {}
        for seat, name in enumerate(opened.names.at(played)):
            seats[seat] = f"{name} · {', '.join(map(i18n.piece_name, position.pieces_of(seat)))}"
        self.seat = Choice(self.tr("Your seat"), seats, due.seat if due else position.round)
        for seat in seats:
            self.seat.setItemIcon(seat, piece_icon(position.pieces_of(seat)[0]))
        self.level = Choice(self.tr("Opponents"), bot_levels(), usual_level(opened.match))
        for box in (self.seat, self.level):
            self.fields.addWidget(Label(box.accessibleName(), "small"))
            self.fields.addWidget(box)

        def play(lan: bool) -> None:
            start(branch(opened, played, self.seat.value, None if lan else self.level.value))

        self.answer(self.tr("Cancel"), role="quiet")
        self.answer(self.tr("Host on the LAN"), lambda: play(lan=True))
        self.answer(self.tr("Play against bots"), lambda: play(lan=False), "primary")
