"""The sentence that announces a new best time."""

from __future__ import annotations

from collections.abc import Sequence

from muimine.content.levels import title
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.play.wording import with_grade
from muimine.store.times import NewBest


def praise(best: NewBest, levels: Sequence[Level]) -> str:
    size, no_guess, grade = best.category
    figures = "" if any(level.size == size for level in levels) else f" {size}"
    level = with_grade(title(size, levels) + figures, grade, no_guess)
    return (
        # i18n: {level} is a level's name, such as Beginner.
        tr("You have the best time for {level}!", level=level),
        # i18n: {level} is a level's name, such as Beginner.
        tr("You have the second best time for {level}!", level=level),
        # i18n: {level} is a level's name, such as Beginner.
        tr("You have the third best time for {level}!", level=level),
    )[best.rank - 1]
