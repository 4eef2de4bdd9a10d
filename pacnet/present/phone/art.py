"""The board as SVG, in hundredths of a cell. The shapes that it names are in the page."""

from collections.abc import Collection, Iterable, Iterator, Set
from functools import lru_cache

from pacnet.present.frame import Caption, CardFace, Figure, Frame, Spark, centre
from pacnet.present.language import Language
from pacnet.present.narration import INITIALS, PIECES
from pacnet.present.outlines import XY, loops
from pacnet.present.overlay import Overlay, Trail, trail_cells, trail_lines
from pacnet.present.phone.elements import Element, Parts, element
from pacnet.rules.grid import GATE, PEN, STEPS, WALL, Grid
from pacnet.rules.maze import members
from pacnet.rules.pieces import Piece

_ANGLES = {"R": 0, "D": 90, "L": 180, "U": 270, "": 0}
_RISKY = ("low", "high", "deadly")


@lru_cache(maxsize=4)
def maze(grid: Grid) -> list[Element]:
    pen = {grid.xy(cell) for cell in grid.find(PEN)}
    doors, edges = [], []
    for cell in (cell for cell, mark in enumerate(grid.cells) if mark not in (WALL, PEN)):
        x, y = grid.xy(cell)
        for step, (dx, dy) in STEPS.items():
            beside = grid.cells[grid.beside(cell, step)]
            if grid.cells[cell] == GATE and beside == PEN:
                doors.append(_use("door", *centre(grid, cell), _ANGLES[step]))
            elif not (0 <= x + dx < grid.width and 0 <= y + dy < grid.height):
                edges.append(
                    _use("edge" if beside in (WALL, PEN) else "tunnel", x + 0.5, y + 0.5, _ANGLES[step])
                )
    walls = _outline({grid.xy(cell) for cell in grid.find(WALL)} | pen, 36)
    return [element("path.walls", d=walls), element("path.pen", d=_outline(pen, 25)), *doors, *edges]


def frame_parts(grid: Grid, frame: Frame, language: Language, halo: Piece | None = None) -> Parts:
    parts: Parts = {each.piece: _figure(each, language, each.piece == halo) for each in frame.figures}
    parts["food"] = _food(grid, frame.dots, frame.pellets, frame.fruit)
    parts["sparks"] = [_spark(grid, spark) for spark in frame.sparks]
    parts["caption"] = []
    if frame.caption:
        parts["caption"] = [_caption(grid, frame.caption, language)]
    elif frame.dice:
        parts["caption"] = [element("div.chance", dice(frame.dice), data_key="dice")]
    elif frame.card:
        parts["caption"] = [element("div.chance", card(frame.card, language), data_key="card")]
    return parts


def overlay_parts(grid: Grid, overlay: Overlay, frame: Frame) -> Parts:
    taken = {grid.at(int(each.x), int(each.y)) for each in frame.figures} | set(overlay.prizes)
    ends, over = [], []
    for space, end in overlay.ends.items():
        x, y = centre(grid, space)
        if space in taken and end.mark in _RISKY:
            over.append(_use(f"end-{end.mark}", x + 0.36, y - 0.3))
        ghostly = overlay.piece not in (None, "pacman")
        ends.append(_use("end-ghost" if ghostly else f"end-{end.mark}", x, y, style=overlay.piece or ""))
    for space, prize in overlay.prizes.items():
        x, y = centre(grid, space)
        ends.append(_use("prize", x, y))
        over += [_use("sights", x, y)] * prize.catch
        over += [_label("pacman", prize.label, x, y + 0.95)] * bool(prize.label)
    over += (_use("ping", *centre(grid, space), style=piece) for space, piece in overlay.pings)
    trails = [shape for trail in overlay.trails if trail.path for shape in _trail(grid, trail)]
    return {"ends": ends, "trails": trails, "over": over}


def icon(piece: Piece, language: Language, eyes: bool = False) -> Element:
    figure = _figure(Figure(piece, look="eyes" if eyes else "plain"), language, False)
    name = language.words(PIECES[piece])
    return element("svg.piece", *figure, viewBox="-46 -46 92 92", role="img", aria_label=name)


def dice(pips: Iterable[int]) -> Element:
    faces = [
        element("svg.die", element("use", href=f"#die-{each}"), viewBox="-50 -50 100 100") for each in pips
    ]
    total = element("b", f"= {sum(pips)}") if len(faces) > 1 else None
    return element("div.dice", *faces, total, role="img", aria_label=" + ".join(map(str, pips)))


def card(face: CardFace, language: Language, ready: Collection[str] = ()) -> Element:
    moves = []
    for index, (ghost, steps, eyes) in enumerate(face.order):
        state = (
            "" if face.due is None else "moved" if index < face.due else "due" if index == face.due else ""
        )
        tick = element("i", "✓") if ghost in ready else None
        moves.append(element(f"span.{state}", icon(ghost, language, eyes), element("b", str(steps)), tick))
    return element("div.card.yellow" if face.yellow else "div.card", *moves)


