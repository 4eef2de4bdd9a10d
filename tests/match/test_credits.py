import json
from random import Random

import msgpack
import pytest

from pacnet import limits
from pacnet.match.credits import Credits, inherit, round_players
from pacnet.match.errors import MatchError
from pacnet.match.formats import read_match
from pacnet.match.header import Header, Table
from pacnet.match.jsonl import write_jsonl
from pacnet.match.log import Log
from pacnet.match.packing import pack, unpack
from pacnet.match.players import PlayedBy, Player
from pacnet.match.seating import Seat
from pacnet.match.standings import Standings, Tally, add_match
from pacnet.match.timeline import Timeline
from pacnet.rules import Game, Move, Options
from tests.match.logs import ADA, BO, BO_AWAY, BOT, CLEO, GAME, PLAY, logged, pacman_moves
from tests.support import random_play

SECOND = pacman_moves(1)
MOVES = [played for played, event in enumerate(PLAY.events) if isinstance(event, Move)]


def movers(match):
    credits = Credits(match)
    return [credits.mover(played) for played in range(len(match.timeline))]


def test_a_round_goes_to_whoever_made_most_of_its_moves():
    early = logged({0: (ADA, BOT), SECOND[1]: (ADA, CLEO)}).match()
    late = logged({0: (ADA, BOT), SECOND[-1]: (ADA, CLEO)}).match()
    assert round_players(early) == (Player("Ada"), Player("Cleo"))
    assert round_players(late) == (Player("Ada"), Player("Chip", bot=True))
    assert [movers(early)[played].name for played in SECOND[:2]] == ["Chip", "Cleo"]


def test_a_tie_goes_to_the_person():
    two_moves = Timeline(GAME, PLAY.events[: SECOND[1] + 1])
    match = logged({0: (ADA, BOT), SECOND[1]: (ADA, CLEO)}, timeline=two_moves).match()
    assert round_players(match)[1] == Player("Cleo")


def test_a_bot_is_known_by_its_seat_and_not_by_its_name():
    match = logged({0: (Seat("Bot, normal", "a"), Seat("Ada", None, "easy"))}).match()
    assert [str(player.label) for player in round_players(match)] == ["Bot, normal", "Ada (bot)"]


@pytest.mark.parametrize(
    "log", [logged({0: (ADA, BO), 3: (ADA, BO_AWAY)}), logged({0: (ADA, BO)}, SECOND[1:])]
)
def test_a_stand_ins_round_counts_for_nobody(log):
    assert str(round_players(log.match())[1].label) == "Bot for Bo"
    mine, theirs = PLAY.last.scores
    assert add_match((), log.match()) == (Tally("Ada", int(mine >= theirs), mine), Tally("Bo"))


def test_sitting_down_after_the_end_earns_nothing():
    match = logged({0: (ADA, BOT), len(PLAY): (ADA, CLEO)}).match()
    assert {tally.name for tally in add_match((), match)} == {"Ada", "Chip"}


def test_only_a_late_move_has_a_fifth_field_and_a_replaced_one_loses_its_mark():
    log, other = logged({0: (ADA, BO), MOVES[1]: (ADA, CLEO)}, MOVES[:1]), logged({0: (ADA, BO)})
    lengths = [len(msgpack.unpackb(kept.raw)) for kept in log.entries]
    assert (lengths.count(5), lengths.count(4)) == (1, len(log) - 1)
    copy = Log()
    for kept in log.entries:
        copy.put(kept.raw)
    assert movers(copy.match()) == movers(log.match()) != movers(other.match())
    for kept in other.entries[2:]:
        copy.put(kept.raw)
    assert movers(copy.match()) == movers(other.match())


