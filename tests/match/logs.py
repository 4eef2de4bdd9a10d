"""Logs in which people come, go and dawdle."""

from pacnet.match.header import Header, Table
from pacnet.match.log import Log, Opening
from pacnet.match.log_file import BEGINNING, record
from pacnet.match.seating import Seat, Seating
from pacnet.rules import Game, Move, Options
from tests.support import random_play

ADA, BO, CLEO = Seat("Ada", "a"), Seat("Bo", "b"), Seat("Cleo", "c")
BOT = Seat("Chip", None, "normal")
BO_AWAY = Seat("Bo", "b", "normal")
#: With so many lives, each round has exactly six turns.
GAME = Game(options=Options(turn_limit=6, lives=99))
PLAY = random_play(GAME, seed=1)


def logged(seatings, late=(), timeline=PLAY, **table):
    """`seatings` has the seats from each number of events on. Events before the first are inherited."""
    players = tuple(seat.name for seat in seatings[min(seatings)])
    log = Log()
    log.append(1, Opening(Header(game=timeline.first.game, players=players, table=Table(**table)).to_plain()))
    for played, event in enumerate([*timeline.events, None]):
        if played in seatings:
            log.append(1, Seating(seatings[played]))
        if event:
            log.append(1, event, stand_in=played in late)
    return log


def pacman_moves(round_, timeline=PLAY):
    return [
        played
        for played, (before, event, _, _) in enumerate(timeline.moments)
        if before.round == round_ and isinstance(event, Move) and event.piece == "pacman"
    ]


def save(log, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(BEGINNING + b"".join(record(kept.raw) for kept in log.entries))
    return path


def latecomer(**table):
    """The timer makes Ada's second move, and Cleo takes the bot's seat after one move of its round."""
    return logged({0: (ADA, BOT), pacman_moves(1)[1]: (ADA, CLEO)}, pacman_moves(0)[1:2], **table)
