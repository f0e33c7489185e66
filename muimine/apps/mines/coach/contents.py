"""The lists of lessons and of drills, with the player's progress in each."""

from __future__ import annotations

from collections.abc import Callable

from muimine.apps.mines.coach.coach import MISTAKES, MIXED, TOPICS, Coach
from muimine.i18n import language, tr, tr_name, tr_number
from muimine.mui.gadgets.groups import Column
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.register import Register
from muimine.mui.theme.painter import Align
from muimine.play.reasons import pattern_name
from muimine.text import capitalised
from muimine.timers import Job

_HEADINGS = Heading("", 17), Heading("", 4, Align.RIGHT)


class CoachContents(Register):
    """A page for each list. `play` hears of Return in one."""

    weight = 20

    def __init__(self, coach: Coach, play: Job) -> None:
        self._coach, self._play = coach, play
        self.lessons = self._list(coach.choose_lesson)
        self.drills = self._list(lambda index: coach.choose_drill(TOPICS[index]))
        # i18n: A tab, and an icon: short exercises that teach one thing each.
        pages = [(tr("Lessons"), Column(self.lessons))]
        # i18n: A tab: endless positions to practise on.
        pages.append((tr("Drills"), Column(self.drills)))
        super().__init__(pages, coach.drilling, self._open_page)
        self.update()

    def update(self) -> None:
        coach, scores = self._coach, self._coach.scores
        lessons = [
            (tr_name(lesson.name), f"{count - len(scores.unfinished(lesson))}/{count}")
            for lesson in coach.lessons
            for count in [len(lesson.exercises)]
        ]
        drills = [
            (topic_name(topic), tr_number(right / tried, ".0%") if tried else "")
            for topic in TOPICS
            for right, tried in [scores.drilled(topic)]
        ]
        for view, rows, active in (
            (self.lessons, lessons, coach.lesson),
            (self.drills, drills, TOPICS.index(coach.topic)),
        ):
            if (view.rows, view.active) != (rows, active):
                view.set_rows(rows, active)

    def _list(self, choose: Callable[[int], object]) -> ListView:
        return ListView(_HEADINGS, selected=choose, opened=lambda _: self._play())

    def _open_page(self, drills: int) -> None:
        if drills:
            self._coach.choose_drill(self._coach.topic)
        else:
            self._coach.choose_lesson(self._coach.lesson)


def topic_name(topic: str) -> str:
    if topic == MIXED:
        # i18n: In the list of drills: positions with any pattern. At most 17 characters.
        return tr("Mixed")
    if topic == MISTAKES:
        # i18n: In the list of drills: positions from the player's games. At most 17 characters.
        return tr("Your mistakes")
    name = pattern_name(topic)
    return capitalised(name, language())
