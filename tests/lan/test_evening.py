"""Several matches at one table of real processes."""

from collections import Counter

SHORT = ("--set", "turn_limit=3", "--seed", 1)


def test_two_matches_begun_by_each_in_turn_end_with_the_same_standings_on_every_computer(lan):
    a = lan.host("Ada", "--players", 2, "--matches", 2, *SHORT, save=False)
    b = lan.join("Bob", a.address, save=False)
    assert a.exit_code() == b.exit_code() == 0
    assert a.events == b.events and a.of_kind("standings") == b.of_kind("standings")

    seats = [line["players"] for line in b.lines if "format" in line]
    assert seats == [["Ada", "Bob"], ["Bob", "Ada"]]
    wins, scores = Counter(), Counter()
    rounds = zip(seats, b.of_kind("result"), b.of_kind("standings"), strict=True)
    for number, (names, result, standings) in enumerate(rounds, 1):
        for name, score in zip(names, result["scores"], strict=True):
            scores[name] += score
            wins[name] += score == max(result["scores"])
        best_first = sorted(names, key=lambda name: (-wins[name], -scores[name], name))
        assert standings["matches"] == number
        assert [(row["name"], row["wins"], row["score"]) for row in standings["players"]] == [
            (name, wins[name], scores[name]) for name in best_first
        ]
    assert all(len(list(copy.home.glob("matches/*.pacnet"))) == 2 for copy in (a, b))


def test_the_guests_play_all_the_matches_after_the_host_is_killed(lan):
    patient = ("--continue-after", 1)
    # The host never gets to its first move, so it dies in the first match however fast the others are.
    a = lan.host("Ada", "--players", 3, "--matches", 2, *SHORT, pace=60_000, save=False)
    guests = [lan.join(name, a.address, *patient, save=False) for name in ("Bob", "Cy")]
    for guest in guests:
        guest.wait_for("roll")
    a.kill()
    assert [guest.exit_code() for guest in guests] == [0, 0]
    b, c = (guest.of_kind("standings") for guest in guests)
    assert b == c and [line["matches"] for line in b] == [1, 2]
    assert not any(row["score"] or row["wins"] for row in b[-1]["players"] if row["name"] == "Ada")
