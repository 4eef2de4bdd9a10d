"""The best rounds and each player's record, for one set of rules and one maze at a time, solo or shared."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QWidget,
)

from pacnet.match.scores import HighScore, League, leagues
from pacnet_ui.bridge.library import Saved
from pacnet_ui.screens.matches import naming
from pacnet_ui.screens.matches.figures import figures_table, fill
from pacnet_ui.screens.matches.thumbnails import paint_thumbnail
from pacnet_ui.widgets import ElidedLabel, Label, Panel, Picture, column, row

MOST_ROUNDS = 50


class HighScores(QWidget):
    #: With the path of a match.
    replay_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._matches: Sequence[Saved] = ()
        self._leagues: list[League] = []
        self.choice = QComboBox()
        self.choice.setAccessibleName(self.tr("Rules and maze"))
        self.choice.currentIndexChanged.connect(self._show_league)
        self._maze, self._note = Picture(80, self._paint_maze), ElidedLabel(role="small")
        best, players = self.tr("Best rounds"), self.tr("Players")
        self.rounds = figures_table(
            best, self.tr("Player"), self.tr("Points"), self.tr("Level"), self.tr("Played")
        )
        self.records = figures_table(
            players,
            self.tr("Player"),
            self.tr("Matches"),
            self.tr("Wins"),
            self.tr("Best"),
            self.tr("Average"),
        )
        self.records.verticalHeader().hide()
        self._footnote = Label(self.tr("* From a branch or a seeded table"), "small")
        self.rounds.activated.connect(self._watch)
        panels = (
            (Panel(Label(best, "heading"), self.rounds, self._footnote), 10),
            (Panel(Label(players, "heading"), self.records), 11),
        )
        self.setLayout(
            column(row(self._maze, (column(self.choice, self._note, spacing=4), 1)), (row(*panels), 1))
        )

    def show_matches(self, matches: Sequence[Saved]) -> None:
        if matches == self._matches and self._leagues:
            return
        before = self._league
        self._matches, self._leagues = matches, leagues([saved.summary for saved in matches])
        self.choice.clear()
        seen = Counter[str]()
        for league in self._leagues:
            company = self.tr("With friends") if league.shared else self.tr("Solo")
            seen[name := f"{company} · {naming.setup_name(league.setup)}"] += 1
            self.choice.addItem(name if seen[name] == 1 else f"{name} ({seen[name]})")
            if before and (league.setup, league.shared) == (before.setup, before.shared):
                self.choice.setCurrentIndex(self.choice.count() - 1)
        self.choice.setVisible(bool(self._leagues))
        self._show_league()

    @property
    def _league(self) -> League | None:
        index = self.choice.currentIndex()
        return self._leagues[index] if 0 <= index < len(self._leagues) else None

    def _show_league(self) -> None:
        league = self._league
        scores, records = (league.high_scores[:MOST_ROUNDS], league.records) if league else ([], [])
        # Reversed, so that each player's best round is the one that stays.
        best = {high.player: _marked(high) for high in reversed(league.high_scores)} if league else {}
        fill(self.rounds, [(high.player, _marked(high), high.level, self._played(high)) for high in scores])
        fill(
            self.records,
            [
                (each.player, each.matches, each.wins, best.get(each.player, 0), each.average)
                for each in records
            ],
        )
        self._footnote.setVisible(any(naming.origins(high.match) for high in scores))
        apart = self.tr("Scores are compared only under the same rules, maze and deck.")
        empty = self.tr("Play a round to its end, and its score is here.")
        self._note.setText(naming.house_rules(league.setup) or apart if league else empty)
        self._maze.setVisible(bool(league))
        self._maze.update()

    def _played(self, high: HighScore) -> str:
        return "* " * bool(naming.origins(high.match)) + naming.day(high.match)

    def _watch(self, index: QModelIndex) -> None:
        if league := self._league:
            match = league.high_scores[index.row()].match
            self.replay_requested.emit(next(saved.path for saved in self._matches if saved.summary is match))

    def _paint_maze(self, painter: QPainter, box: QRectF) -> None:
        if league := self._league:
            paint_thumbnail(painter, box, league.setup)


def _marked(high: HighScore) -> str:
    return naming.score(high.match, high.seat)
