"""Awards, held against playing out every card by the rules alone."""

from collections import Counter

from pacnet.analysis.awards import awards
from pacnet.match.header import Header
from pacnet.match.record import Match
from pacnet.match.timeline import Timeline
from pacnet.rules import Deck, Draw, Game, Maze, Move, Options, Roll, walk
from pacnet.rules.pieces import GHOSTS
from tests.analysis.test_analysis import GAME, NAMES, RECKLESS, game
from tests.bots.games import entered_by_card
from tests.match.logs import ADA, BO, BOT, CLEO, logged
from tests.support import random_play

YARD = Maze(
    ("#########", "#o.G...o#", "#.#=#.#.#", "#.###.#.#", "#o..S..o#", "#.#####.#", "#.......#", "#########")
)
CARDS = tuple(
    tuple(zip(GHOSTS, steps, strict=True))
    for steps in ((1, 2, 1, 2), (3, 1, 2, 1), (2, 2, 4, 1), (5, 1, 1, 3))
)


def told(events, game=GAME):
    match = Match(Header(game=game, players=NAMES), Timeline(game, events))
    return [(str(award.text), award.played) for award in awards(match)]


def test_an_escape_counts_only_once_the_card_is_played_out():
    timeline = Timeline(GAME, [*RECKLESS, Draw(3), Move("red", "L")])
    while timeline.last.turn == 1:
        assert told(timeline.events) == []
        taken = walk(timeline.last)
        timeline.play(Move(taken.piece, "".join(list(taken.legal_steps())[:1])))
    assert told(timeline.events) == [("Ada got away from a risk of 75%.", 1)]


def test_a_catch_goes_to_the_ghosts_player_but_walking_into_a_ghost_earns_nothing():
    catch = [*RECKLESS, Draw(0), Move("red", "RRRR")]
    assert told(catch) == [("Bedřich caught Pac-Man on a 75% chance.", 3)]
    assert told(catch, game(4)) == [("Bedřich caught Pac-Man in a perfect trap.", 3)]
    assert told([Roll((3, 3, 1)), Move("pacman", "ULLLLLL")]) == told([]) == []


def reckoned(timeline, name_at):
    """For each kind, the winner's name, the move, and the figure that the sentence must have."""
    escapes, catches, eaten, last_meal = [], [], Counter(), {}
    moments = timeline.moments
    for played, (before, event, _, after) in enumerate(moments):
        ghosts = zip(before.ghosts, after.ghosts, strict=True)
        if count := sum(new.eyes and not old.eyes for old, new in ghosts):
            eaten[name := name_at(played, before.round)] += count
            last_meal[name] = played
        if not isinstance(event, Draw):
            continue
        cards = entered_by_card(before)
        risk = sum(before.pacman in spaces for spaces in cards) / len(cards)
        for at, (position, move, _, _) in enumerate(moments[played + 1 : played + 5], played + 1):
            if walk(position, move.path).catcher:
                catches.append((risk, at, name_at(at, position.seat_of(move.piece))))
                break
        else:
            escapes += [(-risk, played - 1, name_at(played - 1, before.round))] * bool(risk)
    found = {}
    for kind, candidates in (("escape", escapes), ("catch", catches)):
        if candidates:
            risk, at, name = min(candidates)
            found[kind] = name, at, f"{abs(risk):.0%}" if risk < 1 else "trap"
    if eaten:
        name = max(eaten, key=lambda name: (eaten[name], -last_meal[name]))
        found["feast"] = name, None, f" {eaten[name]} ghost"
    return found


def test_awards_are_those_of_an_independent_reckoning():
    kinds = Counter()
    for seed in range(25):
        timeline = random_play(
            Game(maze=YARD, deck=Deck(CARDS), options=Options(lives=4, turn_limit=10)), seed
        )
        half = len(timeline) // 2
        seatings = {0: (ADA, BOT), half: (CLEO, BO)}
        expected = reckoned(timeline, lambda at, seat: seatings[half * (at >= half)][seat].name)  # noqa: B023
        found = awards(logged(seatings, timeline=timeline).match())
        assert [award.kind for award in found] == list(expected), seed
        for award in found:
            name, played, figure = expected[award.kind]
            assert award.player.name == name and figure in str(award.text), seed
            before, move, _, after = timeline.moments[award.played]
            if award.kind == "feast":
                assert move.piece == "pacman" and after.ghosts != before.ghosts, seed
            else:
                assert award.played == played, seed
        kinds.update(expected.keys())
    assert len(kinds) == 3 and min(kinds.values()) >= 5
