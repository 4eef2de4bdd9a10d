"""Which sound goes with what."""

from pacnet.present.beats import Beat
from pacnet.rules import Draw, Event, Roll
from pacnet.rules.effects import Ate, Caught, Effect, GhostEaten, LevelCleared, Moved, PowerEnded, Revived
from pacnet.sound import Sound

_PLAIN: dict[type, Sound] = {
    Roll: "roll",
    Draw: "card",
    GhostEaten: "ghost_eaten",
    PowerEnded: "power_ends",
    Revived: "revived",
    Caught: "caught",
    LevelCleared: "cleared",
}


def sound_of(what: Event | Effect | Beat) -> Sound | None:
    match what:
        case Ate(food="dot", step=step):
            return "chomp" if step % 2 else "chomp_again"
        case Ate(food=food):
            return "pellet" if food == "pellet" else "bonus"
        case Moved(piece=piece, path=path) if path and piece != "pacman":
            return "glide"
        case Beat(kind="escape" | "lead" | "round" as kind):
            return kind
    return _PLAIN.get(type(what))
