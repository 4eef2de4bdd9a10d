from functools import reduce

from msgspec.structs import replace

from pacnet.match.credits import inherit
from pacnet.match.evenings import evenings
from pacnet.match.header import Header, Table
from pacnet.match.outline import Outline
from pacnet.match.record import Match
from pacnet.match.scores import leagues
from pacnet.match.standings import add_match
from pacnet.match.summary import identity, summarise
from pacnet.match.timeline import Timeline
from pacnet.rules import Deck, Game, Maze, Options
from tests.match.logs import ADA, BO, BO_AWAY, BOT, CLEO, GAME, PLAY, latecomer, logged
from tests.support import random_play, sample

SHORT = Game(options=Options(turn_limit=3))


def saved(timeline, match, ancestors=(), players=("Ada", "Bo")):
    table = Table(match=match, ancestors=ancestors)
    return summarise(Match(Header(game=timeline.first.game, players=players, table=table), timeline), 0)


def branch_of(timeline, seed):
    """The same first round, and another second one."""
    kept = timeline.events[: Outline(timeline).rounds[1]]
    other = random_play(SHORT, seed)
    return Timeline(SHORT, kept + other.events[Outline(other).rounds[1] :])


def test_records_count_matches_wins_and_rounds():
    timelines = [random_play(SHORT, seed) for seed in range(4)]
    [league] = leagues([saved(timeline, f"a{number}") for number, timeline in enumerate(timelines)])
    results = [timeline.last.scores for timeline in timelines]
    assert [high.score for high in league.high_scores] == sorted(sum(results, ()), reverse=True)
    ada = next(record for record in league.records if record.player.name == "Ada")
    assert (ada.matches, ada.wins) == (4, sum(mine >= theirs for mine, theirs in results))
    assert ada.best == max(mine for mine, _ in results)
    assert ada.average == round(sum(mine for mine, _ in results) / 4)


def test_other_rules_mazes_and_decks_are_kept_apart_but_seat_counts_are_not():
    maze = Maze(row.replace("o", ".") for row in SHORT.maze.rows)
    games = [
        SHORT,
        replace(SHORT, options=Options(turn_limit=3, dot=11)),
        replace(SHORT, maze=maze),
        replace(SHORT, deck=Deck(SHORT.deck.blue[:5])),
    ]
    matches = [saved(random_play(game), f"a{number}") for number, game in enumerate(games)]
    matches.append(saved(random_play(replace(SHORT, seats=3)), "b", players=("A", "B", "C")))
    assert [len(league.high_scores) for league in leagues(matches)] == [5, 2, 2, 2]


def test_an_inherited_round_counts_once_and_for_the_one_who_played_it():
    parent = random_play(SHORT)
    branch = saved(branch_of(parent, 1), "b", ("a",), players=("Bot", "Ada"))
    [league] = leagues([branch, saved(parent, "a")])
    assert sorted((high.match.id, high.player.name) for high in league.high_scores) == [
        ("a", "Ada"),
        ("a", "Bo"),
        ("b", "Ada"),
    ]


def test_branches_of_a_deleted_match_still_share_its_round():
    parent = random_play(SHORT)
    [league] = leagues([saved(branch_of(parent, 1), "b", ("a",)), saved(branch_of(parent, 2), "c", ("a",))])
    assert [high.seat for high in league.high_scores].count(0) == 1


def test_a_copy_counts_once_but_a_match_that_happens_to_go_the_same_way_counts_again():
    timeline = random_play(SHORT)
    [copies] = leagues([saved(timeline, "a"), saved(timeline, "a")])
    [twins] = leagues([saved(timeline, "a"), saved(timeline, "b")])
    assert [record.matches for record in copies.records] == [1, 1]
    assert [record.matches for record in twins.records] == [2, 2]


def test_an_unfinished_match_gives_its_whole_rounds_and_no_result():
    timeline = random_play(SHORT)
    [league] = leagues([saved(Timeline(SHORT, timeline.events[:-1]), "a")])
    assert [(record.player.name, record.matches, len(record.scores)) for record in league.records] == [
        ("Ada", 0, 1)
    ]


def test_a_match_written_by_hand_has_an_id_that_a_branch_can_name():
    assert identity(sample()) == identity(sample()) != identity(sample("may-stop"))
    assert len(bytes.fromhex(identity(sample()))) == 16


def scorers(*logs):
    return {
        league.shared: sorted(str(high.player.label) for high in league.high_scores)
        for league in leagues([summarise(log.match(), 0) for log in logs])
    }


def test_solo_and_shared_play_are_kept_apart():
    solo, shared = logged({0: (ADA, BOT)}, match="a"), latecomer(match="b")
    assert scorers(solo, shared) == {False: ["Ada", "Chip (bot)"], True: ["Ada", "Cleo"]}


def test_playing_on_alone_from_a_shared_match_is_solo_and_leaves_others_their_rounds():
    parent = logged({0: (BO, CLEO)}).match()
    branch = logged({Outline(PLAY).rounds[1]: (BOT, ADA)}, played_by=inherit(parent))
    assert scorers(branch) == {False: ["Ada", "Bo"]}


def test_a_stand_in_that_wins_gets_nobody_a_score_or_a_win():
    assert PLAY.last.scores[1] > PLAY.last.scores[0]
    [league] = leagues([summarise(logged({0: (ADA, BO_AWAY)}).match(), 0)])
    assert [high.player.name for high in league.high_scores] == ["Ada"]
    assert [(each.player.name, each.matches, each.wins) for each in league.records] == [("Ada", 1, 0)]


def test_an_evening_has_the_tables_own_standings_whatever_copies_and_branches_are_saved():
    seats = [(ADA, BO), (BO_AWAY, ADA), (CLEO, BOT)]
    played = [
        logged({0: each}, timeline=random_play(GAME, n), id="e", match=f"a{n}", number=n + 1).match()
        for n, each in enumerate(seats)
    ]
    stopped = logged(
        {0: seats[0]}, timeline=random_play(GAME, 0, most=70), id="e", match="b", number=1
    ).match()
    played[0] = replace(
        played[0], header=replace(played[0].header, table=replace(played[0].header.table, ancestors=("b",)))
    )
    others = [
        logged({0: (ADA, BO)}, id=table, match=match).match()
        for table, match in (("f", "c"), ("", "d"), ("", "e"))
    ]
    found = evenings([summarise(match, 0) for match in (*reversed(played), stopped, played[1], *others)])
    assert list(found) == ["e"]
    assert ([match.id for match in found["e"].matches], found["e"].begun) == (["a0", "a1", "a2"], 4)
    assert found["e"].standings == reduce(add_match, played, ())
