"""Mistakes, luck and turning points, and `pacnet analyse`."""

import json
from itertools import product

import pytest

from pacnet.analysis.report import report, review
from pacnet.analysis.turning_points import MOST_TURNING_POINTS
from pacnet.match.credits import Credits
from pacnet.match.header import Header
from pacnet.match.jsonl import write_jsonl
from pacnet.match.record import Match
from pacnet.match.timeline import Timeline
from pacnet.rules import Deck, Draw, Game, Maze, Move, Roll
from pacnet.rules.pieces import GHOSTS
from pacnet.runtime.workers.analysing import analyse
from tests.match.logs import ADA, BOT, CLEO, logged
from tests.support import pacnet, random_play

NAMES = ("Ada", "Bedřich")
# Red stands on the gate of a ring. Pac-Man is six steps to its right, and far away the other way round.
RING = Maze(
    ("###########", "#..G--....#", "#.#=#####S#", "#.#######.#", "#.#######.#", "#.........#", "###########")
)


def game(*red_steps):
    cards = tuple(
        tuple((colour, steps if colour == "red" else 1) for colour in GHOSTS) for steps in red_steps
    )
    return Game(maze=RING, deck=Deck(cards))


GAME = game(4, 4, 4, 1)
RECKLESS = [Roll((1, 1, 1)), Move("pacman", "ULL")]


def analysed(events, game=GAME):
    match = Match(Header(game=game, players=NAMES), Timeline(game, events))
    return report(list(review(game, events)), Credits(match))


def sentences(analysis):
    return [str(point.text) for point in analysis.turning_points]


def test_a_needless_risk_is_found_beside_a_safe_route():
    analysis = analysed([*RECKLESS, Draw(0), Move("red", "RRRR")])
    risky, catch = analysis.moves
    assert (risky.index, risky.seat, risky.mistake, risky.score) == (1, 0, "needless_risk", 30)
    assert (risky.played.risk, risky.bot.risk) == (0.75, 0)
    assert (catch.caught, catch.mistake) == (True, None)
    assert [seat.needless_risks for seat in analysis.seats] == [1, 0]
    assert sentences(analysis) == ["Round 1, turn 1: Ada risked 75% where 0% was enough, and was caught."]


def test_a_missed_catch_is_found_beside_the_catching_route():
    analysis = analysed([*RECKLESS, Draw(0), Move("red", "LLDD")])
    missed = analysis.moves[1]
    assert (missed.index, missed.seat, missed.mistake, missed.bot.path) == (3, 1, "missed_catch", "RRRR")
    assert [seat.missed_catches for seat in analysis.seats] == [0, 1]
    assert sentences(analysis) == ["Round 1, turn 1: Bedřich missed a catch."]


def test_a_ghost_that_blocks_the_one_that_could_catch_has_missed_the_catch():
    blocking = Game(maze=RING, deck=Deck(((("red", 1), ("pink", 5), ("cyan", 1), ("orange", 1)),)))
    in_the_way, aside = (
        analysed([*RECKLESS, Draw(0), Move("red", step)], blocking).moves[1] for step in "RL"
    )
    assert (in_the_way.mistake, in_the_way.bot.path) == ("missed_catch", "L")
    assert aside.mistake is None


def test_walking_into_a_ghost_is_a_needless_risk():
    analysis = analysed([Roll((3, 3, 1)), Move("pacman", "ULLLLLL")])
    assert sentences(analysis) == ["Round 1, turn 1: Ada walked into a ghost, though another move risked 0%."]


def test_safe_play_and_a_risk_that_cannot_be_avoided_are_no_mistakes():
    safe = analysed([Roll((1, 1, 1)), Move("pacman", "DDD"), Draw(0), Move("red", "LLDD")])
    assert [move.mistake for move in safe.moves] == [None, None]
    assert sentences(safe) == []
    (doomed,) = analysed(RECKLESS, game(30)).moves
    assert (doomed.played.risk, doomed.mistake) == (1, None)


def test_a_card_is_held_against_the_cards_left():
    lucky = analysed([*RECKLESS, Draw(3)])
    card = lucky.luck[-1]
    assert (card.steps, card.expected_steps, card.fortune) == (4, 6.25, 0.75)
    assert (lucky.seats[0].deadly_cards, lucky.seats[0].expected_deadly_cards) == (0, 0.75)
    assert sum(analysed([*RECKLESS, Draw(card)]).seats[0].card_luck for card in range(4)) == 0


def test_the_luck_of_all_rolls_adds_up_to_nothing():
    tight = game(11, 11, 1)
    by_pips = {sum(dice): dice for dice in product(range(1, 7), repeat=3)}
    luck = {pips: analysed([Roll(dice)], tight).luck[0] for pips, dice in by_pips.items()}
    assert (luck[3].steps, luck[3].expected_steps) == (3, 10.5)
    assert {roll.fortune > 0 for roll in luck.values()} == {True, False}
    assert sum(luck[sum(dice)].fortune for dice in product(range(1, 7), repeat=3)) == pytest.approx(0)


def test_a_whole_match_gets_a_finding_for_each_event_and_a_few_turning_points():
    match, progress = Match(Header(game=GAME, players=NAMES), random_play(GAME)), []
    analysis = analyse(match, lambda *told: progress.append(told))
    events = len(match.timeline)
    assert sorted(finding.index for finding in analysis.moves + analysis.luck) == list(range(events))
    assert progress[-1] == (events, events)
    assert tuple(seat.score for seat in analysis.seats) == match.timeline.last.scores
    assert 0 < len(analysis.turning_points) <= MOST_TURNING_POINTS


def saved(folder, events, names=NAMES):
    path = folder / "match.jsonl"
    path.write_bytes(write_jsonl(Match(Header(game=GAME, players=names), Timeline(GAME, events))))
    return path


def test_the_command_marks_mistakes_and_keeps_names_from_steering_the_terminal(tmp_path):
    path = saved(tmp_path, [*RECKLESS, Draw(0), Move("red", "LLDD")], ("Ada\x1b[2J", "Bedřich"))
    done = pacnet("analyse", path)
    assert (done.returncode, done.stderr) == (0, "")
    assert all(words in done.stdout for words in ("NEEDLESS RISK", "MISSED CATCH", "Bedřich missed a catch."))
    assert "\x1b" not in done.stdout
    report = json.loads(pacnet("analyse", path, "--json").stdout)
    assert [move["mistake"] for move in report["moves"]] == ["needless_risk", "missed_catch"]
    assert report["turning_points"] == [{"index": 3, "text": "Round 1, turn 1: Bedřich missed a catch."}]


def test_the_command_takes_a_match_with_no_events_and_refuses_a_missing_file(tmp_path):
    assert pacnet("analyse", saved(tmp_path, [])).stdout == "Nothing has been played yet.\n"
    done = pacnet("analyse", tmp_path / "gone")
    assert done.returncode == 1
    assert "there is no such file" in done.stderr


def test_a_mistake_is_held_against_whoever_made_it():
    timeline = Timeline(GAME, [*RECKLESS, Draw(0), Move("red", "LLDD")])
    match = logged({0: (ADA, BOT), 4: (ADA, CLEO)}, timeline=timeline).match()
    analysis = report(list(review(GAME, timeline.events)), Credits(match))
    assert sentences(analysis) == ["Round 1, turn 1: Chip (bot) missed a catch."]
    assert analysis.seats[1].missed_catches == 0
