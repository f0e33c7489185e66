"""`muimine cursormaze`: play the pointer maze, or check that its courses can be won."""

from __future__ import annotations

from muimine import progress
from muimine.apps.cursormaze.course import Course
from muimine.apps.cursormaze.scripts import find_course, load_courses
from muimine.cli.progress import progress_bar
from muimine.cli.screen import show_workbench
from muimine.cli.screen_options import add_screen_options
from muimine.cli.usage import Parser, print_table, warn
from muimine.errors import Problem, UsageProblem
from muimine.i18n import tr, tr_name, tr_number


def run(arguments: list[str]) -> int:
    parser = Parser(
        "muimine cursormaze",
        tr("Lead the pointer out of a maze without touching anything."),
        ["muimine cursormaze --course easy", "muimine cursormaze --check --course mine.lua"],
    )
    parser.add_argument("--course", metavar="NAME|FILE", help=tr("the course to play or check"))
    parser.add_argument(
        "--check", action="store_true", help=tr("search for a way out from every start point")
    )
    add_screen_options(parser)
    options = parser.parse_args(arguments)
    course = None
    try:
        course = None if options.course is None else find_course(options.course)
    except Problem as problem:
        # A bad script does not stop the game: its window says what is wrong, and plays another.
        if options.check or isinstance(problem, UsageProblem):
            raise
    if options.check:
        with progress_bar():
            return _check(course)
    return show_workbench(options, lambda apps: apps.cursormaze.open(options.course))


def _check(chosen: Course | None) -> int:
    from muimine.apps.cursormaze.route import Search

    courses, problems = ([chosen], []) if chosen else load_courses()
    faults = [str(problem) for problem in problems]
    # i18n: Headings of a table. The last two are over the seconds that a way out takes.
    rows = [[tr("Course"), tr("Start point"), tr("Trap avoided"), tr("Trap sprung")]]
    for course in progress.each(courses):
        search, name = Search(course), tr_name(course.name)
        for number, start in enumerate(progress.each(course.starts), 1):
            routes = search.routes(start)
            found = (routes.get(sprung) for sprung in (False, True))
            times = (f"{tr_number(route.seconds, '.1f')} s" if route else "-" for route in found)
            rows.append([name, str(number), *times])
            faults += (
                f"{name}: {_no_route(number, sprung)}" for sprung in routes if not routes[sprung]
            )
    print_table(rows)
    for fault in faults:
        warn(fault)
    return 1 if faults else 0


def _no_route(number: int, sprung: bool) -> str:
    if sprung:
        # i18n: {number} is the start point's number.
        return tr(
            "There is no route from start point {number} with the trap sprung.", number=number
        )
    # i18n: {number} is the start point's number.
    return tr("There is no route from start point {number}.", number=number)
