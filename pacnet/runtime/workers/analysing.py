"""The analysis of a match, in another process."""

import threading
from functools import partial

from pacnet.analysis.findings import Analysis
from pacnet.analysis.report import report, review
from pacnet.match.credits import Credits
from pacnet.match.record import Match
from pacnet.runtime.workers.pool import Progress, gather


def analyse(
    match: Match,
    progress: Progress | None = None,
    cancelled: threading.Event | None = None,
) -> Analysis:
    """Progress counts events. Blocks. Raises Cancelled."""
    events = match.timeline.events
    findings = gather([partial(review, match.header.game, events)], len(events), progress, cancelled)
    return report(findings, Credits(match))
