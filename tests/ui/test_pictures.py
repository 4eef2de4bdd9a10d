"""The pictures are decoded again, and their pixels held against the rules' positions."""

import io

import pytest
from PIL import Image, ImageChops, ImageSequence

from pacnet.match.header import Header
from pacnet.match.outline import Outline
from pacnet.match.record import Match
from pacnet.match.timeline import Timeline
from pacnet.rules import Game, Move, Roll
from pacnet.rules.maze import members
from pacnet_ui import pictures, theme
from pacnet_ui.board.backdrop import MARGIN
from pacnet_ui.pictures import encoding, poster
from tests.match.logs import ADA, BOT, CLEO, PLAY, latecomer, logged, pacman_moves
from tests.support import sample


def has(image, maze, space, colour, dx=0.0):
    """Whether the picture has this colour in the middle of a space, or so much of a cell beside it."""
    unit = image.width / poster.WIDTH
    cell = (poster.WIDTH - 2 * poster.MARGIN) * unit / (max(maze.width, maze.height) + 2 * MARGIN)
    x, y = maze.xy(space)
    point = (
        image.width / 2 + (x + 0.5 + dx - maze.width / 2) * cell,
        poster.HEADING * unit + (y + 0.5 + MARGIN) * cell,
    )
    pixel = image.getpixel((int(point[0]), int(point[1])))
    return all(abs(seen - wanted) < 30 for seen, wanted in zip(pixel, colour.getRgb(), strict=False))


def shows(image, position):
    maze, colours = position.game.maze, theme.palette()
    covered = {position.pacman, *(ghost.space for ghost in position.ghosts)}
    food = {space for space in maze.spaces if has(image, maze, space, colours.dot)}
    pacman = any(has(image, maze, position.pacman, colours.pacman, dx) for dx in (-0.25, 0.25))
    hunters = [] if position.power else ["red", "pink", "cyan", "orange"]
    ghosts = all(
        has(image, maze, ghost.space, colours.piece(name), -0.33)
        for name in hunters
        if not (ghost := position.ghost(name)).eyes and ghost.space != maze.pen
    )
    return pacman and ghosts and food - covered == set(members(position.dots | position.pellets)) - covered


def frames(data):
    with Image.open(io.BytesIO(data)) as film:
        return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(film)]


@pytest.mark.parametrize("name", ["classic-two-players", "small-maze-short-deck"])
def test_a_png_shows_the_position_asked_for_and_no_other(name):
    match = sample(name)
    for played in (0, 2, 14):
        image = Image.open(io.BytesIO(pictures.png(match, played)))
        assert shows(image, match.timeline.position(played))
        assert not shows(image, match.timeline.position(played + 9))


def test_a_gif_shows_every_position_of_its_range_in_order():
    match = sample()
    film = [image for image, _ in frames(pictures.gif(match, 2, 20))]
    assert shows(film[0], match.timeline.position(2))
    assert shows(film[-1], match.timeline.position(20))
    remaining = iter(film)
    for played in range(2, 21):
        assert any(shows(image, match.timeline.position(played)) for image in remaining), played


def test_pacman_walks_his_route_in_a_gif():
    timeline = Timeline(Game(), [Roll((1, 1, 1)), Move("pacman", "LLL")])
    maze, match = Game().maze, Match(Header(game=Game(), players=("A", "B")), timeline)
    film = [image for image, _ in frames(pictures.gif(match, 0, 2))]
    route = [maze.start - steps for steps in range(4)]
    yellow = theme.palette().pacman
    seen = [
        space
        for image in film
        for space in route
        if any(has(image, maze, space, yellow, dx) for dx in (0, 0.15, 0.3))
    ]
    assert list(dict.fromkeys(seen)) == route


def test_the_gif_of_a_round_ends_on_its_catch_not_on_the_next_round():
    match = sample()
    end = Outline(match.timeline).rounds[1]
    last, rest = frames(pictures.gif(match, end - 1, end))[-1]
    before, maze = match.timeline.position(end - 1), match.header.game.maze
    eaten = list(members(maze.dots & ~before.dots))
    assert sum(has(last, maze, space, theme.palette().dot) for space in eaten) < len(eaten) / 10
    assert rest >= pictures.LAST_MS


def test_a_gif_of_no_events_is_one_frame():
    assert len(frames(pictures.gif(sample(), 5, 5))) == 1


def test_frames_that_hold_only_the_changes_add_up_to_the_whole_picture():
    ground, red = (colour.getRgb()[:3] for colour in (theme.palette().background, theme.palette().red))
    shots = []
    for corners in ([], [(1, 1)], [(1, 1)], [(1, 1), (0, 0), (7, 7)], [(7, 7)]):
        shots.append(encoding.Shot(Image.new("RGB", (8, 8), ground), 100))
        for corner in corners:
            shots[-1].image.putpixel(corner, red)
    film = frames(encoding.encode(shots))
    assert [duration for _, duration in film] == [100, 200, 100, 100]
    for (image, _), shot in zip(film, shots[:2] + shots[3:], strict=True):
        assert ImageChops.difference(image, shot.image).getbbox() is None


def test_a_picture_names_whoever_played_there():
    late, bots, hers = (
        log.match() for log in (latecomer(), logged({0: (ADA, BOT)}), logged({0: (ADA, CLEO)}))
    )
    before = pacman_moves(1)[0]
    assert pictures.png(late, before) == pictures.png(bots, before) != pictures.png(hers, before)
    assert pictures.png(late, len(PLAY)) == pictures.png(hers, len(PLAY))
