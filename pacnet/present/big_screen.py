"""The table as a television shows it to the whole room: one page at a time, and nothing secret."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from pacnet.match.timeline import Moment
from pacnet.present.company import Company
from pacnet.present.evening.flow import Flow
from pacnet.present.evening.lobby import LobbyPage, lobby_page
from pacnet.present.evening.person import Person, is_attended, listed
from pacnet.present.evening.results import Results, results, what_next
from pacnet.present.inputs import Finished, Preferences
from pacnet.present.language import Language
from pacnet.present.narration import short
from pacnet.present.scene import Scene
from pacnet.present.viewer import Viewer
from pacnet.rules import Position
from pacnet.rules.pieces import Piece
from pacnet.rules.position import decision
from pacnet.rules.wording import marked
from pacnet.table.view import Stage, TableView, Update
from pacnet.text import Text, say

#: Nobody presses a button on a television. After this long, the results make way for what comes next.
RESULTS_SECONDS = 12.0


class PhoneInvitation(Struct, frozen=True):
    #: The rows of a QR code, with 1 for dark and no border.
    code: tuple[bytes, ...]
    #: What to type instead of scanning.
    address: str
    advice: str = ""


class Idle(Struct, frozen=True):
    text: str


class Gathering(Struct, frozen=True):
    lobby: LobbyPage
    status: str
    #: How to join from a computer. Empty if the table is not on the network.
    how_to_join: str


class ScoreLine(Struct, frozen=True):
    name: str
    #: Whether nobody is there to play the seat.
    missing: bool
    #: The matches that its player has won this evening.
    wins: int
    pieces: tuple[Piece, ...]
    #: Which of them is to move.
    moving: Piece | None
    #: Empty until the seat's round has begun.
    score: str


class Playing(Struct, frozen=True, kw_only=True):
    scene: Scene
    scores: tuple[ScoreLine, ...]
    #: Who is missing.
    notice: str
    #: Empty unless the table is paused.
    paused: str


class Ended(Struct, frozen=True):
    results: Results
    status: str


Page = Idle | Gathering | Playing | Ended


class BigScreen:
    """Tell it what happens, and then paint its `page`. It stands for nobody, and gives no orders."""

    def __init__(self, language: Language, preferences: Preferences) -> None:
        self._language, self._preferences = language, preferences
        self._view = TableView(stage=Stage.CLOSED)
        self._moments: list[Moment] = []
        self._flow = Flow()
        #: The match on the board, with its viewer and that one's last scene.
        self._board: tuple[str, Viewer, Scene] | None = None
        #: What Pac-Man has won so far in the move that is being shown.
        self._won = 0

    @property
    def page(self) -> Page:
        shown, ending, person = self._flow.page, self._flow.ending, Person(self._view, self._language)
        if shown and shown.kind == "results" and ending:
            return Ended(results(person._replace(view=ending.view), ending.moments), what_next(person).status)
        if shown and shown.kind == "table" and self._board:
            return self._playing(*self._board[1:])
        if shown and self._view.stage is Stage.LOBBY:
            return _gathering(person)
        return Idle(self._language.words(say("Host or join a table on the computer, and it appears here.")))

    def follow(self, update: Update) -> None:
        # Plans, pings, chat and hints end here, whichever seats this computer has.
        public = Update(view=_for_everyone(update.view), played=update.played, moments=update.moments)
        if _match_of(public.view) != _match_of(self._view):
            self._moments = []
        if public.moments:
            self._moments[public.played :] = public.moments
        self._view = public.view
        if self._view.stage in (Stage.CLOSED, Stage.CONNECTING):
            self._flow, self._board = Flow(), None
            return
        self._flow.follow(self._view, self._moments)
        self._tell(public)

    def finish(self, act: int) -> None:
        """The act of the page's scene with this number has had its time."""
        self._tell(Finished(act))

    def add_points(self, points: int) -> None:
        """Count Pac-Man's score up while he is on his way."""
        self._won += points

    def move_on(self) -> None:
        """The results have been shown for RESULTS_SECONDS."""
        self._flow.move_on()
        self._tell(Update(view=self._view, played=len(self._moments)))

    def _tell(self, what: Update | Finished) -> None:
        if not (shown := self._flow.page) or shown.kind != "table":
            self._board = None
            return
        if self._board and self._board[0] == shown.match:
            _, viewer, before = self._board
            scene = viewer.handle(what).scene
            self._won *= scene.act == before.act
        else:
            viewer = Viewer(Update(view=self._view, moments=tuple(self._moments)), self._language, seats=())
            scene, self._won = viewer.handle(self._preferences).scene, 0
        self._board = (shown.match, viewer, scene)
        if scene.position.over:
            self._flow.board_finished()

    def _playing(self, viewer: Viewer, scene: Scene) -> Playing:
        view = viewer.company.view
        paused = say("Paused by {name}", name=short(view.paused_by)) if view.paused_by else say("Paused")
        return Playing(
            scene=scene,
            scores=tuple(self._scores(viewer.company, scene.position)),
            notice=scene.banners[0].text if scene.banners else "",
            paused="" if view.paused_by is None else self._language.words(paused),
        )

    def _scores(self, company: Company, position: Position) -> Iterator[ScoreLine]:
        due, view = decision(position), company.view
        wins = {(tally.name.casefold(), tally.bot): tally.wins for tally in view.standings}
        for seat, (name, each) in enumerate(zip(company.names, view.seats, strict=True)):
            score = self._language.number(position.scores[seat] + self._won * (seat == position.round))
            yield ScoreLine(
                name,
                (each.away or each.open) and not each.bot,
                wins.get((each.name.casefold(), bool(each.bot) and not each.away), 0),
                position.pieces_of(seat),
                due.piece if due and due.seat == seat else None,
                marked(score, position.game.options, seat) if seat <= position.round else "",
            )


def _for_everyone(view: TableView) -> TableView:
    """Without what is only this computer's business."""
    return replace(
        view,
        seats=tuple(replace(seat, mine=False) for seat in view.seats),
        waiting=tuple(replace(each, mine=False) for each in view.waiting),
        organising=False,
        not_saving=None,
        offer=False,
    )


def _match_of(view: TableView) -> str | None:
    return view.header.table.match if view.header else None


def _gathering(person: Person) -> Gathering:
    lobby, words = lobby_page(person), person.language.words
    how = say("On a computer, open pacnet and choose this table.")
    if person.view.passcode:
        how = say("On a computer, open pacnet, choose this table and ask for its passcode.")
    status = lobby.notice.text if lobby.notice else words(_status(person.view))
    return Gathering(lobby, status, words(how) if lobby.addresses else "")


def _status(view: TableView) -> Text:
    if sum(not seat.open for seat in view.seats) <= 1:
        return say("Waiting for players…")
    if view.start_when_full:
        return say("The match starts when every seat is taken.")
    asked = (seat for seat in view.seats if is_attended(seat) and not seat.release_1)
    if slow := [short(seat.name) for seat in asked if not seat.ready and seat.name != view.organiser]:
        return say("Not ready yet: {names}.", names=listed(slow))
    if view.organiser:
        return say("{name} starts the match.", name=short(view.organiser))
    return say("The host starts the match.")
