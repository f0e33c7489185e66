"""What the command `stats` prints of a level's reviews."""

from __future__ import annotations

from muimine.apps.mines.review.names import accuracy_text, end_name
from muimine.apps.mines.scores.recent_reviews import Findings, review_more, stored_findings
from muimine.i18n import tr
from muimine.store.selection import Selection
from muimine.store.store import Store
from muimine.textui.tables import table_lines

REVIEWED_AT_ONCE = 30
"""The command stores nothing, so it would review the same games again at every run."""


def review_lines(store: Store, selection: Selection) -> list[str]:
    findings = _findings(store, selection)
    if findings.accuracy is None:
        return []
    ends = [(end_name(end), count) for end, count in findings.endings.items()]
    accuracy = tr("Accuracy"), accuracy_text(findings.accuracy)
    return ["", *table_lines([(tr("Result"), tr("Games")), *ends, accuracy])]


def review_data(store: Store, selection: Selection) -> dict[str, object]:
    findings = _findings(store, selection)
    return {
        "games": len(findings.known),
        "accuracy": findings.accuracy and round(findings.accuracy, 4),
        "accuracies": [thousandths / 1000 for thousandths in findings.thousandths],
        "endings": {end.value: count for end, count in findings.endings.items()},
    }


def _findings(store: Store, selection: Selection) -> Findings:
    return review_more(store, stored_findings(store, selection), REVIEWED_AT_ONCE)
