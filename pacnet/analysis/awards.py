"""A few things in a match that deserve a mention, whoever won it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mode
from typing import Literal, NamedTuple

from pacnet.analysis.turning_points import percent
from pacnet.bots.risk import risk_now
from pacnet.match.credits import Credits
from pacnet.match.players import Player
from pacnet.match.record import Match
from pacnet.match.timeline import Moment
from pacnet.rules import Draw
from pacnet.rules.effects import Caught, GhostEaten
from pacnet.rules.position import Phase
from pacnet.text import Text, say

Kind = Literal["escape", "catch", "feast"]

_TITLES: dict[Kind, Text] = {
    "escape": say("Narrowest escape"),
    "catch": say("Best catch"),
    "feast": say("Most ghosts eaten"),
}


class Award(NamedTuple):
    kind: Kind
    player: Player
    text: Text
    #: How many events come before the move that earned it, which is where the replay opens.
    played: int

    @property
    def title(self) -> Text:
        return _TITLES[self.kind]


class _Chase(NamedTuple):
    """One ghost card, played out. Places are numbers of events played."""

    #: The share of the cards left that allowed a catch.
    risk: float
    pacman_move: int
    catching_move: int | None


def awards(match: Match) -> tuple[Award, ...]:
    """An award that nobody earned is left out. Of equals, the earlier gets it."""
    moments, credits = match.timeline.moments, Credits(match)
    chases = list(_chases(moments))
    return tuple(filter(None, (_escape(chases, credits), _catch(chases, credits), _feast(moments, credits))))


def _chases(moments: Sequence[Moment]) -> Iterator[_Chase]:
    drawn = 0
    for played, (before, event, effects, after) in enumerate(moments):
        if isinstance(event, Draw):
            drawn = played
        elif before.phase is Phase.GHOSTS and after.phase is not Phase.GHOSTS:
            caught = any(isinstance(effect, Caught) for effect in effects)
            yield _Chase(risk_now(moments[drawn].before), drawn - 1, played if caught else None)


def _escape(chases: Sequence[_Chase], credits: Credits) -> Award | None:
    """The highest risk that Pac-Man came through."""
    survived = (chase for chase in chases if chase.risk and chase.catching_move is None)
    if not (best := max(survived, key=lambda chase: chase.risk, default=None)):
        return None
    player = credits.mover(best.pacman_move)
    text = say("{name} got away from a risk of {risk}%.", name=player.label, risk=percent(best.risk))
    return Award("escape", player, text, best.pacman_move)


def _catch(chases: Sequence[_Chase], credits: Credits) -> Award | None:
    """The catch that the fewest cards allowed. Pac-Man walking into a ghost is nobody's catch."""
    catches = [(chase.risk, chase.catching_move) for chase in chases if chase.catching_move is not None]
    if not catches:
        return None
    risk, played = min(catches)
    player = credits.mover(played)
    if risk < 1:
        text = say("{name} caught Pac-Man on a {risk}% chance.", name=player.label, risk=percent(risk))
    else:
        text = say("{name} caught Pac-Man in a perfect trap.", name=player.label)
    return Award("catch", player, text, played)


def _feast(moments: Sequence[Moment], credits: Credits) -> Award | None:
    """Counted over the whole match. It opens at the move that ate the most."""
    #: For each ghost that a player ate, the move.
    meals: dict[Player, list[int]] = defaultdict(list)
    for played, moment in enumerate(moments):
        for effect in moment.effects:
            if isinstance(effect, GhostEaten):
                meals[credits.mover(played)].append(played)
    if not meals:
        return None
    player, moves = max(meals.items(), key=lambda each: (len(each[1]), -each[1][-1]))
    text = say("{name} ate %n ghost(s).", name=player.label, n=len(moves))
    return Award("feast", player, text, mode(moves))
