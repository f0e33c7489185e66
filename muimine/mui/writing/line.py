"""One line of text as it is seen: joined, and from left to right.

Nothing here is needed for text in which `muimine.text.has_right_to_left` finds nothing.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from muimine import i18n
from muimine.mui.writing.bidi import letter_directions, levels, mirrored, visual_order
from muimine.mui.writing.joining import joined
from muimine.text import RIGHT_TO_LEFT_MARK, cluster_bounds

_LEFT_TO_RIGHT_MARK = "\u200e"
_OPENS_ISOLATE, _CLOSES_ISOLATE = "\u2066\u2067\u2068", "\u2069"
# Unicode lets a comma between two Latin words join them into one run. These are the sentence's own.
_SENTENCE_COMMA = re.compile(f"((?<={_CLOSES_ISOLATE}),|\N{ARABIC COMMA})(?= )")


class Cluster(NamedTuple):
    """A character with its accents, which is `text[start:end]` and is drawn as `shown`."""

    start: int
    end: int
    shown: str
    leftwards: bool


def runs_leftwards(text: str) -> bool:
    """Whether a paragraph is read from the right. Its first letter usually decides.

    But in a right-to-left language any such letter does, since a sentence may start with a Latin
    name. An English sentence has none outside its placeholders' values, and so stays as it is.
    """
    directions = letter_directions(text)
    if i18n.right_to_left() and not text.startswith(_LEFT_TO_RIGHT_MARK):
        letters = list(directions)
        return any(letters) or not letters
    return next(directions, False)


def arranged(text: str) -> tuple[Cluster, ...]:
    return _arranged(text, runs_leftwards(text))


def visual(text: str) -> str:
    """What a font that knows nothing of direction or joining must be given."""
    return "".join(cluster.shown for cluster in arranged(text))


def continued(paragraph: str, lines: list[str]) -> list[str]:
    """The lines cut from a paragraph, marked so that each is ordered as a part of it."""
    leftwards = runs_leftwards(paragraph)
    mark = RIGHT_TO_LEFT_MARK if leftwards else _LEFT_TO_RIGHT_MARK
    marked, still_open = [], ""
    for cut in lines:
        line, still_open = still_open + cut, ""
        for char in line:
            if char in _OPENS_ISOLATE:
                still_open += char
            elif char == _CLOSES_ISOLATE:
                still_open = still_open[:-1]
        agrees = next(letter_directions(line), None) == leftwards == runs_leftwards(line)
        marked.append(line if agrees or line == paragraph else mark + line)
    return marked


@lru_cache(maxsize=1024)
def _arranged(text: str, leftwards: bool) -> tuple[Cluster, ...]:
    forms, bounds = joined(text), cluster_bounds(text)
    ordered = _SENTENCE_COMMA.sub(RIGHT_TO_LEFT_MARK, text) if leftwards else text
    level_of = levels(ordered, leftwards)
    clusters = []
    for index in visual_order([level_of[start] for start, _ in bounds]):
        start, end = bounds[index]
        marks = (char for char in forms[start:end] if unicodedata.category(char) != "Cf")
        level = level_of[start]
        clusters.append(Cluster(start, end, mirrored("".join(marks), level), level % 2 == 1))
    return tuple(clusters)
