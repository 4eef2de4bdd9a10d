from collections import Counter

from pacnet.match.outline import Outline
from pacnet.match.timeline import Timeline
from pacnet.rules import Game, Move, Roll
from pacnet.rules.position import Phase
from tests.support import sample


def stops(outline, unit):
    found = [0]
    while found[-1] < outline.length:
        found.append(outline.following(found[-1], unit))
    return found


def test_stepping_back_meets_the_same_places_as_stepping_on():
    outline = Outline(sample("arcade-three-players").timeline)
    for unit in ("event", "move", "turn", "round"):
        places = stops(outline, unit)
        assert [outline.preceding(place, unit) for place in places[1:]] == places[:-1]


def test_each_unit_stops_where_its_name_says():
    timeline = sample("arcade-three-players").timeline
    outline = Outline(timeline)
    moves = [played for played, event in enumerate(timeline.events) if isinstance(event, Move)]
    assert stops(outline, "move") == [0, *moves, len(timeline)]
    turns = [timeline.position(played) for played in stops(outline, "turn")[:-1]]
    assert all(position.phase is Phase.ROLL and not position.power for position in turns)
    assert len(turns) == sum(isinstance(event, Roll) and len(event.dice) == 3 for event in timeline.events)
    rounds = [timeline.position(played) for played in stops(outline, "round")[:-1]]
    assert [(position.round, position.turn) for position in rounds] == [(0, 1), (1, 1), (2, 1)]
    assert [outline.round_at(played) for played in (0, *outline.span(1), len(timeline))] == [0, 1, 2, 2]


def test_every_life_lost_and_level_cleared_is_a_landmark():
    arcade = Counter(kind for _, kind in Outline(sample("arcade-three-players").timeline).landmarks)
    assert arcade["caught"] == 3 * 3
    timeline = sample("classic-later-levels").timeline
    cleared = [n for n, moment in enumerate(timeline.moments) if moment.after.level > moment.before.level]
    assert cleared
    assert [played for played, kind in Outline(timeline).landmarks if kind == "level"] == cleared


def test_a_match_without_events_has_one_place():
    outline = Outline(Timeline(Game()))
    assert outline.following(0, "round") == outline.preceding(0, "event") == 0
    assert outline.span(0) == (0, 0)
