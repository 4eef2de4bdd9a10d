"""What the players of a saved match are called at each moment, in one language."""

from pacnet.match.credits import Credits
from pacnet.match.players import Player
from pacnet.match.record import Match
from pacnet.present.language import Language
from pacnet.text import say


class Names:
    """Every list has one name a seat, and every place is a number of events played."""

    def __init__(self, match: Match, language: Language) -> None:
        self._timeline, self._credits, self._language = match.timeline, Credits(match), language
        self._scorers = self._credits.rounds()
        #: Whose each round is.
        self.rounds = [self._name(player) for player in self._scorers]

    def at(self, played: int) -> list[str]:
        """Who plays each seat there."""
        return [self._name(player) for player in self._credits.players(played)]

    def beside_scores(self, played: int) -> list[str]:
        """The same, but points that someone else scored in a seat are not passed off as its player's."""
        position = self._timeline.position(played)
        if position.over:
            return self.rounds
        names = self.at(played)
        for seat, scorer in enumerate(self._scorers[: position.round]):
            if scorer not in (player := self._credits.player(played, seat), Player(player.seat_name)):
                text = say("{name}, after {scorer}", name=player.label, scorer=scorer.label)
                names[seat] = self._language.words(text)
        return names

    def _name(self, player: Player) -> str:
        return self._language.words(player.label)
