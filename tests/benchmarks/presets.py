"""How long rounds are under each preset, and how near the lobby's estimate comes.

python -m tests.benchmarks.presets rounds
python -m tests.benchmarks.presets estimate

The dice are seeded and these bots use no clock, so every computer gives the same figures.
"""

import argparse
from statistics import fmean, median

from pacnet.bots.simulation import Bot, play_rounds
from pacnet.present.match_length import ROUND_SECONDS, TURN_SECONDS, round_turns
from pacnet.rules import Deck, Game, Options
from pacnet.rules.options import PRESETS
from pacnet.workshop.built_in import built_in_mazes
from pacnet.workshop.generator import generate

#: Neither the presets nor the estimate were tuned on it.
SEED = 2026


def turns(game, pacman, count):
    return [played.turns for played in play_rounds(game, Bot(pacman), Bot("normal"), SEED, range(count))]


def rounds(count):
    print("| rules | Pac-Man | median turns | over within 3 turns | longest | minutes for four |")
    for name, options in PRESETS.items():
        for pacman in ("easy", "normal"):
            found = turns(Game(options=options), pacman, count)
            short = fmean(each <= 3 for each in found)
            minutes = 4 * (ROUND_SECONDS + TURN_SECONDS * fmean(found)) / 60
            print(
                f"| `{name}` | `{pacman}` | {median(found):g} | {short:.1%} | {max(found)} | {minutes:.0f} |"
            )


def stretched(deck, factor):
    def cards(pile):
        return tuple(tuple((ghost, round(steps * factor)) for ghost, steps in card) for card in pile)

    return Deck(cards(deck.blue), cards(deck.yellow))


def estimate(count):
    games = {f"`{name}` rules": Game(options=options) for name, options in PRESETS.items()}
    games |= {
        f"`{name}` maze": Game(maze=maze) for name, maze in built_in_mazes().items() if name != "classic"
    }
    games |= {f"random {w}×{h}": Game(maze=generate(SEED, w, h)) for w, h in ((15, 13), (31, 23))}
    games |= {f"cards × {factor}": Game(deck=stretched(Game().deck, factor)) for factor in (0.75, 1.5)}
    games["two extra lives"] = Game(options=Options(extra_lives=(2,)))
    print("| game | estimated turns | mean turns | ratio |")
    for name, game in games.items():
        guess, found = round_turns(game, 0), fmean(turns(game, "normal", count))
        print(f"| {name} | {guess:.1f} | {found:.1f} | {guess / found:.2f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("rounds", "estimate"))
    parser.add_argument("--rounds", type=int, help="for each row; by default 300, or 60 for the estimate")
    arguments = parser.parse_args()
    if arguments.measure == "rounds":
        rounds(arguments.rounds or 300)
    else:
        estimate(arguments.rounds or 60)
