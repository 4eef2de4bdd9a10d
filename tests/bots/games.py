"""Positions for the bots' tests, and the answers of brute force on the real rules."""

from random import Random

from msgspec.structs import replace

from pacnet.rules import Deck, Draw, Game, Move, Options, apply, start, walk
from pacnet.rules.pieces import GHOSTS, Ghost
from pacnet.rules.position import Phase
from tests.workshop.mazes import scribble


def random_deck(random, cards, most):
    def some(count):
        return tuple(
            tuple((colour, random.randint(1, most)) for colour in random.sample(GHOSTS, 4))
            for _ in range(count)
        )

    return Deck(some(cards), some(1))


def small_game(random):
    options = Options(
        lives=random.randint(1, 3),
        dot=random.choice((0, 10)),
        pellet=random.choice((0, 50)),
        ghost=random.choice((0, 200, 100_000)),
        section=random.choice((0, 800)),
        fruit=random.choice(((), (100, 5000))),
        may_stop=random.random() < 0.3,
        turn_limit=random.choice((1, 4, 8)),
    )
    maze = scribble(random.random(), random.randint(5, 7), 5, random.uniform(0.4, 0.6))
    return Game(maze=maze, deck=random_deck(random, random.randint(1, 3), 5), options=options)


def crowded(seed):
    """A card is due, and the ghosts stand close together, where they get in each other's way."""
    random = Random(seed)
    game = small_game(random)
    maze, pen = game.maze, game.maze.pen
    pacman, *free = random.sample(maze.spaces, len(maze.spaces))
    near = maze.distances(random.choice(free))
    free.sort(key=lambda space: -near.get(space, 99) + random.uniform(0, 3))

    def ghost():
        if not free or random.random() < 0.1:
            return Ghost(pen)
        if random.random() < 0.1:
            return Ghost(random.choice(sorted(maze.homeward)), eyes=True)
        space = free.pop()
        behind = [None, *maze.exits[space].values(), *[pen] * (space == maze.gate)]
        return Ghost(space, random.choice(behind))

    ghosts = tuple(ghost() for _ in GHOSTS)
    drawn = random.getrandbits(len(game.deck.blue) - 1)
    return replace(start(game), phase=Phase.CARD, pacman=pacman, ghosts=ghosts, drawn=drawn)


def all_paths(position, path=""):
    taken = walk(position, path)
    if taken.may_end:
        yield path
    for step in taken.legal_steps():
        yield from all_paths(position, path + step)


def entered(position):
    """All spaces that a ghost enters in any play of the rest of the card."""
    spaces, positions = set(), [position]
    while positions:
        following = {}
        for before in positions:
            for path in all_paths(before):
                after, (moved, *_) = apply(before, Move(walk(before).piece, path))
                if not before.ghost(moved.piece).eyes:
                    spaces.update(moved.spaces[1:])
                if after.phase is Phase.GHOSTS:
                    following[after.ghosts] = after
        positions = list(following.values())
    return spaces


def entered_by_card(position):
    return [entered(apply(position, Draw(card))[0]) for card in position.cards_left()]