@pytest.mark.parametrize("seed", range(20))
def test_every_move_keeps_its_player_through_exports_and_branches(seed):
    random = Random(seed)
    seatings = {
        played: (random.choice([ADA, CLEO, Seat("Ada")]), random.choice([BO, BO_AWAY, BOT]))
        for played in (0, *random.sample(range(len(PLAY)), 12))
    }
    late = random.sample(MOVES, 15)
    match, expected = logged(seatings, late).match(), []
    for played in MOVES:
        before, move, _, _ = PLAY.moments[played]
        seat = seatings[max(at for at in seatings if at <= played)][before.seat_of(move.piece)]
        own = seat.owner and not seat.bot and played not in late
        expected.append(
            Player("Chip", True) if seat == BOT else Player(seat.name) if own else Player.stand_in(seat.name)
        )
    assert [movers(match)[played] for played in MOVES] == expected
    exported = write_jsonl(match)
    assert movers(read_match(exported)) == movers(match)
    assert write_jsonl(read_match(exported)) == exported
    cut = random.randrange(len(PLAY))
    branch = logged({cut: (Seat("Dan", "d"), Seat("Eva", "e"))}, played_by=inherit(match)).match()
    assert movers(branch)[:cut] == movers(match)[:cut]
    assert {player.name for player in movers(branch)[cut:]} <= {"Dan", "Eva"}


def test_a_branch_of_release_1_goes_by_its_header_and_knows_the_bots_that_stayed():
    match = logged({len(PLAY) - 1: (Seat("Ada", "a", "normal"), BOT)}).match()
    assert round_players(match) == (Player("Ada"), Player("Chip", bot=True))


@pytest.mark.parametrize("names", [3, 1000])
def test_endless_changes_of_seat_fit_a_header_and_keep_each_rounds_player(names):
    timeline, random = random_play(Game(seats=5, options=Options(turn_limit=15, lives=99))), Random(0)
    seatings = {
        played: tuple(Seat(f"{random.randrange(names):🙂>32}", "a") for _ in range(5))
        for played in range(len(timeline))
    }
    match = logged(seatings, timeline=timeline).match()
    assert len(packed := pack(inherit(match))) < limits.FRAME // 4
    assert unpack(packed, PlayedBy) == inherit(match)
    assert round_players(read_match(write_jsonl(match))) == round_players(match)


def test_a_header_says_nothing_new_unless_it_has_to():
    header = json.loads(write_jsonl(logged({0: (ADA, BO)}, match="ab").match()).splitlines()[0])
    assert not header["pacnet"].keys() & {"number", "played_by"}
    numbered = Header(game=GAME, players=("Ada", "Bo"), table=Table(number=2))
    assert Header.from_plain(numbered.to_plain()) == numbered


def test_a_handover_to_nobody_is_refused():
    plain = Header(game=GAME, players=("Ada", "Bo")).to_plain()
    with pytest.raises(MatchError, match="not listed"):
        Header.from_plain(plain | {"pacnet": {"played_by": {"handovers": [[0, 0, 0]]}}})


def test_standings_add_up_wins_and_rounds_whichever_seat_a_player_has():
    standings, totals = (), {"Ada": [0, 0], "Chip": [0, 0]}
    for seed in range(5):
        timeline, seats = random_play(GAME, seed), (ADA, BOT) if seed % 2 else (BOT, ADA)
        standings = add_match(standings, logged({0: seats}, timeline=timeline).match())
        for seat, score in zip(seats, timeline.last.scores, strict=True):
            totals[seat.name][0] += score == max(timeline.last.scores)
            totals[seat.name][1] += score
    best_first = sorted(totals, key=totals.get, reverse=True)
    assert standings == tuple(Tally(name, *totals[name], name == "Chip") for name in best_first)


def test_a_match_ended_early_gives_its_whole_rounds_and_no_win():
    match = logged({0: (ADA, BO)}, timeline=Timeline(GAME, PLAY.events[:-1])).match()
    assert add_match((), match) == (Tally("Ada", 0, PLAY.last.scores[0]), Tally("Bo"))


def test_full_standings_make_room_for_those_who_play():
    full = tuple(Tally(f"Guest {number}", 50 - number) for number in range(limits.STANDINGS))
    standings = add_match(full, logged({0: (ADA, BO)}).match())
    assert standings[:-2] == full[:-2] and {tally.name for tally in standings[-2:]} == {"Ada", "Bo"}
    assert unpack(pack(standings), Standings) == standings


def test_credits_keep_their_stored_spelling():
    log = logged({0: (ADA, BOT), 57: (Seat("Ada", "a", "easy"), BOT)})
    assert json.loads(write_jsonl(log.match()).splitlines()[0])["pacnet"]["played_by"] == {
        "players": [
            {"name": "Ada"},
            {"name": "Chip", "bot": True},
            {"name": "Bot", "bot": True, "stands_in_for": "Ada"},
        ],
        "handovers": [[0, 0, 0], [0, 1, 1], [57, 0, 2]],
    }
