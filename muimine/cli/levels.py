"""`muimine levels`: print the levels."""

from muimine.apps.mines.levels.command import report, syntax
from muimine.cli.usage import parser_for, print_lines, warn
from muimine.content.levels import load_levels


def run(arguments: list[str]) -> int:
    options = parser_for(syntax()).parse_args(arguments)
    levels, problem = load_levels()
    print_lines(report(options, levels))
    if problem:
        warn(problem)
    return 1 if problem else 0