def _use(shape: str, x: float, y: float, angle: int = 0, style: str = "") -> Element:
    place = f"translate({round(x * 100)} {round(y * 100)})" + f" rotate({angle})" * bool(angle)
    return element(f"use.{style}", href=f"#{shape}", transform=place)


def _label(style: str, text: str, x: float, y: float) -> Element:
    return element(f"text.label.{style}", text, x=round(x * 100), y=round(y * 100))


def _outline(cells: Set[XY], radius: int, inset: int = 13) -> str:
    path = []
    for loop in loops(cells):
        for index, ((x, y), (in_x, in_y), (out_x, out_y)) in enumerate(loop):
            x, y = x * 100 - (in_y + out_y) * inset, y * 100 + (in_x + out_x) * inset
            path.append(f"{'L' if index else 'M'}{x - in_x * radius} {y - in_y * radius}")
            path.append(f"Q{x} {y} {x + out_x * radius} {y + out_y * radius}")
        path.append("Z")
    return "".join(path)


@lru_cache(maxsize=8)
def _food(grid: Grid, dots: int, pellets: int, fruit: int | None) -> list[Element]:
    def spots(cells: int) -> str:
        return "".join(f"M{x * 100 + 50} {y * 100 + 50}h.1" for x, y in map(grid.xy, members(cells)))

    food = [element("path.dots", d=spots(dots)), element("path.pellets", d=spots(pellets))]
    return food if fruit is None else [*food, _use("fruit", *centre(grid, fruit))]


@lru_cache(maxsize=256)
def _figure(figure: Figure, language: Language, halo: bool) -> list[Element]:
    shapes = [element("use", href="#halo")] * halo
    turned = f"rotate({_ANGLES[figure.facing]})"
    if figure.piece == "pacman":
        # A circle's thick outline, with a gap in its dashes for the mouth.
        gap = round(figure.mouth * 135)
        dashes = f"0 {gap / 2} {135 - gap} 135"
        shapes.append(element("circle.mouth", r=21.5, stroke_dasharray=dashes, transform=turned))
    else:
        dx, dy = STEPS.get(figure.facing, (0, 0))
        shapes.append(element("use.sheet", href="#sheet"))
        if figure.look == "frightened":
            shapes.append(element("use", href="#fright"))
        else:
            shapes.append(element("use", href="#eyes", x=dx * 3, y=dy * 3))
            shapes.append(element("use", href="#pupils", x=dx * 8, y=dy * 9))
        shapes.append(element("text", language.words(INITIALS[figure.piece]), y=32))
        if figure.facing and figure.look != "eyes":
            shapes.append(element("use", href="#heading", transform=turned))
    place = f"translate({figure.x * 100:.0f}px,{figure.y * 100:.0f}px) scale({figure.size:.2f})"
    style = f"transform:{place};opacity:{figure.opacity:.2f}"
    return [element(f"g.figure.{figure.piece}.{figure.look}", *shapes, style=style)]


def _trail(grid: Grid, trail: Trail) -> Iterator[Element]:
    lines = (
        "M" + "L".join(f"{x * 100:.0f} {y * 100:.0f}" for x, y in line) for line in trail_lines(grid, trail)
    )
    yield element(f"path.trail.{trail.piece}.{trail.style}", d="".join(lines))
    if trail.style not in ("past", "fatal"):
        end = centre(grid, trail_cells(grid, trail)[-1])
        yield _use("target", *end, _ANGLES[trail.path[-1]], f"target.{trail.piece}.{trail.style}")


def _spark(grid: Grid, spark: Spark) -> Element:
    """The style sheet animates it, so its age is left out."""
    if not spark.text:
        place = f"translate({spark.x * 100:.0f} {spark.y * 100:.0f})"
        shape = element(f"use.{spark.kind}.{spark.piece}", href=f"#{spark.kind}")
        return element("g", shape, transform=place, data_key=f"{spark.kind} {spark.piece}")
    half = min(len(spark.text) * 0.2, grid.width / 2)
    x, y = min(max(spark.x, half), grid.width - half), max(spark.y, 2 if spark.kind == "points" else 0.5)
    return element("g", _label(f"{spark.kind}.{spark.piece}", spark.text, x, y), data_key=f"{x} {y}")


def _caption(grid: Grid, caption: Caption, language: Language) -> Element:
    beat = caption.beat
    rows = [grid.xy(cell)[1] for cell in caption.about]
    place = "middle" if not rows else "low" if sum(rows) / len(rows) < grid.height / 2 else "high"
    return element(
        f"div.caption.{place}.{beat.piece}",
        element("strong", beat.title),
        element("p", beat.detail) if beat.detail else None,
        card(caption.card, language) if caption.card else None,
        *(element("p.line", element("span", name), element("b", score)) for name, score in beat.lines),
        data_key=beat.kind,
    )
