"""Which matches are listed, in which order, each under its evening and each branch under its parent."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from time import localtime, strftime
from typing import Literal, NamedTuple

from pacnet.match.evenings import Evening, evenings
from pacnet.match.summary import Summary
from pacnet_ui.bridge.library import Saved
from pacnet_ui.i18n import number
from pacnet_ui.screens.matches import naming

Order = Literal["newest", "oldest", "score", "players", "unfinished"]

_KEYS: Mapping[Order, Callable[[Summary], tuple[object, ...]]] = {
    "newest": lambda match: (-match.started,),
    "oldest": lambda match: (match.started,),
    "score": lambda match: (-max(match.scores), -match.started),
    "players": lambda match: (folded(" ".join(naming.names(match.players))), -match.started),
    "unfinished": lambda match: (match.finished, -match.started),
}


class Listed(NamedTuple):
    saved: Saved
    #: How many of its ancestors are listed above it.
    depth: int
    #: How many of the listed matches branch off it.
    branches: int
    #: Whether it stands under the heading of an evening.
    grouped: bool


def arrange(matches: Sequence[Saved], search: str, order: Order) -> list[Listed | Evening]:
    """A family or an evening stands where its first member would. A search leaves standings whole."""
    words = folded(search).split()
    found = [saved for saved in matches if _has(saved, words)] if words else matches
    ranked = sorted(found, key=partial(rank, order))
    parents = _parents(ranked)
    children: dict[int, list[int]] = defaultdict(list)
    for child, parent in sorted(parents.items()):
        children[parent].append(child)

    def family(root: int, grouped: bool) -> Iterator[Listed]:
        waiting = [(root, 0)]
        while waiting:
            member, depth = waiting.pop()
            yield Listed(ranked[member], depth, len(children[member]), grouped)
            waiting += ((child, depth + 1) for child in reversed(children[member]))

    tables = evenings([saved.summary for saved in matches])
    groups: dict[str | int, list[Listed | Evening]] = {}
    for root in dict.fromkeys(_root(member, parents) for member in range(len(ranked))):
        if evening := tables.get(ranked[root].summary.table):
            groups.setdefault(evening.table, [evening]).extend(family(root, grouped=True))
        else:
            groups[root] = [*family(root, grouped=False)]
    return [row for group in groups.values() for row in group]


def rank(order: Order, saved: Saved) -> tuple[tuple[object, ...], str]:
    return _KEYS[order](saved.summary), saved.path.name


def folded(text: str) -> str:
    """Without case and accents, so that "bedrich" finds Bedřich."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _has(saved: Saved, words: list[str]) -> bool:
    match = saved.summary
    day = strftime("%Y-%m-%d", localtime(min(match.started, 2**32)))
    scores = (*map(str, match.scores), *map(number, match.scores))
    facts = (day, naming.day(match), naming.setup_name(match.setup))
    text = folded(" ".join((match.title, *naming.names(match.players), *match.people, *scores, *facts)))
    return all(word in text for word in words)


def _parents(matches: Sequence[Saved]) -> dict[int, int]:
    """For each branch, its nearest ancestor in the list. Both are indexes."""
    by_id = {saved.summary.id: index for index, saved in enumerate(matches)}
    parents: dict[int, int] = {}
    for index, saved in enumerate(matches):
        parent = next((by_id[ancestor] for ancestor in saved.summary.ancestors if ancestor in by_id), None)
        # Edited files can name each other as parents.
        if parent is not None and _root(parent, parents) != index:
            parents[index] = parent
    return parents


def _root(member: int, parents: Mapping[int, int]) -> int:
    while member in parents:
        member = parents[member]
    return member
