"""What can happen to a computer in a storm, and what its person may do."""

from pacnet.table import orders
from pacnet.table.view import Contact, Stage
from tests.simulator.phone import Phone


def tend_phone(phone, matches):
    phone.locked = False
    view = phone.view
    if view.paused_by is not None:
        phone.order(orders.Pause(False))
    elif view.offer:
        phone.order(orders.TakeOffer())
    elif view.stage is Stage.OVER and view.header.table.number + 1 < matches:
        phone.order(orders.Rematch())
    elif view.stage is Stage.LOBBY and view.organising:
        if sum(not seat.open for seat in view.seats) < 2:
            phone.order(orders.SeatBot("easy"))
        phone.order(orders.Start())
    elif view.contact is Contact.GOOD and any(seat.away and not seat.bot for seat in view.seats):
        phone.order(orders.ContinueWithout())


def tend(computer, matches):
    """What a person does who wants the evening to go on."""
    view = computer.view
    if not computer.running or computer.visitor.unattended:
        return
    if view.offer:
        computer.order(orders.TakeOffer())
    elif view.paused_by is not None:
        computer.order(orders.Pause(False))
    elif view.stage is Stage.OVER and view.header.table.number + 1 < matches:
        computer.order(orders.Rematch())
    elif view.stage is Stage.LOBBY and view.organising and not view.start_when_full:
        computer.order(orders.Start())


def _kill(world, computer):
    computer.kill()


def _cut_power(world, computer):
    # The promise holds while one computer of the table keeps its file.
    if computer.peer and world.checker.kept_without(computer):
        computer.cut_power()


def _freeze(world, computer):
    computer.frozen = bool(computer.peer)


def _fill_disk(world, computer):
    computer.disk.full = True


def _reset_connection(world, computer):
    if computer.ends:
        world.random.choice(list(computer.ends.values())).reset()


def _partition(world, computer):
    world.isolate([computer.name, *(name for name in world.computers if world.random.random() < 0.25)])


def _cut_some(world, computer):
    world.separate([computer.name], [name for name in world.computers if world.random.random() < 0.4])


def _one_way(world, computer):
    pairs = [(computer.name, name) for name in world.computers if world.random.random() < 0.7]
    world.cut |= set(pairs) if world.random.random() < 0.5 else {pair[::-1] for pair in pairs}


def _firewall(world, computer):
    computer.firewalled = True


def _new_address(world, computer):
    if computer.running:
        computer.move_to_another_network()


def _leave(world, computer):
    if computer.running:
        if world.random.random() < 0.5:
            computer.order(orders.GoHome())
        computer.leave()


def _latecomer(world, computer):
    if computer.hosting and "N" not in world.computers:
        world.add("N", passcode=computer.passcode).join(computer)


def _remove_someone(world, computer):
    view = computer.view
    if computer.running and view.organising and view.seats and not world.checker.removed:
        number = world.random.randrange(len(view.seats))
        # The seats may have moved by the time that the order arrives.
        if view.stage is Stage.PLAYING and view.hosting:
            world.checker.removed.add(view.seats[number].name.split(" ")[0])
            computer.order(orders.FreeSeat(number))


def _continue_without(world, computer):
    if computer.running and not computer.watcher and computer.view.contact is Contact.WAITING:
        computer.order(orders.ContinueWithout())


def _any_order(world, computer):
    """From anyone, whether they may or not."""
    random, view = world.random, computer.view
    if not computer.running or computer.visitor.unattended:
        return
    seat, name = random.randrange(5), random.choice(list(world.computers))
    choices = [
        orders.Say("hello"),
        orders.SeatBot("easy", seat),
        orders.Pause(random.random() < 0.5),
        orders.Nudge(),
        orders.SetTimer(random.choice([0, 1])),
        orders.SetReady(),
        orders.OrderSeats(),
        orders.HandOver(name),
        orders.AskForSeat(seat),
        orders.AnswerWaiting(view.waiting[-1].name if view.waiting else name, True),
        orders.EndMatch(),
        orders.Rematch(),
    ]
    for order in random.sample(choices, 2):
        computer.order(order)


def scan_code(world, computer):
    if computer.serves_phones and computer.view.phone_links and len(world.phones) < 3:
        Phone(world, f"Phone{len(world.phones)}").scan(computer)


def _lock_phone(world, computer):
    if world.phones:
        world.random.choice(world.phones).lock()


def _move_phone(world, computer):
    if world.phones and computer.serves_phones:
        world.random.choice(world.phones).dial(computer)


PHONE_FAULTS = [scan_code, _lock_phone, _move_phone, _move_phone]
FAULTS = [
    _kill,
    _kill,
    _cut_power,
    _freeze,
    _fill_disk,
    _reset_connection,
    _partition,
    _partition,
    _cut_some,
    _one_way,
    _firewall,
    _new_address,
    _leave,
    _latecomer,
    _remove_someone,
    _continue_without,
    _any_order,
    _any_order,
]
