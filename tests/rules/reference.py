"""The rules a second time, as plainly as they can be written, to hold `pacnet.rules` against.

It shares no code with the library: places are (x, y), sets are sets, and nothing is fast.
"""

from copy import copy

COLOURS = ("red", "pink", "cyan", "orange")
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


class Reference:
    def __init__(self, game):
        rows = game.maze.rows
        self.options, self.seats = game.options, game.seats
        self.blue, self.cards = len(game.deck.blue), game.deck.blue + game.deck.yellow
        self.width, self.height = len(rows[0]), len(rows)
        self.marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        (self.start,), (self.gate,) = self.find("S"), self.find("G")
        (self.pen,) = self.find("=") & set(self.around(self.gate).values())
        self.from_pen = self.distances_from_pen()
        self.scores, self.over = (0,) * game.seats, False
        self.begin_round(0)

    def find(self, mark):
        return frozenset(place for place, found in self.marks.items() if found == mark)

    def around(self, place):
        x, y = place
        return {step: ((x + dx) % self.width, (y + dy) % self.height) for step, (dx, dy) in STEPS.items()}

    def distances_from_pen(self):
        found, edge = {self.pen: 0}, {self.gate}
        while edge:
            found |= dict.fromkeys(edge, max(found.values()) + 1)
            edge = {to for at in edge for to in self.around(at).values() if self.marks[to] not in "#="}
            edge -= found.keys()
        return found

    def quarter(self, place):
        return 2 * place[0] >= self.width, 2 * place[1] >= self.height

    def begin_round(self, seat):
        self.round, self.lives, self.level, self.turn = seat, self.options.lives, 1, 1
        self.set_up()

    def set_up(self):
        self.dots, self.pellets = self.find("."), self.find("o")
        self.fruit, self.emptied, self.power, self.drawn = None, 0, 0, frozenset()
        self.place_pieces()

    def place_pieces(self):
        self.at = {"pacman": self.start, "red": self.gate} | dict.fromkeys(COLOURS[1:], self.pen)
        self.behind, self.eyes = dict.fromkeys(COLOURS), frozenset()
        #: The moves that are due, each as its piece and steps.
        self.due = ()

    def cards_left(self):
        return set(range(self.blue if self.level == 1 else len(self.cards))) - self.drawn

    def roll(self, dice):
        self.due = (("pacman", sum(dice)),)
        self.begin_move()

    def draw(self, card):
        self.drawn |= {card}
        if not self.cards_left():
            self.drawn = frozenset()
        self.due = self.cards[card]
        self.begin_move()

    def begin_move(self):
        self.piece, self.left = self.due[0]
        self.path, self.ending = "", "steps"

    def hunter_on(self, place):
        return next((c for c in COLOURS if self.at[c] == place and c not in self.eyes), None)

    def legal_steps(self):
        if not self.left:
            return {}
        here = self.at[self.piece]
        around = self.around(here).items()
        if self.piece in self.eyes:
            return {step: to for step, to in around if self.from_pen.get(to) == self.from_pen[here] - 1}
        spaces = {step: to for step, to in around if self.marks[to] not in "#="}
        if self.piece == "pacman":
            return spaces
        return {
            step: to
            for step, to in spaces.items()
            if to != self.behind[self.piece]
            and not self.hunter_on(to)
            and (here != self.pen or to == self.gate)
        }

    def may_end(self):
        return not self.legal_steps() or (self.options.may_stop and self.path != "")

    def step(self, step):
        piece, here, to = self.piece, self.at[self.piece], self.legal_steps()[step]
        self.at, self.path, self.left = self.at | {piece: to}, self.path + step, self.left - 1
        if piece == "pacman":
            self.pacman_enters(to)
        elif piece not in self.eyes:
            self.behind = self.behind | {piece: here}
            if to == self.at["pacman"]:
                self.stop("caught")
        elif to == self.pen:
            self.eyes, self.left = self.eyes - {piece}, 0

    def pacman_enters(self, place):
        if ghost := self.hunter_on(place):
            if not self.power:
                self.stop("caught")
                return
            self.score(self.options.ghost)
            self.eyes, self.behind = self.eyes | {ghost}, self.behind | {ghost: None}
        if self.marks[place] == "F" and self.fruit is not None:
            self.score(self.fruit)
            self.fruit = None
        if place in self.pellets:
            self.pellets -= {place}
            self.score(self.options.pellet)
            self.stop("pellet")
        if place in self.dots:
            self.eat_dot(place)

    def eat_dot(self, place):
        self.dots -= {place}
        self.score(self.options.dot)
        if self.quarter(place) not in map(self.quarter, self.dots):
            self.score(self.options.section)
            self.emptied += 1
            if self.find("F") and self.emptied <= len(self.options.fruit):
                self.fruit = self.options.fruit[self.emptied - 1]
        if not self.dots:
            self.stop("cleared")

    def score(self, points):
        self.scores = tuple(score + points * (seat == self.round) for seat, score in enumerate(self.scores))

    def stop(self, ending):
        self.ending, self.left = ending, 0

    def end_move(self):
        self.due = self.due[1:]
        if self.ending == "caught":
            self.lose_life()
        elif self.ending == "cleared":
            self.level += 1
            self.set_up()
            self.next_turn()
        elif self.piece == "pacman":
            self.power = 3 if self.ending == "pellet" else max(self.power - 1, 0)
        else:
            if not self.path:
                self.behind = self.behind | {self.piece: None}
            if self.due:
                self.begin_move()
            else:
                self.next_turn()

    def lose_life(self):
        self.lives -= 1
        if self.lives:
            self.place_pieces()
            self.next_turn()
        else:
            self.end_round()

    def next_turn(self):
        self.turn += 1
        if self.turn > self.options.turn_limit:
            self.end_round()

    def end_round(self):
        self.over = self.round + 1 == self.seats
        if not self.over:
            self.begin_round(self.round + 1)

    def all_moves(self):
        """The table at the last step of each legal way to make the move that is due."""
        if self.may_end():
            yield self
        for step in self.legal_steps():
            further = copy(self)
            further.step(step)
            yield from further.all_moves()
