"""What the board and the line under it say about the move that is being entered."""

from collections.abc import Iterator, Mapping
from typing import Literal

from pacnet.present import narration
from pacnet.present.language import Language
from pacnet.present.overlay import End, Mark, Overlay, Prize, Tag, Trail, trail_cells
from pacnet.present.picker import RoutePicker
from pacnet.present.turn import Turn
from pacnet.rules import Position, Route, RuleError, walk
from pacnet.rules.effects import GhostEaten
from pacnet.rules.pieces import Piece
from pacnet.rules.position import Phase
from pacnet.rules.routes import forced_move
from pacnet.text import Text, joined, say

#: From this chance of being caught on, a risk is high.
HIGH_RISK = 0.5
#: What each mark of risk is called.
LEGEND: Mapping[Mark, Text] = {
    "safe": say("safe"),
    "low": say("risky"),
    "high": say("very risky"),
    "deadly": say("deadly"),
}
_TONES: Mapping[Mark, Literal["warning", "danger"]] = {"low": "warning", "high": "danger", "deadly": "danger"}


def mark_for(risk: float | None) -> Mark:
    if risk is None:
        return "plain"
    return "safe" if not risk else "low" if risk < HIGH_RISK else "high" if risk < 1 else "deadly"


def overlay_for(
    turn: Turn, pointed: int | None, risks: Mapping[int, float], language: Language, all_numbers: bool
) -> Overlay:
    trails = list(_team_trails(turn))
    if turn.sent and turn.sent.piece == "pacman":
        trails.append(Trail("pacman", turn.position.pacman, turn.sent.path))
    if not (picker := turn.picker):
        return Overlay(trails=tuple(trails), prizes=_planned_catch(turn.position, trails))
    walked = picker.walked
    start, preview = walked.spaces[0], preview_of(picker, pointed)
    if preview:
        trails.append(Trail(walked.piece, start, preview, "loose" if picker.chosen else "firm"))
    if picker.chosen or not preview:
        trails.append(Trail(walked.piece, start, picker.path))
    aimed = walk(picker.position, preview) if preview else walked
    numbered = picker.ends if all_numbers else (aimed.space, walked.space) if picker.move else (pointed,)
    ends = {
        end: _end(route, walked.piece, risks.get(end), end in numbered) for end, route in picker.ends.items()
    }
    words = words_for(picker, aimed.path, risks)
    mark = ends[aimed.space].mark if aimed.may_end and aimed.space in ends else "plain"
    return Overlay(
        piece=walked.piece,
        ends=ends,
        prizes={space: _prize(picker.position, walked.piece, space, language) for space in picker.prizes},
        trails=tuple(trails),
        tag=Tag(aimed.space, language.words(words), _TONES.get(mark, "good")) if words.template else None,
    )


def preview_of(picker: RoutePicker, pointed: int | None) -> str:
    """The route that a click would choose, if it is another than the one entered."""
    route = picker.ends.get(pointed) if pointed is not None else None
    return route.path if route and route.path != picker.path else ""


def words_for(picker: RoutePicker, path: str, risks: Mapping[int, float]) -> Text:
    """What a route comes to."""
    if not path:
        return Text("")
    walked = walk(picker.position, path)
    if walked.catcher:
        return say("You would be caught!") if walked.piece == "pacman" else say("Catch him!")
    parts = [narration.gain(walked.points)] if walked.piece == "pacman" else []
    parts += narration.happenings([effect for effect in walked.effects if isinstance(effect, GhostEaten)])
    if walked.legal_steps():
        parts.append(say("%n step(s) left", n=walked.steps_left))
    if (route := picker.ends.get(walked.space)) and route.path == path:
        parts += _outcome(route, risks.get(route.end))
    return joined(" · ", parts)


def advice_for(turn: Turn, pointed: int | None, language: Language) -> str:
    """What to do next, or why the space under the pointer is no end."""
    words = language.words
    if not (picker := turn.picker):
        if turn.position.phase is Phase.GHOSTS and turn.seats == {turn.position.round}:
            return words(say("The ghosts are conferring…"))
        if turn.proposed:
            return words(say("Press Go, or click a ghost to change its route."))
        return (
            words(say("Ready. Until it moves, a click on a ghost takes it back."))
            if turn.may_take_back()
            else ""
        )
    walked = picker.walked
    elsewhere = pointed is not None and pointed not in picker.ends and pointed not in walked.spaces
    if pointed is not None and elsewhere and pointed in walked.maze.exits and not picker.move:
        why = language.sentence(picker.why_not(pointed))
        return f"{why} {words(say('Click to pass through.'))}" if picker.way_to(pointed) else why
    if picker.move and walked.piece != "pacman":
        return words(say("Click where it should end, or press Enter for this route."))
    if picker.move:
        return words(say("Click the space again, or press Enter."))
    if turn.spoilt == turn.piece:
        return words(say("Another ghost’s move has spoilt this plan. Choose again."))
    if walked.piece != "pacman":
        return words(say("Click a ring to send the ghost there."))
    return words(say("Click a ring, or steer with the arrow keys."))


def spoken(picker: RoutePicker, risks: Mapping[int, float]) -> Text:
    """The route so far, and the ways on, for a screen reader."""
    walked = picker.walked
    ways = joined(", ", (narration.DIRECTIONS[step] for step in walked.legal_steps()))
    return narration.sentences(
        narration.directions(picker.path),
        narration.place(walked.maze, walked.space),
        words_for(picker, picker.path, risks),
        say("Open: {ways}", ways=ways) if ways.template else ways,
    )


def _planned_catch(position: Position, trails: list[Trail]) -> dict[int, Prize]:
    hunters = (each for each in trails if each.piece != "pacman" and not position.ghost(each.piece).eyes)
    caught = any(trail_cells(position.game.maze, trail)[-1] == position.pacman for trail in hunters)
    return {position.pacman: Prize(catch=True)} if caught else {}


def _end(route: Route, piece: Piece, risk: float | None, numbered: bool) -> End:
    if route.ending == "caught" and piece == "pacman":
        return End("deadly")
    return End(mark_for(risk), narration.percent(risk) if risk and numbered else "")


def _prize(position: Position, piece: Piece, space: int, language: Language) -> Prize:
    if piece != "pacman":
        return Prize(catch=True)
    edible = position.power and any(ghost.space == space and not ghost.eyes for ghost in position.ghosts)
    fruit = position.fruit if space == position.game.maze.fruit else None
    points = (position.game.options.ghost if edible else 0) + (fruit or 0)
    return Prize(label=language.words(narration.gain(points)) if points else "")


def _outcome(route: Route, risk: float | None) -> list[Text]:
    if route.ending == "pellet":
        return [say("power!")]
    if route.ending == "cleared":
        return [say("clears the level!")]
    return [] if risk is None else [say("{risk} risk", risk=narration.percent(risk)) if risk else say("safe")]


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
