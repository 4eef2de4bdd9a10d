"""The table as a television shows it to the whole room: one page at a time, and nothing secret."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from pacnet.match.timeline import Moment
from pacnet.present import headlines, narration
from pacnet.present.beats import Beat
from pacnet.present.company import Company
from pacnet.present.evening.flow import Flow
from pacnet.present.evening.lobby import LobbyPage, lobby_page
from pacnet.present.evening.person import Person, is_attended, listed
from pacnet.present.evening.results import Results, results, what_next
from pacnet.present.frame import Caption, Frame
from pacnet.present.inputs import Finished, Preferences
from pacnet.present.language import Language
from pacnet.present.narration import short
from pacnet.present.scene import Scene
from pacnet.present.viewer import Viewer
from pacnet.rules import Position
from pacnet.rules.grid import Grid
from pacnet.rules.pieces import Piece
from pacnet.rules.position import decision
from pacnet.rules.wording import marked
from pacnet.table.view import Stage, TableView, Update
from pacnet.text import Text, joined, say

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
    #: Such as "Match 3 · About 25 minutes for 4 players".
    about: str
    status: str
    #: Over the ways to join. At a full table, those who come can only watch.
    welcome: str
    #: How to join from a computer. Empty if nobody can.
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
    #: The dots that are left, and the turn.
    progress: str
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
        act = self._board[2].act if self._board and self._board[0] == _match_of(self._view) else None
        self._tell(public)
        # The board stops holding a catch once somebody has played on.
        if act and not act.moment and _someone_moved(public):
            self.finish(act.number)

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
        position, due = scene.position, None if scene.act else decision(scene.position)
        progress = [*[narration.dots_left(position)] * (not position.power), narration.turn_count(position)]
        return Playing(
            # The piece that everyone waits for wears its halo.
            scene=replace(scene, overlay=replace(scene.overlay, piece=due.piece if due else None)),
            progress=self._language.words(joined(" · ", progress)),
            scores=tuple(self._scores(viewer.company, position)),
            notice=scene.banners[0].text if scene.banners else "",
            paused="" if view.paused_by is None else self._language.words(headlines.paused(view.paused_by)),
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


def with_notes_as_captions(frame: Frame, grid: Grid) -> Frame:
    """Why a ghost has to stop is too long to be written large beside it."""
    notes = [spark for spark in frame.sparks if spark.kind == "note"]
    if not notes:
        return frame
    others = tuple(spark for spark in frame.sparks if spark.kind != "note")
    about = tuple(grid.at(int(each.x), min(max(int(each.y), 0), grid.height - 1)) for each in frame.sparks)
    beat = Beat("blocked", notes[0].text, piece=(*others, *notes)[0].piece)
    return frame._replace(sparks=others, caption=Caption(beat, about))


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


def _someone_moved(update: Update) -> bool:
    movers = (decision(moment.before) for moment in update.moments)
    return any(due and not update.view.seats[due.seat].bot for due in movers)


def _match_of(view: TableView) -> str | None:
    return view.header.table.match if view.header else None


def _gathering(person: Person) -> Gathering:
    lobby, view, words = lobby_page(person), person.view, person.language.words
    how = say("On a computer, open pacnet and choose this table.")
    if view.passcode:
        how = say("On a computer, open pacnet, choose this table and ask for its passcode.")
    status = lobby.notice.text if lobby.notice else words(_status(view))
    assert view.header, "a lobby has a game"
    table, room = view.header.table, any(seat.open for seat in view.seats)
    seeded = words(say("Seeded")) if table.seeded else ""
    return Gathering(
        lobby,
        " · ".join(filter(None, (lobby.badge, seeded, lobby.length))),
        status,
        words(say("Join in!") if room else say("Come and watch!")),
        words(how) if lobby.addresses and (room or table.options.watchers) else "",
    )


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
