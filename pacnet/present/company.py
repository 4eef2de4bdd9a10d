"""Who is at the table and who is missing, and what this viewer may do about it."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from pacnet.match.players import Player
from pacnet.present.evening.person import Person, is_bots_own, listed, player_in
from pacnet.present.inputs import Action, Press
from pacnet.present.language import Language
from pacnet.present.narration import short
from pacnet.present.scene import Banner, Choice, Question, SeatLine
from pacnet.table.orders import ContinueWithout, FreeSeat, Order, SeatBot, TakeOffer
from pacnet.table.view import Contact, SeatView, Stage, TableView
from pacnet.text import Text, joined, say

_BOTS: dict[Action, Text] = {
    "easy": say("Let an easy bot play"),
    "normal": say("Let a normal bot play"),
    "hard": say("Let a hard bot play"),
}


class Company:
    def __init__(
        self, language: Language, view: TableView, only: Collection[int] | None, name: str = ""
    ) -> None:
        self._language, self.view, self._name = language, view, name
        #: The seats of this computer that the viewer stands for. With None it is the computer's own screen.
        self.only = only
        self._acknowledged: Text | None = None
        self._freeing: int | None = None

    @property
    def names(self) -> list[str]:
        """Who plays each seat now."""
        return [self._language.words(player_in(seat).label) for seat in self.view.seats]

    def round_names(self, round_: int) -> list[str]:
        """Whose each round is, during this one."""
        past = [self._language.words(player.label) for player in self.view.round_players[:round_]]
        return past + self.names[len(past) :]

    def names_at(self, played: int) -> list[str]:
        """Who played each seat after so many events."""
        players = (
            self.view.played_by.player(played, n) or player_in(s) for n, s in enumerate(self.view.seats)
        )
        return [self._language.words(player.label) for player in players]

    @property
    def person(self) -> Person:
        name = self._name or next((self.view.seats[number].name for number in sorted(self.own)), "")
        return Person(self.view, self._language, None if self.only is None else name)

    @property
    def may_write(self) -> bool:
        return bool(self.by_hand or self.person.waiting)

    @property
    def own(self) -> set[int]:
        mine = {number for number, seat in enumerate(self.view.seats) if seat.mine}
        return mine if self.only is None else mine & set(self.only)

    @property
    def by_hand(self) -> set[int]:
        return {number for number in self.own if not self.view.seats[number].bot}

    @property
    def others(self) -> set[int]:
        """The seats of people at other screens."""
        people = {number for number, seat in enumerate(self.view.seats) if not (seat.bot or seat.open)}
        return people - self.own

    @property
    def runs_table(self) -> bool:
        return self.person.organises

    def hears(self, seat: int, pacman: int) -> bool:
        """Whether the viewer may know what a seat tells the ghosts."""
        return seat in self.own or (bool(self.own) and pacman not in self.own)

    def may_write_to_ghosts(self, pacman: int) -> bool:
        return bool(self.by_hand and pacman not in self.by_hand and self.others - {pacman})

    def cannot_read(self, pacman: int) -> Text | None:
        """Which ghost players do not get the ghosts' chat, if any."""
        seats = self.view.seats
        shared = seats[pacman].computer
        deaf = [short(seats[n].name) for n in sorted(self.others - {pacman}) if seats[n].computer == shared]
        if shared is None or not deaf or seats[pacman].mine:
            return None
        return say("Not sent to {names}: Pac-Man plays at the same computer.", names=listed(deaf))

    def seats(self, round_: int) -> tuple[SeatLine, ...]:
        """Points that someone else scored in an earlier round are not passed off as the seat's player's."""
        lines = [self._line(number, seat) for number, seat in enumerate(self.view.seats)]
        for number, scorer in enumerate(self.view.round_players[:round_]):
            seat = self.view.seats[number]
            if scorer not in (player_in(seat), Player(seat.name)):
                text = say("{name}, after {scorer}", name=lines[number].label, scorer=scorer.label)
                lines[number] = replace(lines[number], label=self._language.words(text))
        return tuple(lines)

    def banners(self) -> tuple[Banner, ...]:
        """One that can be put away comes first, for a screen with room for only one."""
        view, words = self.view, self._language.words
        banners = []
        if view.stage is Stage.PLAYING and (contact := self._contact()):
            banners.append(Banner(words(contact[0]), contact[1]))
        if view.not_saving and view.not_saving != self._acknowledged:
            text = words(say("This computer is not saving the match, but play goes on."))
            why = self._language.sentence(view.not_saving)
            banners.insert(0, Banner(f"{text} {why}", self._offer("acknowledge", say("OK")), "warning"))
        return tuple(banners)

    def question(self) -> Question | None:
        if self._freeing is None or not self.runs_table:
            return None
        words = self._language.words
        text = say(
            "{name} loses the seat for good. The next one to join gets it, or a bot if you choose one.",
            name=self.view.seats[self._freeing].name,
        )
        answers = (
            Choice(Press("decline"), words(say("Cancel")), "primary"),
            Choice(Press("agree"), words(say("Free the seat")), "danger"),
        )
        return Question(words(say("Free this seat?")), words(text), answers)

    def answer(self, agreed: bool) -> list[Order]:
        seat, self._freeing = self._freeing, None
        return [FreeSeat(seat)] if agreed and seat is not None else []

    def press(self, press: Press) -> list[Order]:
        """Only what is on offer is done."""
        offers = [*(banner.choices for banner in self.banners()), *(line.menu for line in self.seats(0))]
        if not any(choice.press == press and choice.enabled for choices in offers for choice in choices):
            return []
        match press.action:
            case "continue_without":
                return [ContinueWithout()]
            case "take_offer":
                return [TakeOffer()]
            case "easy" | "normal" | "hard" as level:
                return [SeatBot(level, press.seat)]
            case "acknowledge":
                self._acknowledged = self.view.not_saving
            case "free_seat" if press.seat is not None:
                if (seat := self.view.seats[press.seat]).bot and not seat.away:
                    return [FreeSeat(press.seat)]
                self._freeing = press.seat
        return []

    def _line(self, number: int, seat: SeatView) -> SeatLine:
        view, words = self.view, self._language.words
        label = words(say("{name} (you)", name=short(seat.name))) if self.own == {number} else seat.name
        label = words(player_in(seat).label) if is_bots_own(seat) else label
        away = say("bot stands in") if seat.bot else say("away")
        badge = words(say("free seat")) if seat.open else words(away) if seat.away else ""
        shared = view.addresses or any(each.away or each.open for each in view.seats)
        allowed = self.runs_table or (seat.away and self._may_seat_stand_ins)
        menu = self._menu(number, seat) if allowed and shared and number not in self.own else ()
        return SeatLine(seat.name, label, badge, tuple(menu))

    @property
    def _may_seat_stand_ins(self) -> bool:
        return bool(self.own) and self.person.heard

    def _menu(self, number: int, seat: SeatView) -> Iterator[Choice]:
        words, free = self._language.words, Press("free_seat", number)
        if not (seat.away or seat.open or seat.bot):
            yield Choice(free, words(say("Remove from the table…")))
            return
        for level, text in _BOTS.items():
            yield Choice(Press(level, number), words(text), enabled=level != seat.bot)
        if not seat.open and self.runs_table:
            yield Choice(free, words(say("Give the seat to a newcomer")))

    def _contact(self) -> tuple[Text, tuple[Choice, ...]] | None:
        view = self.view
        missing = [short(seat.name) for seat in view.seats if seat.away and not seat.bot]
        may_go_on = self.person.plays
        go_on = self._offer("continue_without", say("Continue without them")) * may_go_on
        if view.offer:
            join = self._offer("take_offer", say("Join them"))
            return say("The others have played on. Your seat is waiting for you there."), join
        if view.contact is Contact.CHANGING_HOST:
            return say("One moment…"), ()
        if view.contact is Contact.WAITING:
            who = (
                say("Out of touch: {names}.", names=listed(missing))
                if missing
                else say("The table is out of touch.")
            )
            return joined(
                " ", (who, say("Nothing is lost: play goes on by itself when they are back."))
            ), go_on
        if missing:
            return say("Away: {names}. Play waits when it is their move.", names=listed(missing)), go_on
        if any(seat.open for seat in view.seats) and not self.person.waiting:
            fill = self._offer("continue_without", say("Let a bot play")) * self.runs_table
            return say("A seat is free. The next one to join gets it."), fill
        return None

    def _offer(self, action: Action, label: Text) -> tuple[Choice, ...]:
        return (Choice(Press(action), self._language.words(label)),)
