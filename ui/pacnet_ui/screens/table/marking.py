"""What the board and the line under it say about the move that is being entered."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QCoreApplication

from pacnet.present import narration
from pacnet.present.narration import percent
from pacnet.present.overlay import Overlay, Tag, Trail
from pacnet.present.picker import RoutePicker
from pacnet.present.turn import Turn
from pacnet.rules import Route, RuleError, walk
from pacnet.rules.effects import GhostEaten
from pacnet.rules.position import Phase
from pacnet.rules.routes import forced_move
from pacnet_ui import i18n
from pacnet_ui.i18n import number, sentence


def overlay_for(turn: Turn, pointed: int | None, risks: Mapping[int, float]) -> Overlay:
    trails = list(_team_trails(turn))
    if turn.sent and turn.sent.piece == "pacman":
        trails.append(Trail("pacman", turn.position.pacman, turn.sent.path))
    if not (picker := turn.picker):
        return Overlay(trails=tuple(trails))
    walked = picker.walked
    start, preview = walked.spaces[0], preview_of(picker, pointed)
    if preview:
        trails.append(Trail(walked.piece, start, preview, "loose" if picker.chosen else "firm"))
    if picker.chosen or not preview:
        trails.append(Trail(walked.piece, start, picker.path))
    return Overlay(
        piece=walked.piece,
        ends={end: risks.get(end) for end in picker.ends},
        catches=frozenset(end for end, route in picker.ends.items() if route.ending == "caught"),
        trails=tuple(trails),
        tag=tag_for(picker, preview or picker.path, risks),
    )


def preview_of(picker: RoutePicker, pointed: int | None) -> str:
    """The route that a click would choose, if it is another than the one entered."""
    route = picker.ends.get(pointed) if pointed is not None else None
    return route.path if route and route.path != picker.path else ""


def tag_for(picker: RoutePicker, path: str, risks: Mapping[int, float]) -> Tag | None:
    if not path:
        return None
    walked = walk(picker.position, path)
    if walked.catcher and walked.piece == "pacman":
        return Tag(walked.space, QCoreApplication.translate("Table", "You would be caught!"), "danger")
    if walked.catcher:
        return Tag(walked.space, QCoreApplication.translate("Table", "Catch him!"))
    parts = [f"+{number(walked.points)}"] if walked.piece == "pacman" else []
    parts += map(i18n.words, narration.happenings([e for e in walked.effects if isinstance(e, GhostEaten)]))
    if walked.legal_steps():
        parts.append(QCoreApplication.translate("Table", "%n step(s) left", "", walked.steps_left))
    if (route := picker.ends.get(walked.space)) and route.path == path:
        parts += _outcome(route, risks.get(route.end))
    return Tag(walked.space, " · ".join(parts)) if parts else None


def advice_for(turn: Turn, pointed: int | None) -> str:
    """What to do next, or why the space under the pointer is no end."""
    if not (picker := turn.picker):
        if turn.position.phase is Phase.GHOSTS and turn.seats == {turn.position.round}:
            return QCoreApplication.translate("Table", "The ghosts are conferring…")
        changeable = turn.open_to_change()
        return (
            QCoreApplication.translate("Table", "Planned. It is played when its turn comes.")
            if changeable
            else ""
        )
    walked = picker.walked
    elsewhere = pointed is not None and pointed not in picker.ends and pointed not in walked.spaces
    if pointed is not None and elsewhere and pointed in walked.maze.exits and not picker.move:
        why = sentence(picker.why_not(pointed))
        if picker.way_to(pointed):
            return f"{why} " + QCoreApplication.translate("Table", "Click to pass through.")
        return why
    if picker.move:
        return QCoreApplication.translate("Table", "Click the space again, or press Enter.")
    if turn.spoilt == turn.piece:
        return QCoreApplication.translate("Table", "Another ghost’s move has spoilt this plan. Choose again.")
    return QCoreApplication.translate("Table", "Click a ring, or steer with the arrow keys.")


def spoken(picker: RoutePicker, risks: Mapping[int, float]) -> str:
    """The route so far, and the ways on, for a screen reader."""
    walked, tag = picker.walked, tag_for(picker, picker.path, risks)
    parts = [
        i18n.words(narration.directions(picker.path)),
        i18n.words(narration.place(walked.maze, walked.space)),
        tag.text if tag else "",
    ]
    if ways := ", ".join(i18n.words(narration.DIRECTIONS[s]) for s in walked.legal_steps()):
        parts.append(QCoreApplication.translate("Table", "Open: {ways}").format(ways=ways))
    return ". ".join(filter(None, parts)) + "."


def _outcome(route: Route, risk: float | None) -> list[str]:
    if route.ending == "pellet":
        return [QCoreApplication.translate("Table", "power!")]
    if route.ending == "cleared":
        return [QCoreApplication.translate("Table", "clears the level!")]
    return (
        []
        if risk is None
        else [QCoreApplication.translate("Table", "{risk} risk").format(risk=percent(risk))]
    )


def _team_trails(turn: Turn) -> Iterator[Trail]:
    if turn.seats <= {turn.position.round}:
        return
    for ghost, expected in turn.team.outlook(turn.position).items():
        forced = forced_move(expected)
        own = turn.pickers.get(ghost)
        path = forced.path if forced else own.path if own else turn.team.path(ghost)
        if ghost == turn.piece or not path:
            continue
        try:
            start = walk(expected, path).spaces[0]
        except RuleError:
            continue
        yield Trail(ghost, start, path, "firm" if forced or turn.team.ready(ghost) else "loose")
