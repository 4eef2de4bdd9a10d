from msgspec.structs import replace

from pacnet.match.header import Header, Table
from pacnet.match.outline import Outline
from pacnet.match.record import Match
from pacnet.match.scores import leagues
from pacnet.match.summary import identity, summarise
from pacnet.match.timeline import Timeline
from pacnet.rules import Deck, Game, Maze, Options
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
