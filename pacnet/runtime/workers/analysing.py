"""The analysis of a match, in another process."""

import threading
from collections.abc import Sequence
from functools import partial

from pacnet.analysis.findings import Analysis
from pacnet.analysis.report import report, review
from pacnet.match.header import Header
from pacnet.rules import Event
from pacnet.runtime.workers.pool import Progress, gather


def analyse(
    header: Header,
    events: Sequence[Event],
    progress: Progress | None = None,
    cancelled: threading.Event | None = None,
) -> Analysis:
    """Progress counts events. Blocks. Raises Cancelled."""
    findings = gather([partial(review, header.game, events)], len(events), progress, cancelled)
    return report(findings, header.players)
