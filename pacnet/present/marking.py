"""What the board and the line under it say about the move that is being entered."""

from collections.abc import Iterator, Mapping

from pacnet.present import narration
from pacnet.present.language import Language
from pacnet.present.overlay import Overlay, Tag, Trail
from pacnet.present.picker import RoutePicker
from pacnet.present.turn import Turn
from pacnet.rules import Route, RuleError, walk
from pacnet.rules.effects import GhostEaten
from pacnet.rules.position import Phase
from pacnet.rules.routes import forced_move
from pacnet.text import Text, joined, say


def overlay_for(turn: Turn, pointed: int | None, risks: Mapping[int, float], language: Language) -> Overlay:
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
    words = words_for(picker, preview or picker.path, risks)
    aimed = walk(picker.position, preview) if preview else walked
    deadly = aimed.catcher and aimed.piece == "pacman"
    return Overlay(
        piece=walked.piece,
        ends={end: risks.get(end) for end in picker.ends},
        catches=frozenset(end for end, route in picker.ends.items() if route.ending == "caught"),
        trails=tuple(trails),
        tag=Tag(aimed.space, language.words(words), "danger" if deadly else "good")
        if words.template
        else None,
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
        return words(say("Planned. It is played when its turn comes.")) if turn.open_to_change() else ""
    walked = picker.walked
    elsewhere = pointed is not None and pointed not in picker.ends and pointed not in walked.spaces
    if pointed is not None and elsewhere and pointed in walked.maze.exits and not picker.move:
        why = language.sentence(picker.why_not(pointed))
        return f"{why} {words(say('Click to pass through.'))}" if picker.way_to(pointed) else why
    if picker.move:
        return words(say("Click the space again, or press Enter."))
    if turn.spoilt == turn.piece:
        return words(say("Another ghost’s move has spoilt this plan. Choose again."))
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


def _outcome(route: Route, risk: float | None) -> list[Text]:
    if route.ending == "pellet":
        return [say("power!")]
    if route.ending == "cleared":
        return [say("clears the level!")]
    return [] if risk is None else [say("{risk} risk", risk=narration.percent(risk))]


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
