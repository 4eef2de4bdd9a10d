"""The ghosts' plans and chat, which Pac-Man's computer must never see."""

from pacnet.protocol.wire.messages import Team
from pacnet.table.orders import TellTeam
from pacnet.table.view import Ping, Plan, TeamChat
from tests.simulator.staging import messages, quiet_table


def heard(computer):
    return [whisper.what for update in computer.updates for whisper in update.whispers]


def test_team_talk_reaches_the_other_ghosts_and_never_pacmans_computer_or_the_log():
    world, a, b, c, watcher = quiet_table(3, watchers=1)
    talk = [TeamChat("cut him off"), Ping(8), Plan("red", "L")]
    for what in (*talk, Plan("pink", "R")):
        b.order(TellTeam(what))
    world.run(1)
    assert heard(c)[:3] == talk and set(heard(c)[3:]) <= {talk[-1]}
    assert {to for _, to, _ in messages(world, Team)} == {"C"}
    assert not any(b"cut him off" in kept.raw for kept in a.log.entries)
    assert heard(a) == heard(watcher) == []


def test_a_ghost_who_comes_back_is_told_the_plans_of_the_others():
    world, a, b, c = quiet_table(3)
    c.kill()
    b.order(TellTeam(plan := Plan("red", "L", ready=True)))
    world.run(1)
    c.join(a)
    world.run(3)
    assert set(heard(c)) == {plan}


def test_a_dragged_plan_is_thinned_out_and_its_last_state_arrives():
    world, _, b, c = quiet_table(3)
    for steps in range(200):
        b.order(TellTeam(Plan("red", "L" * (steps % 30))))
    world.run(1)
    assert len(heard(c)) < 20 and heard(c)[-1] == Plan("red", "L" * 19)
